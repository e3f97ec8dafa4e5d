"""Kills a real process at random moments, in every kind of work that saves, and loses nothing."""

import os
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from game21_qt.cache_folder import CACHE_VARIABLE
from tests.kills import storage_work, window_work
from tests.kills.killing import kill_and_check, preload
from tools.bench.figure import Figure

KILLS = {
    storage_work.Blackjack("blackjack, without a window"): 140,
    storage_work.OtherGames("the other games, without a window"): 100,
    storage_work.Migration("migrating the folder of 1.0.0"): 60,
    storage_work.Migration("the same, with a long history", doublings=9): 40,
    storage_work.Salvage("a salvage, and its resumption"): 100,
    storage_work.Grading("keeping grades"): 30,
    window_work.Blackjack("blackjack on several spots", "vegas-strip"): 40,
    window_work.Blackjack("Spanish 21", "spanish-21"): 25,
    window_work.Blackjack("Free Bet", "free-bet"): 25,
    window_work.Blackjack("Double Exposure", "double-exposure"): 25,
    window_work.Match("a match"): 40,
    window_work.OtherGame("War", "war", "war"): 35,
    window_work.OtherGame("video poker", "poker", "video poker"): 35,
    window_work.OtherGame("Klondike", "klondike", "klondike"): 35,
    window_work.Lessons("lessons"): 30,
    window_work.Challenge("the daily challenge"): 30,
    window_work.Puzzles("puzzles"): 20,
    window_work.Drills("drills"): 25,
    window_work.Badges("badges"): 20,
    window_work.Strategies("saved strategies"): 25,
    window_work.NamedTables("named tables"): 20,
    window_work.Preferences("preferences"): 30,
    window_work.Simulator("the simulator's runs"): 10,
    window_work.Unsaved("practice, examples and the editor"): 30,
    window_work.Anything("the monkey, anywhere"): 30,
}


def measure() -> Iterator[Figure]:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # A process that is forked must have no threads.
    preload(window_work.__name__, "game21_qt.windows.feature_list", "numpy")
    total: Counter[str] = Counter()
    print("  (killed after the work had begun / killed inside a save / resumed on launch)")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.setdefault(CACHE_VARIABLE, str(Path(scratch, "cache")))
        for number, (work, kills) in enumerate(KILLS.items()):
            # It raises at the first loss.
            total += (tally := kill_and_check(work, Path(scratch, str(number)), kills))
            counts = " / ".join(str(tally[each]) for each in ("at work", "in a save", "resumed"))
            yield Figure(f"{work.name}: {counts}", tally["kills"], "kills")
    yield Figure("kills with nothing lost", total["kills"], at_least=1000)
    yield Figure("of those, after the work had begun", total["at work"])
    yield Figure("inside a save, a migration or a grading", total["in a save"], at_least=100)
    yield Figure("inside a save, and before its commit", total["before its commit"])
    yield Figure("saves reported, and all found again", total["saves"])
    yield Figure("launches that went on with something unfinished", total["resumed"])
