"""A game of Klondike: a numbered deal and its moves, with undo and a score."""

import random
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import ClassVar, NamedTuple

from game21_qt.cards.card import Card
from game21_qt.cards.number_parser import check_range
from game21_qt.errors import GameError, refuse
from game21_qt.games.klondike import advice
from game21_qt.games.klondike.position import DRAWS, MAX_DEAL, Move, Position, dealt, deck_of
from game21_qt.i18n.message import Message

DEAL_NUMBER = Message("a deal's number")


class EventKind(Enum):
    """The kinds of event."""

    SEATED = auto()  # The game as it stands.
    GATHERED = auto()  # The cards of a new deal are in one pile.
    DEALT = auto()
    MOVED = auto()
    UNDONE = auto()
    FINISHING = auto()  # A move of the finish.
    WON = auto()


@dataclass
class KlondikeRecord:
    """The saved game."""

    topic: ClassVar[str] = "klondike"
    number: int = 0  # 0 until there has been a deal.
    draw: int = 1
    moves: list[Move] = field(default_factory=list)
    made: int = 0  # The moves after these have been undone.
    is_played: bool = False  # Whether the deal is counted in `played`,
    is_won: bool = False  # and in `wins`.
    played: int = 0
    wins: int = 0

    def __post_init__(self) -> None:
        is_deal = 0 <= self.number <= MAX_DEAL and self.draw in DRAWS
        if not (is_deal and 0 <= self.made <= len(self.moves) and 0 <= self.wins <= self.played):
            raise ValueError("a number is out of range")
        self.positions()

    def positions(self) -> list[Position]:
        """Return the deal, and the position after each move."""
        positions = [dealt(deck_of(self.number), self.draw)]
        for move in self.moves:
            if not positions[-1].is_legal(move):
                raise ValueError("a move is against the rules")
            positions.append(positions[-1].after(move))
        return positions


class SeenCard(NamedTuple):
    key: int  # Its place in the order of dealing.
    card: Card | None  # None while it is face down.


class KlondikeSnapshot(NamedTuple):
    """All that the player can see."""

    piles: tuple[tuple[SeenCard, ...], ...]
    moves: tuple[Move, ...]  # The legal ones but the stock's, in a click's order.
    number: int
    draw: int
    made: int
    is_won: bool
    wins: int
    played: int
    can_finish: bool = False
    is_stuck: bool = False  # There is no hint.


class KlondikeEvent(NamedTuple):
    """Something that has happened, with all that the player can see after it."""

    kind: EventKind
    snapshot: KlondikeSnapshot
    move: Move | None = None
    turned_up: Card | None = None  # By the move, in its column.
    opens_finish: bool = False  # The game could not finish by itself before the move.


