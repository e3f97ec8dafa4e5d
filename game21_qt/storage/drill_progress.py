"""The drills' memory as JSON text. Reading anything else raises `DamagedError`."""

import json

from game21_qt.practice.progress import Flash, Lapse, Misses, Progress, Run
from game21_qt.storage.codec import compact, decoding


def progress_to_text(progress: Progress) -> str:
    misses = {drill: list(each.items()) for drill, each in progress.misses.items()}
    return compact({"runs": progress.runs, "misses": misses})


def progress_from_text(text: str) -> Progress:
    with decoding("the record of drills"):
        fields = json.loads(text)
        runs = [
            Run(str(drill), int(time), int(answered), int(right), float(seconds))
            for drill, time, answered, right, seconds in fields["runs"]
        ]
        if not all(0 <= run.right <= run.answered > 0 for run in runs):
            raise ValueError("a run has an impossible score")
        misses = {
            drill: Misses({Flash(*flash): Lapse(*map(int, lapse)) for flash, lapse in each})
            for drill, each in fields["misses"].items()
        }
    return Progress(runs, misses)
