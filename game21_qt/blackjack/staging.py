"""Plays a `StagedDeal` through the ordinary game."""

import random
from collections import deque
from collections.abc import Iterator, Sequence

from game21_qt.blackjack.deal import Row, StagedCard, StagedDeal, faults
from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.position import Position
from game21_qt.blackjack.round import Round
from game21_qt.blackjack.rule_values import HoleCard
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import PACK, Card
from game21_qt.cards.money import CHIP
from game21_qt.cards.notation import NamedCard, pick_cards
from game21_qt.cards.shoe import Shoe
from game21_qt.errors import GameError
from game21_qt.i18n.message import Message

_MIN_BETS_IN_BANKROLL = 10  # Enough to split to four hands, double each, and insure.
_IMPOSSIBLE_CARD = {
    Row.DEALER: Message("card {number} of the dealer's cards is impossible: {reason}"),
    Row.PLAYER: Message("card {number} of the player's cards is impossible: {reason}"),
    Row.NEXT: Message("card {number} of the next cards is impossible: {reason}"),
}


def staged_game(
    deal: StagedDeal, rng: random.Random | None = None, on_top: Sequence[NamedCard] = ()
) -> Game21:
    """Return a game whose first `new_hand` deals `deal`, up to any hits. Later ones are ordinary.

    Cards that the deal lacks come from `on_top`, and then from the shuffled shoe.
    """
    _refuse_faults(deal)
    game = Game21(deal.table, rng)
    player = game.players[0]
    player.spots[0].bet = deal.bet
    player.bankroll = max(
        player.bankroll, _MIN_BETS_IN_BANKROLL * max(deal.bet, CHIP * deal.table.rules.min_bet)
    )
    game.source = _StagedSource(game, deal, on_top)
    return game


def opening_moves(game: Game21, deal: StagedDeal) -> Iterator[Move]:
    """Yield the moves that take the deal's hits. Make each before asking for the next."""
    hits = deal.player[2:]
    while hits and Move.DECLINE in game.legal_moves:  # An early surrender, and then insurance.
        yield Move.DECLINE
    for _ in hits:
        if not game.in_play:
            raise GameError(
                Message("the dealer has blackjack, so the player cannot have taken a card")
            )
        yield Move.HIT


def start_deal(game: Game21, deal: StagedDeal) -> None:
    """Deal the first hand of a `staged_game`, hits included."""
    game.new_hand()
    for move in opening_moves(game, deal):
        game.play(move)


class _StagedSource:
    """A card source that gives each hand its staged cards, for one round."""

    def __init__(self, game: Game21, deal: StagedDeal, on_top: Sequence[NamedCard]) -> None:
        self._game = game
        spare = game.shoe.remaining
        for _, staged in deal.slots():
            spare.remove(staged.card)
        variant_of(deal.table.rules).check_cards(on_top)
        self._on_top = deque(pick_cards(on_top, spare))
        for card in self._on_top:
            spare.remove(card)
        self._spare = deque(spare)  # All that a draw left to chance may take.

        up = None if deal.up_place is None else deal.dealer[deal.up_place].card
        self._dealers = deque([up, *(deal.dealer[place].card for place in deal.hidden_places)])
        self._players = deque(staged.card for staged in deal.player)
        self._next = deque(staged.card for staged in deal.next)
        self._has_hit = len(deal.player) > 2
        self._rounds = 0

    def start_round(self) -> None:
        self._rounds += 1

    def draw(self, shoe: Shoe) -> Card:
        round_ = self._game.round
        if not (self._rounds == 1 and round_ and (card := self._choose(round_))):
            return shoe.get_top_card()
        # Any copy, so that the rest of the shoe stays fair for later rounds.
        copies = [place for place in range(shoe.top, len(shoe.cards)) if shoe.cards[place] == card]
        return shoe.take(shoe.rng.choice(copies))

    def _choose(self, round_: Round) -> Card | None:
        to_dealer = round_.receiver is round_.dealer
        own = self._dealers if to_dealer else self._players
        if own and (card := own.popleft()):
            return card
        is_first_cards = len(round_.cards) < 3 + (round_.rules.hole_card is not HoleCard.NONE)
        if self._next and not is_first_cards:
            return self._next.popleft()
        if self._on_top:
            return self._on_top.popleft()
        if (
            to_dealer
            and is_first_cards
            and self._has_hit
            and round_.rules.hole_card is HoleCard.PEEK
        ):
            # The player has hit, so the peek found nothing.
            partner = next(filter(None, (*round_.dealer.cards, *self._dealers)), None)
            return self._random_card(no_blackjack_with=partner)
        return self._random_card()

    def _random_card(self, no_blackjack_with: Card | None = None) -> Card | None:
        """Return a random spare card or, if none will do, the deal's last card that will."""

        def is_allowed(card: Card) -> bool:
            return not no_blackjack_with or no_blackjack_with.value + card.value != 21

        if choices := list(filter(is_allowed, self._spare)):
            self._spare.remove(chosen := self._game.shoe.rng.choice(choices))
            return chosen
        for queue in (self._next, self._dealers):
            for place in reversed(range(len(queue))):
                if (card := queue[place]) and is_allowed(card):
                    del queue[place]
                    return card
        return None


def _refuse_faults(deal: StagedDeal) -> None:
    for (row, place), fault in faults(deal).items():
        raise GameError(_IMPOSSIBLE_CARD[row].with_values(number=place + 1, reason=fault))


def position_of(deal: StagedDeal) -> Position:
    """Return the player's next decision but that about insurance. Hidden cards count as unseen."""
    _refuse_faults(deal)
    dealer = [StagedCard(deal.dealer[place].card) for place in deal.shown_places]
    if len(dealer) < deal.dealer_shows or len(deal.player) < 2:
        raise GameError(
            Message("advice needs two cards for the player and one face up for the dealer")
            if deal.dealer_shows == 1
            else Message("advice needs two cards for the player and two face up for the dealer")
        )
    if len(dealer) == 1:  # Any hole card will do that makes no blackjack.
        used = [staged.card for staged in (*dealer, *deal.player)]
        hole = next(card for card in PACK if 1 < card.points < 10 and card not in used)
        dealer.append(StagedCard(hole, face_up=False))
    game = staged_game(deal._replace(dealer=tuple(dealer), next=()))
    start_deal(game, deal)
    if Move.INSURE in game.legal_moves:
        game.play(Move.DECLINE)
    if position := game.snapshot().position:
        return position
    if game.player_total == 21:
        raise GameError(Message("the player has 21, and no move to make"))
    if deal.table.rules.is_charlie(count := len(deal.player)):
        raise GameError(Message("a hand of {count} cards has no move to make", count=count))
    raise GameError(Message("the dealer has blackjack, so there is no move to make"))
