"""The base of the games that are played for chips: bets, limits, buying in and events."""

import random
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, ClassVar, NamedTuple

from game21_qt.cards.money import CHIP, chips_text
from game21_qt.errors import refuse
from game21_qt.games.common.wallet import Wallet
from game21_qt.i18n.message import Message

_MAX_STORED = 2**53  # A float holds any whole number up to this.


class EventKind(Enum):
    """The kinds of event."""

    SEATED = auto()  # The game as it stands.
    BET_CHANGED = auto()
    BOUGHT_IN = auto()
    CHANGED = auto()  # Anything else that needs no waiting for.
    SWEPT = auto()
    SHUFFLED = auto()
    STAKED = auto()
    DEALT = auto()
    SIDE_BET_PAID = auto()
    SETTLED = auto()


class Money(NamedTuple):
    """The chips that a player can see. Bets and stakes go by their circles, the main bet first."""

    bankroll: int
    owner: str
    next_bets: tuple[int, ...]
    stakes: tuple[int, ...]  # Of the round on the felt, or none.
    nets: tuple[int, ...]  # What each has won or lost so far.
    in_play: bool
    buy_in: int  # What a buy-in would give, if the player needs one.
    is_locked: bool  # The chips are in a blackjack hand.

    @property
    def is_settled(self) -> bool:
        return bool(self.stakes) and not self.in_play


class BettingEvent(NamedTuple):
    """Something that has happened, with all that the player can see after it."""

    kind: EventKind
    snapshot: Any  # The game's own type, which has a `money`.


@dataclass
class BettingRecord:
    """What is saved of any such game."""

    limits: ClassVar[tuple[int, int]]  # Of the main bet, in chips. A side bet may be as low as 1.
    bets: list[int] = field(default_factory=list)  # As last asked for. Empty means the usual.

    def check_bets(self, *stakes: int) -> None:
        """Raise `ValueError` unless the bets and these stakes are within the limits."""
        allowed = range(0, self.limits[1] * CHIP + 1, CHIP)
        if not all(amount in allowed for amount in (*self.bets, *stakes)):
            raise ValueError("a bet is out of range")


def check_stored(*numbers: float) -> None:
    """Raise `ValueError` unless each could be an amount or a count."""
    if not all(0 <= number <= _MAX_STORED for number in numbers):
        raise ValueError("a number is out of range")


class BettingGame:
    """Each command returns its events, or raises `GameError` and changes nothing.

    A stake leaves the bankroll as it is placed, so a round can wait while another game is played.
    """

    usual_bets: ClassVar[tuple[int, ...]]

    def __init__(self, record: BettingRecord, wallet: Wallet, rng: random.Random) -> None:
        self.record, self.wallet, self.rng = record, wallet, rng
        self.limits = record.limits
        self._events: list[BettingEvent] = []

    # For the game to supply

    @property
    def in_play(self) -> bool:
        """Whether a round is waiting for the player."""
        raise NotImplementedError

    def snapshot(self) -> Any:
        raise NotImplementedError

    def _deal(self, bets: tuple[int, ...]) -> None:
        """Clear the felt, stake `bets` and play on to the first decision or the result."""
        raise NotImplementedError

    # Queries

    @property
    def bets(self) -> tuple[int, ...]:
        """The next round's bets: what was asked for, as far as the limits and chips allow."""
        asked, low = self.record.bets, self.limits[0]
        main, *sides = asked if len(asked) == len(self.usual_bets) else self.usual_bets
        left = self.wallet.chips // CHIP * CHIP
        main = min(main, left)
        bets = [main if main >= low * CHIP else 0]
        for side in sides:
            bets.append(side if bets[0] and sum(bets) + side <= left else 0)
        return tuple(bets)

    @property
    def is_broke(self) -> bool:
        return not self.change_refusal() and self.wallet.chips < self.limits[0] * CHIP

    def change_refusal(self) -> Message | None:
        """Return why the bets cannot be changed now, or None if they can."""
        return self.wallet.refusal or (Message("finish this hand first") if self.in_play else None)

    def deal_refusal(self) -> Message | None:
        if self.is_broke:
            return Message("the lowest bet is {lowest}, so buy in first", lowest=self.limits[0])
        return self.change_refusal() or (None if self.bets[0] else Message("place a bet first"))

    def buy_in_refusal(self) -> Message | None:
        return None if self.is_broke else Message("you are not out of chips")

    def bet_refusal(self, circle: int, amount: int) -> Message | None:
        """Return why that circle's bet cannot be `amount`, or None if it can."""
        if (reason := self.change_refusal()) or not amount:
            return reason
        low, high = self._lowest(circle) // CHIP, self.limits[1]
        if amount % CHIP or not low * CHIP <= amount <= high * CHIP:
            return Message(
                "this table takes whole chips, {lowest} to {highest}", lowest=low, highest=high
            )
        if circle and not self.bets[0]:
            return Message("place the main bet first")
        if amount > (left := self._left_for(circle)):
            return Message("there are only {chips} to bet", chips=chips_text(left))
        return None

    # Commands

    def start(self) -> list[BettingEvent]:
        """Return the game as it stands."""
        return self._emit_and_take(EventKind.SEATED)

    def deal(self) -> list[BettingEvent]:
        refuse(self.deal_refusal())
        self.record.bets = list(bets := self.bets)
        self._deal(bets)
        return self._take_events()

    def set_bet(self, circle: int, amount: int) -> list[BettingEvent]:
        """Set a circle's bet. Taking the main bet back takes the others with it."""
        refuse(self.bet_refusal(circle, amount))
        bets = list(self.bets)
        bets[circle] = amount
        self.record.bets = bets if bets[0] else [0] * len(bets)
        return self._emit_and_take(EventKind.BET_CHANGED)

    def change_bet(self, circle: int, change: int) -> list[BettingEvent]:
        """Raise a bet as far as is allowed, or lower it. Below the minimum it is 0."""
        lowest, wanted = self._lowest(circle), self.bets[circle] + change
        if change <= 0:
            return self.set_bet(circle, wanted if wanted >= lowest else 0)
        highest = min(self.limits[1], self._left_for(circle) // CHIP) * CHIP
        return self.set_bet(circle, max(lowest, min(wanted, highest)))

    def buy_in(self) -> list[BettingEvent]:
        refuse(self.buy_in_refusal())
        self.wallet.add(self.wallet.buy_in)
        self.record.bets = []
        return self._emit_and_take(EventKind.BOUGHT_IN)

    # For the game to use

    def _money(self, stakes: tuple[int, ...], nets: tuple[int, ...]) -> Money:
        wallet = self.wallet
        buy_in, is_locked = wallet.buy_in if self.is_broke else 0, bool(wallet.refusal)
        return Money(
            wallet.chips, wallet.owner, self.bets, stakes, nets, self.in_play, buy_in, is_locked
        )

    def _emit(self, kind: EventKind) -> None:
        self._events.append(BettingEvent(kind, self.snapshot()))

    def _emit_and_take(self, kind: EventKind) -> list[BettingEvent]:
        self._emit(kind)
        return self._take_events()

    def _take_events(self) -> list[BettingEvent]:
        events, self._events = self._events, []
        return events

    def _lowest(self, circle: int) -> int:
        return CHIP if circle else self.limits[0] * CHIP

    def _left_for(self, circle: int) -> int:
        return self.wallet.chips - sum(self.bets) + self.bets[circle]