class KlondikeGame:
    """Plays the game in `record`, and keeps that up to date.

    Each command returns its events, or raises `GameError` and changes nothing.
    """

    def __init__(self, record: KlondikeRecord, rng: random.Random) -> None:
        self.record, self._rng = record, rng
        self._load()

    @property
    def position(self) -> Position:
        return self._positions[self.record.made]

    @property
    def is_under_way(self) -> bool:
        """Whether another deal would lose some play."""
        return self.record.made > 0 and not self.position.is_won

    def stock_refusal(self) -> Message | None:
        return None if self.position.stock_move else Message("no card is left to draw")

    def collect_refusal(self) -> Message | None:
        is_any = advice.safe_move(self.position)
        return None if is_any else Message("no card can safely go to a foundation")

    def undo_refusal(self) -> Message | None:
        return None if self.record.made else Message("there is no move to undo")

    def redo_refusal(self) -> Message | None:
        return None if self.record.made < len(self.record.moves) else Message("no move was undone")

    def start(self) -> list[KlondikeEvent]:
        """Return the game as it stands, or the first deal."""
        return [self._event(EventKind.SEATED)] if self.record.number else self.deal()

    def deal(self, number: int | None = None, draw: int | None = None) -> list[KlondikeEvent]:
        """Start a deal: by default any, drawing as before."""
        number = self._rng.randint(1, MAX_DEAL) if number is None else number
        check_range(DEAL_NUMBER, number, 1, MAX_DEAL)
        record = self.record
        record.number, record.draw, record.moves, record.made = number, draw or record.draw, [], 0
        record.is_played = record.is_won = False
        self._load()
        event = self._event(EventKind.DEALT)
        deck = tuple(SeenCard(key, None) for key in reversed(self._keys.values()))
        piles = (deck, *[()] * (len(event.snapshot.piles) - 1))
        gathered = event.snapshot._replace(piles=piles, moves=(), is_stuck=False)
        return [KlondikeEvent(EventKind.GATHERED, gathered), event]

    def play(self, move: Move) -> list[KlondikeEvent]:
        if self.position.is_won or not self.position.is_legal(move):
            raise GameError(Message("that card cannot go there"))
        self._add(move)
        return self.redo()

    def turn_stock(self) -> list[KlondikeEvent]:
        """Draw, or turn the waste over once the stock is empty."""
        refuse(self.stock_refusal())
        move = self.position.stock_move
        assert move
        return self.play(move)

    def undo(self) -> list[KlondikeEvent]:
        refuse(self.undo_refusal())
        self.record.made -= 1
        return [self._event(EventKind.UNDONE, self.record.moves[self.record.made])]

    def redo(self) -> list[KlondikeEvent]:
        refuse(self.redo_refusal())
        return [self._advance(EventKind.MOVED), *self._win()]

    def restart(self) -> list[KlondikeEvent]:
        """Undo every move. They can all be redone."""
        self.record.made = 0
        return [self._event(EventKind.UNDONE)]

    def collect(self) -> list[KlondikeEvent]:
        """Play to the foundations every card that the columns can do without."""
        refuse(self.collect_refusal())
        events = []
        while move := advice.safe_move(self.position):
            events += self.play(move)
        return events

    def finish(self) -> list[KlondikeEvent]:
        """Play every card that is left to the foundations."""
        if not (moves := advice.finish(self.position)):
            raise GameError(Message("the game cannot finish by itself yet"))
        events = []
        for move in moves:
            self._add(move)
            events.append(self._advance(EventKind.FINISHING))
        return events + self._win()

    def _load(self) -> None:
        self._positions = self.record.positions()
        self._keys = {card: key for key, card in enumerate(deck_of(self.record.number))}

    def _add(self, move: Move) -> None:
        """Make `move` the next one, in place of any that were undone."""
        record = self.record
        self._positions[record.made + 1 :] = [self.position.after(move)]
        record.moves[record.made :] = [move]
        if not record.is_played:
            record.played, record.is_played = record.played + 1, True

    def _advance(self, kind: EventKind) -> KlondikeEvent:
        move, before = self.record.moves[self.record.made], self.position
        self.record.made += 1
        after, event = self.position, self._event(kind, move)
        event = event._replace(opens_finish=event.snapshot.can_finish and not advice.finish(before))
        is_turned = not move.turns_stock and after.hidden[move.source] < before.hidden[move.source]
        return event._replace(turned_up=after.piles[move.source][-1]) if is_turned else event

    def _win(self) -> list[KlondikeEvent]:
        if not self.position.is_won:
            return []
        if not self.record.is_won:  # A deal that is undone and won again counts once.
            self.record.wins, self.record.is_won = self.record.wins + 1, True
        return [self._event(EventKind.WON)]

    def _event(self, kind: EventKind, move: Move | None = None) -> KlondikeEvent:
        record, position = self.record, self.position
        piles = tuple(
            tuple(SeenCard(self._keys[c], c if n >= hidden else None) for n, c in enumerate(pile))
            for pile, hidden in zip(position.piles, position.hidden, strict=True)
        )
        # The last card lands before the win is shown.
        is_won = position.is_won and kind in (EventKind.SEATED, EventKind.WON)
        seen = KlondikeSnapshot(
            piles, (), record.number, record.draw, record.made, is_won, record.wins, record.played
        )
        if not (position.is_won or kind is EventKind.FINISHING):
            seen = seen._replace(
                moves=tuple(position.moves()),
                can_finish=advice.finish(position) is not None,
                is_stuck=advice.hint(position) is None,
            )
        return KlondikeEvent(kind, seen, move)
