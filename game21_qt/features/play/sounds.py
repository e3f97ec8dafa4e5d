"""Which sound goes with each blackjack event."""

from game21_qt.blackjack.events import Event, EventKind
from game21_qt.blackjack.mood import mood_of
from game21_qt.blackjack.moves import Move
from game21_qt.features.play.notices import early_wins


def sound_for(event: Event) -> str | None:
    """Return the name of the file in `resources/sounds` that goes with `event`."""
    rules = event.snapshot.rules
    match event.kind:
        case EventKind.DEALT:
            return "deal"
        case EventKind.HOLE_TURNED:
            return "flip"
        case EventKind.SWEPT:
            return "sweep"
        case EventKind.SHUFFLED if rules.penetration:
            return "shuffle"
        case EventKind.MOVED if event.move in (Move.DOUBLE, Move.SPLIT, Move.INSURE):
            return "chip"
        case EventKind.CHANGED if event.spot is not None:
            return "chip"
        case EventKind.SIDE_BETS_PAID:
            return "payout" if early_wins(event.snapshot.spots) else "chip"
        case EventKind.SETTLED:
            return mood_of(event.snapshot).value
    return None
