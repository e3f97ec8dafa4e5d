"""The points of History's plot, and why the bankroll changed between rounds."""

import heapq
import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from enum import Enum, auto
from functools import partial
from itertools import accumulate, compress, count, groupby
from operator import itemgetter, ne, sub
from pathlib import Path
from typing import NamedTuple

from game21_qt.storage.grade_file import GradeFile
from game21_qt.storage.history import History
from game21_qt.storage.kept_value import KeptValue
from game21_qt.storage.stored import RoundScope

MAX_POINTS = 1000
MAX_JUMPS = 40
_QUICK_HANDS = 5000  # So few are not worth keeping.


class Cause(Enum):
    """Why a bankroll changed between two rounds."""

    OTHER_GAMES = auto()
    BUY_IN = auto()
    FRESH_START = auto()


class Jump(NamedTuple):
    """A change in the bankroll after so many `hands`, which no hand made."""

    hands: int
    before: int
    after: int


class Series(NamedTuple):
    """Points for a plot: the bankroll after so many `hands`, or without betting the net wins."""

    betting: bool
    hands: list[int]
    values: list[int]
    jumps: list[Jump]  # The largest, in order.
    causes: dict[Cause, int]  # What all the jumps add up to.


def read_series(
    history: History, folder: Path, player: int, sitting: int | None = None, most: int = MAX_POINTS
) -> Series:
    """Return about `most` points or fewer, keeping the ends and every peak and trough.

    A long series is kept with the grades in `folder`, and later only added to.
    """
    totals = history.totals(player, sitting)
    step = max(1, math.ceil(2 * totals.hands / most))
    with closing(GradeFile(folder)) as file:
        scope = RoundScope(player, sitting, totals.betting)
        empty = Series(totals.betting, [], [], [], {})
        kept = KeptValue(history, file, scope, ("series", most), empty)
        series, last_round = kept.value, kept.place.last_round
        for results in history.results(player, sitting, last_round, betting=totals.betting):
            series = _extended(series, results, step, partial(_causes_of, history, player))
            last_round = results[0][-1]
        kept.value = series = _thinned(series, step)
        if totals.hands > _QUICK_HANDS:
            kept.advance_to(last_round)
            kept.keep()
    # Without a buy-in, such a rise was won in rounds that are lost to damage.
    causes = (each for each in Cause if totals.bought_in or each is not Cause.BUY_IN)
    return series._replace(causes={c: series.causes[c] for c in causes if c in series.causes})


def _extended(
    series: Series,
    results: list[list[int]],
    step: int,
    causes_of: Callable[[Jump, int], dict[Cause, int]],
) -> Series:
    """Return a series with the next hands from `History.results`."""
    rounds, gains, bankrolls = results
    hands = series.hands or [0]
    *_, last = known = series.values or [bankrolls[0] - gains[0] if bankrolls else 0]
    values = [last, *bankrolls] if bankrolls else list(accumulate(gains, initial=last))
    jumps, causes = list(series.jumps), Counter(series.causes)
    # At the speed of C: the hands that did not start from where the last one ended.
    for at in compress(count(), map(ne, map(sub, bankrolls, gains), values)):
        jumps.append(jump := Jump(hands[-1] + at, values[at], bankrolls[at] - gains[at]))
        causes.update(causes_of(jump, rounds[at]))
    places = sorted({*_extremes(values, step), len(gains)} - {0})
    return Series(
        series.betting,
        [*hands, *(hands[-1] + at for at in places)],
        [*known, *(values[at] for at in places)],
        sorted(heapq.nlargest(MAX_JUMPS, jumps, key=lambda jump: abs(jump.after - jump.before))),
        dict(causes),
    )


def _thinned(series: Series, step: int) -> Series:
    """Keep the ends, and the lowest and the highest point of every `step` hands."""
    points = list(zip(series.hands, series.values, strict=True))
    kept = {*points[:1], *points[-1:]}
    for _, group in groupby(points, lambda point: point[0] // step):
        stretch = list(group)
        kept |= {min(stretch, key=itemgetter(1)), max(stretch, key=itemgetter(1))}
    points = sorted(kept)
    return series._replace(hands=[at for at, _ in points], values=[value for _, value in points])


def _extremes(values: Sequence[int], step: int) -> Iterator[int]:
    """Yield the places of the lowest and the highest of every `step` values."""
    for start in range(0, len(values), step):
        stretch = values[start : start + step]
        yield from (start + stretch.index(pick(stretch)) for pick in (min, max))


def _causes_of(history: History, player: int, jump: Jump, round_id: int) -> dict[Cause, int]:
    """Share out a jump by what the next round's stake says, unless that round is damaged."""
    stored = next(history.decode_rounds(history.round_rows(player, after=round_id - 1)), None)
    if not (stored and stored.id == round_id and player in stored.player_ids):
        return {}
    stake = stored.record.stakes[stored.player_ids.index(player)]
    rest = jump.after - jump.before - stake.elsewhere
    parts = {Cause.OTHER_GAMES: stake.elsewhere}
    parts |= {Cause.FRESH_START: rest} if stake.fresh_bankroll else {Cause.BUY_IN: max(0, rest)}
    return {cause: amount for cause, amount in parts.items() if amount}
