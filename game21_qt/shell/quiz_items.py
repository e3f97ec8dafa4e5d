"""The pictures that go with a quiz: a large discard tray, large cards, or cards with their tags."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QStyleOptionGraphicsItem, QWidget

from game21_qt.blackjack.counting import decks_text
from game21_qt.blackjack.questions import CountWalkthrough, Tray, TurnedCards
from game21_qt.cards.card import Card
from game21_qt.i18n.message import tr
from game21_qt.i18n.numbers import signed
from game21_qt.table.card_images import CardImages, shadowed_rect
from game21_qt.table.device_pixels import draw_aligned
from game21_qt.table.geometry import TableGeometry, even
from game21_qt.table.prompt import ExhibitItem
from game21_qt.table.style import CREAM, GOLD, LOST, SHADE, WON, faded, label_font
from game21_qt.table.tray_item import TrayItem

_COLUMNS, _ROWS = 12, 3
CARDS_TO_A_PAGE = _COLUMNS * _ROWS
_SMALLEST_PILL = 12  # Pixels high.
_CARDS_TO_A_LAYER = 6  # Of a deck that lies face down.
_CENTRE = Qt.AlignmentFlag.AlignCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class WalkthroughItem(ExhibitItem):
    """Lays out a page of cards one by one, each with its tag and the count that it makes."""

    def __init__(self, walkthrough: CountWalkthrough, milliseconds_each: int) -> None:
        super().__init__()
        self.walkthrough = walkthrough
        self._animation = QVariantAnimation(self)
        self._animation.setStartValue(0)
        self._animation.setEndValue(len(walkthrough.cards))
        self._animation.setDuration(milliseconds_each * len(walkthrough.cards))
        # Not a lambda: Qt would hold it, and it would keep this item alive for good.
        self._animation.valueChanged.connect(self._repaint)
        self._animation.start()

    @property
    def is_moving(self) -> bool:
        return self._animation.state() == QVariantAnimation.State.Running

    def finish(self) -> None:
        self._animation.setCurrentTime(self._animation.duration())

    def _repaint(self) -> None:
        self.update()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        unit = self.geometry.unit
        painter.translate(self.geometry.middle, round(self.geometry.y(0.4) - 0.4 * unit))
        cards = self.walkthrough.cards
        rows = -(-len(cards) // _COLUMNS)
        width, step, line = even(0.093 * unit), round(0.108 * unit), round(0.225 * unit)
        top = round(0.075 * unit + (_ROWS - rows) * line / 2)
        left = -step * (min(len(cards), _COLUMNS) - 1) / 2
        painter.setFont(label_font(0.028 * self.geometry.text_unit, bold=False))
        painter.setPen(CREAM)
        heading = tr(
            "From {count}: each card's tag, and the count so far",
            count=signed(self.walkthrough.start),
        )
        painter.drawText(QRectF(-unit, top - 0.06 * unit, 2 * unit, 0.055 * unit), _CENTRE, heading)
        pill_height = max(0.036 * unit, _SMALLEST_PILL)
        shown = self._animation.currentValue() + 1 if self.is_moving else len(cards)
        for number, (card, tag, running) in enumerate(cards[:shown]):
            row, column = divmod(number, _COLUMNS)
            centre = QPointF(round(left + column * step), top + row * line + round(0.7 * width))
            picture = self.images.picture(card, width)
            draw_aligned(painter, centre + shadowed_rect(width).topLeft(), picture)
            pill = QRectF(-pill_height, 0.072 * unit, 2 * pill_height, pill_height).translated(
                centre
            )
            painter.setPen(QPen(faded(GOLD, 110), 1))
            painter.setBrush(WON if tag > 0 else LOST if tag else SHADE)
            painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2)
            painter.setFont(label_font(0.024 * self.geometry.text_unit))
            painter.setPen(CREAM)
            painter.drawText(pill, _CENTRE, signed(tag))
            painter.setPen(GOLD)
            under = pill.translated(0, 1.05 * pill_height).adjusted(-step, 0, step, 0)
            painter.drawText(under, _CENTRE, signed(running))


class TurnedCardsItem(ExhibitItem):
    """Large cards in the middle of the felt, and their deck at one side, thinning as it goes."""

    def __init__(self, turned: TurnedCards) -> None:
        super().__init__()
        self.turned = turned

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        unit, (cards, face_down) = self.geometry.unit, self.turned
        middle = QPointF(self.geometry.middle, self.geometry.y(0.4))
        width = even(0.26 * unit)
        for place, card in enumerate(cards):
            offset = QPointF(1.08 * width * (place - (len(cards) - 1) / 2), 0)
            self._draw(painter, card, middle + offset, width)
        deck = middle + QPointF(0.52 * unit * bool(cards), 0)
        for layer in range(-(-face_down // _CARDS_TO_A_LAYER)):
            rise = QPointF(0.002, -0.004) * unit * layer
            self._draw(painter, None, deck + rise, even(0.18 * unit) if cards else width)

    def _draw(self, painter: QPainter, card: Card | None, centre: QPointF, width: int) -> None:
        corner = centre + shadowed_rect(width).topLeft()
        draw_aligned(painter, corner, self.images.picture(card, width))


class TrayExhibit(ExhibitItem):
    """A large discard tray that the whole shoe would fill, with a scale of decks if it is ruled."""

    def __init__(self, tray: Tray) -> None:
        super().__init__()
        self.tray = tray
        self.item = TrayItem()
        self.item.setParentItem(self)
        self.item.set_count(tray.cards)

    def fit(self, geometry: TableGeometry, images: CardImages) -> None:
        super().fit(geometry, images)
        unit = geometry.unit
        box = QRectF(0, 0, 0.5 * unit, unit * min(0.7, 0.52 + 0.05 * self.tray.decks))
        box.moveCenter(QPointF(geometry.middle, geometry.y(0.385)))
        self.item.place(images, box, self.tray.deck_size * self.tray.decks)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if not self.tray.is_ruled:
            return
        unit, decks = self.geometry.unit, self.tray.decks
        parts = 4 if decks <= 2 else 2
        painter.setFont(label_font(0.024 * self.geometry.text_unit))
        painter.setPen(QPen(GOLD, 0.0025 * unit))
        for part in range(1, parts * decks + 1):
            level = self.item.level(self.tray.deck_size * part / parts)
            x, y, is_named = level.x(), level.y(), part % 2 == 0
            painter.drawLine(QLineF(x, y, x - (0.04 if is_named else 0.022) * unit, y))
            if is_named:
                words = QRectF(x - 0.352 * unit, y - 0.03 * unit, 0.3 * unit, 0.06 * unit)
                painter.drawText(words, _RIGHT, decks_text(part / parts))
