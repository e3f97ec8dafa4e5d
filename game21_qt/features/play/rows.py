"""Shares the table's height among its rows, giving the cards all that the rest can spare."""

from typing import NamedTuple

from game21_qt.table.geometry import TableGeometry, even
from game21_qt.table.marker_item import POINTER_MARGIN

_WIDEST_CARD = 0.25  # In units. Any wider, and the dealer's would reach the coach and the shoe.


class Needs(NamedTuple):
    """What must fit on the table, besides the cards."""

    circles: bool
    plates: bool
    several_hands: bool


class Rows:
    """The heights of the rows, in pixels. Below a hand come its total, circle and name plate."""

    def __init__(self, geometry: TableGeometry, needs: Needs) -> None:
        unit, text = geometry.unit, geometry.text_unit
        self.gap = gap = 0.012 * unit
        self.badge = (0.048 if needs.several_hands else 0.054) * text
        self.circle = needs.circles * (0.095 * text if needs.several_hands else 0.118 * unit)
        self.plate = needs.plates * 0.046 * text
        # A lone hand has its total beside its circle, which leaves more height for the cards.
        self.is_badge_beside = needs.circles and not needs.several_hands
        below = [self.badge * (not self.is_badge_beside), self.circle, self.plate]
        self.foot = sum(row + gap for row in below if row)
        self.floor = geometry.rail - gap
        notice = geometry.notice_size.height()
        above_hands = POINTER_MARGIN * unit if needs.several_hands else gap
        middle = gap + self.badge + gap / 2 + notice + above_hands
        room = self.floor - self.foot - middle - geometry.top
        least = geometry.dealer_box.height() - self.badge - gap  # The notice clears the corners.
        card = min(room / 2, room - least, 1.4 * _WIDEST_CARD * unit)
        self.card_width = even(card / 1.4 - 1)
        spare = room - card - max(card, least)
        self.dealer_top = geometry.top + 0.15 * spare
        self.notice = self.dealer_top + max(card, least) + 0.3 * spare + middle
        self.notice -= above_hands + notice / 2
        self.ceiling = self.notice + notice / 2 + above_hands  # Of the players' cards.
