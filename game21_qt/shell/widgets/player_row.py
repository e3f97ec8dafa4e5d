"""The controls for one player: colour, name, person or computer, and number of spots."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QPushButton, QToolButton, QWidget

from game21_qt.blackjack.players import MAX_NAME_LENGTH, MAX_SEATS, SeatChoice, shown_name
from game21_qt.i18n.message import Message, tr, trn
from game21_qt.shell.widgets.colours import tokens
from game21_qt.shell.widgets.icons import themed_icon
from game21_qt.table.card_images import blank_pixmap
from game21_qt.table.player_chip import paint_player_chip

_COLOUR_NAMES = (  # Of the `PLAYER_COLOURS`.
    Message("Gold"),
    Message("Blue"),
    Message("Coral"),
    Message("Violet"),
    Message("Mint"),
    Message("Orange"),
    Message("Pink"),
)
ROW_HEIGHT = 32
_ICON_SIZE = 16


class ColourBox(QComboBox):
    """A list of the players' colours, which shows the chosen one as a chip."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        for colour, name in enumerate(_COLOUR_NAMES):
            pixmap = blank_pixmap(18, 18, self.devicePixelRatioF())
            with QPainter(pixmap) as painter:
                paint_player_chip(painter, QPointF(9, 9), 8, colour)
            self.addItem(QIcon(pixmap), str(name))
        self.setFixedSize(46, ROW_HEIGHT)
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 40)
        self.setToolTip(tr("Choose a colour"))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = tokens(self.palette())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus() or self.underMouse():
                painter.setPen(colours.accent if self.hasFocus() else colours.border)
                painter.setBrush(colours.raised)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)
            paint_player_chip(painter, QPointF(16, 16), 12.5, self.currentIndex())
            painter.setPen(QPen(colours.muted, 1.4, c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline([QPointF(33.5, 14.5), QPointF(37, 18), QPointF(40.5, 14.5)])


class PlayerRow(QWidget):
    """Edits a `SeatChoice`."""

    changed = Signal()

    def __init__(self, choice: SeatChoice, parent: QWidget) -> None:
        super().__init__(parent)
        self.original = choice
        self.colour = ColourBox(self)
        self.colour.setCurrentIndex(choice.colour or 0)
        self.name = QLineEdit(shown_name(choice.name), self, maxLength=MAX_NAME_LENGTH)
        self.name.setPlaceholderText(tr("Name"))
        self.name.setMinimumWidth(130)
        self.person = self._segment(tr("Person"), "first")
        self.computer = self._segment(tr("Computer"), "last")
        (self.computer if choice.computer else self.person).setChecked(True)
        self.spots = QComboBox(self)
        self.spots.addItems(
            [trn("{count} spot", "{count} spots", count) for count in range(1, MAX_SEATS + 1)]
        )
        self.spots.setCurrentIndex((choice.spots or 1) - 1)
        self.remove = QToolButton(self)
        self.remove.setIcon(themed_icon("remove", _ICON_SIZE, self))
        self.remove.setToolTip(tr("Leave the table"))
        self._lay_out()
        self.name.textChanged.connect(self.changed)
        self.computer.toggled.connect(self.changed)
        self.spots.currentIndexChanged.connect(self.changed)

    @property
    def choice(self) -> SeatChoice:
        """What the controls say, with no id."""
        colour, spots = self.colour.currentIndex(), self.spots.currentIndex() + 1
        return SeatChoice(self.name.text().strip(), self.computer.isChecked(), None, colour, spots)

    @property
    def controls(self) -> list[QWidget]:
        """The controls, in the order that Tab visits them."""
        return [self.colour, self.name, self.person, self.computer, self.spots, self.remove]

    def set_number(self, number: int) -> None:
        """Name the controls for a screen reader, by the player's place in the list."""
        names = (
            tr("Colour of player {number}", number=number),
            tr("Name of player {number}", number=number),
            tr("Player {number} is a person", number=number),
            tr("Player {number} is a computer", number=number),
            tr("Spots of player {number}", number=number),
            tr("Remove player {number}", number=number),
        )
        for control, name in zip(self.controls, names, strict=True):
            control.setAccessibleName(name)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and hasattr(self, "remove"):
            self.remove.setIcon(themed_icon("remove", _ICON_SIZE, self))
        super().changeEvent(event)

    def _segment(self, text: str, end: str) -> QPushButton:
        button = QPushButton(text, self, autoDefault=False)
        button.setCheckable(True)
        button.setAutoExclusive(True)
        button.setProperty("segment", end)
        return button

    def _lay_out(self) -> None:
        kind = QHBoxLayout()
        kind.setSpacing(0)
        kind.addWidget(self.person)
        kind.addWidget(self.computer)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(8)
        row.addWidget(self.colour)
        row.addWidget(self.name, 1)
        row.addLayout(kind)
        row.addWidget(self.spots)
        row.addWidget(self.remove)
        self.setFixedHeight(ROW_HEIGHT)
