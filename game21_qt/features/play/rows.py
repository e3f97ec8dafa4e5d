"""Shares the table's height among its rows, giving the cards all that the rest can spare."""

from typing import NamedTuple

from game21_qt.table.geometry import TableGeometry, even
from game21_qt.table.marker_item import MARGIN, POINTER_MARGIN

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
        self.gap = gap = 0.01 * unit
        self.badge = (0.048 if needs.several_hands else 0.051) * text
        self.circle = needs.circles * (
            0.092 * max(unit, text) if needs.several_hands else 0.105 * unit
        )
        self.plate = needs.plates * 0.046 * text
        # A lone hand has its total beside its circle, which leaves more height for the cards.
        self.is_badge_beside = needs.circles and not needs.several_hands
        below = [self.badge * (not self.is_badge_beside), self.circle, self.plate]
        self.foot = sum(row + gap for row in below if row)
        # Name plates are fixed to the edge of the rail. Nothing else touches it.
        self.floor = geometry.rail + (0.2 * geometry.button_height if needs.plates else -gap)
        notice = geometry.notice_size.height()
        above_hands = POINTER_MARGIN * unit if needs.several_hands else (MARGIN + 0.006) * unit
        middle = gap + self.badge + gap / 2 + notice + above_hands
        room = self.floor - self.foot - middle - geometry.top - 0.002 * unit
        least = geometry.dealer_box.height() - self.badge - gap  # The notice clears the corners.
        card = min(room / 2, room - least, 1.4 * _WIDEST_CARD * unit)
        dealer = max(card, least)
        self.card_width, self.dealer_card_width = (even(h / 1.4 - 1) for h in (card, dealer))
        spare = room - card - dealer
        self.dealer_bottom = geometry.top + 0.15 * spare + dealer
        self.ceiling = self.dealer_bottom + 0.3 * spare + middle  # Of the players' cards.
        self.notice = self.ceiling - above_hands - notice / 2
