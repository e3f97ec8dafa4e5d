"""Setting a bet, running out of chips, and amounts as text."""

import pytest

from game21_qt.blackjack.events import EventKind
from game21_qt.blackjack.players import SeatChoice
from game21_qt.cards.money import CHIP, chips_text, decimal_text
from game21_qt.errors import GameError
from tests.blackjack.scripted import deal, sit


@pytest.mark.parametrize("chips", [5, 500])
def test_a_bet_may_be_at_either_limit(chips):
    (event,) = sit().set_bet(0, chips * CHIP)
    assert (event.kind, event.spot) == (EventKind.CHANGED, 0)
    assert event.snapshot.spots[0].next_bet == chips * CHIP


def test_there_is_no_bet_to_set_without_betting():
    with pytest.raises(GameError, match="no betting"):
        sit("game21").set_bet(0, 5 * CHIP)


@pytest.mark.parametrize(
    ("bankroll", "change", "bet"),
    [(1000, 25, 35), (1000, -3, 7), (1000, -5, 5), (1000, -6, 0), (1000, 500, 500), (20.5, 25, 20)],
)
def test_a_bet_changes_as_far_as_the_limits_and_the_bankroll_allow(bankroll, change, bet):
    game = sit(bet=10, bankroll=bankroll)
    game.change_bet(0, change * CHIP)
    assert game.snapshot().spots[0].next_bet == bet * CHIP


def test_the_last_five_chips_can_be_played():
    game = sit(bet=5, bankroll=5)
    deal(game, "10 9 10 9", "stand")
    assert game.players[0].bankroll == 10 * CHIP


@pytest.mark.parametrize(("lowest", "chips"), [(5, 1000), (200, 2000)])
def test_a_buy_in_is_1000_or_ten_lowest_bets_if_that_is_more(make_game, lowest, chips):
    game = make_game(table="vegas-strip", min_bet=lowest)
    game.players[0].bankroll = 0
    game.buy_in()
    assert game.players[0].bankroll == chips * CHIP


def test_one_broke_person_holds_up_the_deal():
    game = sit(seats=2)
    game.players[1].bankroll = 0
    with pytest.raises(GameError, match="buy in first"):
        game.new_hand()


def test_a_broke_computer_buys_in_by_itself(make_game):
    game = make_game("10 10 9 7 7 9", "vegas-strip", ["Ann", SeatChoice("Hal", computer=True)])
    game.players[1].bankroll = 2 * CHIP
    game.new_hand()
    assert [seat.bankroll for seat in game.snapshot().players] == [995 * CHIP, 997 * CHIP]


@pytest.mark.parametrize(
    ("amount", "for_programs", "for_people"),
    [(-1, "-0.01", "−0.01"), (0, "0.00", "0"), (1, "0.01", "+0.01")],
)
def test_only_nothing_has_no_sign(amount, for_programs, for_people):
    assert (decimal_text(amount), chips_text(amount, signed=True)) == (for_programs, for_people)


def test_a_long_amount_is_shown_exactly():
    assert chips_text(99_999_999_999_999_999) == "999,999,999,999,999.99"
