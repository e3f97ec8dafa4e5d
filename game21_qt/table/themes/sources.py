"""The two kinds of theme. Each finds a card's artwork, in whatever shape it has."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage

from game21_qt.errors import GameError
from game21_qt.i18n.message import Message
from game21_qt.table.themes.folders import find_deck
from game21_qt.table.themes.margins import Draw, find_ink, find_ink_anywhere, surface, trimmed
from game21_qt.table.themes.names import (
    BACK,
    BLANK,
    CODES,
    FACE_CODES,
    MISSING,
    RANKS,
    Flaws,
    element_ids,
)
from game21_qt.table.themes.numbering import DeckFiles
from game21_qt.table.themes.reading import SVG_SUFFIXES, read_image, unreadable
from game21_qt.table.themes.svg import SvgFile

_GNOME_ROWS = "CDHS"  # GNOME's sheet is 13 by 5, with the back third in the last row.
_GRID_SAMPLES = 3
_MAX_SPILL = 1.7  # A card this many times the size of its cell was not drawn for the grid.
_BORDER = 0.06  # Of the width, around a card that has no paper of its own.


class Artwork(NamedTuple):
    """An area of a picture, and the function that draws the picture."""

    area: QRectF
    draw_area: Draw

    def draw(self, size: QSize) -> QImage:
        return self.draw_area(self.area, size)


def read_artwork(path: Path) -> Artwork:
    """Read a whole file as one picture."""
    if path.suffix.lower() in SVG_SUFFIXES:
        file = SvgFile(path)
        draw = file.drawing().draw
        return Artwork(file.page, draw) if file.has_page else _locate_artwork(draw, file.page)
    image = read_image(path).convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)

    def draw_area(area: QRectF, size: QSize) -> QImage:
        pixels = area.toRect()
        pixels.setSize(pixels.size().expandedTo(QSize(1, 1)))
        return resized(image if pixels == image.rect() else image.copy(pixels), size)

    return Artwork(QRectF(image.rect()), draw_area)


def resized(image: QImage, size: QSize) -> QImage:
    return image.scaled(
        size, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    )


class ImageFolder:
    """A theme with a file for each card. `flaws` says why a card has no artwork."""

    def __init__(self, deck: DeckFiles) -> None:
        self._files = deck.files
        self.flaws: Flaws = {
            code: deck.doubts.get(code, MISSING) for code in FACE_CODES if code not in deck.files
        }

    def artwork(self, code: str) -> Artwork | None:
        if code not in self._files:
            return None
        page, draw = read_artwork(self._files[code])
        return Artwork(trimmed(draw, page), draw)


class SvgSheet:
    """An SVG file with an element for each card. `flaws` says why a card has no artwork."""

    def __init__(self, path: Path) -> None:
        self._file = file = SvgFile(path)
        self._ids = {
            code: name for code in CODES for name in element_ids(code) if name in file.elements
        }
        if not self._ids.keys() - {BACK}:
            raise GameError(
                Message("{file} has no cards named like 1_spade or spade_1", file=path.name)
            )
        self.flaws: Flaws = {code: MISSING for code in FACE_CODES if code not in self._ids}
        faces = [code for code in self._ids if code != BACK]
        self._is_grid = all(self._ids[code] == element_ids(code)[1] for code in faces) and any(
            map(self._lies_in_cell, faces[-_GRID_SAMPLES:])
        )

    def artwork(self, code: str) -> Artwork | None:
        if code not in self._ids:
            return None
        draw, cell = self._file.drawing(self._ids[code]).draw, self._cell(code)
        # As in GNOME's own games, whatever spills out of a card's cell is cut off.
        if self._is_grid and (ink := find_ink(draw, cell)):
            if surface(ink.area) > 0.5 * surface(cell):
                return Artwork(ink.area if ink.is_rectangle else cell, draw)
            if ink.area.contains(cell.center()):
                return Artwork(cell, draw)
        return _locate_artwork(draw, self._file.page)

    def _cell(self, code: str) -> QRectF:
        """Return a card's place in GNOME's grid."""
        page = self._file.canvas
        width, height = page.width() / len(RANKS), page.height() / 5
        column = 2 if code == BACK else RANKS.index(code[:-1])
        row = 4 if code == BACK else _GNOME_ROWS.index(code[-1])
        return QRectF(page.x() + column * width, page.y() + row * height, width, height)

    def _lies_in_cell(self, code: str) -> bool:
        try:
            ink = find_ink_anywhere(self._file.drawing(self._ids[code]).draw, self._file.page)
        except GameError:  # It is reported when the card is drawn.
            return False
        cell = self._cell(code)
        return bool(
            ink
            and ink.area.width() < _MAX_SPILL * cell.width()
            and ink.area.height() < _MAX_SPILL * cell.height()
            and abs(ink.area.center().x() - cell.center().x()) < 0.15 * cell.width()
            and abs(ink.area.center().y() - cell.center().y()) < 0.15 * cell.height()
        )


def open_source(path: Path) -> ImageFolder | SvgSheet:
    """Open the theme at `path`, or raise a `GameError` with the reason."""
    try:
        is_folder = path.is_dir()
    except OSError as error:
        raise unreadable(path, error) from None
    deck = find_deck(path) if is_folder else path
    return SvgSheet(deck) if isinstance(deck, Path) else ImageFolder(deck)


def _locate_artwork(draw: Draw, page: QRectF) -> Artwork:
    """Return a drawing that has no stated place."""
    ink = find_ink_anywhere(draw, page)
    if ink is None:
        raise GameError(BLANK)
    border = 0 if ink.is_rectangle else _BORDER * ink.area.width()
    return Artwork(ink.area.adjusted(-border, -border, border, border), draw)
