"""Free Bet."""

from collections.abc import Sequence

from game21_qt.blackjack.hand import best_total
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.variants.classic import Classic


class FreeBet(Classic):
    """The house stakes a double on two-card hard 9, 10 or 11, and any split but that of tens."""

    has_free_bets = True

    def is_free(self, move: Move, points: Sequence[int]) -> bool:
        if move is Move.SPLIT:
            return points[0] != 10
        total, soft = best_total(points)
        return len(points) == 2 and not soft and 9 <= total <= 11
