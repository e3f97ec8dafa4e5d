import random
from collections import Counter

from hypothesis import given

from game21_qt.blackjack.restaging import restage
from tests.blackjack.scripted import play
from tests.strategies import any_game, deal_any, finish_round, quick, seeds


@quick(25)
@given(any_game(), seeds())
def test_a_restaged_round_has_the_same_record(game, seed):
    rng = random.Random(seed)
    for _ in range(6):
        deal_any(game)
        finish_round(game, rng)
        record = game.round.record
        names = [player.name for player, _ in game.spots]
        again = restage(record, "Again", names, [False] * len(names))
        assert Counter(again.shoe.cards) == Counter(game.shoe.cards)
        again.new_hand()
        for move in record.moves:
            again.play(move)
        assert again.round.record == record


def test_each_restaged_seat_is_a_player_of_its_own():
    record = play("10 9 9 9 9 9", "stand stand", seats=2).round.record
    players = restage(record, "Again", ["Ann", "Hal"], [False, True]).players
    assert [(p.id, p.name, p.computer) for p in players] == [(1, "Ann", False), (2, "Hal", True)]
