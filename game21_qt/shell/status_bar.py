"""The status bar: the score, what the table is waiting for, and the bankroll."""

from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QStatusBar, QWidget

from game21_qt.i18n.message import tr
from game21_qt.shell.mode import NAME_MARK, Status
from game21_qt.table.style import elided, label_font

_PROMPT_NAME_SHARE = 1 / 8  # Of the bar's width.
_TITLE_SHARE = 1 / 6
_READABLE_NAME, _SHORTEST_NAME = 3.5, 2.2  # Widths, in multiples of the font's size.


class StatusBar(QStatusBar):
    """Shows a mode's `Status`. Where there is too little room, it cuts the players' names."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._status = Status()
        self._added: list[QLabel] = []
        self._score = _ScoreLabel(self)
        self._set_up(self._score, "scoreLabel")
        self._prompt, self._bankroll = self._label("promptLabel"), self._label("bankrollLabel")
        self._table = self._label("scoreTableLabel")
        self.addWidget(self._table)
        self.addWidget(self._score, 1)
        self.addPermanentWidget(self._prompt)
        self.addPermanentWidget(self._bankroll)

    def show_status(self, status: Status) -> None:
        before, self._status = self._status, status
        self._show_table(status.table)
        if status.score.count(NAME_MARK) != before.score.count(NAME_MARK):
            self._score.set_wrapped(False)
        self._score.show_score(status.score)
        prompt, name_width = status.prompt.split(NAME_MARK), _PROMPT_NAME_SHARE * self.width()
        self._prompt.setText(_joined(prompt, self._prompt.font(), name_width))
        self._bankroll.setText(status.bankroll)

    def show_bankroll(self, is_wanted: bool) -> None:
        """Show or hide the last status's bankroll."""
        self._bankroll.setVisible(is_wanted and bool(self._status.bankroll))

    def figures(self) -> list[str]:
        """Return the score, and the texts of the features' labels that are on view."""
        return [label.text() for label in (self._score, *self._added) if not label.isHidden()]

    def add_label(self, name: str) -> QLabel:
        """Add a label for a feature's own use."""
        label = self._label(name)
        self._added.append(label)
        self.insertPermanentWidget(2, label)
        return label

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._score.set_wrapped(False)
            self.show_status(self._status)

    def _show_table(self, title: str) -> None:
        width = _TITLE_SHARE * self.width()
        self._table.setText(elided(title, self._table.font(), width))
        self._table.setAccessibleName(tr("Score at {table}", table=title))
        self._table.setVisible(bool(title))

    def _label(self, name: str) -> QLabel:
        label = QLabel(self)
        self._set_up(label, name)
        return label

    def _set_up(self, label: QLabel, name: str) -> None:
        label.setObjectName(name)
        label.setTextFormat(Qt.TextFormat.PlainText)
        label.setContentsMargins(8, 0, 8, 0)


class FittedText(NamedTuple):
    """A text as it is painted."""

    text: str
    font: QFont


class _ScoreLabel(QLabel):
    """Keeps every score whole: it cuts the names, then takes a second line, then shrinks."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._parts = [""]
        self._is_wrapped = False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_score(self, text: str) -> None:
        parts = text.split(NAME_MARK)  # Every second one is a name.
        self.setText("".join(parts))
        if parts != self._parts:
            self._parts = parts
            self.update()
        self._wrap_if_crowded()

    def set_wrapped(self, is_wrapped: bool) -> None:
        self._is_wrapped = is_wrapped
        self.updateGeometry()

    def fitted(self) -> FittedText:
        """Return what is painted."""
        parts, font, width = self._parts, self.font(), self.contentsRect().width()
        if len(parts) == 1:
            cut = QFontMetricsF(font).elidedText(parts[0], Qt.TextElideMode.ElideRight, width)
            return FittedText(cut, font)
        lines = [parts]
        if self._is_wrapped:
            middle = len(parts) // 4 * 2 + 1  # The name that starts the second line.
            lines = [parts[:middle], ["", *parts[middle:]]]
        for size in range(self.fontInfo().pixelSize(), 0, -1):
            name_width = min(_name_width(line, font, width) for line in lines)
            if name_width >= _SHORTEST_NAME * size:
                break
            font = label_font(size - 1, bold=False)
        return FittedText("\n".join(_joined(line, font, name_width) for line in lines), font)

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(0, self._is_wrapped * self.fontMetrics().lineSpacing())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._wrap_if_crowded()

    def paintEvent(self, event: QPaintEvent) -> None:
        text, font = self.fitted()
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.drawText(self.contentsRect(), Qt.AlignmentFlag.AlignVCenter, text)

    def _wrap_if_crowded(self) -> None:
        """Take a second line and keep it, or the felt would change size with every prompt."""
        if len(self._parts[1::2]) > 1 and not self._is_wrapped:
            name_width = _name_width(self._parts, self.font(), self.contentsRect().width())
            if name_width < _READABLE_NAME * self.fontInfo().pixelSize():
                self.set_wrapped(True)


def _name_width(parts: list[str], font: QFont, width: float) -> float:
    """Return how wide a name may be for `parts` to fit in `width`. Short ones leave more room."""
    measure = QFontMetricsF(font).horizontalAdvance
    room = width - sum(map(measure, parts[::2]))
    needs = sorted(map(measure, parts[1::2]))
    for done, need in enumerate(needs):
        if need > (share := room / (len(needs) - done)):
            return share
        room -= need
    return width if room >= 0 else 0


def _joined(parts: list[str], font: QFont, name_width: float) -> str:
    return "".join(
        elided(part, font, name_width) if index % 2 else part for index, part in enumerate(parts)
    )
