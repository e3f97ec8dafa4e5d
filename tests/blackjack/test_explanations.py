"""Results account for every chip, and no turn ends without a word."""

import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game21_qt.blackjack.commentary import money_text, prompt_text
from game21_qt.blackjack.events import EventKind
from game21_qt.blackjack.players import SeatChoice
from game21_qt.blackjack.spoken import announcement, describe_table
from game21_qt.blackjack.tables import TABLES
from game21_qt.cards.money import CHIP
from tests.blackjack.scripted import deal, play, sit
from tests.strategies import any_game, deal_any, finish_round, quick, seeds


def heard(events):
    return " | ".join(filter(None, map(announcement, events)))


@pytest.mark.parametrize(
    ("cards", "moves", "shown", "bob"),
    [
        ("10 10 A 10 9 7", "insure decline stand stand", "Ann: +5 with insurance", "+10"),
        ("10 10 A 10 9 K", "insure decline", "Ann: Break even with insurance", "−10"),
        ("A 10 A K 9 7", "insure decline stand", "Ann: +10 as even money", "+10"),
    ],
)
def test_with_several_seats_a_result_includes_insurance(cards, moves, shown, bob):
    game = sit(seats=2)
    events = deal(game, cards, moves)
    assert money_text(game.snapshot()) == shown.replace(" ", "\N{NO-BREAK SPACE}")
    assert announcement(events[-1]).endswith(f"{shown}, Bob: {bob}")
    assert f"{shown}, Bob: {bob}." in describe_table(game.snapshot())


def test_insurance_that_is_taken_at_the_peek_is_announced():
    assert "no blackjack. Insurance loses" in heard(deal(sit(), "10 A 9 7", "insure"))
    assert "Insurance loses" not in heard(deal(sit(), "10 A 9 7", "decline"))


def amounts_in(text):
    found = re.findall(r"(?:Seat\s(\d):\s)?([+−][\d,.]*\d|Even|Break)", text)
    plain = {"Even": "0", "Break": "0"}
    return {
        int(seat or 0): round(CHIP * float(plain.get(n, n).replace("−", "-").replace(",", "")))
        for seat, n in found
    }


@quick(25)
@given(any_game(rules=st.just(TABLES["single-deck"].rules)), seeds())
def test_the_amounts_that_are_said_are_the_changes_in_the_bankrolls(game, seed):
    rng = random.Random(seed)
    for _ in range(8):
        if game.deal_refusal():
            game.buy_in()
        before = [player.bankroll for player in game.players]
        *_, settled = deal_any(game) + finish_round(game, rng)
        spots = [spot for spot in settled.snapshot.spots if spot.hands]
        on_badges = dict.fromkeys((spot.player for spot in spots), 0)
        changes = {n: game.players[n].bankroll - before[n] for n in on_badges}
        assert amounts_in(announcement(settled)) == changes
        for spot in spots:
            on_badges[spot.player] += sum(hand.net for hand in spot.hands)
        assert on_badges | amounts_in(money_text(settled.snapshot)) == changes


@pytest.mark.parametrize(
    ("cards", "moves", "rules", "why"),
    [
        ("A 9 A 9 9 2", "split", {}, "A split ace gets only one card"),
        ("A 9 A 9 9 K", "split", {}, "A split ace gets only one card"),
        (
            "A 9 A 9 9 A",
            "split",
            {},
            "A split ace gets only one card, and this pair cannot be split",
        ),
        ("A 9 A 9 9 K", "split stand", {"hit_split_aces": True}, "A total of 21 stands by itself"),
        ("10 9 5 9 6", "hit", {}, "A total of 21 stands by itself"),
        ("5 9 4 9 2", "double", {}, "A doubled hand gets only one card"),
        ("10 9 5 9 6", "hit stand", {"auto_stand_21": False}, ""),
        ("10 9 5 9 K", "double", {}, ""),
        ("A 9 K 9", "", {}, ""),
    ],
)
def test_a_turn_that_ends_by_a_rule_names_it(cards, moves, rules, why):
    game = sit(**rules)
    events = deal(game, cards, moves)
    assert not game.in_play
    assert prompt_text(game.snapshot()) == why
    assert why in describe_table(game.snapshot())
    last_card = [each for each in events if each.kind is EventKind.DEALT and each.spot == 0][-1]
    assert announcement(last_card).partition(". ")[2] == why


def test_the_reason_names_its_hand_and_stays_until_the_next_one_draws():
    game = play("A 4 9 A 5 9 5 6 2", "split", seats=2)
    assert "A split ace gets only one card (Ann). Bob to play." in describe_table(game.snapshot())
    game.hit()
    assert "split ace" not in describe_table(game.snapshot())
    game = play("8 9 8 9 3 K 2", "split hit")
    assert "stands by itself (hand 1). Hand 2 of 2." in describe_table(game.snapshot())


def test_it_outlasts_a_computers_turn_and_is_never_about_one():
    game = sit()
    game.set_seats([SeatChoice("You"), SeatChoice("Bot", computer=True)])
    events = deal(game, "A 5 9 A 6 9 5 6 2", "split double")
    assert prompt_text(game.snapshot()) == "A split ace gets only one card"
    assert "doubled hand" not in heard(events)
