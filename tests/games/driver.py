"""Plays War, poker and Klondike in a window, with real clicks and keys."""

from PySide6.QtWidgets import QAbstractButton

from game21_qt.table.card_item import CardItem
from tests.driver import LEFT, WindowDriver

TITLES = {"war": "Casino War", "poker": "Jacks or Better", "klondike": "Klondike"}


class GameDriver(WindowDriver):
    """Plays the game that is on the felt. An action or a button goes by its short name."""

    def __init__(self, driver):
        super().__init__(driver.qtbot, driver.window)
        self.scene, self.spoken = self.view.table, []
        self.view.announced.connect(self.spoken.append)

    @property
    def game(self):
        return self.mode.game

    @property
    def chips(self):
        return self.scene.bankroll.amount / 100

    @property
    def detail(self):
        return self.scene.notice.notice.detail

    @property
    def bright(self):
        cards = (item for item in self.scene.items() if isinstance(item, CardItem))
        return {item.card.code for item in cards if item.is_face_up and not item.is_dimmed}

    def push(self, *names):
        """Click these buttons on the rail."""
        for name in names:
            button = self.view.findChild(QAbstractButton, f"felt{self.mode.scope.title()}{name}")
            assert button.isVisible() and button.isEnabled(), name
            self.qtbot.mouseClick(button, LEFT)
            self.wait()

    def enter(self, text):
        """Type into whatever takes the focus, and press Enter."""
        for key in (*text, "\r"):
            self.type(key)
