"""A deck of cards, dealt from the top."""

import random

from game21_qt.cards.card import PACK, Card
from game21_qt.errors import EmptyDeckError
from game21_qt.i18n.message import Message

EXCHANGES_PER_PACK = 1000


class Deck:
    """52 cards in order, and the index of the top one. Dealing only moves that index.

    >>> deck = Deck()
    >>> str(deck.get_top_card()), len(deck)
    ('2 of Spades', 51)
    >>> deck.shuffle()
    >>> len(deck)
    52

    Pass a seeded `random.Random` as `rng` to make the shuffles repeatable.
    """

    def __init__(self, rng: random.Random | None = None) -> None:
        self.cards = list(PACK)
        self.top = 0
        self.rng = rng or random.Random()

    def __len__(self) -> int:
        """How many cards are left to deal."""
        return len(self.cards) - self.top

    def get_top_card(self) -> Card:
        """Deal the top card."""
        if len(self) == 0:
            raise EmptyDeckError(Message("the deck is empty: shuffle it to gather the cards"))
        card = self.cards[self.top]
        self.top += 1
        return card

    def shuffle(self) -> None:
        """Gather all the cards and mix them."""
        self.top = 0
        self._mix()

    def _mix(self) -> None:
        """Make random exchanges among the cards that are left."""
        cards, top, left = self.cards, self.top, len(self)
        for _ in range(EXCHANGES_PER_PACK * left // len(PACK)):
            # A card may be exchanged with itself. Otherwise half of all orders never occur.
            first, second = divmod(self.rng.randrange(left * left), left)
            cards[top + first], cards[top + second] = cards[top + second], cards[top + first]
