"""The built-in tables."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from game21_qt.blackjack.rule_values import BlackjackPays, DoubleOn, HoleCard, Naturals, VariantName
from game21_qt.blackjack.rules import Rules
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message, tr


class TableRules(NamedTuple):
    """A table's rules and its title. The title is stored, so it is English: see `shown_title`."""

    title: str
    rules: Rules

    def changed(self, changes: Mapping[str, object]) -> "TableRules":
        """Return this table with some rules changed, and "(house rules)" after its title."""
        rules = self.rules.changed(changes)
        if rules == self.rules:
            return self
        return TableRules(without_house_rules(self.title) + _HOUSE_RULES, rules)

    @property
    def distinct_title(self) -> str:
        """What scores are kept under. It differs only where a variant's table has it too."""
        variant_table = _VARIANT_TABLES.get(title_key(self.title))
        is_shared = variant_table and variant_table.rules != self.rules
        return self.title + _YOUR_OWN if is_shared else self.title

    @property
    def shown_title(self) -> str:
        return shown_table_title(self.title)

    @property
    def listed_title(self) -> str:
        """The distinct title as a player reads it, for lists."""
        is_shared = self.distinct_title != self.title
        return tr("{table} (your own)", table=self.title) if is_shared else self.shown_title


_HOUSE_RULES = " (house rules)"
_YOUR_OWN = " (your own)"
_STRIP = Rules(
    decks=6,
    penetration=0.75,
    hole_card=HoleCard.PEEK,
    naturals=Naturals.BOTH,
    auto_stand_21=True,
    betting=True,
    blackjack_pays=BlackjackPays.THREE_TO_TWO,
    double=DoubleOn.ANY,
    double_after_split=True,
    split_hands=4,
    surrender=True,
    insurance=True,
)
_DOWNTOWN = replace(_STRIP, decks=2, penetration=0.65, hit_soft_17=True, surrender=False)

TABLES = {
    "game21": TableRules("Game 21", Rules()),
    "duke-jack": TableRules("Duke Jack", Rules(naturals=Naturals.PLAYER, auto_stand_21=True)),
    "vegas-strip": TableRules("Vegas Strip", _STRIP),
    "atlantic-city": TableRules("Atlantic City", replace(_STRIP, decks=8)),
    "downtown": TableRules("Downtown", _DOWNTOWN),
    "single-deck": TableRules(
        "Single Deck",
        replace(
            _DOWNTOWN,
            decks=1,
            penetration=0.5,
            blackjack_pays=BlackjackPays.SIX_TO_FIVE,
            double_after_split=False,
        ),
    ),
    "european": TableRules(
        "European",
        replace(
            _STRIP,
            hole_card=HoleCard.NONE,
            double=DoubleOn.NINE_TO_ELEVEN,
            split_hands=2,
            surrender=False,
        ),
    ),
    "spanish-21": TableRules(
        "Spanish 21",
        replace(
            _STRIP,
            variant=VariantName.SPANISH_21,
            double_on_any_cards=True,
            resplit_aces=True,
            hit_split_aces=True,
            side_bets="21+3 buster",
        ),
    ),
    "free-bet": TableRules(
        "Free Bet",
        replace(
            _STRIP,
            variant=VariantName.FREE_BET,
            hit_soft_17=True,
            resplit_aces=True,
            surrender=False,
            push_22=True,
            side_bets="match-the-dealer perfect-pairs",
        ),
    ),
    "double-exposure": TableRules(
        "Double Exposure",
        replace(
            _STRIP,
            variant=VariantName.DOUBLE_EXPOSURE,
            blackjack_pays=BlackjackPays.EVEN,
            double=DoubleOn.NINE_TO_ELEVEN,
            double_after_split=False,
            split_hands=2,
            surrender=False,
            insurance=False,
            side_bets="lucky-ladies",
        ),
    ),
}


def without_house_rules(title: str) -> str:
    """Return the title of the table that this one was changed from, or else its own."""
    return title.removesuffix(_HOUSE_RULES)


def shown_table_title(title: str) -> str:
    """Return a title as a player reads it. Only what the game has added to it is translated."""
    name = without_house_rules(title)
    return title if name == title else tr("{table} (house rules)", table=name)


def title_key(title: str) -> str:
    """Return what titles are compared by: without case, spaces, hyphens or underscores."""
    return "".join(title.casefold().replace("-", " ").replace("_", " ").split())


# Release 1.0.0 had none of these, and so let a player give their titles to other tables.
_VARIANT_TABLES = {
    title_key(table.title): table
    for table in TABLES.values()
    if table.rules.variant is not VariantName.CLASSIC
}


def find_table(name: str, others: Iterable[TableRules] = ()) -> TableRules:
    """Return the table of this name. `others` is read only if no classic built-in one has it.

    One of `others` comes before a variant's table of the same title.
    """
    key = title_key(name)
    for table in TABLES.values():
        if title_key(table.title) == key and key not in _VARIANT_TABLES:
            return table
    named = list(others)
    for table in (*named, *_VARIANT_TABLES.values()):
        if key in (title_key(table.title), title_key(table.distinct_title)):
            return table
    raise GameError(
        Message(
            "there is no table {name}: choose from {names}",
            name=quoted(name),
            names=", ".join([*TABLES, *(table.title for table in named)]),
        )
    )
