"""The built-in tables."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from game21_qt.blackjack.rules import Rules
from game21_qt.errors import GameError, quoted


class TableRules(NamedTuple):
    title: str
    rules: Rules

    def changed(self, changes: Mapping[str, object]) -> "TableRules":
        """This table with some rules changed, and a title that admits it."""
        rules = self.rules.changed(changes)
        if rules == self.rules:
            return self
        return TableRules(self.title.removesuffix(_CHANGED) + _CHANGED, rules)


_CHANGED = " (house rules)"
_STRIP = Rules(
    decks=6,
    penetration=0.75,
    hole_card="peek",
    naturals="both",
    auto_stand_21=True,
    betting=True,
    blackjack_pays="3:2",
    double="any",
    double_after_split=True,
    split_hands=4,
    surrender=True,
    insurance=True,
)
_DOWNTOWN = replace(_STRIP, decks=2, penetration=0.65, hit_soft_17=True, surrender=False)

TABLES = {
    "game21": TableRules("Game 21", Rules()),
    "duke-jack": TableRules("Duke Jack", Rules(naturals="player", auto_stand_21=True)),
    "vegas-strip": TableRules("Vegas Strip", _STRIP),
    "atlantic-city": TableRules("Atlantic City", replace(_STRIP, decks=8)),
    "downtown": TableRules("Downtown", _DOWNTOWN),
    "single-deck": TableRules(
        "Single Deck",
        replace(
            _DOWNTOWN, decks=1, penetration=0.5, blackjack_pays="6:5", double_after_split=False
        ),
    ),
    "european": TableRules(
        "European", replace(_STRIP, hole_card="none", double="9-11", split_hands=2, surrender=False)
    ),
}


def title_key(title: str) -> str:
    """Titles that differ only in case, spaces and hyphens name the same table."""
    return "".join(title.casefold().replace("-", " ").replace("_", " ").split())


def find_table(name: str, others: Iterable[TableRules] = ()) -> TableRules:
    """The table of this name, among the built-in ones and `others`."""
    for table in (*TABLES.values(), *others):
        if title_key(table.title) == title_key(name):
            return table
    raise GameError(f"there is no table {quoted(name)}: choose from {', '.join(TABLES)}")
