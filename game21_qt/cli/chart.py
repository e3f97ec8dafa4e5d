"""`game21 chart`: basic strategy and the house edge, or the price of the player's own chart."""

import argparse
from collections.abc import Collection
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from game21_qt.analysis.basic_strategy import chart_for
from game21_qt.analysis.chart import (
    LETTERS,
    CellKey,
    Chart,
    first_sheet_row,
    kinds_at,
    letters_of,
    row_name,
    rows_at,
    sheet_rows,
)
from game21_qt.analysis.chart_notes import chart_notes
from game21_qt.analysis.chart_price import ChartPrice
from game21_qt.analysis.chart_pricing import price_chart
from game21_qt.analysis.columns import card_name, column_name, columns_at, narrow_groups
from game21_qt.analysis.sheets import sheet_name, sheets_at
from game21_qt.blackjack import rule_text
from game21_qt.blackjack.labels import MOVE_WORDS
from game21_qt.blackjack.moves import Move
from game21_qt.cli import options, strategy_options
from game21_qt.cli.printing import edge_line, plain_console
from game21_qt.i18n.message import tr, trn
from game21_qt.i18n.numbers import format_number
from game21_qt.storage.chart_file import ChartFile, chart_csv

if TYPE_CHECKING:
    from rich.console import Console

# Both colours are set, so that a cell reads on a light terminal and on a dark one.
_STYLES = {
    Move.HIT: "color(16) on color(194)",
    Move.STAND: "color(16) on color(217)",
    Move.DOUBLE: "color(16) on color(111)",
    Move.SPLIT: "color(16) on color(183)",
    Move.SURRENDER: "color(16) on color(250)",
}
# With only 16 colours, as in Windows' older console, three of those would be the same grey.
_BASIC_STYLES = {
    Move.HIT: "black on bright_green",
    Move.STAND: "black on bright_red",
    Move.DOUBLE: "black on bright_cyan",
    Move.SPLIT: "black on bright_magenta",
    Move.SURRENDER: "black on white",
}


class _Request(NamedTuple):
    title: str
    best: Chart
    file: ChartFile | None

    @property
    def played(self) -> Chart:
        """The chart as it was read, or the best if none was given."""
        cells, own = self.best.cells, self.file.chart if self.file else ()
        changed = {place: cells[place]._replace(moves=moves) for place, moves in own}
        return self.best._replace(cells=cells | changed)

    def price(self) -> ChartPrice | None:
        return price_chart(self.best.rules, self.file.chart) if self.file else None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the subcommand's options to `parser`."""
    options.add_table_options(parser)
    strategy_options.add_chart_option(parser, tr("price this chart, and list its errors"))
    form = parser.add_mutually_exclusive_group()
    options.add_json_option(form)
    form.add_argument("--csv", action="store_true", help=tr("print a file that --chart reads"))


def run(args: argparse.Namespace) -> int:
    """Print the chart, and return the exit code."""
    request = _request(args)
    strategy_options.report_filled_rows(request.file)
    if args.json:
        options.print_json(_as_json(request))
    elif args.csv:
        print(chart_csv(request.played), end="")
    else:
        _print_for_people(request)
    return 0


def answer(args: argparse.Namespace) -> dict[str, object]:
    """Return what `--json` prints."""
    return _as_json(_request(args))


def _request(args: argparse.Namespace) -> _Request:
    table = options.chosen_table(args)
    title, rules = table.shown_title, table.rules
    if args.csv:
        strategy_options.check_classic("--csv", rules)
    file = strategy_options.chart_file(args, rules)  # First, so that a bad one is refused at once.
    return _Request(title, chart_for(rules), file)


def _as_json(request: _Request) -> dict[str, object]:
    def rows(chart: Chart) -> dict[str, dict[str, str]]:
        cells, columns = chart.cells, columns_at(chart.rules)
        return {
            row: {column_name(column): cells[row, column].letters for column in columns}
            for row in rows_at(chart.rules)
        }

    best = {"house_edge": request.best.house_edge, "chart": rows(request.best)}
    if not (request.file and (price := request.price())):
        return best
    differences = [
        {
            "hand": row,
            "up": card_name(up),
            "cost": cost,
            "move": letters_of(moves),
            "best": letters_of(best_moves),
        }
        for (row, up), moves, best_moves, cost in price.differences
    ]
    return best | {
        "chart_edge": price.edge,
        "differences": differences,
        "chart_read": rows(request.played),
        "filled": request.file.filled,
    }


def _print_for_people(request: _Request) -> None:
    console = plain_console(soft_wrap=True)
    summary, price = rule_text.summary(request.best.rules), request.price()
    console.print(tr("{table}: {rules}", table=request.title, rules=summary), style="bold")
    _print_grid(console, request.played, [each.cell for each in price.differences] if price else ())
    if price:
        _print_differences(console, price)
        console.print(tr("{edge}, with this chart", edge=edge_line(price.edge)), style="bold")
    edge = tr("{edge}, with best play", edge=edge_line(request.best.house_edge))
    console.print(edge, style="" if price else "bold")


def _print_grid(console: "Console", chart: Chart, marked: Collection[CellKey]) -> None:
    from rich.text import Text

    styles = _BASIC_STYLES if console.color_system in ("standard", "windows") else _STYLES
    texts = {place: cell.letters + "*" * (place in marked) for place, cell in chart.cells.items()}
    box = max(3, *map(len, texts.values()))
    rules, dealer, sheets = chart.rules, tr("Dealer"), sheets_at(chart.rules)
    names = {row: str(row_name(first_sheet_row(row))) for row in rows_at(rules)}
    width = 1 + max(map(len, [dealer, *names.values()]))
    for sheet in sheets:
        if len(sheets) > 1:
            console.print(f"\n{sheet_name(sheet, rules)}", style="bold underline")
        for columns, kind in product(narrow_groups(rules), kinds_at(rules, sheet)):
            heading = "".join(f" {column_name(column):<{box}}" for column in columns).rstrip()
            console.print(f"\n{dealer:<{width}}{heading}", style="bold")
            for row in sheet_rows(rules, sheet, kind):
                boxes = (
                    (f" {texts[row, column]:<{box}}", styles[chart.cells[row, column].moves[0]])
                    for column in columns
                )
                console.print(Text.assemble(names[row].ljust(width), *boxes))

    used = {move for cell in chart.cells.values() for move in cell.moves}
    key = [
        Text.assemble((f" {LETTERS[m]} ", styles[m]), f" {MOVE_WORDS[m]}")
        for m in styles
        if m in used
    ]
    console.print()
    console.print(*key, sep="  ")
    if any(len(cell.moves) > 1 for cell in chart.cells.values()):
        console.print(tr("Where a cell has several moves, play the first that is allowed."))
    for note in chart_notes(rules):
        console.print(note)


def _print_differences(console: "Console", price: ChartPrice) -> None:
    from rich.table import Column, Table

    console.print()
    if not price.differences:
        console.print(tr("It plays every hand as the best chart does."))
        return
    console.print(
        trn(
            "* {count} cell differs from the best chart. This is what it adds to the edge:",
            "* {count} cells differ from the best chart. This is what each adds to the edge:",
            len(price.differences),
        )
    )
    grid = Table.grid(*(Column() for _ in range(4)), Column(justify="right"), padding=(0, 2))
    grid.add_row(tr("Hand"), tr("Dealer"), tr("Yours"), tr("Best"), tr("Cost"), style="bold")
    for (row, up), *both, cost in price.differences:
        grid.add_row(
            str(row_name(row)), card_name(up), *map(letters_of, both), format_number(cost, ".4%")
        )
    console.print(grid)
    console.print()
