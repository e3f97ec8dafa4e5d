"""Wherever the hands are put, every index shows and nothing collides."""

from itertools import combinations

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from PySide6.QtCore import QRectF

from game21_qt import Game21
from game21_qt.blackjack.events import SeenHand, SeenWager, Turn
from game21_qt.blackjack.tables import find_table
from game21_qt.cards.card import PACK
from game21_qt.features.play.layout import BlackjackLayout, card_outline
from game21_qt.table.chips import chips_for, rack_for
from game21_qt.table.geometry import TableGeometry
from game21_qt.table.marker_item import MARGIN, POINTER_MARGIN
from game21_qt.table.rail_layout import SLOTS
from tests.strategies import quick

STRIP, TWO_SIDE_BETS = "vegas-strip", "21+3 buster"
# The felt of a 900×480 window, of one with a banner and a panel too, of 1920×1080 and of 3840×2160.
SMALL, TINY = TableGeometry(831, 408), TableGeometry(420, 370)
LARGE, HUGE = TableGeometry(1851, 1008), TableGeometry(3840, 2160)
DOUBLED, INSURANCE = 0, SeenWager("insurance", "Insurance", 250)
sizes = st.builds(TableGeometry, st.integers(831, 3840), st.integers(370, 2160)) | st.builds(
    TableGeometry, st.integers(420, 900), st.integers(370, 700)
)
hands = st.sampled_from([DOUBLED, 1, 2, 2, 3, 4, 5]) | st.integers(1, 12)
tables = st.lists(st.lists(hands, max_size=4), min_size=1, max_size=7)


def lay_out(size, spots, table=STRIP, dealer=2, turn=None, players=1, insured=False, sides=None):
    """`spots` holds the number of cards in each hand of each spot, or DOUBLED."""
    changes = {"side_bets": sides} if sides and table == STRIP else {}
    empty = Game21(find_table(table).changed(changes)).snapshot()
    players = min(players, len(spots))
    full = [
        empty.spots[0]._replace(
            player=number * players // len(spots),
            hands=[SeenHand(PACK[: n or 3], doubled=n == DOUBLED) for n in spot],
            wagers=[INSURANCE] * (insured and table == STRIP),
        )
        for number, spot in enumerate(spots)
    ]
    snapshot = empty._replace(
        players=empty.players * players,
        spots=full,
        dealer=SeenHand(PACK[:dealer]),
        turn=None if turn is None else Turn(turn % len(spots), 0),
    )
    return BlackjackLayout(size, snapshot)


def index_of(pose):
    card, across, down = card_outline(pose), 0.24 * pose.width, 0.32 * 1.4 * pose.width
    if pose.angle:
        return QRectF(card.right() - down, card.y(), down, across)
    return QRectF(card.x(), card.y(), across, down)


def collide(one, other):
    """Rounding to pixels may make neighbours share one."""
    shared = one & other
    return shared.width() > 1 and shared.height() > 1


def card_width(layout, spot=0):
    return layout.spots[spot].hands[0].cards[0].width


@quick(300)
@given(
    sizes,
    tables,
    st.sampled_from(["game21", STRIP]),
    st.integers(1, 12),
    st.none() | st.integers(0, 6),
    st.integers(1, 7),
    st.booleans(),
    st.sampled_from([None, "buster", TWO_SIDE_BETS]),
)
@example(SMALL, [[11, 9, 8, 12]], STRIP, 7, 0, 1, True, None)
@example(SMALL, [[2]] * 7, STRIP, 2, 0, 7, True, TWO_SIDE_BETS)
@example(TINY, [[2]], STRIP, 2, 0, 1, True, TWO_SIDE_BETS)
@example(TableGeometry(420, 423), [[], [DOUBLED, DOUBLED, 1], []], STRIP, 1, None, 1, True, None)
@example(SMALL, [[21]], "game21", 2, 0, 1, False, None)
@example(SMALL, [[12, 9, 8, DOUBLED]] * 7, STRIP, 12, 3, 7, True, None)
@example(TINY, [[12, 9, 8, DOUBLED]] * 7, STRIP, 12, 6, 7, True, TWO_SIDE_BETS)
@example(HUGE, [[12, 9, 8, DOUBLED]] * 7, STRIP, 12, 0, 3, True, None)
def test_no_index_is_hidden_and_nothing_overlaps(
    size, spots, table, dealer, turn, players, insured, sides
):
    layout = lay_out(size, spots, table, dealer, turn, players, insured, sides)
    played = [hand for spot in layout.spots for hand in spot.hands]
    on_felt = [layout.dealer.box, layout.dealer.badge, layout.band]
    on_felt += [size.shoe_box, size.tray_box, size.coach_box, *layout.free_circles]
    next_bets = [spot.circle for spot in layout.spots] + layout.free_circles
    for spot in layout.spots:
        assert list(spot.sides) == list(spot.next_sides) == (sides or "").split() * (table == STRIP)
        assert len(spot.wagers) == (insured and table == STRIP)
        for wager in spot.wagers:  # Among side bets, it may have to lie on the cards.
            if not (sides and spot.hands[0].box.adjusted(-1, 0, 0, 0).contains(wager)):
                on_felt.append(wager)
            assert not any(collide(index_of(pose), wager) for pose in spot.hands[0].cards)
        on_felt += [rect for side in spot.sides.values() for rect in side]
        next_bets += [rect for side in spot.next_sides.values() for rect in side]
    assert not any(collide(*pair) for pair in combinations(next_bets, 2))
    for hand in played:
        side = MARGIN * hand.marker_unit
        above = POINTER_MARGIN * hand.marker_unit if played[1:] else side
        on_felt += [hand.box.adjusted(-side, -above, side, 0), hand.badge, hand.circle]
    on_rail = [*map(layout.rail.slot, range(SLOTS)), layout.rail.left_end, layout.rail.right_end]
    everything = [*on_felt, *layout.plates.values(), *map(QRectF, on_rail)]

    for one, other in combinations(filter(None, everything), 2):
        assert not collide(one, other)
    for rect in filter(None, everything):
        assert QRectF(0, 0, *size).contains(rect)
    for rect in filter(None, on_felt):
        assert rect.bottom() <= size.rail - size.rail_rise(rect.center().x()) + 1
    for hand in [layout.dealer, *played]:
        for under, over in combinations(hand.cards, 2):
            assert not collide(index_of(under), card_outline(over))
        assert not any(collide(index_of(pose), hand.ribbon) for pose in hand.cards)
        assert not collide(hand.ribbon, layout.band)


