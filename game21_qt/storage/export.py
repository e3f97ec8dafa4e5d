"""The history as CSV or JSON, a row for each hand. Memory does not grow with the rows."""

import csv
import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import IO, Any

from game21_qt.cards.money import decimal_text
from game21_qt.errors import GameError
from game21_qt.i18n.message import Message
from game21_qt.storage.database import is_own_file
from game21_qt.storage.files import atomic_write
from game21_qt.storage.history import History, StoredHand, read_history

FORMATS = ("csv", "json")
COLUMNS = (
    *("round", "sitting", "time", "table", "seat", "player", "player_id", "computer", "hand"),
    *("cards", "total", "dealer_cards", "dealer_total", "outcome"),
    *("bet", "insurance", "net", "bankroll"),
)

ProgressCallback = Callable[[int, int], None]
"""Called at intervals with the rows done and the rows in all. It may raise, to stop the export."""

_REPORT_EVERY = 500
# Where a formula could start. In some languages a spreadsheet also ends a cell at a semicolon.
_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[\s"]*[-=+@'－＝＋＠])""")
_NUMBER = re.compile(r"(?i)[\W\d]*\d[\W\d]*(e[-+]?\d+)?|true|false")


def format_for(path: Path, otherwise: str = "csv") -> str:
    """Return the format that the suffix of `path` names."""
    suffix = path.suffix.lower().removeprefix(".")
    return suffix if suffix in FORMATS else otherwise


def open_export(output: Path, form: str, database: Path | None) -> AbstractContextManager[IO[str]]:
    """Open `output` for an atomic write. It may not be one of the game's own files."""
    if database and is_own_file(output, database):
        raise GameError(
            Message("{path} is where a game is saved: choose another name", path=output)
        )
    # Without a byte-order mark, Excel does not read a CSV file as UTF-8.
    return atomic_write(output, "utf-8-sig" if form == "csv" else "utf-8")


def export_to_file(
    database: Path, output: Path, form: str, report: ProgressCallback | None = None
) -> int:
    """Replace `output` with the whole export, or leave it alone. Return the number of hands."""
    writing = open_export(output, form, database)
    with read_history(database) as history, writing as file:
        return write_export(history, file, form, report)


def write_export(
    history: History, file: IO[str], form: str, report: ProgressCallback | None = None
) -> int:
    """Write every hand to `file`, and return how many there were."""
    count = history.hand_count()

    def rows() -> Iterator[dict[str, Any]]:
        for done, hand in enumerate(history.every_hand()):
            if report and done % _REPORT_EVERY == 0:
                report(done, count)
            yield _row(hand)

    (_write_json if form == "json" else _write_csv)(rows(), file)
    if report:
        report(count, count)
    return count


@lru_cache(maxsize=256)
def as_spreadsheet_text(text: str) -> str:
    """Return `text`, with an apostrophe where a spreadsheet would see a formula or a number.

    >>> as_spreadsheet_text("=1+1"), as_spreadsheet_text("007"), as_spreadsheet_text("Zoë")
    ("'=1+1", "'007", 'Zoë')
    """
    guarded = _FORMULA.sub(r"\1'", text)
    return f"'{guarded}" if _NUMBER.fullmatch(text) and guarded[0] != "'" else guarded


def _row(hand: StoredHand) -> dict[str, Any]:
    money = (hand.bet, hand.insurance, hand.net, hand.bankroll)
    values = (
        hand.round,
        hand.sitting,
        datetime.fromtimestamp(hand.time, UTC).astimezone().isoformat(),
        hand.table.title,
        hand.seat,
        hand.player,
        hand.player_id,
        hand.computer,
        hand.number,
        [card.code for card in hand.cards],
        hand.total,
        [card.code for card in hand.dealer_cards],
        hand.dealer_total,
        hand.outcome.value,
        *(None if amount is None else decimal_text(amount) for amount in money),
    )
    return dict(zip(COLUMNS, values, strict=True))


def _write_csv(rows: Iterable[dict[str, Any]], file: IO[str]) -> None:
    writer = csv.writer(file)
    writer.writerow(COLUMNS)
    for row in rows:
        for column in ("table", "player"):
            row[column] = as_spreadsheet_text(row[column])
        for column in ("cards", "dealer_cards"):
            row[column] = " ".join(row[column])
        row["computer"] = "true" if row["computer"] else "false"
        writer.writerow(row.values())


def _write_json(rows: Iterable[dict[str, Any]], file: IO[str]) -> None:
    encode = json.JSONEncoder(ensure_ascii=False).encode
    file.write('{"hands": [')
    for done, row in enumerate(rows):
        file.write(f"{',' if done else ''}\n{encode(row)}")
    file.write("\n]}\n")
