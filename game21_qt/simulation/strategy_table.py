"""Writes a strategy's chart and index plays as the table of moves that the kernel reads."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import chain, product

from game21_qt.analysis.chart import INSURANCE, ROWS, first_legal, pair_row, total_row
from game21_qt.analysis.indices import TableStrategy
from game21_qt.analysis.strategy import IndexSet, Strategy
from game21_qt.analysis.table_strategy import table_strategy
from game21_qt.blackjack.hand import Hand
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.spot import Bankroll, Spot, Stake
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import PACK
from game21_qt.simulation import layout
from game21_qt.simulation.tally import COUNTS

_CODES = {
    Move.STAND: layout.STAND,
    Move.HIT: layout.HIT,
    Move.DOUBLE: layout.DOUBLE,
    Move.SURRENDER: layout.SURRENDER,
    Move.SPLIT: layout.SPLIT,
}
_CARDS = {card.points: card for card in PACK}

_Column = tuple[tuple[Move, ...], ...]  # Against one up card: the moves for each of `ROWS`.
_Decision = tuple[str, tuple[Move, ...]]  # The row to read, and the legal moves.


def strategy_for(rules: Rules, strategy: Strategy) -> bytes:
    """Return the level to play at each of `COUNTS`, and then each level's pages.

    A level is the moves at one count. The last is the best chart, for the other players.
    """
    own = table_strategy(rules, strategy)
    others = table_strategy(rules, Strategy(index_set=IndexSet.NONE))
    played_as = [max(own.counts[0], min(own.counts[-1], count)) for count in COUNTS]
    counts = sorted(set(played_as))
    page = cache(partial(_page, _decisions(rules)))  # Most columns are the same at the next count.

    def level(played: TableStrategy, count: int) -> Iterator[bytes]:
        yield bytes(layout.PAGE)  # For no card.
        for up in range(1, layout.CARDS):
            insures = up == 1 and played.moves(INSURANCE, count)[0] is Move.INSURE
            yield page(tuple(played.moves((row, up), count) for row in ROWS)) + bytes([insures])

    levels = [*(level(own, count) for count in counts), level(others, 0)]
    return bytes(map(counts.index, played_as)) + b"".join(chain(*levels))


def _page(decisions: list[_Decision], column: _Column) -> bytes:
    moves = dict(zip(ROWS, column, strict=True))
    return bytes(_code(moves.get(row, ()), legal) for row, legal in decisions)


@cache
def _code(moves: tuple[Move, ...], legal: tuple[Move, ...]) -> int:
    return _CODES[first_legal(moves, legal)]


def _decisions(rules: Rules) -> list[_Decision]:
    """Return a decision for each move on a page. Totals of 21 and over have no row, and stand."""
    later: list[_Decision] = [
        (total_row(*layout.total_of(hand)), (Move.HIT, Move.STAND)) for hand in range(layout.HANDS)
    ]
    cards = range(layout.CARDS)
    return later + [_two_cards(rules, *each) for each in product(layout.SITUATIONS, cards, cards)]


def _two_cards(rules: Rules, situation: int, first: int, second: int) -> _Decision:
    """Return the decision on two cards. The game says what is legal, so the kernel need not."""
    if not (first and second):
        return "", ()
    hand = Hand(1, from_split=situation != layout.DEALT)
    for key, points in enumerate((first, second)):
        hand.add(_CARDS[points], key)
    spot = Spot(
        variant_of(rules), Stake(bet=1, funds=1000), Bankroll(1000), Hand(cards=[_CARDS[2]])
    )
    spot.hands = [hand] * (rules.split_hands if situation == layout.AFTER_LAST_SPLIT else 1)
    legal = tuple(move for move in _CODES if spot.refusal(move, hand) is None)
    return pair_row(first) if Move.SPLIT in legal else total_row(hand.total, hand.soft), legal
