"""Changes to one rule, and what they are compared with."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game21_qt.blackjack.rules import RULES, Rules, without_conflicts
from game21_qt.blackjack.tables import TABLES
from game21_qt.features.lobby.rule_changes import changed, obstacle
from game21_qt.features.lobby.rule_effects import comparisons, priced_as
from tests.strategies import any_rules, quick

STRIP = TABLES["vegas-strip"].rules
VARIANTS = ["spanish-21", "free-bet", "double-exposure"]


@pytest.mark.parametrize("name", VARIANTS)
def test_a_game_brings_its_usual_rules_and_takes_them_away_again(name):
    chosen = changed(STRIP.as_dict(), "variant", name)
    assert Rules(**chosen) == TABLES[name].rules.changed({"side_bets": "none"})
    assert Rules(**changed(chosen, "variant", "classic")) == STRIP


@quick(40)
@given(any_rules(), st.sampled_from(VARIANTS))
def test_any_game_can_be_chosen_at_any_table(rules, name):
    chosen = Rules(**without_conflicts(changed(rules.as_dict(), "variant", name)))
    assert (chosen.variant, chosen.decks, chosen.side_bets) == (name, rules.decks, rules.side_bets)


@quick(15)
@given(any_rules())
def test_each_comparison_has_its_value_and_stays_at_the_same_game(rules):
    for key in RULES:
        for value, (table, usual) in comparisons(rules.as_dict(), key).items():
            assert getattr(table, key) == value
            assert key == "variant" or table.variant is usual.variant is rules.variant
            assert value != getattr(rules, key) or table == priced_as(rules)


@pytest.mark.parametrize("key", ["betting", "min_bet", "penetration"])
def test_a_rule_that_is_no_better_or_worse_has_no_figure(key):
    assert comparisons(TABLES["vegas-strip"].rules.as_dict(), key) == {}


@pytest.mark.parametrize(
    ("table", "key", "usual"),
    [
        ("downtown", "decks", 6),
        ("downtown", "hit_soft_17", False),
        ("downtown", "double_after_split", False),
        ("game21", "hole_card", "no-peek"),
    ],
)
def test_a_tick_is_compared_with_none_and_a_choice_with_the_usual_one(table, key, usual):
    rules = TABLES[table].rules
    against = {each.usual for each in comparisons(rules.as_dict(), key).values()}
    assert against == {priced_as(rules.changed({key: usual}))}


@pytest.mark.parametrize(
    ("table", "key", "value", "why"),
    [
        ("game21", "hole_card", "peek", "Needs blackjack for both sides"),
        ("spanish-21", "betting", False, "Spanish 21 needs it"),
        ("double-exposure", "insurance", True, "Not in Double Exposure"),
        ("double-exposure", "hole_card", "none", "Not in Double Exposure"),
    ],
)
def test_a_change_that_cannot_be_made_has_a_reason(table, key, value, why):
    assert str(obstacle(TABLES[table].rules.as_dict(), key, value)) == why
