"""Works out the basic strategy chart and the house edge for any rules."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

import numpy as np

from game21_qt.analysis.chart import (
    ROW_HANDS,
    Cell,
    CellKey,
    Chart,
    RowKind,
    first_sheet_row,
    pair_row,
    sheet_rows,
    total_row,
    total_row_of_pair,
)
from game21_qt.analysis.columns import column_for, columns_at
from game21_qt.analysis.hands import BUST, EMPTY, LENGTH, SOFT, TOTAL, Floats
from game21_qt.analysis.pricing import Gains, dealer_totals, doubled_gains, plain_gains
from game21_qt.analysis.sheets import DOUBLED, FIRST_SHEET, Sheet, sheet_for, sheets_at
from game21_qt.analysis.starting_hands import (
    StartingHand,
    face_up_natural,
    openings,
    round_gain,
    round_square,
    starting_hands,
)
from game21_qt.analysis.tree import HandKind, Tree
from game21_qt.blackjack.composition import without
from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.variants.registry import variant_of

_ENDINGS = (Move.STAND, Move.HIT, Move.SPLIT)
_STRAY = 1e-9  # The weight of a hand that best play never comes to.


class _Sum(NamedTuple):
    """Some hands of one cell: their chance, and the sums of chance times each figure."""

    chance: float
    played: float
    gains: dict[Move, float]


@lru_cache(maxsize=32)
def chart_for(rules: Rules) -> Chart:
    """Return basic strategy and the house edge for these rules."""
    shoe = variant_of(rules).shoe_counts
    sums: dict[int, dict[str, list[_Sum]]] = defaultdict(lambda: defaultdict(list))
    dealer: dict[int, dict[int | Outcome, float]] = {each: {} for each in columns_at(rules)}
    shares = dict.fromkeys(dealer, 0.0)
    mean, mean_square = face_up_natural(rules, shoe)
    for chance, shown in openings(rules, shoe):
        column = column_for(shown)
        tree = Tree(rules, shown[0], without(shoe, shown), (), hole=sum(shown[1:]))
        deals = list(starting_hands(tree))
        mean += chance * round_gain(tree, deals)
        mean_square += chance * round_square(tree, deals)
        for row, (weight, played, gains) in _sums(tree, deals):
            gains = {move: chance * gain for move, gain in gains.items()}
            sums[column][row].append(_Sum(chance * weight, chance * played, gains))
        shares[column] += chance
        for end, share in dealer_totals(tree, EMPTY).items():
            known = dealer[column].get(end, share)
            dealer[column][end] = known + (share - known) * chance / shares[column]
        del tree  # Or two would be in memory at once.
    cells: dict[CellKey, Cell] = {
        (row, column): cell
        for column in dealer
        for row, cell in _cells(rules, column, sums[column]).items()
    }
    return Chart(rules, cells, -mean, sqrt(mean_square - mean**2), dealer)


def column_of(tree: Tree, deals: list[StartingHand]) -> dict[str, Cell]:
    """Return the first sheet's cells for one up card, by row."""
    sums = defaultdict(list)
    for row, each in _dealt_sums(tree, deals, FIRST_SHEET):
        sums[row].append(each)
    return _dealt_cells(tree.showdown.rules, tree.showdown.up, sums, FIRST_SHEET)


def preferred(rules: Rules, row: str, values: dict[Move, float]) -> tuple[Move, ...]:
    """Return the moves from the best down, as far as one that needs no fallback."""
    # A split ace that pairs again may be unable to hit.
    are_aces = first_sheet_row(row) == pair_row(1)
    one_card = are_aces and rules.resplit_aces and not rules.hit_split_aces
    endings = (Move.STAND, Move.SPLIT) if one_card and Move.SPLIT in values else _ENDINGS
    ranked = sorted(values, key=values.__getitem__, reverse=True)
    last = next(place for place, move in enumerate(ranked) if move in endings)
    return tuple(ranked[: last + 1])


def _sums(tree: Tree, deals: list[StartingHand]) -> Iterator[tuple[str, _Sum]]:
    """Yield the sums for every row of every sheet, against the tree's dealer."""
    rules = tree.showdown.rules
    sheets = sheets_at(rules)
    yield from _dealt_sums(tree, deals, FIRST_SHEET)
    if len(sheets) > 1:
        yield from _drawn_sums(tree, deals)
    if (sheet := Sheet(is_free=True)) in sheets:
        free = tree.of_kind(HandKind(True, rules.double_on_any_cards and rules.double_after_split))
        deals = list(starting_hands(free))
        yield from _dealt_sums(free, deals, sheet)
        yield from _drawn_sums(free, deals)


