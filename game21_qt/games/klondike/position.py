"""The rules of Klondike: a position, its legal moves, and the numbered deals."""

from collections.abc import Iterator
from typing import NamedTuple

from game21_qt.cards.card import DECK_SIZE, FACES, SUITS, Card, is_red
from game21_qt.cards.fixed_shuffle import random_numbers, shuffled
from game21_qt.cards.notation import card_of

STOCK, WASTE = 0, 1
COLUMNS = range(2, 9)
FOUNDATIONS = range(9, 13)  # One for each of `SUITS`.
PILES = range(FOUNDATIONS.stop)
DRAWS = (1, 3)
MAX_DEAL = 999_999

_RANKS = {face: rank for rank, face in enumerate((FACES[-1], *FACES[:-1]), 1)}
KING = _RANKS["K"]
# People share deal numbers, so this order may never change.
_NEW_DECK = [card_of(face, suit) for suit in "SHDC" for face in _RANKS]


class Move(NamedTuple):
    """Some cards from the top of one pile to another. From the waste to the stock is a redeal."""

    source: int
    target: int
    cards: int = 1

    @property
    def turns_stock(self) -> bool:
        return STOCK in (self.source, self.target)


def rank_of(card: Card) -> int:
    """Return 1 for an ace, up to 13 for a king."""
    return _RANKS[card.face]


def foundation_of(card: Card) -> int:
    return FOUNDATIONS[SUITS.index(card.suit)]


class Position(NamedTuple):
    """Every card's place. It never changes: `after` returns another."""

    piles: tuple[tuple[Card, ...], ...]  # Each from the bottom up.
    hidden: tuple[int, ...]  # How many of each pile are face down.
    draw: int

    @property
    def is_won(self) -> bool:
        return sum(len(self.piles[pile]) for pile in FOUNDATIONS) == DECK_SIZE

    @property
    def stock_move(self) -> Move | None:
        """What a click on the stock does: a draw, or a redeal once it is empty."""
        stock, waste = self.piles[STOCK], self.piles[WASTE]
        if stock:
            return Move(STOCK, WASTE, min(self.draw, len(stock)))
        return Move(WASTE, STOCK, len(waste)) if waste else None

    def run_length(self, pile: int) -> int:
        """Return the most cards that can be picked up from a pile."""
        face_up = len(self.piles[pile]) - self.hidden[pile]
        return face_up if pile in COLUMNS else min(1, face_up)

    def moves(self) -> Iterator[Move]:
        """Yield every legal move but the stock's. Those of one card come in a click's order."""
        for source in PILES:
            # To the right and round, so that more clicks take a card to each place in turn.
            columns = sorted(COLUMNS, key=lambda column: column <= source)
            for cards in range(1, self.run_length(source) + 1):
                card = self.piles[source][-cards]
                if cards == 1 and self.goes_up(card):
                    yield Move(source, foundation_of(card))
                for target in columns:
                    if target != source and self._fits(card, target):
                        yield Move(source, target, cards)

    def is_legal(self, move: Move) -> bool:
        return move == self.stock_move if move.turns_stock else move in self.moves()

    def goes_up(self, card: Card) -> bool:
        """Return whether `card` is the next for its foundation."""
        return rank_of(card) == len(self.piles[foundation_of(card)]) + 1

    def after(self, move: Move) -> "Position":
        """Return the position after a legal move. A card that it uncovers is turned up."""
        source, target, cards = move
        piles, hidden = list(self.piles), list(self.hidden)
        piles[source], moved = piles[source][:-cards], piles[source][-cards:]
        piles[target] += moved[::-1] if move.turns_stock else moved
        hidden[source] = min(hidden[source], max(0, len(piles[source]) - 1))
        hidden[STOCK] = len(piles[STOCK])
        return Position(tuple(piles), tuple(hidden), self.draw)

    def _fits(self, card: Card, column: int) -> bool:
        if not (pile := self.piles[column]):
            return rank_of(card) == KING
        return rank_of(pile[-1]) == rank_of(card) + 1 and is_red(pile[-1]) != is_red(card)


def deck_of(number: int) -> list[Card]:
    """Return a deal's cards, in dealing order. They are the same in every release."""
    return shuffled(_NEW_DECK, random_numbers(f"klondike {number}"))


def dealt(deck: list[Card], draw: int) -> Position:
    """Return the opening position. The columns are dealt a row at a time, from the left."""
    piles: list[list[Card]] = [[] for _ in PILES]
    cards = iter(deck)
    for row in range(len(COLUMNS)):
        for column in COLUMNS[row:]:
            piles[column].append(next(cards))
    hidden = [max(0, len(pile) - 1) for pile in piles]
    piles[STOCK] = list(cards)[::-1]
    hidden[STOCK] = len(piles[STOCK])
    return Position(tuple(map(tuple, piles)), tuple(hidden), draw)
