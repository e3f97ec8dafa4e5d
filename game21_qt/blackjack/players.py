"""The players: their names, scores, bankrolls and next bets."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.spot import Stake
from game21_qt.cards.money import CHIP
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message, Plural, tr

MAX_SEATS = 5
MAX_NAME_LENGTH = 24
NEW_BANKROLL = 1000 * CHIP
UNNAMED = "You"  # What is stored for the default player, in any language. See `shown_name`.

WINS = (Outcome.BLACKJACK, Outcome.WIN)
LOSSES = (Outcome.LOSE, Outcome.BUST, Outcome.SURRENDER)

_PLAYER_NEEDS_NAME = Message("a player needs a name")


class Score(NamedTuple):
    """Hands won, lost and pushed."""

    wins: int = 0
    losses: int = 0
    pushes: int = 0

    def after(self, outcome: Outcome | None) -> "Score":
        """Return this score with one more hand counted."""
        return Score(
            self.wins + (outcome in WINS),
            self.losses + (outcome in LOSSES),
            self.pushes + (outcome is Outcome.PUSH),
        )


@dataclass
class SpotBets:
    """The bets that a player last asked for on one spot."""

    bet: int = 0
    side_bets: dict[str, int] = field(default_factory=dict)


@dataclass
class Player:
    """A person or a computer, with one bankroll for any number of spots."""

    id: int  # Stays the same through a change of name.
    name: str = UNNAMED
    computer: bool = False
    bankroll: int = NEW_BANKROLL  # As it stood when the last round ended.
    spots: list[SpotBets] = field(default_factory=lambda: [SpotBets()])
    score: Score = field(default_factory=Score)

    @property
    def is_unnamed(self) -> bool:
        return self.name == UNNAMED

    def is_broke(self, rules: Rules) -> bool:
        """Return whether the bankroll is below the table's lowest bet."""
        return rules.betting and self.bankroll < rules.min_bet * CHIP

    def stakes(self, rules: Rules, index: int) -> list[Stake]:
        """Return each spot's next stake: what was asked for, as far as limits and chips allow.

        Main bets come first, in order. One that cannot be afforded is 0.
        """
        if not rules.betting:
            return [Stake(CHIP, self.bankroll, index) for _ in self.spots]
        lowest, left, bets = rules.min_bet * CHIP, self.bankroll, []
        for spot in self.spots:
            highest = min(rules.max_bet, left // CHIP) * CHIP
            bets.append(min(max(spot.bet, lowest), highest) if highest >= lowest else 0)
            left -= bets[-1]
        stakes = []
        for spot, bet in zip(self.spots, bets, strict=True):
            side_bets = []
            for key, amount in spot.side_bets.items():
                if bet and amount <= min(left, rules.max_bet * CHIP):
                    side_bets.append((key, amount))
                    left -= amount
            stakes.append(Stake(bet, self.bankroll, index, tuple(side_bets)))
        return stakes


class SeatChoice(NamedTuple):
    """Who is to sit in a seat: a known player by `id`, or else whoever has this name."""

    name: str
    computer: bool = False
    id: int | None = None


def shown_name(name: str) -> str:
    """Return a stored name as it is shown: the default player's is translated."""
    return tr("You") if name == UNNAMED else name


def next_stakes(players: Sequence[Player], rules: Rules) -> list[Stake]:
    """Return the next stake on every spot, in playing order."""
    return [stake for index, player in enumerate(players) for stake in player.stakes(rules, index)]


def buy_in_amount(rules: Rules) -> int:
    """Return the chips that a broke player is given."""
    return max(NEW_BANKROLL, 10 * rules.min_bet * CHIP)


def clean_name(text: str, if_empty: Message = _PLAYER_NEEDS_NAME) -> str:
    """Return a name on one line, without stray spaces or control characters."""
    printable = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    name = " ".join(unicodedata.normalize("NFC", "".join(printable)).split())
    if not name:
        raise GameError(if_empty)
    if len(name) > MAX_NAME_LENGTH:
        raise GameError(
            Plural(
                "the name {name} is longer than {count} character",
                "the name {name} is longer than {count} characters",
                MAX_NAME_LENGTH,
                name=quoted(name),
            )
        )
    return name


def check_players(choices: Iterable[SeatChoice]) -> list[SeatChoice]:
    """Return the same choices with clean names, if they make a table."""
    cleaned = [choice._replace(name=_stored_name(choice.name)) for choice in choices]
    if not 1 <= len(cleaned) <= MAX_SEATS:
        raise GameError(
            Plural(
                "a table seats 1 to {count} player", "a table seats 1 to {count} players", MAX_SEATS
            )
        )
    if all(choice.computer for choice in cleaned):
        raise GameError(Message("at least one seat needs a person in it"))
    names = [choice.name.casefold() for choice in cleaned]
    for choice in cleaned:
        if names.count(choice.name.casefold()) > 1:
            raise GameError(Message("two players are called {name}", name=shown_name(choice.name)))
    return cleaned


def seat_players(
    choices: Iterable[SeatChoice], known: list[Player]
) -> tuple[list[Player], list[Player]]:
    """Return who is seated, at one spot each, and who is away. A known name keeps its bankroll."""
    cleaned = check_players(choices)
    kept = {choice.id for choice in cleaned}
    by_name = {player.name.casefold(): player for player in known if player.id not in kept}
    by_id = {player.id: player for player in known}
    seated = []
    for choice in cleaned:
        player = by_name.get(choice.name.casefold()) or by_id.get(choice.id or 0)
        if player is None:
            player = Player(max(by_id) + 1)
            by_id[player.id] = player
        player.name, player.computer = choice.name, choice.computer
        del player.spots[1:]
        seated.append(player)
    return seated, [player for player in known if player not in seated]


def _stored_name(text: str) -> str:
    name = clean_name(text)
    return UNNAMED if name == shown_name(UNNAMED) else name
