"""The drills' progress as the JSON text that the `Store` keeps."""

from typing import TypedDict

from game21_qt.features.drills.progress import DrillHand, DrillProgress, DrillRun, Lapse, Misses
from game21_qt.storage.rows import check_times
from game21_qt.storage.typed_json import decoding, from_json, to_json

_MAX_SECONDS = 1e9


class _StoredProgress(TypedDict):
    runs: list[DrillRun]
    misses: dict[str, list[tuple[DrillHand, Lapse]]]


def progress_to_text(progress: DrillProgress) -> str:
    misses = {drill: list(each.items()) for drill, each in progress.misses.items()}
    return to_json(_StoredProgress(runs=progress.runs, misses=misses))


def progress_from_text(text: str) -> DrillProgress:
    """Return the progress that `text` holds, or raise `DamagedError`."""
    with decoding():
        stored = from_json(text, _StoredProgress)
        for run in stored["runs"]:
            check_times(run.time)
            if not (0 <= run.right <= run.answered > 0 and 0 <= run.seconds < _MAX_SECONDS):
                raise ValueError("a run has an impossible score")
        if any(lapse.step < 0 for pairs in stored["misses"].values() for _, lapse in pairs):
            raise ValueError("a missed hand has an impossible interval")
    misses = {drill: Misses(pairs) for drill, pairs in stored["misses"].items()}
    return DrillProgress(stored["runs"], misses)
