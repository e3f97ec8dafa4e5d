from unittest.mock import patch

import pytest

from game21_qt import Game21
from game21_qt.shell.blackjack_modes import BlackjackMode
from game21_qt.storage.store import Store
from tests.kills import storage_work, window_work
from tests.kills.killing import kill_and_check, preload

preload(window_work.__name__)


class SavingNothing(storage_work.Blackjack):
    def run(self, *arguments):
        with patch.object(Store, "_write"):
            super().run(*arguments)


class SavingPractice(window_work.Unsaved):
    def run(self, *arguments):
        with patch.object(BlackjackMode, "saves_rounds", True):
            super().run(*arguments)

    def step(self, monkey):
        monkey.shell.start_mode("practice", Game21())


@pytest.mark.parametrize(
    ("work", "kills"),
    [
        (storage_work.Blackjack("blackjack"), 8),
        (storage_work.OtherGames("other games"), 4),
        (storage_work.Migration("migration"), 4),
        (storage_work.Salvage("salvage", rounds=250), 2),
        (window_work.Match("match"), 2),
    ],
    ids=lambda each: getattr(each, "name", ""),
)
def test_a_kill_loses_nothing(tmp_path, work, kills):
    tally = kill_and_check(work, tmp_path, kills)
    assert tally["kills"] == kills and tally["at work"]


@pytest.mark.parametrize(
    ("work", "complaint"),
    [
        (SavingNothing("lazy"), "differs from what was reported as saved"),
        (SavingPractice("eager"), "the game is not saved"),
    ],
    ids=["nothing", "practice"],
)
def test_wrong_saving_is_found(tmp_path, work, complaint):
    with pytest.raises(AssertionError, match=complaint):
        kill_and_check(work, tmp_path, kills=4)
