"""Finds Python wrappers that have outlived their layout items.

PySide keeps one for each item that it has seen, and is not told when Qt deletes the item. If one of
our objects then gets that address, deleting it corrupts the heap, though seldom soon.
"""

import gc

from PySide6.QtWidgets import QLayout, QSpacerItem, QWidgetItem
from shiboken6 import Shiboken


def stale_layout_items():
    """Name the layout of each such wrapper."""
    layouts = (each for each in Shiboken.getAllValidWrappers() if isinstance(each, QLayout))
    return [
        f"{type(layout.parentWidget()).__name__} {layout.objectName()}"
        for layout in layouts
        for item in gc.get_referents(layout)
        if isinstance(item, QWidgetItem | QSpacerItem) and not _holds(layout, item)
    ]


def _holds(layout, item):
    return any(each.indexOf(item) >= 0 for each in (layout, *layout.findChildren(QLayout)))
