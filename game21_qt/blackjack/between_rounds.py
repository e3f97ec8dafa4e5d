"""What a game holds, and the changes to its bets, seats and table between rounds."""

import random
from collections.abc import Iterable, Sequence

from game21_qt.blackjack import betting
from game21_qt.blackjack.events import Event, EventKind, Snapshot
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.players import (
    MAX_SEATS,
    MAX_STARTING_BANKROLL,
    MIN_STARTING_BANKROLL,
    NEW_BANKROLL,
    Player,
    Score,
    SeatChoice,
    SpotBets,
    buy_in_amount,
    next_stakes,
    seat_players,
)
from game21_qt.blackjack.round import Round
from game21_qt.blackjack.side_bets.registry import find_side_bet
from game21_qt.blackjack.snapshots import take_snapshot
from game21_qt.blackjack.spot import SideBets, Stake
from game21_qt.blackjack.tables import TableRules, find_table
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import Card
from game21_qt.cards.money import CHIP
from game21_qt.cards.source import CardSource, TopOfShoe
from game21_qt.errors import refuse_with
from game21_qt.i18n.message import Message


class BetweenRounds:
    """A table, its players and a shoe. `Game21` adds the playing of rounds."""

    def __init__(
        self, table: str | TableRules = "game21", rng: random.Random | None = None
    ) -> None:
        self.table = find_table(table) if isinstance(table, str) else table
        self.next_table: TableRules | None = None  # Where to move once the hand in play is over.
        self.players = [Player(id=1)]
        self.away: list[Player] = []
        self.starting_bankroll = NEW_BANKROLL  # For a new player, and for a buy-in.
        self.shoe = variant_of(self.table.rules).new_shoe(rng)
        self.source: CardSource = TopOfShoe()
        self.round: Round | None = None
        self._events: list[Event] = []

    # Queries

    @property
    def in_play(self) -> bool:
        """Whether a hand is waiting for a move."""
        return self.round is not None and not self.round.finished

    @property
    def first_person(self) -> Player:
        """The first player who is not a computer. Every table has one."""
        return next(player for player in self.players if not player.computer)

    @property
    def spots(self) -> list[tuple[Player, SpotBets]]:
        """Each spot's player and the bets asked for on it, in playing order."""
        return [(player, bets) for player in self.players for bets in player.spots]

    @property
    def stakes(self) -> list[Stake]:
        """What each spot will stake on the next round."""
        return next_stakes(self.players, self.table.rules)

    @property
    def buy_in_amount(self) -> int:
        return buy_in_amount(self.table.rules, self.starting_bankroll)

    def snapshot(self) -> Snapshot:
        """Return all that the players can see now."""
        seen = take_snapshot(self.table, self.players, self.shoe, self.round)
        return seen._replace(next_table=self.next_table, buy_in=self.buy_in_amount)

    def change_refusal(self) -> Message | None:
        """Return why the bets and the spots cannot be changed now, or None if they can."""
        return Message("finish this hand first") if self.in_play else None

    @property
    def wanted_table(self) -> TableRules:
        """The table that the next hand will be dealt at."""
        return self.next_table or self.table

    def setup_refusal(self) -> Message | None:
        """Return why the table, players, bankrolls and score cannot be set now, or None."""
        return self.change_refusal()

    def bet_refusal(self, spot: int, amount: int, side_bet: str | None = None) -> Message | None:
        """Return why a spot's main bet, or else its `side_bet`, cannot be `amount`, or None."""
        reason = betting.bet_refusal(self.table.rules, self.stakes, spot, amount, side_bet)
        return reason or self.change_refusal()

    def bets_refusal(
        self, amounts: Sequence[int], side_bets: Sequence[SideBets] | None = None
    ) -> Message | None:
        """Return why `set_bets` would refuse these, or None if it would not."""
        reason = betting.bets_refusal(self.table.rules, self.stakes, amounts, side_bets)
        return reason or self.change_refusal()

    def spot_refusal(self) -> Message | None:
        """Return why a spot cannot be added now, or None if it can."""
        if len(self.spots) >= MAX_SEATS:
            return Message("all {count} spots are taken", count=MAX_SEATS)
        return self.change_refusal()

    def buy_in_refusal(self) -> Message | None:
        """Return why nobody can buy in now, or None if somebody can."""
        if not any(player.is_broke(self.table.rules) for player in self.players):
            return Message("nobody is out of chips")
        return self.change_refusal()

    # Commands

    def set_bet(self, spot: int, amount: int) -> list[Event]:
        """Set a spot's main bet for the rounds to come. With 0, the spot sits them out."""
        refuse_with(betting.cannot_bet(amount), self.bet_refusal(spot, amount))
        self._place_bets({spot: amount})
        return self._emit_and_take(EventKind.CHANGED, spot)

    def set_bets(
        self, amounts: Sequence[int], side_bets: Sequence[SideBets] | None = None
    ) -> list[Event]:
        """Set every spot's main bet at once, and its side bets too if they are given."""
        wanted = [
            {find_side_bet(key).key: bet for key, bet in own if bet} for own in side_bets or ()
        ]
        refuse_with(
            Message("cannot place these bets: {reason}"), self.bets_refusal(amounts, side_bets)
        )
        stakes = self.stakes
        changes = {spot: bet for spot, bet in enumerate(amounts) if bet != stakes[spot].bet}
        self._place_bets(changes)
        for (_, bets), beside in zip(self.spots, wanted, strict=False):
            bets.side_bets = beside
        changed = (spot for spot, stake in enumerate(self.stakes) if stake != stakes[spot])
        return self._emit_and_take(EventKind.CHANGED, next(changed, None))

    def set_side_bet(self, spot: int, key: str, amount: int) -> list[Event]:
        """Set one of a spot's side bets for the rounds to come. An amount of 0 removes it."""
        key = find_side_bet(key).key
        refuse_with(betting.cannot_bet(amount), self.bet_refusal(spot, amount, key))
        self._place_bets({})
        side_bets = self.spots[spot][1].side_bets
        side_bets[key] = amount
        if not amount:
            del side_bets[key]
        return self._emit_and_take(EventKind.CHANGED, spot)

    def change_bet(self, spot: int, change: int, side_bet: str | None = None) -> list[Event]:
        """Raise a main bet or a `side_bet` as far as is allowed, or lower it, perhaps to 0."""
        if not change:
            return self.set_bets([stake.bet for stake in self.stakes])
        amount = betting.changed_bet(self.table.rules, self.stakes, spot, change, side_bet)
        return self.set_side_bet(spot, side_bet, amount) if side_bet else self.set_bet(spot, amount)

    def add_spot(self, player: int, *, first: bool = False) -> list[Event]:
        """Give the player with this index one more spot, after their others or `first`."""
        refuse_with(Message("cannot add a spot: {reason}"), self.spot_refusal())
        self._sweep()
        added = self.players[player].add_spot(self.table.rules, first=first)
        added += sum(len(each.spots) for each in self.players[:player])
        return self._emit_and_take(EventKind.CHANGED, added)

    def remove_spot(self, spot: int) -> list[Event]:
        """Give up a spot, unless it is its player's only one."""
        player, bets = self.spots[spot]
        reason = Message("a player keeps one spot") if len(player.spots) == 1 else None
        refuse_with(Message("cannot give up the spot: {reason}"), self.change_refusal() or reason)
        self._sweep()
        player.spots = [each for each in player.spots if each is not bets]
        return self._emit_and_take(EventKind.CHANGED)

    def buy_in(self) -> list[Event]:
        """Give new chips to the broke players who wait for them, or else to those who sit out."""
        refuse_with(Message("cannot buy in: {reason}"), self.buy_in_refusal())
        rules = self.table.rules
        broke = [player for player in self.players if player.is_broke(rules)]
        waiting = [player for player in broke if player.must_buy_in(rules)]
        for player in waiting if any(not each.computer for each in waiting) else broke:
            player.buy_in(self.buy_in_amount)
        return self._emit_and_take(EventKind.CHANGED)

    def set_starting_bankroll(self, amount: int) -> list[Event]:
        """Set what a new player starts with, and what a buy-in gives."""
        reason = self.setup_refusal()
        if not MIN_STARTING_BANKROLL * CHIP <= amount <= MAX_STARTING_BANKROLL * CHIP:
            reason = Message(
                "it must be {low} to {high}", low=MIN_STARTING_BANKROLL, high=MAX_STARTING_BANKROLL
            )
        refuse_with(Message("cannot set the starting bankroll: {reason}"), reason)
        self.starting_bankroll = amount
        return self._emit_and_take(EventKind.CHANGED)

    def restart_bankrolls(self) -> list[Event]:
        """Give every player, seated or away, the starting bankroll in place of their own."""
        refuse_with(Message("cannot start afresh: {reason}"), self.setup_refusal())
        for player in self.players + self.away:
            player.start_afresh(self.starting_bankroll, self.table.rules)
        self._clear_table()
        return self._emit_and_take(EventKind.SEATED)

    def reset_score(self) -> list[Event]:
        """Set every seated player's score at this table back to zero."""
        refuse_with(Message("cannot reset the score: {reason}"), self.setup_refusal())
        for player in self.players:
            player.set_score(self.table.distinct_title, Score())
        return self._emit_and_take(EventKind.CHANGED)

    def set_table(self, table: TableRules) -> list[Event]:
        """Move to another table, with a fresh shoe."""
        refuse_with(Message("cannot change table: {reason}"), self.setup_refusal())
        self._change_table(table)
        return self._take_events()

    def ask_for_table(self, table: TableRules) -> list[Event]:
        """Move to `table` now, or else after the hand in play.

        Asking for the present table cancels a move that is waiting.
        """
        self.next_table = None if table == self.table else table
        if self.next_table and not self.in_play:
            self._change_table(table)
        return self._emit_and_take(EventKind.CHANGED)

    def drop_opening_hand(self) -> None:
        """Forget a table's first hand, if it has no bet and no move. Nobody asked for that one."""
        has_score = any(any(each.score_at(self.table.distinct_title)) for each in self.players)
        if self.round and not (has_score or self.table.rules.betting or self.round.moves):
            self.round = None

    def set_seats(self, choices: Iterable[SeatChoice]) -> list[Event]:
        """Seat these players, in order."""
        refuse_with(Message("cannot change seats: {reason}"), self.setup_refusal())
        known, rules = self.players + self.away, self.table.rules
        self.players, self.away = seat_players(choices, known, rules, self.starting_bankroll)
        self._clear_table()
        return self._emit_and_take(EventKind.SEATED)

    # Internals

    def _change_table(self, table: TableRules) -> None:
        self.table, self.next_table, self.round = table, None, None
        self.shoe = variant_of(table.rules).new_shoe(self.shoe.rng)
        for player in self.players + self.away:
            player.drop_side_bets(table.rules)
        self.source = TopOfShoe()  # The old one was for the other shoe.
        self._emit(EventKind.SEATED)

    def _place_bets(self, amounts: dict[int, int]) -> None:
        for player in self.players:
            player.cut_bets(self.table.rules)
        for spot, amount in amounts.items():
            bets = self.spots[spot][1]
            bets.bet, bets.sits_out = amount or bets.bet, not amount
            if not amount:  # Or they would come back unasked with the next main bet.
                bets.side_bets = {}

    def _sweep(self) -> None:
        if self.round:
            self._clear_table()
            self._emit(EventKind.SWEPT)

    def _clear_table(self) -> None:
        self.round = None
        self.shoe.clear_table()

    def _emit(
        self,
        kind: EventKind,
        spot: int | None = None,
        card: Card | None = None,
        move: Move | None = None,
    ) -> None:
        self._events.append(Event(kind, self.snapshot(), spot, card, move))

    def _emit_and_take(self, kind: EventKind, spot: int | None = None) -> list[Event]:
        self._emit(kind, spot)
        return self._take_events()

    def _take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events
