"""Reads and writes a strategy chart. `docs/strategy-files.md` lists the layouts."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby, product
from pathlib import Path
from typing import NamedTuple

from game21_qt.analysis.chart import (
    ROW_HANDS,
    ROW_SHEETS,
    ROWS,
    CellKey,
    Chart,
    RowHand,
    RowKind,
    letters_of,
    row_name,
    rows_at,
    rows_on,
    total_row,
)
from game21_qt.analysis.columns import UP_CARDS, card_name
from game21_qt.analysis.sheets import FIRST_SHEET
from game21_qt.analysis.strategy import OwnChart, on_every_sheet
from game21_qt.blackjack.hand import best_total
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rules import Rules
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message, tr
from game21_qt.storage.chart_layout import IF_DOUBLE_AFTER_SPLIT, NO, YES, WrittenRow, written_rows
from game21_qt.storage.chart_notation import check_short_label, is_short_label, read_moves, row_key
from game21_qt.storage.files import CANNOT_OPEN, reported_as
from game21_qt.storage.text_table import at_line, line_error, read_lines

_Moves = tuple[Move, ...]

_ACES = RowHand(RowKind.PAIR, 1)
_SOFT_21 = RowHand(RowKind.SOFT, 21)  # It is worth a hit if that makes a Charlie.
_ENDINGS = (Move.HIT, Move.STAND, Move.SPLIT)
# The totals that charts leave out, as going without saying.
_OBVIOUS = {
    **{total_row(total, soft=False): Move.HIT for total in range(4, 9)},
    **{total_row(total, soft=False): Move.STAND for total in range(17, 21)},
    total_row(12, soft=True): Move.HIT,
    **{total_row(total, soft=True): Move.STAND for total in (19, 20)},
}


class ChartFile(NamedTuple):
    """A chart that was read."""

    chart: OwnChart
    filled: tuple[str, ...]  # The rows that the file left out, filled in as a reader would.


class _Entry(NamedTuple):
    """What a file says of one cell. With no moves, a pair goes by its total."""

    moves: _Moves
    splits_if_doubling: bool = False  # With a double after the split, that comes before `moves`.


def read_chart(path: Path, rules: Rules | None = None) -> ChartFile:
    """Open a chart, or raise a `GameError` that names the line and the cause.

    `rules` settle a cell such as `Ph`, which splits only where a split hand may be doubled.
    Without them it is left out, to be played as each table's best chart does. Where they give
    longer hands sheets of their own, the rows that are missing from those are filled in too.
    """
    with reported_as(CANNOT_OPEN, path):
        written = list(written_rows(read_lines(path)))
        rows = [row for row in written if row.cells]
        entries = _entries([row for row in rows if not row.is_surrender])
        _check_short_labels(rows, entries)
        _check_order(rows, entries)
        _check_notes([row for row in written if not row.cells], entries)
        filled = _fill(entries)
        surrenders = _surrenders([row for row in rows if row.is_surrender])
    cells: dict[CellKey, _Moves] = {}
    for row in ROWS:  # Totals come first, for the pairs that go by them.
        for up in UP_CARDS:
            moves, splits_if_doubling = entries[row, up]
            if splits_if_doubling and rules is None:
                continue
            if splits_if_doubling and rules and rules.double_after_split:
                moves = (Move.SPLIT,)
            moves = moves or cells[_total_row_of(ROW_HANDS[row]), up]
            if (row, up) in surrenders:
                moves = tuple(dict.fromkeys((Move.SURRENDER, *moves)))
            cells[row, up] = moves
    cells |= {at: entry.moves for at, entry in entries.items() if ROW_SHEETS[at[0]] != FIRST_SHEET}
    return (
        _with_longer_hands(cells, filled, rules) if rules else ChartFile((*cells.items(),), filled)
    )


def _with_longer_hands(
    cells: dict[CellKey, _Moves], filled: tuple[str, ...], rules: Rules
) -> ChartFile:
    """Fill in the later sheets as a reader would: as for fewer cards, and standing on 21."""
    missing = [row for row in rows_at(rules) if row not in ROWS and (row, 1) not in cells]
    cells = cells | dict(on_every_sheet(tuple(cells.items()), rules))
    for place in product(missing, UP_CARDS):
        cells.setdefault(place, (Move.STAND,))
    return ChartFile(tuple(cells.items()), (*filled, *missing))


def filled_names(filled: Sequence[str], name: Callable[[str], object]) -> list[str]:
    """Return the `name` of each row that was filled in, or of a later sheet that was, whole."""
    names: list[str] = []
    for sheet, group in groupby(filled, ROW_SHEETS.__getitem__):
        rows = list(group)
        if sheet != FIRST_SHEET and set(rows) >= set(rows_on(Rules(), sheet)):
            names.append(tr("every hand of {count} cards", count=sheet.cards))
        else:
            names += (str(name(row)) for row in rows)
    return names


def chart_csv(chart: Chart) -> str:
    """Return the text of a file that `read_chart` reads, and that a spreadsheet leaves as it is."""
    lines = [["hand", *map(card_name, UP_CARDS)]]
    lines += [[row, *(_letters(chart, row, up) for up in UP_CARDS)] for row in rows_at(chart.rules)]
    return "".join(f"{','.join(line)}\n" for line in lines)


def _letters(chart: Chart, row: str, up: int) -> str:
    letters = letters_of(chart.cells[row, up].moves)
    # What follows such a move is never played, and `PH` and `SP` have other meanings.
    return re.sub("(?<=[PS]).*" if ROW_HANDS[row] == _ACES else "(?<=[PSH]).*", "", letters)


def _entries(rows: list[WrittenRow]) -> dict[CellKey, _Entry]:
    entries: dict[CellKey, _Entry] = {}
    lines: dict[CellKey, int] = {}
    for row in rows:
        with at_line(row.line):
            for hand in row.hands:
                key, is_charted = row.key_of(hand), row_key(hand) in ROWS
                may_hit_21 = key != row_key(hand) and hand == _SOFT_21
                for up, text in row.cells:
                    place, entry = (key, up), _entry(text, hand, up, may_hit_21=may_hit_21)
                    if not (is_charted or may_hit_21):
                        continue
                    if entries.setdefault(place, entry) != entry:
                        raise _contradiction(place, lines[place], row.line.number)
                    lines.setdefault(place, row.line.number)
    if not entries:
        raise GameError(Message("it has no row of a chart, such as: hard 16,S,S,S,S,S,H,H,H,H,H"))
    return entries


def _contradiction(place: CellKey, first_line: int, line: int) -> GameError:
    if first_line == line:
        return GameError(Message("the columns for the cards worth 10 have different moves"))
    return GameError(
        Message(
            "{hand} against {card} has another move on line {number}: "
            "if these are different hands, write hard, soft or pair before each",
            hand=row_name(place[0]),
            card=card_name(place[1]),
            number=str(first_line),
        )
    )


def _entry(text: str, hand: RowHand, up: int, *, may_hit_21: bool) -> _Entry:
    """Return the meaning of one cell's text."""

    def refusal(message: Message) -> GameError:
        return GameError(message.with_values(text=quoted(text), card=card_name(up)))

    word, is_pair = text.lower(), hand.kind is RowKind.PAIR
    if is_pair and word in (*NO, *IF_DOUBLE_AFTER_SPLIT):
        return _Entry((), word in IF_DOUBLE_AFTER_SPLIT)
    moves = (Move.SPLIT,) if is_pair and word in YES else read_moves(text)
    if not text:
        raise refusal(Message("there is no move against {card}"))
    if moves is None:
        raise refusal(
            Message("{text} against {card} is not a move: write H, S, Dh, Ds, P, Rh, Rs or Rp")
        )
    if Move.SPLIT in moves and not is_pair:
        raise refusal(
            Message("{text} against {card} is a split, but this row is for a total, not a pair")
        )
    if hand.number == 21 and moves != (Move.STAND,) and not may_hit_21:
        raise refusal(Message("{text} against {card} cannot be played: a chart stands on 21"))
    splits_if_doubling = moves[0] is Move.SPLIT and len(moves) > 1
    moves = moves[splits_if_doubling:]
    # Only a split ace can be unable to hit.
    if any(move in _ENDINGS and (move, hand) != (Move.HIT, _ACES) for move in moves[:-1]):
        raise refusal(
            Message(
                "{text} against {card} is unclear: put the move that you prefer first, as in Dh"
            )
        )
    if moves[-1] not in _ENDINGS:
        moves = (*moves, _fallback(moves[-1], hand, up))
    return _Entry(moves, splits_if_doubling)


