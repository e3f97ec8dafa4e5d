"""The Review page's tiles, plot and notes."""

import math

from game21_qt.analysis.chart import ROW_HANDS, ROW_SHEETS, CellKey, kinds_at
from game21_qt.analysis.review import Review
from game21_qt.blackjack.tables import TableRules
from game21_qt.cards.money import CHIP, chips_text
from game21_qt.i18n.message import tr, trn
from game21_qt.i18n.numbers import format_number
from game21_qt.shell.widgets.plots import Plot
from game21_qt.shell.widgets.stat_tiles import Stat
from game21_qt.storage.review_sums import ReviewReport


def stats_of(review: Review) -> list[Stat]:
    """Return the tiles. In counted play, those of the errors stand for the accuracy."""
    return result_stats(review) if review.counted else [_accuracy(review), *result_stats(review)]


def result_stats(review: Review) -> list[Stat]:
    """Return the result, and then its parts."""
    total, counted = review.total, review.counted
    table = counted.parts.table if counted else review.parts.table
    unit = tr("in chips") if review.betting else tr("wins minus losses")
    take = tr("its usual take") if table <= 0 else tr("in your favour")
    parts = [(tr("Result"), review.result, unit), (tr("From the table"), table, take)]
    if counted:
        index, (_, timing, index_part, basic_part, *_) = counted.index_errors, counted.parts
        basic_note = _wrong_text(total.mistakes - index.mistakes, total.decisions)
        parts += [
            (tr("From timing"), timing, tr("an estimate")),
            (tr("Index errors"), index_part, _wrong_text(index.mistakes, index.decisions)),
            (tr("Basic errors"), basic_part, basic_note),
        ]
    else:
        wrong = trn("{count} wrong move", "{count} wrong moves", total.mistakes)
        parts.append((tr("From mistakes"), review.parts.mistakes, wrong))
    if review.side_bets.staked:
        cost = review.parts.side_bets
        note = tr("their usual cost") if cost <= 0 else tr("in your favour")
        parts.append((tr("From side bets"), cost, note))
    parts.append((tr("From luck"), review.parts.luck, tr("all the rest")))
    return [
        Stat(caption, chips_text(amount, signed=True), note, amount)
        for caption, amount, note in parts
    ]


def verdict_text(review: Review) -> str:
    """Return whether the luck is unusual, after how any side bets went, which that leaves out."""
    if not review.side_bets.staked:
        return str(review.verdict)
    return tr(
        "Side bets of {staked} netted {net}, against {mean} on average off a fresh shoe. "
        "Luck on the main bets alone was {luck}. {verdict}",
        staked=chips_text(review.side_bets.staked),
        net=chips_text(review.side_bets.net, signed=True),
        mean=chips_text(review.parts.side_bets, signed=True),
        luck=chips_text(review.main_luck, signed=True),
        verdict=review.verdict,
    )


def plot_title(review: Review) -> str:
    if review.side_bets.staked:
        return tr(
            "Result, with side bets as they fell. "
            "Dashed: without other luck. Shaded: where it ends 19 times in 20"
        )
    return tr("Result, round by round. Dashed: without luck. Shaded: where it ends 19 times in 20")


def _accuracy(review: Review) -> Stat:
    decisions, right = review.total.decisions, review.total.decisions - review.total.mistakes
    if not decisions:
        return Stat(tr("Accuracy"), "–", tr("no decisions"))
    note = tr("{right} of {decisions} right", right=right, decisions=decisions)
    return Stat(tr("Accuracy"), percent_text(right, decisions), note)


def _wrong_text(wrong: int, decisions: int) -> str:
    if not decisions:
        return tr("none arose")
    return trn("{wrong} of {count} move", "{wrong} of {count} moves", decisions, wrong=wrong)


