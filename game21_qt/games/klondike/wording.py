"""Klondike's piles, moves and rules in words."""

from game21_qt.cards.card import Card, card_title
from game21_qt.games.klondike.game import EventKind, KlondikeEvent, KlondikeSnapshot
from game21_qt.games.klondike.position import COLUMNS, FOUNDATIONS, STOCK, WASTE, Move
from game21_qt.i18n.message import tr, trn


def pile_name(pile: int) -> str:
    if pile in COLUMNS:
        return tr("Column {number}", number=_number(pile))
    return {STOCK: tr("Stock"), WASTE: tr("Waste")}.get(pile) or tr("Foundation")


def place_text(seen: KlondikeSnapshot, pile: int, position: int) -> str:
    """Return the card at a place, with those on it and the face-down ones under it."""
    cards, name = seen.piles[pile], pile_name(pile)
    if not cards:
        is_redeal = pile == STOCK and seen.piles[WASTE]
        what = tr("empty, turn the waste over") if is_redeal else tr("empty")
    elif pile == STOCK:
        what = trn("{count} card", "{count} cards", len(cards))
    else:
        names = [str(card_title(each.card)) for each in cards[position:] if each.card]
        if hidden := sum(each.card is None for each in cards):
            names.append(trn("{count} face down", "{count} face down", hidden))
        what = ", ".join(names)
    return tr("{pile}: {cards}.", pile=name, cards=what)


def table_text(seen: KlondikeSnapshot) -> str:
    """Return the whole table, for a screen reader."""
    if seen.is_won:
        return win_text(seen)
    tops = (pile for pile in (STOCK, WASTE, *FOUNDATIONS) if seen.piles[pile] or pile == STOCK)
    places = [*((pile, -1) for pile in tops), *((column, 0) for column in COLUMNS)]
    return " ".join(place_text(seen, *place) for place in places)


def stock_text(seen: KlondikeSnapshot) -> str:
    """Return the waste's top card and the stock, which are the nearest thing to a hand."""
    return " ".join(place_text(seen, pile, -1) for pile in (WASTE, STOCK))


def foundations_text(seen: KlondikeSnapshot) -> str:
    piles = [pile for pile in FOUNDATIONS if seen.piles[pile]]
    return " ".join(place_text(seen, pile, -1) for pile in piles or FOUNDATIONS[:1])


def win_text(seen: KlondikeSnapshot) -> str:
    return trn(
        "You won deal {number} in {count} move.",
        "You won deal {number} in {count} moves.",
        seen.made,
        number=str(seen.number),
    )


def hint_text(seen: KlondikeSnapshot, move: Move) -> str:
    if move.turns_stock:
        return tr("Draw from the stock.") if move.source == STOCK else tr("Turn the waste over.")
    values = {"card": card_title(_card(seen, move.source, move.cards))}
    if move.target in FOUNDATIONS:
        return tr("Move the {card} to its foundation.", **values)
    return tr("Move the {card} to column {number}.", number=_number(move.target), **values)


def announcement(event: KlondikeEvent) -> str:
    seen, move = event.snapshot, event.move
    if event.kind in (EventKind.SEATED, EventKind.DEALT):
        deal = tr("Klondike, deal {number}.", number=str(seen.number))
        return f"{deal} {table_text(seen)}"
    if event.kind is EventKind.WON:
        return win_text(seen)
    if event.kind is EventKind.UNDONE:
        if move is None:
            return " ".join([tr("Back at the start."), table_text(seen)])
        return " ".join([tr("Undone."), *(place_text(seen, pile, -1) for pile in move[:2])])
    if event.kind is not EventKind.MOVED or move is None:
        return ""
    parts = [_move_text(seen, move)]
    if event.turned_up:
        parts.append(tr("Turned up the {card}.", card=card_title(event.turned_up)))
    elif move.source == WASTE and not move.turns_stock:
        parts.append(place_text(seen, WASTE, -1))
    if event.opens_finish:
        parts.append(tr("You can finish."))
    return " ".join(parts)


def rules() -> list[str]:
    return [
        tr(
            "Move every card to the four foundations, at the top right. Each takes one suit, from "
            "the ace up to the king."
        ),
        tr(
            "In the seven columns, a card goes on one of the other colour that is one higher, and "
            "takes the cards on it along. Only a king goes in an empty column."
        ),
        tr(
            "Click the stock to draw one card or three. The top one can be played. When the stock "
            "is empty, click it to turn the waste over, as often as you like."
        ),
        tr(
            "Drag a card, or click it to send it to a place that takes it. Not every deal can be "
            "won."
        ),
    ]


def _move_text(seen: KlondikeSnapshot, move: Move) -> str:
    if move.target == STOCK:
        return tr("Turned the waste over.")
    card = card_title(_card(seen, move.target, 1 if move.turns_stock else move.cards))
    if move.turns_stock:
        return tr("Drew the {card}.", card=card)
    if move.target in FOUNDATIONS:
        return tr("{card} to its foundation.", card=card)
    return tr("{card} to column {number}.", card=card, number=_number(move.target))


def _card(seen: KlondikeSnapshot, pile: int, from_top: int) -> Card:
    card = seen.piles[pile][-from_top].card
    assert card
    return card


def _number(column: int) -> int:
    return COLUMNS.index(column) + 1
