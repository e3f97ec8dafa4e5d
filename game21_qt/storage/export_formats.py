"""Writes hands as CSV, JSON or an Excel workbook. Memory does not grow with the rows."""

import csv
import json
import re
import tempfile
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from itertools import chain, islice
from typing import IO, Any, NamedTuple

from game21_qt.blackjack.side_bets.registry import SIDE_BETS
from game21_qt.cards.money import CHIP, decimal_text
from game21_qt.cards.notation import to_codes
from game21_qt.storage.export_rows import ExportRow
from game21_qt.storage.spreadsheet_text import as_spreadsheet_text
from game21_qt.storage.stored import StoredHand

_HAND_MONEY = ("bet", "insurance", "net", "bankroll")
# Later columns go at the end, so that the earlier ones keep their places.
_OTHER_MONEY = (
    "free_bet",
    *(
        f"side_{re.sub('[^a-z0-9]', '_', side_bet.key)}_{amount}"
        for side_bet in SIDE_BETS
        for amount in ("bet", "net")
    ),
)
_MONEY = (*_HAND_MONEY, *_OTHER_MONEY)
COLUMNS = (
    *("round", "sitting", "time", "table", "seat", "player", "player_id", "computer", "hand"),
    *("cards", "total", "dealer_cards", "dealer_total", "outcome", *_HAND_MONEY),
    *("moves", "count_system", "running_count", "true_count", *_OTHER_MONEY),
)

HANDS_PER_SHEET = 1_048_575  # A sheet's limit, less the heading.
_CELL_FORMATS = {"time": "yyyy-mm-dd hh:mm:ss", **dict.fromkeys(_MONEY, "#,##0.00")}
_LISTS = ("cards", "dealer_cards", "moves")
_COLUMN_WIDTHS = {"time": 20, "table": 22, "player": 16, **dict.fromkeys(_LISTS, 18)}


class ExportFormat(NamedTuple):
    write: Callable[[Iterable[ExportRow], IO[Any]], None]
    encoding: str | None  # Of a file. None is for bytes.


def _fields(row: ExportRow) -> dict[str, Any]:
    hand, moves, *count = row
    values = (
        hand.round,
        hand.sitting,
        datetime.fromtimestamp(hand.time, UTC).astimezone(),
        hand.table.title if hand.table else "",
        hand.seat,
        hand.player,
        hand.player_id,
        hand.computer,
        hand.number,
        to_codes(hand.cards),
        hand.total,
        to_codes(hand.dealer_cards),
        hand.dealer_total,
        hand.outcome.value,
        *(getattr(hand, column) for column in _HAND_MONEY),
        None if moves is None else " ".join(moves),
        *count,
        *_other_amounts(hand),
    )
    return dict(zip(COLUMNS, values, strict=True))


def _other_amounts(hand: StoredHand) -> list[int | None]:
    if hand.bet is None or hand.other_stakes is None:
        return [None] * len(_OTHER_MONEY)
    placed = {key: (stake, net) for key, stake, net in hand.other_stakes.side_bets}
    pairs = (placed.get(side_bet.key, (0, 0)) for side_bet in SIDE_BETS)
    return [hand.other_stakes.free, *chain(*pairs)]


def _text_fields(hand: ExportRow) -> dict[str, Any]:
    row = _fields(hand)
    money = {column: decimal_text(row[column]) for column in _MONEY if row[column] is not None}
    return row | money | {"time": row["time"].isoformat()}


def _write_csv(hands: Iterable[ExportRow], file: IO[str]) -> None:
    writer = csv.writer(file)
    writer.writerow(COLUMNS)
    for row in map(_text_fields, hands):
        for column in ("table", "player"):
            row[column] = as_spreadsheet_text(row[column])
        row["computer"] = "true" if row["computer"] else "false"
        writer.writerow(row.values())


def _write_json(hands: Iterable[ExportRow], file: IO[str]) -> None:
    encode = json.JSONEncoder(ensure_ascii=False).encode
    file.write('{"hands": [')
    for done, row in enumerate(map(_text_fields, hands)):
        for column in _LISTS:
            if row[column] is not None:
                row[column] = row[column].split()
        file.write(f"{',' if done else ''}\n{encode(row)}")
    file.write("\n]}\n")


def _write_workbook(hands: Iterable[ExportRow], file: IO[bytes]) -> None:
    from xlsxwriter import Workbook  # type: ignore[import-untyped]
    from xlsxwriter.exceptions import FileCreateError  # type: ignore[import-untyped]

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        options = {"constant_memory": True, "tmpdir": scratch, "remove_timezone": True}
        book, rest = Workbook(file, options), iter(hands)
        try:
            _add_sheet(book, islice(rest, HANDS_PER_SHEET))
            for first in rest:
                _add_sheet(book, islice(chain([first], rest), HANDS_PER_SHEET))
            book.close()
        except FileCreateError as error:
            raise error.args[0] from None  # The system's own error.
        finally:
            for sheet in book.worksheets():
                sheet.row_data_fh.close()


def _add_sheet(book: Any, hands: Iterable[ExportRow]) -> None:
    number = len(book.worksheets()) + 1
    sheet = book.add_worksheet(f"Hands {number}" if number > 1 else "Hands")
    sheet.add_write_handler(str, lambda sheet, *cell: sheet.write_string(*cell))  # No formulas.
    for place, column in enumerate(COLUMNS):
        width = _COLUMN_WIDTHS.get(column, max(11, len(column) + 4))
        code = _CELL_FORMATS.get(column)
        sheet.set_column(place, place, width, code and book.add_format({"num_format": code}))
    sheet.write_row(0, 0, COLUMNS, book.add_format({"bold": True}))
    sheet.freeze_panes(1, 0)
    last = 0
    for last, row in enumerate(map(_fields, hands), 1):
        row |= {column: row[column] / CHIP for column in _MONEY if row[column] is not None}
        sheet.write_row(last, 0, row.values())
    sheet.autofilter(0, 0, last, len(COLUMNS) - 1)


FORMATS = {
    "csv": ExportFormat(_write_csv, "utf-8-sig"),  # Excel needs the byte-order mark to read UTF-8.
    "json": ExportFormat(_write_json, "utf-8"),
    "xlsx": ExportFormat(_write_workbook, None),
}
