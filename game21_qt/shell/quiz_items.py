"""The pictures that go with a quiz: a large discard tray, or cards with their tags."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen
from PySide6.QtWidgets import QStyleOptionGraphicsItem, QWidget

from game21_qt.blackjack.counting import decks_text
from game21_qt.blackjack.questions import CountWalkthrough, Tray
from game21_qt.cards.card import PACK
from game21_qt.i18n.message import tr
from game21_qt.i18n.numbers import signed
from game21_qt.table.card_images import shadowed_rect
from game21_qt.table.geometry import even
from game21_qt.table.prompt import ExhibitItem
from game21_qt.table.style import CREAM, DEEP_GOLD, GOLD, LOST, SHADE, WON, faded, label_font

_COLUMNS, _ROWS = 12, 3
CARDS_TO_A_PAGE = _COLUMNS * _ROWS
_SMALLEST_PILL = 12  # Pixels high.
_CENTRE = Qt.AlignmentFlag.AlignCenter


class _CentredExhibit(ExhibitItem):
    """An exhibit that is painted with x = 0 in the middle of the table."""

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        painter.translate(
            self.geometry.middle, round(self.geometry.y(0.4) - 0.4 * self.geometry.unit)
        )
        self._paint(painter, self.geometry.unit)

    def _paint(self, painter: QPainter, unit: float) -> None:
        raise NotImplementedError


class WalkthroughItem(_CentredExhibit):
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

    def _paint(self, painter: QPainter, unit: float) -> None:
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
            painter.drawPixmap(centre + shadowed_rect(width).topLeft(), picture)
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
            painter.drawText(pill.translated(0, 1.05 * pill_height), _CENTRE, signed(running))


class TrayItem(_CentredExhibit):
    """The discards from the side, in a clear tray that the whole shoe would fill."""

    def __init__(self, tray: Tray) -> None:
        super().__init__()
        self.tray = tray

    def _paint(self, painter: QPainter, unit: float) -> None:
        decks, cards, is_ruled = self.tray
        height = unit * min(0.56, 0.14 + 0.07 * decks)
        inside = QRectF(-0.19 * unit, 0.38 * unit - height / 2, 0.38 * unit, height)
        rim = 0.014 * unit
        self._paint_base(painter, inside.adjusted(-3 * rim, height, 3 * rim, 3 * rim))
        painter.setBrush(QColor(0, 0, 0, 60))
        painter.setPen(QPen(QColor(255, 255, 255, 110), 0.003 * unit))
        painter.drawRoundedRect(inside.adjusted(-rim, 0, rim, 0), 0.3 * rim, 0.3 * rim)
        self._paint_cards(painter, inside, height / (len(PACK) * decks), cards)
        if is_ruled:
            self._paint_scale(painter, inside, unit)

    def _paint_base(self, painter: QPainter, base: QRectF) -> None:
        radius = base.height() / 4
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 50))
        painter.drawRoundedRect(base.adjusted(-radius, radius, radius, radius), radius, radius)
        wood = QLinearGradient(base.topLeft(), base.bottomLeft())
        wood.setColorAt(0, QColor("#7b4a27"))
        wood.setColorAt(1, QColor("#35190b"))
        painter.setBrush(wood)
        painter.setPen(QPen(faded(DEEP_GOLD, 150), 1))
        painter.drawRoundedRect(base, radius, radius)

    def _paint_cards(self, painter: QPainter, inside: QRectF, thickness: float, cards: int) -> None:
        """Paint the cards' edges, each a little askew."""
        paper = QLinearGradient(inside.topLeft(), inside.topRight())
        for stop, colour in ((0, "#b9b19f"), (0.1, "#f3eee0"), (0.85, "#e0d9c8"), (1, "#a69e8c")):
            paper.setColorAt(stop, QColor(colour))
        for number in range(cards):
            askew = 0.004 * inside.width() * (number * number % 7 - 3)
            top = inside.bottom() - (number + 1) * thickness
            edge = QRectF(inside.left() + askew, top, inside.width(), thickness + 0.5)
            painter.fillRect(edge, paper)
            shade = QColor(70, 55, 30, 25 + 14 * (number * 5 % 4))
            painter.fillRect(edge.adjusted(0, 0.6 * thickness, 0, -0.5), shade)

    def _paint_scale(self, painter: QPainter, inside: QRectF, unit: float) -> None:
        decks = self.tray.decks
        parts = 4 if decks <= 2 else 2
        painter.setFont(label_font(0.024 * self.geometry.text_unit))
        painter.setPen(QPen(GOLD, 0.0025 * unit))
        for part in range(1, parts * decks + 1):
            y, x = inside.bottom() - inside.height() * part / (parts * decks), inside.right()
            is_named = part % 2 == 0
            painter.drawLine(
                QLineF(x + 0.02 * unit, y, x + (0.05 if is_named else 0.035) * unit, y)
            )
            if is_named:
                words = QRectF(x + 0.062 * unit, y - 0.02 * unit, 0.3 * unit, 0.04 * unit)
                painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, decks_text(part / parts))
