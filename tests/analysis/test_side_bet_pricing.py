"""Side bets' prices, against reference figures and against every deal of small shoes."""

import csv
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

import pytest

from game21_qt.analysis.side_bet_price import count_each_card
from game21_qt.analysis.side_bet_pricing import price_off_full_shoe, price_side_bet
from game21_qt.blackjack.composition import count_cards
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.round import Round
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.side_bets.registry import SIDE_BETS, find_side_bet
from game21_qt.blackjack.side_bets.rule import read_pays
from game21_qt.blackjack.spot import Stake
from game21_qt.blackjack.tables import TABLES
from game21_qt.cards.card import PACK, Card

STRIP = TABLES["vegas-strip"].rules
with (Path(__file__).parents[1] / "data" / "side_bets.csv").open(encoding="utf-8") as file:
    FIGURES = list(csv.DictReader(file))
SMALL_SHOES = {
    "21+3": "QH QH QH KH AH AS QS",
    "perfect-pairs": "QH QH QD QS KS KS 9C",
    "lucky-ladies": "QH QH KH KH AS 9S 10C",
    "match-the-dealer": "QH QH QH QS QS KS 9C",
    "buster": "AS 6S 6S 6S 10S 10S 10S 10S 10S",
}


def cards(text: str) -> list[Card]:
    by_code = {card.code: card for card in PACK}
    return [by_code[code] for code in text.split()]


def every_round(rules: Rules, key: str, shoe: list[Card]) -> Iterator[tuple[int, Fraction]]:
    """Yield the side bet's net and the chance of each deal, for a player who hits under 13."""
    waiting: list[tuple[list[Card], Fraction]] = [([], Fraction(1))]
    while waiting:
        dealt, chance = waiting.pop()
        stake = Stake(100, 10_000, side_bets=((key, 1),))
        round_ = Round(rules, [stake], count_cards(shoe), dealt[::-1].pop)
        try:
            round_.start()
            while not round_.finished:
                move = Move.HIT if round_.spots[0].hands[0].total < 13 else Move.STAND
                round_.play(move if move in round_.legal else Move.DECLINE)
        except IndexError:
            left = Counter(shoe) - Counter(dealt)
            waiting += [([*dealt, card], chance * n / left.total()) for card, n in left.items()]
        else:
            yield round_.spots[0].wagers[0].net, chance


@pytest.mark.parametrize("row", FIGURES, ids=lambda row: "-".join(row.values()))
def test_the_reference_edges_hold(row):
    side_bet = find_side_bet(row["name"])
    rules = STRIP.changed({"decks": row["decks"], "hit_soft_17": row["hit_soft_17"] or "false"})
    price = price_off_full_shoe(side_bet, rules, read_pays(side_bet, row["pays"]))
    assert price.house_edge == pytest.approx(float(row["house_edge"]), abs=1e-9)


@pytest.mark.parametrize("changes", [{}, {"hole_card": "none", "hit_soft_17": True}])
@pytest.mark.parametrize("side_bet", SIDE_BETS, ids=lambda side_bet: side_bet.key)
def test_every_deal_of_a_small_shoe_agrees(side_bet, changes):
    pays = "/".join(str(3**line) for line in range(len(side_bet.lines)))  # No two sums are equal.
    rules = STRIP.changed({**changes, "side_bets": f"{side_bet.key}={pays}"})
    shoe = cards(SMALL_SHOES.get(side_bet.key, SMALL_SHOES["21+3"]))
    dealt = Counter()
    for net, chance in every_round(rules, side_bet.key, shoe):
        dealt[net] += chance
    assert dealt.total() == 1
    price = price_side_bet(side_bet, rules, left=count_each_card(shoe))
    priced = {line.pays: line.chance for line in price.lines if line.chance}
    assert len(priced) > 1
    assert {**priced, -1: 1 - price.win_chance} == pytest.approx(dealt, abs=1e-12)
    mean = sum(net * chance for net, chance in dealt.items())
    assert price.house_edge == pytest.approx(-mean)
    assert price.variance == pytest.approx(sum((n - mean) ** 2 * p for n, p in dealt.items()))


def test_two_matches_are_lines_of_their_own():
    price = price_off_full_shoe(find_side_bet("match-the-dealer"), STRIP)
    assert [(str(line.name), line.pays) for line in price.lines] == [
        ("Match of the same suit", 11),
        ("Match of another suit", 4),
        ("Match of the same suit, twice", 22),
        ("Match of the same suit + Match of another suit", 15),
        ("Match of another suit, twice", 8),
    ]
    assert price.lines[2].chance == pytest.approx(5 / 311 * 4 / 310)


def test_spanish_decks_have_48_cards():
    price = price_off_full_shoe(find_side_bet("perfect-pairs"), TABLES["spanish-21"].rules)
    assert [line.chance for line in price.lines] == pytest.approx([5 / 287, 6 / 287, 12 / 287])


@pytest.mark.parametrize(
    ("key", "left", "spots", "is_exact"),
    [
        ("buster", PACK, 1, True),
        ("buster", PACK, 7, False),  # Seven spots could split and draw their way through a deck.
        ("buster", PACK[:20], 7, None),
        ("buster", cards("10S 6S"), 0, None),
        ("21+3", PACK[:15], 7, True),
        ("21+3", PACK[:14], 7, None),
        ("lucky-ladies", PACK[:16], 7, True),
        ("lucky-ladies", PACK[:15], 7, None),
    ],
)
def test_there_is_no_exact_figure_where_the_shoe_could_run_out(key, left, spots, is_exact):
    price = price_side_bet(find_side_bet(key), STRIP, left=count_each_card(left), spots=spots)
    assert (price and price.is_exact) is is_exact
