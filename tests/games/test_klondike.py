import random
from collections import Counter
from itertools import pairwise

import pytest

from game21_qt.cards.card import PACK, is_red
from game21_qt.cards.notation import from_codes, to_codes
from game21_qt.errors import GameError
from game21_qt.games.klondike import advice
from game21_qt.games.klondike.game import KlondikeRecord
from game21_qt.games.klondike.layout import KlondikeLayout
from game21_qt.games.klondike.position import (
    COLUMNS,
    FOUNDATIONS,
    PILES,
    STOCK,
    WASTE,
    Move,
    Position,
    deck_of,
    foundation_of,
    rank_of,
)
from game21_qt.table.geometry import TableGeometry
from tests.games.playing import command, open_game, reloaded


def position(stock="", columns=(), draw=3, rest_up=False):
    """The stock is from the top. With `rest_up`, every other card is on its foundation."""
    piles = [[] for _ in PILES]
    piles[STOCK] = from_codes(stock)[::-1]
    for pile, cards in zip(COLUMNS, columns, strict=False):
        piles[pile] = from_codes(cards)
    used = {card for pile in piles for card in pile}
    for card in sorted(set(PACK) - used if rest_up else (), key=rank_of):
        piles[foundation_of(card)].append(card)
    return Position(tuple(map(tuple, piles)), (len(piles[STOCK]), *[0] * 12), draw)


def one_pass(at):
    """The cards that a pass through the stock shows, and the position after the redeal."""
    shown = []
    while at.piles[STOCK]:
        at = at.after(at.stock_move)
        shown.append(at.piles[WASTE][-1].code)
    return shown, at.after(at.stock_move)


def test_drawing_three_shows_the_same_cards_until_one_is_played():
    at = start = position("AC 2D 3H 4S 5C 6D 7H", ["4C"])
    for _ in range(3):
        shown, at = one_pass(at)
        assert (shown, at) == (["3H", "6D", "7H"], start)
    at = at.after(at.stock_move)
    move = Move(WASTE, COLUMNS[0])
    assert at.is_legal(move)
    shown, at = one_pass(at.after(move))
    assert shown == ["6D", "7H"] and one_pass(at)[0] == ["4S", "7H"]


def test_draw_undo_draw_shows_the_same_card():
    game = open_game("klondike")
    game.deal(1, 3)
    first = game.turn_stock()[0].snapshot
    game.undo()
    assert game.turn_stock()[0].snapshot == first and len(first.piles[WASTE]) == 3


def test_a_numbered_deal_never_changes():
    assert to_codes(deck_of(1)) == (
        "6S QC 5D KS AC 5S 7S 10H 2D AS 7D 4C 5C 3D AH 3S 9H JS QD 2S QS 4D QH 9S KD 3C "
        "7C JD 7H 10D 4H 4S JC 5H 8D JH 9D AD 6C 8H 2H 8S 6H 2C KH 6D 10S 3H 10C 8C 9C KC"
    )
    assert to_codes(deck_of(999_999)[:7]) == "4C 8C 4S 6C 9D JD 8S"
    game = open_game("klondike")
    game.deal(13)
    assert to_codes(game.position.piles[pile][-1] for pile in COLUMNS) == "QD AS 4S AC AD 5H 10D"
    assert game.position.piles[STOCK][-1] == deck_of(13)[28]


def test_what_may_go_where():
    at = position(columns=["8S 7H", "8C", "8D", "KD", "AS", "2S"])
    assert set(at.moves()) == {Move(2, 3), Move(5, 8), Move(6, FOUNDATIONS[0])}


@pytest.mark.parametrize(
    "move", [Move(2, 3, 2), Move(STOCK, 2), Move(STOCK, WASTE, 2), Move(40, 2)]
)
def test_an_illegal_move_changes_nothing(move):
    game = open_game("klondike")
    game.deal(13)
    before = reloaded(game.record)
    with pytest.raises(GameError):
        game.play(move)
    assert game.record == before
    with pytest.raises(ValueError, match="against the rules"):
        KlondikeRecord(13, 1, [move], 1)


def test_the_finish_is_offered_only_when_it_cannot_stall():
    assert advice.finish(position("JS QS KS", rest_up=True)) is None  # Only the king ever shows.
    assert len(advice.finish(position("KS QS JS", rest_up=True))) == 4
    assert advice.finish(position("JS QS KS", draw=1, rest_up=True))
    covered = position(columns=["KS QS"], rest_up=True)
    assert advice.finish(covered) and not advice.finish(
        covered._replace(hidden=(0, 0, 1, *[0] * 10))
    )


@pytest.mark.parametrize(("draw", "winnable"), [(1, 13), (3, 115)])
def test_following_the_hints_always_ends_and_can_win(draw, winnable):
    for number in (*range(1, 5), winnable):
        game = open_game("klondike")
        game.deal(number, draw)
        at, seen = game.position, set()
        while move := advice.hint(at):
            assert at not in seen and at.is_legal(move)
            seen.add(at)
            at = at.after(move)
    assert at.is_won


def test_a_deal_is_counted_once_however_often_it_is_undone_and_won():
    game = open_game("klondike")
    game.deal(13)
    assert game.record.played == 0
    while not advice.finish(game.position):
        game.play(advice.hint(game.position))
    game.finish()
    game.restart()
    assert game.position == KlondikeRecord(13).positions()[0]
    while not game.redo_refusal():
        game.redo()
    assert game.position.is_won and (game.record.wins, game.record.played) == (1, 1)


@pytest.mark.parametrize("seed", range(3))
def test_no_card_is_gained_lost_shown_or_hidden_in_random_play(seed):
    game, rng = open_game("klondike"), random.Random(seed)
    for step in range(400):
        seen, at = command(game, rng)[-1].snapshot, game.position
        assert Counter(card for pile in at.piles for card in pile) == Counter(PACK)
        assert sorted(each.key for pile in seen.piles for each in pile) == list(range(52))
        assert [sum(each.card is None for each in pile) for pile in seen.piles] == list(at.hidden)
        for column in COLUMNS:
            run = at.piles[column][at.hidden[column] :]
            assert bool(run) == bool(at.piles[column])
            assert all(
                rank_of(a) == rank_of(b) + 1 and is_red(a) != is_red(b) for a, b in pairwise(run)
            )
        for pile in FOUNDATIONS:
            cards = [(foundation_of(card), rank_of(card)) for card in at.piles[pile]]
            assert cards == [(pile, rank + 1) for rank in range(len(cards))]
        if step % 40 == 0:
            assert open_game("klondike", reloaded(game.record)).start()[0].snapshot == seen


@pytest.mark.parametrize("size", [(527, 430), (827, 430), (700, 1000), (2487, 1390)])
def test_the_longest_column_shows_every_rank_and_keeps_off_the_rail(size):
    geometry, seen = TableGeometry(*size), open_game("klondike").deal(1)[-1].snapshot
    longest = seen.piles[COLUMNS[-1]] + seen.piles[COLUMNS[-1]][-1:] * 12
    piles = (*seen.piles[: COLUMNS[-1]], longest, *seen.piles[COLUMNS.stop :])
    layout = KlondikeLayout(geometry, seen._replace(piles=piles))
    column = layout.piles()[COLUMNS[-1]]
    steps = [b.pose.y - a.pose.y for a, b in pairwise(column.cards[6:])]
    assert min(steps) >= 0.185 * 1.4 * layout.card_width - 1
    last = column.outline(-1)
    assert (
        last.bottom() < geometry.rail - geometry.rail_rise(last.right()) and last.right() < size[0]
    )
