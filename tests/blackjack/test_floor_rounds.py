"""The rarer rules and the variants, a round at a time."""

import json
from pathlib import Path

import pytest

from game21_qt.blackjack.tables import TABLES
from game21_qt.cards.money import CHIP, decimal_text
from game21_qt.errors import GameError
from tests.blackjack.scripted import deal, play, result, sit

CASES = json.loads((Path(__file__).parents[1] / "data" / "floor_rounds.json").read_text("utf-8"))
NO_HOLE = {"hole_card": "none"}
OBO = NO_HOLE | {"original_bets_only": True}
EARLY = {"early_surrender": "all"}
CHARLIE = {"charlie": 5}
SPANISH, FREE = {"table": "spanish-21"}, {"table": "free-bet"}
EXPOSED = {"table": "double-exposure"}

# Set-up, cards and moves; then the dealer's cards, the outcomes and the net on a bet of 10.
ROUNDS = {
    "2:1": ({"blackjack_pays": "2:1"}, "A 9 K 7", "", "9 7", "blackjack", 20),
    "early surrender, then insurance": (EARLY, "10 A 6 K", "decline insure", "A K", "lose", 0),
    "a natural is not asked to surrender": (EARLY, "A K K 5", "", "K 5", "blackjack", 15),
    "no question under a nine": (EARLY, "10 9 6 9", "surrender", "9 9", "surrender", -5),
    "late against an ace, no peek": (
        {"hole_card": "no-peek", "early_surrender": "ten"},
        "10 A 6 K", "decline surrender", "A K", "lose", -10,
    ),
    "original bets: split hands that bust": (
        OBO, "8 K 8 7 K 7 K A", "split hit hit", "K A", "bust bust", -10,
    ),
    "original bets: no natural, so both are lost": (
        OBO, "8 K 8 7 K 7 K 5", "split hit hit", "K 5", "bust bust", -20,
    ),
    "original bets: no card for one bust hand": (OBO, "10 K 6 K", "hit", "K", "bust", -10),
    "Charlie: the dealer need not draw": (CHARLIE, "2 6 3 6 2 4 3", "hit " * 3, "6 6", "win", 10),
    "Charlie loses to a natural": (
        CHARLIE | NO_HOLE, "2 K 3 2 4 3 A", "hit " * 3, "K A", "lose", -10,
    ),
    "Charlie after a split, beside a push on 22": (
        CHARLIE | {"push_22": True},
        "2 6 2 6 3 2 4 3 K K", "split hit hit hit stand", "6 6 K", "win push", 10,
    ),
    "a double of three cards": (
        {"double_on_any_cards": True}, "2 9 4 9 5 K", "hit double", "9 9", "win", 20,
    ),
    "a natural is paid before any 22": ({"push_22": True}, "A 6 K 6", "", "6 6", "blackjack", 15),
    "Spanish: 7-7-7 of one suit": (SPANISH, "7H 9 7H 9 7H", "hit", "9 9", "win", 20),
    "Spanish: six cards": (SPANISH, "2 9 2 9 3 3 4 7", "hit " * 4, "9 9", "win", 20),
    "Spanish: eight cards": (SPANISH, "2 9 2 9 2 2 3 3 3 4", "hit " * 6, "9 9", "win", 30),
    "Spanish: a bonus after a split": (
        SPANISH, "8S 9 8H 9 6D 7C K", "split hit stand", "9 9", "win push", 15,
    ),
    "Spanish: a double stands": (SPANISH, "6 9 5 9 9", "double stand", "9 9", "win", 20),
    "Spanish: 21 beats a natural": (SPANISH | NO_HOLE, "K K 5 6 A", "hit", "K A", "win", 10),
    "Spanish: insurance is not even money": (SPANISH, "A A K K", "insure", "A K", "blackjack", 25),
    "free: a paid double on a free hand": (
        FREE, "2 K 2 K K A 2", "split stand double", "K K", "lose lose", -20,
    ),
    "free: no chips are needed": (
        FREE | {"bankroll": 10},
        "5 K 5 7 5 6 K K K", "split split double stand stand", "K 7", "win lose lose", 20,
    ),
    "exposed: a natural ends the round": (EXPOSED, "9 A 9 K", "", "A K", "lose", -10),
    "exposed: 21 loses a tie": (EXPOSED, "9 6 2 5 K K", "hit", "6 5 K", "lose", -10),
}  # fmt: skip


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_reference_rounds(case):
    game = sit(case["table"], bet=case["bet"], **case["rules"])
    for key, chips in case["side"].items():
        game.set_side_bet(0, key, chips * CHIP)
    deal(game, case["cards"], case["moves"])
    assert not game.in_play
    assert decimal_text(game.players[0].bankroll - 1000 * CHIP) == case["net"]


@pytest.mark.parametrize("case", ROUNDS.values(), ids=ROUNDS)
def test_a_round(case):
    setup, cards, moves, *expected = case
    assert result(play(cards, moves, **setup)) == tuple(expected)


@pytest.mark.parametrize(
    ("setup", "cards", "moves", "legal"),
    [
        (EARLY, "10 A 6 5", "", "surrender decline"),
        (EARLY | {"insurance": False}, "10 A 6 5", "decline", "hit stand double"),
        ({"surrender_against_ace": False}, "10 A 6 5", "decline", "hit stand double"),
        (CHARLIE, "A 9 2 9 3 5", "hit hit", "hit stand"),  # Soft 21, a safe card from a Charlie.
        (SPANISH, "6 9 5 9 2", "double", "stand surrender"),
        (SPANISH | {"surrender": False}, "6 9 5 9 2", "double", "stand surrender"),
        (SPANISH, "A 9 A 9 A", "split", "hit stand double split"),
        (FREE | {"bankroll": 10}, "K 9 K 9", "", "hit stand"),
    ],
)
def test_the_legal_moves(setup, cards, moves, legal):
    assert play(cards, moves, **setup).legal_moves == legal.split()


def test_both_of_the_dealers_cards_are_seen_in_double_exposure():
    position = play("9 6 2 K", **EXPOSED).snapshot().position
    assert (position.shown, sum(position.unseen)) == ((6, 10), 312 - 4)


@pytest.mark.parametrize(
    ("table", "changes", "reason"),
    [
        ("downtown", {"early_surrender": "ten"}, "needs surrender=true"),
        ("vegas-strip", {"early_surrender": "ace", "surrender_against_ace": "no"}, "against_ace"),
        ("vegas-strip", {"variant": "double-exposure"}, "cannot have insurance"),
        ("double-exposure", {"hole_card": "none"}, "needs hole_card=peek"),
        ("double-exposure", {"surrender": True, "early_surrender": "all"}, "both of the dealer's"),
        ("spanish-21", OBO, "does not beat every hand"),
        ("game21", {"variant": "free-bet"}, "without betting"),
        ("game21", {"side_bets": "buster"}, "without betting"),
        ("vegas-strip", {"charlie": 4}, "one of 0, 5, 6, 7"),
        ("vegas-strip", {"side_bets": "buster 21+3 lucky-ladies"}, "at most 2"),
        ("vegas-strip", {"side_bets": "buster, buster"}, "Buster twice"),
        ("vegas-strip", {"side_bets": "perfect-pairs=25/12"}, "needs 3 pays"),
        ("vegas-strip", {"side_bets": "perfect-pairs=25/12/0"}, "each pay of Perfect Pairs"),
    ],
)
def test_a_combination_that_makes_no_sense_is_refused(table, changes, reason):
    with pytest.raises(GameError, match=reason):
        TABLES[table].changed(changes)


def test_side_bets_are_kept_in_one_spelling():
    typed = " Lucky-Ladies = 1,000 / 125 / 19 / 9 / 4,21+3=9/9/9/9/9 "
    rules = TABLES["vegas-strip"].rules.changed({"side_bets": typed})
    assert rules.side_bets == "lucky-ladies 21+3=9/9/9/9/9"
