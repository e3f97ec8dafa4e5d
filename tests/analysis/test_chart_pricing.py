"""A chart's price, against outside figures and against playing it on every order of a shoe."""

import random

import pytest

from game21_qt.analysis.basic_strategy import chart_for
from game21_qt.analysis.chart import LETTERS, first_sheet_row, move_at, row_of, rows_at
from game21_qt.analysis.chart_pricing import ColumnPricer, price_chart
from game21_qt.analysis.columns import UP_CARDS, card_name
from game21_qt.analysis.tree import Tree
from game21_qt.blackjack.composition import without
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.tables import TABLES
from tests.analysis.brute_force import UNSPLIT, BruteForce, shoe_of
from tests.analysis.test_reference import rows_of, rules_in

STRIP = TABLES["vegas-strip"].rules
MOVES = {letter: move for move, letter in LETTERS.items()}


def moves(letters):
    return tuple(map(MOVES.get, letters))


class ChartPlayer(BruteForce):
    def __init__(self, rules, shoe, up, column):
        super().__init__(rules, shoe, up)
        self.column = column

    def _choose(self, round_, limit):
        if Move.INSURE in round_.legal:
            return Move.DECLINE
        return move_at(self.column.get(row_of(round_.position), ()), round_.position)

    def round_value(self):
        return sum(
            first_chance * second_chance * chance * self._worth(cards, (), UNSPLIT)
            for first, first_chance in self._next_cards(self.shown)
            for second, second_chance in self._next_cards([*self.shown, first])
            for chance, cards in self._with_holes((first, second))
        )


@pytest.mark.parametrize(
    ("seed", "up", "changes"),
    [
        (1, 10, {"split_hands": 3}),
        (2, 1, {"split_hands": 3, "resplit_aces": True, "hole_card": "none"}),
        (3, 6, {"split_hands": 2, "hit_split_aces": True, "auto_stand_21": False}),
        (4, 10, {"split_hands": 2, "double": "9-11", "double_after_split": False}),
        (5, 6, {"split_hands": 1, "surrender": False}),
        (6, 1, {"split_hands": 2, "early_surrender": "all", "charlie": 5, "push_22": True}),
        (7, 10, {"split_hands": 2, "hole_card": "none", "original_bets_only": True}),
        (8, 10, {"split_hands": 2, "variant": "spanish-21", "double_on_any_cards": True}),
        (9, 6, {"split_hands": 3, "variant": "free-bet", "push_22": True}),
    ],
)
def test_any_column_is_worth_what_playing_it_gives(seed, up, changes):
    rng, rules, shoe = random.Random(seed), STRIP.changed(changes), shoe_of({1: 4, 5: 4, 10: 11})
    shoe = tuple(count + (points == up) for points, count in enumerate(shoe, 1))
    codes = {"pair": ["P", "P", "RP", "DP"], "hard": ["H", "S", "DH", "RS"], "soft": ["H", "DS"]}
    column = {row: moves(rng.choice(codes[first_sheet_row(row)[:4]])) for row in rows_at(rules)}
    gain = ColumnPricer(Tree(rules, up, without(shoe, [up]), ())).gain(column)
    assert gain == pytest.approx(ChartPlayer(rules, shoe, up, column).round_value(), abs=1e-12)


PUBLISHED = [row for row in rows_of("edges.csv") if row["edge_chart"]]


@pytest.mark.parametrize("row", [PUBLISHED[0], PUBLISHED[4]], ids=lambda row: row["edge_chart"])
def test_the_edge_of_the_published_chart(row):
    wanted = (row["decks"] if int(row["decks"]) < 4 else "4-8", row["hit_soft_17"])
    chart = tuple(
        ((each["hand"], up), moves(each[card_name(up)]))
        for each in rows_of("charts.csv")
        if (each["decks"], each["hit_soft_17"]) == wanted
        for up in UP_CARDS
    )
    edge, differences = price_chart(rules_in(row), chart)
    assert edge == pytest.approx(float(row["edge_chart"]), abs=1e-8)
    assert differences == ()


def test_each_departure_costs_what_it_adds_to_the_edge():
    errors = {("hard 12", 4): "H", ("pair 8", 10): "S", ("hard 11", 6): "H"}
    never_read = {("soft 12", 6): "S", ("hard 17", 2): "SH"}
    chart = tuple((place, moves(letters)) for place, letters in (errors | never_read).items())
    edge, differences = price_chart(STRIP, chart)
    assert [each.cell for each in differences] == [("hard 11", 6), ("pair 8", 10), ("hard 12", 4)]
    assert differences[0][1:3] == (moves("H"), chart_for(STRIP).cells["hard 11", 6].moves)
    added = edge - price_chart(STRIP, ()).edge
    assert sum(each.cost for each in differences) == pytest.approx(added, abs=1e-12)
