"""Work in the real window, offscreen, by the monkey's clicks and keys."""

import random
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialogButtonBox

from game21_qt import Game21
from game21_qt.blackjack.players import SeatChoice
from game21_qt.engine import GameEngine
from game21_qt.features.course.catalogue import LESSONS, CourseRecord
from game21_qt.shell.settings import TIPS, Settings
from game21_qt.storage.progress import PlayerProgress
from game21_qt.storage.store import Store
from game21_qt.storage.typed_json import from_json
from game21_qt.table.playback import Playback
from game21_qt.windows.main_window import MainWindow
from tests.kills.killing import Work
from tests.kills.reports import ACTED, GAME, PREFERENCES, RESUMED, ReportingStore, game_state
from tests.kills.storage_work import resume
from tests.monkey.controls import LEFT, controls_of, use
from tests.monkey.ledger import Ledger
from tests.monkey.monkey import Monkey
from tests.storage.playing import play_rounds
from tools.offscreen import use_offscreen

Key = Qt.Key
_LEARNING = frozenset({"practice", "days"})
_SAVED_BY_A_TIMER = ("simulator form", "simulator runs")


class ReportingSettings(Settings):
    """A change counts as saved by the time that anything is told of it."""

    def __init__(self, folder, reporter):
        super().__init__(folder)
        self._reporter = reporter
        self.changed.connect(lambda _: reporter.end())

    def change(self, **changes):
        if (preferences := replace(self.preferences, **changes)) != self.preferences:
            self._reporter.begin({PREFERENCES: preferences})
        super().change(**changes)


class ResumedLedger(Ledger):
    """Opens its books on the chips that were saved."""

    def check(self):
        if not self.books:
            for game in self._games():
                self.books[game] = {each.id: each.bankroll for each in game.players + game.away}
            self._follow_mode()
        super().check()


class WindowWork(Work):
    """After each step, all that the window holds must have been saved."""

    most_saves, opening_seconds, step_seconds = 8, 0.3, 0.03
    table, preferences = "vegas-strip", ()

    def prepare(self, folder):
        calm = {"speed": "none", "sound": False, "tips_told": " ".join(TIPS)}
        Settings(folder).change(**calm, **dict(self.preferences))
        with closing(Store(folder)) as store:
            game = Game21(self.table, random.Random(1))
            self.seat(game)
            play_rounds(store, game, 3)

    def seat(self, game):
        """Change the game that is first saved."""

    def step(self, monkey):
        raise NotImplementedError

    def answer(self, dialog, monkey):
        monkey.act("answer_dialog")

    def has_resumed(self, window):
        """Whether the window has opened on something unfinished."""
        return window.engine.game.in_play

    def run(self, folder, reporter, rng):
        use_offscreen()
        self.application = QApplication([])
        Playback.min_view_milliseconds = 0
        before = dict(reporter.saved)
        game = resume(store := ReportingStore(folder, reporter), reporter, rng)
        must_stay = game.in_play and not game.computer_to_play
        window = MainWindow(GameEngine(game, store), ReportingSettings(folder, reporter))
        window.resize(900, 560)
        window.show()
        while not window.ui.tableView.table.is_populated:
            QApplication.processEvents()
        files = Path(tempfile.mkdtemp(dir=folder.parent))  # Or Qt would ask before replacing one.
        with patch("tests.monkey.monkey.Ledger", ResumedLedger):
            monkey = Monkey(window, files, rng.random())
        monkey.act("tidy")  # It checks that the felt shows the game.
        assert not must_stay or reporter.saved[GAME] == before[GAME]
        assert window.engine.game is game.match or not game.match
        self.check_opening(window, before, reporter.saved)
        if self.has_resumed(window):
            reporter.say(RESUMED)
        while True:
            if dialog := QApplication.activeModalWidget():
                self.answer(dialog, monkey)
            else:
                self.step(monkey)
            QApplication.processEvents()
            if _is_waiting(window):
                monkey.act("pause")
            _check_all_is_saved(window, reporter.saved)
            reporter.say(ACTED)

    def check_opening(self, window, before, saved):
        """Check that the window has gone on from where it was."""


