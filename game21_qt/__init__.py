"""Game 21. `Card`, `Deck` and `Game21` are the public API; everything else is internal."""

from game21_qt.core.cards import Card
from game21_qt.core.deck import Deck
from game21_qt.core.game import Game21

__all__ = ["Card", "Deck", "Game21"]
__version__ = "1.0.0"
