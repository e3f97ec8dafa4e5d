"""The Illustrious 18 and the Fab 4, from Don Schlesinger's *Blackjack Attack*."""

from game21_qt.analysis.chart import INSURANCE
from game21_qt.analysis.indices import IndexPlay
from game21_qt.analysis.strategy import plays_own_chart
from game21_qt.blackjack.counting import SYSTEMS, CountSystem
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rule_values import HoleCard
from game21_qt.blackjack.rules import Rules

_H, _S, _D, _P, _R = Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER

PUBLISHED = (
    IndexPlay(INSURANCE, 3, Move.INSURE, Move.DECLINE),
    IndexPlay(("hard 16", 10), 0, _S, _H),
    IndexPlay(("hard 15", 10), 4, _S, _H),
    IndexPlay(("pair 10", 5), 5, _P, _S),
    IndexPlay(("pair 10", 6), 4, _P, _S),
    IndexPlay(("hard 10", 10), 4, _D, _H),
    IndexPlay(("hard 12", 3), 2, _S, _H),
    IndexPlay(("hard 12", 2), 3, _S, _H),
    IndexPlay(("hard 11", 1), 1, _D, _H),
    IndexPlay(("hard 9", 2), 1, _D, _H),
    IndexPlay(("hard 10", 1), 4, _D, _H),
    IndexPlay(("hard 9", 7), 3, _D, _H),
    IndexPlay(("hard 16", 9), 5, _S, _H),
    IndexPlay(("hard 13", 2), -1, _S, _H),
    IndexPlay(("hard 12", 4), 0, _S, _H),
    IndexPlay(("hard 12", 5), -2, _S, _H),
    IndexPlay(("hard 12", 6), -1, _S, _H),
    IndexPlay(("hard 13", 3), -2, _S, _H),
    IndexPlay(("hard 14", 10), 3, _R, _H),
    IndexPlay(("hard 15", 10), 0, _R, _H),
    IndexPlay(("hard 15", 9), 2, _R, _H),
    IndexPlay(("hard 15", 1), 1, _R, _H),
)


def are_published_for(rules: Rules, system: CountSystem) -> bool:
    """Return whether the book's numbers are meant for this count and this kind of table."""
    is_shoe_game = rules.decks >= 4 and rules.hole_card is HoleCard.PEEK
    is_usual = plays_own_chart(rules) and not (
        rules.hit_soft_17
        or rules.charlie
        or rules.push_22
        or rules.double_on_any_cards
        or any(map(rules.asks_surrender_first, (10, 1)))
    )
    return system.tags == SYSTEMS["hi-lo"].tags and is_shoe_game and is_usual