def _is_waiting(window):
    return window.ui.tableView.playback.busy or window.engine.solver.queue.busy


def _check_all_is_saved(window, saved):
    assert game_state(window.engine.own_game).items() <= saved.items(), "the game is not saved"
    assert window.settings.preferences == saved[PREFERENCES]
    for player, progress in window.shell.learner._progress.items():
        for topic, record in progress._records.items():
            text, shape = saved.get((topic, player)), type(record)
            if text and topic not in _SAVED_BY_A_TIMER:
                assert from_json(text, shape) == record, f"{topic} is not saved"


def _press(monkey, *keys):
    for key in keys:
        QTest.keyClick(monkey.window.focusWidget() or monkey.window, key)


def _is_live(monkey):
    return len(monkey.shell.modes.modes) == 1


class Blackjack(WindowWork):
    """Two people on several spots, with side bets, sitting out and the count's quiz."""

    most_saves, preferences = 20, (("count_shown", "quiz"),)

    def __init__(self, name, table):
        super().__init__(name)
        self.table = table

    def seat(self, game):
        game.set_seats([SeatChoice("Ann"), SeatChoice("Bo")])
        game.add_spot(0)

    def step(self, monkey):
        monkey.act(monkey.rng.choice(["change_bets", "bet_on_the_side", *["play"] * 4]))


class Match(WindowWork):
    topic, may_change = "match", frozenset({"match"})

    def seat(self, game):
        game.set_seats([SeatChoice("Ann"), SeatChoice("Bo")])

    def step(self, monkey):
        match = monkey.window.engine.own_game.match
        if match is None:
            monkey.act("start_match")
        elif match.is_over:
            _press(monkey, Key.Key_Space, "r")
        else:
            monkey.act("play")


class OtherGame(WindowWork):
    most_saves = 15

    def __init__(self, name, game, topic):
        super().__init__(name)
        self.preferences, self.topic = [("game", game)], topic
        self.may_change = {topic} if game == "klondike" else {topic, "game"}

    def step(self, monkey):
        monkey.act("play")

    def check_opening(self, window, before, saved):
        record = window.shell.modes.top.game.record
        if text := before.get((self.topic, 1)):
            assert record == from_json(text, type(record))

    def has_resumed(self, window):
        game = window.shell.modes.top.game
        return bool(game.record.moves) if self.topic == "klondike" else game.in_play


class Lessons(WindowWork):
    topic, most_saves, kills_per_folder = "course", 1, 6
    may_change = _LEARNING | {"course"}

    def step(self, monkey):
        if _is_live(monkey):
            monkey.shell.suggestions()[0].start()
        elif (run := monkey.shell.modes.top.run).wants_number:
            _press(monkey, *str(run.task.step.figures["answer"].value), Key.Key_Return)
        elif run.wanted:
            _press(monkey, monkey.shell.actions[f"action{run.wanted.title()}"].shortcut()[0].key())
        else:
            _press(monkey, Key.Key_Space)


class Challenge(WindowWork):
    topic, most_saves, kills_per_folder = "challenges", 4, 6
    may_change = _LEARNING | {"challenges"}
    code = "2026-12-25"

    def check_opening(self, window, before, saved):
        window.shell.start_mode("challenge", self.code)
        mode = window.shell.modes.top
        if text := before.get((self.topic, 1)):
            stored = from_json(text, type(mode._record)).attempts[self.code]
            assert (mode.attempt, list(mode.game.round.moves)) == (stored, stored.moves)

    def has_resumed(self, window):
        attempt = window.shell.modes.top.attempt
        return bool(attempt.moves or attempt.results)

    def step(self, monkey):
        monkey.act("play")


