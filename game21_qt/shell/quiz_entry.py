"""Edits and reads the number that is being typed as the answer to a question."""

import math
import re

from game21_qt.blackjack.questions import Entry
from game21_qt.cards.number_parser import NumberError, plain_signs, read_whole
from game21_qt.i18n.message import tr
from game21_qt.i18n.numbers import format_number

_SIGNS = "+−"
_FRACTIONS = {"¼": ".25", "½": ".5", "¾": ".75"}
_MARKS = (".", ",", "/", *_FRACTIONS)  # If one were dropped, 3.1 would be taken as 31.


def typed_with(typed: str, letter: str, entry: Entry) -> str | None:
    """Return the text after a key is pressed, or None if `letter` is no part of a number.

    >>> typed_with("2", ",", Entry()), typed_with("2", "-", Entry()), typed_with("2", "x", Entry())
    ('2,', '−2', None)
    """
    body = typed.lstrip(_SIGNS)
    if (sign := plain_signs(letter)) in ("+", "-"):
        return sign.replace("-", "−") + body if entry.is_signed else typed
    if not (letter.isdecimal() or letter in _MARKS):
        return None
    letter = str(int(letter)) if letter.isdecimal() else letter
    # Where there may be thousands, a mark may be the one that groups them.
    ending = r"([.,/]\d{0,3}){0,2}" if entry.digits > 3 else r"([.,/]\d{0,2}|[¼½¾])?"
    shape = rf"\d{{0,{entry.digits}}}{ending}"
    return typed + letter if re.fullmatch(shape, body + letter) else typed


def number_in(typed: str, entry: Entry) -> float | None:
    """Return what has been typed, as an int if it is whole, or None if the entry refuses it.

    >>> halves = Entry(0.5, parts=2)
    >>> number_in("2,5", halves), number_in("−½", halves), number_in("2.5", Entry())
    (2.5, -0.5, None)
    """
    text = typed.translate(str.maketrans(_FRACTIONS)).rstrip(".,")
    try:
        return _int_if_whole(read_whole(text, entry.parts) / entry.parts)
    except NumberError:
        return None


def problem_with(typed: str, entry: Entry) -> str:
    """Return why what has been typed is refused, or nothing while it could still be an answer."""
    if number_in(typed, entry) is not None or not typed.lstrip(_SIGNS).rstrip(".,"):
        return ""
    if entry.parts == 1:
        return tr("It must be a whole number")
    if entry.parts == 2:
        return tr("It must be whole or a half, such as 2.5")
    return tr("Type a fraction as a decimal, such as 2.5")


def stepped(typed: str, steps: int, entry: Entry) -> str:
    """Return the text of the next multiple of the entry's step, up for 1 or down for −1."""
    place = (number_in(typed, entry) or 0) / entry.step
    place = (math.floor(place) if steps > 0 else math.ceil(place)) + steps
    most = (10**entry.digits - 1) // entry.step
    number = _int_if_whole(max(-most * entry.is_signed, min(most, place)) * entry.step)
    return format_number(number, "+" * bool(entry.is_signed and number), groups=False)


def _int_if_whole(number: float) -> float:
    return int(number) if number % 1 == 0 else number
