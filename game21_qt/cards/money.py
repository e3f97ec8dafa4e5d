"""Money is whole hundredths of a chip, never a float."""

import re

from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message
from game21_qt.i18n.numbers import format_number

CHIP = 100


def parse_chips(text: str) -> int:
    """Return the hundredths in an amount as typed.

    >>> parse_chips(" 1,000 "), parse_chips("7.5")
    (100000, 750)
    """
    if match := re.fullmatch(r"(\d{1,15}|\d{1,3}(?:,\d{3}){1,4})(?:\.(\d{1,2}))?", text.strip()):
        return int(match[1].replace(",", "")) * CHIP + int((match[2] or "").ljust(2, "0"))
    raise GameError(Message("{text} is not an amount such as 25 or 7.50", text=quoted(text)))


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
