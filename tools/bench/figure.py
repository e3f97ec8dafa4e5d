"""One measurement, and its target."""

from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @property
    def is_met(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return not too_high and (self.at_least is None or self.value >= self.at_least)

    def __str__(self) -> str:
        limits = {"at most": self.at_most, "at least": self.at_least}
        target = "".join(f"{word} {limit:g}" for word, limit in limits.items() if limit is not None)
        verdict = "" if self.is_met else "MISSED"
        return (
            f"  {self.name:<58}{self.value:>10,.2f} {self.unit:<5} {target:<14}{verdict}".rstrip()
        )
