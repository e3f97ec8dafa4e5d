"""A seeded monkey uses the whole window, for far longer than in the tests."""

import gc
import sys
import traceback
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from tools.bench.figure import Figure
from tools.bench.footprint import resident_megabytes
from tools.bench.in_window import in_window, open_window

if TYPE_CHECKING:
    from PySide6.QtCore import QObject

ACTIONS, LEGS = 300_000, 30
# A label makes each of these once, when Tab first comes near it, which may be late in the run.
_MADE_ONCE = ("QWidgetTextControl", "_FocusRing")


def _descendant_classes(parent: "QObject") -> Iterator[str]:
    for child in parent.children():
        if (name := child.metaObject().className()) not in _MADE_ONCE:
            yield str(name)
            yield from _descendant_classes(child)


def run_monkey(folder: Path, actions: str, seed: str) -> dict[str, object]:
    from PySide6.QtCore import qInstallMessageHandler
    from PySide6.QtWidgets import QGraphicsItem

    from game21_qt.table.playback import SPEEDS, Playback
    from tests.monkey.monkey import Monkey
    from tests.wrappers import stale_layout_items

    exceptions, warnings = [], []

    def report(faults: list[str], text: str) -> None:
        faults.append(text)
        print(text, file=sys.stderr)

    sys.excepthook = lambda *info: report(exceptions, "".join(traceback.format_exception(*info)))
    qInstallMessageHandler(lambda _kind, _context, text: report(warnings, text))
    Playback.min_view_milliseconds = 0
    SPEEDS.update({speed: pace / 20 for speed, pace in SPEEDS.items()})
    window = open_window(folder, "vegas-strip", sound=False)
    (folder / "files").mkdir()
    monkey, megabytes, objects = Monkey(window, folder / "files", int(seed)), [], []
    stale = 0
    for _ in range(LEGS):
        monkey.run(int(actions) // LEGS)
        monkey.tidy()
        monkey.act("pause")
        gc.collect()
        stale = max(stale, len(stale_layout_items()))
        megabytes.append(resident_megabytes())
        objects.append(Counter(_descendant_classes(window)))
        print(f"  {monkey.done.total():,} actions, {megabytes[-1]:.0f} MB", file=sys.stderr)
    # These have no parent, so the count of the window's children misses them.
    items = [each for each in gc.get_objects() if isinstance(each, QGraphicsItem)]
    removed = [type(item).__name__ for item in items if item.scene() is None]
    window.engine.close()
    return {
        "actions": monkey.done.total(),
        "places": dict.fromkeys(window.shell.pages.entries, 0) | monkey.places,
        "exceptions": len(exceptions),
        "warnings": len(warnings),
        "rounds": monkey.ledger.rounds,
        "megabytes": megabytes,
        "objects": objects,
        "removed": removed,
        "stale": stale,
    }


def measure() -> Iterator[Figure]:
    found = in_window(run_monkey, str(ACTIONS), "21")  # A chip out of place would end it.
    megabytes, objects, half = found["megabytes"], found["objects"], LEGS // 2
    yield Figure(f"exceptions in {found['actions']:,} actions", found["exceptions"], at_most=0)
    rarest, places = min(found["places"], key=found["places"].get), len(found["places"])
    name = f"actions at {rarest}, the rarest of {places} pages and felts"
    yield Figure(name, found["places"][rarest], at_least=100)
    yield Figure("Qt warnings", found["warnings"], at_most=0)
    yield Figure("rounds played, with every chip accounted for", found["rounds"])
    yield Figure("resident memory at the end, with every page loaded", megabytes[-1], "MB")
    # Caches fill in the first half, and the window's size moves memory up and down.
    growth = min(megabytes[-2:]) - max(megabytes[:half])
    yield Figure("growth since the first half", growth, "MB", at_most=5)
    counts = [sum(each.values()) for each in objects]
    yield Figure("growth in Qt objects", min(counts[-2:]) - max(counts[:half]), at_most=50)
    for name, added in (Counter(objects[-1]) - Counter(objects[half - 1])).most_common(5):
        yield Figure(f"  more of {name} at the end than half way", added)
    yield Figure("graphics items kept after leaving their scene", len(found["removed"]), at_most=0)
    for name, kept in Counter(found["removed"]).items():
        yield Figure(f"  of which {name}", kept)
    yield Figure("wrappers kept of deleted layout items", found["stale"], at_most=0)
