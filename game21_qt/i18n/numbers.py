"""The one formatter for every number that a player reads."""

import re
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from decimal import Decimal

_SPEC = re.compile(r"(?P<sign>\+?)(?P<form>(\.\d+)?[f%g]?)")


class NumberStyle(NamedTuple):
    """The marks that a language writes numbers with. The defaults are English."""

    decimal: str = "."
    group: str = ","
    percent: str = "%"


_style = NumberStyle()


def install_number_style(style: NumberStyle) -> None:
    """Use these marks for every number from now on."""
    global _style
    _style = style


def number_style() -> NumberStyle:
    return _style


def format_number(value: "float | Decimal", spec: str = "", *, groups: bool = True) -> str:
    """Format `value` with the language's marks, grouped thousands and a real minus sign.

    `spec` is an optional `+`, then Python's precision and type.

    >>> format_number(12500), format_number(-0.00426, ".2%"), format_number(1.5, "+.2f")
    ('12,500', '−0.43%', '+1.50')
    """
    parts = _SPEC.fullmatch(spec)
    if parts is None:
        raise ValueError(f"unsupported number format: {spec!r}")
    no_negative_zero = "z" if parts["form"] or isinstance(value, float) else ""
    text = format(value, f"{parts['sign']}{no_negative_zero}{',' * groups}{parts['form']}")
    return text.translate(_marks(_style))


def signed(count: float) -> str:
    """Format a count with its sign, or as a bare 0.

    >>> signed(3), signed(-0.5), signed(0)
    ('+3', '−0.5', '0')
    """
    return format_number(count, "+" if isinstance(count, int) else "+g") if count else "0"


@cache
def _marks(style: NumberStyle) -> dict[int, str]:
    return str.maketrans({"-": "−", ".": style.decimal, ",": style.group, "%": style.percent})
