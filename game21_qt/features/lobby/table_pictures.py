"""The cards and chips in the picture of each blackjack table."""

import math
import random

from game21_qt.blackjack.tables import TABLES, TableRules, title_key
from game21_qt.cards.card import PACK, Card
from game21_qt.cards.money import CHIP
from game21_qt.cards.notation import from_codes
from game21_qt.shell.table_looks import table_look
from game21_qt.shell.tiles import Picture, PlacedCard, PlacedChips
from game21_qt.table.style import Look


def _card(code: str, x: float, y: float, angle: float = 0) -> PlacedCard:
    return PlacedCard(from_codes(code)[0], x, y, angle)


def _chips(count: int, x: float, y: float, *, is_bet: bool = False) -> PlacedChips:
    return PlacedChips(count * CHIP, x, y, is_bet)


def _fan(cards: list[Card | None], x: float, step: float, radius: float) -> tuple[PlacedCard, ...]:
    """Return `cards` on an arc of this radius, `step` degrees apart."""
    angles = [step * (place - (len(cards) - 1) / 2) for place in range(len(cards))]
    return tuple(
        PlacedCard(
            card,
            x + radius * math.sin(math.radians(angle)),
            radius * (1 - math.cos(math.radians(angle))),
            angle,
        )
        for card, angle in zip(cards, angles, strict=True)
    )


def _built_in(
    name: str, cards: tuple[PlacedCard, ...], chips: tuple[PlacedChips, ...], card_width: float
) -> tuple[TableRules, Picture]:
    return TABLES[name], Picture(table_look(TABLES[name]), cards, chips, card_width)


_BUILT_IN = dict(
    [
        _built_in("game21", _fan([*from_codes("7C 7H 7S")], 0, 15, 1.15), (), 0.5),
        _built_in("duke-jack", (_card("AS", -0.2, 0.02, -9), _card("JS", 0.2, 0.02, 7)), (), 0.56),
        _built_in(
            "vegas-strip",
            (_card("AD", -0.52, 0.03, -11), _card("KS", -0.24, 0.03, 5)),
            (_chips(900, 0.37, 0), _chips(4_500, 0.7, 0.08), _chips(95, 0.44, 0.3)),
            0.48,
        ),
        _built_in(
            "atlantic-city",
            (
                _card("8H", -0.6, 0.06, -5),
                _card("3C", -0.45, 0.02, 4),
                _card("8S", 0.44, 0.04, -4),
                _card("QD", 0.59, 0.06, 5),
            ),
            (_chips(20, 0, -0.08), _chips(20, 0, 0.26)),
            0.41,
        ),
        _built_in(
            "downtown",
            (_card("6D", -0.04, 0, -3), _card("5C", 0.13, -0.03, 2), _card("10H", 0.44, 0.17, 90)),
            (_chips(75, -0.57, 0.14, is_bet=True),),
            0.43,
        ),
        _built_in(
            "single-deck",
            _fan([*[None] * 11, *from_codes("AH")], -0.16, 2.8, 1.7),
            (_chips(15, 0.75, 0.27),),
            0.41,
        ),
        _built_in(
            "european",
            (_card("QH", -0.55, 0.05, -10), _card("QC", 0.55, 0.05, 10)),
            (_chips(300, 0, 0.14, is_bet=True),),
            0.45,
        ),
        _built_in(
            "spanish-21",
            _fan([*from_codes("6S 7S 8S")], -0.24, 12, 1.2),
            (_chips(150, 0.52, 0.02), _chips(50, 0.62, 0.28)),
            0.46,
        ),
        _built_in(
            "free-bet",
            (_card("9D", -0.58, 0.05, -7), _card("9C", 0.58, 0.05, 7)),
            (_chips(25, -0.14, 0.2), _chips(1_000, 0.15, 0.06)),
            0.45,
        ),
        _built_in(
            "double-exposure",
            (_card("KD", -0.47, 0.03, -2), _card("6C", 0.03, 0.03, 2)),
            (_chips(200, 0.6, 0.14, is_bet=True),),
            0.45,
        ),
    ]
)

NEW_TABLE = Picture(
    Look("navy", "brown"),
    _fan([None] * 2, 0, 14, 0.9),
    (_chips(4, -0.66, 0.2), _chips(1_500, 0.66, 0.2)),
    0.48,
)


def picture_of(table: TableRules) -> Picture:
    """Return a table's picture. One that is not built in has a hand picked by its title."""
    if table in _BUILT_IN:
        return _BUILT_IN[table]
    rng, look = random.Random(title_key(table.title)), table_look(table)
    hand: list[Card | None] = [*rng.sample(PACK, rng.choice((2, 3)))]
    if not table.rules.betting:
        return Picture(look, _fan(hand, 0, 13, 1))
    side = rng.choice((-1, 1))
    bet = _chips(3 * table.rules.min_bet, 0.53 * side, 0.14, is_bet=True)
    return Picture(look, _fan(hand, -0.26 * side, 11, 1), (bet,))
