"""The felt in edit mode: turns drags, clicks and keys into changes to a deal."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QApplication, QGraphicsView, QWidget

from game21_qt.blackjack.deal import Row, Slot, StagedDeal
from game21_qt.cards.card import Card
from game21_qt.features.editor.layout import EditorLayout
from game21_qt.features.editor.scene import EditorScene
from game21_qt.table.art.deck import DrawnDeck
from game21_qt.table.card_images import CardImages
from game21_qt.table.card_item import CardItem
from game21_qt.table.geometry import TableGeometry

_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


class _Grip(NamedTuple):
    start: QPointF
    source: Slot | Card  # In a row, or in the palette.


class EditorView(QGraphicsView):
    added = Signal(object, object)  # A Card, and its Slot or None for wherever one is wanted.
    moved = Signal(object, object)  # From one Slot to another.
    removed = Signal(object)
    turned = Signal(object)
    picked = Signal(object)  # A Slot, or None.

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.felt = EditorScene(CardImages(DrawnDeck()), "green", self)
        self._deal = StagedDeal()
        self._chosen: Slot | None = None
        self._grip: _Grip | None = None
        self._carried: CardItem | None = None
        self.setScene(self.felt)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)

    def show_deal(self, deal: StagedDeal, chosen: Slot | None) -> None:
        if deal != self._deal:
            self._let_go()  # Undo in the middle of a drag.
        self._deal, self._chosen = deal, chosen
        self.felt.draw(deal, chosen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.felt.layout = EditorLayout(TableGeometry(self.width(), self.height()))
        self.felt.draw(self._deal, self._chosen)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setFocus()
        self._let_go()
        if event.button() != Qt.MouseButton.LeftButton:
            return
        point, felt = event.position(), self.felt
        for suit, tab in felt.layout.suits.items():
            if tab.contains(point):
                felt.suit = suit
                felt.draw(self._deal, self._chosen)
                return
        offered = (
            card for card, item in felt.palette_cards.items() if item.outline.contains(point)
        )
        source = next(offered, None) or felt.slot_at(point)
        if not isinstance(source, Card):
            self.picked.emit(source)
        self._grip = _Grip(point, source) if source else None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if slot := self.felt.slot_at(event.position()):
            self.turned.emit(slot)
        else:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        grip, point = self._grip, event.position()
        if grip is None:
            return
        if self._carried is None:
            if (point - grip.start).manhattanLength() < QApplication.startDragDistance():
                return
            self._carried = self._lift(grip.source)
        self._carried.travel([self._carried.pose._replace(x=point.x(), y=point.y())], 0)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        grip, was_dragged, point = self._grip, self._carried is not None, event.position()
        self._let_go()
        if grip is None:
            return
        source, row = grip.source, self.felt.layout.row_at(point)
        self.felt.draw(self._deal, self._chosen)
        if not was_dragged:
            if isinstance(source, Card):
                self.added.emit(source, None)
        elif row:
            others = len(self._deal.row(row)) - (isinstance(source, Slot) and source.row is row)
            target = self.felt.layout.drop_slot(point, row, others)
            (self.added if isinstance(source, Card) else self.moved).emit(source, target)
        elif isinstance(source, Slot):
            self.removed.emit(source)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Arrows choose a card, with Shift they move it along its row, and Space turns it."""
        slots, chosen = list(self.felt.cards), self._chosen
        if event.key() == Qt.Key.Key_Space and chosen:
            self.turned.emit(chosen)
        elif event.key() not in _STEPS or not slots:
            event.ignore()
        elif chosen is None:
            self.picked.emit(slots[0])
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            target = Slot(chosen.row, chosen.place + _STEPS[Qt.Key(event.key())])
            if target in slots:
                self.moved.emit(chosen, target)
        else:
            self.picked.emit(
                slots[(slots.index(chosen) + _STEPS[Qt.Key(event.key())]) % len(slots)]
            )

    def _lift(self, source: Slot | Card) -> CardItem:
        if isinstance(source, Card):
            card, pose = source, self.felt.layout.poses(Row.PLAYER, 1)[0]
        else:
            card, pose = self._deal.row(source.row)[source.place].card, self.felt.cards[source].pose
            self.felt.cards[source].setOpacity(0.25)
        item = self.felt.add_card(card, pose._replace(turn=1))
        item.setZValue(100)
        return item

    def _let_go(self) -> None:
        if self._carried:
            self.felt.removeItem(self._carried)
        self._grip = self._carried = None