def percent_text(part: int, whole: int) -> str:
    """Return a share to the nearest tenth of a percent, but as 0% or 100% only if it is.

    >>> percent_text(2, 3), percent_text(1, 2), percent_text(9_999, 10_000)
    ('66.7%', '50%', '99.9%')
    """
    tenths = (2000 * part + whole) // (2 * whole)
    if 0 < part < whole:
        tenths = min(max(tenths, 1), 999)
    return format_number(tenths / 1000, ".1%" if tenths % 10 else ".0%")


def draw_result(review: Review, plot: Plot) -> None:
    """Plot the result as a line, over the band that it was expected to stay in."""
    points = review.points
    rounds = [point.rounds for point in points]
    results = [point.result / CHIP for point in points]
    low, middle, high = (
        [(point.expected + side * point.spread) / CHIP for point in points] for side in (-1, 0, 1)
    )
    plot.band(rounds, low, high)
    plot.dashes(rounds, middle)
    plot.line(rounds, results)
    plot.fit_y(min(*low, *results), max(*high, *results))
    plot.fit_x(0, rounds[-1], most=8)
    least, most = (
        chips_text(hundredths, signed=True)
        for hundredths in (math.floor(low[-1]) * CHIP, math.ceil(high[-1]) * CHIP)
    )
    result = chips_text(review.result, signed=True)
    plot.setAccessibleDescription(
        tr(
            "The result is {result}. Expected: from {least} to {most}.",
            result=result,
            least=least,
            most=most,
        )
    )


def scope_note(report: ReviewReport, *, notes_newer: bool = True) -> str:
    """Return what the figures and the list leave out."""
    notes, review = [], report.review
    if report.newer and notes_newer:
        notes.append(
            trn("Adding {count} newer round…", "Adding {count} newer rounds…", report.newer)
        )
    if report.without_betting:
        notes.append(
            trn(
                "Left out: {count} round without betting.",
                "Left out: {count} rounds without betting.",
                report.without_betting,
            )
        )
    if report.damaged:
        notes.append(
            trn(
                "Left out: {count} damaged round, which cannot be played again.",
                "Left out: {count} damaged rounds, which cannot be played again.",
                report.damaged,
            )
        )
    if review and review.total.mistakes > len(review.costliest):
        notes.append(
            trn(
                "Listed: the {count} costliest mistake.",
                "Listed: the {count} costliest mistakes.",
                len(review.costliest),
            )
        )
    return " ".join(notes)


def no_mistakes_text(review: Review) -> tuple[str, str]:
    """Return the headline and the note that take the place of an empty list of mistakes."""
    if not review.total.decisions:
        note = tr("So far, the cards have settled every round by themselves.")
        return tr("No decisions yet"), note
    return tr("Not one mistake"), trn(
        "{count} decision made, and made right. Well played!",
        "{count} decisions made, and made right. Well played!",
        review.total.decisions,
    )


def marks_of(review: Review) -> dict[CellKey, int]:
    """Return the number of mistakes in each cell of the chart that has any."""
    chart = review.chart
    return {
        (row, column): tally.mistakes
        for (row, column), tally in review.cells.items()
        if tally.mistakes
        and (row, column) in chart.cells
        and ROW_HANDS[row].kind in kinds_at(chart.rules, ROW_SHEETS[row])
    }


def chart_note(review: Review, table: TableRules | None) -> str:
    """Return what the marks on the chart mean, and what they leave out."""
    marked = sum(marks_of(review).values())
    notes = [
        tr("A number counts the mistakes made there.")
        if marked
        else tr("There is nothing to mark.")
    ]
    if unmarked := review.total.mistakes - marked:
        notes.append(
            trn(
                "Not shown: {count} mistake that has no cell here, as on insurance.",
                "Not shown: {count} mistakes that have no cell here, as on insurance.",
                unmarked,
            )
        )
    if review.has_other_rules and table:
        notes.append(
            tr(
                "This chart is for {table}, where most decisions were made; "
                "the marks are from every table.",
                table=table.listed_title,
            )
        )
    return " ".join(notes)
