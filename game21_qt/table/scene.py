"""The base scene of every game: felt, piles of cards, stacks of chips and a notice."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from game21_qt.table.art.deck import DrawnDeck
from game21_qt.table.card_images import CardImages
from game21_qt.table.card_layer import CardLayer
from game21_qt.table.chip_layer import ChipLayer
from game21_qt.table.device_pixels import CachedPicture
from game21_qt.table.felt import paint_felt
from game21_qt.table.geometry import TableGeometry
from game21_qt.table.notice_item import Notice, NoticeItem
from game21_qt.table.prompt import ExhibitItem, Prompt
from game21_qt.table.style import Look

CONFIRM_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Timing(NamedTuple):
    """How long an event takes at normal speed: milliseconds of stillness, then of movement."""

    pause: int = 0
    duration: int = 0


class PictureItem(QGraphicsPixmapItem):
    """A picture under the cards, which is painted again only when its inputs change."""

    def __init__(self, z: int) -> None:
        super().__init__()
        self._inputs: tuple[object, ...] | None = None
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setZValue(z)

    def set_picture(self, paint: Callable[..., QPixmap], *inputs: object) -> None:
        """Show `paint(*inputs)`."""
        if inputs != self._inputs:
            self._inputs = inputs
            self.setPixmap(paint(*inputs))

    def release(self) -> None:
        """Free the picture, until the next `set_picture`."""
        self._inputs = None
        self.setPixmap(QPixmap())


class TableScene(QGraphicsScene):
    """An empty table. A game overrides `draw`, and the event and input hooks that it needs."""

    commanded = Signal(str)  # The command of a button, or one that the game defines.
    announced = Signal(str)  # Text for a screen reader to speak.
    sounded = Signal(str)  # A sound that is due partway through an event.
    drawn = Signal()  # What is on the felt has changed, so widgets that lie on it may have to.

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.geometry = TableGeometry(0, 0)
        self.is_populated = False
        self.prompt: Prompt | None = None
        self.pace: Callable[[], float] = lambda: 1.0  # Gives the factor for any duration.
        self.cards = CardLayer(self, CardImages(DrawnDeck()))
        self.chips = ChipLayer(self, self.geometry)
        self.notice = NoticeItem()
        self._felt: tuple[TableGeometry, Look, float] | None = None
        self.addItem(self.notice)

    # Drawing

    def set_appearance(self, geometry: TableGeometry, look: Look, images: CardImages) -> None:
        """Take the view's size, look and cards."""
        self.geometry = self.chips.geometry = geometry
        self.cards.images, self.chips.ratio = images, images.ratio
        self.setSceneRect(0, 0, *geometry)
        self._felt = geometry, look, images.ratio
        self.update()
        self.redraw()

    def release_pictures(self) -> None:
        """Free the memory of a scene that has left the view. `redraw` brings it all back."""
        self.cards.arrange({})
        CachedPicture.release_all()
        for item in self.items():
            if isinstance(item, PictureItem):
                item.release()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if self._felt:  # Painted only now, since a layout may try several sizes first.
            painter.drawPixmap(0, 0, paint_felt(*self._felt))

    def populate(self) -> None:
        """Start drawing the game. Until then there is only felt, so the window opens sooner."""
        if not self.is_populated:
            self.is_populated = True
            self.redraw()

    @property
    def exhibit(self) -> ExhibitItem | None:
        """The prompt's picture. While there is one, `draw` should leave the table clear."""
        return self.prompt.exhibit if self.prompt else None

    def set_prompt(self, prompt: Prompt | None) -> None:
        """Show `prompt` in place of the game's notices, or go back to those for None."""
        old, self.prompt = self.exhibit, prompt
        if old is not self.exhibit:
            if old:
                self.removeItem(old)
            if self.exhibit:
                self.addItem(self.exhibit)
        self.redraw()

    def redraw(self) -> None:
        """Draw the game as it stands, ending any movement."""
        if self.is_populated:
            if self.exhibit:
                self.exhibit.fit(self.geometry, self.cards.images)
            self.draw()
            self.cards.finish()
            self.chips.finish()
            self.drawn.emit()

    def draw(self) -> None:
        """Hook: arrange `cards` and `chips` for the present `geometry`, and call `show_notice`."""
        self.show_notice(None, self.geometry.height / 2)

    def show_notice(
        self, notice: Notice | None, y: float, milliseconds: int = 0, spare: float = 0
    ) -> None:
        """Show the game's notice, or else the prompt's, centred at `y`. See `Notice.spare`."""
        geometry = self.geometry
        centre = QPointF(geometry.middle, geometry.under_exhibit if self.exhibit else y)
        shown = self.prompt.notice if self.prompt else notice
        shown = shown._replace(spare=spare) if shown else None
        self.notice.set_notice(shown, centre, geometry, milliseconds)

    # Hooks for `Playback`. An event is whatever the game chooses.

    def timing(self, event: Any, *, is_last: bool) -> Timing:
        """Return how long `event` takes. `is_last` means that no other is queued behind it."""
        return Timing()

    def is_instant(self, event: Any) -> bool:
        """Return whether `event` is shown at once, without making the table busy."""
        return False

    def restarts_table(self, event: Any) -> bool:
        """Return whether `event` drops all the events that are still queued."""
        return False

    def sound_for(self, event: Any) -> str | None:
        """Return the name of the sound that goes with `event`."""
        return None

    def animate_event(self, event: Any, milliseconds: int, *, is_last: bool) -> None:
        """Start moving things toward the state after `event`."""

    def show_event(self, event: Any, *, is_last: bool) -> None:
        """Show the state after `event`. Those before it may have been skipped."""

    # Hooks for input. The view calls none of these while events are playing.

    @property
    def is_carrying(self) -> bool:
        """Whether cards are being dragged, or have been picked up with the keys."""
        return False

    def cancel_carry(self) -> None:
        """Put back any cards that are being carried."""

    def hint_at(self, point: QPointF) -> str | None:
        """Return the tool tip, which may be empty, of what can be clicked at `point`, or None."""
        return "" if self.notice.button_at(point) else None

    def mouse_pressed(self, point: QPointF, button: Qt.MouseButton) -> bool:
        """Handle a press, and return whether it was on something."""
        pressed = self.notice.button_at(point) if button == Qt.MouseButton.LeftButton else None
        if pressed:
            self.commanded.emit(pressed.command)
        return pressed is not None

    def mouse_double_clicked(self, point: QPointF, button: Qt.MouseButton) -> bool:
        """Handle the second press of a double click, and return whether it was on something."""
        pressed = self.notice.button_at(point)
        # The second click was aimed at what the first one changed, so few buttons take it.
        if pressed and pressed.repeats:
            self.commanded.emit(pressed.command)
        return pressed is not None

    def mouse_moved(self, point: QPointF) -> None:
        """Follow the pointer, whether or not a button is down."""
        hovered = self.notice.button_at(point)
        self.notice.set_hovered(hovered.command if hovered else None)

    def mouse_left(self) -> None:
        """Handle the pointer's leaving the felt."""

    def mouse_released(self, point: QPointF) -> None:
        """Handle the release of a mouse button."""

    def key_pressed(self, event: QKeyEvent) -> bool:
        """Handle a key, and return whether it was used. Any other goes on to the window."""
        return False
