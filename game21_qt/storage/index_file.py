"""Reads and writes a list of index plays. `docs/strategy-files.md` gives the columns."""

import re
from collections.abc import Iterable
from pathlib import Path

from game21_qt.analysis.chart import INSURANCE, LETTERS, ROW_HANDS, ROWS, RowKind
from game21_qt.analysis.columns import card_name
from game21_qt.analysis.indices import IndexPlay
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.ramp import MAX_COUNT
from game21_qt.cards.number_parser import parse_whole
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message
from game21_qt.storage.chart_notation import (
    block_titled,
    check_short_label,
    read_hands,
    read_moves,
    read_up_card,
    row_key,
)
from game21_qt.storage.files import CANNOT_OPEN, reported_as
from game21_qt.storage.text_table import MAX_LINES, Line, at_line, read_lines

MAX_PLAYS = MAX_LINES - 1  # A range of hands gives several, and all must fit in a saved file.

# Each column, and the names that it may have once all but letters are dropped.
_COLUMNS = {
    "hand": "(your|player|players)?hand|player",
    "up": "(dealers?)?up(card)?|dealer(s?card|shows)?|vs|against",
    "index": "(hilo)?index|(true|running)?count|tc|rc",
    "at_or_above": "(if)?(ator)?(above|over)",
    "below": "(if)?(below|under)|otherwise",
}
_INSURANCE = re.compile("ins(urance|ure)?", re.IGNORECASE)
# How books write a play, as in `16 v 10` or `Insurance +3`. It leaves the moves to the reader.
_AS_IN_BOOKS = re.compile(r"^ins(urance|ure)?\b.*\d|[\das] ?vs?\.? ?(\d+|[at])\b", re.IGNORECASE)
_LONGEST_START = 20  # Further on, it is a remark in a note.
_ANSWERS = {
    **dict.fromkeys(("insure", "insurance", "take", "i", "y", "yes"), Move.INSURE),
    **dict.fromkeys(("decline", "n", "no", "don't insure", "no insurance"), Move.DECLINE),
}


def read_indices(path: Path) -> tuple[IndexPlay, ...]:
    """Open a list of index plays, or raise a `GameError` that names the line and the cause."""
    with reported_as(CANNOT_OPEN, path):
        places, kind = list(range(len(_COLUMNS))), RowKind.HARD
        lines: dict[IndexPlay, int] = {}
        for line in read_lines(path):
            with at_line(line):
                if heading := _heading(line):
                    places = heading
                    continue
                # A kind of hand may be named by a title, or in a column before the hand's.
                block = block_titled(line.cells) or block_titled(line.cells[: places[0]])
                kind = block.kind if block else kind
                for play in _plays(line, places, kind):
                    if play not in lines:
                        _check_against(lines, play)
                        lines[play] = line.number
        if not lines:
            raise GameError(Message("it has no index play, such as: hard 16,10,0,S,H"))
    return tuple(lines)


def indices_csv(plays: Iterable[IndexPlay]) -> str:
    """Return the text of a file that `read_indices` reads."""
    lines = [list(_COLUMNS)]
    for (row, up), count, *moves, _ in plays:
        lines.append([row, card_name(up), str(count), *(LETTERS.get(m, m.value) for m in moves)])
    return "".join(f"{','.join(line)}\n" for line in lines)


def _heading(line: Line) -> list[int] | None:
    """Return the place of each column, if this line is the heading."""
    names = [cell and re.sub("[^a-z]", "", cell.lower()) for cell in line.cells]
    found = {
        column: [place for place, name in enumerate(names) if name and re.fullmatch(pattern, name)]
        for column, pattern in _COLUMNS.items()
    }
    known = sum(map(bool, found.values()))
    # Columns that go by other names may be in another order, which would reverse each play.
    is_wordy = sum(len(name) > 1 for name in names) >= len(_COLUMNS) and not line.is_spaced
    is_unknown = is_wordy and (known or not re.search(r"\d", "".join(line.cells)))
    if known < 3 and not is_unknown:
        return None
    for column, places in found.items():
        if not places:
            raise GameError(Message("the heading has no column {name}", name=quoted(column)))
        if len(places) > 1:
            raise GameError(Message("the heading has two columns for {name}", name=quoted(column)))
    return [places[0] for places in found.values()]


