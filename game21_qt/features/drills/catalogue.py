"""The list of drills, by the keys under which their results are stored."""

from game21_qt.analysis.strategy import IndexSet, Strategy
from game21_qt.features.drills.count_drills import CountdownDrill, RunningCountDrill
from game21_qt.features.drills.hand_drills import IndexDrill, StrategyDrill
from game21_qt.features.drills.kind import DrillJob, DrillKind, DrillSetup, Group, Score
from game21_qt.features.drills.testout import TestOut
from game21_qt.features.drills.testout_marks import PASS_MARKS
from game21_qt.features.drills.testout_mode import TestOutMode
from game21_qt.features.drills.tray_drills import (
    BetDrill,
    DecksLeftDrill,
    TrueCountDrill,
    bet_changes,
)
from game21_qt.i18n.message import Message
from game21_qt.jobs import analysis as analysis_jobs
from game21_qt.storage.play_log import kept_log
from game21_qt.storage.recent_mistakes import recent_costs


def _strategy_jobs(setup: DrillSetup) -> list[DrillJob]:
    return [DrillJob(analysis_jobs.table_strategy, (setup.table.rules, setup.strategy.for_play))]


def _strategy_and_history_jobs(setup: DrillSetup) -> list[DrillJob]:
    readers = (recent_costs, kept_log) if setup.database else ()
    history = [DrillJob(reader, (setup.database, setup.player)) for reader in readers]
    return _strategy_jobs(setup) + history


def _without_indices(strategy: Strategy) -> Message | None:
    is_empty = strategy.index_set is IndexSet.OWN and not strategy.own_indices
    if is_empty or strategy.index_set is IndexSet.NONE:
        return Message("your strategy has no index plays: edit it to choose some")
    return None


def _without_true_count(strategy: Strategy) -> Message | None:
    if (system := strategy.counting.system).is_balanced:
        return None
    return Message(
        "{system} has no true count, so you have no need of this", system=system.shown_title
    )


def _without_ramp(strategy: Strategy) -> Message | None:
    if bet_changes(strategy):
        return None
    return Message("your strategy always bets the same: edit it to add a ramp")


KINDS = {
    "strategy": DrillKind(
        Message("Basic strategy"),
        Group.PLAY,
        Message(
            "Give your chart's move for each hand. Those that have cost you most come first, and "
            "one that you miss comes back until you know it."
        ),
        build=lambda setup, played, costs=None, *logs: StrategyDrill(
            setup.table, played.chart, costs or {}, setup.misses, setup.rng, (*logs, *setup.logs)
        ),
        jobs=_strategy_and_history_jobs,
        is_by_system=False,
        asks_moves=True,
        has_misses=True,
    ),
    "index": DrillKind(
        Message("Index plays"),
        Group.PLAY,
        Message("Give the move for a hand at a count that is close to one of your indices."),
        build=lambda setup, played: IndexDrill(setup.table, played, setup.misses, setup.rng),
        jobs=_strategy_jobs,
        refusal=_without_indices,
        needs_shoe=True,
        needs_indices=True,
        asks_moves=True,
        has_misses=True,
    ),
    "countdown": DrillKind(
        Message("Count down a deck"),
        Group.COUNT,
        Message(
            "Turn the cards with Space, as fast as you can count them. Four are held back, so the "
            "answer is not known. The time is your score."
        ),
        build=lambda setup: CountdownDrill(setup.table, setup.strategy.counting, setup.rng, 1),
        score=Score.TIME,
    ),
    "pairs": DrillKind(
        Message("Cards in pairs"),
        Group.COUNT,
        Message(
            "Count down a deck two cards at a time. Learn to see a pair as one number, and to "
            "pass over those that cancel out. The time is your score."
        ),
        build=lambda setup: CountdownDrill(setup.table, setup.strategy.counting, setup.rng, 2),
        score=Score.TIME,
    ),
    "running": DrillKind(
        Message("Running count"),
        Group.COUNT,
        Message("Watch three players go through the shoe, and give the count every second round."),
        build=lambda setup: RunningCountDrill(setup.table, setup.strategy.counting, setup.rng),
        needs_shoe=True,
        has_pace=True,
    ),
    "decks": DrillKind(
        Message("Decks left"),
        Group.BET,
        Message("Judge the discard tray by eye, and say how many decks are still to be dealt."),
        build=lambda setup: DecksLeftDrill(setup.table, setup.strategy, setup.rng),
        is_by_system=False,
        needs_shoe=True,
    ),
    "true": DrillKind(
        Message("True count"),
        Group.BET,
        Message("Judge the discard tray, and divide the running count by the decks that are left."),
        build=lambda setup: TrueCountDrill(setup.table, setup.strategy, setup.rng),
        refusal=_without_true_count,
        needs_shoe=True,
    ),
    "bets": DrillKind(
        Message("Bet sizing"),
        Group.BET,
        Message("From the running count and the discard tray, give your ramp's bet, or sit out."),
        build=lambda setup: BetDrill(setup.table, setup.strategy, setup.rng),
        refusal=_without_ramp,
        needs_shoe=True,
        needs_betting=True,
    ),
    "test-out": DrillKind(
        Message("Test-out"),
        Group.ALL,
        Message(
            "Bet, play and count through whole shoes at a full table, with no totals and no help. "
            "To pass, get {play:.0%} of the plays right, {count:.0%} of the counts and {bet:.0%} "
            "of the bets.",
            **{part.value: mark / 100 for part, mark in PASS_MARKS.items()},
        ),
        build=lambda setup, played: TestOut(
            setup.table, setup.strategy, played, setup.shoes, setup.rng
        ),
        jobs=_strategy_jobs,
        mode=TestOutMode,
        score=Score.REPORT,
        needs_shoe=True,
        needs_betting=True,
        has_pace=True,
        has_shoes=True,
        asks_moves=True,
    ),
}
