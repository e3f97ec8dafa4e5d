"""Changes to a deal. Each function returns a new deal."""

import re
from collections import Counter

from game21_qt.blackjack.deal import MAX_ROW_LENGTH, Row, Slot, StagedCard, StagedDeal
from game21_qt.blackjack.tables import TableRules
from game21_qt.cards.card import SUITS, Card
from game21_qt.cards.notation import card_of, parse_cards
from game21_qt.errors import GameError
from game21_qt.i18n.message import Plural


def with_card(deal: StagedDeal, slot: Slot, staged: StagedCard) -> StagedDeal:
    """Insert a card at `slot`."""
    cards = deal.row(slot.row)
    _check_length(len(cards) + 1)
    return deal.with_row(slot.row, (*cards[: slot.place], staged, *cards[slot.place :]))


def without_card(deal: StagedDeal, slot: Slot) -> StagedDeal:
    """Remove the card at `slot`."""
    cards = deal.row(slot.row)
    return deal.with_row(slot.row, (*cards[: slot.place], *cards[slot.place + 1 :]))


def with_new_card(
    deal: StagedDeal, slot: Slot, card: Card, origin: int | None = None
) -> StagedDeal:
    """Insert a card face up, or face down if it joins a dealer who shows all that he may."""
    is_hidden = slot.row is Row.DEALER and len(deal.shown_places) == deal.dealer_shows
    return with_card(deal, slot, StagedCard(card, not is_hidden, origin))


def with_card_moved(deal: StagedDeal, source: Slot, target: Slot) -> StagedDeal:
    """Move a card. In another row it lies as a new card would."""
    staged, rest = deal.row(source.row)[source.place], without_card(deal, source)
    if source.row is target.row:
        return with_card(rest, target, staged)
    return with_new_card(rest, target, staged.card, staged.origin)


def with_table(deal: StagedDeal, table: TableRules) -> StagedDeal:
    """Move to another table. The hole card is turned if that deals it the other way up."""
    moved = deal._replace(table=table)
    if moved.dealer_shows == deal.dealer_shows or deal.up_place is None or len(deal.dealer) < 2:
        return moved
    slot = Slot(Row.DEALER, deal.hidden_places[0])
    hole = deal.dealer[slot.place]._replace(face_up=moved.dealer_shows > 1)
    return with_card(without_card(moved, slot), slot, hole)


def next_empty_slot(deal: StagedDeal) -> Slot:
    """Return the next slot to fill: two for the player, two for the dealer, then the next cards."""
    row = next((row for row in (Row.PLAYER, Row.DEALER) if len(deal.row(row)) < 2), Row.NEXT)
    return Slot(row, len(deal.row(row)))


def row_text(deal: StagedDeal, row: Row) -> str:
    """Return a row's cards as text, with the face-down ones in brackets."""
    return " ".join(
        card.code if face_up else f"({card.code})" for card, face_up, _ in deal.row(row)
    )


def with_row_typed(deal: StagedDeal, row: Row, text: str) -> StagedDeal:
    """Replace a row with typed cards. With no brackets, the dealer's lie as they are dealt."""
    pieces = re.split(r"[(\[]([^()\[\]]*)[)\]]", text)
    named = [(card, n % 2 == 0) for n, piece in enumerate(pieces) for card in parse_cards(piece)]
    _check_length(len(named))
    used = Counter(staged.card for slot, staged in deal.slots() if slot.row is not row)
    used.update(card_of(face, suit) for (face, suit), _ in named if suit)
    earlier, cards = list(deal.row(row)), []
    for place, ((face, suit), face_up) in enumerate(named):
        card = min(
            (card_of(face, each) for each in ([suit] if suit else SUITS)), key=used.__getitem__
        )
        used[card] += suit is None
        same = next((staged for staged in earlier if staged.card == card), None)
        if same:
            earlier.remove(same)
        is_hidden = row is Row.DEALER and place >= deal.dealer_shows and len(pieces) == 1
        cards.append(StagedCard(card, face_up and not is_hidden, same.origin if same else None))
    return deal.with_row(row, tuple(cards))


def _check_length(cards: int) -> None:
    if cards > MAX_ROW_LENGTH:
        raise GameError(
            Plural(
                "a row holds at most {count} card",
                "a row holds at most {count} cards",
                MAX_ROW_LENGTH,
            )
        )
