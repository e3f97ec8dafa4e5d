"""War and poker on the player's bankroll, beside blackjack's history."""

import random
from collections import Counter

import pytest

from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.players import NEW_BANKROLL
from game21_qt.cards.card import PACK
from game21_qt.errors import GameError
from game21_qt.games.common.wallet import Wallet
from game21_qt.storage.database import FILE_NAME
from game21_qt.storage.history import read_history
from game21_qt.storage.salvage import salvaged_history
from game21_qt.storage.store import Store
from tests.games.playing import chips_moved, command, open_game, reloaded
from tests.storage.playing import play_rounds


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", ["war", "poker"])
def test_no_chip_or_card_is_gained_or_lost_and_any_position_can_be_resumed(name, seed):
    own, rng = Game21(), random.Random(seed)
    game, chips = open_game(name, own=own, rng=rng), NEW_BANKROLL
    for _ in range(330):
        chips += NEW_BANKROLL * game.is_broke
        for event in command(game, rng):
            chips += chips_moved(event)
            assert event.snapshot.money.bankroll == chips >= 0
        assert own.players[0].elsewhere == chips - NEW_BANKROLL
        assert open_game(name, reloaded(game.record), own).snapshot() == event.snapshot
        if name == "poker":
            assert len(set(event.snapshot.cards)) in (0, 5)
    assert name == "poker" or Counter(game.shoe.cards) == Counter(PACK * 6)


@pytest.mark.parametrize(
    ("circle", "amount", "reason"),
    [
        (0, 400, "5 to 500"),
        (0, 550, "whole chips"),
        (0, 20_100, "only 200"),
        (1, 19_600, "only 195"),
    ],
)
def test_a_bad_bet_is_refused_with_its_cause(circle, amount, reason):
    own = Game21()
    own.players[0].bankroll = 20_000
    game = open_game("war", own=own)
    with pytest.raises(GameError, match=reason):
        game.set_bet(circle, amount)
    assert game.bets == (500, 0)


def test_chips_that_are_in_a_blackjack_hand_cannot_be_played_elsewhere(make_game):
    own = make_game("10 9 6 7", "vegas-strip")
    game = open_game("poker", own=own)
    game.deal()
    own.new_hand()
    for refused in (game.draw, game.deal):
        with pytest.raises(GameError, match="finish your blackjack hand first"):
            refused()
    assert game.wallet.chips == NEW_BANKROLL - 1000
    own.stand()
    assert game.draw()


@pytest.mark.parametrize(
    ("elsewhere", "bought_in"), [(40_000, 0), (-40_000, 0), (None, NEW_BANKROLL)]
)
def test_chips_from_elsewhere_are_neither_winnings_nor_buy_ins(tmp_path, elsewhere, bought_in):
    store, own = Store(tmp_path), Game21("vegas-strip", random.Random(1))
    Wallet(own).add(700)  # Before the first round too.
    records = play_rounds(store, own, 3)
    Wallet(own).add(elsewhere or -own.players[0].bankroll)  # With none left, they buy in here.
    store.save(own, [])
    store.close()
    store = Store(tmp_path)
    records += play_rounds(store, store.load_game(random.Random(2)), 3)
    store.close()
    wanted = (6, sum(record.replay().spots[0].net for record in records), bought_in)
    path = tmp_path / FILE_NAME
    with read_history(path) as history, salvaged_history([path], float) as (salvaged, _):
        for totals in (history.totals(1), salvaged.totals(1)):
            assert (totals.rounds, totals.net, totals.bought_in) == wanted
