"""The cards and chips in the picture of each blackjack table."""

import random

from game21_qt.blackjack.tables import TABLES, TableRules, title_key
from game21_qt.cards.card import PACK, Card
from game21_qt.cards.notation import from_codes
from game21_qt.shell.table_looks import table_look
from game21_qt.shell.tiles import Picture, PlacedCard, PlacedChips, card_at, chips_at, fanned
from game21_qt.table.style import Look


def _built_in(
    name: str, cards: tuple[PlacedCard, ...], chips: tuple[PlacedChips, ...], card_width: float
) -> tuple[TableRules, Picture]:
    return TABLES[name], Picture(table_look(TABLES[name]), cards, chips, card_width)


_BUILT_IN = dict(
    [
        _built_in("game21", fanned([*from_codes("7C 7H 7S")], 0, 15, 1.15), (), 0.5),
        _built_in(
            "duke-jack", (card_at("AS", -0.2, 0.02, -9), card_at("JS", 0.2, 0.02, 7)), (), 0.56
        ),
        _built_in(
            "vegas-strip",
            (card_at("AD", -0.52, 0.03, -11), card_at("KS", -0.24, 0.03, 5)),
            (chips_at(900, 0.37, 0), chips_at(4_500, 0.7, 0.08), chips_at(95, 0.44, 0.3)),
            0.48,
        ),
        _built_in(
            "atlantic-city",
            (
                card_at("8H", -0.6, 0.06, -5),
                card_at("3C", -0.45, 0.02, 4),
                card_at("8S", 0.44, 0.04, -4),
                card_at("QD", 0.59, 0.06, 5),
            ),
            (chips_at(20, 0, -0.08), chips_at(20, 0, 0.26)),
            0.41,
        ),
        _built_in(
            "downtown",
            (
                card_at("6D", -0.04, 0, -3),
                card_at("5C", 0.13, -0.03, 2),
                card_at("10H", 0.44, 0.17, 90),
            ),
            (chips_at(75, -0.57, 0.14, is_bet=True),),
            0.43,
        ),
        _built_in(
            "single-deck",
            fanned([*[None] * 11, *from_codes("AH")], -0.16, 2.8, 1.7),
            (chips_at(15, 0.75, 0.27),),
            0.41,
        ),
        _built_in(
            "european",
            (card_at("QH", -0.55, 0.05, -10), card_at("QC", 0.55, 0.05, 10)),
            (chips_at(300, 0, 0.14, is_bet=True),),
            0.45,
        ),
        _built_in(
            "spanish-21",
            fanned([*from_codes("6S 7S 8S")], -0.24, 12, 1.2),
            (chips_at(150, 0.52, 0.02), chips_at(50, 0.62, 0.28)),
            0.46,
        ),
        _built_in(
            "free-bet",
            (card_at("9D", -0.58, 0.05, -7), card_at("9C", 0.58, 0.05, 7)),
            (chips_at(25, -0.14, 0.2), chips_at(1_000, 0.15, 0.06)),
            0.45,
        ),
        _built_in(
            "double-exposure",
            (card_at("KD", -0.47, 0.03, -2), card_at("6C", 0.03, 0.03, 2)),
            (chips_at(200, 0.6, 0.14, is_bet=True),),
            0.45,
        ),
    ]
)

NEW_TABLE = Picture(
    Look("navy", "brown"),
    fanned([None] * 2, 0, 14, 0.9),
    (chips_at(4, -0.66, 0.2), chips_at(1_500, 0.66, 0.2)),
    0.48,
)


def picture_of(table: TableRules) -> Picture:
    """Return a table's picture. One that is not built in has a hand picked by its title."""
    if table in _BUILT_IN:
        return _BUILT_IN[table]
    rng, look = random.Random(title_key(table.title)), table_look(table)
    hand: list[Card | None] = [*rng.sample(PACK, rng.choice((2, 3)))]
    if not table.rules.betting:
        return Picture(look, fanned(hand, 0, 13, 1))
    side = rng.choice((-1, 1))
    bet = chips_at(3 * table.rules.min_bet, 0.53 * side, 0.14, is_bet=True)
    return Picture(look, fanned(hand, -0.26 * side, 11, 1), (bet,))
