"""A match's rounds, standings and end."""

import random

import pytest
from hypothesis import given

from game21_qt import Game21
from game21_qt.blackjack.match import new_match
from game21_qt.blackjack.players import SeatChoice
from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.cards.money import CHIP
from game21_qt.errors import GameError
from game21_qt.storage import codec
from tests.blackjack.scripted import deal
from tests.strategies import any_rules, change_anything, finish_round, quick, seeds

THREE = [SeatChoice("Ann"), SeatChoice("Bo"), SeatChoice("Hal", computer=True)]


def start(table="vegas-strip", rounds=3, chips=100):
    return new_match(TABLES[table], THREE, rounds, chips * CHIP, random.Random(0))


def places(match):
    return [(each.place, each.name, each.won) for each in match.standings()]


@pytest.mark.parametrize(("table", "won", "lost"), [("vegas-strip", 500, -500), ("game21", 1, 0)])
def test_the_most_chips_or_hands_lead_and_ties_share_a_place(table, won, lost):
    match = start(table, rounds=1)
    deal(match, "10 10 10 9 7 10 9 9", "stand stand stand")
    assert places(match) == [(1, "Bo", won), (1, "Hal", won), (3, "Ann", lost)]
    with pytest.raises(GameError, match="the match is over"):
        match.new_hand()
    assert places(match.rematch()) == [(1, "Ann", 0), (1, "Bo", 0), (1, "Hal", 0)]


def test_the_broke_sit_out_and_it_ends_when_every_person_is():
    match = start(chips=10, rounds=9)
    match.set_bets([10 * CHIP, 5 * CHIP, 10 * CHIP])
    deal(match, "10 10 10 9 7 7 7 9", "stand stand stand")
    with pytest.raises(GameError, match="no buy-ins"):
        match.buy_in()
    deal(match, "10 9 7 9", "stand")
    assert match.is_over and [player.bankroll for player in match.players] == [0, 0, 0]


def test_its_terms_cannot_be_changed():
    match = start("game21")
    for change in (
        lambda: match.ask_for_table(TABLES["downtown"]),
        lambda: match.set_seats(THREE[:2]),
        lambda: match.add_spot(0),
        match.reset_score,
        match.restart_bankrolls,
    ):
        with pytest.raises(GameError, match="match"):
            change()


@pytest.mark.parametrize(
    ("choices", "rounds", "chips", "reason"),
    [(THREE[:1], 3, 100, "two players"), (THREE, 0, 100, "1 to 999"), (THREE, 3, 4, "lowest bet")],
)
def test_impossible_terms_are_refused(choices, rounds, chips, reason):
    with pytest.raises(GameError, match=reason):
        new_match(TABLES["downtown"], choices, rounds, chips * CHIP)


@quick(25)
@given(any_rules(), seeds())
def test_any_match_ends_on_what_its_hands_won_though_it_is_saved_at_every_round(rules, seed):
    rng, game, won = random.Random(seed), Game21(), dict.fromkeys(["Ann", "Bo", "Hal"], 0)
    game.match = new_match(TableRules("Test", rules), THREE, 6, 2 * rules.min_bet * CHIP, rng)
    while not game.match.is_over:
        change_anything(game.match, rng)
        game.match.new_hand()
        game = codec.game_from_text(codec.game_to_text(game), rng)
        finish_round(game.match, rng)
        seen = game.match.snapshot()
        for number, spot in enumerate(seen.spots):
            wins = sum(hand.outcome in ("win", "blackjack") for hand in spot.hands)
            won[seen.player_at(number).name] += spot.net if rules.betting else wins
    assert {each.name: each.won for each in game.match.standings()} == won
    assert game.match.rounds_played == 6 or all(each.is_broke for each in seen.players[:2])
