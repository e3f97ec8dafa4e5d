"""The jobs that draw cards and portraits in a worker process. No Qt object crosses over."""

import sys
from collections.abc import Generator, Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QSize, QSizeF, Qt
from PySide6.QtGui import QGuiApplication, QImage

from game21_qt.errors import GameError
from game21_qt.i18n.message import Message
from game21_qt.table.themes.framing import card_height, framed, is_blank
from game21_qt.table.themes.names import BACK, BLANK, Flaws
from game21_qt.table.themes.reading import as_png
from game21_qt.table.themes.sources import open_source, read_artwork

PORTRAIT_SIZE = 512
_MAX_ASPECT_RATIO = 8


class Pixels(NamedTuple):
    """One drawn card, in a form that can be pickled."""

    code: str
    width: int
    height: int
    data: bytes

    def image(self) -> QImage:
        format = QImage.Format.Format_ARGB32_Premultiplied
        return QImage(self.data, self.width, self.height, format).copy()


def draw_cards(path: str, width: int, codes: Sequence[str]) -> Generator[Pixels, None, Flaws]:
    """Yield each card that can be drawn. Return the others' flaws."""
    _start_qt()
    source = open_source(Path(path))
    flaws, height = dict(source.flaws), card_height(width)
    for code in codes:
        try:
            artwork = source.artwork(code)
            card = artwork and framed(artwork, width, height)
        except GameError as error:
            flaws[code] = error.message
            continue
        if card and code != BACK and is_blank(card):
            flaws[code] = BLANK
        elif card:
            yield Pixels(code, width, height, bytes(card.constBits()))
    return flaws


def make_portrait(path: str) -> bytes:
    """Return the middle square of a picture as a small PNG file."""
    _start_qt()
    artwork = read_artwork(Path(path))
    side = PORTRAIT_SIZE
    shape = artwork.area.size()
    size = shape.scaled(QSizeF(side, side), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    if max(size.width(), size.height()) > _MAX_ASPECT_RATIO * side:
        raise GameError(
            Message("{file} is too long and narrow for the medallion", file=Path(path).name)
        )
    whole = artwork.draw(size.toSize().expandedTo(QSize(side, side)))
    square = whole.copy((whole.width() - side) // 2, (whole.height() - side) // 2, side, side)
    return as_png(square)


def _start_qt() -> None:
    """Create an application with no screen. Text in an SVG file needs one for its fonts."""
    if QCoreApplication.instance() is None:
        QLoggingCategory.setFilterRules("*.warning=false")  # Sound PNG files set off some.
        # On Windows the offscreen platform finds no fonts, and the native one needs no screen.
        platform = "windows" if sys.platform == "win32" else "offscreen"
        QGuiApplication(["game21", "-platform", platform])
