"""A session of video poker, and its result split into the machine, mistakes and luck."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game21_qt.games.common.betting import check_stored
from game21_qt.games.video_poker.hands import PAY_TABLES


class ResultParts(NamedTuple):
    """Amounts that add up to a result."""

    machine: int  # What the best play loses on average.
    mistakes: int  # What the holds that were made lose besides.
    luck: int


@dataclass(frozen=True)
class Session:
    """The hands that have been played with no long break."""

    hands: int = 0
    staked: dict[str, int] = field(default_factory=dict)  # By pay table.
    paid: int = 0
    mistakes: int = 0
    mistakes_cost: float = 0
    ended: int = 0  # The time of the last hand.

    def check(self) -> None:
        """Raise `ValueError` if no play could have led to this."""
        check_stored(self.hands, self.paid, self.mistakes, self.mistakes_cost, self.ended)
        check_stored(*self.staked.values())
        if not self.staked.keys() <= PAY_TABLES.keys():
            raise ValueError("a pay table is unknown")

    @property
    def net(self) -> int:
        return self.paid - sum(self.staked.values())

    def after(self, table: str, stake: int, paid: int, cost: float, time: int) -> "Session":
        """Return the session with one more hand, whose hold was `cost` short of the best."""
        return Session(
            self.hands + 1,
            self.staked | {table: self.staked.get(table, 0) + stake},
            self.paid + paid,
            self.mistakes + (cost > 0),
            self.mistakes_cost + cost,
            time,
        )

    def parts(self, returns: Mapping[str, float]) -> ResultParts:
        """Split the result, given each pay table's return."""
        machine = round(sum((returns[name] - 1) * staked for name, staked in self.staked.items()))
        mistakes = -round(self.mistakes_cost)
        return ResultParts(machine, mistakes, self.net - machine - mistakes)
