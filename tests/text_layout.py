"""Finds where Qt really draws the words of a text."""

from PySide6.QtGui import QTextDocument, QTextLayout

HEBREW, ARABIC = "שרה", "محمد"
AWKWARD_NAMES = [
    HEBREW,
    ARABIC,
    f"{HEBREW} 7",
    f"Al {ARABIC}",
    "Al ٧\u200f",  # The rest hold stray direction controls.
    "\u202eAl",
    "Al\u202b",
    "Al\u2067",
    "\u2069\u202eAl",
    f"\u2069\u2069{HEBREW}\u2068",
]


def is_in_order(text, *words):
    """Whether these words, found one after another in `text`, are drawn from left to right.

    A plain label and a selectable one work out a line's direction differently, so both are asked.
    """
    places, start = [], 0
    for word in words:
        start = text.index(word, start) + len(word)
        places += range(start - len(word), start) if word.isascii() else [start - 1]
    document = QTextDocument(text)
    for direction in (None, document.firstBlock().textDirection()):
        layout = QTextLayout(text)
        if direction is not None:
            option = layout.textOption()
            option.setTextDirection(direction)
            layout.setTextOption(option)
        layout.beginLayout()
        line = layout.createLine()
        line.setLineWidth(10_000)
        layout.endLayout()
        lefts = [line.glyphRuns(place, 1)[0].positions()[0].x() for place in places]
        if lefts != sorted(lefts):
            return False
    return True


def letter_of(name):
    """A character of `name` that takes up room."""
    return next(each for each in name if each.isalnum())
