"""The two tables whose house edges tell what a rule does, and that difference in words."""

from dataclasses import replace
from types import SimpleNamespace
from typing import Any, NamedTuple

from game21_qt.blackjack.rule_descriptors import Switch
from game21_qt.blackjack.rules import RULES, Rules, without_conflicts
from game21_qt.features.lobby.rule_changes import USUAL, Values, changed, obstacle
from game21_qt.i18n.message import tr
from game21_qt.i18n.numbers import format_number

# These do nothing to the main bet's edge off a fresh shoe.
_NO_BEARING = {
    key: RULES[key].default for key in ("penetration", "min_bet", "max_bet", "side_bets")
}
_UNPRICED = {*_NO_BEARING, "betting"}  # Without chips, the edge is not in the same measure.
_ROUNDING_ERROR = 1e-12


class Comparison(NamedTuple):
    """A table with one value of a rule, and the same table with the usual value."""

    rules: Rules
    usual: Rules


def priced_as(rules: Rules) -> Rules:
    """Return the rules that stand for all those with the same house edge as these."""
    return replace(rules, **_NO_BEARING)


def comparisons(values: Values, key: str) -> dict[Any, Comparison]:
    """Return a comparison for each value that a rule can be given. A switch's usual one is off."""
    rule = RULES[key]
    if key in _UNPRICED or not rule.applies(SimpleNamespace(**without_conflicts(values))):
        return {}
    allowed = [value for value in rule.listed_values if not obstacle(values, key, value)]
    if len(allowed) < 2:
        return {}
    tables = {
        value: Rules(**without_conflicts(changed(values, key, value)) | _NO_BEARING)
        for value in allowed
    }
    preferred = False if isinstance(rule, Switch) else getattr(USUAL, key)
    usual = tables[preferred if preferred in tables else rule.default]
    return {value: Comparison(table, usual) for value, table in tables.items()}


def effect_text(change: float) -> str:
    """Return a change in the house edge, with a third decimal if two would show none.

    >>> [effect_text(change) for change in (0.00213, -0.00002, 1e-7, 0)]
    ['+0.21%', '−0.002%', 'almost none', 'no effect']
    """
    if abs(change) < _ROUNDING_ERROR:
        return tr("no effect")
    for decimals in (2, 3):
        if round(100 * change, decimals):
            return format_number(change, f"+.{decimals}%")
    return tr("almost none")
