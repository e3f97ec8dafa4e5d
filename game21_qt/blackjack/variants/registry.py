"""The lookup from a table's rules to its variant."""

from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.variants.base import Variant
from game21_qt.blackjack.variants.classic import Classic


def variant_of(rules: Rules) -> Variant:
    """Return the variant that is played under these rules."""
    return Classic(rules)
