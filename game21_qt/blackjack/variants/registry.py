"""The lookup from a table's rules to its variant."""

from game21_qt.blackjack.rule_values import VariantName
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.variants.base import Variant
from game21_qt.blackjack.variants.classic import Classic
from game21_qt.blackjack.variants.double_exposure import DoubleExposure
from game21_qt.blackjack.variants.free_bet import FreeBet
from game21_qt.blackjack.variants.spanish_21 import Spanish21

VARIANTS: dict[VariantName, type[Classic]] = {
    VariantName.CLASSIC: Classic,
    VariantName.SPANISH_21: Spanish21,
    VariantName.FREE_BET: FreeBet,
    VariantName.DOUBLE_EXPOSURE: DoubleExposure,
}


def variant_of(rules: Rules) -> Variant:
    """Return the variant that is played under these rules."""
    return VARIANTS[rules.variant](rules)
