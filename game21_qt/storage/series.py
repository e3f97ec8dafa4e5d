"""The points of History's plot, and why the bankroll changed between rounds."""

import heapq
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import accumulate, chain, compress, count
from operator import ne, sub
from typing import NamedTuple

from game21_qt.storage.history import History

MAX_POINTS = 1000
MAX_JUMPS = 40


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
    history: History, player: int, sitting: int | None = None, most: int = MAX_POINTS
) -> Series:
    """Return about `most` points or fewer, keeping the ends and every peak and trough."""
    totals = history.totals(player, sitting)
    step = max(1, math.ceil(2 * totals.hands / most))
    points: dict[int, int] = {}
    jumps: list[Jump] = []
    causes: Counter[Cause] = Counter()
    done = 0
    for rounds, gains, bankrolls in history.results(player, sitting, betting=totals.betting):
        last = points.setdefault(done, bankrolls[0] - gains[0] if bankrolls else 0)
        values = [last, *bankrolls] if bankrolls else list(accumulate(gains, initial=last))
        # At the speed of C: the hands that did not start from where the last one ended.
        for at in compress(count(), map(ne, map(sub, bankrolls, gains), values)):
            jumps.append(jump := Jump(done + at, values[at], bankrolls[at] - gains[at]))
            causes.update(_causes_of(jump, history, player, rounds[at]))
        jumps = heapq.nlargest(MAX_JUMPS, jumps, key=lambda jump: abs(jump.after - jump.before))
        points |= {done + at: values[at] for at in chain(_extremes(values, step), [len(gains)])}
        done += len(gains)
    if not totals.bought_in:
        del causes[Cause.BUY_IN]  # The rise was won in rounds that are lost to damage.
    hands, known = sorted(points), {cause: causes[cause] for cause in Cause if cause in causes}
    return Series(totals.betting, hands, [points[at] for at in hands], sorted(jumps), known)


def _extremes(values: Sequence[int], step: int) -> Iterator[int]:
    """Yield the places of the lowest and the highest of every `step` values."""
    for start in range(0, len(values), step):
        stretch = values[start : start + step]
        yield from (start + stretch.index(pick(stretch)) for pick in (min, max))


def _causes_of(jump: Jump, history: History, player: int, round_id: int) -> dict[Cause, int]:
    """Share out a jump by what the next round's stake says, unless that round is damaged."""
    stored = next(history.decode_rounds(history.round_rows(player, after=round_id - 1)), None)
    if not (stored and stored.id == round_id and player in stored.player_ids):
        return {}
    stake = stored.record.stakes[stored.player_ids.index(player)]
    rest = jump.after - jump.before - stake.elsewhere
    parts = {Cause.OTHER_GAMES: stake.elsewhere}
    parts |= {Cause.FRESH_START: rest} if stake.fresh_bankroll else {Cause.BUY_IN: max(0, rest)}
    return {cause: amount for cause, amount in parts.items() if amount}
