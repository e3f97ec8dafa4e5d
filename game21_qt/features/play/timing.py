"""How long each event takes to show, at normal speed."""

from game21_qt.blackjack.events import Event, EventKind, Snapshot
from game21_qt.blackjack.mood import Mood, mood_of
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rule_values import HoleCard
from game21_qt.features.play.notices import early_wins
from game21_qt.table.scene import Timing

_RESULTS = {  # Without chips to pay, and with them.
    Mood.BLACKJACK: (1500, 2000),
    Mood.WIN: (900, 1500),
    Mood.PUSH: (250, 600),
    Mood.LOSE: (250, 900),
}


def timing_for(event: Event, *, is_last: bool) -> Timing:
    """Return the pause before `event` and the length of its animation."""
    snapshot = event.snapshot
    rules = snapshot.rules
    match event.kind:
        case EventKind.DEALT if event.spot is None and _is_drawing(snapshot):
            return Timing(330, 260)
        case EventKind.DEALT:
            return Timing(0, 250 if snapshot.turn or len(snapshot.spots) < 3 else 170)
        case EventKind.HOLE_TURNED:
            return Timing(120, 320)
        case EventKind.PEEKED:
            return Timing(100, 520)
        case EventKind.SIDE_BETS_PAID:
            return Timing(380, 1300 if early_wins(snapshot.spots) else 420)
        case EventKind.BETS_PLACED:
            return Timing(120, 0)
        case EventKind.TURN if not is_last:  # The move is already known, so give time to think.
            return Timing(0, 650)
        case EventKind.SWEPT:
            return Timing(0, 320)
        case EventKind.SHUFFLED:
            return Timing(0, 1500 if rules.penetration else 240)
        case EventKind.MOVED if event.move not in (Move.HIT, Move.STAND, Move.DECLINE):
            return Timing(0, 260)
        case EventKind.SETTLED:
            return Timing(320, _RESULTS[mood_of(snapshot)][rules.betting])
    return Timing()


def _is_drawing(snapshot: Snapshot) -> bool:
    """Return whether the dealer holds more cards than the deal gave."""
    return len(snapshot.dealer.cards) > (1 if snapshot.rules.hole_card is HoleCard.NONE else 2)
