"""The rules of Jacks or Better."""

import random
import time
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from game21_qt.cards.card import PACK, Card
from game21_qt.cards.money import CHIP
from game21_qt.cards.notation import from_codes, to_codes
from game21_qt.errors import refuse
from game21_qt.games.common.betting import (
    BettingEvent,
    BettingGame,
    BettingRecord,
    EventKind,
    Money,
)
from game21_qt.games.common.wallet import Wallet
from game21_qt.games.video_poker.hands import FULL_PAY, HAND_SIZE, PAY_TABLES, Line, Pays, line_of
from game21_qt.games.video_poker.holds import HOLDS, PricedHold, price_holds
from game21_qt.games.video_poker.session import Session
from game21_qt.i18n.message import Message

SESSION_GAP = 3600  # Seconds without a hand, after which a new session starts.


@dataclass
class PokerRecord(BettingRecord):
    """The saved game."""

    topic: ClassVar[str] = "video poker"
    limits = (1, 100)
    table: str = FULL_PAY
    cards: str = ""  # The hand as it was dealt, and then the next five cards of the deck.
    stake: int = 0
    hold: int = 0
    has_drawn: bool = False
    session: Session = field(default_factory=Session)

    def __post_init__(self) -> None:
        self.check_bets(self.stake)
        self.session.check()
        cards = from_codes(self.cards)
        if len(cards) not in (0, 2 * HAND_SIZE) or len(set(cards)) < len(cards):
            raise ValueError("the cards are no deal")
        if self.table not in PAY_TABLES or self.hold not in HOLDS:
            raise ValueError("the pay table or the hold is unknown")


class PokerSnapshot(NamedTuple):
    """All that the player can see."""

    money: Money
    table: str
    dealt: tuple[Card, ...]  # The first five cards, once they are out.
    hold: int
    cards: tuple[Card | None, ...]  # Those on the felt. None is a gap that a discard has left.
    is_deciding: bool
    session: Session

    @property
    def pays(self) -> Pays:
        return PAY_TABLES[self.table]

    @property
    def hand(self) -> list[Card]:
        return [card for card in self.cards if card]

    @property
    def line(self) -> Line | None:
        """The line that the cards on the felt would be paid on."""
        return line_of(self.hand) if len(self.hand) == HAND_SIZE else None

    @property
    def holds(self) -> list[PricedHold]:
        """All the ways to play the deal, best first."""
        return price_holds(self.dealt, self.pays)

    @property
    def chosen(self) -> PricedHold:
        return next(each for each in self.holds if each.hold == self.hold)

    @property
    def cost(self) -> float:
        """How much less the chosen hold brings back than the best, on average."""
        return self.money.stakes[0] * (self.holds[0].ev - self.chosen.ev)

    def is_held(self, position: int) -> bool:
        return bool(self.hold >> position & 1)


class PokerGame(BettingGame):
    """Plays the game in `record`, and keeps that up to date. Each hand has a fresh deck."""

    record: PokerRecord
    usual_bets = (5 * CHIP,)

    def __init__(self, record: PokerRecord, wallet: Wallet, rng: random.Random) -> None:
        super().__init__(record, wallet, rng)
        # These follow the events, and so lag behind the record as a hand is played.
        self._cards: tuple[Card | None, ...] = ()
        if record.cards:
            self._cards = self._drawn_hand() if record.has_drawn else self._dealt_hand()
        self._is_paid = record.has_drawn

    @property
    def in_play(self) -> bool:
        return bool(self.record.cards) and not self._is_paid

    def snapshot(self) -> PokerSnapshot:
        record, stakes = self.record, (self.record.stake,) if self.record.cards else ()
        nets = tuple(self._payment() - stake if self._is_paid else 0 for stake in stakes)
        return PokerSnapshot(
            self._money(stakes, nets),
            record.table,
            self._dealt_hand() if self._cards else (),
            record.hold,
            self._cards,
            bool(self._cards) and not record.has_drawn,
            record.session,
        )

    def draw_refusal(self) -> Message | None:
        """Return why no card can be held or drawn now, or None if they can."""
        return self.wallet.refusal or (None if self.in_play else Message("deal a hand first"))

    def toggle_hold(self, position: int) -> list[BettingEvent]:
        refuse(self.draw_refusal())
        self.record.hold ^= 1 << position
        return self._emit_and_take(EventKind.CHANGED)

    def draw(self) -> list[BettingEvent]:
        """Replace the cards that are not held, and pay the hand."""
        refuse(self.draw_refusal())
        record, seen = self.record, self.snapshot()
        record.has_drawn = True
        if record.hold != HOLDS[-1]:
            self._cards = tuple(c if seen.is_held(n) else None for n, c in enumerate(seen.dealt))
            self._emit(EventKind.SWEPT)
            self._cards = self._drawn_hand()
            self._emit(EventKind.DEALT)
        self._is_paid, paid = True, self._payment()
        self.wallet.add(paid)
        now = int(time.time())
        record.session = record.session.after(record.table, record.stake, paid, seen.cost, now)
        return self._emit_and_take(EventKind.SETTLED)

    def choose_table(self, name: str) -> list[BettingEvent]:
        """Change the pay table. The last hand goes, since it was paid by another."""
        refuse(self.change_refusal())
        if name != self.record.table:
            self._sweep()
            self.record.table = name
        return self._emit_and_take(EventKind.CHANGED)

    def start_session(self) -> list[BettingEvent]:
        self.record.session = Session()
        return self._emit_and_take(EventKind.CHANGED)

    def _deal(self, bets: tuple[int, ...]) -> None:
        record = self.record
        self._sweep()
        if abs(time.time() - record.session.ended) > SESSION_GAP:
            record.session = Session()
        record.cards, record.stake = to_codes(self.rng.sample(PACK, 2 * HAND_SIZE)), bets[0]
        self.wallet.add(-record.stake)
        self._emit(EventKind.STAKED)
        self._cards = self._dealt_hand()
        self._emit(EventKind.DEALT)

    def _sweep(self) -> None:
        record, had_cards = self.record, bool(self._cards)
        record.cards, record.hold, record.has_drawn = "", 0, False
        self._cards, self._is_paid = (), False
        if had_cards:
            self._emit(EventKind.SWEPT)

    def _dealt_hand(self) -> tuple[Card, ...]:
        return tuple(from_codes(self.record.cards)[:HAND_SIZE])

    def _drawn_hand(self) -> tuple[Card, ...]:
        deck, hold = iter(from_codes(self.record.cards)[HAND_SIZE:]), self.record.hold
        return tuple(c if hold >> n & 1 else next(deck) for n, c in enumerate(self._dealt_hand()))

    def _payment(self) -> int:
        line = line_of(self._drawn_hand())
        return 0 if line is None else self.record.stake * PAY_TABLES[self.record.table][line]
