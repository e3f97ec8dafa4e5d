"""The days on which a player played, and the streaks that they make."""

import math
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import ClassVar, NamedTuple

_HOUR, _DAY = 60, 24 * 60  # In minutes.


class Day(NamedTuple):
    """A date as it was where the player was, so that a later change of time zone moves nothing."""

    date: date
    offset: int  # Minutes east of UTC.

    def follows(self, earlier: "Day") -> bool:
        """Return whether no day was missed between the two. Travelling east can skip a date."""
        east = self.offset - earlier.offset
        skipped = math.ceil(east / _DAY) if east > _HOUR else 0  # An hour is only summer time.
        return (self.date - earlier.date).days <= 1 + skipped


def day_of(moment: datetime) -> Day:
    return Day(moment.date(), (moment.utcoffset() or timedelta()) // timedelta(minutes=1))


@dataclass
class Days:
    """Every day of play. None is ever dropped, whatever the clock says."""

    topic: ClassVar[str] = "days"
    days: list[Day] = field(default_factory=list)
    has_history: bool = False  # Whether the days of rounds that were stored before it are in.

    def add(self, *moments: datetime) -> bool:
        """Add the day of each of these moments, and return whether any is new."""
        known = {day.date: day for day in (*map(day_of, moments), *self.days)}
        if is_new := len(known) > len(self.days):
            self.days = sorted(known.values())
        return is_new

    def streak(self, now: datetime) -> int:
        """Return the length of the streak that can still go on. Today need not have been played."""
        today = day_of(now)
        live = (run for run in self._runs() if today.follows(run[-1]))
        # A lone day that is still to come is only what a wrong clock left.
        return max((len(run) for run in live if run[1:] or run[0].follows(today)), default=0)

    def best_streak(self) -> int:
        return max(map(len, self._runs()), default=0)

    def _runs(self) -> list[list[Day]]:
        runs: list[list[Day]] = []
        for day in self.days:
            if not (runs and day.follows(runs[-1][-1])):
                runs.append([])
            runs[-1].append(day)
        return runs