def _fallback(move: Move, hand: RowHand, up: int) -> Move:
    """Return what a reader does when a bare `D` or `R` is not allowed."""
    if move is Move.SURRENDER and hand in (_ACES, (RowKind.PAIR, 8)):
        return Move.SPLIT
    kind, total = ROW_HANDS.get(_total_row_of(hand), hand)
    stands_on = 18 if kind is RowKind.SOFT else 13 if 2 <= up <= 6 else 17
    return Move.STAND if total >= stands_on else Move.HIT


def _total_row_of(hand: RowHand) -> str:
    is_pair = hand.kind is RowKind.PAIR
    return total_row(*best_total([hand.number] * 2)) if is_pair else row_key(hand)


def _check_short_labels(rows: list[WrittenRow], entries: dict[CellKey, _Entry]) -> None:
    """Refuse rows such as `s7` unless their moves show that the `s` is for split."""
    short = [row for row in rows if is_short_label(row.label)]
    cells = (entries.get((row_key(row.hands[0]), up)) for row in short for up in UP_CARDS)
    if short and not any(cell and Move.SPLIT in cell.moves for cell in cells):
        with at_line(short[0].line):
            check_short_label(short[0].label)


def _check_order(rows: list[WrittenRow], entries: dict[CellKey, _Entry]) -> None:
    """Refuse columns that no heading names, if the stiff hands show them to be in another order."""

    def stands(up: int) -> int:
        cells = (entries.get((total_row(total, soft=False), up)) for total in range(13, 17))
        return sum(cell == _Entry((Move.STAND,)) for cell in cells)

    if not rows[0].is_order_known and stands(7) > stands(2):
        reason = Message(
            "the order of the columns is unclear: put the up cards, 2 to A, above them"
        )
        raise line_error(rows[0].line.number, reason)


def _check_notes(notes: list[WrittenRow], entries: dict[CellKey, _Entry]) -> None:
    """Refuse a note that stands in for a row, such as `8,8: always split`."""
    for note in notes:
        if note.is_surrender or any((row_key(hand), 1) not in entries for hand in note.hands):
            reason = Message("the row for {text} cannot be read: write a move under each up card")
            raise line_error(note.line.number, reason.with_values(text=quoted(note.label)))


def _fill(entries: dict[CellKey, _Entry]) -> tuple[str, ...]:
    """Add the rows that go without saying, and return their keys."""
    missing = tuple(row for row in ROWS if (row, 1) not in entries)
    pairs = [row for row in missing if ROW_HANDS[row].kind is RowKind.PAIR]
    if unknown := [row for row in missing if row not in (*_OBVIOUS, *pairs)]:
        names = ", ".join(str(row_name(row)) for row in unknown)
        raise GameError(Message("it has no row for {hands}", hands=names))
    for row in missing:
        entry = _Entry(() if row in pairs else (_OBVIOUS[row],))
        entries |= {(row, up): entry for up in UP_CARDS}
    return missing


def _surrenders(rows: list[WrittenRow]) -> set[CellKey]:
    """Return the cells that a block of surrenders marks."""
    marked = set()
    for row in rows:
        for up, text in row.cells:
            if text.lower() in YES or (read_moves(text) or (None,))[0] is Move.SURRENDER:
                marked |= {(row_key(hand), up) for hand in row.hands}
            elif text.lower() not in ("", "-", *NO):
                reason = Message(
                    "{text} against {card} is in the block of surrenders: write R or nothing",
                    text=quoted(text),
                    card=card_name(up),
                )
                raise line_error(row.line.number, reason)
        if any(up == 2 for _, up in marked):  # Nobody does, so the row is for other up cards.
            reason = Message("this would surrender against a 2: put the up cards above the marks")
            raise line_error(row.line.number, reason)
    return marked
