"""Strategies as JSON: one to an exported file, and all together in the data folder."""

import json
from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, field, fields
from pathlib import Path
from textwrap import shorten
from typing import Annotated, Any, ClassVar

import msgspec

from game21_qt.analysis.chart import (
    INSURANCE,
    LETTERS,
    ROW_HANDS,
    ROW_SHEETS,
    ROWS,
    CellKey,
    RowKind,
    letters_of,
)
from game21_qt.analysis.columns import UP_CARDS, card_name
from game21_qt.analysis.indices import IndexPlay
from game21_qt.analysis.sheets import Sheet
from game21_qt.analysis.strategy import IndexSet, OwnChart, Strategy
from game21_qt.blackjack.counting import (
    ESTIMATES,
    ROUNDINGS,
    SYSTEMS,
    Counting,
    find_system,
    own_system,
    tags_text,
)
from game21_qt.blackjack.moves import INSURANCE_MOVES, Move
from game21_qt.blackjack.ramp import MAX_COUNT, parse_ramp, ramp_text
from game21_qt.cards.number_parser import check_range
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message
from game21_qt.storage import database
from game21_qt.storage.files import CANNOT_OPEN, read_start, reported_as
from game21_qt.storage.game_file_json import parse_json
from game21_qt.storage.history import History, read_history
from game21_qt.storage.progress import EVERYONE
from game21_qt.storage.typed_json import from_json

MAX_STRATEGIES = 50
MAX_NAME_LENGTH = 40
MAX_UNIT = 10**6
MAX_FILE_BYTES = 200_000

_LONGEST_CAUSE = 150
_JOINERS = "\u200c\u200d"  # Invisible, but Persian words and some emoji need them.
_UP_CARDS = {card_name(up): up for up in UP_CARDS}
_CHART_ROWS = {
    *ROWS,
    *(
        row
        for row, sheet in ROW_SHEETS.items()
        if sheet.cards > 2
        and sheet == Sheet(sheet.cards)
        and ROW_HANDS[row].kind is not RowKind.PAIR
    ),
}
_MOVES = {letter: move for move, letter in LETTERS.items()}


@dataclass
class _StoredPlay:
    hand: str
    up: str
    index: int
    at_or_above: Move
    below: Move


@dataclass(kw_only=True)
class StoredStrategy:
    """A strategy in the form that is saved. `docs/strategy-files.md` describes it."""

    game21_strategy: Annotated[int, msgspec.Meta(ge=1, le=1)]  # The version of the format.
    name: str = ""
    count: str = "hi-lo"
    tags: str = ""  # In place of `count`.
    rounding: str = "floor"
    estimate: str = "exact"
    indices: IndexSet = IndexSet.ALL
    ramp: str = ""
    sit_out_below: int | None = None
    unit: int = 0
    chart: dict[str, dict[str, str]] = field(default_factory=dict)  # By row, then up card.
    own_indices: list[_StoredPlay] = field(default_factory=list)


@dataclass
class StoredStrategies:
    """Every saved strategy, and which is in use."""

    topic: ClassVar[str] = "strategies"
    saved: list[StoredStrategy] = field(default_factory=list)
    current: int = 0

    def __post_init__(self) -> None:
        check_range(Message("the strategy in use"), self.current, 0, max(0, len(self.saved) - 1))
        for each in self.saved:
            from_stored(each)


def to_stored(strategy: Strategy) -> StoredStrategy:
    system, rounding, estimate = strategy.counting
    key = next((key for key, each in SYSTEMS.items() if each == system), "")
    chart: dict[str, dict[str, str]] = {}
    for (row, up), moves in strategy.chart:
        chart.setdefault(row, {})[card_name(up)] = letters_of(moves)
    return StoredStrategy(
        game21_strategy=1,
        name=strategy.name,
        count=key,
        tags="" if key else tags_text(system),
        rounding=rounding,
        estimate=estimate,
        indices=strategy.index_set,
        ramp=ramp_text(strategy.ramp),
        sit_out_below=strategy.sit_out_below,
        unit=strategy.unit,
        chart=chart,
        own_indices=[
            _StoredPlay(row, card_name(up), count, high, low)
            for (row, up), count, high, low, _ in strategy.own_indices
        ],
    )


def from_stored(stored: StoredStrategy) -> Strategy:
    """Return the strategy, or raise a `GameError` that says what is wrong with it."""
    for value, choices in ((stored.rounding, ROUNDINGS), (stored.estimate, ESTIMATES)):
        if value not in choices:
            text = Message("{value} is not one of {choices}")
            raise GameError(text.with_values(value=quoted(value), choices=", ".join(choices)))
    check_range(Message("the unit"), stored.unit, 0, MAX_UNIT)
    if stored.sit_out_below is not None:
        name = Message("the count to sit out below")
        check_range(name, stored.sit_out_below, 1 - MAX_COUNT, MAX_COUNT)
    system = own_system(stored.tags) if stored.tags else find_system(stored.count)
    return Strategy(
        plain_name(stored.name),
        Counting(system, stored.rounding, stored.estimate),
        _chart(stored.chart),
        stored.indices,
        tuple(map(_play, stored.own_indices)),
        parse_ramp(stored.ramp),
        stored.sit_out_below,
        stored.unit,
    )


