"""Money is whole hundredths of a chip, never a float."""

import re

from game21_qt.errors import GameError, quoted

CHIP = 100


def parse_chips(text: str) -> int:
    """An amount as typed.

    >>> parse_chips(" 1,000 "), parse_chips("7.5")
    (100000, 750)
    """
    if match := re.fullmatch(r"(\d{1,15}|\d{1,3}(?:,\d{3}){1,4})(?:\.(\d{1,2}))?", text.strip()):
        return int(match[1].replace(",", "")) * CHIP + int((match[2] or "").ljust(2, "0"))
    raise GameError(f"{quoted(text)} is not an amount such as 25 or 7.50")


def decimal_text(amount: int) -> str:
    """For programs.

    >>> decimal_text(-750)
    '-7.50'
    """
    chips, hundredths = divmod(abs(amount), CHIP)
    return f"{'-' if amount < 0 else ''}{chips}.{hundredths:02}"


def chips_text(amount: int, *, signed: bool = False) -> str:
    """For people.

    >>> chips_text(100_000), chips_text(750, signed=True), chips_text(-500)
    ('1,000', '+7.50', '−5')
    """
    chips, hundredths = divmod(abs(amount), CHIP)
    sign = "−" if amount < 0 else "+" if signed and amount else ""
    return f"{sign}{chips:,}" + (f".{hundredths:02}" if hundredths else "")
