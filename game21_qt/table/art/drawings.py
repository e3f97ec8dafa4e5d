"""Loads the SVG drawings on first use, and recolours them for a suit."""

import re
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from game21_qt.assets import resource_path

if TYPE_CHECKING:
    from PySide6.QtSvg import QSvgRenderer


class SuitColours(NamedTuple):
    """The colours of one suit."""

    ink: str
    robe: str
    shade: str
    lining: str
    backdrop: str


BLACK = SuitColours("#1b1c26", "#364269", "#20274a", "#b8323c", "#e3e7f0")
RED = SuitColours("#c8192e", "#c42638", "#8c1529", "#27407c", "#fbe8dc")
BLUE = SuitColours("#1560c4", "#2470cf", "#16478f", "#b8323c", "#deecfa")
GREEN = SuitColours("#12793c", "#22884d", "#135a34", "#6b2d78", "#e2f1de")


@cache
def _source(name: str) -> str:
    return resource_path(f"art/{name}.svg").read_text(encoding="utf-8")


@cache
def drawing(name: str, colours: SuitColours = RED) -> "QSvgRenderer":
    """Load `resources/art/<name>.svg`, with `colours` in place of the `RED` it is drawn in."""
    # Imported here so that start-up pays for it only when a picture card is shown.
    from PySide6.QtSvg import QSvgRenderer

    swaps = dict(zip(RED, colours, strict=True))
    source = re.sub("|".join(swaps), lambda found: swaps[found[0]], _source(name))
    return QSvgRenderer(source.encode())
