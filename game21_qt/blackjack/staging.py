"""Plays a `Deal` through the ordinary game."""

import random
from collections import deque
from collections.abc import Sequence

from game21_qt.blackjack.deal import Row, StagedCard, StagedDeal, faults
from game21_qt.blackjack.events import Event, Position
from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.round import Round
from game21_qt.blackjack.tables import TableRules
from game21_qt.cards.card import PACK, Card
from game21_qt.cards.money import CHIP
from game21_qt.cards.notation import NamedCard, pick_cards
from game21_qt.errors import GameError

_BETS_IN_HAND = 10  # Enough to split to four hands, double each, and insure.


class StagedGame(Game21):
    """Its first `new_hand` lays out the deal, hits already taken included. Later ones are ordinary.

    Cards that the deal lacks come from `on_top`, and then from the shuffled shoe.
    """

    def __init__(
        self, deal: StagedDeal, rng: random.Random | None = None, on_top: Sequence[NamedCard] = ()
    ) -> None:
        _refuse_faults(deal)
        super().__init__(deal.table, rng)
        player = self.players[0]
        player.spots[0].bet = deal.bet
        player.bankroll = max(
            player.bankroll, _BETS_IN_HAND * max(deal.bet, CHIP * deal.table.rules.min_bet)
        )

        spare = self.shoe.remaining
        for _, laid in deal.slots():
            spare.remove(laid.card)
        self._on_top = deque(pick_cards(on_top, spare))
        for card in self._on_top:
            spare.remove(card)
        self._spare = deque(spare)  # All that a draw left to chance may take.

        up = None if deal.up_place is None else deal.dealer[deal.up_place].card
        self._dealers = deque([up, *(deal.dealer[place].card for place in deal.hidden_places)])
        self._players = deque(laid.card for laid in deal.player)
        self._next = deque(laid.card for laid in deal.next)
        self._hits = max(0, len(deal.player) - 2)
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

    def _change_table(self, table: TableRules) -> None:
        self._forget_deal()
        super()._change_table(table)

    def _forget_deal(self) -> None:
        self._is_spent = True
        for queue in (self._dealers, self._players, self._next, self._on_top, self._spare):
            queue.clear()

    def _draw(self) -> Card:
        if self.round and (card := self._choose(self.round)):
            # Any copy, so that the rest of the shoe stays fair for later rounds.
            cards, top = self.shoe.cards, self.shoe.top
            place = self.shoe.rng.choice([n for n in range(top, len(cards)) if cards[n] == card])
            cards[top], cards[place] = cards[place], cards[top]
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
            # The player has hit, so the peek found nothing.
            partner = next(filter(None, (*round_.dealer.cards, *self._dealers)), None)
            return self._by_chance(no_blackjack_with=partner)
        return self._by_chance()

    def _by_chance(self, no_blackjack_with: Card | None = None) -> Card | None:
        """A spare card. Where the deal names every card that would do, the last that it names."""

        def will_do(card: Card) -> bool:
            return not no_blackjack_with or no_blackjack_with.value + card.value != 21

        if choices := list(filter(will_do, self._spare)):
            self._spare.remove(chosen := self.shoe.rng.choice(choices))
            return chosen
        for queue in (self._next, self._dealers):
            for place in reversed(range(len(queue))):
                if (card := queue[place]) and will_do(card):
                    del queue[place]
                    return card
        return None


def _refuse_faults(deal: StagedDeal) -> None:
    for (row, place), fault in faults(deal).items():
        whose = "the next cards" if row is Row.NEXT else f"the {row}'s cards"
        raise GameError(f"card {place + 1} of {whose} is impossible: {fault}")


def position_of(deal: StagedDeal) -> Position:
    """The player's decision, after any about insurance. It knows nothing of the unseen cards."""
    _refuse_faults(deal)
    if deal.up_place is None or len(deal.player) < 2:
        raise GameError("advice needs two cards for the player and one face up for the dealer")
    up = deal.dealer[deal.up_place]
    hole = next(
        card
        for card in PACK
        if 1 < card.points < 10 and all(card != laid.card for laid in (up, *deal.player))
    )
    game = StagedGame(deal._replace(dealer=(up, StagedCard(hole, face_up=False)), next=()))
    game.new_hand()
    if Move.DECLINE in game.legal_moves:
        game.play(Move.DECLINE)
    if not (position := game.snapshot().position):
        raise GameError("the player has 21, and no move to make")
    return position
