"""A match: so many rounds at one table, from level bankrolls and with no buy-ins."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from game21_qt.blackjack.events import Event
from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.players import SeatChoice, seat_players, shown_name
from game21_qt.blackjack.round import Round
from game21_qt.blackjack.tables import TableRules
from game21_qt.cards.money import CHIP
from game21_qt.errors import GameError
from game21_qt.i18n.message import Message

MAX_ROUNDS = 999

_FINISH_FIRST = Message("finish the match first")
_OVER = Message("the match is over")


class Standing(NamedTuple):
    """A player's place in a match. Players who are level share a place."""

    place: int
    name: str  # As it is shown.
    colour: int
    won: int  # Hundredths of a chip, or without betting a number of hands.
    is_broke: bool
    is_unnamed: bool


class Match(Game21):
    """A game of its own, whose players, table and number of rounds are fixed.

    A player who runs out of chips sits out. Once every person has, the match is over.
    """

    def __init__(
        self, table: str | TableRules = "game21", rng: random.Random | None = None
    ) -> None:
        super().__init__(table, rng)
        self.rounds = 1
        self.rounds_played = 0

    @property
    def is_over(self) -> bool:
        people = (player for player in self.players if not player.computer)
        are_broke = all(person.is_broke(self.table.rules) for person in people)
        return self.rounds_played >= self.rounds or are_broke

    @property
    def buy_in_amount(self) -> int:
        return 0

    def standings(self) -> list[Standing]:
        """Return the players as of the last finished round, the leader first."""
        rules, title = self.table.rules, self.table.distinct_title
        won = [
            each.bankroll - self.starting_bankroll if rules.betting else each.score_at(title).wins
            for each in self.players
        ]
        standings = (
            Standing(
                1 + sum(other > own for other in won),
                shown_name(player.name),
                player.colour,
                own,
                player.is_broke(rules),
                player.is_unnamed,
            )
            for player, own in zip(self.players, won, strict=True)
        )
        return sorted(standings, key=lambda standing: standing.place)

    def rematch(self) -> "Match":
        """Return a new match on the same terms."""
        choices = [SeatChoice(p.name, p.computer, colour=p.colour) for p in self.players]
        return new_match(self.table, choices, self.rounds, self.starting_bankroll, self.shoe.rng)

    def change_refusal(self) -> Message | None:
        return _OVER if self.is_over else super().change_refusal()

    def setup_refusal(self) -> Message | None:
        return _FINISH_FIRST

    def deal_refusal(self) -> Message | None:
        return self.change_refusal()

    def buy_in_refusal(self) -> Message | None:
        return Message("a match has no buy-ins")

    def spot_refusal(self) -> Message | None:
        if not self.table.rules.betting:  # More spots would win more hands, at no risk.
            return Message("in a match without betting, each player has one spot")
        return super().spot_refusal()

    def ask_for_table(self, table: TableRules) -> list[Event]:
        return super().ask_for_table(table) if table == self.table else self.set_table(table)

    def _pay(self, round_: Round) -> None:
        super()._pay(round_)
        self.rounds_played += 1
        for player in self.players:
            for spot in player.spots:
                spot.sits_out |= player.is_broke(round_.rules)


def new_match(
    table: TableRules,
    choices: Sequence[SeatChoice],
    rounds: int,
    bankroll: int,
    rng: random.Random | None = None,
) -> Match:
    """Return a match in which each player starts with one spot and `bankroll`."""
    rules = table.rules
    if len(choices) < 2:
        raise GameError(Message("a match needs at least two players"))
    if not 1 <= rounds <= MAX_ROUNDS:
        raise GameError(Message("a match has 1 to {most} rounds", most=MAX_ROUNDS))
    if rules.betting and bankroll < rules.min_bet * CHIP:
        raise GameError(
            Message("the lowest bet is {lowest}, so start with at least that", lowest=rules.min_bet)
        )
    match = Match(table, rng)
    match.rounds, match.starting_bankroll = rounds, bankroll
    newcomers = [choice._replace(id=None, spots=1) for choice in choices]
    match.players, _ = seat_players(newcomers, [], rules, bankroll)
    return match
