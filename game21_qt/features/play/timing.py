"""How long each event takes to show, at normal speed."""

from typing import NamedTuple

from game21_qt.blackjack.events import Event, EventKind
from game21_qt.blackjack.moves import Move


class Beat(NamedTuple):
    """Milliseconds of stillness, and then of movement."""

    pause: int = 0
    travel: int = 0


def beat(event: Event, *, is_last: bool) -> Beat:
    snapshot = event.snapshot
    rules = snapshot.rules
    match event.kind:
        case EventKind.DEALT if event.spot is None and event.card and snapshot.dealer.cards[1:]:
            return Beat(330, 260)
        case EventKind.DEALT:
            return Beat(0, 250 if snapshot.turn or len(snapshot.spots) < 3 else 170)
        case EventKind.HOLE_TURNED:
            return Beat(120, 320)
        case EventKind.PEEKED:
            return Beat(100, 520)
        case EventKind.BETS_PLACED:
            return Beat(120, 0)
        case EventKind.TURN if not is_last:  # The move is already known, so give time to think.
            return Beat(0, 650)
        case EventKind.SWEPT:
            return Beat(0, 320)
        case EventKind.SHUFFLED:
            return Beat(0, 1500 if rules.penetration else 240)
        case EventKind.MOVED if event.move not in (Move.HIT, Move.STAND, Move.DECLINE):
            return Beat(0, 260)
        case EventKind.SETTLED:
            return Beat(180, 800 if rules.betting else 160)
    return Beat()
