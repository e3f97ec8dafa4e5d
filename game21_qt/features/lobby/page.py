"""The lobby: a page with a tile for each table."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from game21_qt.i18n.message import tr
from game21_qt.shell.shell import Shell
from game21_qt.shell.widgets.note import Note
from game21_qt.shell.widgets.tile_page import TilePage

_MARGIN = 14


class LobbyPage(TilePage):
    """Shows the tiles that the features offer, and says when a move to one is waiting."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.view)
        self._shell = shell
        self._note = Note(self)
        self._note.setWordWrap(True)
        self._note.setIndent(3)
        self._note.show_remark(
            tr("Choose a table. The house edge is what the house keeps when you play your best.")
        )
        self.waiting_bar = self._make_waiting_bar()
        column = QVBoxLayout(self)
        column.setContentsMargins(_MARGIN, 6, 2, 4)
        column.addWidget(self._note)
        column.addWidget(self.waiting_bar)
        column.addWidget(self.area, 1)
        shell.tiles_changed.connect(self.refresh)

    def _make_waiting_bar(self) -> QWidget:
        bar = QWidget(self)
        bar.setObjectName("waitingBar")
        bar.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.waiting_label = QLabel(bar, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.back_button = QPushButton(tr("Back to the Hand"), bar)
        self.back_button.setProperty("primary", True)
        self.back_button.clicked.connect(self._go_to_hand)
        self.cancel_button = QPushButton(tr("Cancel the Move"), bar)
        self.cancel_button.clicked.connect(self._cancel)
        row = QHBoxLayout(bar)
        row.setContentsMargins(15, 5, 18, 5)
        row.addWidget(self.waiting_label, 1)
        row.addWidget(self.back_button)
        row.addWidget(self.cancel_button)
        bar.hide()
        return bar

    def refresh(self) -> None:
        if not self.isVisible():
            return
        tiles = self._shell.tiles()
        waiting = next((tile for tile in tiles if tile.cancel), None)
        text = tr("You move to {table} at the next deal.", table=waiting.title) if waiting else ""
        if text and text != self.waiting_label.text():
            self._shell.view.announce(text)
        self.waiting_label.setText(text)
        self.waiting_bar.setVisible(bool(waiting))
        self._note.setVisible(not waiting)
        self.grid.show_tiles(tiles)

    def _go_to_hand(self) -> None:
        self._shell.switch_game(self._shell.modes.bottom)  # Another game may be on the felt.

    def _cancel(self) -> None:
        for button in self.grid.buttons:
            if button.tile.cancel:
                button.tile.cancel()
                break
        self.focus_present_tile()
