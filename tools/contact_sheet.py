"""Renders all 52 faces and the back to one PNG, for judging the deck at a glance."""

import argparse
import os
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter

from game21_qt.table.art.deck import FACES, SUITS, DrawnDeck

# Each row lies on a different felt and ends with the back, which must stand out on them all.
FELTS = ("#17603a", "#1b4675", "#7a1f2b", "#2c2f35")


def contact_sheet(path: str | Path, card_height: int = 270, four_colour: bool = False) -> None:
    """Write the sheet to `path`, one suit to a row."""
    deck = DrawnDeck(four_colour)
    card_width = card_height * 5 / 7
    gap = max(2, card_height // 16)
    across, down = round(card_width) + gap, card_height + gap
    image = QImage(across * (len(FACES) + 1), down * len(SUITS), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        for row, (suit, felt) in enumerate(zip(SUITS, FELTS, strict=True)):
            painter.fillRect(0, row * down, image.width(), down, QColor(felt))
            rect = QRectF(gap // 2, row * down + gap // 2, card_width, card_height)
            for face in FACES:
                deck.paint_face(painter, rect, face, suit)
                rect.translate(across, 0)
            deck.paint_back(painter, rect)
    if not image.save(str(path)):
        raise OSError(f"could not write {path}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path, help="the PNG to write")
    parser.add_argument("--card-height", type=int, default=270, help="in pixels (default 270)")
    parser.add_argument("--four-colour", action="store_true", help="blue diamonds, green clubs")
    options = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _app = QGuiApplication([])
    contact_sheet(options.path, options.card_height, options.four_colour)


if __name__ == "__main__":
    main()
