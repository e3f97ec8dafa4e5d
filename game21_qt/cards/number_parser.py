"""The one parser for every number that a person types. It is exact, in every language alike.

No amount has three decimals, so a point or a comma before exactly three digits groups thousands,
except after a lone 0, or before an exponent or a percent sign.
"""

import re
from typing import NamedTuple

from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message
from game21_qt.i18n.numbers import number_style

_MAX_LENGTH = 200
_MAX_EXPONENT = 400  # Past any float, and still quick to raise 10 to.

# Not NFKC, which would turn 10² into 102.
_PLAIN_SIGNS: dict[int, str | int | None] = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},  # Full-width forms.
    **dict.fromkeys(map(ord, "−–‐‑"), "-"),
    **dict.fromkeys(map(ord, "’‘ʼ"), "'"),
    **dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff")),  # Invisible, in pasted text.
}
_NUMBER = re.compile(
    r"(?P<sign>[+-]?)(?P<body>[.,]?\d[\d.,' ]*?)(e(?P<exponent>[+-]?\d+))?(?P<percent> ?%)?"
)
_CURRENCIES = tuple("$€£¥₹₩₽₺₪₱＄￡￥")  # Not ¢, which is a hundredth.
_GROUPED = re.compile(r"\d+(?P<mark>[.,' ])\d{3}((?P=mark)\d{3})*")

_BAD_GROUPS = Message("thousands are marked in one way, with three digits after each mark")
_AMBIGUOUS = Message("its last mark could be for thousands or for decimals")
_TOO_LONG = Message("it has too many digits")


class NumberError(ValueError):
    """Text is not a number. `cause` says why, unless that is plain to see."""

    def __init__(self, cause: Message | None = None) -> None:
        super().__init__(cause)
        self.cause = cause

    def explaining(self, refusal: Message) -> GameError:
        """Return an error with the caller's `refusal`, followed by the cause if there is one."""
        if self.cause is None:
            return GameError(refusal)
        return GameError(Message("{refusal}: {cause}", refusal=refusal, cause=self.cause))


class _Ratio(NamedTuple):  # `fractions` would bring `decimal` into start-up.
    numerator: int
    denominator: int


def plain_signs(text: str) -> str:
    """Return `text` with ASCII in place of typographic minus signs, apostrophes and the like."""
    return text.translate(_PLAIN_SIGNS)


def without_currency(text: str) -> str:
    """Return an amount of chips without a currency sign at either end.

    This is not for betting units, where whoever writes a sign means something else.

    >>> without_currency("$20,000"), without_currency("7,50 € ")
    ('20,000', '7,50')
    """
    if (text := text.strip()).startswith(_CURRENCIES):
        return text[1:].strip() or text
    return text[:-1].strip() if text.endswith(_CURRENCIES) else text


def read_whole(text: str, scale: int = 1) -> int:
    """Return the number times `scale`, or raise `NumberError` unless that is whole.

    >>> read_whole("1.000"), read_whole("2,5e6"), read_whole("12,50", scale=100)
    (1000, 2500000, 1250)
    """
    number = _read(text, allows_percent=False)
    whole, remainder = divmod(number.numerator * scale, number.denominator)
    if remainder:
        raise NumberError
    return whole


def read_share(text: str) -> float:
    """Return a fraction or a percentage as the nearest float, or raise `NumberError`.

    >>> read_share("0,75"), read_share("62.5 %")
    (0.75, 0.625)
    """
    number = _read(text, allows_percent=True)
    try:
        return number.numerator / number.denominator
    except OverflowError:
        raise NumberError(_TOO_LONG) from None


def parse_whole(text: str, name: Message | str, low: int, high: int) -> int:
    """Return a whole number from `low` to `high`, or raise a `GameError` that calls it `name`."""
    try:
        if low <= (number := read_whole(text)) <= high:
            return number
        raise NumberError
    except NumberError as error:
        if text.strip():
            refusal = Message("{name} must be a whole number from {low} to {high}, not {text}")
        else:
            refusal = Message("{name} must be a whole number from {low} to {high}")
        refusal = refusal.with_values(name=name, low=low, high=high, text=quoted(text, 30))
        raise error.explaining(refusal) from None


def check_range(name: Message, number: int, low: int, high: int) -> None:
    """Raise a `GameError` unless `number` is a whole number from `low` to `high`."""
    if not (isinstance(number, int) and low <= number <= high):
        raise GameError(
            Message(
                "{name} must be from {low} to {high}, not {text}",
                name=name,
                low=low,
                high=high,
                text=quoted(number),
            )
        )


def _read(text: str, *, allows_percent: bool) -> _Ratio:
    if len(text := text.strip()) > _MAX_LENGTH:
        raise NumberError(_TOO_LONG if any(map(str.isdecimal, text[:_MAX_LENGTH])) else None)
    text = re.sub(r"(?<=\d)_(?=\d)", "", " ".join(plain_signs(text).lower().split()))
    parts = _NUMBER.fullmatch(text)
    if parts is None or (parts["percent"] and not allows_percent):
        raise NumberError
    exponent = int(parts["exponent"] or 0)
    if abs(exponent) > _MAX_EXPONENT:
        raise NumberError(_TOO_LONG)
    is_scaled = bool(parts["exponent"] or parts["percent"])
    whole, decimals = _split_decimals(parts["body"].rstrip(), is_scaled=is_scaled)
    digits = int(parts["sign"] + _without_groups(whole) + decimals)
    exponent -= len(decimals) + (2 if parts["percent"] else 0)
    return _Ratio(digits * 10 ** max(0, exponent), 10 ** max(0, -exponent))


def _split_decimals(body: str, *, is_scaled: bool) -> tuple[str, str]:
    """Return what stands before and after the decimal mark. Without one, all stands before."""
    parts = re.fullmatch(r"(.*)([.,])(\d*)", body)
    if parts is None or parts[2] in parts[1]:  # A decimal mark comes last, and only once.
        return body, ""
    whole, mark, decimals = parts.groups()
    if mark == "," and not decimals:
        raise NumberError(_BAD_GROUPS)
    if is_scaled or not whole or (whole.isdecimal() and not int(whole)):
        return whole, decimals
    if len(decimals) == 3:
        # 1,000.000 may be a slip of the finger, and a program writes a thousand as 1000.000.
        if not whole.isdecimal() or (mark == "." and len(whole) > 3):
            raise NumberError(_AMBIGUOUS)
        return body, ""
    # 1,0000 is more likely a thousand with a digit added than 1. So is 1.0000, in German.
    if len(decimals) > 3 and mark in (",", number_style().group):
        raise NumberError(_AMBIGUOUS)
    return whole, decimals


def _without_groups(whole: str) -> str:
    if not whole or whole.isdecimal():
        return whole
    groups = _GROUPED.fullmatch(whole)
    if groups is None or not int(whole.partition(groups["mark"])[0]):
        raise NumberError(_BAD_GROUPS)
    return whole.replace(groups["mark"], "")
