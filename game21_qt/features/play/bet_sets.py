"""All the bets on the table at one moment, as Undo and Repeat keep them."""

from collections.abc import Iterable
from typing import NamedTuple

from game21_qt.blackjack.events import Snapshot
from game21_qt.blackjack.spot import SideBets


class SpotBet(NamedTuple):
    """One spot's bets."""

    main: int
    side_bets: SideBets

    @classmethod
    def of(cls, main: int, side_bets: Iterable[tuple[str, int]]) -> "SpotBet":
        """Return these bets in a form that can be compared. No side bet outlasts the main one."""
        return cls(main, tuple(sorted((key, bet) for key, bet in side_bets if bet and main)))

    def changed(self, amount: int, side_bet: str | None) -> "SpotBet":
        """Return these bets with `amount` on a side bet, or on the main one for None."""
        if side_bet is None:
            return SpotBet.of(amount, self.side_bets)
        return SpotBet.of(self.main, (dict(self.side_bets) | {side_bet: amount}).items())


Bets = list[SpotBet]


def columns(bets: Bets) -> tuple[list[int], list[SideBets]]:
    """Return the main bets and the side bets apart, as the game's `set_bets` takes them."""
    return [bet.main for bet in bets], [bet.side_bets for bet in bets]


def first_bets(snapshot: Snapshot) -> dict[int, Bets]:
    """Return the bets of those who play this round, before any double or split, by their ids."""
    bets: dict[int, Bets] = {}
    for spot in snapshot.spots:
        side_bets = ((wager.key, wager.stake) for wager in spot.wagers if wager.is_side_bet)
        own = bets.setdefault(snapshot.players[spot.player].id, [])
        own.append(SpotBet.of(spot.bet, side_bets))
    return {player: own for player, own in bets.items() if any(bet.main for bet in own)}
