"""Free Bet."""

from collections.abc import Sequence

from game21_qt.blackjack.hand import best_total
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.variants.classic import Classic
from game21_qt.i18n.message import Message


class FreeBet(Classic):
    """The house stakes a double on two-card hard 9, 10 or 11, and any split but that of tens."""

    has_free_bets = True

    in_brief = Message("free doubles and splits")

    def is_free(self, move: Move, points: Sequence[int]) -> bool:
        if move is Move.SPLIT:
            return points[0] != 10
        total, soft = best_total(points)
        return len(points) == 2 and not soft and 9 <= total <= 11

    def small_print(self) -> list[Message]:
        lines = []
        if totals := self._free_range():
            lines.append(Message("Free double {low}–{high}", **totals))
        if self.rules.split_hands > 1:
            lines.append(Message("Free split except tens"))
        return lines

    def explanation(self) -> list[Message]:
        paragraphs = []
        if totals := self._free_range():
            text = Message(
                "A double on a two-card hard {low} to {high} is free: the house puts up the second "
                "bet. You keep what it wins, and owe nothing if it loses."
            )
            paragraphs.append(text.with_values(**totals))
        if self.rules.split_hands > 1:
            paragraphs.append(
                Message(
                    "Splitting any pair but tens is free: the house puts up the new hand's bet. "
                    "You keep what it wins, and owe nothing if it loses."
                )
            )
        return paragraphs

    def _free_range(self) -> dict[str, int]:
        """Return the `low` and `high` of the free doubles that this table allows, if any."""
        totals = [total for total in (9, 10, 11) if self.rules.doubles_on(total, soft=False)]
        return {"low": totals[0], "high": totals[-1]} if totals else {}
