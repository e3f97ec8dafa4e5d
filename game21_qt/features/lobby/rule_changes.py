"""What a change to one rule does to the others, and which changes cannot be made."""

from collections.abc import Mapping
from types import SimpleNamespace
from typing import Any

from game21_qt.blackjack.rule_descriptors import Requirement
from game21_qt.blackjack.rule_values import VariantName
from game21_qt.blackjack.rules import RULES, Rules, without_conflicts
from game21_qt.blackjack.tables import TABLES
from game21_qt.i18n.message import Message

Values = Mapping[str, Any]
"""A value for every rule, as the controls hold them. Some may be ruled out by the others."""

USUAL = TABLES["vegas-strip"].rules
_USUAL_OF = {table.rules.variant: table.rules for table in TABLES.values()} | {USUAL.variant: USUAL}
_BETTING_MOVES = ("double", "split_hands", "surrender", "insurance")
_CASINO_RULES = ("naturals", "hole_card", "blackjack_pays", "double", "split_hands", "insurance")


def changed(values: Values, key: str, value: object) -> Values:
    """Return `values` with one changed, and with the rules that come with it."""
    if value == values[key]:
        return values
    if key == "variant":
        return _with_variant(changed(values, "betting", True), VariantName(str(value)))
    result = {**values, key: value}
    if key == "betting" and value and _has_plain_moves(result):
        return result | {each: getattr(USUAL, each) for each in _CASINO_RULES}
    return result


def obstacle(values: Values, key: str, value: object) -> Message | None:
    """Return in a few words why a rule cannot be given this value, or None if it can."""
    if key == "variant":  # It brings what it needs.
        return None
    rules = without_conflicts(values)
    if need := RULES[key].unmet_need(value, SimpleNamespace(**rules)):
        return need.hint
    if _unmet_variant_need(rules | {key: value}):
        game = RULES["variant"].value_text(rules["variant"])
        if value is False:
            return Message("{game} needs it", game=game)
        return Message("Not in {game}", game=game)
    return None


def _has_plain_moves(values: Values) -> bool:
    plain = Rules()
    return all(without_conflicts(values)[key] == getattr(plain, key) for key in _BETTING_MOVES)


def _with_variant(values: Values, variant: VariantName) -> Values:
    """Set the rules in which the two games' own tables differ, and any that the new one needs."""
    old, new = _USUAL_OF[values["variant"]].as_dict(), _USUAL_OF[variant].as_dict()
    result = {**values} | {key: new[key] for key in new if new[key] != old[key]}
    result["side_bets"] = values["side_bets"]
    while need := _unmet_variant_need(result):
        key = next(key for key in new if need.is_met(SimpleNamespace(**result | {key: new[key]})))
        result[key] = new[key]
    return result


def _unmet_variant_need(values: Values) -> Requirement | None:
    return RULES["variant"].unmet_need(values["variant"], SimpleNamespace(**values))
