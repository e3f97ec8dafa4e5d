"""When there are side bets to ask about. The window waits for this module: keep it light."""

from game21_qt.shell.blackjack_modes import BlackjackMode
from game21_qt.shell.state import TableState


def offers_side_bets(state: TableState) -> bool:
    """Return whether the felt is still, between rounds, at a table that offers side bets."""
    seen = state.snapshot
    if state.is_busy or not (isinstance(state.mode, BlackjackMode) and seen):
        return False
    return bool(seen.rules.offered_side_bets) and not (seen.in_play or seen.next_table)
