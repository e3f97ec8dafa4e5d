"""The drills' memory as JSON text. Reading anything else raises `DamagedError`."""

import json

from game21_qt.features.drills.progress import DrillHand, DrillProgress, DrillRun, Lapse, Misses
from game21_qt.storage.codec import compact, decoding


def progress_to_text(progress: DrillProgress) -> str:
    misses = {drill: list(each.items()) for drill, each in progress.misses.items()}
    return compact({"runs": progress.runs, "misses": misses})


def progress_from_text(text: str) -> DrillProgress:
    with decoding("the record of drills"):
        fields = json.loads(text)
        runs = [
            DrillRun(str(drill), int(time), int(answered), int(right), float(seconds))
            for drill, time, answered, right, seconds in fields["runs"]
        ]
        if not all(0 <= run.right <= run.answered > 0 for run in runs):
            raise ValueError("a run has an impossible score")
        misses = {
            drill: Misses({DrillHand(*flash): Lapse(*map(int, lapse)) for flash, lapse in each})
            for drill, each in fields["misses"].items()
        }
    return DrillProgress(runs, misses)
