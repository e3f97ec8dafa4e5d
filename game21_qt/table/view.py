"""The widget that shows a table's scene, and passes input on to it."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, Signal, Slot
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGraphicsView, QWidget

from game21_qt.table.announcer import Announcer
from game21_qt.table.geometry import TableGeometry
from game21_qt.table.playback import Playback
from game21_qt.table.style import Look

if TYPE_CHECKING:
    from PySide6.QtGui import QPixmap

    from game21_qt.table.card_images import CardArt, CardImages
    from game21_qt.table.scene import TableScene


class TableView(QGraphicsView):
    """Shows one `TableScene` at a time. The felt, the cards and the pace are its own.

    Until `table` is first used it has only the felt, so the first frame imports no cards.
    """

    commanded = Signal(str)  # From the scene on view.
    announced = Signal(str)
    art_changed = Signal()
    sounded = Signal(str)
    appeared = Signal()  # The first frame has been painted.
    geometry_changed = Signal(object)  # The new TableGeometry, for widgets that lie on the felt.

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        # PySide sets up every widget class to find the type of a widget that Qt made.
        self.setViewport(QWidget())
        self._look = Look()
        self._has_size = self._has_table = self._has_appeared = False
        self.appeared.connect(self._populate, Qt.ConnectionType.QueuedConnection)
        self.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.SmartViewportUpdate)
        self.setMouseTracking(True)
        self._announcer = Announcer(self)  # Last: see `set_interface`.

    @cached_property
    def table(self) -> "TableScene":
        """The scene on view, which is an empty one until `set_table`."""
        from game21_qt.table.scene import TableScene

        scene = TableScene(self)
        self._attach_table(scene)
        return scene

    @cached_property
    def playback(self) -> Playback:
        playback = Playback(self.table, self)
        playback.busy_changed.connect(self._announcer.expect_speech)
        return playback

    @cached_property
    def _images(self) -> "CardImages":
        return self.table.cards.images

    def set_table(self, scene: "TableScene") -> None:
        """Show `scene`, after finishing whatever is playing on the present one."""
        self._announcer.expect_new_table()
        if scene is self.table:
            return
        self.playback.finish()
        self.table.cancel_carry()
        self.table.release_pictures()
        self.table.commanded.disconnect(self.commanded)
        self.table.announced.disconnect(self.announce)
        self.table.sounded.disconnect(self.sounded)
        self.playback.scene = scene
        self._attach_table(scene)

    @property
    def art(self) -> "CardArt":
        return self._images.art

    @property
    def look(self) -> Look:
        return self._look

    def felt(self) -> "QPixmap":
        """Return the picture of the empty table, which is kept until its size or look changes."""
        from game21_qt.table.felt import paint_felt

        return paint_felt(self._geometry, self._look, self.devicePixelRatioF())

    def set_look(self, look: Look) -> None:
        """Use this felt and rail, for this scene and later ones."""
        if look != self._look:
            self._look = look
            self._update_appearance()

    def set_art(self, art: "CardArt") -> None:
        """Use these cards, for this scene and later ones."""
        self._images = self._images.with_art(art)
        self._update_appearance()
        self.art_changed.emit()

    @Slot(str)  # Or connecting it would change the meta-object: see `set_interface`.
    def announce(self, text: str) -> None:
        """Have a screen reader speak `text`."""
        self._announcer.say(text)
        self.announced.emit(text)

    def set_description(self, description: str) -> None:
        """Set the accessible description, which a screen reader then reads only when asked."""
        self._announcer.describe(description)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._update_appearance()
        elif event.type() == QEvent.Type.ShortcutOverride and self._wants_escape(event):
            event.accept()  # Or a shortcut of the window's would take the key first.
            return True
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._has_size = True
        self._update_appearance()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._has_table:
            super().paintEvent(event)
        else:
            with QPainter(self.viewport()) as painter:
                painter.drawPixmap(0, 0, self.felt())
        if not self._has_appeared:
            self._has_appeared = True
            self.appeared.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.table.cancel_carry()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setFocus()
        if self.playback.busy:
            self.playback.finish()
        else:
            self.table.mouse_pressed(event.position(), event.button())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.playback.busy:
            self.playback.finish()
        else:
            self.table.mouse_double_clicked(event.position(), event.button())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self.playback.busy:
            self.table.mouse_moved(event.position())
        self._show_hint(self.table.hint_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self.table.mouse_left()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.playback.busy:
            self.table.cancel_carry()
        else:
            self.table.mouse_released(event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        from game21_qt.table.scene import CONFIRM_KEYS

        if self._wants_escape(event):
            self.playback.finish()
            self.table.cancel_carry()
        elif not self.playback.busy:
            event.setAccepted(self.table.key_pressed(event))
        elif event.key() in CONFIRM_KEYS and not event.isAutoRepeat():
            self.playback.finish()
        else:
            event.ignore()

    def _wants_escape(self, event: QEvent) -> bool:
        """Return whether `event` is an Esc with an animation to skip or cards to put back."""
        is_escape = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape
        return is_escape and (self.playback.can_skip or self.table.is_carrying)

    @property
    def _geometry(self) -> TableGeometry:
        return TableGeometry(self.width(), self.height())

    def _attach_table(self, table: "TableScene") -> None:
        self.table, self._has_table = table, True
        table.pace = lambda: self.playback.pace
        table.commanded.connect(self.commanded)
        table.announced.connect(self.announce)
        table.sounded.connect(self.sounded)
        self.setScene(table)
        self._show_hint(None)
        self._update_appearance()
        if self._has_appeared:
            table.populate()

    def _populate(self) -> None:
        if self._has_table:
            self.table.populate()

    def _show_hint(self, hint: str | None) -> None:
        self.setToolTip(hint or "")
        if hint is None:
            self.unsetCursor()
        else:
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    def _update_appearance(self) -> None:
        if not (self._has_size and self._has_table):  # Or all is laid out for a size never shown.
            return
        ratio = self.devicePixelRatioF()
        # At a scale such as 1.25, the felt may leave part of a pixel bare at each edge.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, ratio.is_integer())
        if ratio != self._images.ratio:
            self._images = self._images.with_ratio(ratio)
        self.table.set_appearance(self._geometry, self._look, self._images)
        self.geometry_changed.emit(self._geometry)
