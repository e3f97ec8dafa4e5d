"""The drills that there are."""

from typing import NamedTuple

from game21_qt.blackjack.counting import Counting
from game21_qt.blackjack.tables import TABLES, TableRules


class DrillKind(NamedTuple):
    title: str
    description: str
    is_counted: bool = True  # It needs a shoe that is not shuffled after every round.
    needs_true_count: bool = True

    def table_for(self, table: TableRules) -> TableRules:
        return TABLES["vegas-strip"] if self.is_counted and not table.rules.penetration else table

    def refusal(self, counting: Counting) -> str | None:
        if self.needs_true_count and not counting.system.is_balanced:
            return (
                f"{counting.system.title} has no true count: choose another system for this drill"
            )
        return None


KINDS = {
    "strategy": DrillKind(
        "Basic strategy",
        "Give the chart's move for each hand. Those that have cost you most come first, and one"
        " that you miss comes back until you know it.",
        is_counted=False,
        needs_true_count=False,
    ),
    "running": DrillKind(
        "Running count",
        "Watch three players go through the shoe, and give the count every second round.",
        needs_true_count=False,
    ),
    "true": DrillKind(
        "True count",
        "Judge the discard tray, and divide the running count by the decks that are left.",
    ),
    "index": DrillKind(
        "Index plays",
        "Give the move for a hand at a true count. These are the plays that are worth the most.",
    ),
}
