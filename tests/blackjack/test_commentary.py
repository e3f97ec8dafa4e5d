from gettext import NullTranslations

import pytest

from game21_qt.blackjack.commentary import (
    money_text,
    prompt_text,
    result_text,
    score_text,
    total_text,
)
from game21_qt.blackjack.players import Score, SeatChoice
from game21_qt.blackjack.spoken import announcement, describe_table
from game21_qt.i18n import message
from game21_qt.i18n.message import as_sentence
from tests.blackjack.scripted import deal, play, sit


@pytest.mark.parametrize(
    ("cards", "moves", "words", "money"),
    [
        ("10 9 9 9", "stand", "You win, 19 over 18", "+10"),
        ("10 9 2 7 K", "stand", "You win, dealer busts with 26", "+10"),
        ("10 9 7 9", "stand", "Dealer wins, 18 over 17", "−10"),
        ("10 9 6 9 K", "hit", "Dealer wins, you bust with 26", "−10"),
        ("10 9 8 9", "stand", "Push, both have 18", "Even"),
        ("A 9 K 9", "", "Blackjack! You win", "+15"),
        ("A K K A", "", "Push, both have blackjack", "Even"),
        ("10 A 9 K", "insure", "Dealer wins with blackjack", "Break even with insurance"),
        ("A A K 9", "insure", "Blackjack! You win", "+10 as even money"),
        ("10 9 6 9", "surrender", "You surrender half the bet", "−5"),
        ("A 9 A 9 9 2", "split", "Dealer has 18: 1 won, 1 lost", "Even"),
    ],
)
def test_the_result_says_why(cards, moves, words, money):
    snapshot = play(cards, moves).snapshot()
    assert (result_text(snapshot), money_text(snapshot)) == (words, money)


@pytest.mark.parametrize(
    ("setup", "cards", "moves", "prompt"),
    [
        ({}, "10 9 6 9", "", ""),
        ({"bet": 5}, "10 A 6 9", "", "Insurance for 2.50?"),
        ({}, "8 9 8 9 2", "split", "Hand 1 of 2"),
        ({}, "A A K 9", "", "Even money?"),
        ({"table": "single-deck"}, "A A K 9", "", "Insurance for 5?"),
        ({"seats": 2}, "10 8 9 10 8 9 2", "stand split", "Bob to play, hand 1 of 2"),
    ],
)
def test_the_prompt_says_what_is_awaited(setup, cards, moves, prompt):
    assert prompt_text(play(cards, moves, **setup).snapshot()) == prompt


def test_the_score_line():
    assert score_text("You", Score(3, 2, 1)) == "You 3 · Dealer 2 · Pushes 1"


def test_the_table_in_words():
    assert describe_table(play("AS 9C 6H KD", table="game21").snapshot()) == (
        "Dealer: 9 of Clubs, a face-down card, total 9. "
        "You: Ace of Spades, 6 of Hearts, total soft 17."
    )


def test_a_round_as_a_screen_reader_hears_it():
    events = deal(sit("game21"), "QS 9C 5H 10D 5S", "hit stand")
    assert [text for text in map(announcement, events) if text] == [
        "You: Queen of Spades, 10",
        "Dealer: 9 of Clubs, 9",
        "You: 5 of Hearts, 15",
        "Dealer: a face-down card",
        "You: 5 of Spades, 20",
        "Dealer: 10 of Diamonds, 19",
        "You win, 20 over 19.",
    ]


def test_a_reason_becomes_a_sentence():
    assert as_sentence("finish this hand first") == "Finish this hand first."


def test_21_is_neither_soft_nor_bust():
    assert total_text(play("A 9 K 9", table="game21").snapshot().spots[0].hands[0]) == "21"


def test_a_named_player_is_spoken_of_in_the_third_person():
    game = sit()
    game.set_seats([SeatChoice("Ann")])
    deal(game, "10 9 9 9", "stand")
    assert result_text(game.snapshot()) == "Ann wins, 19 over 18"


def test_among_friends_it_is_still_your_turn(make_game):
    game = make_game(seats=["You", "Bob"])
    game.new_hand()
    assert prompt_text(game.snapshot()) == "Your turn"


def test_the_default_player_is_shown_in_the_language_and_stored_as_ever(monkeypatch):
    class German(NullTranslations):
        def gettext(self, text):
            return {"You": "Du", "Your turn": "Du bist dran"}.get(text, text)

    monkeypatch.setattr(message, "_translations", German())
    game = sit()
    game.set_seats([SeatChoice("Du"), SeatChoice("Bob")])
    deal(game, "10 10 9 6 6 9")
    seen = game.snapshot()
    assert (game.players[0].name, seen.players[0].name) == ("You", "Du")
    assert prompt_text(seen) == "Du bist dran"


def test_an_empty_table_in_words():
    assert describe_table(sit().snapshot()) == "No cards on the table. You: next bet 10."
    bets_placed = deal(sit(), "10 9 6 9")[0]
    assert describe_table(bets_placed.snapshot) == "No cards on the table."


def test_a_card_to_a_split_hand_is_announced_with_that_hands_total():
    events = play("8 9 8 9 2C 5D", "split").stand()
    assert "You: 5 of Diamonds, 13" in map(announcement, events)
