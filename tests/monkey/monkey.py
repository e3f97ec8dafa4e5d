"""Drives the whole window at random. Its choices are seeded; the workers' timing is not."""

import os
import random
from collections import Counter

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtGui import QAction, QColor, QPalette
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit

from game21_qt.blackjack.moves import Move
from game21_qt.cache_folder import CACHE_VARIABLE
from game21_qt.features.drills.catalogue import KINDS
from game21_qt.games.catalogue import GAMES
from game21_qt.games.klondike.advice import hint
from tests.monkey.controls import LEFT, controls_of, point_in, use
from tests.monkey.ledger import Ledger
from tests.strategies import change_anything

Key, Modifier = Qt.Key, Qt.KeyboardModifier
KEYS = [*"nhsdprixtcb0123456789-", Key.Key_Space, Key.Key_Return, Key.Key_Escape, Key.Key_Delete]
KEYS += [Key.Key_Up, Key.Key_Down, Key.Key_Left, Key.Key_Right, Key.Key_Backspace]
KEYS += [Key.Key_Tab, Key.Key_Backtab, Key.Key_PageUp, Key.Key_PageDown]
WEIGHTS = {
    "play": 420,
    "press_key": 110,
    "click_felt": 70,
    "use_control": 160,
    "choose_from_menu": 30,
    "change_table": 12,
    "change_game": 10,
    "change_seats": 4,
    "change_bets": 30,
    "bet_on_the_side": 40,
    "start_match": 2,
    "resize": 8,
    "edit": 40,
    "go_back": 22,
    "open_page": 6,
    "leave_page": 90,
    "start_drill": 4,
    "start_suggestion": 4,
    "simulate": 1,
    "change_palette": 1,
    "pause": 40,
}


