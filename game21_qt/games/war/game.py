"""The rules of Casino War."""

import random
from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar, NamedTuple

from game21_qt.cards.card import DECK_SIZE, PACK, Card
from game21_qt.cards.money import CHIP, chips_text
from game21_qt.cards.notation import from_codes, to_codes
from game21_qt.cards.shoe import Shoe
from game21_qt.errors import refuse
from game21_qt.games.common.betting import (
    BettingEvent,
    BettingGame,
    BettingRecord,
    EventKind,
    Money,
    check_stored,
)
from game21_qt.games.common.wallet import Wallet
from game21_qt.games.war.odds import DECKS, SECOND_TIE_PAYS, TIE_BET_PAYS, tie_chance
from game21_qt.i18n.message import Message

SHOE_SIZE = DECKS * DECK_SIZE
CUT_CARD = SHOE_SIZE * 3 // 4  # The shoe is shuffled once so many have been dealt.
MAIN, TIE, RAISE = range(3)  # The circles.


class Outcome(Enum):
    WON = auto()
    LOST = auto()
    SURRENDERED = auto()
    WAR_WON = auto()
    WAR_LOST = auto()
    WAR_TIED = auto()


WINS = (Outcome.WON, Outcome.WAR_WON, Outcome.WAR_TIED)
_PAYS = {  # On the first bet and on the raise.
    Outcome.WON: (1, 0),
    Outcome.LOST: (-1, 0),
    Outcome.SURRENDERED: (-0.5, 0),
    Outcome.WAR_WON: (0, 1),
    Outcome.WAR_LOST: (-1, -1),
    Outcome.WAR_TIED: (0, SECOND_TIE_PAYS),
}


@dataclass
class WarRecord(BettingRecord):
    """The saved game. The round on the felt is the cards from `discards` to `top`."""

    topic: ClassVar[str] = "war"
    limits = (5, 500)
    shoe: str = ""  # Empty until the first shuffle.
    discards: int = 0
    top: int = 0
    bet: int = 0
    tie_bet: int = 0
    surrendered: bool = False
    had_choice: bool = True  # At a surrender: whether the chips would have covered a war.
    wins: int = 0
    losses: int = 0

    def __post_init__(self) -> None:
        self.check_bets(self.bet, self.tie_bet)
        check_stored(self.discards, self.wins, self.losses)
        cards = from_codes(self.shoe)
        if (cards and Counter(cards) != Counter(PACK * DECKS)) or self.top > len(cards):
            raise ValueError("the shoe is not whole")
        if self.top - self.discards not in (0, 2, 4) or self.top > CUT_CARD + 4:
            raise ValueError("the cards on the felt are no round")


class WarSnapshot(NamedTuple):
    """All that the player can see."""

    money: Money
    cards: tuple[Card, ...]  # The player's and the dealer's in turn.
    outcome: Outcome | None
    shoe: int
    discards: int
    tie_chance: float  # Of the next two cards, which may come after a shuffle.
    war_tie_chance: float  # Of the next two in this shoe.
    wins: int
    losses: int
    has_choice: bool  # On a tie: whether the chips cover a war, or did.

    @property
    def is_tied(self) -> bool:
        """Whether the first two cards match."""
        return len(self.cards) >= 2 and self.cards[0].face == self.cards[1].face

    @property
    def asks_war(self) -> bool:
        return self.is_tied and self.money.in_play and not self.money.stakes[RAISE]


def outcome_of(cards: list[Card], *, surrendered: bool) -> Outcome | None:
    """Return how a round has ended, or None if it has not. Suits never break a tie."""
    if surrendered:
        return Outcome.SURRENDERED
    if len(cards) not in (2, 4):
        return None
    lead = cards[-2].compare_to(cards[-1])
    if len(cards) == 2:
        return Outcome.WON if lead > 0 else Outcome.LOST if lead < 0 else None
    return Outcome.WAR_WON if lead > 0 else Outcome.WAR_LOST if lead < 0 else Outcome.WAR_TIED


def _tie_chance(cards: list[Card]) -> float:
    return tie_chance(list(Counter(card.face for card in cards).values()))


class WarGame(BettingGame):
    """Plays the game in `record`, and keeps that up to date."""

    record: WarRecord
    usual_bets = (5 * CHIP, 0)

    def __init__(self, record: WarRecord, wallet: Wallet, rng: random.Random) -> None:
        super().__init__(record, wallet, rng)
        self.shoe = Shoe(DECKS, rng)
        if record.shoe:
            self.shoe.cards = from_codes(record.shoe)
            self.shoe.discards, self.shoe.top = record.discards, record.top
        else:
            self.shoe.shuffle()
        cards = self.shoe.on_table
        # These three follow the events, and so lag behind the cards as a round is played.
        self._outcome = outcome_of(cards, surrendered=record.surrendered) if cards else None
        stakes = record.bet, record.tie_bet, record.bet * (len(cards) > 2)
        self._stakes: tuple[int, ...] = stakes if cards else ()
        self._tie_net = self._tie_bet_net() if cards else 0

    @property
    def in_play(self) -> bool:
        return bool(self._stakes) and self._outcome is None

    def snapshot(self) -> WarSnapshot:
        record, shoe = self.record, self.shoe
        is_shoe_over = shoe.top >= CUT_CARD and not self.in_play
        left = _tie_chance(shoe.remaining)
        return WarSnapshot(
            self._money(self._stakes, self._nets),
            tuple(shoe.on_table),
            self._outcome,
            len(shoe),
            shoe.discards,
            _tie_chance(shoe.cards) if is_shoe_over else left,
            left,
            record.wins,
            record.losses,
            record.bet <= self.wallet.chips if self.in_play else record.had_choice,
        )

    def surrender_refusal(self) -> Message | None:
        return self.wallet.refusal or (None if self.in_play else Message("there is no tie"))

    def war_refusal(self) -> Message | None:
        if (reason := self.surrender_refusal()) or self.record.bet <= self.wallet.chips:
            return reason
        return Message(
            "it costs {cost}, and the bankroll has {available}",
            cost=chips_text(self.record.bet),
            available=chips_text(self.wallet.chips),
        )

    def go_to_war(self) -> list[BettingEvent]:
        """Answer a tie with a second bet, for one more card each."""
        refuse(self.war_refusal())
        self.wallet.add(-self.record.bet)
        self._stakes = (*self._stakes[:RAISE], self.record.bet)
        self._emit(EventKind.STAKED)
        self._deal_pair()
        self._settle()
        return self._take_events()

    def surrender(self) -> list[BettingEvent]:
        """Answer a tie by giving up half the bet."""
        refuse(self.surrender_refusal())
        self.record.surrendered, self.record.had_choice = True, not self.war_refusal()
        self._settle()
        return self._take_events()

    def _deal(self, bets: tuple[int, ...]) -> None:
        record, shoe = self.record, self.shoe
        if self._stakes:
            shoe.clear_table()
            self._stakes, self._outcome, self._tie_net = (), None, 0
            self._emit(EventKind.SWEPT)
        if shoe.top >= CUT_CARD:
            shoe.shuffle()
            self._emit(EventKind.SHUFFLED)
        (record.bet, record.tie_bet), record.surrendered, record.had_choice = bets, False, True
        self.wallet.add(-sum(bets))
        self._stakes = (*bets, 0)
        self._emit(EventKind.STAKED)
        self._deal_pair()
        self._tie_net = self._tie_bet_net()
        if outcome_of(shoe.on_table, surrendered=False):
            self._settle()
        elif record.tie_bet:
            self.wallet.add(record.tie_bet + self._tie_net)
            self._emit(EventKind.SIDE_BET_PAID)

    def _deal_pair(self) -> None:
        for _ in range(2):
            self.shoe.get_top_card()
            self._emit(EventKind.DEALT)
        record, shoe = self.record, self.shoe
        record.shoe, record.discards, record.top = to_codes(shoe.cards), shoe.discards, shoe.top

    def _settle(self) -> None:
        self._outcome = outcome_of(self.shoe.on_table, surrendered=self.record.surrendered)
        self.wallet.add(sum(self._stakes[circle] + self._nets[circle] for circle in (MAIN, RAISE)))
        self.record.wins += self._outcome in WINS
        self.record.losses += self._outcome not in WINS
        self._emit(EventKind.SETTLED)

    @property
    def _nets(self) -> tuple[int, ...]:
        main, raised = _PAYS[self._outcome] if self._outcome else (0, 0)
        bet = self.record.bet
        return (round(main * bet), self._tie_net, raised * bet) if self._stakes else ()

    def _tie_bet_net(self) -> int:
        own, dealers = self.shoe.on_table[:2]
        return self.record.tie_bet * (TIE_BET_PAYS if own.face == dealers.face else -1)
