import pytest
from hypothesis import given

from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.tables import TABLES, find_table
from game21_qt.errors import GameError
from tests.strategies import any_rules, quick

PLAIN = {
    "decks": 1,
    "penetration": 0,
    "hit_soft_17": False,
    "hole_card": "no-peek",
    "naturals": "none",
    "auto_stand_21": False,
    "betting": False,
    "blackjack_pays": "1:1",
    "double": "none",
    "double_after_split": False,
    "split_hands": 1,
    "resplit_aces": False,
    "hit_split_aces": False,
    "surrender": False,
    "insurance": False,
    "min_bet": 5,
    "max_bet": 500,
    "variant": "classic",
    "early_surrender": "auto",
    "surrender_against_ace": True,
    "original_bets_only": False,
    "charlie": 0,
    "double_on_any_cards": False,
    "push_22": False,
    "side_bets": "none",
}
CASINO = PLAIN | {
    "decks": 6,
    "penetration": 0.75,
    "hole_card": "peek",
    "naturals": "both",
    "auto_stand_21": True,
    "betting": True,
    "blackjack_pays": "3:2",
    "double": "any",
    "double_after_split": True,
    "split_hands": 4,
    "insurance": True,
}
EXPECTED = {
    "game21": PLAIN,
    "duke-jack": PLAIN | {"naturals": "player", "auto_stand_21": True},
    "vegas-strip": CASINO | {"surrender": True},
    "atlantic-city": CASINO | {"surrender": True, "decks": 8},
    "downtown": CASINO | {"decks": 2, "penetration": 0.65, "hit_soft_17": True},
    "single-deck": CASINO
    | {"decks": 1, "penetration": 0.5, "hit_soft_17": True}
    | {"blackjack_pays": "6:5", "double_after_split": False},
    "european": CASINO | {"hole_card": "none", "double": "9-11", "split_hands": 2},
    "spanish-21": CASINO
    | {"variant": "spanish-21", "surrender": True, "double_on_any_cards": True}
    | {"resplit_aces": True, "hit_split_aces": True},
    "free-bet": CASINO
    | {"variant": "free-bet", "hit_soft_17": True, "resplit_aces": True, "push_22": True},
    "double-exposure": CASINO
    | {"variant": "double-exposure", "blackjack_pays": "1:1", "insurance": False}
    | {"double": "9-11", "double_after_split": False, "split_hands": 2},
}
SIDE_BETS = {
    "spanish-21": "21+3 buster",
    "free-bet": "match-the-dealer perfect-pairs",
    "double-exposure": "lucky-ladies",
}


@pytest.mark.parametrize("name", TABLES)
def test_each_table_has_its_rules(name):
    assert find_table(name).rules.as_dict() == EXPECTED[name] | {
        "side_bets": SIDE_BETS.get(name, "none")
    }


def test_a_tables_rules_cannot_be_changed_in_place():
    with pytest.raises(AttributeError):
        Rules().decks = 2


def test_a_changed_table_says_so_once():
    strip = find_table("vegas-strip")
    assert strip.changed({"decks": "6"}) == strip
    assert strip.changed({"decks": "2"}).changed({"decks": 3}).title == "Vegas Strip (house rules)"


@pytest.mark.parametrize(
    ("key", "values"),
    [
        ("decks", ["0", "9", "1.5", "six", "", "nan", "inf"]),
        ("penetration", ["0.24", "0.96", "-0.5", "nan"]),
        ("split_hands", ["0", "5"]),
        ("min_bet", ["0", "2.5"]),
        ("max_bet", ["0", "1000001"]),
        ("hole_card", ["true"]),
        ("blackjack_pays", ["5:4"]),
        ("charlie", ["4", "8"]),
        ("variant", ["pontoon"]),
        ("double", ["8-11"]),
        ("surrender", ["early"]),
    ],
)
def test_a_value_out_of_range_is_refused(key, values):
    for value in values:
        with pytest.raises(GameError, match=f"{key} must be"):
            find_table("vegas-strip").changed({key: value})


@pytest.mark.parametrize(
    "changes",
    [
        {"decks": 8, "penetration": 0.95, "split_hands": 4},
        {"decks": 1, "penetration": 0.25, "split_hands": 1},
        {"min_bet": 1, "max_bet": 1},
        {"min_bet": 1_000_000, "max_bet": 1_000_000},
    ],
)
def test_the_ends_of_each_range_are_allowed(changes):
    strip = find_table("vegas-strip").rules
    assert strip.changed(changes).as_dict() == strip.as_dict() | changes


@pytest.mark.parametrize(("yes", "no"), [("true", "false"), ("Yes", "No"), ("on", "off")])
def test_a_switch_may_be_typed_in_several_ways(yes, no):
    rules = Rules().changed({"hit_soft_17": yes, "betting": no})
    assert (rules.hit_soft_17, rules.betting) == (True, False)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"hole_card": "peek"}, "peek needs naturals=both"),
        ({"hole_card": "peek", "naturals": "player"}, "peek needs naturals=both"),
        ({"betting": True, "insurance": True}, "insurance needs naturals=both"),
        ({"double": "any"}, "without betting cannot have double"),
        ({"split_hands": 2}, "without betting cannot have split"),
        ({"surrender": True}, "without betting cannot have surrender"),
        ({"naturals": "both", "insurance": True}, "without betting cannot have insurance"),
        ({"min_bet": 501}, "above max_bet"),
        ({"colour": "green"}, "no rule 'colour'"),
    ],
)
def test_rules_that_cannot_go_together_are_refused(changes, reason):
    with pytest.raises(GameError, match=reason):
        Rules().changed(changes)


@quick()
@given(any_rules())
def test_any_rules_can_be_typed(rules):
    assert Rules().changed({key: str(value) for key, value in rules.as_dict().items()}) == rules