class Puzzles(WindowWork):
    topic, most_saves, may_change = "puzzles", 4, _LEARNING | {"puzzles"}

    def step(self, monkey):
        if not _is_live(monkey):
            monkey.act("play")
        elif not _is_waiting(monkey.window):
            next(each for each in monkey.shell.suggestions() if "puzzle" in each.title).start()


class Drills(WindowWork):
    topic, most_saves, may_change = "drills", 3, _LEARNING | {"drills"}
    preferences = (("drill_pace", "fast"),)

    def step(self, monkey):
        if not _is_live(monkey):
            monkey.act("play")
        elif not _is_waiting(monkey.window):
            monkey.act("start_drill")


class Badges(WindowWork):
    """Progress is opened after the whole course has been passed."""

    topic, most_saves, kills_per_folder = "badges", 1, 1
    may_change = _LEARNING | {"badges"}

    def prepare(self, folder):
        super().prepare(folder)
        with closing(Store(folder)) as store:
            PlayerProgress(store, 1).save(CourseRecord({lesson.key for lesson in LESSONS}))

    def step(self, monkey):
        if monkey.shell.pages.current != "progress":
            monkey.shell.actions["actionProgress"].trigger()
        monkey.act("pause")


class Strategies(WindowWork):
    topic, most_saves = "strategies", 4
    may_change = frozenset({"strategies", "preferences", *_SAVED_BY_A_TIMER})  # A button simulates.

    def step(self, monkey):
        if monkey.shell.pages.current != "counting":
            monkey.shell.actions["actionCounting"].trigger()
        else:
            page = monkey.shell.pages.widget("counting")
            controls = filter(page.isAncestorOf, controls_of(monkey.window))
            use(monkey.rng.choice([each for each in controls if not _has_menu(each)]), monkey.rng)


def _has_menu(control):
    """Its menu would wait for a choice."""
    return hasattr(control, "menu") and control.menu() is not None


class NamedTables(WindowWork):
    topic, most_saves, may_change = "tables", 2, frozenset({"tables", "game"})

    def step(self, monkey):
        monkey.shell.actions["actionCustomTable"].trigger()

    def answer(self, dialog, monkey):
        dialog.ui.name.clear()
        QTest.keyClicks(dialog.ui.name, f"Table {monkey.rng.randrange(10**6)}")
        QTest.mouseClick(dialog.ui.buttons.button(QDialogButtonBox.StandardButton.Ok), LEFT)


class Preferences(WindowWork):
    topic, most_saves, may_change = "preferences", 4, frozenset({"preferences"})

    def step(self, monkey):
        monkey.shell.actions["actionPreferences"].trigger()


class Simulator(WindowWork):
    topic, most_saves = "simulator runs", 1
    may_change = frozenset(_SAVED_BY_A_TIMER)

    def step(self, monkey):
        if monkey.shell.pages.current != "simulator":
            monkey.act("simulate")
        monkey.act("pause")


class Unsaved(WindowWork):
    """Practice, an example deal and the editor, over a hand of the player's own."""

    topic, most_saves, may_change = ACTED, 20, frozenset({"preferences"})

    def prepare(self, folder):
        super().prepare(folder)
        with closing(Store(folder)) as store:
            game = store.load_game(random.Random(1))
            while not game.in_play:
                store.save(game, game.new_hand())

    def step(self, monkey):
        shell = monkey.shell
        if not _is_live(monkey):
            monkey.act("edit" if shell.modes.top.scope == "editor" else "play")
        elif (chance := monkey.rng.randrange(3)) == 0:
            shell.start_mode("practice", Game21("spanish-21", monkey.rng))
        elif chance == 1:
            shell.actions["actionEditDeal"].trigger()
        else:
            (menu := shell.actions["actionExamples"].menu()).aboutToShow.emit()
            monkey.rng.choice(menu.actions()).trigger()


class Anything(WindowWork):
    """The monkey, on every page and in every mode."""

    topic, most_saves = ACTED, 80

    def step(self, monkey):
        monkey.run(1)
