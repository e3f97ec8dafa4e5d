"""The badges for play and for the chart, and the record that keeps any badge for good."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from game21_qt.analysis.chart import ROW_HANDS, CellKey, RowKind
from game21_qt.analysis.mastery import DecisionLog, Mastery, mastery_of
from game21_qt.i18n.message import tr
from game21_qt.shell.goals import Badge
from game21_qt.storage.progress import PlayerProgress


@dataclass
class EarnedBadges:
    topic: ClassVar[str] = "badges"
    keys: set[str] = field(default_factory=set)


def play_badges(play: DecisionLog) -> Iterator[Badge]:
    for title, count in ((tr("Steady hand"), 25), (tr("Flawless"), 100)):
        task = tr("Make {count} right moves in a row at a table", count=count)
        yield Badge(f"run-{count}", title, task, play.best_run, count)


def chart_badges(runs: Mapping[CellKey, int | None]) -> Iterator[Badge]:
    for key, title, task, kinds in (
        ("hard", tr("Hard totals"), tr("Master every hard total"), [RowKind.HARD]),
        ("soft", tr("Soft totals"), tr("Master every soft total"), [RowKind.SOFT]),
        ("pairs", tr("Pairs"), tr("Master every pair"), [RowKind.PAIR]),
        ("chart", tr("Perfect play"), tr("Master the whole chart"), list(RowKind)),
    ):
        levels = [mastery_of(run) for (row, _), run in runs.items() if ROW_HANDS[row].kind in kinds]
        yield Badge(key, title, task, levels.count(Mastery.MASTERED), max(1, len(levels)))


def keep_earned(badges: Iterable[Badge], progress: PlayerProgress) -> list[Badge]:
    """Record those that are earned, and return the badges with all that ever were as earned."""
    badges, earned = list(badges), progress.get(EarnedBadges)
    if new := {badge.key for badge in badges if badge.is_earned} - earned.keys:
        earned.keys |= new
        progress.save(earned)
    return [each._replace(done=each.needed) if each.key in earned.keys else each for each in badges]
