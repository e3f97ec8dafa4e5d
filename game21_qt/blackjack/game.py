"""The driver: a table, its players and a shoe, for any number of rounds."""

import random
from collections.abc import Iterable

from game21_qt.blackjack.events import Event, EventKind, Snapshot
from game21_qt.blackjack.hand import best_total
from game21_qt.blackjack.moves import Move, move_named
from game21_qt.blackjack.players import Player, Score, SeatChoice, buy_in_amount, seat_players
from game21_qt.blackjack.round import NO_HAND, Round, RoundRecord
from game21_qt.blackjack.snapshots import take_snapshot
from game21_qt.blackjack.spot import Stake
from game21_qt.blackjack.tables import TableRules, find_table
from game21_qt.cards.card import Card
from game21_qt.cards.money import CHIP, chips_text
from game21_qt.cards.shoe import Shoe, count_cards
from game21_qt.errors import GameError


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
        self.shoe = Shoe(self.table.rules.decks, rng)
        self.shoe.shuffle()
        self.round: Round | None = None
        self._events: list[Event] = []

    # Playing

    def new_hand(self) -> list[Event]:
        """Clear the table and deal."""
        self._refuse("deal", self.deal_refusal())
        if self.next_table:
            bets_seen = self._bets()
            self._sit_at(self.next_table)
            if self.deal_refusal() or self._bets() not in ([], bets_seen):
                return self._take_events()  # Nobody stakes a bet that they have not seen.
        rules = self.table.rules
        if self.round:
            self._clear_table()
            self._tell(EventKind.SWEPT)
        if self.shoe.top >= rules.cut_card:
            self.shoe.shuffle()
            self._tell(EventKind.SHUFFLED)
        for player in self.players:
            if not player.next_bet(rules):  # Only a computer gets this far broke.
                player.bankroll += buy_in_amount(rules)
        stakes = [Stake(player.next_bet(rules), player.bankroll) for player in self.players]
        self.round = Round(rules, stakes, count_cards(self.shoe.remaining), self._draw, self._tell)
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
            raise GameError(f"cannot {move}: {NO_HAND}")
        self.round.play(move)
        return self._finish_turn(self.round)

    # Looking

    @property
    def score(self) -> Score:
        """The `wins`, `losses` and `pushes` so far."""
        return self.players[0].score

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
        if self.round is None:
            return []
        seat, hand, _ = self.round.turn or (-1, -1, False)
        return list(self.round.seats[seat].hands[hand].cards)

    @property
    def player_total(self) -> int:
        return best_total(card.points for card in self.player_cards)[0]

    @property
    def dealer_cards(self) -> list[Card]:
        """The dealer's face-up cards."""
        return [card for card in self.snapshot().dealer.cards if card]

    @property
    def computer_to_play(self) -> Player | None:
        turn = self.round.turn if self.round else None
        return self.players[turn.seat] if turn and self.players[turn.seat].computer else None

    def snapshot(self) -> Snapshot:
        return take_snapshot(self.table, self.players, self.shoe, self.round)

    def change_refusal(self) -> str | None:
        """Why the table, the seats and the bets cannot be changed now, or None if they can."""
        return "finish this hand first" if self.in_play else None

    def deal_refusal(self) -> str | None:
        """Why a new hand cannot be dealt now, or None if it can."""
        if self.in_play or self.next_table:
            return self.change_refusal()
        rules = self.table.rules
        if any(not (player.computer or player.next_bet(rules)) for player in self.players):
            return f"the lowest bet is {rules.min_bet:,}, so buy in first"
        return None

    def bet_refusal(self, seat: int, amount: int) -> str | None:
        rules, bankroll = self.table.rules, self.players[seat].bankroll
        if not rules.betting:
            return "this table has no betting"
        if amount % CHIP or not rules.min_bet * CHIP <= amount <= rules.max_bet * CHIP:
            return f"this table takes whole chips, {rules.min_bet:,} to {rules.max_bet:,}"
        if amount > bankroll:
            return f"the bankroll is {chips_text(bankroll)}"
        return self.change_refusal()

    # Between rounds

    def set_bet(self, seat: int, amount: int) -> list[Event]:
        self._refuse(f"bet {chips_text(amount)}", self.bet_refusal(seat, amount))
        self.players[seat].wanted_bet = amount
        return self._announce(EventKind.CHANGED, seat)

    def change_bet(self, seat: int, change: int) -> list[Event]:
        """Raise or lower a bet, as far as the table and the bankroll allow."""
        rules, player = self.table.rules, self.players[seat]
        raised = min(player.next_bet(rules) + change, player.highest_bet(rules))
        return self.set_bet(seat, max(raised, rules.min_bet * CHIP))

    def buy_in(self) -> list[Event]:
        """Give new chips to everyone who cannot afford the lowest bet."""
        rules = self.table.rules
        broke = [player for player in self.players if not player.next_bet(rules)]
        self._refuse("buy in", self.change_refusal() if broke else "nobody is out of chips")
        for player in broke:
            player.bankroll += buy_in_amount(rules)
        return self._announce(EventKind.CHANGED)

    def reset_score(self) -> list[Event]:
        self._refuse("reset the score", self.change_refusal())
        for player in self.players:
            player.score = Score()
        return self._announce(EventKind.CHANGED)

    def set_table(self, table: TableRules) -> list[Event]:
        self._refuse("change table", self.change_refusal())
        self._sit_at(table)
        return self._take_events()

    def ask_for_table(self, table: TableRules) -> None:
        """Move to `table` now, or else once the hand in play is over."""
        self.next_table = None if table == self.table else table
        if self.next_table and not self.in_play:
            self.set_table(table)

    def set_seats(self, choices: Iterable[SeatChoice]) -> list[Event]:
        self._refuse("change seats", self.change_refusal())
        self.players, self.away = seat_players(choices, self.players + self.away)
        self._clear_table()
        return self._announce(EventKind.SEATED)

    def resume(self, record: RoundRecord) -> None:
        """Put a saved round back on the table. The shoe and players must be as they were."""
        self.round = record.replay()
        self.round.draw, self.round.notify = self._draw, self._tell

    # The dealer's chores

    def _sit_at(self, table: TableRules) -> None:
        self.table, self.next_table, self.round = table, None, None
        self.shoe = Shoe(table.rules.decks, self.shoe.rng)
        self.shoe.shuffle()
        self._tell(EventKind.SEATED)

    def _bets(self) -> list[int]:
        rules = self.table.rules
        return [player.next_bet(rules) for player in self.players] if rules.betting else []

    def _clear_table(self) -> None:
        self.round = None
        self.shoe.clear_table()

    def _draw(self) -> Card:
        if len(self.shoe) == 0 and self.shoe.discards:
            self.shoe.shuffle_discards_in()
            self._tell(EventKind.SHUFFLED)
        return self.shoe.draw()

    def _finish_turn(self, round_: Round) -> list[Event]:
        """Pay the players if that was the end of the round."""
        if round_.finished:
            for player, seat in zip(self.players, round_.seats, strict=True):
                if round_.rules.betting:
                    player.bankroll += seat.net
                for hand in seat.hands:
                    player.score = player.score.after(hand.outcome)
            self._tell(EventKind.SETTLED)
        return self._take_events()

    def _tell(
        self,
        kind: EventKind,
        seat: int | None = None,
        card: Card | None = None,
        move: Move | None = None,
    ) -> None:
        self._events.append(Event(kind, self.snapshot(), seat, card, move))

    def _announce(self, kind: EventKind, seat: int | None = None) -> list[Event]:
        self._tell(kind, seat)
        return self._take_events()

    def _take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    @staticmethod
    def _refuse(request: str, reason: str | None) -> None:
        if reason:
            raise GameError(f"cannot {request}: {reason}")
