"""Keeps the chosen cards on the felt, drawn at the size in use."""

from collections import ChainMap
from collections.abc import Mapping

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QStatusBar

from game21_qt.features.preferences.portrait import built_in_deck
from game21_qt.i18n.message import tr
from game21_qt.shell.settings import Settings
from game21_qt.table.art.deck import DrawnDeck
from game21_qt.table.themes.catalogue import theme_at
from game21_qt.table.themes.decks import PictureDeck
from game21_qt.table.themes.loader import DrawnTheme, ThemeLoader
from game21_qt.table.themes.names import codes_starting_with, list_cards
from game21_qt.table.view import TableView

_REDRAW_DELAY = 150  # Milliseconds without a larger card, before the theme is drawn again.
_WARNING_TIME = 12_000  # Milliseconds in the status bar.
_MAX_WIDTH = 800  # Pixels. The 53 pictures then take 190 MB.
_RESIZED = (QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange)


class DeckController(QObject):
    """Loads the chosen theme for a view. The cards in sight come first, and are shown at once."""

    def __init__(
        self, view: TableView, status_bar: QStatusBar, settings: Settings, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._view, self._status_bar, self._settings = view, status_bar, settings
        self._built_in = DrawnDeck()
        self._drawn = DrawnTheme("", 0, {}, {})
        self._requested = ("", 0)
        self._pictures: Mapping[str, QImage] = {}
        self._painted: set[str] = set()  # Since the view was last given new art.
        self._pending: list[str] = []  # Still to be drawn, in order.
        self._awaited: set[str] = set()  # Those of them that are in sight.
        self._widest = 0
        self._is_stale = False
        self._warnings_shown: set[str] = set()
        self._loader = ThemeLoader(self)
        self._timer = QTimer(self, singleShot=True, interval=_REDRAW_DELAY)
        self._timer.timeout.connect(self._draw)
        view.playback.busy_changed.connect(self._update_art)
        settings.cards_previewed.connect(self._check_preview)
        view.installEventFilter(self)

    def apply(self) -> None:
        """Start using the cards that the preferences name."""
        self._built_in, problem = built_in_deck(self._settings)
        if problem:
            self._warn(tr("Your picture cannot be read, so the mascot is back. See Preferences."))
        if not self._settings.preferences.cards:
            self._loader.stop()
            self._drawn, self._requested = DrawnTheme("", 0, {}, {}), ("", 0)
            self._pictures, self._pending = {}, []
        self._is_stale = True
        self._update_art()
        self._timer.start()  # After a frame, which tells which cards are in sight.

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _RESIZED:
            self._widest = 0
        return False

    def _check_preview(self, seen: DrawnTheme) -> None:
        """Load the theme again if the picker's preview found it in a different state."""
        used = self._drawn
        if seen.path == used.path and (seen.failure, seen.flaws) != (used.failure, used.flaws):
            self._requested = ("", 0)
            self._draw()

    def _note_painted(self, code: str, width: int) -> None:
        self._painted.add(code)
        if code in self._pending:
            self._awaited.add(code)
        if width > self._widest:
            self._widest = width
            self._timer.start()

    def _draw(self) -> None:
        path, width = self._settings.preferences.cards, min(self._widest, _MAX_WIDTH)
        has_failed = self._drawn.failure and self._drawn.path == path == self._requested[0]
        if path and width and not has_failed and (path, width) != self._requested:
            self._requested = path, width
            self._awaited = set(self._painted)
            self._pending = codes = codes_starting_with(self._awaited)
            self._loader.draw(path, width, self._receive, codes, self._receive_part)

    def _receive_part(self, drawn: DrawnTheme) -> None:
        latest = next(reversed(drawn.pictures))
        if latest in self._pending:  # A job starts again if its process dies.
            self._pending = self._pending[self._pending.index(latest) + 1 :]
        if self._awaited and self._awaited.isdisjoint(self._pending):
            self._awaited.clear()
            other_size = self._drawn.pictures if self._drawn.path == drawn.path else {}
            self._pictures, self._is_stale = ChainMap(drawn.pictures, other_size), True
            self._update_art()

    def _receive(self, drawn: DrawnTheme) -> None:
        self._drawn, self._pictures, self._is_stale = drawn, drawn.pictures, True
        self._pending = []
        self._update_art()
        title = theme_at(drawn.path).title
        if drawn.failure:
            self._warn(
                tr("The cards “{title}” cannot be used. Preferences → Cards says why.", title=title)
            )
        elif drawn.flaws:
            self._warn(
                tr(
                    "Our deck stands in for {cards} of “{title}”.",
                    cards=list_cards(drawn.flaws),
                    title=title,
                )
            )

    def _update_art(self) -> None:
        """Give the view any new cards, unless the redraw would cut an animation short."""
        view = self._view
        if self._is_stale and not (view.playback.busy and view.table.is_populated):
            self._is_stale = False
            self._painted.clear()
            themed = PictureDeck(self._pictures, self._built_in, self._note_painted)
            view.set_art(themed if self._settings.preferences.cards else self._built_in)

    def _warn(self, text: str) -> None:
        if text not in self._warnings_shown:
            self._warnings_shown.add(text)
            self._view.announce(text)
            self._status_bar.showMessage(text, _WARNING_TIME)
