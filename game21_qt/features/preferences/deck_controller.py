"""Keeps the chosen cards on the felt, drawn at the size in use."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QStatusBar

from game21_qt.features.preferences.portrait import our_deck
from game21_qt.shell.settings import Settings
from game21_qt.table.art.deck import DrawnDeck
from game21_qt.table.themes.catalogue import theme_at
from game21_qt.table.themes.decks import PictureDeck
from game21_qt.table.themes.loader import DrawnTheme, ThemeLoader
from game21_qt.table.themes.names import list_cards
from game21_qt.table.view import TableView

_SETTLING = 150  # Milliseconds without a larger card, before the theme is drawn again.
_READING = 12_000
_WIDEST = 800  # Pixels. The 53 pictures then take 190 MB.
_RESIZED = (QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange)


class DeckController(QObject):
    """The felt shows the cards it had, which at the start are ours, until the theme is ready."""

    def __init__(self, view: TableView, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._view, self._settings = view, settings
        self._ours = DrawnDeck()
        self._drawn = DrawnTheme("", 0, {}, {})
        self._asked = ("", 0)
        self._widest = 0
        self._is_stale = False
        self._told: set[str] = set()
        self._loader = ThemeLoader(self)
        self._timer = QTimer(self, singleShot=True, interval=_SETTLING)
        self._timer.timeout.connect(self._draw)
        view.playback.busy_changed.connect(self._dress)
        settings.cards_previewed.connect(self._catch_up)
        view.installEventFilter(self)

    def apply(self) -> None:
        self._ours, problem = our_deck(self._settings)
        if problem:
            self._tell("Your picture cannot be read, so the mascot is back. See Preferences.")
        if not self._settings.preferences.cards:
            self._loader.stop()
            self._drawn, self._asked = DrawnTheme("", 0, {}, {}), ("", 0)
        self._is_stale = True
        self._dress()
        self._draw()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _RESIZED:
            self._widest = 0
        return False

    def _catch_up(self, seen: DrawnTheme) -> None:
        """The picker may find that a lost theme is back, or that a card has been mended."""
        ours = self._drawn
        if seen.path == ours.path and (seen.failure, seen.flaws) != (ours.failure, ours.flaws):
            self._asked = ("", 0)
            self._draw()

    def _note_width(self, width: int) -> None:
        if width > self._widest:
            self._widest = width
            self._timer.start()

    def _draw(self) -> None:
        path, width = self._settings.preferences.cards, min(self._widest, _WIDEST)
        has_failed = self._drawn.failure and self._drawn.path == path == self._asked[0]
        if path and width and not has_failed and (path, width) != self._asked:
            self._asked = path, width
            self._loader.draw(path, width, self._receive)

    def _receive(self, drawn: DrawnTheme) -> None:
        self._drawn, self._is_stale = drawn, True
        self._dress()
        title = theme_at(drawn.path).title
        if drawn.failure:
            self._tell(f"The cards “{title}” cannot be used. Preferences → Cards says why.")
        elif drawn.flaws:
            self._tell(f"Our deck stands in for {list_cards(drawn.flaws)} of “{title}”.")

    def _dress(self) -> None:
        """A change of cards redraws the table, which would cut an animation short."""
        view = self._view
        if self._is_stale and not (view.playback.busy and view.table.is_populated):
            self._is_stale = False
            themed = PictureDeck(self._drawn.pictures, self._ours, self._note_width)
            view.table.set_art(themed if self._settings.preferences.cards else self._ours)

    def _tell(self, text: str) -> None:
        if text not in self._told:
            self._told.add(text)
            self._view.announce(text)
            if bar := self._view.window().findChild(QStatusBar):
                bar.showMessage(text, _READING)
