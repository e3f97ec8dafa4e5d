"""The people at the table."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.rules import Rules
from game21_qt.cards.money import CHIP
from game21_qt.errors import GameError, quoted

MAX_SEATS = 5
MAX_NAME_LENGTH = 24
NEW_BANKROLL = 1000 * CHIP
SOLO_NAME = "You"

WINS = (Outcome.BLACKJACK, Outcome.WIN)
LOSSES = (Outcome.LOSE, Outcome.BUST, Outcome.SURRENDER)


class Score(NamedTuple):
    """Hands won, lost and pushed."""

    wins: int = 0
    losses: int = 0
    pushes: int = 0

    def after(self, outcome: Outcome | None) -> "Score":
        return Score(
            self.wins + (outcome in WINS),
            self.losses + (outcome in LOSSES),
            self.pushes + (outcome is Outcome.PUSH),
        )


@dataclass
class Player:
    id: int  # Stays the same through a change of name.
    name: str = SOLO_NAME
    computer: bool = False
    bankroll: int = NEW_BANKROLL  # As it stood when the last round ended.
    wanted_bet: int = 0
    score: Score = field(default_factory=Score)

    def highest_bet(self, rules: Rules) -> int:
        return min(rules.max_bet, self.bankroll // CHIP) * CHIP

    def next_bet(self, rules: Rules) -> int:
        """The bet last asked for, as far as the table and the bankroll allow. 0 if broke."""
        if not rules.betting:
            return CHIP
        lowest, highest = rules.min_bet * CHIP, self.highest_bet(rules)
        return min(max(self.wanted_bet, lowest), highest) if highest >= lowest else 0


class SeatChoice(NamedTuple):
    """Who is to sit in a seat: a known player by `id`, or else whoever has this name."""

    name: str
    computer: bool = False
    id: int | None = None


def buy_in_amount(rules: Rules) -> int:
    return max(NEW_BANKROLL, 10 * rules.min_bet * CHIP)


def clean_name(text: str, what: str = "a player") -> str:
    """A name on one line, without stray spaces or control characters."""
    printable = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    name = " ".join(unicodedata.normalize("NFC", "".join(printable)).split())
    if not name:
        raise GameError(f"{what} needs a name")
    if len(name) > MAX_NAME_LENGTH:
        raise GameError(f"the name {quoted(name)} is longer than {MAX_NAME_LENGTH} characters")
    return name


def check_players(choices: Iterable[SeatChoice]) -> list[SeatChoice]:
    """The same choices with clean names, if they make a table."""
    company = [choice._replace(name=clean_name(choice.name)) for choice in choices]
    if not 1 <= len(company) <= MAX_SEATS:
        raise GameError(f"a table seats 1 to {MAX_SEATS} players")
    if all(choice.computer for choice in company):
        raise GameError("at least one seat needs a person in it")
    names = [choice.name.casefold() for choice in company]
    for choice in company:
        if names.count(choice.name.casefold()) > 1:
            raise GameError(f"two players are called {choice.name}")
    return company


def seat_players(
    choices: Iterable[SeatChoice], known: list[Player]
) -> tuple[list[Player], list[Player]]:
    """Who sits and who is away. A player who comes back by name finds their bankroll."""
    company = check_players(choices)
    kept = {choice.id for choice in company}
    by_name = {player.name.casefold(): player for player in known if player.id not in kept}
    by_id = {player.id: player for player in known}
    seated = []
    for choice in company:
        player = by_name.get(choice.name.casefold()) or by_id.get(choice.id or 0)
        if player is None:
            player = Player(max(by_id) + 1)
            by_id[player.id] = player
        player.name, player.computer = choice.name, choice.computer
        seated.append(player)
    return seated, [player for player in known if player not in seated]
