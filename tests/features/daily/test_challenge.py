import random
from contextlib import closing

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from game21_qt.analysis.basic_strategy import chart_for
from game21_qt.analysis.pricing import price
from game21_qt.engine import GameEngine
from game21_qt.features.daily.record import ChallengeRecord
from game21_qt.features.daily.rounds import ROUNDS, cards_of
from game21_qt.storage.progress import Practice, local_now
from game21_qt.storage.store import Store
from tests.driver import LEFT
from tests.features.learning import after_a_kill, own_game, stored_record

Key = Qt.Key
CODE = "2026-12-25"


def start(player, code=CODE):
    player.action("Daily").trigger()
    field = player.page("daily").ui.code
    player.qtbot.keyClicks(field, code)
    player.qtbot.keyClick(field, Key.Key_Return)
    player.wait()


def play_round(player, *, first=None):
    """Play by the chart, after any `first` move. Gives what that move costs, in hundredths."""
    cost = 0
    while position := player.game.round.position:
        move = wanted = chart_for(position.rules).move(position)
        if first and (move := first) != wanted:
            values, first = price(position).values, None
            cost = round(10_000 * (values[wanted] - values[move]))
        player.move(move)
    if "New Hand" not in player.enabled:
        player.qtbot.waitSignal(player.mode.changed, timeout=30_000).wait()
    return cost


def test_a_whole_challenge_is_scored_by_its_moves_and_only_the_first_try_counts(sit, qtbot):
    player = sit("10 6 6 9", "downtown", saved=True)
    player.press("n")
    before, cost = own_game(player), 0
    start(player)
    assert not (player.action("Hint").isEnabled() or player.action("Chart").isEnabled())
    for number in range(ROUNDS):
        assert player.game.round.cards[:4] == cards_of(CODE, number)[:4]
        cost += play_round(player, first="surrender" if number == 0 else None)
        result = player.mode.attempt.results[-1]
        assert (player.notice == "Well played") == (result.cost == 0) == (number > 0)
        assert result.net == (result.fox_net if number else -5000)
        player.press(Key.Key_Space)
    page, first_try = player.page("daily"), stored_record(player, ChallengeRecord).attempts[CODE]
    assert page.isVisible() and first_try.cost == cost > 0
    score, rounds, chips = page.ui.tiles.stats
    assert (score.figure, rounds.figure) == (f"{cost / 100:.2f}", "19 of 20")
    assert "luck" in chips.note and page.ui.mistakes.stats[0].note.startswith("surrendering cost")
    qtbot.mouseClick(page.ui.startButton, LEFT)
    shared = QGuiApplication.clipboard().text().splitlines()
    assert shared[:4] == [
        f"Game 21 challenge, code {CODE}",
        f"Mistakes cost {cost / 100:.2f} chips · 19 of 20 rounds right",
        "🟥" + "🟩" * 9,
        "🟩" * 10,
    ]
    assert shared[-1].endswith(f"game21 --challenge {CODE}")

    practice = stored_record(player, Practice)
    assert sum(block.mistakes for block in practice.log.blocks) == 1
    qtbot.mouseClick(page.ui.againButton, LEFT)
    assert "for practice" in player.banner.label.text()
    play_round(player)
    assert stored_record(player, ChallengeRecord).attempts == {CODE: first_try}
    assert stored_record(player, Practice) == practice
    assert own_game(player) == before
    badges = {badge.key: badge.done for badge in player.shell.badges()}
    assert (badges["fox"], badges["five"]) == (19, 1)


def test_a_kill_resumes_it_with_no_move_taken_back(sit):
    player = sit(saved=True)
    start(player)
    play_round(player)
    player.press(Key.Key_Space)
    player.move("surrender")  # The round is over, and not yet graded.
    folder, cards = after_a_kill(player), player.face_up
    with closing(Store(folder)) as store:
        again = sit(engine=GameEngine(store.load_game(random.Random()), store))
        start(again)
        assert again.face_up == cards and "Stand" not in again.enabled
        play_round(again)
        assert [each.net for each in again.mode.attempt.results][1:] == [-5000]
        again.press(Key.Key_Space)
        again.move("hit")
        again.press(Key.Key_Escape)
        start(again)
        assert again.game.round.moves == ["hit"] and again.score.startswith("Round 3 of 20")


def test_a_grade_that_fails_can_be_asked_for_again(sit, monkeypatch):
    player = sit()
    start(player)
    with monkeypatch.context() as patch:
        patch.setattr(player.engine.solver.queue, "run", lambda *_, done, failed: failed("no room"))
        player.move("surrender")
    assert player.notice == "The round could not be graded" and "New Hand" not in player.enabled
    player.tap_notice("Try Again")
    play_round(player)
    assert player.notice == "Double was better" and "no need to give it up" in player.fox_says


def test_the_page_offers_today_and_refuses_a_code_that_is_none(sit):
    player = sit()
    start(player, "2026-02-30")
    page = player.page("daily")
    assert page.ui.problem.text() == "'2026-02-30' is not a challenge code: there is no such date."
    assert "chosen" in page.ui.description.text()
    player.qtbot.mouseClick(page.ui.startButton, LEFT)
    assert player.mode.code == local_now().date().isoformat()
