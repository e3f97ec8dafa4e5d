"""The game's exceptions. Every message is one sentence, fit to show a player."""

from game21_qt.i18n.message import Message


class GameError(ValueError):
    """Bad input, or a request that the rules do not allow."""

    def __init__(self, message: Message) -> None:
        super().__init__(str(message))
        self.message = message

    def __reduce__(self) -> tuple[type, tuple[Message]]:
        return type(self), (self.message,)


class EmptyDeckError(GameError, IndexError):
    """A card was asked of a deck that has none left."""


def quoted(text: object, limit: int = 40) -> str:
    """Return a user's input in quotation marks, cut short and on one line, for a message."""
    shown = repr(text)
    return shown if len(shown) <= limit else f"{shown[:limit]}…"


def refuse(reason: Message | None) -> None:
    """Raise a `GameError` if there is a reason to."""
    if reason:
        raise GameError(reason)


def refuse_with(error: Message, reason: Message | None) -> None:
    """Raise a `GameError` of `error` with its `{reason}` filled in, if there is one."""
    if reason:
        raise GameError(error.with_values(reason=reason))
