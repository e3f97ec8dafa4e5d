"""Changes to a deal. Each gives a new one."""

import re
from collections import Counter

from game21_qt.blackjack.deal import MAX_ROW_LENGTH, Row, Slot, StagedCard, StagedDeal
from game21_qt.cards.card import SUITS, Card
from game21_qt.cards.notation import card_of, parse_cards
from game21_qt.errors import GameError


def with_card(deal: StagedDeal, slot: Slot, laid: StagedCard) -> StagedDeal:
    cards = deal.row(slot.row)
    _check_length(len(cards) + 1)
    return deal.with_row(slot.row, (*cards[: slot.place], laid, *cards[slot.place :]))


def without_card(deal: StagedDeal, slot: Slot) -> StagedDeal:
    cards = deal.row(slot.row)
    return deal.with_row(slot.row, (*cards[: slot.place], *cards[slot.place + 1 :]))


def with_new_card(
    deal: StagedDeal, slot: Slot, card: Card, origin: int | None = None
) -> StagedDeal:
    """It lies face up, unless it is the dealer's and the dealer has an up card."""
    is_hidden = slot.row is Row.DEALER and deal.up_place is not None
    return with_card(deal, slot, StagedCard(card, not is_hidden, origin))


def with_card_moved(deal: StagedDeal, source: Slot, target: Slot) -> StagedDeal:
    laid, rest = deal.row(source.row)[source.place], without_card(deal, source)
    if source.row is target.row:
        return with_card(rest, target, laid)
    return with_new_card(rest, target, laid.card, laid.origin)


def vacancy(deal: StagedDeal) -> Slot:
    """Where a card is wanted most: two for the player, two for the dealer, and then the queue."""
    row = next((row for row in (Row.PLAYER, Row.DEALER) if len(deal.row(row)) < 2), Row.NEXT)
    return Slot(row, len(deal.row(row)))


def row_text(deal: StagedDeal, row: Row) -> str:
    """A face-down card is in brackets."""
    return " ".join(
        card.code if face_up else f"({card.code})" for card, face_up, _ in deal.row(row)
    )


def with_row_typed(deal: StagedDeal, row: Row, text: str) -> StagedDeal:
    """Without any brackets, the dealer's cards after the first are face down."""
    pieces = re.split(r"[(\[]([^()\[\]]*)[)\]]", text)
    named = [(card, n % 2 == 0) for n, piece in enumerate(pieces) for card in parse_cards(piece)]
    _check_length(len(named))
    used = Counter(laid.card for slot, laid in deal.slots() if slot.row is not row)
    used.update(card_of(face, suit) for (face, suit), _ in named if suit)
    earlier, cards = list(deal.row(row)), []
    for place, ((face, suit), face_up) in enumerate(named):
        card = min(
            (card_of(face, each) for each in ([suit] if suit else SUITS)), key=used.__getitem__
        )
        used[card] += suit is None
        same = next((laid for laid in earlier if laid.card == card), None)
        if same:
            earlier.remove(same)
        is_hidden = row is Row.DEALER and place > 0 and len(pieces) == 1
        cards.append(StagedCard(card, face_up and not is_hidden, same.origin if same else None))
    return deal.with_row(row, tuple(cards))


def _check_length(cards: int) -> None:
    if cards > MAX_ROW_LENGTH:
        raise GameError(f"a row holds at most {MAX_ROW_LENGTH} cards")
