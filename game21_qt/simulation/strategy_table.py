"""Writes a strategy's chart and index plays as the table of moves that the kernel reads."""

from collections.abc import Iterator
from functools import cache
from itertools import chain

from game21_qt.analysis.chart import INSURANCE, first_legal
from game21_qt.analysis.indices import TableStrategy
from game21_qt.analysis.strategy import IndexSet, Strategy
from game21_qt.analysis.table_strategy import table_strategy
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rules import Rules
from game21_qt.simulation.decisions import CODES, decisions_at
from game21_qt.simulation.layout import INSURES
from game21_qt.simulation.tally import COUNTS


def strategy_for(rules: Rules, strategy: Strategy) -> bytes:
    """Return the level to play at each of `COUNTS`, and then each level's pages.

    A level is the moves at one count. The last is the best chart, for the other players.
    """
    own = table_strategy(rules, strategy)
    others = table_strategy(rules, Strategy(index_set=IndexSet.NONE))
    played_as = [max(own.counts[0], min(own.counts[-1], count)) for count in COUNTS]
    counts = sorted(set(played_as))
    decisions = decisions_at(rules)
    rows = list({row for page in decisions.values() for row, _ in page})

    @cache  # Most columns are the same at the next count.
    def page(up: int, column: tuple[tuple[Move, ...], ...], insures: bool) -> bytes:
        moves = dict(zip(rows, column, strict=True))
        codes = [_code(moves[row], legal) for row, legal in decisions[up]]
        codes[INSURES] = insures
        return bytes(codes)

    def level(played: TableStrategy, count: int) -> Iterator[bytes]:
        yield bytes(len(decisions[1]))  # For no card.
        for up in decisions:
            insures = up == 1 and played.moves(INSURANCE, count)[0] is Move.INSURE
            yield page(up, tuple(played.moves((row, up), count) for row in rows), insures)

    levels = [*(level(own, count) for count in counts), level(others, 0)]
    return bytes(map(counts.index, played_as)) + b"".join(chain(*levels))


@cache
def _code(moves: tuple[Move, ...], legal: tuple[Move, ...]) -> int:
    return CODES[first_legal(moves, legal)]
