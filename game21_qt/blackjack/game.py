"""The `Game21` driver: a table, its players and a shoe, for any number of rounds."""

import random
from typing import TYPE_CHECKING

from game21_qt.blackjack import betting
from game21_qt.blackjack.between_rounds import BetweenRounds
from game21_qt.blackjack.composition import count_cards
from game21_qt.blackjack.events import Event, EventKind
from game21_qt.blackjack.hand import best_total
from game21_qt.blackjack.labels import move_refused
from game21_qt.blackjack.moves import Move, move_named
from game21_qt.blackjack.players import Player, Score
from game21_qt.blackjack.round import NO_HAND, Round, RoundRecord
from game21_qt.blackjack.spot import SideBets
from game21_qt.blackjack.tables import TableRules
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import Card
from game21_qt.errors import GameError, refuse_with
from game21_qt.i18n.message import Message

if TYPE_CHECKING:
    from game21_qt.blackjack.match import Match


class Game21(BetweenRounds):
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
        super().__init__(table, rng)
        self.match: Match | None = None  # One that this game waits for, and is saved with.

    # Playing

    def new_hand(self, *, sitting_out: int | None = None) -> list[Event]:
        """Clear the table and deal. The player with the index `sitting_out` misses this round."""
        refuse_with(Message("cannot deal: {reason}"), self.deal_refusal())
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

    def resume(self, record: RoundRecord) -> None:
        """Put a saved round back on the table. The shoe and players must be as they were."""
        self.round = record.replay()
        self.round.draw, self.round.notify = self._draw, self._emit

    # Queries

    @property
    def score(self) -> Score:
        """The `wins`, `losses` and `pushes` so far at this table."""
        return self.players[0].score_at(self.table.distinct_title)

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
    def computer_to_play(self) -> Player | None:
        """The player whose turn it is, if that is a computer."""
        turn = self.round.turn if self.round else None
        player = self.spots[turn.spot][0] if turn else None
        return player if player and player.computer else None

    def refusal(self, move: Move) -> Message | None:
        """Return why `move` cannot be made now, or None if it can."""
        return self.round.refusal(move) if self.round else NO_HAND

    def deal_refusal(self) -> Message | None:
        """Return why a new hand cannot be dealt now, or None if it can."""
        if self.in_play or self.next_table:
            return self.change_refusal()
        rules = self.table.rules
        if any(player.must_buy_in(rules) and not player.computer for player in self.players):
            return Message("the lowest bet is {lowest}, so buy in first", lowest=rules.min_bet)
        return None

    # Internals

    def _bets(self) -> list[tuple[int, SideBets]]:
        stakes = self.stakes if self.table.rules.betting else []
        return [(stake.bet, stake.side_bets) for stake in stakes]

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
                player.bankroll += spot.net
                player.fresh_bankroll = player.elsewhere = 0
            for hand in spot.hands:
                player.set_score(title, player.score_at(title).after(hand.outcome))
        for player in self.players:
            player.cut_bets(round_.rules)
