from itertools import permutations

import pytest

from game21_qt.blackjack.game import Game21
from game21_qt.errors import GameError
from game21_qt.games.war import odds
from game21_qt.games.war.game import Outcome, WarRecord
from tests.games.playing import FIGURES, open_game, reloaded, war_shoe


def dealt(cards, bet=1000, tie_bet=0, bankroll=100_000):
    own = Game21()
    own.players[0].bankroll = bankroll
    game = open_game("war", WarRecord([bet, tie_bet], war_shoe(cards)), own)
    game.deal()
    return game


def test_the_reference_edges():
    wanted = [
        FIGURES["6 decks; second tie pays 1", "house edge"],
        FIGURES["6 decks", "edge when ties are surrendered"],
        FIGURES["6 decks", "edge of the tie bet"],
        FIGURES["6 decks; second tie pays 2", "house edge"],
    ]
    assert [*odds.edges(), odds.edges(6, 2).house_edge] == pytest.approx(wanted, abs=1e-9)


@pytest.mark.parametrize(
    ("cards", "answer", "outcome", "net"),
    [
        ("AC KS", None, Outcome.WON, 1000),
        ("10S JC", None, Outcome.LOST, -1000),
        ("2S AH", None, Outcome.LOST, -1000),
        ("7S 7C", "surrender", Outcome.SURRENDERED, -500),
        ("7C 7S 3D 2D", "go_to_war", Outcome.WAR_WON, 1000),
        ("7C 7S QD KD", "go_to_war", Outcome.WAR_LOST, -2000),
        ("7C 7S 4C 4S", "go_to_war", Outcome.WAR_TIED, 1000),
    ],
)
@pytest.mark.parametrize("tie_bet", [0, 300])
def test_a_round(cards, answer, outcome, net, tie_bet):
    game = dealt(cards, tie_bet=tie_bet)
    assert game.in_play == bool(answer)
    if answer:
        getattr(game, answer)()
    assert game.snapshot().outcome is outcome
    assert game.wallet.chips == 100_000 + net + tie_bet * (10 if answer else -1)


def test_war_needs_a_second_bet_which_the_tie_bet_can_win():
    game = dealt("7C 7S", bankroll=1500)
    with pytest.raises(GameError, match="it costs 10, and the bankroll has 5"):
        game.go_to_war()
    assert game.in_play and game.surrender_refusal() is None
    assert dealt("7C 7S", tie_bet=100, bankroll=1100).war_refusal() is None


def test_the_price_of_war_is_that_of_every_pair_of_cards_left():
    left = [0, 0, 0, 1, 2, 2, 3]
    pairs = list(permutations(left, 2))
    mean = sum(1 if own >= dealers else -2 for own, dealers in pairs) / len(pairs)
    assert odds.war_value(odds.tie_chance([3, 1, 2, 1])) == pytest.approx(mean)
    chance = (12 * 24 * 23 + 22 * 21) / (310 * 309)
    assert dealt("7C 7S").snapshot().war_tie_chance == pytest.approx(chance)


@pytest.mark.parametrize(
    "damage",
    [
        {"shoe": "AS"},
        {"top": 3},
        {"top": 400, "discards": 398},
        {"bet": -100},
        {"bet": 2**53},
        {"bets": [501, 0]},
    ],
)
def test_an_impossible_record_is_refused(damage):
    record = dealt("7C 7S").record
    vars(record).update(damage)
    with pytest.raises(ValueError, match=r"shoe|round|range"):
        reloaded(record)
