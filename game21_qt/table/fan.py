"""Spreads a hand of cards so that every index shows."""

import math

from PySide6.QtCore import QPointF

# A card's index lies in its left 24% and top 32%. Steps are in card widths.
TIGHTEST_STEP = 0.27
ROW_STEP = 0.35 * 1.4


def most_rows(card_width: float, depth: float) -> int:
    """Return how many rows fit in `depth`, which may be none."""
    return max(0, 1 + math.floor((depth / card_width - 1.4) / ROW_STEP + 1e-6))


def narrowest(cards: int, rows: int) -> float:
    """Return the least width, in card widths, that holds `cards` in so many rows."""
    return 1 + TIGHTEST_STEP * (math.ceil(cards / rows) - 1)


def fan(cards: int, card_width: float, width: float, widest_step: float) -> list[QPointF]:
    """Return each card's centre, from the middle of the first row. A long hand wraps down."""
    most_in_row = max(1, 1 + math.floor((width / card_width - 1) / TIGHTEST_STEP + 1e-6))
    rows = math.ceil(cards / most_in_row)
    columns = math.ceil(cards / rows)
    step = min(widest_step * card_width, (width - card_width) / max(1, columns - 1))
    return [
        QPointF(
            (index % columns - (columns - 1) / 2) * step, index // columns * ROW_STEP * card_width
        )
        for index in range(cards)
    ]
