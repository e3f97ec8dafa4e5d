"""The history of rounds with several spots, empty spots and other starting bankrolls."""

import io
import json
import random
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given

from game21_qt.analysis.advice import Standard
from game21_qt.analysis.bet_grades import SPOT_CORRELATION
from game21_qt.blackjack.players import SeatChoice
from game21_qt.blackjack.restaging import restage
from game21_qt.cards.money import CHIP
from game21_qt.storage.export import write_export
from game21_qt.storage.history import read_history
from game21_qt.storage.review import review_history
from game21_qt.storage.review_sums import ReviewRequest
from game21_qt.storage.salvage import salvaged_history
from game21_qt.storage.store import Store
from tests.storage.playing import play_rounds, play_script, whole_state
from tests.strategies import any_game, change_anything, quick, seeds


def review_of(store, player):
    job = review_history(store.path, ReviewRequest(player.id, None, Standard.CHART))
    with pytest.raises(StopIteration) as end:
        while True:
            next(job)
    return end.value.value


def test_every_spot_is_graded_exported_and_can_be_retried(open_store, make_game):
    store, game = open_store(), make_game("10 10 10 10 2 9 5", "vegas-strip", ["Ann", "Bo"])
    game.add_spot(1)
    game.set_bets([0, 10 * CHIP, 20 * CHIP])
    play_script(store, game, "stand stand")
    ann, bo = (review_of(store, player) for player in game.players)
    assert (ann.review, ann.damaged, bo.damaged) == (None, 0, 0)
    (mistake,) = bo.review.costliest
    assert (bo.review.rounds, bo.review.total.decisions, bo.review.result) == (1, 2, -10 * CHIP)
    assert (mistake.cell, mistake.bet) == (("hard 12", 10), 20 * CHIP)
    squares = 1000**2 + 2000**2 + SPOT_CORRELATION * 2 * 1000 * 2000
    assert bo.review.points[-1].variance == pytest.approx(bo.review.chart.deviation**2 * squares)

    with read_history(store.path) as history:
        write_export(history, file := io.StringIO(), "json")
        stored = history.round(1)
    rows = [
        (row["seat"], row["player"], row["net"]) for row in json.loads(file.getvalue())["hands"]
    ]
    assert rows == [(2, "Bo", "10.00"), (3, "Bo", "-20.00")]
    retry = restage(stored.record, "Again", stored.names, stored.computers)
    retry.new_hand()
    for move in stored.record.moves[: mistake.moves_before]:
        retry.play(move)
    assert tuple(retry.player_cards) == mistake.cards


def test_a_round_with_no_bets_is_saved_but_is_not_history(open_store, make_game):
    store, game = open_store(), make_game(table="vegas-strip")
    game.set_bet(0, 0)
    play_script(store, game)
    assert whole_state(store.load_game(random.Random())) == whole_state(game)
    with read_history(store.path) as history:
        assert (history.players(), store.take_notices()) == ([], [])


def test_a_starting_bankroll_is_no_buy_in_even_after_a_salvage(open_store, make_game):
    store, game = open_store(), make_game("K K 7 K " * 4, "vegas-strip")
    game.set_starting_bankroll(3000 * CHIP)
    game.set_seats([SeatChoice("Ann")])
    play_script(store, game, "stand")
    game.restart_bankrolls()
    play_script(store, game, "stand")
    game.set_starting_bankroll(60 * CHIP)
    game.restart_bankrolls()
    game.set_bet(0, 60 * CHIP)
    play_script(store, game, "stand")
    game.buy_in()
    play_script(store, game, "stand")
    store.close()
    with read_history(store.path) as history, salvaged_history([store.path], id) as (again, _):
        for totals in (history.totals(2), again.totals(2)):
            assert (totals.net, totals.bought_in) == (-75 * CHIP, 60 * CHIP)


@quick(15)
@given(any_game(), seeds())
def test_any_game_is_saved_whole_and_its_history_adds_up(game, seed):
    rng = random.Random(seed)
    with TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        records = []
        for _ in range(5):
            store.save(game, change_anything(game, rng))
            records += play_rounds(store, game, 1, rng)
            assert whole_state(store.load_game(random.Random())) == whole_state(game)
        played = [record for record in records if any(stake.bet for stake in record.stakes)]
        with read_history(store.path) as history:
            assert [history.round(n + 1).record for n in range(len(played))] == played
            for number, player in enumerate(game.players):
                totals = history.totals(player.id)
                spots = [s for r in played for s in r.replay().spots if s.stake.player == number]
                assert totals[2:5] == player.score_at("Test")
                assert totals.net == sum(spot.net for spot in spots) * game.table.rules.betting
        assert store.take_notices() == []
