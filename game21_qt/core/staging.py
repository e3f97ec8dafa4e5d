"""Plays a `Deal` through the ordinary game."""

import random
from collections import deque
from collections.abc import Sequence

from game21_qt.core.cards import PACK, Card
from game21_qt.core.deal import Deal, Laid, Row, faults
from game21_qt.core.errors import GameError
from game21_qt.core.events import Event, Position
from game21_qt.core.game import Game21
from game21_qt.core.hand import best_total
from game21_qt.core.money import CHIP
from game21_qt.core.moves import Move
from game21_qt.core.notation import NamedCard, pick_cards
from game21_qt.core.round import Round
from game21_qt.core.tables import Table

_BETS_IN_HAND = 10  # Enough to split to four hands, double each, and insure.


class StagedGame(Game21):
    """Its first `new_hand` lays out the deal, hits already taken included. Later ones are ordinary.

    Cards that the deal lacks come from `on_top`, and then from the shuffled shoe.
    """

    def __init__(
        self, deal: Deal, rng: random.Random | None = None, on_top: Sequence[NamedCard] = ()
    ) -> None:
        for (row, place), fault in faults(deal).items():
            whose = "the next cards" if row is Row.NEXT else f"the {row}'s cards"
            raise GameError(f"card {place + 1} of {whose} is impossible: {fault}")
        super().__init__(deal.table, rng)
        player = self.players[0]
        player.wanted_bet = deal.bet
        player.bankroll = max(
            player.bankroll, _BETS_IN_HAND * max(deal.bet, CHIP * deal.table.rules.min_bet)
        )

        spare = self.shoe.remaining
        for _, laid in deal.slots():
            spare.remove(laid.card)
        self._on_top = deque(pick_cards(on_top, spare))
        for card in self._on_top:
            spare.remove(card)
        # At the bottom, the named cards are out of the way of any draw that is left to chance.
        self.shoe.cards = [*spare, *self._on_top, *(laid.card for _, laid in deal.slots())]

        up = None if deal.up_place is None else deal.dealer[deal.up_place].card
        self._dealers = deque([up, *(deal.dealer[place].card for place in deal.hidden_places)])
        self._players = deque(laid.card for laid in deal.player)
        self._next = deque(laid.card for laid in deal.next)
        self._spares, self._hits = len(spare), max(0, len(deal.player) - 2)
        self._is_spent = False

    def new_hand(self) -> list[Event]:
        if self._is_spent:
            if not self.in_play:
                self._forget_deal()
            return super().new_hand()
        self._is_spent = True
        events = super().new_hand()
        if self._hits and Move.DECLINE in self.legal_moves:
            events += self.play(Move.DECLINE)
        for _ in range(self._hits):
            if not self.in_play:
                raise GameError("the dealer has blackjack, so the player cannot have taken a card")
            events += self.hit()
        return events

    def _sit_at(self, table: Table) -> None:
        self._forget_deal()
        super()._sit_at(table)

    def _forget_deal(self) -> None:
        self._is_spent = True
        for queue in (self._dealers, self._players, self._next, self._on_top):
            queue.clear()

    def _draw(self) -> Card:
        card = self._choose(self.round) if self.round else None
        if card and card in self.shoe.remaining:
            self.shoe.stack([card])
        return super()._draw()

    def _choose(self, round_: Round) -> Card | None:
        to_dealer = round_.receiver is round_.dealer
        own = self._dealers if to_dealer else self._players
        if own and (card := own.popleft()):
            return card
        is_first_cards = len(round_.cards) < 3 + (round_.rules.hole_card != "none")
        if self._next and not is_first_cards:
            return self._next.popleft()
        if self._on_top:
            return self._on_top.popleft()
        if to_dealer and is_first_cards and self._hits and round_.rules.hole_card == "peek":
            return self._without_blackjack(round_)
        return None

    def _without_blackjack(self, round_: Round) -> Card | None:
        """The player has hit, so the peek found nothing."""
        others = [card.points for card in (*round_.dealer.cards, *self._dealers) if card][:1]
        free = self.shoe.remaining[: max(0, self._spares - len(round_.cards))]
        return next((card for card in free if best_total([*others, card.points])[0] < 21), None)


def position_of(deal: Deal) -> Position:
    """The player's decision, after any about insurance. It knows nothing of the unseen cards."""
    StagedGame(deal)  # For its refusals.
    if deal.up_place is None or len(deal.player) < 2:
        raise GameError("a price needs two cards for the player and one face up for the dealer")
    up = deal.dealer[deal.up_place]
    hole = next(
        card
        for card in PACK
        if 1 < card.points < 10 and all(card != laid.card for laid in (up, *deal.player))
    )
    game = StagedGame(deal._replace(dealer=(up, Laid(hole, face_up=False)), next=()))
    game.new_hand()
    if Move.DECLINE in game.legal_moves:
        game.play(Move.DECLINE)
    if not (position := game.snapshot().position):
        raise GameError("the player has 21, and no move to make")
    return position
