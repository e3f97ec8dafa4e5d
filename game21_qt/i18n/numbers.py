"""The one formatter for every number that a player reads."""

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from decimal import Decimal

_SPEC = re.compile(r"(?P<sign>\+?)(?P<form>(\.\d+)?[f%g]?)")
_SYMBOLS = str.maketrans({"-": "−"})


def format_number(value: "float | Decimal", spec: str = "") -> str:
    """Format `value` with grouped thousands and a real minus sign.

    `spec` is an optional `+`, then Python's precision and type.

    >>> format_number(12500), format_number(-0.00426, ".2%"), format_number(1.5, "+.2f")
    ('12,500', '−0.43%', '+1.50')
    """
    parts = _SPEC.fullmatch(spec)
    if parts is None:
        raise ValueError(f"unsupported number format: {spec!r}")
    no_negative_zero = "z" if parts["form"] or isinstance(value, float) else ""
    return format(value, f"{parts['sign']}{no_negative_zero},{parts['form']}").translate(_SYMBOLS)


def signed(count: float) -> str:
    """Format a count with its sign, or as a bare 0.

    >>> signed(3), signed(-0.5), signed(0)
    ('+3', '−0.5', '0')
    """
    return format_number(count, "+" if isinstance(count, int) else "+g") if count else "0"
