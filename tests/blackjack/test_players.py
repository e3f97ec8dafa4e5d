"""Who sits at the table."""

import pytest

from game21_qt.blackjack.players import SeatChoice
from tests.blackjack.scripted import play


def test_a_full_table_is_five_players_each_with_an_id_of_their_own(make_game):
    game = make_game(seats=["Ann", "Bob", "Cy", "Di", "Ed"])
    assert [player.name for player in game.away] == ["You"]
    assert [player.id for player in game.away + game.players] == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize(("typed", "name"), [(" Ann\0Lee\n", "Ann Lee"), ("x" * 24, "x" * 24)])
def test_a_name_is_one_clean_line_of_up_to_24_characters(make_game, typed, name):
    assert make_game(seats=[typed]).players[0].name == name


def test_a_new_name_over_an_old_one_renames_that_player():
    game = play("A 9 K 7")
    game.set_seats([SeatChoice("Ann", id=game.players[0].id)])
    assert (game.players[0].name, game.score, game.away) == ("Ann", (1, 0, 0), [])


def test_a_name_given_up_by_a_seated_player_goes_to_a_newcomer():
    game = play("A 9 K 7")
    game.set_seats([SeatChoice("You"), SeatChoice("Ann", id=game.players[0].id)])
    assert [(p.name, p.score.wins) for p in game.snapshot().players] == [("You", 0), ("Ann", 1)]


def test_a_computer_is_to_play_only_on_its_own_turn(make_game):
    game = make_game(seats=["Ann", SeatChoice("Hal", computer=True)])
    assert game.computer_to_play is None
    game.new_hand()
    assert game.computer_to_play is None
    game.stand()
    assert game.computer_to_play.name == "Hal"
    game.stand()
    assert game.computer_to_play is None
