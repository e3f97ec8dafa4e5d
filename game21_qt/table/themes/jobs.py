"""What the worker process does. Only plain values go to it, and come back."""

from collections.abc import Generator, Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QCoreApplication, QLoggingCategory, QSize, QSizeF, Qt
from PySide6.QtGui import QGuiApplication, QImage

from game21_qt.errors import GameError
from game21_qt.table.themes.framing import card_height, framed, is_blank
from game21_qt.table.themes.names import BACK
from game21_qt.table.themes.sources import MISDRAWN, SvgSheet, open_source, read_artwork

PORTRAIT_SIZE = 512
_MAX_OBLONG = 8


class Pixels(NamedTuple):
    code: str
    width: int
    height: int
    data: bytes

    def image(self) -> QImage:
        format = QImage.Format.Format_ARGB32_Premultiplied
        return QImage(self.data, self.width, self.height, format).copy()


def draw_cards(
    path: str, width: int, codes: Sequence[str]
) -> Generator[Pixels, None, dict[str, str] | str]:
    """Yield each card that can be drawn. Return the others' flaws, or why there is no deck."""
    _start_qt()
    try:
        source = open_source(Path(path))
    except GameError as error:
        return str(error)
    flaws, height = dict(source.flaws), card_height(width)
    for code in codes:
        try:
            artwork = source.artwork(code)
        except GameError as error:
            flaws[code] = str(error)
            continue
        if artwork:
            card = framed(artwork, width, height)
            if code != BACK and is_blank(card):
                flaws[code] = MISDRAWN if isinstance(source, SvgSheet) else "blank"
            else:
                yield Pixels(code, width, height, bytes(card.constBits()))
    return flaws


def make_portrait(path: str) -> bytes | str:
    """The middle square of a picture as a small PNG file, or why there is none."""
    _start_qt()
    try:
        artwork = read_artwork(Path(path))
    except GameError as error:
        return str(error)
    side = PORTRAIT_SIZE
    size = artwork.shape.scaled(QSizeF(side, side), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    if max(size.width(), size.height()) > _MAX_OBLONG * side:
        return f"{Path(path).name} is too long and narrow for the medallion"
    whole = artwork.draw(size.toSize().expandedTo(QSize(side, side)))
    square = whole.copy((whole.width() - side) // 2, (whole.height() - side) // 2, side, side)
    file = QBuffer()
    square.save(file, "PNG")  # type: ignore[call-overload]  # The stub wrongly asks for bytes.
    return bytes(file.data().data())


def _start_qt() -> None:
    """Text in an SVG file needs fonts, and so an application, but no screen."""
    if QCoreApplication.instance() is None:
        QLoggingCategory.setFilterRules("*.warning=false")  # Many sound decks set off dozens.
        QGuiApplication(["game21", "-platform", "offscreen"])
