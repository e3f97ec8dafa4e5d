"""Small decks for tests: cards of one colour, with a black square in the middle."""

import gzip

from PySide6.QtGui import QImage, QPainter

from game21_qt.errors import GameError
from game21_qt.table.themes import jobs
from game21_qt.table.themes.names import BACK, CODES, RANKS, element_ids

PAPER = "#ff80ff"


def draw(path, codes=CODES, width=50):
    """The pictures by code, and the flaws or the failure."""
    job, pictures = jobs.draw_cards(str(path), width, codes), {}
    while True:
        try:
            pixels = next(job)
        except StopIteration as end:
            return pictures, end.value
        except GameError as error:
            return pictures, str(error)
        pictures[pixels.code] = pixels.image()


def colour_of(code):
    """A paper colour that tells which card was drawn."""
    return f"#{40 + 4 * CODES.index(code):02x}80c8"


def shown(pictures):
    """Which card each picture really is, by its paper."""
    codes = {colour_of(code): code for code in CODES}
    return {code: codes.get(card.pixelColor(8, 35).name()) for code, card in pictures.items()}


def write_card(path, code, width=50):
    """`code` is None for a picture that is none of the 52."""
    path.parent.mkdir(parents=True, exist_ok=True)
    card_image(width, width * 7 // 5, colour_of(code) if code else PAPER).save(str(path))


def write_svg(path, body, attributes='viewBox="0 0 50 70"'):
    path.parent.mkdir(parents=True, exist_ok=True)
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    path.write_text(f"<svg {namespaces} {attributes}>{body}</svg>")
    return path


def card_image(width=50, height=70, paper=PAPER):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(paper)
    with QPainter(image) as painter:
        painter.fillRect(width // 2 - 10, height // 2 - 10, 20, 20, "black")
    return image


def image_folder(folder, without=()):
    folder.mkdir()
    for code in set(CODES) - set(without):
        card_image().save(str(folder / f"{code}.png"))
    return folder


def sheet(path, style, extras=None):
    """`extras` adds SVG to a card, or leaves the card out for None."""
    cards = []
    for code in CODES:
        extra = (extras or {}).get(code, "")
        column, row = (2, 4) if code == BACK else (RANKS.index(code[:-1]), "CDHS".index(code[-1]))
        if extra is not None:
            cards.append(
                f'<g id="{element_ids(code)[0 if style == "kde" else -1]}" '
                f'transform="translate({50 * column} {70 * row})">'
                f'<rect width="50" height="70" fill="{PAPER}"/>'
                f'<rect x="15" y="25" width="20" height="20"/>{extra}</g>'
            )
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 650 350">{"".join(cards)}</svg>'
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(
        gzip.compress(svg.encode()) if path.suffix.lower() == ".svgz" else svg.encode()
    )
    return path