def _dealt_sums(tree: Tree, deals: list[StartingHand], sheet: Sheet) -> Iterator[tuple[str, _Sum]]:
    """Yield each hand of two cards. A pair counts towards a total only if nothing else makes it."""
    rows = [total_row(TOTAL.item(deal.hand), SOFT.item(deal.hand)) for deal in deals]
    made = {row for row, deal in zip(rows, deals, strict=True) if not deal.pair}
    prefix = sheet.prefix
    for row, (hand, chance, pair, gains, _) in zip(rows, deals, strict=True):
        each = _Sum(chance, chance * tree.played.item(hand), {m: chance * gains[m] for m in gains})
        if pair:
            yield prefix + pair_row(pair), each
        if not (pair and row in made):
            yield prefix + row, each


def _drawn_sums(tree: Tree, deals: list[StartingHand]) -> Iterator[tuple[str, _Sum]]:
    """Yield the rows for longer hands, each hand weighted by how often best play comes to it."""
    rules, terms, is_free = tree.showdown.rules, tree.showdown.terms, tree.kind.is_free
    dealt, firsts = np.zeros(BUST), np.full(BUST, Move.STAND.value, dtype=object)
    for hand, chance, _, gains, _ in deals:
        dealt[hand], firsts[hand] = chance, max(gains, key=gains.__getitem__).value
    hits = np.where(LENGTH == 2, firsts == Move.HIT.value, tree.draws_again)
    reached = tree.chances_of_reaching(dealt, hits)
    anyhow = _STRAY * tree.chances_of_reaching(dealt, terms.may_play)
    every = np.arange(BUST)
    gains = plain_gains(tree, every)
    lengths = np.array([sheet_for(rules, max(2, n), is_free=is_free).cards for n in range(22)])
    for sheet in sheets_at(rules):
        if sheet.cards > 2 and sheet.is_free == is_free and not sheet.is_doubled:
            weights = (reached + anyhow) * (lengths[LENGTH] == sheet.cards) * terms.may_play
            for row, of_row in _rows_by_total(rules, sheet, weights):
                moves = [Move.STAND, Move.HIT]
                if tree.kind.doubles_later and terms.may_double[of_row > 0].all():
                    moves.append(Move.DOUBLE)
                yield row, _weighted(tree, of_row, {move: gains[move] for move in moves})
    if DOUBLED in sheets_at(rules) and not is_free:
        doubles = (firsts == Move.DOUBLE.value) | tree.late_doubles
        ends = tree.chances_after_a_card(reached * doubles + anyhow)
        for row, of_row in _rows_by_total(rules, DOUBLED, ends * terms.may_rescue):
            yield row, _weighted(tree, of_row, doubled_gains(tree, every))


def _rows_by_total(rules: Rules, sheet: Sheet, weights: Floats) -> Iterator[tuple[str, Floats]]:
    for row in _total_rows(rules, sheet):
        kind, total = ROW_HANDS[row]
        if (of_row := weights * (total == TOTAL) * ((kind is RowKind.SOFT) == SOFT)).any():
            yield row, of_row


def _weighted(tree: Tree, weights: Floats, gains: Gains) -> _Sum:
    sums = {move: float(np.dot(weights, gain)) for move, gain in gains.items()}
    return _Sum(float(weights.sum()), float(weights @ tree.played[:BUST]), sums)


def _cells(rules: Rules, column: int, sums: dict[str, list[_Sum]]) -> dict[str, Cell]:
    """Return a column of every sheet. A row that the decks cannot make repeats a shorter hand's."""
    cells: dict[str, Cell] = {}
    for sheet in sheets_at(rules):
        if sheet.cards == 2:
            cells |= _dealt_cells(rules, column, sums, sheet)
            continue
        for row in _total_rows(rules, sheet):
            if row in sums:
                cells[row] = _cell(rules, row, sums[row])
            else:
                shorter = sheet._replace(cards=sheet.cards - 1)
                cells[row] = cells[shorter.prefix + first_sheet_row(row)]
    return cells


def _total_rows(rules: Rules, sheet: Sheet) -> list[str]:
    return sheet_rows(rules, sheet, RowKind.HARD) + sheet_rows(rules, sheet, RowKind.SOFT)


def _dealt_cells(
    rules: Rules, column: int, sums: dict[str, list[_Sum]], sheet: Sheet
) -> dict[str, Cell]:
    before_peek = rules.asks_surrender_first(column) and not sheet.is_free
    cells = {
        row: _cell(rules, row, sums[row], before_peek=before_peek, splits=False)
        for row in _total_rows(rules, sheet)
    }
    for row in sheet_rows(rules, sheet, RowKind.PAIR):
        cell = _cell(rules, row, sums[row], before_peek=before_peek)
        cells[row] = cell if Move.SPLIT in cell.values else cells[total_row_of_pair(row)]
    return cells


def _cell(
    rules: Rules, row: str, sums: Sequence[_Sum], *, before_peek: bool = False, splits: bool = True
) -> Cell:
    played = sum(each.played for each in sums)
    natural = float(1 - played / sum(each.chance for each in sums)) if before_peek else 0.0
    moves = [move for move in sums[0].gains if splits or move is not Move.SPLIT]
    values = {
        move: float(sum(each.gains[move] for each in sums) / played) * (1 - natural) - natural
        for move in moves
    }
    return Cell(preferred(rules, row, values), values, natural)
