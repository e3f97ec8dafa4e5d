"""Game 21. `Card`, `Deck`, `Game21` and `game21_qt.api` are public; the rest is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game21_qt.blackjack.game import Game21
    from game21_qt.cards.card import Card
    from game21_qt.cards.deck import Deck

__all__ = ["Card", "Deck", "Game21"]
__version__ = "1.1.0"

_MODULES = {"Card": "cards.card", "Deck": "cards.deck", "Game21": "blackjack.game"}


def __getattr__(name: str) -> object:
    """Import a public class on first use, so that the first frame does not wait for the rules."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]
