"""Draws a deal that is being edited, on the felt."""

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from game21_qt.blackjack.deal import Row, Slot, StagedDeal, faults
from game21_qt.cards.card import Card
from game21_qt.cards.notation import card_of
from game21_qt.features.editor.layout import EditorLayout
from game21_qt.i18n.message import as_sentence
from game21_qt.table.art.deck import suit_path
from game21_qt.table.badge_item import BadgeItem, Tone
from game21_qt.table.card_images import CardImages
from game21_qt.table.card_item import CardItem
from game21_qt.table.felt import paint_felt
from game21_qt.table.geometry import TableGeometry
from game21_qt.table.marker_item import MarkerItem
from game21_qt.table.piece import Pose
from game21_qt.table.style import CREAM, GOLD, INK, faded, label_font, print_font

_TITLES = {Row.DEALER: "DEALER", Row.PLAYER: "PLAYER", Row.NEXT: "NEXT CARDS"}
_ADVICE = "Drag cards to a row, or off it again. Double-click a dealer's card to turn it."


class EditorScene(QGraphicsScene):
    def __init__(self, images: CardImages, colour: str, parent: QObject) -> None:
        super().__init__(parent)
        self.images, self.colour, self.suit = images, colour, "spades"
        self.layout = EditorLayout(TableGeometry(500, 320))
        self.cards: dict[Slot, CardItem] = {}
        self.palette_cards: dict[Card, CardItem] = {}
        self.notes: list[BadgeItem] = []
        self._cloth = QGraphicsPixmapItem()
        self._marker = MarkerItem()
        self._painted: object = None
        self.addItem(self._cloth)
        self.addItem(self._marker)

    def draw(self, deal: StagedDeal, chosen: Slot | None) -> None:
        for item in (*self.cards.values(), *self.palette_cards.values(), *self.notes):
            self.removeItem(item)
        self.cards, self.notes = {}, []
        layout = self.layout
        self.setSceneRect(0, 0, *layout.room)
        if self._painted != (look := (layout.room, self.colour, self.suit, self.images.ratio)):
            self._painted = look
            self._cloth.setPixmap(self._paint_cloth())
        self.palette_cards = {
            card_of(face, self.suit): self.add_card(card_of(face, self.suit), pose)
            for face, pose in layout.palette.items()
        }
        for row in Row:
            cards = deal.row(row)
            for place, pose in enumerate(layout.poses(row, len(cards))):
                card, face_up, _ = cards[place]
                self.cards[Slot(row, place)] = self.add_card(card, pose._replace(turn=face_up))
        self._annotate(deal, chosen)

    def add_card(self, card: Card, pose: Pose) -> CardItem:
        item = CardItem(self.images, pose)
        item.dress(self.images, card, pose.width)
        item.setZValue(10)
        self.addItem(item)
        return item

    def slot_at(self, point: QPointF) -> Slot | None:
        return next(
            (s for s in reversed(self.cards) if self.cards[s].outline.contains(point)), None
        )

    def _annotate(self, deal: StagedDeal, chosen: Slot | None) -> None:
        """Name the face-down cards, and say what is wrong beside a card at fault."""
        unit, wrong = self.layout.room.unit, faults(deal)
        self._marker.mark(self.cards[chosen].outline if chosen in self.cards else None, unit)
        explained = chosen if chosen in wrong else next(iter(wrong), None)
        for slot, laid in deal.slots():
            card = self.cards[slot].outline
            if slot in wrong or not laid.face_up:
                room = QRectF(
                    card.left(), card.bottom() - 0.055 * unit, 0.6 * card.width(), 0.042 * unit
                )
                self._note(
                    laid.card.code, room.translated(3, 0), Tone.BAD if slot in wrong else Tone.PLAIN
                )
        if explained:
            card, width = self.cards[explained].outline, 0.95 * unit
            left = min(max(0, card.center().x() - width / 2), self.width() - width)
            room = QRectF(left, card.bottom() + 0.008 * unit, width, 0.048 * unit)
            self._note(as_sentence(wrong[explained]), room, Tone.BAD)

    def _note(self, text: str, room: QRectF, tone: Tone) -> None:
        self.notes.append(BadgeItem())
        self.notes[-1].write(text, room, tone)
        self.addItem(self.notes[-1])

    def _paint_cloth(self) -> QPixmap:
        layout, unit = self.layout, self.layout.room.unit
        cloth = paint_felt(layout.room, self.colour, self.images.ratio)
        with QPainter(cloth) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(print_font(0.028 * unit))
            for row, frame in layout.frames.items():
                painter.setPen(QPen(faded(GOLD, 140), max(1, 0.002 * unit)))
                painter.setBrush(QColor(0, 0, 0, 28))
                painter.drawRoundedRect(frame, 0.02 * unit, 0.02 * unit)
                painter.setPen(GOLD)
                painter.drawText(frame.topLeft() + QPointF(0.02 * unit, 0.036 * unit), _TITLES[row])
            painter.setFont(label_font(0.026 * unit, bold=False))
            painter.setPen(faded(CREAM, 215))
            painter.drawText(layout.advice, Qt.AlignmentFlag.AlignCenter, _ADVICE)
            for suit, tab in layout.suits.items():
                painter.setOpacity(1 if suit == self.suit else 0.55)
                painter.setPen(QPen(GOLD, 0.006 * unit) if suit == self.suit else Qt.PenStyle.NoPen)
                painter.setBrush(CREAM)
                painter.drawEllipse(tab)
                inset = 0.23 * tab.width()
                colour = QColor("#c8192e") if suit in ("hearts", "diamonds") else INK
                painter.fillPath(
                    suit_path(suit, tab.adjusted(inset, inset, -inset, -inset)), colour
                )
        return cloth
