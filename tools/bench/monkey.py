"""A seeded monkey uses the whole window, for far longer than in the tests."""

import gc
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path

from tools.bench.figure import Figure
from tools.bench.footprint import resident_megabytes
from tools.bench.in_window import in_window, open_window

ACTIONS, LEGS = 300_000, 30


def run_monkey(folder: Path, actions: str, seed: str) -> dict[str, object]:
    from PySide6.QtCore import QObject, qInstallMessageHandler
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
        objects.append(len(window.findChildren(QObject)))
        print(f"  {monkey.done.total():,} actions, {megabytes[-1]:.0f} MB", file=sys.stderr)
    # These have no parent, so the count of the window's children misses them.
    items = [each for each in gc.get_objects() if isinstance(each, QGraphicsItem)]
    removed = sum(item.scene() is None for item in items)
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
    yield Figure("growth in Qt objects", min(objects[-2:]) - max(objects[:half]), at_most=50)
    yield Figure("graphics items kept after leaving their scene", found["removed"], at_most=0)
    yield Figure("wrappers kept of deleted layout items", found["stale"], at_most=0)
