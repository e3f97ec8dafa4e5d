"""What the History window reads for one choice of player and sitting, and how it sums it up."""

from pathlib import Path
from typing import NamedTuple

from game21_qt.core.money import CHIP, chips_text
from game21_qt.storage.history import Series, Sitting, StoredHand, Totals, read_history
from game21_qt.storage.recording import Occupant
from game21_qt.windows.history_models import result_of
from game21_qt.windows.plots import Plot
from game21_qt.windows.stat_tiles import Stat


class Scope(NamedTuple):
    player: int = 0
    sitting: int | None = None  # None is all time.


class Overview(NamedTuple):
    scope: Scope
    players: list[Occupant]
    sittings: list[Sitting]
    all_time: Totals
    totals: Totals
    hands: list[StoredHand]


def read_overview(database: Path, wanted: Scope) -> Overview:
    """For `wanted`, or the nearest to it that the history has."""
    with read_history(database) as history:
        players = history.players()
        known = [player.id for player in players]
        player = known[0] if known and wanted.player not in known else wanted.player
        sittings = history.sittings(player)
        attended = any(sitting.id == wanted.sitting for sitting in sittings)
        scope = Scope(player, wanted.sitting if attended else None)
        all_time, totals = history.totals(player), history.totals(*scope)
        return Overview(scope, players, sittings, all_time, totals, history.hands(*scope))


def stats_of(totals: Totals) -> list[Stat]:
    def share(caption: str, count: int) -> Stat:
        return Stat(caption, f"{count:,}", f"{count / max(1, totals.hands):.1%}")

    result, sign = result_of(totals)
    note = "chips" if totals.betting else "hands"
    if totals.bought_in:
        note = f"{chips_text(totals.bought_in)} bought in"
    return [
        share("Wins", totals.wins),
        share("Losses", totals.losses),
        share("Pushes", totals.pushes),
        share("Naturals", totals.naturals),
        Stat("Net", result, note, sign),
    ]


def draw_series(series: Series, plot: Plot) -> None:
    if not series.hands:
        return
    values = [value / (CHIP if series.betting else 1) for value in series.values]
    plot.line(series.hands, values, base=values[0])
    plot.count_along("left", min(values), max(values))
    plot.count_along("bottom", 0, series.hands[-1], most=8)
    start, end, low, high = (
        chips_text(round(value * CHIP))
        for value in (values[0], values[-1], min(values), max(values))
    )
    plot.setAccessibleDescription(f"From {start} to {end}. Lowest {low}, highest {high}.")
