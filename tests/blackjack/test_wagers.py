"""Several spots for one player, and side bets, through play, the record and storage."""

import random
from contextlib import closing

import pytest

from game21_qt.blackjack.commentary import money_text, prompt_text
from game21_qt.blackjack.players import SeatChoice
from game21_qt.blackjack.restaging import restage
from game21_qt.blackjack.side_bets.base import Wager
from game21_qt.blackjack.side_bets.registry import SIDE_BETS
from game21_qt.cards.money import CHIP
from game21_qt.errors import GameError
from game21_qt.i18n.message import Message
from game21_qt.storage import codec
from game21_qt.storage.history import read_history
from game21_qt.storage.store import Store
from tests.blackjack.scripted import deal, faces, sit


class AnyPair(Wager):
    key = "any-pair"
    name = Message("Any Pair")

    def payout(self, dealer):
        first, second = self.spot.first_cards
        return 11 * self.stake if first.face == second.face else -self.stake


class DealerBusts(Wager):
    key = "dealer-busts"
    name = Message("Dealer Busts")

    def payout(self, dealer):
        return 2 * self.stake if dealer.is_bust else -self.stake

    def needs_dealer_card(self, dealer):
        return True


@pytest.fixture(autouse=True)
def toy_wagers():
    SIDE_BETS.extend([AnyPair, DealerBusts])
    yield
    del SIDE_BETS[-2:]


def with_side_bet(key, chips=2, **setup):
    game = sit(**setup)
    game.set_side_bet(0, key, chips * CHIP)
    return game


def with_spots(*bets, **setup):
    game = sit(**setup)
    for _ in bets[1:]:
        game.add_spot(0)
    for spot, chips in enumerate(bets):
        game.set_bet(spot, chips * CHIP)
    return game


def reopened(game):
    return codec.game_from_text(codec.game_to_text(game), random.Random(0))


def test_a_side_bet_is_shown_staked_and_paid_on_the_first_cards_even_after_a_split():
    game = with_side_bet("any-pair")
    (waiting,) = game.snapshot().spots[0].next_wagers
    assert (waiting.key, str(waiting.name), waiting.stake) == ("any-pair", "Any Pair", 2 * CHIP)

    deal(game, "8 9 8 9 K 9", "split stand")
    assert game.snapshot().players[0].bankroll == 978 * CHIP
    game = reopened(game)
    game.stand()

    seen = game.snapshot()
    (wager,) = seen.spots[0].wagers
    assert (wager.key, wager.net, wager.on_felt) == ("any-pair", 22 * CHIP, True)
    assert (seen.spots[0].net, seen.players[0].bankroll) == (12 * CHIP, 1012 * CHIP)
    assert money_text(seen) == "+12 with Any Pair"
    assert seen.spots[0].next_wagers == (waiting,)


@pytest.mark.parametrize("table", ["vegas-strip", "european"])
def test_a_wager_can_have_the_dealer_play_on_after_a_bust(table):
    cards = "10 6 6 10 K 9" if table == "vegas-strip" else "10 6 6 K 10 9"
    game = with_side_bet("dealer-busts", table=table)
    deal(game, cards, "hit")
    assert (faces(game.dealer_cards), game.snapshot().spots[0].net) == ("6 10 9", -6 * CHIP)


def test_insurance_sits_beside_a_side_bet_and_leaves_the_felt_at_the_peek():
    game = with_side_bet("any-pair")
    deal(game, "10 A 9 5", "insure")
    wagers = game.snapshot().spots[0].wagers
    assert [(each.key, each.stake, each.on_felt) for each in wagers] == [
        ("any-pair", 2 * CHIP, True),
        ("insurance", 5 * CHIP, False),
    ]


@pytest.mark.parametrize(
    ("key", "chips", "reason"),
    [
        ("insurance", 1, "there is no side bet 'insurance'"),
        ("any-pair", 11, "cannot bet 11: the other bets leave 10"),
        ("any-pair", -1, "whole chips"),
    ],
)
def test_a_bad_side_bet_is_refused(key, chips, reason):
    with pytest.raises(GameError, match=reason):
        with_side_bet(key, chips, bankroll=20)


def test_a_side_bet_is_left_off_when_it_is_removed_or_cannot_be_afforded():
    game = with_side_bet("any-pair", 5, bankroll=28)
    deal(game, "10 10 7 10", "stand")
    assert game.snapshot().spots[0].next_wagers == ()
    game.set_side_bet(0, "any-pair", 0)
    assert game.players[0].spots[0].side_bets == {}


def test_a_players_spots_share_one_bankroll_and_one_score():
    game = with_spots(10, 20, bankroll=55)
    deal(game, "5 6 7 6 5 10 9", "double")
    seen = game.snapshot()
    assert ([spot.player for spot in seen.spots], seen.turn.spot) == ([0, 0], 1)
    assert seen.players[0].bankroll == 15 * CHIP
    with pytest.raises(GameError, match="it costs 20, and the bankroll has 15"):
        game.play("double")
    assert reopened(game).snapshot() == seen

    game.stand()
    assert [spot.net for spot in game.snapshot().spots] == [20 * CHIP, -20 * CHIP]
    assert (game.players[0].bankroll, game.score) == (55 * CHIP, (1, 1, 0))


def test_the_next_player_sits_after_all_of_the_first_ones_spots():
    game = sit()
    game.set_seats([SeatChoice("Ann"), SeatChoice("Hal", computer=True)])
    game.add_spot(0)
    deal(game, "10 10 10 7 9 9 9 10", "stand")
    assert (prompt_text(game.snapshot()), game.computer_to_play) == (
        "Ann to play, hand 2 of 2",
        None,
    )
    game.stand()
    assert game.computer_to_play.name == "Hal"
    game.stand()
    assert not game.in_play


def test_a_spot_that_the_bankroll_cannot_cover_is_given_up():
    game = with_spots(10, 10, bankroll=32)
    deal(game, "10 10 10 7 7 10", "stand stand")
    assert [spot.next_bet for spot in game.snapshot().spots] == [10 * CHIP, 0]
    game.new_hand()
    assert len(game.snapshot().spots) == 1


def test_spots_and_side_bets_are_recorded_replayed_and_restaged(tmp_path):
    game = with_spots(10, 20)
    game.set_side_bet(1, "any-pair", 2 * CHIP)
    events = deal(game, "10 9 7 6 9 10", "stand stand")
    with closing(Store(tmp_path)) as store:
        store.save(game, events)
    with read_history(store.path) as history:
        (stored,) = history.decode_rounds(history.round_rows(1))
        hands = [
            (hand.seat, hand.net // CHIP, hand.bankroll // CHIP) for hand in history.every_hand()
        ]
    assert hands == [(1, -10, 990), (2, 42, 1032)]
    assert stored.record == game.round.record
    assert [spot.net for spot in stored.record.replay().spots] == [-10 * CHIP, 42 * CHIP]

    again = restage(stored.record, "Again", stored.names, stored.computers)
    again.new_hand()
    again.stand()
    again.stand()
    assert again.round.record == stored.record
    assert [player.bankroll for player in again.players] == [1032 * CHIP]
