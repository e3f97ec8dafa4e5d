"""Wherever the hands are put, every index shows and nothing collides."""

from itertools import combinations

from hypothesis import example, given
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, QRectF

from game21_qt import Game21
from game21_qt.blackjack.events import SeenHand
from game21_qt.cards.card import PACK
from game21_qt.features.play.layout import BlackjackLayout
from game21_qt.table.card_images import card_rect
from game21_qt.table.chips import chips_for, rack_for
from game21_qt.table.geometry import TableGeometry
from tests.strategies import quick

SMALL, LARGE = (
    TableGeometry(960, 540),
    TableGeometry(1920, 980),
)  # The felt of a 960×640 and a 1920×1080 window.
sizes = st.builds(TableGeometry, st.integers(440, 3000), st.integers(390, 1600))
tables = st.lists(st.lists(st.integers(1, 9), min_size=1, max_size=4), min_size=1, max_size=5)


def lay_out(size, seats, table="vegas-strip", dealer=2):
    """`seats` holds the number of cards in each hand of each seat."""
    empty = Game21(table).snapshot()
    full = [empty.spots[0]._replace(hands=[SeenHand(PACK[:n]) for n in seat]) for seat in seats]
    return BlackjackLayout(size, empty._replace(spots=full, dealer=SeenHand(PACK[:dealer])))


def outline(pose):
    return card_rect(pose.width).translated(pose.x, pose.y)


def index_of(pose):
    card = outline(pose)
    return QRectF(card.x(), card.y(), 0.24 * card.width() - 1, 0.32 * card.height() - 1)


@quick(150)
@given(sizes, tables, st.sampled_from(["game21", "vegas-strip"]), st.integers(1, 12))
@example(SMALL, [[11, 9, 8, 12]], "vegas-strip", 7)
@example(SMALL, [[21]], "game21", 2)
def test_long_split_hands_never_overlap(size, seats, table, dealer):
    layout = lay_out(size, seats, table, dealer)
    hands = [layout.dealer, *(hand for seat in layout.spots for hand in seat.hands)]
    notice = QRectF(QPointF(), size.notice_size)
    notice.moveCenter(layout.notice)
    for one, other in combinations(hands, 2):
        assert not one.box.intersects(other.box)
        assert not one.badge.intersects(other.badge)
    for hand in hands:
        assert QRectF(0, 0, *size).contains(hand.box)
        assert not hand.box.intersects(notice)
        for under, over in combinations(hand.cards, 2):
            assert not index_of(under).intersects(outline(over))


def test_cards_stay_large_at_a_busy_table():
    def card_width(size, seats):
        return lay_out(size, seats).spots[0].hands[0].cards[0].width

    assert card_width(SMALL, [[5, 3, 3, 4]]) >= 90
    assert card_width(SMALL, [[3], [5, 3], [2], [4, 3], [3]]) >= 56
    assert card_width(LARGE, [[2]]) * 1.4 >= 0.23 * LARGE.height


def test_a_stack_is_made_of_the_fewest_chips():
    assert chips_for(63_750) == [50_000, 10_000, 2500, 500, 500, 100, 100, 50]


def test_the_rack_suits_the_limits():
    assert rack_for(5, 500) == [100, 500, 2500, 10_000, 50_000]
    assert rack_for(100, 1000) == [2500, 10_000, 50_000, 100_000]
    assert rack_for(10**6, 10**6) == [10_000_000]
