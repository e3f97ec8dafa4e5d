"""A table's rules in words."""

import pytest
from hypothesis import given

from game21_qt.blackjack import rule_text
from game21_qt.blackjack.tables import TABLES
from tests.blackjack.scripted import play, result
from tests.strategies import any_rules, quick


@quick(200)
@given(any_rules())
def test_the_rules_in_words_offer_only_what_the_table_has(rules):
    words = " ".join(rule_text.explain(rules) + rule_text.small_print(rules))
    assert ("may be doubled" in words) == ("Double after split" in words)
    assert ("split again" in words) == ("Resplit aces" in words)
    assert ("Surrender" in words) == rules.surrender
    assert ("Insure" in words) == rules.insurance
    assert ("soft 17" in rule_text.dealer_rule(rules)) == rules.hit_soft_17
    assert ("pays" in rule_text.headline(rules)) == (rules.betting and rules.naturals != "none")


@pytest.mark.parametrize(
    ("table", "summary"),
    [
        ("game21", "Closest to 21 wins"),
        ("duke-jack", "Blackjack beats 21"),
        ("single-deck", "1 deck, 6:5, hits soft 17"),
        ("european", "6 decks, 3:2, stands on soft 17, no hole card"),
    ],
)
def test_the_summary_tells_tables_apart(table, summary):
    assert rule_text.summary(TABLES[table].rules) == summary


@pytest.mark.parametrize(
    ("table", "changes", "small_print"),
    [
        ("game21", {}, ""),
        ("game21", {"decks": 2, "hit_split_aces": True}, "2 decks"),
        ("game21", {"betting": True}, "1 deck"),
        (
            "single-deck",
            {"insurance": False, "hit_split_aces": True},
            "1 deck, Double any, Split to 4, Hit split aces",
        ),
        (
            "european",
            {},
            "6 decks, No hole card, Double 9–11, Double after split, Split to 2, "
            "Insurance pays 2 to 1",
        ),
    ],
)
def test_the_small_print_lists_the_options(table, changes, small_print):
    assert ", ".join(rule_text.small_print(TABLES[table].rules.changed(changes))) == small_print


@pytest.mark.parametrize(
    ("words", "tables"),
    [
        ("also draws on a soft 17", "downtown"),
        ("stands by itself on 21", "duke-jack downtown european"),
        ("a 21 like any other", "game21"),
        ("pays", "downtown european"),
        ("doubled or split", "european"),
        ("Double on", "downtown european"),
        ("Double on any", "downtown"),
        ("a hard 9 to 11", "european"),
        ("A split ace gets only one card", "downtown european"),
        ("shuffled once 65%", "downtown"),
        ("shuffled before every round", "game21 duke-jack"),
    ],
)
def test_the_help_says_each_thing_only_where_it_holds(words, tables):
    names = ["game21", "duke-jack", "downtown", "european"]
    helps = {name: " ".join(rule_text.explain(TABLES[name].rules)) for name in names}
    assert [name for name in names if words in helps[name]] == tables.split()


@pytest.mark.parametrize(
    ("changes", "words", "said"),
    [
        ({"hit_split_aces": True}, "only one card", False),
        ({"double": "none"}, "Double on", False),
        ({"split_hands": 1}, "doubled or split", True),
        ({"split_hands": 1, "double": "none"}, "doubled or split", False),
    ],
)
def test_the_help_follows_a_changed_rule(changes, words, said):
    rules = TABLES["european"].rules.changed(changes)
    assert (words in " ".join(rule_text.explain(rules))) == said


@pytest.mark.parametrize(
    ("hole_card", "printed", "named"),
    [
        ("peek", "Surrender", "late surrender"),
        ("no-peek", "Early surrender", "early surrender"),
        ("none", "Early surrender", "early surrender"),
    ],
)
def test_surrender_is_called_early_where_it_saves_half_against_a_blackjack(
    hole_card, printed, named
):
    game = play("10 K 6 A", hole_card=hole_card)
    if game.in_play:
        game.play("surrender")
    assert result(game)[2] == (-5 if "early" in named else -10)
    assert printed in rule_text.small_print(game.table.rules)
    assert named in " ".join(rule_text.explain(game.table.rules))
