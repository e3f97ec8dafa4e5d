"""Several spots, empty spots, bets that are cut down, colours, and a score for each table."""

import random

import pytest

from game21_qt.blackjack.commentary import prompt_text, result_text
from game21_qt.blackjack.events import EventKind
from game21_qt.blackjack.players import MAX_SEATS, SeatChoice
from game21_qt.blackjack.spoken import announcement, describe_table
from game21_qt.blackjack.tables import TABLES
from game21_qt.cards.money import CHIP
from game21_qt.errors import GameError
from game21_qt.storage import codec
from game21_qt.table.style import PLAYER_COLOURS
from tests.blackjack.scripted import deal, faces, play, sit


def bets(game):
    return [spot.next_bet // CHIP for spot in game.snapshot().spots]


def with_bets(*amounts, **setup):
    game = sit(**setup)
    for _ in amounts[1:]:
        game.add_spot(0)
    game.set_bets([chips * CHIP for chips in amounts])
    return game


def reopened(game):
    return codec.game_from_text(codec.game_to_text(game), random.Random(0))


def test_an_empty_spot_gets_no_cards_and_keeps_its_index():
    game = sit(seats=3)
    assert announcement(*game.set_bet(0, 0)) == "Ann: sitting out"
    game.set_bet(2, 0)
    events = deal(game, "10 A 9 7")
    assert {event.spot for event in events} == {None, 1}
    assert reopened(game).snapshot() == game.snapshot()
    game.play("decline")
    seen = game.stand()[-1].snapshot
    assert [len(spot.hands) for spot in seen.spots] == [0, 1, 0]
    assert [sum(player.score) for player in seen.players] == [0, 1, 0]
    assert result_text(seen) == "Bob wins, 19 over 18"
    assert "Bob: +10. Ann: sitting out. Bob: next bet 10." in describe_table(seen)
    assert (bets(game), game.player_total) == ([0, 10, 0], 19)


@pytest.mark.parametrize(
    ("table", "cards", "result"),
    [
        ("vegas-strip", "2 3 4 9", "No bets. Dealer has 18"),
        ("european", "10 6 K", "No bets. Dealer busts with 26"),
        ("vegas-strip", "A K", "No bets. Dealer has blackjack"),
    ],
)
def test_with_no_bets_the_dealer_plays_alone(table, cards, result):
    game = with_bets(0, table=table)
    settled = deal(game, cards)[-1]
    assert (faces(game.dealer_cards), announcement(settled)) == (cards, f"{result}.")
    assert (game.score, game.players[0].bankroll, game.player_cards) == ((0, 0, 0), 100_000, [])
    assert reopened(game).snapshot() == settled.snapshot


@pytest.mark.parametrize(("change", "bet"), [(1, 5), (25, 25), (900, 500), (0, 0), (-5, 0)])
def test_raising_an_empty_spot_gives_at_least_the_minimum(change, bet):
    game = with_bets(0)
    game.change_bet(0, change * CHIP)
    assert bets(game) == [bet]


@pytest.mark.parametrize(("before", "after"), [((0, 10, 0, 20), [10, 20]), ((0, 0), [0])])
def test_empty_extra_spots_are_given_up_at_the_deal(before, after):
    game = with_bets(*before)
    game.new_hand()
    assert bets(game) == after


def test_a_broke_person_who_sits_out_does_not_hold_up_the_deal():
    game = sit(seats=3)
    game.players[0].bankroll = game.players[1].bankroll = 0
    game.set_bet(0, 0)
    assert [player.must_buy_in(game.table.rules) for player in game.players] == [False, True, False]
    game.buy_in()
    assert (bets(game), game.players[0].bankroll, game.deal_refusal()) == ([0, 5, 10], 0, None)
    game.buy_in()
    assert bets(game) == [5, 5, 10]


@pytest.mark.parametrize(("bankroll", "added"), [(40, 20), (39, 5), (24, 0)])
def test_a_new_spot_gets_the_last_bet_or_the_minimum_or_none(bankroll, added):
    game = sit(seats=2, bet=20, bankroll=bankroll)
    assert game.add_spot(0)[-1].spot == 1
    assert bets(game) == [20, added, 20]


def test_spots_are_added_and_removed_only_between_rounds_and_up_to_seven():
    game = play("10 9 10 9")
    with pytest.raises(GameError, match="finish this hand first"):
        game.add_spot(0)
    game.stand()
    with pytest.raises(GameError, match="keeps one spot"):
        game.remove_spot(0)
    assert [event.kind for event in game.add_spot(0)] == [EventKind.SWEPT, EventKind.CHANGED]
    while not game.spot_refusal():
        game.add_spot(0)
    assert str(game.spot_refusal()) == "all 7 spots are taken"
    game.set_bet(5, 50 * CHIP)
    game.remove_spot(6)
    assert bets(game) == [10, 10, 10, 10, 10, 50]


@pytest.mark.parametrize(
    ("amounts", "reason"),
    [([10], "one bet for each"), ([20, 4], "5 to 500"), ([60, 50], "other bets leave 50")],
)
def test_bets_are_set_all_at_once_or_not_at_all(amounts, reason):
    game = with_bets(90, 10, bankroll=100)
    with pytest.raises(GameError, match=reason):
        game.set_bets([chips * CHIP for chips in amounts])
    assert bets(game) == [90, 10]
    game.set_bets([10 * CHIP, 90 * CHIP])
    assert bets(game) == [10, 90]


def test_a_players_hands_are_numbered_across_their_spots():
    game = with_bets(10, 10)
    deal(game, "8 10 7 8 9 10 10 10", "split stand stand")
    assert prompt_text(game.snapshot()) == "Hand 3 of 3"


def test_spots_survive_new_company_a_new_table_and_a_restart():
    game = with_bets(10, 0, 30)
    game.set_seats([SeatChoice("Ann"), SeatChoice("You")])
    game.set_table(TABLES["game21"])
    game.set_table(TABLES["downtown"])
    assert bets(reopened(game)) == [5, 10, 0, 30]
    game.set_seats([SeatChoice(name) for name in ("You", "A", "B", "C", "D", "E")])
    assert bets(game) == [10, 0, 5, 5, 5, 5, 5]


def test_after_a_buy_in_the_bet_is_the_minimum():
    game = with_bets(100, 100, bankroll=200)
    deal(game, "10 10 10 7 7 10", "stand stand")
    game.buy_in()
    assert bets(game) == [5, 0]


def test_a_bet_that_was_cut_down_stays_down():
    game = with_bets(100, 50, bankroll=180)
    deal(game, "10 10 10 7 7 10", "stand stand")
    assert bets(game) == [30, 0]
    game.set_bet(0, 20 * CHIP)
    assert bets(game) == [20, 0]
    game = play("10 10 7 10", "stand", bet=100, bankroll=130)
    deal(game, "A 9 K 9")
    assert (bets(game), game.players[0].bankroll) == ([30], 75 * CHIP)


def test_players_keep_their_colours_and_never_share_one():
    def colours(*choices):
        game.set_seats(choices)
        return [player.colour for player in reopened(game).snapshot().players]

    game = sit()
    assert colours(SeatChoice("Ann"), SeatChoice("You"), SeatChoice("Bob", colour=5)) == [1, 0, 5]
    assert colours(SeatChoice("Bob"), SeatChoice("Cy", colour=1), SeatChoice("Ann")) == [5, 1, 0]
    assert sorted(colours(*map(SeatChoice, "abcdefg"))) == list(range(len(PLAYER_COLOURS)))
    with pytest.raises(GameError, match="colour of their own"):
        colours(SeatChoice("a", colour=1), SeatChoice("b", colour=1))
    with pytest.raises(GameError, match="the table has 7"):
        colours(SeatChoice("a", spots=MAX_SEATS), SeatChoice("b"))


def test_a_change_of_table_waits_in_the_snapshot_and_can_be_called_off():
    game = play("10 9 10 9")
    (event,) = game.ask_for_table(TABLES["downtown"])
    assert (event.kind, event.snapshot.next_table) == (EventKind.CHANGED, TABLES["downtown"])
    assert game.ask_for_table(game.table)[-1].snapshot.next_table is None


def test_each_table_has_its_own_score():
    game = play("A 9 K 7")
    game.set_table(TABLES["downtown"])
    deal(game, "10 10 7 10", "stand")
    assert reopened(game).score == (0, 1, 0)
    game.reset_score()
    assert (game.score, game.players[0].score_at("Vegas Strip")) == ((0, 0, 0), (1, 0, 0))
