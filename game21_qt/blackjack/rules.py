"""The rules that a table can vary."""

import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from game21_qt.errors import GameError, quoted

MAX_BET = 1_000_000
PAYOUTS = {"3:2": (3, 2), "6:5": (6, 5), "1:1": (1, 1)}
DOUBLE_TOTALS = {"9-11": range(9, 12), "10-11": range(10, 12)}
CHOICES = {
    "hole_card": ("peek", "no-peek", "none"),
    "naturals": ("none", "player", "both"),
    "blackjack_pays": tuple(PAYOUTS),
    "double": ("none", "any", *DOUBLE_TOTALS),
}
LIMITS = {
    "decks": (1, 8),
    "split_hands": (1, 4),
    "min_bet": (1, MAX_BET),
    "max_bet": (1, MAX_BET),
}
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Rules:
    """One table's rules; `docs/rules.md` explains each. The defaults are the plainest game."""

    decks: int = 1
    penetration: float = 0.0
    hit_soft_17: bool = False
    hole_card: str = "no-peek"
    naturals: str = "none"
    auto_stand_21: bool = False
    betting: bool = False
    blackjack_pays: str = "1:1"
    double: str = "none"
    double_after_split: bool = False
    split_hands: int = 1
    resplit_aces: bool = False
    hit_split_aces: bool = False
    surrender: bool = False
    insurance: bool = False
    min_bet: int = 5
    max_bet: int = 500

    def __post_init__(self) -> None:
        if self.naturals != "both" and (self.hole_card == "peek" or self.insurance):
            what = "insurance" if self.insurance else "a peek"
            raise GameError(f"{what} needs naturals=both: it is about the dealer's blackjack")
        wagers = {
            "double": self.double != "none",
            "split": self.split_hands > 1,
            "surrender": self.surrender,
            "insurance": self.insurance,
        }
        if not self.betting and any(wagers.values()):
            names = ", ".join(name for name, offered in wagers.items() if offered)
            raise GameError(f"a table without betting cannot have {names}")
        if self.min_bet > self.max_bet:
            raise GameError(f"min_bet {self.min_bet} is above max_bet {self.max_bet}")

    def changed(self, changes: Mapping[str, object]) -> "Rules":
        """These rules with some changed. Values may be text, as typed.

        >>> Rules().changed({"decks": "6"}).decks
        6
        """
        return replace(self, **dict(_parse_rule(*change) for change in changes.items()))

    def as_dict(self) -> dict[str, Any]:
        return asdict(self)

    @property
    def cut_card(self) -> int:
        """The shoe is shuffled before a round once this many cards have been dealt."""
        return max(1, math.ceil(round(self.penetration * 52 * self.decks, 6)))

    @property
    def natural_odds(self) -> tuple[int, int]:
        return PAYOUTS[self.blackjack_pays if self.betting else "1:1"]

    def dealer_draws(self, total: int, soft: bool) -> bool:
        return total < 17 or (total == 17 and soft and self.hit_soft_17)

    def doubles_on(self, total: int, soft: bool) -> bool:
        if self.double in DOUBLE_TOTALS:
            return not soft and total in DOUBLE_TOTALS[self.double]
        return self.double == "any"


def _parse_rule(name: str, value: object) -> tuple[str, Any]:
    key, text = name.strip().lower().replace("-", "_"), str(value).strip().lower()
    if key not in Rules.__dataclass_fields__:
        known = ", ".join(Rules.__dataclass_fields__)
        raise GameError(f"there is no rule {quoted(name)}: the rules are {known}")
    if key in CHOICES:
        if text in CHOICES[key]:
            return key, text
        wanted = f"one of {', '.join(CHOICES[key])}"
    elif key in LIMITS:
        low, high = LIMITS[key]
        if (number := _number(text)).is_integer() and low <= number <= high:
            return key, int(number)
        wanted = f"a whole number from {low} to {high:,}"
    elif key == "penetration":
        if (number := _number(text)) == 0 or 0.25 <= number <= 0.9:
            return key, number
        wanted = "0, or from 0.25 to 0.9"
    elif text in _TRUTH:
        return key, _TRUTH[text]
    else:
        wanted = "true or false"
    raise GameError(f"{key} must be {wanted}, not {quoted(value)}")


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan
