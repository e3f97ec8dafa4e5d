"""The words for results that a rarer rule or a variant decides."""

import pytest

from game21_qt.blackjack.commentary import prompt_sentence, result_text, total_text
from game21_qt.blackjack.spoken import announcement, describe_table
from game21_qt.features.play.hand_sizes import is_sideways
from game21_qt.features.play.timing import timing_for
from game21_qt.features.tips.tips import tips_for
from tests.blackjack.scripted import deal, play, sit

SPANISH, FREE, EXPOSED = ({"table": name} for name in ("spanish-21", "free-bet", "double-exposure"))
LATE = {"hole_card": "none", "early_surrender": "none"}
FIRST_BET = {"hole_card": "none", "original_bets_only": True}


@pytest.mark.parametrize(
    ("setup", "cards", "moves", "words"),
    [
        ({"charlie": 5}, "2 K 2 K 2 3 3", "hit hit hit", "You win. A hand of 5 cards wins"),
        (FREE, "K 6 9 K 6", "stand", "Push, because the dealer has 22"),
        (EXPOSED, "K 9 9 K", "stand", "Dealer wins the tie at 19"),
        (EXPOSED, "K A A K", "", "Blackjack! Yours beats the dealer's"),
        (SPANISH, "K 9 5 2 6", "hit", "You win. 21 always wins"),
        (SPANISH, "6S 9 7S 2 8S", "hit", "You win. 6-7-8 in spades pays 3 to 1"),
        (SPANISH, "5 9 4 K 3", "double surrender", "You surrender, and take the double back"),
        (LATE, "K K 6 A", "surrender", "Dealer's blackjack overrules the surrender"),
        (FIRST_BET, "6 K 5 9 A", "double", "Dealer has blackjack. Only the first bet is lost"),
        (FIRST_BET, "K K 5 9 A", "double", "Dealer has blackjack. Only the first bet is lost"),
    ],
)
def test_a_lone_hands_result_names_the_rule(setup, cards, moves, words):
    assert result_text(play(cards, moves, **setup).snapshot()) == words


@pytest.mark.parametrize(
    ("setup", "cards", "moves", "words"),
    [
        (
            FREE,
            "K K 6 9 9 K 6",
            "stand stand",
            "Dealer has 22: 2 pushed. The dealer's 22 is a push.",
        ),
        (
            EXPOSED,
            "K K 9 9 K K",
            "stand stand",
            "Dealer has 19: 1 won, 1 lost. The dealer wins ties.",
        ),
        (SPANISH, "K K 9 5 8 K 6", "hit stand", "Dealer has 19: 1 won, 1 lost. 21 always wins."),
    ],
)
def test_the_result_of_several_hands_is_followed_by_the_rule(setup, cards, moves, words):
    *_, settled = deal(sit(seats=2, **setup), cards, moves)
    assert announcement(settled).startswith(words) and words in describe_table(settled.snapshot)


def test_a_22_that_pushes_is_no_bust_and_no_tie_in_any_words():
    snapshot = play("K 6 9 K 6", "stand", **FREE).snapshot()
    assert total_text(snapshot.dealer) == "Push 22" and "bust" not in describe_table(snapshot)
    assert [tip.key for tip in tips_for(snapshot, ["goal", "face-cards", "hole-card"])] == []


def test_no_tip_speaks_of_a_hidden_card_where_both_are_face_up():
    assert tips_for(play("K 9 8 K", **EXPOSED).snapshot(), ["goal", "face-cards"]) == []


def test_the_houses_stake_is_told_apart_from_the_players():
    text = describe_table(play("9 6 9 K 2 9 K", "split double", **FREE).snapshot())
    assert "total 20, bet 10, free bet 10." in text and "total 19, free bet 10." in text


def test_a_rescue_is_a_question():
    snapshot = play("5 9 4 K 3", "double", **SPANISH).snapshot()
    assert prompt_sentence(snapshot) == "Stand, or surrender the doubled hand?"


def test_only_the_card_that_a_double_draws_lies_sideways():
    events = play("2 9 3 K 5 4", "hit", **SPANISH).play("double")
    hands = [event.snapshot.spots[0].hands[0] for event in events[:2]]
    assert [(len(hand.cards), is_sideways(hand)) for hand in hands] == [(3, False), (4, True)]


def test_a_second_card_that_is_dealt_face_up_is_timed_as_part_of_the_deal():
    def pauses(table):
        events = deal(sit(table), "K 9 K 5 4", "stand")
        dealt = (event for event in events if event.kind.name == "DEALT" and event.spot is None)
        return [bool(timing_for(event, is_last=False).pause) for event in dealt]

    assert pauses("double-exposure") == pauses("vegas-strip") == [False, False, True]
    assert pauses("european") == [False, True, True]
