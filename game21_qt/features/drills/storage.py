"""The drills' progress as the JSON text that the `Store` keeps."""

import json
from collections.abc import Container, Mapping
from functools import partial
from typing import TypedDict

from game21_qt.analysis.chart import INSURANCE, ROW_HANDS
from game21_qt.analysis.columns import DEALER_TOTALS, UP_CARDS
from game21_qt.features.drills.progress import DrillHand, DrillProgress, DrillRun, Lapse, Misses
from game21_qt.features.drills.testout_marks import Part, Report
from game21_qt.storage.rows import check_times
from game21_qt.storage.store import Store
from game21_qt.storage.typed_json import convert, decoding, to_json

_MAX_SECONDS = _MAX_ANSWERS = 1e9


class _StoredProgress(TypedDict):
    runs: list[DrillRun]
    misses: dict[str, list[tuple[DrillHand, Lapse]]]


class _StoredPlayers(TypedDict):
    players: list[tuple[int, _StoredProgress]]


class DrillRecords:
    """Each player's progress in the drills."""

    def __init__(self, store: Store | None, first_player: int) -> None:
        self._store = store
        decode = partial(progress_from_text, first_player=first_player)
        self._by_player = (store.load_drills(decode) if store else None) or {}

    def of(self, player: int) -> DrillProgress:
        return self._by_player.setdefault(player, DrillProgress())

    def adopt(self, drills: Container[str], system: str) -> None:
        """Give `system` every player's results of `drills` that name no system."""
        for progress in self._by_player.values():
            progress.adopt(drills, system)

    def save(self) -> None:
        if self._store:
            self._store.save_drills(progress_to_text(self._by_player))


def progress_to_text(by_player: Mapping[int, DrillProgress]) -> str:
    return to_json(_StoredPlayers(players=[(n, _stored(each)) for n, each in by_player.items()]))


def progress_from_text(text: str, first_player: int = 1) -> dict[int, DrillProgress]:
    """Return the progress that `text` holds, by player, or raise `DamagedError`.

    Release 1.0.0 kept one record for everybody, which goes to `first_player`.
    """
    with decoding():
        stored = json.loads(text)
        if "players" not in stored:
            stored = {"players": [(first_player, stored)]}
        return {n: _checked(each) for n, each in convert(stored, _StoredPlayers)["players"]}


def _stored(progress: DrillProgress) -> _StoredProgress:
    misses = {drill: list(each.items()) for drill, each in progress.misses.items() if each}
    return _StoredProgress(runs=progress.runs, misses=misses)


def _checked(stored: _StoredProgress) -> DrillProgress:
    for run in stored["runs"]:
        check_times(run.time)
        if not (0 <= run.right <= run.answered > 0 and 0 <= run.seconds < _MAX_SECONDS):
            raise ValueError("a run has an impossible score")
        if run.report:
            _check_report(run.report)
    if any(lapse.step < 0 for pairs in stored["misses"].values() for _, lapse in pairs):
        raise ValueError("a missed hand has an impossible interval")
    misses = {drill: Misses(pairs) for drill, pairs in stored["misses"].items()}
    return DrillProgress(stored["runs"], misses)


def _check_report(report: Report) -> None:
    scores = report.scores
    if [each.part for each in scores] != list(Part) or any(
        not 0 <= each.right <= each.asked < _MAX_ANSWERS for each in scores
    ):
        raise ValueError("a test-out has an impossible score")
    for row, up in (slip.place for slip in report.slips if slip.place):
        if row not in (*ROW_HANDS, INSURANCE[0]) or up not in (*UP_CARDS, *DEALER_TOTALS):
            raise ValueError("a test-out has an impossible hand")
