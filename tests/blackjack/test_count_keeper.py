from game21_qt.blackjack.count_keeper import RunningCount
from game21_qt.blackjack.counting import Counting


def watch(keeper, game, *moves):
    for event in [*game.new_hand(), *(e for move in moves for e in game.play(move))]:
        keeper.see(event)


def replayed(mark):
    return [(card.face, tag, count) for card, tag, count in mark.exhibit.cards]


def test_a_wrong_answer_replays_the_cards_since_the_last_right_one(make_game):
    game = make_game("5 9 6 8  10 K 6 5  2 7 3 K", "vegas-strip")
    keeper = RunningCount(Counting(), game.snapshot())
    watch(keeper, game, "stand")
    right = keeper.mark(2)
    assert (right.is_right, right.exhibit) == (True, None)

    watch(keeper, game, "surrender")
    wrong = keeper.mark(1)
    assert (wrong.is_right, wrong.text, wrong.exhibit.start) == (False, "It is +2, not +1", 2)
    assert replayed(wrong) == [("10", -1, 1), ("K", -1, 0), ("6", 1, 1), ("5", 1, 2)]

    watch(keeper, game)
    assert [face for face, *_ in replayed(keeper.mark(0))] == ["10", "K", "6", "5", "2", "7", "3"]


def test_a_shuffle_starts_the_count_and_the_replay_afresh(make_game):
    game = make_game("5 9 6 8  2 7 3 K")
    keeper = RunningCount(Counting(), game.snapshot())
    watch(keeper, game, "stand")
    watch(keeper, game, "stand")
    assert replayed(keeper.mark(9)) == [("2", 1, 1), ("7", 0, 1), ("3", 1, 2), ("K", -1, 1)]
