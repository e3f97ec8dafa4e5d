"""The solver against outside figures. `tests/data/README.md` says whose they are."""

import csv
from pathlib import Path

import pytest

from game21_qt.analysis.basic_strategy import chart_for
from game21_qt.analysis.columns import UP_CARDS, card_name
from game21_qt.analysis.hands import hand_of
from game21_qt.analysis.pricing import price
from game21_qt.analysis.splits import splits_of
from game21_qt.analysis.tree import Tree
from game21_qt.blackjack.composition import without
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.position import Position
from game21_qt.blackjack.tables import TABLES

STRIP = TABLES["vegas-strip"].rules
COLUMNS = {Move.STAND: "stand", Move.HIT: "hit", Move.DOUBLE: "double", Move.SPLIT: "split_cdz"}


def rows_of(name):
    text = (Path(__file__).parents[1] / "data" / name).read_text("utf-8")
    return list(csv.DictReader(text.splitlines()))


def rules_in(row):
    return STRIP.changed({key: value for key, value in row.items() if key in STRIP.as_dict()})


def points_in(text):
    return tuple(1 if name == "A" else int(name) for name in text.split())


VALUES = rows_of("values.csv")


@pytest.mark.parametrize("shoe", sorted({row["shoe"] for row in VALUES}))
def test_every_value(shoe):
    for row in (row for row in VALUES if row["shoe"] == shoe):
        rules = rules_in(row | {"double": "any"})  # In this file, that column is a value.
        cards, (up,) = points_in(row["hand"]), points_in(row["up"])
        known = {move: float(row[column]) for move, column in COLUMNS.items() if row[column]}
        unseen = without(points_in(shoe), (*cards, up))
        spare = rules.split_hands - 1
        position = Position(rules, cards, up, unseen, tuple(known), 100, spare_hands=spare)
        if Move.SPLIT in known:  # The reference splits again whenever it may, which is a floor.
            tree = Tree(rules, up, without(points_in(shoe), [up]), cards[:1])
            gains = splits_of(tree, cards[:1], rules.split_hands)[0].gains()
            by_limit = [gain / tree.played[hand_of(cards)] for gain in gains]
            assert by_limit[-1] == pytest.approx(known[Move.SPLIT], abs=1e-9), row
            known[Move.SPLIT] = max(by_limit)
        assert known and price(position).values == pytest.approx(known, abs=1e-9), row


@pytest.mark.parametrize("row", rows_of("edges.csv"), ids=lambda row: row["edge_cdz"])
def test_every_house_edge(row):
    assert chart_for(rules_in(row)).house_edge == pytest.approx(float(row["edge_cdz"]), abs=1e-8)


@pytest.mark.parametrize(
    "row", rows_of("floor_edges.csv"), ids=lambda row: f"{row['table']} {row['rules']}"
)
def test_the_house_edge_of_each_rarer_rule_and_variant(row):
    rules = TABLES[row["table"]].rules.changed(dict(r.split("=") for r in row["rules"].split()))
    wanted = pytest.approx(float(row["house_edge"]), abs=float(row["within"]))
    assert chart_for(rules).house_edge == wanted


@pytest.mark.parametrize("hit_soft_17", ["false", "true"])
@pytest.mark.parametrize("decks", [1, 2, 4, 6, 8])
def test_every_cell_of_the_published_chart(decks, hit_soft_17):
    wanted = (str(decks) if decks < 4 else "4-8", hit_soft_17)
    published = {
        (row["hand"], up): row[card_name(up)]
        for row in rows_of("charts.csv")
        if (row["decks"], row["hit_soft_17"]) == wanted
        for up in UP_CARDS
    }
    cells = chart_for(STRIP.changed({"decks": decks, "hit_soft_17": hit_soft_17})).cells
    assert len(published) == 340
    assert {place: cells[place].letters for place in published} == published


def test_the_deviation_of_a_round_is_near_the_measured_one():
    # FreeBJ and Libre Blackjack both measure 1.154 at this table.
    chart = chart_for(STRIP.changed({"surrender": False}))
    assert chart.deviation == pytest.approx(1.154, rel=0.02)
