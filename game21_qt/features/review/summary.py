"""How the Review window puts a review into tiles, a plot and notes."""

import math

from game21_qt.analysis.chart import Place
from game21_qt.analysis.review import Review
from game21_qt.blackjack.commentary import plural
from game21_qt.cards.money import CHIP, chips_text
from game21_qt.shell.widgets.colours import tokens
from game21_qt.shell.widgets.plots import Plot
from game21_qt.shell.widgets.stat_tiles import Stat
from game21_qt.storage.history import Sitting


def stats_of(review: Review) -> list[Stat]:
    def amount(caption: str, hundredths: int, note: str) -> Stat:
        return Stat(caption, chips_text(hundredths, signed=True), note, hundredths)

    total, parts = review.total, review.parts
    accuracy = Stat("Accuracy", "–", "no decisions")
    if total.decisions:
        right = total.decisions - total.mistakes
        tenths = 1000 * right // total.decisions  # Rounded down, so that 100% means it.
        accuracy = Stat("Accuracy", f"{tenths / 10:g}%", f"{right:,} of {total.decisions:,} right")
    return [
        accuracy,
        amount("Result", review.result, "in chips" if review.betting else "in hands"),
        amount(
            "From the table",
            parts.table,
            "its usual take" if parts.table <= 0 else "in your favour",
        ),
        amount("From mistakes", parts.mistakes, plural(total.mistakes, "wrong move")),
        amount("From luck", parts.luck, "all the rest"),
    ]


def draw_run(review: Review, plot: Plot) -> None:
    """The result as a line, over the band that it was expected to stay in."""
    points, graphs, palette = review.points, plot.graphs, plot.palette()
    rounds = [point.rounds for point in points]
    results = [point.result / CHIP for point in points]
    low, middle, high = (
        [(point.expected + side * point.spread) / CHIP for point in points] for side in (-1, 0, 1)
    )
    rim = graphs.mkPen(plot.colour(opacity=0.3))
    edges = [plot.item.plot(rounds, edge, pen=rim, antialias=True) for edge in (low, high)]
    band = graphs.FillBetweenItem(*edges, brush=plot.colour(opacity=0.13))
    plot.item.addItem(band)
    dashes = graphs.mkPen(tokens(palette).muted, dash=[4, 4])
    plot.item.plot(rounds, middle, pen=dashes, antialias=True)
    plot.line(rounds, results)
    plot.fit_axis("left", min(*low, *results), max(*high, *results))
    plot.fit_axis("bottom", 0, rounds[-1], most=8)
    least, most = (
        chips_text(hundredths, signed=True)
        for hundredths in (math.floor(low[-1]) * CHIP, math.ceil(high[-1]) * CHIP)
    )
    result = chips_text(review.result, signed=True)
    plot.setAccessibleDescription(f"The result is {result}. Expected: from {least} to {most}.")


def scope_note(review: Review, left_out: int) -> str:
    """What the figures and the list leave out."""
    notes = []
    if left_out:
        notes.append(f"Left out: {plural(left_out, 'round')} without betting.")
    if review.total.mistakes > len(review.costliest):
        notes.append(f"Listed: the {len(review.costliest)} costliest mistakes.")
    return " ".join(notes)


def marks_of(review: Review) -> dict[Place, int]:
    return {
        cell: tally.mistakes
        for cell, tally in review.cells.items()
        if tally.mistakes and cell in review.chart.cells
    }


def chart_note(review: Review, sittings: list[Sitting]) -> str:
    marked = sum(marks_of(review).values())
    notes = ["A number counts the mistakes made there." if marked else "There is nothing to mark."]
    if unmarked := review.total.mistakes - marked:
        notes.append(f"Not shown: {plural(unmarked, 'mistake')} on insurance or with 21.")
    if review.has_other_rules:
        titles = (each.table.title for each in sittings if each.table.rules == review.chart.rules)
        notes.append(
            f"This chart is for {next(titles, 'the table')}, where most decisions were made; "
            "the marks are from every table."
        )
    return " ".join(notes)
