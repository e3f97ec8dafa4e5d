"""Finds the headings, the blocks and the rows among the lines of a chart's file."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game21_qt.analysis.chart import RowHand
from game21_qt.analysis.columns import UP_CARDS, card_name
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message
from game21_qt.storage.chart_notation import (
    Block,
    block_titled,
    kind_named,
    read_hands,
    read_moves,
    read_sheet,
    read_up_card,
    row_key,
)
from game21_qt.storage.text_table import Line, at_line

YES, NO, IF_DOUBLE_AFTER_SPLIT = ("y", "yes"), ("n", "no"), ("y/n", "yn", "yes/no")

_FEWEST_UP_CARDS = 7  # A line with so many different cards is meant as a heading.
_FEWEST_ALIKE = 4  # A line with one move so often is meant as a row, and is no key to the letters.
_MAX_LABEL_CELLS = 5  # An unquoted `A,2-A,3`, or `Hard 17 or more` between spaces, takes several.


class WrittenRow(NamedTuple):
    """A row as its file has it."""

    line: Line
    label: str
    hands: list[RowHand]
    cells: list[tuple[int, str]]  # By up card. Tens may come several times. A note has none.
    is_surrender: bool  # From a block that says only when to surrender.
    is_order_known: bool  # Whether a heading leaves no doubt which column is the ace's.

    def key_of(self, hand: RowHand) -> str:
        """Return the key of the chart's row for one of `hands`."""
        return read_sheet(self.label)[0].prefix + row_key(hand)


class _Heading(NamedTuple):
    columns: dict[int, int]  # The up card in each place on the line.
    names_ace: bool


_USUAL_HEADING = _Heading(dict(enumerate(UP_CARDS, 1)), names_ace=False)


def written_rows(lines: list[Line]) -> Iterator[WrittenRow]:
    """Yield each row, and with no cells each note that starts with a hand. Pass over the rest."""
    heading, block, has_begun = _USUAL_HEADING, Block(), False
    short_heading = None  # A block of surrenders may list only a few up cards.
    for line in lines:
        with at_line(line):
            if found := _heading(line.cells):
                heading, short_heading = found, None
            elif found := _short_heading(line.cells, block):
                short_heading = found
            elif row := _row(line, short_heading or heading, block):
                if row.cells or has_begun:
                    # A block's name may stand in a merged cell, and so only beside its first row.
                    block = block._replace(kind=kind_named(row.label.split()[0]) or block.kind)
                    has_begun = True
                    yield row
                continue
        if titled := block_titled(line.cells[: min(found.columns)] if found else line.cells):
            block, short_heading = titled, short_heading if found else None


def _short_heading(cells: list[str], block: Block) -> _Heading | None:
    corner, *ups = cells or [""]
    columns = {place: up for place, cell in enumerate(ups, 1) if (up := read_up_card(cell))}
    is_heading = len(columns) == len(ups) > 1 and not read_hands(corner)
    is_surrender = (block_titled([corner]) or block).is_surrender
    return _Heading(columns, names_ace=True) if is_heading and is_surrender else None


def _heading(cells: list[str]) -> _Heading | None:
    columns = {place: up for place, cell in enumerate(cells) if (up := read_up_card(cell))}
    if cells[:1] in (["x"], ["X"]):  # It fills the corner, and is no ten.
        del columns[0]
    times = Counter(columns.values())
    if len(times) < _FEWEST_UP_CARDS:
        return None
    for up in UP_CARDS:
        if not times[up]:
            raise GameError(Message("the heading has no column for {card}", card=card_name(up)))
        if times[up] > 1 and up != 10:
            raise GameError(
                Message(
                    "the heading has {card} twice: put the blocks one below another",
                    card=card_name(up),
                )
            )
    return _Heading(columns, names_ace="1" not in cells)  # 1 to 10 may only number the columns.


def _row(line: Line, heading: _Heading, block: Block) -> WrittenRow | None:
    """Return the row on this line, or None for a title or a note that names no hand."""
    cells, (kind, is_surrender) = line.cells, block
    filled = [place for place, cell in enumerate(cells) if cell]
    if not filled or cells[filled[0]].startswith(("#", "//")):
        return None
    for size in range(min(_MAX_LABEL_CELLS, len(filled)), 0, -1):
        label = " ".join(cells[place] for place in filled[:size])
        if hands := read_hands(read_sheet(label)[1], kind):
            break
    rest = [cells[place] for place in filled[size:]]
    times = Counter(cell.lower() for cell in rest if _is_move(cell) or cell.isdecimal())
    looks_like_a_row = max(times.values(), default=0) >= _FEWEST_ALIKE
    if not hands and is_surrender and (hands := read_hands(first := label.split()[0])):
        return WrittenRow(line, first, hands, [], is_surrender, True)  # As in `16 vs 9`.
    if not hands:
        if not (looks_like_a_row or (label.isdecimal() and rest and all(map(_is_move, rest)))):
            return None
        if _is_move(label) and not kind_named(label):
            raise GameError(Message("the row does not start with its hand"))
        raise _no_hand(cells[filled[0] :])
    if not (looks_like_a_row or (rest and _is_move(rest[0])) or len(rest) == len(heading.columns)):
        is_about_hand = rest and not re.search("deck", rest[0], re.IGNORECASE)
        return WrittenRow(line, label, hands, [], is_surrender, True) if is_about_hand else None
    if sum(map(str.isdecimal, rest)) > len(rest) / 2:
        raise GameError(
            Message(
                "the moves are numbers, which charts use in different ways: write H, S, D, P, R"
            )
        )
    if rest[0].isdecimal() and len(rest) > len(heading.columns):
        raise _no_hand(cells[filled[0] :])
    may_be_empty = is_surrender and not line.is_spaced
    written = _cells(cells, filled[size - 1] + 1, heading, may_be_empty=may_be_empty)
    by_up = list(zip(heading.columns.values(), written, strict=True))
    return WrittenRow(line, label, hands, by_up, is_surrender, heading.names_ace)


def _cells(cells: list[str], start: int, heading: _Heading, *, may_be_empty: bool) -> list[str]:
    """Return the text under each up card. The label ends before `start`."""
    wanted, filled = len(heading.columns), [cell for cell in cells[start:] if cell]
    if len(filled) == wanted and all(map(_is_move, filled)):
        return filled  # However they are spaced.
    shift = max(0, start - min(heading.columns))
    padded = cells + [""] * (max(heading.columns) + shift + 2)
    under = [padded[place + shift] for place in heading.columns]
    is_too_long = _is_move(padded[max(heading.columns) + shift + 1])
    if is_too_long or not (under[-1] or may_be_empty):
        raise GameError(
            Message(
                "the row needs {wanted} moves, one for each up card, and has {given}",
                wanted=wanted,
                given=len(filled),
            )
        )
    return under


def _no_hand(cells: list[str]) -> GameError:
    end = next((place for place in range(1, len(cells)) if _is_move(cells[place])), 1)
    return GameError(
        Message(
            "{text} is not a hand: write a total or a pair, as in hard 16, soft 18 or pair 8",
            text=quoted(",".join(filter(None, cells[:end]))),
        )
    )


def _is_move(cell: str) -> bool:
    return cell.lower() in (*YES, *NO, *IF_DOUBLE_AFTER_SPLIT) or read_moves(cell) is not None
