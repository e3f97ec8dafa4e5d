"""Whole, translatable sentences with named values.

Use `tr` and `trn` for text that is shown at once. Use `Message` and `Plural` for text that is
kept or sent elsewhere: a constant, an error, or a worker's result. The first argument is always a
literal, so that it can be extracted.
"""

from copy import copy
from gettext import NullTranslations
from string import Formatter
from typing import Any

from game21_qt.i18n.direction import isolate
from game21_qt.i18n.numbers import format_number

_translations = NullTranslations()


def install_translations(translations: NullTranslations) -> None:
    """Use this gettext catalogue for every message from now on."""
    global _translations
    _translations = translations


class Message:
    """A sentence that is translated and filled in only when `str` is called on it.

    A number goes through `format_number`, with the field's spec. A value may be another message.
    Any other goes through `isolate`, so a right-to-left name cannot reorder the sentence.

    >>> str(Message("The dealer busts {chance:.0%} of the time.", chance=0.42))
    'The dealer busts 42% of the time.'
    """

    def __init__(self, text: str, /, **values: object) -> None:
        self.text = text
        self.values = values

    def __str__(self) -> str:
        return _FORMATTER.vformat(self._template(), (), self.values)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.text!r} {self.values}>"  # It may lack some values.

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.text)

    def with_values(self, **values: object) -> "Message":
        """Return this message with more values, for one that was looked up in a table."""
        message = copy(self)
        message.values = self.values | values
        return message

    def untranslated(self) -> str:
        """Return the English, and that of any message within it, for JSON and other data."""
        values = {
            name: value.untranslated() if isinstance(value, Message) else value
            for name, value in self.values.items()
        }
        return self.text.format_map(values)

    def _template(self) -> str:
        return _translations.gettext(self.text)


class Plural(Message):
    """A message whose form depends on `count`, which is also the value `{count}`.

    >>> str(Plural("{count} hand", "{count} hands", 1200))
    '1,200 hands'
    """

    def __init__(self, text: str, plural: str, count: float, /, **values: object) -> None:
        super().__init__(text, count=count, **values)
        self.plural = plural
        self.count = count

    def _template(self) -> str:
        # Catalogues choose a form by a whole number, and a fraction takes the form of many.
        whole = int(self.count) if self.count == int(self.count) else 2
        return _translations.ngettext(self.text, self.plural, whole)


class InContext(Message):
    """A message whose English has two meanings. `context` tells a translator which this is.

    >>> str(InContext("a saved set of cards", "Deal"))
    'Deal'
    """

    def __init__(self, context: str, text: str, /, **values: object) -> None:
        super().__init__(text, **values)
        self.context = context

    def _template(self) -> str:
        return _translations.pgettext(self.context, self.text)


def tr(text: str, /, **values: object) -> str:
    """Translate `text` and fill in its values now."""
    return str(Message(text, **values))


def trn(text: str, plural: str, count: float, /, **values: object) -> str:
    """Translate the form that goes with `count`, and fill in its values now."""
    return str(Plural(text, plural, count, **values))


def trc(context: str, text: str, /, **values: object) -> str:
    """Translate `text` in the meaning that `context` gives it, and fill in its values now."""
    return str(InContext(context, text, **values))


def as_sentence(clause: object) -> str:
    """Give a capital and a full stop to a clause, such as an error's message."""
    text = str(clause)
    return f"{text[0].upper()}{text[1:]}."


class _Formatter(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, int | float):
            return format_number(value, format_spec)
        return isolate(str(value))


_FORMATTER = _Formatter()
