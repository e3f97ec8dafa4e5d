"""Reads a small table of text, as a person types it or a spreadsheet saves it."""

import csv
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from game21_qt.cards.number_parser import plain_signs
from game21_qt.errors import GameError
from game21_qt.i18n.message import Message
from game21_qt.storage.files import read_start

MAX_FILE_BYTES = 2**18
MAX_LINES = 1000  # That have anything on them.
MAX_LINE_LENGTH = 2000

# Some programs write \r\r\n. A run of \r is tried only from its start, or it takes quadratic time.
_LINE_END = re.compile(r"(?<!\r)\r++\n|\r|\n")
_DELIMITERS = "\t;|,"
_FEWEST_CELLS = 4  # A line with fewer says nothing about the delimiter.
# Markdown's emphasis, and the two ways of making a spreadsheet keep a cell as text.
_OPENING, _CLOSING = re.compile(r"""^(="|['"*` ])+"""), '"*` '


class Line(NamedTuple):
    """A line that has something on it. Empty cells at its end are dropped."""

    number: int
    cells: list[str]
    is_spaced: bool  # Spaces part the cells, so that an empty one leaves no trace.


def read_lines(path: Path) -> list[Line]:
    """Return a file's lines, parted at tabs, semicolons, bars, commas or else spaces."""
    content = read_start(path, MAX_FILE_BYTES + 1)
    text = content.decode(json.detect_encoding(content), errors="replace").rstrip("\x00\x1a")
    if "\x00" in text:
        raise GameError(Message("it is not text: from a spreadsheet, save it as CSV"))
    if len(content) > MAX_FILE_BYTES:
        raise GameError(Message("it has more than {limit} bytes", limit=MAX_FILE_BYTES))
    texts = {
        number: line
        for number, line in enumerate(_LINE_END.split(plain_signs(text)), 1)
        if re.search(r"\w", line)
    }
    if not texts:
        raise GameError(Message("the file is empty"))
    if len(texts) > MAX_LINES:
        raise GameError(Message("it has more than {limit} lines", limit=MAX_LINES))
    for number, line in texts.items():
        if len(line) > MAX_LINE_LENGTH:
            reason = Message("it has more than {limit} characters", limit=MAX_LINE_LENGTH)
            raise line_error(number, reason)
    lines_parted = {
        delimiter: sum(line.count(delimiter) >= _FEWEST_CELLS - 1 for line in texts.values())
        for delimiter in _DELIMITERS
    }
    delimiter = max(lines_parted, key=lines_parted.__getitem__)
    if lines_parted[delimiter] <= len(texts) // 10:  # No more than a title or a key would have.
        delimiter = " "
    return [Line(number, *_cells(line, delimiter)) for number, line in texts.items()]


def line_error(number: int, reason: Message) -> GameError:
    """Return an error that names its line."""
    return GameError(Message("line {number}: {reason}", number=str(number), reason=reason))


@contextmanager
def at_line(line: Line) -> Iterator[None]:
    """Put the line's number before any `GameError`."""
    try:
        yield
    except GameError as error:
        raise line_error(line.number, error.message) from None


def _cells(line: str, delimiter: str) -> tuple[list[str], bool]:
    """Return a line's cells, and whether spaces part them."""
    cells = _split(line, delimiter)
    if len(cells) == 1:  # A spreadsheet that expects another delimiter puts a line in one cell.
        for other in (*_DELIMITERS, " "):
            if len(parted := _split(cells[0], other)) >= _FEWEST_CELLS:
                return parted, other == " "
    return cells, delimiter == " "


def _split(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        line = " ".join(line.split())
    row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    cells = [_OPENING.sub("", " ".join(cell.split())).rstrip(_CLOSING) for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells
