"""The `Game21` driver: a table, its players and a shoe, for any number of rounds."""

import random
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from game21_qt.blackjack import betting
from game21_qt.blackjack.composition import count_cards
from game21_qt.blackjack.events import Event, EventKind, Snapshot
from game21_qt.blackjack.hand import best_total
from game21_qt.blackjack.labels import move_refused
from game21_qt.blackjack.moves import Move, move_named
from game21_qt.blackjack.players import (
    LEAST_BANKROLL,
    MAX_SEATS,
    MOST_BANKROLL,
    NEW_BANKROLL,
    Player,
    Score,
    SeatChoice,
    SpotBets,
    buy_in_amount,
    next_stakes,
    seat_players,
)
from game21_qt.blackjack.round import NO_HAND, Round, RoundRecord
from game21_qt.blackjack.side_bets.registry import find_side_bet
from game21_qt.blackjack.snapshots import take_snapshot
from game21_qt.blackjack.spot import Stake
from game21_qt.blackjack.tables import TableRules, find_table
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import Card
from game21_qt.cards.money import CHIP
from game21_qt.cards.source import CardSource, TopOfShoe
from game21_qt.errors import GameError
from game21_qt.i18n.message import Message

if TYPE_CHECKING:
    from game21_qt.blackjack.match import Match


class Game21:
    """A game of 21 against the dealer.

    >>> game = Game21(rng=random.Random(1))
    >>> for _ in range(100):
    ...     events = game.new_hand()
    ...     while game.in_play:
    ...         events = game.hit() if game.player_total < 17 else game.stand()
    >>> game.score.wins + game.score.losses + game.score.pushes
    100

    Each command returns the events that it caused. One that the rules forbid raises a
    `ValueError` with the reason, and changes nothing.
    """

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
        self.match: Match | None = None  # One that this game waits for, and is saved with.
        self._events: list[Event] = []

    # Playing

    def new_hand(self, *, sitting_out: int | None = None) -> list[Event]:
        """Clear the table and deal. The player with the index `sitting_out` keeps their bets."""
        _refuse(Message("cannot deal: {reason}"), self.deal_refusal())
        if self.next_table:
            bets_seen = self._bets()
            self._change_table(self.next_table)
            if self.deal_refusal() or self._bets() not in ([], bets_seen):
                return self._take_events()  # Nobody stakes a bet that they have not seen.
        rules = self.table.rules
        self._sweep()
        if self.shoe.top >= variant_of(rules).cut_card:
            self.shoe.shuffle()
            self._emit(EventKind.SHUFFLED)
        for player in self.players:
            if player.must_buy_in(rules):  # Only a computer gets this far.
                player.buy_in(self.buy_in_amount)
            player.cut_bets(rules)
            player.give_up_empty_spots(rules)
        stakes = betting.without_bets(rules, self.stakes, sitting_out)
        left = self.shoe.remaining
        suited = variant_of(rules).count_suited(left)
        self.round = Round(rules, stakes, count_cards(left), self._draw, self._emit, suited)
        self.source.start_round()
        self.round.start()
        return self._finish_turn(self.round)

    def hit(self) -> list[Event]:
        """Take another card."""
        return self.play(Move.HIT)

    def stand(self) -> list[Event]:
        """Take no more cards."""
        return self.play(Move.STAND)

    def play(self, move: str) -> list[Event]:
        """Make any move by name: hit, stand, double, split, surrender, insure or decline."""
        move = move_named(move)
        if self.round is None:
            raise GameError(move_refused(move, NO_HAND))
        self.round.play(move)
        return self._finish_turn(self.round)

    def abandon_round(self) -> list[Event]:
        """Clear the table. A round that is still in play is neither paid nor scored."""
        self._sweep()
        return self._take_events()

    # Queries

    @property
    def score(self) -> Score:
        """The `wins`, `losses` and `pushes` so far at this table."""
        return self.players[0].score_at(self.table.distinct_title)

    @property
    def in_play(self) -> bool:
        """Whether a hand is waiting for a move."""
        return self.round is not None and not self.round.finished

    @property
    def legal_moves(self) -> list[str]:
        return [move.value for move in self.round.legal] if self.round else []

    @property
    def player_cards(self) -> list[Card]:
        """The hand in play, or the one that was played last."""
        if self.round is None or not self.round.dealt_in:
            return []
        spot, hand, _ = self.round.turn or (max(self.round.dealt_in), -1, None)
        return list(self.round.spots[spot].hands[hand].cards)

    @property
    def player_total(self) -> int:
        return best_total(card.points for card in self.player_cards)[0]

    @property
    def dealer_cards(self) -> list[Card]:
        """The dealer's face-up cards."""
        return [card for card in self.snapshot().dealer.cards if card]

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

    @property
    def computer_to_play(self) -> Player | None:
        """The player whose turn it is, if that is a computer."""
        turn = self.round.turn if self.round else None
        player = self.spots[turn.spot][0] if turn else None
        return player if player and player.computer else None

    def snapshot(self) -> Snapshot:
        """Return all that the players can see now."""
        seen = take_snapshot(self.table, self.players, self.shoe, self.round)
        return seen._replace(next_table=self.next_table, buy_in=self.buy_in_amount)

    def refusal(self, move: Move) -> Message | None:
        """Return why `move` cannot be made now, or None if it can."""
        return self.round.refusal(move) if self.round else NO_HAND

    def change_refusal(self) -> Message | None:
        """Return why the bets and the spots cannot be changed now, or None if they can."""
        return Message("finish this hand first") if self.in_play else None

    def setup_refusal(self) -> Message | None:
        """Return why the table, players, bankrolls and score cannot be set now, or None."""
        return self.change_refusal()

    def deal_refusal(self) -> Message | None:
        """Return why a new hand cannot be dealt now, or None if it can."""
        if self.in_play or self.next_table:
            return self.change_refusal()
        rules = self.table.rules
        if any(player.must_buy_in(rules) and not player.computer for player in self.players):
            return Message("the lowest bet is {lowest}, so buy in first", lowest=rules.min_bet)
        return None

    def bet_refusal(self, spot: int, amount: int, side_bet: str | None = None) -> Message | None:
        """Return why a spot's main bet, or else its `side_bet`, cannot be `amount`, or None."""
        reason = betting.bet_refusal(self.table.rules, self.stakes, spot, amount, side_bet)
        return reason or self.change_refusal()

    def bets_refusal(self, amounts: Sequence[int]) -> Message | None:
        """Return why the spots' main bets cannot be `amounts`, or None if they can."""
        return betting.bets_refusal(self.table.rules, self.stakes, amounts) or self.change_refusal()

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

    # Between rounds

    def set_bet(self, spot: int, amount: int) -> list[Event]:
        """Set a spot's main bet for the rounds to come. With 0, the spot sits them out."""
        _refuse(betting.cannot_bet(amount), self.bet_refusal(spot, amount))
        self._place_bets({spot: amount})
        return self._announce(EventKind.CHANGED, spot)

    def set_bets(self, amounts: Sequence[int]) -> list[Event]:
        """Set every spot's main bet at once."""
        _refuse(Message("cannot place these bets: {reason}"), self.bets_refusal(amounts))
        stakes = self.stakes
        changes = {spot: bet for spot, bet in enumerate(amounts) if bet != stakes[spot].bet}
        self._place_bets(changes)
        return self._announce(EventKind.CHANGED, min(changes, default=None))

    def set_side_bet(self, spot: int, key: str, amount: int) -> list[Event]:
        """Set one of a spot's side bets for the rounds to come. An amount of 0 removes it."""
        find_side_bet(key)
        _refuse(betting.cannot_bet(amount), self.bet_refusal(spot, amount, key))
        side_bets = self.spots[spot][1].side_bets
        side_bets[key] = amount
        if not amount:
            del side_bets[key]
        return self._announce(EventKind.CHANGED, spot)

    def change_bet(self, spot: int, change: int) -> list[Event]:
        """Raise a bet as far as is allowed, or lower it. Below the minimum, the spot sits out."""
        if not change:
            return self.set_bets([stake.bet for stake in self.stakes])
        return self.set_bet(spot, betting.changed_bet(self.table.rules, self.stakes, spot, change))

    def add_spot(self, player: int, *, first: bool = False) -> list[Event]:
        """Give the player with this index one more spot, after their others or `first`."""
        _refuse(Message("cannot add a spot: {reason}"), self.spot_refusal())
        self._sweep()
        added = self.players[player].add_spot(self.table.rules, first=first)
        added += sum(len(each.spots) for each in self.players[:player])
        return self._announce(EventKind.CHANGED, added)

    def remove_spot(self, spot: int) -> list[Event]:
        """Give up a spot, unless it is its player's only one."""
        player, bets = self.spots[spot]
        reason = Message("a player keeps one spot") if len(player.spots) == 1 else None
        _refuse(Message("cannot give up the spot: {reason}"), self.change_refusal() or reason)
        self._sweep()
        player.spots = [each for each in player.spots if each is not bets]
        return self._announce(EventKind.CHANGED)

    def buy_in(self) -> list[Event]:
        """Give new chips to the broke players who wait for them, or else to those who sit out."""
        _refuse(Message("cannot buy in: {reason}"), self.buy_in_refusal())
        rules = self.table.rules
        broke = [player for player in self.players if player.is_broke(rules)]
        waiting = [player for player in broke if player.must_buy_in(rules)]
        for player in waiting if any(not each.computer for each in waiting) else broke:
            player.buy_in(self.buy_in_amount)
        return self._announce(EventKind.CHANGED)

    def set_starting_bankroll(self, amount: int) -> list[Event]:
        """Set what a new player starts with, and what a buy-in gives."""
        reason = self.setup_refusal()
        if not LEAST_BANKROLL * CHIP <= amount <= MOST_BANKROLL * CHIP:
            reason = Message("it must be {low} to {high}", low=LEAST_BANKROLL, high=MOST_BANKROLL)
        _refuse(Message("cannot set the starting bankroll: {reason}"), reason)
        self.starting_bankroll = amount
        return self._announce(EventKind.CHANGED)

    def restart_bankrolls(self) -> list[Event]:
        """Give every player, seated or away, the starting bankroll in place of their own."""
        _refuse(Message("cannot start afresh: {reason}"), self.setup_refusal())
        for player in self.players + self.away:
            player.start_afresh(self.starting_bankroll, self.table.rules)
        self._clear_table()
        return self._announce(EventKind.SEATED)

    def reset_score(self) -> list[Event]:
        """Set every seated player's score at this table back to zero."""
        _refuse(Message("cannot reset the score: {reason}"), self.setup_refusal())
        for player in self.players:
            player.set_score(self.table.distinct_title, Score())
        return self._announce(EventKind.CHANGED)

    def set_table(self, table: TableRules) -> list[Event]:
        """Move to another table, with a fresh shoe."""
        _refuse(Message("cannot change table: {reason}"), self.setup_refusal())
        self._change_table(table)
        return self._take_events()

    def ask_for_table(self, table: TableRules) -> list[Event]:
        """Move to `table` now, or else after the hand in play. The present one ends the wait."""
        self.next_table = None if table == self.table else table
        if self.next_table and not self.in_play:
            self._change_table(table)
        return self._announce(EventKind.CHANGED)

    def set_seats(self, choices: Iterable[SeatChoice]) -> list[Event]:
        """Seat these players, in order."""
        _refuse(Message("cannot change seats: {reason}"), self.setup_refusal())
        known, rules = self.players + self.away, self.table.rules
        self.players, self.away = seat_players(choices, known, rules, self.starting_bankroll)
        self._clear_table()
        return self._announce(EventKind.SEATED)

    def resume(self, record: RoundRecord) -> None:
        """Put a saved round back on the table. The shoe and players must be as they were."""
        self.round = record.replay()
        self.round.draw, self.round.notify = self._draw, self._emit

    # Internals

    def _change_table(self, table: TableRules) -> None:
        self.table, self.next_table, self.round = table, None, None
        self.shoe = variant_of(table.rules).new_shoe(self.shoe.rng)
        self.source = TopOfShoe()  # The old one was for the other shoe.
        self._emit(EventKind.SEATED)

    def _bets(self) -> list[int]:
        return [stake.bet for stake in self.stakes] if self.table.rules.betting else []

    def _place_bets(self, amounts: dict[int, int]) -> None:
        for player in self.players:
            player.cut_bets(self.table.rules)
        for spot, amount in amounts.items():
            bets = self.spots[spot][1]
            bets.bet, bets.sits_out = amount or bets.bet, not amount

    def _sweep(self) -> None:
        if self.round:
            self._clear_table()
            self._emit(EventKind.SWEPT)

    def _clear_table(self) -> None:
        self.round = None
        self.shoe.clear_table()

    def _draw(self) -> Card:
        if len(self.shoe) == 0 and self.shoe.discards:
            self.shoe.shuffle_discards_in()
            self._emit(EventKind.SHUFFLED)
        return self.source.draw(self.shoe)

    def _finish_turn(self, round_: Round) -> list[Event]:
        if round_.finished:
            self._pay(round_)
            self._emit(EventKind.SETTLED)
        return self._take_events()

    def _pay(self, round_: Round) -> None:
        """Add a finished round to the bankrolls and the scores."""
        title = self.table.distinct_title
        for spot in round_.dealt_in.values():
            player = self.players[spot.stake.player]
            if round_.rules.betting:
                player.bankroll, player.fresh_bankroll = player.bankroll + spot.net, 0
            for hand in spot.hands:
                player.set_score(title, player.score_at(title).after(hand.outcome))
        for player in self.players:
            player.cut_bets(round_.rules)

    def _emit(
        self,
        kind: EventKind,
        spot: int | None = None,
        card: Card | None = None,
        move: Move | None = None,
    ) -> None:
        self._events.append(Event(kind, self.snapshot(), spot, card, move))

    def _announce(self, kind: EventKind, spot: int | None = None) -> list[Event]:
        self._emit(kind, spot)
        return self._take_events()

    def _take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events


def _refuse(error: Message, reason: Message | None) -> None:
    if reason:
        raise GameError(error.with_values(reason=reason))
