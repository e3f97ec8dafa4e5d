"""Plays in a window as a person would, with real clicks and keys."""

from PySide6.QtCore import QPointF, QRegularExpression, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QMenu

from game21_qt.blackjack.moves import Move
from game21_qt.table.card_item import CardItem

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
CTRL = Qt.KeyboardModifier.ControlModifier


class WindowDriver:
    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.ui = qtbot, window, window.ui
        self.engine, self.shell = window.engine, window.shell
        self.view = window.ui.tableView
        self.scene, self.playback = self.shell.scenes["blackjack"], self.view.playback

    @property
    def game(self):
        return self.engine.game

    @property
    def score(self):
        return self.label("scoreLabel")

    @property
    def description(self):
        return self.view.accessibleDescription()

    @property
    def notice(self):
        notice = self.scene.notice.notice
        return notice and notice.text

    @property
    def badges(self):
        return [badge.text for badge in self.scene.captions.totals.items]

    @property
    def ribbons(self):
        return [ribbon.text for ribbon in self.scene.results.ribbons]

    @property
    def stacks(self):
        return [stack.amount / 100 for stack in self.scene.chips.items.values()]

    @property
    def felt_buttons(self):
        """The names of the buttons on the felt that can be pressed."""
        buttons = self.view.findChildren(QAbstractButton, QRegularExpression("^felt"))
        return {
            b.objectName().removeprefix("felt") for b in buttons if b.isVisible() and b.isEnabled()
        }

    @property
    def card_items(self):
        return [item for item in self.scene.items() if isinstance(item, CardItem)]

    @property
    def face_up(self):
        return {item.card.code for item in self.card_items if item.is_face_up}

    @property
    def enabled(self):
        """The names of the buttons that can be pressed, from New Hand to Decline."""
        actions = [self.action(name) for name in ("NewHand", *(move.title() for move in Move))]
        return [a.iconText() for a in actions if a.isEnabled() and a.isVisible()]

    @property
    def mode(self):
        return self.shell.modes.top

    @property
    def is_live(self):
        """Whether the player's own game is on the felt."""
        return len(self.shell.modes.modes) == 1

    @property
    def banner(self):
        return self.shell.presenter.banner

    @property
    def fox_says(self):
        """The sentence in the fox's bubble, if there is one."""
        fox = self.shell.mascot
        return fox.speech.sentence if fox.bubble.isVisible() else None

    def page(self, name):
        return self.shell.pages.widget(name)

    def panel(self, name):
        return self.shell.panels.widget(name)

    def menu(self, name):
        return self.window.findChild(QMenu, f"menu{name}")

    def label(self, name):
        return self.window.findChild(QLabel, name).text()

    def action(self, name):
        return self.window.findChild(QAction, f"action{name}")

    def button(self, name):
        """An action's button on the toolbar, or else on the felt."""
        return self.ui.toolBar.widgetForAction(self.action(name)) or self.felt(name)

    def wait(self):
        while self.playback.busy:
            self.qtbot.waitSignal(self.playback.busy_changed).wait()

    def wait_for_solver(self):
        self.qtbot.waitUntil(lambda: not self.engine.solver.queue.busy, timeout=30_000)
        self.wait()

    def click(self, *names, wait=True):
        for name in names:
            self.qtbot.mouseClick(self.button(name), LEFT)
            if wait:
                self.wait()

    def press(self, *keys, modifier=Qt.KeyboardModifier.NoModifier, wait=True):
        for key in keys:
            self.qtbot.keyClick(self.view, key, modifier)
            if wait:
                self.wait()

    def move(self, move):
        """Press a move's key."""
        self.press(self.action(move.title()).shortcut()[0].key())

    def type(self, key):
        """Press a key in whichever widget has the focus."""
        self.qtbot.keyClick(self.window.focusWidget(), key)
        self.wait()

    def click_rail(self, name):
        action = self.window.findChild(QAction, name)
        self.qtbot.mouseClick(self.ui.rail.widgetForAction(action), LEFT)

    def tap(self, point: QPointF, button=LEFT):
        self.qtbot.mouseClick(self.view.viewport(), button, pos=point.toPoint())

    def felt(self, name):
        return self.view.findChild(QAbstractButton, f"felt{name}")

    def click_felt(self, *names, button=LEFT):
        """Click where each of these buttons is, through the window, as a real pointer does."""
        for name in names:
            assert name in self.felt_buttons
            centre = self.felt(name).mapTo(self.window, self.felt(name).rect().center())
            QTest.mouseClick(self.window.windowHandle(), button, pos=centre)
            self.wait()

    def tap_circle(self, spot, button=LEFT):
        self.tap(self.scene.layout.spots[spot].circle.center(), button)

    def tap_notice(self, label):
        notice = self.scene.notice
        rect = next(rect for button, rect in notice.buttons.items() if button.label == label)
        self.tap(notice.mapToScene(rect.center()))
        self.wait()

    def choose(self, menu, text):
        """Open a menu and click its item."""
        menu.popup(self.window.pos())
        item = next(a for a in menu.actions() if a.iconText().split(" — ")[0].rstrip("…") == text)
        self.qtbot.mouseClick(menu, LEFT, pos=menu.actionGeometry(item).center())
        menu.close()
        self.wait()

    def dialog(self):
        """The dialog that is open over the window."""
        return QApplication.activeModalWidget()

    def answer(self, text, come_back=True):
        """Press a button of the message box that is open."""
        button = next(b for b in self.dialog().buttons() if b.text().replace("&", "") == text)
        self.qtbot.mouseClick(button, LEFT)
        if come_back and self.dialog() is None:
            self.come_back()

    def pick_file(self, path):
        """Type a name in the file dialog that is open."""
        name = self.dialog().findChild(QLineEdit, "fileNameEdit")
        name.setText(str(path))
        self.qtbot.keyClick(name, Qt.Key.Key_Return)

    def come_back(self):
        """Give the keyboard back to the window, as a window manager does after a dialog."""
        QApplication.processEvents()
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)
        self.wait()
