import random

from hypothesis import given

from game21_qt.core.restaging import restage
from tests.strategies import any_game, deal_any, finish_round, quick, seeds


@quick(25)
@given(any_game(), seeds())
def test_a_restaged_round_has_the_same_record(game, seed):
    rng = random.Random(seed)
    for _ in range(6):
        deal_any(game)
        finish_round(game, rng)
        record = game.round.record
        again = restage(record, "Again", [player.name for player in game.players], [False] * 5)
        again.new_hand()
        for move in record.moves:
            again.play(move)
        assert again.round.record == record