@pytest.mark.parametrize("table", ["game21", STRIP])
@pytest.mark.parametrize("size", [SMALL, TableGeometry(1297, 696), LARGE, HUGE])
def test_a_lone_hands_cards_are_a_quarter_of_the_tables_height(size, table):
    layout = lay_out(size, [[5]], table)
    assert 1.4 * card_width(layout) >= size.height / 4
    assert card_width(layout) == layout.dealer.cards[0].width


def test_cards_stay_large_at_a_busy_table():
    assert card_width(lay_out(SMALL, [[5, 3, 3, 4]])) >= 56
    assert card_width(lay_out(SMALL, [[3]] * 7, players=7)) >= 50
    assert card_width(lay_out(LARGE, [[3]] * 7, players=7)) >= 130


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_where_it_cannot_all_fit_the_spot_in_play_is_enlarged_and_the_others_shrink(size):
    crowded = [[4, 3], [3, 5, 2], [3], [4, 3, 2, 2], [2, 2], [2], [2, 2]]
    level, layout = lay_out(size, crowded), lay_out(size, crowded, turn=3)
    others = {card_width(layout, spot) for spot in (0, 1, 2, 4, 5, 6)}
    assert max(others) < card_width(level) < card_width(layout, 3)
    roomy = lay_out(size, [[2]] * 7, turn=3)
    assert card_width(roomy, 3) == card_width(roomy, 0)


@pytest.mark.parametrize("size", [TableGeometry(1111, 713), LARGE])
def test_results_cover_no_card_of_a_short_hand_at_seven_seats(size):
    for spot in lay_out(size, [[3]] * 7, players=7).spots:
        assert not collide(spot.hands[0].ribbon, spot.hands[0].box)


def test_a_double_lies_sideways():
    (hand,) = lay_out(SMALL, [[DOUBLED]]).spots[0].hands
    assert [pose.angle for pose in hand.cards] == [0, 0, 90]


@pytest.mark.parametrize("size", [TINY, SMALL, LARGE])
@pytest.mark.parametrize("spots", range(1, 8))
def test_a_free_circle_is_shown_until_all_seven_are_taken(size, spots):
    for sides in (None, TWO_SIDE_BETS):
        assert bool(lay_out(size, [[2]] * spots, sides=sides).free_circles) == (spots < 7)


def test_side_bets_leave_the_cards_large_and_can_be_clicked_at_a_full_small_table():
    layout = lay_out(SMALL, [[3]] * 7, players=7, sides=TWO_SIDE_BETS)
    assert card_width(layout) >= 50
    outlines = [side.outline for spot in layout.spots for side in spot.next_sides.values()]
    assert min(min(rect.width(), rect.height()) for rect in outlines) >= 30
    assert 1.4 * card_width(lay_out(SMALL, [[5]], sides=TWO_SIDE_BETS)) >= SMALL.height / 4


def test_a_stack_is_the_fewest_chips_with_the_large_under_the_small():
    assert chips_for(63_750) == [50_000, 10_000, 2500, 500, 500, 100, 100, 50]


def test_the_rack_suits_the_limits():
    assert rack_for(5, 500) == [100, 500, 2500, 10_000, 50_000]
    assert rack_for(100, 1000) == [2500, 10_000, 50_000, 100_000]
    assert rack_for(10**6, 10**6) == [10_000_000]