class Monkey:
    """Files are opened and saved only in `folder`."""

    def __init__(self, window, folder, seed):
        self.window, self.ui, self.folder = window, window.ui, folder
        self.shell = window.shell
        self.rng = random.Random(seed)
        self.ledger = Ledger(window.engine, self.shell.modes)
        self.done = Counter()
        self.places = Counter()  # Actions by page, or on the felt by the scope of its mode.
        # Outside pytest too, its simulations must keep out of the user's cache.
        os.environ.setdefault(CACHE_VARIABLE, str(folder.with_name("monkey-cache")))

    def run(self, actions):
        for _ in range(actions):
            (name,) = self.rng.choices(list(WEIGHTS), list(WEIGHTS.values()))
            self.act("answer_dialog" if QApplication.activeModalWidget() else name)

    def act(self, name):
        page = self.shell.pages.current
        self.places[self.shell.modes.top.scope if page == "play" else page] += 1
        getattr(self, name)()
        self.done[name] += 1
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.ledger.check()
        self._check_felt()

    def tidy(self):
        """Close all but the table."""
        while popup := QApplication.activePopupWidget():
            popup.close()
        while dialog := QApplication.activeModalWidget():
            dialog.reject()
        self.shell.show_felt()

    # The actions

    def play(self):
        """A key that does something, so that the game gets on."""
        view = self.ui.tableView
        if view.isVisible():
            view.setFocus()
        if self.shell.modes.top.scope in GAMES:
            self._play_other_game()
        elif view.table.prompt and not self._enabled_moves():
            self._type(self.rng.choice("012"), Key.Key_Return)
        elif moves := self._enabled_moves():
            self._type(self.rng.choice(moves).shortcut()[0].key())
        else:
            self._type(Key.Key_Space)

    def press_key(self):
        key = self.rng.choice(KEYS)
        holds_control = key == Key.Key_Tab and self.rng.random() < 0.5
        self._type(key, modifier=Modifier.ControlModifier if holds_control else Modifier.NoModifier)

    def click_felt(self):
        felt = self.ui.tableView.viewport()
        click = self.rng.choice((QTest.mouseClick, QTest.mouseClick, QTest.mouseDClick))
        button = self.rng.choice((LEFT, LEFT, Qt.MouseButton.RightButton))
        click(felt, button, pos=point_in(felt, self.rng))

    def use_control(self):
        if controls := controls_of(self.window):
            use(self.rng.choice(controls), self.rng)

    def choose_from_menu(self):
        self.rng.choice(
            [
                action
                for action in self.window.findChildren(QAction)
                if action.objectName() not in ("", "actionQuit")
            ]
            + self._menu_items("Examples")[:2]
            + self._menu_items("Recent")[:1]
        ).trigger()

    def change_table(self):
        if self.shell.actions["actionTable"].isEnabled():
            self.rng.choice(self._menu_items("Table")).trigger()

    def change_game(self):
        """Go to one of the other games, or back to blackjack."""
        blackjack, *others = self._menu_items("Games")
        (self.rng.choice(others) if blackjack.isChecked() else blackjack).trigger()

    def change_seats(self):
        self.shell.actions["actionSeats"].trigger()

    def change_bets(self):
        """Sit out, or change the spots, as the felt's controls would."""
        state, engine = self.shell.presenter.state, self.window.engine
        is_own = engine.game in (engine.own_game, engine.own_game.match)
        is_free = state.mode.scope == "blackjack" and is_own and not state.is_busy
        if is_free and (events := change_anything(engine.game, self.rng)):
            engine.run(lambda: events)

    def bet_on_the_side(self):
        """Click a side bet's circle, and then a chip or a key that changes a bet."""
        view = self.ui.tableView
        if self.shell.modes.top.scope != "blackjack" or not view.table.betting.is_open:
            return
        sides = [side for spot in view.table.layout.spots for side in spot.next_sides.values()]
        if sides:
            QTest.mouseClick(
                view.viewport(), LEFT, pos=self.rng.choice(sides).circle.center().toPoint()
            )
            chip = view.findChild(QAbstractButton, f"feltChip{self.rng.randint(1, 3)}")
            QTest.mouseClick(chip, LEFT)
            self._type(self.rng.choice(("l", "w", "u", "e", Key.Key_Up, Key.Key_Left)))

    def start_match(self):
        self.shell.actions["actionMatch"].trigger()
        if dialog := QApplication.activeModalWidget():
            dialog.ui.rounds.setValue(self.rng.randint(1, 3))
            QTest.keyClick(dialog, Key.Key_Return)

    def start_suggestion(self):
        """A lesson, a challenge or a puzzle run."""
        self.rng.choice(self.shell.suggestions()).start()

    def resize(self):
        self.window.resize(self.rng.randrange(700, 1500), self.rng.randrange(500, 1000))

    def edit(self):
        if self.shell.modes.top.scope != "editor":
            if self.rng.random() < 0.05:
                self.shell.actions["actionEditDeal"].trigger()
            return
        felt = self.ui.tableView.viewport()
        self._drag(point_in(felt, self.rng), point_in(felt, self.rng))

    def go_back(self):
        if self.shell.modes.top.scope == "editor":
            self.rng.choice(
                (self.shell.actions["actionDone"], self.shell.actions["actionLive"])
            ).trigger()
        elif (banner := self.shell.presenter.banner) and banner.isVisible():
            QTest.mouseClick(banner.exit_button, LEFT)

    def open_page(self):
        self.shell.pages.open(self.rng.choice(list(self.shell.pages.entries)))
        for _ in range(5):  # Or most of what follows would be meant for the felt.
            self.act("answer_dialog" if QApplication.activeModalWidget() else "use_control")

    def leave_page(self):
        if self.shell.pages.current != "play":
            self._type(Key.Key_Escape)

    def start_drill(self):
        self.shell.start_mode("drill", self.rng.choice(list(KINDS)))

    def simulate(self):
        self.shell.actions["actionSimulator"].trigger()
        ui = self.shell.pages.widget("simulator").ui
        QTest.mouseClick(ui.runButton if ui.runButton.isEnabled() else ui.cancelButton, LEFT)

    def change_palette(self):
        QApplication.setPalette(QPalette(QColor(self.rng.choice(("#303030", "#efefef")))))

    def pause(self):
        loop = QEventLoop()
        QTimer.singleShot(self.rng.randrange(25), loop.quit)
        loop.exec()

    def answer_dialog(self):
        dialog = QApplication.activeModalWidget()
        if self.rng.random() < 0.12:
            QTest.keyClick(dialog, Key.Key_Escape)
        elif isinstance(dialog, QFileDialog):
            self._choose_file(dialog)
        elif controls := controls_of(dialog):
            use(self.rng.choice(controls), self.rng)

    # Helpers

    def _drag(self, start, end):
        felt = self.ui.tableView.viewport()
        QTest.mousePress(felt, LEFT, pos=start)
        QTest.mouseMove(felt, end)
        QTest.mouseRelease(felt, LEFT, pos=end)

    def _play_other_game(self):
        mode, view = self.shell.modes.top, self.ui.tableView
        if mode.scope != "klondike" or view.playback.busy:
            keys = {"war": "gr", "poker": "12345"}.get(mode.scope, "f")
            self._type(self.rng.choice([*keys, *[Key.Key_Space] * len(keys)]))
        elif (move := hint(mode.game.position)) and not move.turns_stock:
            piles = view.table.cards.piles
            ends = piles[move.source].outline(-move.cards), piles[move.target].outline(-1)
            self._drag(*(end.topLeft().toPoint() + QPoint(6, 6) for end in ends))
        else:
            self._type("f", "d" if move else "n")

    def _choose_file(self, dialog):
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            path = self.folder / f"file {sum(self.done.values())}"
        else:
            path = self.rng.choice([self.folder, *sorted(self.folder.iterdir())])
        name = dialog.findChild(QLineEdit, "fileNameEdit")
        name.setText(str(path))
        QTest.keyClick(name, Key.Key_Return)

    def _type(self, *keys, modifier=Modifier.NoModifier):
        if not self.window.isActiveWindow():
            self.window.activateWindow()
            QCoreApplication.processEvents()
        for key in keys:
            QTest.keyClick(self.window.focusWidget() or self.window, key, modifier)

    def _menu_items(self, name):
        menu = self.shell.actions[f"action{name}"].menu()
        menu.aboutToShow.emit()
        return menu.actions()

    def _enabled_moves(self):
        actions = (self.shell.actions[f"action{move.title()}"] for move in Move)
        return [action for action in actions if action.isEnabled()]

    def _check_felt(self):
        """Once it is still, it shows the game."""
        view = self.ui.tableView
        if not view.playback.busy and self.shell.modes.top.scope == "blackjack":
            assert view.table.snapshot.spots == self.window.engine.game.snapshot().spots
        elif not view.playback.busy and (mode := self.shell.modes.top).scope in GAMES:
            assert view.table.snapshot == mode.game.start()[-1].snapshot
            if mode.scope == "klondike" and view.table.is_populated:
                assert len(view.table.cards.items) == 52
