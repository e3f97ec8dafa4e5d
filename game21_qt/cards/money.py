"""Money is whole hundredths of a chip, never a float."""

import re

from game21_qt.cards.number_parser import NumberError, read_whole, without_currency
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message
from game21_qt.i18n.numbers import format_number

CHIP = 100

_MAX_AMOUNT = 10**15 * CHIP


def parse_amount(text: str, example: int) -> int:
    """Return the hundredths in an amount as typed. An error suggests `example`, in chips.

    >>> parse_amount(" 1.000 ", example=5), parse_amount("7,5", example=5)
    (100000, 750)
    """
    try:
        if 0 <= (amount := read_whole(without_currency(text), scale=CHIP)) < _MAX_AMOUNT:
            return amount
        raise NumberError
    except NumberError as error:
        refusal = Message(
            "{text} is not an amount such as {example}", text=quoted(text), example=example
        )
        raise error.explaining(refusal) from None


def parse_chips(text: str) -> int:
    """Return the hundredths in an amount from a file, where 1.125 may be a JSON number."""
    if re.search(r"\.\d{3}", text):
        raise GameError(Message("{text} has more than two decimals", text=quoted(text)))
    return parse_amount(text, example=25)


def decimal_text(amount: int) -> str:
    """Return an amount as JSON and CSV write it.

    >>> decimal_text(-750)
    '-7.50'
    """
    chips, hundredths = divmod(abs(amount), CHIP)
    return f"{'-' if amount < 0 else ''}{chips}.{hundredths:02}"


def chips_text(amount: int, *, signed: bool = False) -> str:
    """Return an amount as a player reads it.

    >>> chips_text(100_000), chips_text(750, signed=True), chips_text(-500)
    ('1,000', '+7.50', '−5')
    """
    sign = "+" if signed and amount else ""
    if amount % CHIP:
        from decimal import Decimal  # Kept out of start-up. A float would round a long amount.

        return format_number(Decimal(amount) / CHIP, f"{sign}.2f")
    return format_number(amount // CHIP, sign)
