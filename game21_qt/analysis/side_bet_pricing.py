"""The exact price of any side bet, for given pays and cards.

Cards that go to other hands are left out. While the shoe lasts they change no chance, whatever the
players do: an unseen card is as likely to be any of those left, wherever it lies.
"""

from functools import reduce

from game21_qt.analysis.side_bet_deals import winning_deals
from game21_qt.analysis.side_bet_price import CardCounts, PricedLine, SideBetPrice, full_shoe
from game21_qt.blackjack.rule_values import HoleCard
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.side_bets.side_bet import DealerCards, Pays, SideBet
from game21_qt.cards.card import PACK
from game21_qt.i18n.message import Message

# With aces as 1, the most that a hand can hold when it still asks for a card.
_DEALER_DRAWS_ON = 16
_PLAYER_DRAWS_ON = 21
_AMPLE_CARDS_PER_HAND = 5  # A hand takes under three on average.


def price_side_bet(
    side_bet: type[SideBet], rules: Rules, left: CardCounts, spots: int = 0
) -> SideBetPrice | None:
    """Return a side bet's price for the cards `left`, or None if they are too few to tell.

    `spots` are those that will be dealt in, which matter only because they could empty the shoe.
    """
    is_exact = _shoe_lasts(side_bet, rules, left, spots)
    is_ample = spots and sum(left) >= _AMPLE_CARDS_PER_HAND * (spots + 1)
    if not (is_exact or is_ample):
        return None
    return _price(side_bet, rules, side_bet.pays_at(rules), left)._replace(is_exact=is_exact)


def price_off_full_shoe(
    side_bet: type[SideBet], rules: Rules, pays: Pays | None = None
) -> SideBetPrice:
    """Return a side bet's price for a fresh shoe, by default at the table's pays.

    >>> from game21_qt.blackjack.side_bets.perfect_pairs import PerfectPairs
    >>> round(price_off_full_shoe(PerfectPairs, Rules(decks=8)).house_edge, 4)
    0.041
    """
    return _price(side_bet, rules, pays or side_bet.pays_at(rules), full_shoe(rules))


def _price(side_bet: type[SideBet], rules: Rules, pays: Pays, left: CardCounts) -> SideBetPrice:
    deals = winning_deals(side_bet, rules)
    lines = (
        PricedLine(_name(side_bet, paid), sum(pays[line] for line in paid), chance)
        for paid, chance in zip(deals.results, deals.chances(left), strict=True)
    )
    return SideBetPrice(side_bet.key, tuple(lines))


def _name(side_bet: type[SideBet], paid: tuple[int, ...]) -> Message:
    names = [side_bet.lines[line].name for line in paid]
    if len(paid) == 2 and paid[0] == paid[1]:
        return Message("{line}, twice", line=names[0])
    return reduce(lambda one, other: Message("{one} + {other}", one=one, other=other), names)


def _shoe_lasts(side_bet: type[SideBet], rules: Rules, left: CardCounts, spots: int) -> bool:
    """Return whether the bet is sure to be decided before the cards `left` are gone."""
    hands = spots * rules.split_hands
    points = sum(count * card.points for count, card in zip(left, PACK, strict=True))
    lasts_the_round = points > hands * (_PLAYER_DRAWS_ON + 10) + _DEALER_DRAWS_ON
    first_cards = 2 * max(spots, side_bet.uses_own_cards)
    match side_bet.dealer_cards:
        case DealerCards.NONE | DealerCards.UP_CARD:
            return sum(left) >= first_cards + 1
        case DealerCards.FIRST_TWO if rules.hole_card is not HoleCard.NONE or not spots:
            return sum(left) >= first_cards + 2
    return lasts_the_round
