"""Changes to a deal. A card in brackets is face down."""

import pytest

from game21_qt.blackjack.deal import Row, Slot, StagedCard, StagedDeal
from game21_qt.blackjack.tables import TABLES
from game21_qt.cards.notation import from_codes
from game21_qt.errors import GameError
from game21_qt.features.editor.deal_edits import (
    next_empty_slot,
    row_text,
    with_card_moved,
    with_new_card,
    with_row_typed,
    with_table,
    without_card,
)
from tests.blackjack.deals import deal

ACE, KING = from_codes("AS KD")


@pytest.mark.parametrize(
    ("before", "slot", "after"),
    [
        (("", ""), (Row.DEALER, 0), ("AS", "")),
        (("(9C)", ""), (Row.DEALER, 1), ("(9C) AS", "")),
        (("9C", ""), (Row.DEALER, 1), ("9C (AS)", "")),
        (("9C", "2H 3H"), (Row.PLAYER, 1), ("9C", "2H AS 3H")),
    ],
)
def test_a_new_card_is_face_up_unless_it_joins_the_dealers_up_card(before, slot, after):
    assert with_new_card(deal(*before), Slot(*slot), ACE) == deal(*after)


def test_a_removed_card_leaves_no_gap():
    assert without_card(deal("", "2H 3H 4H"), Slot(Row.PLAYER, 1)) == deal("", "2H 4H")


def test_a_card_moved_along_its_row_stays_as_it_lay():
    moved = with_card_moved(deal("9C 2D"), Slot(Row.DEALER, 0), Slot(Row.DEALER, 1))
    assert moved == deal("2D 9C")


def test_a_card_moved_to_another_row_lies_as_a_new_one_would():
    moved = with_card_moved(deal("9C (2D)", "QS"), Slot(Row.DEALER, 1), Slot(Row.PLAYER, 0))
    assert moved == deal("9C", "2D QS")


@pytest.mark.parametrize(
    ("rows", "slot"),
    [
        (("", "QS"), (Row.PLAYER, 1)),
        (("9C", "QS 5H"), (Row.DEALER, 1)),
        (("9C (2D)", "QS 5H"), (Row.NEXT, 0)),
    ],
)
def test_the_player_is_filled_first_then_the_dealer_then_the_queue(rows, slot):
    assert next_empty_slot(deal(*rows)) == slot


@pytest.mark.parametrize(
    ("row", "typed", "shown"),
    [
        (Row.PLAYER, "qs, 5h", "QS 5H"),
        (Row.DEALER, "9C 2D 3D", "9C (2D) (3D)"),
        (Row.DEALER, "(9C) 2D [3D 4D] 5D", "(9C) 2D (3D) (4D) 5D"),
    ],
)
def test_a_typed_row_reads_back(row, typed, shown):
    assert row_text(with_row_typed(StagedDeal(), row, typed), row) == shown


def test_an_open_suit_takes_a_card_that_is_nowhere_else_in_the_deal():
    typed = with_row_typed(deal("AS", "AD"), Row.PLAYER, "A A AH")
    assert row_text(typed, Row.PLAYER) == "AD AC AH"


def test_a_retyped_card_keeps_its_place_in_the_file_but_a_copy_has_none():
    before = StagedDeal(player=(StagedCard(ACE, origin=0), StagedCard(KING, origin=1)))
    typed = with_row_typed(before, Row.PLAYER, "KD 2C KD AS")
    assert [each.origin for each in typed.player] == [1, None, None, 0]


def test_a_row_holds_40_cards():
    slot = Slot(Row.NEXT, 0)
    full = with_new_card(with_row_typed(StagedDeal(), Row.NEXT, "2 " * 39), slot, ACE)
    assert len(full.next) == 40
    with pytest.raises(GameError, match="at most 40"):
        with_new_card(full, slot, ACE)
    with pytest.raises(GameError, match="at most 40"):
        with_row_typed(StagedDeal(), Row.NEXT, "2 " * 41)


def test_the_hole_card_lies_as_the_table_deals_it():
    classic = with_row_typed(StagedDeal(), Row.DEALER, "KS 6D 2C")
    exposed = with_table(classic, TABLES["double-exposure"])
    assert row_text(exposed, Row.DEALER) == "KS 6D (2C)"
    assert with_table(exposed, classic.table) == classic
    typed = clicked = StagedDeal(table=exposed.table)
    for place, staged in enumerate(classic.dealer):
        clicked = with_new_card(clicked, Slot(Row.DEALER, place), staged.card)
    assert clicked == with_row_typed(typed, Row.DEALER, "KS 6D 2C") == exposed
