"""A table's rules, and the descriptor of each.

Each rule is declared once, in `rules_common.py` or `rules_rare.py`. Validation, `--rule`, the rules
dialog and the tables in `docs/rules.md` all come from those declarations. After changing one, run
`python -m tools.rule_docs`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from types import SimpleNamespace
from typing import Any, get_args

from game21_qt.blackjack.rule_descriptors import Requirement, RuleDescriptor
from game21_qt.blackjack.rule_values import (
    DOUBLE_TOTALS,
    ODDS,
    BlackjackPays,
    DoubleOn,
    EarlySurrender,
    HoleCard,
)
from game21_qt.blackjack.rules_common import CommonRules
from game21_qt.blackjack.rules_rare import RareRules
from game21_qt.blackjack.side_bets.rule import read_side_bets
from game21_qt.blackjack.side_bets.side_bet import Pays
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message

_EARLY_AGAINST = {
    EarlySurrender.NONE: (),
    EarlySurrender.TEN: (10,),
    EarlySurrender.ACE: (1,),
    EarlySurrender.ALL: (10, 1),
}


@dataclass(frozen=True)
class Rules(RareRules):
    """One table's rules. The defaults are the plainest game, and invalid ones raise `GameError`."""

    def __post_init__(self) -> None:
        values = vars(self)
        for key, rule in RULES.items():
            if values[key] is not rule.default:
                values[key] = rule.checked(values[key])
        if unmet := _unmet_needs(self):
            need = unmet[next(reversed(unmet))]
            names = (RULES[key].short_name or key for key in unmet if unmet[key] is need)
            raise GameError(need.refusal.with_values(rules=", ".join(names)))
        if self.min_bet > self.max_bet:
            # As text, since these echo what was typed.
            low, high = str(self.min_bet), str(self.max_bet)
            raise GameError(Message("min_bet {low} is above max_bet {high}", low=low, high=high))

    def changed(self, changes: Mapping[str, object]) -> "Rules":
        """Return these rules with some changed. Values may be text, as typed.

        >>> Rules().changed({"decks": "6"}).decks
        6
        """
        parsed = {(rule := find_rule(name)).key: rule.parse(changes[name]) for name in changes}
        return replace(self, **parsed)

    def as_dict(self) -> dict[str, Any]:
        """Return each rule's value by its key, in the order of declaration."""
        return {key: getattr(self, key) for key in RULES}

    def as_stored(self) -> dict[str, Any]:
        """Return `as_dict` less the rare rules that are not in use, as release 1.0.0 wrote it."""
        values = self.as_dict().items()
        return {k: v for k, v in values if k in COMMON_KEYS or v != RULES[k].default}

    @property
    def natural_odds(self) -> tuple[int, int]:
        """What a natural wins, and for what stake, such as (3, 2)."""
        win, stake = ODDS[self.blackjack_pays if self.betting else BlackjackPays.EVEN]
        return win, stake

    @property
    def offered_side_bets(self) -> Mapping[str, Pays]:
        """The pays of each side bet that has a circle, by its key."""
        return read_side_bets(self.side_bets)

    def dealer_draws(self, total: int, soft: bool) -> bool:
        """Return whether the dealer takes another card on this total."""
        return total < 17 or (total == 17 and soft and self.hit_soft_17)

    def doubles_on(self, total: int, soft: bool) -> bool:
        """Return whether a hand of this total may be doubled."""
        if self.double in DOUBLE_TOTALS:
            return not soft and total in DOUBLE_TOTALS[self.double]
        return self.double is DoubleOn.ANY

    def is_charlie(self, cards: int) -> bool:
        """Return whether a hand of so many cards stops and wins, if it has not bust."""
        return 0 < self.charlie <= cards

    def stands_on_21(self, soft: bool, cards: int) -> bool:
        """Return whether a 21 stands by itself. Not where a safe card would make it a Charlie."""
        return self.auto_stand_21 and not (soft and self.is_charlie(cards + 1))

    def surrenders_against(self, up: int) -> bool:
        """Return whether a hand may be given up against this card, an ace being 1."""
        return self.surrender and (up != 1 or self.surrender_against_ace)

    def is_surrender_early(self, up: int) -> bool:
        """Return whether a surrender against this card keeps half the bet from a natural."""
        early = self.early_surrender
        if early is EarlySurrender.AUTO:
            early = EarlySurrender.NONE if self.hole_card is HoleCard.PEEK else EarlySurrender.ALL
        return self.surrenders_against(up) and up in _EARLY_AGAINST[early]

    def asks_surrender_first(self, up: int) -> bool:
        """Return whether each spot is asked to surrender or decline before the peek."""
        return self.hole_card is HoleCard.PEEK and self.is_surrender_early(up)


RULES: Mapping[str, RuleDescriptor] = {
    field.name: get_args(field.type)[1].bind(field.name, field.default) for field in fields(Rules)
}
COMMON_KEYS = frozenset(field.name for field in fields(CommonRules))
_RULES_WITH_NEEDS = {
    key: rule
    for key, rule in RULES.items()
    if rule.needs or any(option.needs for option in rule.options.values())
}


def find_rule(name: str) -> RuleDescriptor:
    """Return the descriptor of the rule with this key, as typed."""
    if rule := RULES.get(name.strip().lower().replace("-", "_")):
        return rule
    raise GameError(
        Message(
            "there is no rule {name}: the rules are {keys}",
            name=quoted(name),
            keys=", ".join(RULES),
        )
    )


def without_conflicts(values: Mapping[str, object]) -> dict[str, Any]:
    """Return a value for every rule, with the default in place of any whose needs are unmet."""
    draft = SimpleNamespace(**values)
    while unmet := _unmet_needs(draft):
        vars(draft).update({key: RULES[key].default for key in unmet})
    return vars(draft)


def _unmet_needs(rules: object) -> dict[str, Requirement]:
    values = vars(rules)
    return {
        key: need
        for key, rule in _RULES_WITH_NEEDS.items()
        if (need := rule.unmet_need(values[key], rules))
    }
