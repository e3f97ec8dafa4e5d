"""What the subcommands share when they print for people."""

from typing import TYPE_CHECKING

from game21_qt.i18n.message import tr

if TYPE_CHECKING:
    from rich.console import Console


def plain_console(*, soft_wrap: bool = False) -> "Console":
    """Return a console that prints text as it is given, and reads no markup in it."""
    from rich.console import Console  # Scripts, which ask for JSON, should not wait for Rich.

    return Console(markup=False, emoji=False, highlight=False, soft_wrap=soft_wrap)


def edge_line(house_edge: float) -> str:
    """Return the edge and whose it is, with more decimals than the window shows."""
    if house_edge >= 0:
        return tr("House edge: {edge:.3%}", edge=house_edge)
    return tr("Player's edge: {edge:.3%}", edge=-house_edge)