def plain_name(name: str) -> str:
    """Return a name on one line, cut to the longest allowed."""
    letters = (each for each in name if each.isprintable() or each.isspace() or each in _JOINERS)
    return " ".join("".join(letters).split())[:MAX_NAME_LENGTH].strip(f" {_JOINERS}")


def strategy_text(strategy: Strategy) -> str:
    """Return the file that `read_strategy` reads."""
    return json.dumps(msgspec.to_builtins(to_stored(strategy)), indent=2) + "\n"


def read_strategy(path: Path) -> Strategy:
    """Return the strategy in an exported file, or raise a `GameError` that names the cause."""
    with reported_as(CANNOT_OPEN, path):
        content = read_start(path, MAX_FILE_BYTES + 1)
        if len(content) > MAX_FILE_BYTES:
            raise GameError(Message("it is larger than {limit} bytes", limit=MAX_FILE_BYTES))
        keys: Any = parse_json(content)
        given = {k: v for k, v in keys.items() if v is not None} if isinstance(keys, dict) else keys
        try:
            # Not strictly, so that a number may be 25.0 or "25".
            stored = msgspec.convert(given, StoredStrategy, strict=False)
        except ValueError as error:
            cause = shorten(str(error), _LONGEST_CAUSE, placeholder=" …")
            raise GameError(
                Message("it is not a Game 21 strategy ({cause})", cause=cause)
            ) from error
        if unknown := keys.keys() - {each.name for each in fields(stored)}:
            raise GameError(Message("it has an unknown key, {key}", key=quoted(min(unknown))))
        _check_moves(strategy := from_stored(stored))
        return strategy


def stored_strategies(data_folder: Path) -> tuple[Strategy, ...]:
    """Return the strategies saved in a data folder, the one in use first. Nothing is changed."""
    with read_history(data_folder / database.FILE_NAME) as history:
        return strategies_in(history)


def strategies_in(history: History) -> tuple[Strategy, ...]:
    """Return the strategies of an open database, the one in use first."""
    text = history.progress_record(EVERYONE, StoredStrategies.topic)
    try:
        stored = from_json(text, StoredStrategies) if text else StoredStrategies()
    except ValueError as error:
        raise GameError(Message("the saved strategies are damaged")) from error
    saved = list(map(from_stored, stored.saved))
    return (saved.pop(stored.current), *saved) if saved else ()


def _check_moves(strategy: Strategy) -> None:
    """Refuse what only a typed file can hold: a bare D or R, a total's split, or a play twice."""
    for (row, up), cell in strategy.chart:
        if set(cell) <= {Move.DOUBLE, Move.SURRENDER}:  # It would stand on an 11 of three cards.
            text = Message("{hand} against {up} needs a move to fall back on, as in DH or RS")
            raise GameError(text.with_values(hand=quoted(row), up=card_name(up)))
    plays = [(play.place, (play.at_or_above, play.below)) for play in strategy.own_indices]
    for (row, _), moves in (*strategy.chart, *plays):
        if Move.SPLIT in moves and ROW_HANDS[row].kind is not RowKind.PAIR:
            raise GameError(Message("{hand} is no pair, so it cannot be split", hand=quoted(row)))
    for ((row, up), _), times in Counter(plays).items():
        if times > 1:
            text = Message("{hand} against {up} has two indices for the same moves")
            raise GameError(text.with_values(hand=quoted(row), up=card_name(up)))


def _place(row: str, up: str, rows: Container[str] = ROWS) -> CellKey:
    if row not in rows or up not in _UP_CARDS:
        text = Message("a chart has no cell for {hand} against {up}")
        raise GameError(text.with_values(hand=quoted(row), up=quoted(up)))
    return row, _UP_CARDS[up]


def _chart(rows: dict[str, dict[str, str]]) -> OwnChart:
    cells = [
        (_place(row, up, _CHART_ROWS), text)
        for row, each in rows.items()
        for up, text in each.items()
    ]
    for _, letters in cells:
        if not letters or set(letters) - _MOVES.keys():
            text = Message("a cell holds some of the letters H, S, D, P and R, not {text}")
            raise GameError(text.with_values(text=quoted(letters)))
    return tuple(
        (place, tuple(map(_MOVES.__getitem__, dict.fromkeys(each)))) for place, each in cells
    )


def _play(stored: _StoredPlay) -> IndexPlay:
    place = INSURANCE if stored.hand == INSURANCE[0] else _place(stored.hand, stored.up)
    check_range(Message("an index"), stored.index, 1 - MAX_COUNT, MAX_COUNT)
    moves = {stored.at_or_above, stored.below}
    if len(moves & set(INSURANCE_MOVES if place == INSURANCE else LETTERS)) != 2:
        text = Message("the index for {hand} needs two moves that the hand can make")
        raise GameError(text.with_values(hand=quoted(stored.hand)))
    return IndexPlay(place, stored.index, stored.at_or_above, stored.below)
