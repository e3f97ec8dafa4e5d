"""Loads the SVG drawings on first use, and adapts them to a suit."""

import re
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from game21_qt.assets import resource_path
from game21_qt.table.art.suits import OUTLINES

if TYPE_CHECKING:
    from PySide6.QtSvg import QSvgRenderer


class SuitColours(NamedTuple):
    """The colours of one suit."""

    ink: str
    robe: str
    shade: str
    lining: str
    backdrop: str


NAVY = SuitColours("#1b1c26", "#364269", "#20274a", "#b8323c", "#dde3f0")
PINE = SuitColours("#1b1c26", "#24524d", "#143532", "#8a3273", "#dfeadf")
RED = SuitColours("#c8192e", "#c42638", "#8c1529", "#27407c", "#fbe2d8")
WINE = SuitColours("#c8192e", "#a3214f", "#701238", "#14707a", "#f9ebc4")
BLUE = SuitColours("#1560c4", "#2470cf", "#16478f", "#b8323c", "#deecfa")
GREEN = SuitColours("#12793c", "#22884d", "#135a34", "#6b2d78", "#e2f1de")


@cache
def _source(name: str) -> str:
    return resource_path(f"art/{name}.svg").read_text(encoding="utf-8")


@cache
def drawing(name: str, colours: SuitColours = RED, suit: str = "hearts") -> "QSvgRenderer":
    """Load `resources/art/<name>.svg`, which is drawn for hearts in `RED`, for another suit.

    A link to `#hearts-flower` becomes one to `#clubs-flower`, and the empty path with the id
    `suit` is given the suit's outline.
    """
    # Imported here so that start-up pays for it only when a picture card is shown.
    from PySide6.QtSvg import QSvgRenderer

    swaps = dict(zip(RED, colours, strict=True))
    swaps["#hearts-"] = f"#{suit}-"
    swaps['id="suit" d=""'] = f'id="suit" d="{OUTLINES[suit]}"'
    source = re.sub("|".join(swaps), lambda found: swaps[found[0]], _source(name))
    return QSvgRenderer(source.encode())
