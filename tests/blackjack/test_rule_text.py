"""A table's rules in words."""

import pytest
from hypothesis import given

from game21_qt.blackjack import rule_text
from game21_qt.blackjack.rule_help import explain, pay_tables
from game21_qt.blackjack.tables import TABLES
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.notation import from_codes
from tests.blackjack.scripted import play, result
from tests.strategies import any_rules, quick


@quick(200)
@given(any_rules())
def test_the_rules_in_words_offer_only_what_the_table_has(rules):
    words = " ".join(explain(rules) + rule_text.small_print(rules))
    assert ("may be doubled" in words) == ("Double after split" in words)
    assert ("split again" in words) == ("Resplit aces" in words)
    assert ("half the bet" in words) == rules.surrender
    felt = rule_text.in_one_line(rules)
    assert ("exactly 22" in words) == ("pushes on 22" in felt) == rules.push_22
    assert ("stops, and wins" in words) == ("cards win" in felt) == bool(rules.charlie)
    assert ("only your first bet" in words) == ("Original bets only" in felt)
    assert ("any number of cards" in words) == ("Double after hit" in felt)
    assert ("is free: the house puts up the second" in words) == ("Free double" in felt)
    assert ("side bet" in words) == (rules.side_bets != "none")
    assert ("Insure" in words) == rules.insurance
    assert ("soft 17" in rule_text.dealer_rule(rules)) == rules.hit_soft_17
    assert ("Blackjack pays" in felt) == (rules.betting and rules.naturals != "none")


@pytest.mark.parametrize(
    ("table", "summary"),
    [
        ("game21", "Closest to 21 wins"),
        ("duke-jack", "Blackjack beats 21"),
        ("single-deck", "1 deck, 6:5, hits soft 17"),
        ("european", "6 decks, 3:2, stands on soft 17, no hole card"),
        ("spanish-21", "6 decks, 3:2, stands on soft 17, no 10s, your 21 always wins"),
        ("free-bet", "6 decks, 3:2, hits soft 17, free doubles and splits, dealer's 22 is a tie"),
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
    helps = {name: " ".join(explain(TABLES[name].rules)) for name in names}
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
    assert (words in " ".join(explain(rules))) == said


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
    assert named in " ".join(explain(game.table.rules))


@pytest.mark.parametrize(
    ("table", "changes", "first"),
    [
        ("vegas-strip", {"charlie": 5}, ["Blackjack pays 3 to 2", "5 cards win"]),
        ("spanish-21", {}, ["Player 21 always wins", "Blackjack pays 3 to 2"]),
        ("free-bet", {}, ["Dealer pushes on 22", "Blackjack pays 3 to 2"]),
        ("double-exposure", {}, ["Dealer wins ties", "Blackjack pays 1 to 1"]),
        ("double-exposure", {"push_22": True}, ["Dealer wins ties", "Dealer pushes on 22"]),
    ],
)
def test_the_felt_begins_with_what_matters_most(table, changes, first):
    assert rule_text.felt_lines(TABLES[table].rules.changed(changes))[:2] == first


@pytest.mark.parametrize("hole_card", ["peek", "none"])
@pytest.mark.parametrize("early", ["auto", "none", "ten", "ace", "all"])
@pytest.mark.parametrize(("up", "hole", "name"), [("K", "A", "a ten"), ("A", "K", "an ace")])
def test_the_words_name_the_cards_against_which_half_is_saved(hole_card, early, up, hole, name):
    game = play(f"10 {up} 6 {hole}", hole_card=hole_card, early_surrender=early, insurance=False)
    if game.in_play:
        game.play("surrender")
    is_saved, rules = result(game)[2] == -5, game.table.rules
    printed = {"Early surrender", f"Early surrender against {name}"}
    assert bool(printed & {*rule_text.small_print(rules)}) == is_saved
    words = " ".join(explain(rules))
    assert ("It is early" in words or f"Against {name} it is early" in words) == is_saved


@pytest.mark.parametrize(
    ("table", "changes", "said", "unsaid"),
    [
        ("double-exposure", {}, "The dealer wins equal totals", "push"),
        ("double-exposure", {}, "first cards are face up", "face-down"),
        ("spanish-21", {}, "blackjack loses to yours", "pushes against"),
        ("spanish-21", {"double": "none"}, "48 cards", "doubled hand"),
        ("free-bet", {"double": "10-11", "split_hands": 1}, "hard 10 to 11 is free", "Splitting"),
        ("european", {"original_bets_only": True}, "only your first bet", "doubled or split"),
        ("vegas-strip", {"surrender_against_ace": False}, "not allowed against an ace", "early"),
    ],
)
def test_the_help_follows_the_variant_and_the_rarer_rules(table, changes, said, unsaid):
    words = " ".join(explain(TABLES[table].rules.changed(changes)))
    assert said in words and unsaid not in words


def test_the_pay_tables_are_what_the_table_pays():
    rules = TABLES["spanish-21"].rules.changed({"side_bets": "perfect-pairs=30/10/5"})
    bonuses, pairs = pay_tables(rules)
    hands = ["2S 3S 4S 5S 7S", "2S 2H 3S 4S 5S 5H", "AS 2S 2H 3S 4S 4H 5S"]
    hands += ["6S 7H 8S", "7H 7H 7H", "6S 7S 8S"]
    paid = [variant_of(rules).bonus(from_codes(hand)).odds for hand in hands]
    assert [odds for _, odds in bonuses.lines] == [f"{win} to {stake}" for win, stake in paid]
    assert (pairs.title, pairs.lines[0]) == (
        "Side bet: Perfect Pairs",
        ("Pair of one suit", "30 to 1"),
    )
    assert pay_tables(TABLES["vegas-strip"].rules) == []
