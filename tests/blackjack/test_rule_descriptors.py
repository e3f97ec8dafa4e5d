import json
import pickle
from dataclasses import replace

import pytest

from game21_qt.blackjack.rule_descriptors import Choice, Option, RuleGroup
from game21_qt.blackjack.rule_values import HoleCard
from game21_qt.blackjack.rules import RULES, Rules, without_conflicts
from game21_qt.blackjack.tables import TABLES
from game21_qt.errors import GameError
from game21_qt.i18n.message import Message
from tools import rule_docs

STRIP = TABLES["vegas-strip"].rules


@pytest.mark.parametrize(
    ("key", "value", "reason"),
    [
        ("decks", 0, "decks must be a whole number from 1 to 8, not 0"),
        ("decks", True, "decks must be a whole number from 1 to 8, not True"),
        ("decks", 2.0, "decks must be a whole number from 1 to 8, not 2.0"),
        ("decks", "2", "decks must be a whole number from 1 to 8, not '2'"),
        ("max_bet", None, "max_bet must be a whole number from 1 to 1,000,000, not None"),
        ("penetration", float("nan"), "penetration must be 0, or from 0.25 to 0.95, not nan"),
        ("penetration", False, "penetration must be 0, or from 0.25 to 0.95, not False"),
        ("hole_card", "peak", "hole_card must be one of peek, no-peek, none, not 'peak'"),
        ("hole_card", [], "hole_card must be one of peek, no-peek, none, not []"),
        ("surrender", 1, "surrender must be true or false, not 1"),
        ("min_bet", 1000, "min_bet 1000 is above max_bet 500"),
    ],
)
def test_invalid_rules_cannot_be_constructed(key, value, reason):
    for construct in (lambda: Rules(**{key: value}), lambda: replace(STRIP, **{key: value})):
        with pytest.raises(GameError) as refusal:
            construct()
        assert str(refusal.value) == reason


def test_a_refusal_names_every_rule_with_the_same_fault():
    with pytest.raises(GameError, match=r"cannot have double, split, surrender, insurance$"):
        replace(STRIP, betting=False)
    with pytest.raises(GameError, match=r"^insurance needs naturals=both"):
        replace(STRIP, naturals="none")


def test_every_default_is_allowed_and_every_rule_has_help():
    for rule in RULES.values():
        assert rule.checked(rule.default) is rule.default
        assert rule.help or all(option.help for option in rule.options.values())


def test_a_choice_is_an_enum_that_is_stored_as_its_text():
    rules = Rules(hole_card="none", penetration=0)
    assert pickle.loads(pickle.dumps(rules)).hole_card is rules.hole_card is HoleCard.NONE
    assert '"penetration": 0.0, "hit_soft_17": false, "hole_card": "none"' in json.dumps(
        rules.as_dict()
    )


def test_a_choice_may_be_among_numbers():
    options = {cards: Option(Message("{number}", number=cards)) for cards in (0, 5)}
    rule = Choice(RuleGroup.MOVES, Message("Cards"), options=options).bind("cards", 5)
    assert (rule.parse(" 0"), rule.parse(5)) == (0, 5)
    with pytest.raises(GameError, match="cards must be one of 0, 5, not False"):
        rule.checked(False)


def test_conflicts_are_settled_by_turning_rules_off():
    values = STRIP.as_dict() | {"naturals": "player"}
    assert without_conflicts(values) == values | {"hole_card": "no-peek", "insurance": False}


@pytest.mark.parametrize(
    ("key", "value", "words"),
    [
        ("decks", 6, "Decks: 6"),
        ("max_bet", 10_000, "Highest bet: 10,000"),
        ("penetration", 0.55, "Shuffle at: 55%"),
        ("penetration", 0, "Shuffle at: Every round"),
        ("blackjack_pays", "6:5", "Blackjack pays: 6 to 5"),
        ("split_hands", 2, "Split: Once"),
        ("surrender", False, "Surrender: No"),
    ],
)
def test_a_value_is_put_into_words(key, value, words):
    assert str(RULES[key].describe(value)) == words


def test_the_docs_tables_come_from_the_descriptors():
    page = rule_docs.PAGE.read_text("utf-8")
    assert page.count("\n| rule |") == 3
    assert page == rule_docs.with_current_tables(page), "run: python -m tools.rule_docs"