def _plays(line: Line, places: list[int], kind: RowKind) -> list[IndexPlay]:
    """Return the plays on a line: none for a title or a note, and several for a range of hands."""
    cells = line.cells + [""] * (max(places) + 2)
    if cells[0].startswith(("#", "//")):
        return []
    # An unquoted `10,10` or `A,8`, or `hard 16` between spaces, puts the moves one place later.
    at = places[0]
    joined = f"{cells[at]} {cells[at + 1]}"
    first_move = min(places[3:])
    if at < first_move and read_hands(joined) and re.search(r"\d|^[AaTt]$", cells[first_move]):
        cells[at : at + 2] = [joined]
    hand, up, index, above, below = (cells[place] for place in places)
    is_insurance = _INSURANCE.fullmatch(hand)
    rows = [INSURANCE[0]] if is_insurance else list(map(row_key, read_hands(hand, kind)))
    moves = (read_moves(text) or text.lower() in _ANSWERS for text in (above, below))
    signs = (rows, read_up_card(up), re.fullmatch(r"\W*\d+\W*", index), *moves)
    if sum(map(bool, signs)) < 2 and not (rows and (index or not up)):
        if _AS_IN_BOOKS.search(" ".join(line.cells)[:_LONGEST_START]):
            raise GameError(Message("write a play in five columns, as in: hard 16,10,0,S,H"))
        return []
    if not rows or not set(rows) <= {*ROWS, INSURANCE[0]}:
        raise GameError(
            Message(
                "{text} is not a hand: write one as in hard 16, soft 18, pair 8 or insurance",
                text=quoted(hand),
            )
        )
    plays = [_play(row, up, index, above, below) for row in rows]
    if Move.SPLIT not in plays[0].choice[1]:
        check_short_label(hand)
    return plays


def _play(row: str, up_text: str, index: str, above: str, below: str) -> IndexPlay:
    is_insurance = row == INSURANCE[0]
    up = read_up_card(up_text or "A" * is_insurance)
    if up is None:
        raise GameError(
            Message("{text} is not an up card: write 2 to 10, or A", text=quoted(up_text))
        )
    if is_insurance and up != 1:
        raise GameError(Message("insurance is offered only against an ace"))
    index = re.sub(r"^\((\d+)\)$", r"-\1", index)  # As an accountant's format shows it.
    index = re.sub(r"^(>=|≥) ?|(?<=\d)\+$|(?<=\d)[.,]00?$", "", index)
    count = parse_whole(index, Message("the index"), 1 - MAX_COUNT, MAX_COUNT)
    moves = _move(above, row), _move(below, row)
    if moves[0] is moves[1]:
        raise GameError(Message("the move is the same on both sides of the index"))
    return IndexPlay((row, up), count, *moves)


def _move(text: str, row: str) -> Move:
    if row == INSURANCE[0]:
        if text.lower() not in _ANSWERS:
            raise GameError(Message("{text} is not insure or decline", text=quoted(text)))
        return _ANSWERS[text.lower()]
    moves = read_moves(text)
    if moves is None or (len(moves) > 1 and moves[0] in (Move.HIT, Move.STAND)):
        raise GameError(Message("{text} is not a move: write H, S, D, P or R", text=quoted(text)))
    if moves[0] is Move.SPLIT and ROW_HANDS[row].kind is not RowKind.PAIR:
        raise GameError(Message("only a pair can be split: write one as in pair 8"))
    return moves[0]


def _check_against(lines: dict[IndexPlay, int], play: IndexPlay) -> None:
    """Refuse a second index for the same choice, or one play too many."""
    if len(lines) == MAX_PLAYS:
        raise GameError(Message("it has more than {limit} index plays", limit=MAX_PLAYS))
    place, count, above, below, _ = play
    for other, number in lines.items():
        if other.place != place:
            continue
        moves = other.at_or_above, other.below
        if moves == (above, below) or (moves == (below, above) and other.count == count):
            raise GameError(Message("line {number} has another index for this", number=str(number)))
