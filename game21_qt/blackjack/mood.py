"""How a round went for the people at the table."""

from enum import Enum

from game21_qt.blackjack.events import Snapshot
from game21_qt.blackjack.hand import Outcome


class Mood(Enum):
    """The kind of ending that a round had. Each value names its sound."""

    BLACKJACK = "blackjack"
    WIN = "win"
    PUSH = "push"
    LOSE = "lose"

    @property
    def is_good(self) -> bool:
        return self in (Mood.BLACKJACK, Mood.WIN)


def mood_of(snapshot: Snapshot) -> Mood:
    """Return the mood of a settled round: that of the person who did best."""
    people = [spot for spot in snapshot.spots if not snapshot.players[spot.player].computer]
    players = {spot.player for spot in people if spot.hands}
    best = max((sum(s.net for s in people if s.player == each) for each in players), default=0)
    if best <= 0:
        return Mood.LOSE if best else Mood.PUSH
    outcomes = {hand.outcome for spot in people for hand in spot.hands}
    return Mood.BLACKJACK if Outcome.BLACKJACK in outcomes else Mood.WIN
