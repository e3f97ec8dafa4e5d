"""Money is whole hundredths of a chip, never a float."""

CHIP = 100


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
