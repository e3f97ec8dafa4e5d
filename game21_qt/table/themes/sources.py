"""The two kinds of theme. Each finds a card's artwork, in whatever shape it has."""

from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from game21_qt.errors import GameError
from game21_qt.i18n.message import Message
from game21_qt.table.themes.names import BACK, CODES, FACE_CODES, RANKS, code_of, element_ids
from game21_qt.table.themes.reading import (
    IMAGE_SUFFIXES,
    SVG_SUFFIXES,
    read_image,
    read_svg,
    unreadable,
)

Flaws = dict[str, Message | str]
"""Why each of some cards, by code, has no artwork."""

MISSING = Message("missing")
MISDRAWN = Message("drawn wrongly by Qt")
BLANK = Message("blank")

_GNOME_ROWS = "CDHS"  # GNOME's sheet is 13 by 5, with the back third in the last row.
_MAX_SCALE = 1.7  # A card this many times its proper size has parts at the wrong scale.


class Artwork(NamedTuple):
    """A picture's natural size, and a function that draws it at any size."""

    shape: QSizeF
    draw: Callable[[QSize], QImage]


def read_artwork(path: Path) -> Artwork:
    """Read a whole file as one picture."""
    if path.suffix.lower() in SVG_SUFFIXES:
        drawing = read_svg(path)
        return Artwork(drawing.viewBoxF().size(), lambda size: _painted(size, drawing.render))
    image = read_image(path).convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
    return Artwork(QSizeF(image.size()), lambda size: resized(image, size))


def resized(image: QImage, size: QSize) -> QImage:
    return image.scaled(
        size, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    )


class ImageFolder:
    """A theme with a file for each card. `flaws` says why a card has no artwork."""

    def __init__(self, folder: Path) -> None:
        suffixes = (*SVG_SUFFIXES, *IMAGE_SUFFIXES)  # The sharpest first.
        try:
            files = [file for file in folder.iterdir() if file.suffix.lower() in suffixes]
        except OSError as error:
            raise unreadable(folder, error) from None
        files.sort(key=lambda file: (suffixes.index(file.suffix.lower()), len(file.name), file))
        self._files: dict[str, Path] = {}
        for file in files:
            if not file.name.startswith(".") and (code := code_of(file.stem)):
                self._files.setdefault(code, file)
        if not self._files.keys() - {BACK}:
            raise GameError(
                Message(
                    "{folder} has no images named like ace_of_spades.png, AS.svg or 01s.gif",
                    folder=folder.name,
                )
            )
        self.flaws: Flaws = {code: MISSING for code in FACE_CODES if code not in self._files}

    def artwork(self, code: str) -> Artwork | None:
        return read_artwork(self._files[code]) if code in self._files else None


class SvgSheet:
    """An SVG file with an element for each card. `flaws` says why a card has no artwork."""

    def __init__(self, file: Path) -> None:
        self._sheet = sheet = read_svg(file)
        self._ids = {
            code: name for code in CODES for name in element_ids(code) if sheet.elementExists(name)
        }
        if not self._ids.keys() - {BACK}:
            raise GameError(
                Message("{file} has no cards named like 1_spade or spade_1", file=file.name)
            )
        self._bounds = {
            code: sheet.transformForElement(name).mapRect(sheet.boundsOnElement(name))
            for code, name in self._ids.items()
        }
        self._cells = self._find_cells()
        proper = (self._cells or self._bounds).values()
        widest = _MAX_SCALE * median(rect.width() for rect in proper)
        tallest = _MAX_SCALE * median(rect.height() for rect in proper)
        self.flaws: Flaws = {code: MISSING for code in FACE_CODES if code not in self._ids}
        for code, bounds in self._bounds.items():
            oversized = bounds.width() > widest or bounds.height() > tallest
            # KDE's decks may keep the back at a scale of its own.
            if bounds.isEmpty() or (oversized and (code != BACK or self._cells)):
                self.flaws[code] = MISDRAWN

    def artwork(self, code: str) -> Artwork | None:
        if code in self.flaws or code not in self._ids:
            return None
        bounds = card = self._bounds[code]
        # Qt ignores clipping paths, so whatever spills out of a card's cell is cut off here.
        if code in self._cells and bounds.contains(self._cells[code].center()):
            card = bounds.intersected(self._cells[code])

        def paint(painter: QPainter) -> None:
            device = painter.viewport()
            painter.scale(device.width() / card.width(), device.height() / card.height())
            self._sheet.render(painter, self._ids[code], bounds.translated(-card.topLeft()))

        return Artwork(card.size(), lambda size: _painted(size, paint))

    def _find_cells(self) -> dict[str, QRectF]:
        """Return each card's cell, if the sheet is laid out in GNOME's grid."""
        whole = self._sheet.viewBoxF()
        width, height = whole.width() / len(RANKS), whole.height() / 5
        cells = {}
        for code in self._ids:
            column = 2 if code == BACK else RANKS.index(code[:-1])
            row = 4 if code == BACK else _GNOME_ROWS.index(code[-1])
            cells[code] = QRectF(
                whole.x() + column * width, whole.y() + row * height, width, height
            )
        faces = [code for code in cells if code != BACK]
        is_grid = all(self._ids[code] == element_ids(code)[1] for code in faces) and (
            sum(self._bounds[code].contains(cells[code].center()) for code in faces)
            > 0.9 * len(faces)
        )
        return cells if is_grid else {}


def open_source(path: Path) -> ImageFolder | SvgSheet:
    """Open the theme at `path`, or raise a `GameError` with the reason."""
    try:
        is_folder = path.is_dir()
    except OSError as error:
        raise unreadable(path, error) from None
    return ImageFolder(path) if is_folder else SvgSheet(path)


def _painted(size: QSize, paint: Callable[[QPainter], object]) -> QImage:
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        paint(painter)
    return image
