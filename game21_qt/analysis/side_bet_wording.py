"""A side bet's price in words."""

from typing import NamedTuple

from game21_qt.analysis.side_bet_price import NextRound, SideBetPrice, TablePrices, full_shoe
from game21_qt.blackjack.side_bets.registry import find_side_bet
from game21_qt.cards.money import CHIP
from game21_qt.i18n.message import Message, tr, trn
from game21_qt.i18n.numbers import format_number

_MIN_SHOWN = 1e-6
_ROUNDING = 1e-12  # An edge this small is none.

# By whether the player gains.
_VERDICTS = {
    -1: Message("{name} is a bad bet"),
    0: Message("{name} is a fair bet"),
    1: Message("{name} is a good bet now"),
    None: Message("{name} cannot be priced now"),
}
_BOTH = {
    -1: Message("Both are bad bets"),
    0: Message("Both are fair bets"),
    1: Message("Both are good bets now"),
    None: Message("Too few cards are left to price the side bets"),
}


class SideBetAdvice(NamedTuple):
    """What the coach has to say of a table's side bets."""

    next_round: NextRound
    prices: TablePrices
    stakes: dict[str, int]  # Of those that are placed.

    @property
    def caption(self) -> str:
        """Names the cards that the prices are for."""
        rules, left, _ = self.next_round
        if left == full_shoe(rules):
            return tr("Side bets, off a fresh shoe")
        return trn(
            "Side bets, with {count} card left", "Side bets, with {count} cards left", sum(left)
        )

    @property
    def headline(self) -> str:
        signs = {self.sign(key) for key in self.prices}
        if len(signs) < len(self.prices):
            return str(_BOTH[signs.pop()])
        return ". ".join(map(self.verdict, self.prices))

    @property
    def sentence(self) -> str:
        """The headline, and then each bet's edge."""
        parts = [self._mean_result(price) for price in self.prices.values() if price]
        if not parts:
            return tr("{verdict}.", verdict=self.headline)
        results = parts[0] if len(parts) == 1 else tr("{a} and {b}", a=parts[0], b=parts[1])
        return tr("{verdict}. On average, {results}.", verdict=self.headline, results=results)

    @property
    def good_news(self) -> str:
        """A sentence for each bet that favours the player, which is seldom any."""
        good = (key for key in self.prices if self.sign(key) == 1)
        return " ".join(tr("{verdict}.", verdict=self.verdict(key)) for key in good)

    def sign(self, key: str) -> int | None:
        """Return 1 for a bet that gains on average, -1 for one that loses, or None if unknown."""
        if (price := self.prices[key]) is None:
            return None
        return (price.house_edge < -_ROUNDING) - (price.house_edge > _ROUNDING)

    def verdict(self, key: str) -> str:
        return str(_VERDICTS[self.sign(key)].with_values(name=find_side_bet(key).name))

    def explanation(self, key: str) -> str:
        """Return what a bet's lines come to, and why that is not exact if it is not."""
        if (price := self.prices[key]) is None:
            return tr("So few cards are left that the discards may be shuffled in first.")
        text = tr("On average, {result}.", result=self._mean_result(price))
        caveat = tr("These figures are not exact: splits and draws could empty the shoe.")
        return text if price.is_exact else f"{text} {caveat}"

    def _mean_result(self, price: SideBetPrice) -> str:
        key, edge, is_exact = price.key, price.house_edge, price.is_exact
        name, sign, stake = find_side_bet(key).name, self.sign(key), self.stakes.get(key)
        if not sign:
            return tr("{name} breaks even", name=name)
        amount = format_number(abs(edge), ".2%" if is_exact else ".1%")
        if not is_exact:
            amount = tr("about {amount}", amount=amount)
        if stake:
            chips = format_number(abs(edge) * stake / CHIP, ".2f")
            amount = trn(
                "{share} ({chips} of your {count} chip)",
                "{share} ({chips} of your {count} chips)",
                stake // CHIP,
                share=amount,
                chips=chips,
            )
        text = Message("{name} wins {amount}") if sign > 0 else Message("{name} loses {amount}")
        return str(text.with_values(name=name, amount=amount))


def chance_text(chance: float) -> str:
    """Return a chance as a percentage, which is 0 only if it cannot happen.

    >>> chance_text(0.0123456), chance_text(1e-9)
    ('1.2346%', '< 0.0001%')
    """
    if 0 < chance < _MIN_SHOWN:
        return tr("< {chance:.4%}", chance=_MIN_SHOWN)
    return format_number(chance, ".4%")


def odds_text(chance: float) -> str:
    """Return how often something happens.

    >>> odds_text(0.0002), odds_text(0.16), odds_text(0)
    ('1 in 5,000', '1 in 6.2', 'never')
    """
    if not chance:
        return tr("never")
    if chance > 0.1:
        return tr("1 in {rounds:.1f}", rounds=1 / chance)
    return tr("1 in {rounds}", rounds=round(1 / chance))
