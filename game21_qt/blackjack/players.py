"""The players: their names, scores, bankrolls and next bets."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.spot import Stake
from game21_qt.blackjack.tables import title_key
from game21_qt.cards.money import CHIP
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message, Plural, tr

MAX_SEATS = 7  # Spots in all. There are as many colours.
MAX_NAME_LENGTH = 24
NEW_BANKROLL = 1000 * CHIP  # The default starting bankroll.
MIN_STARTING_BANKROLL, MAX_STARTING_BANKROLL = 10, 100_000_000  # In whole chips.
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

    bet: int = 0  # 0 is the table's lowest.
    side_bets: dict[str, int] = field(default_factory=dict)
    sits_out: bool = False  # The spot is left empty, wherever there is betting.


@dataclass
class Player:
    """A person or a computer, with one bankroll for any number of spots."""

    id: int  # Stays the same through a change of name.
    name: str = UNNAMED
    computer: bool = False
    bankroll: int = NEW_BANKROLL  # As it stood when the last round ended.
    spots: list[SpotBets] = field(default_factory=lambda: [SpotBets()])
    scores: dict[str, Score] = field(default_factory=dict)  # By the `title_key` of each table.
    colour: int = 0  # An index into `table.style.PLAYER_COLOURS`.
    fresh_bankroll: int = 0  # What they were started with, if they have not bet since.
    elsewhere: int = 0  # What other games have added to the bankroll since their last bet here.

    @property
    def is_unnamed(self) -> bool:
        return self.name == UNNAMED

    def score_at(self, title: str) -> Score:
        """Return the player's score at the table with this title."""
        return self.scores.get(title_key(title), Score())

    def set_score(self, title: str, score: Score) -> None:
        self.scores[title_key(title)] = score
        if not any(score):
            del self.scores[title_key(title)]

    def is_broke(self, rules: Rules) -> bool:
        """Return whether the bankroll is below the table's lowest bet."""
        return rules.betting and self.bankroll < rules.min_bet * CHIP

    def must_buy_in(self, rules: Rules) -> bool:
        """Return whether the player is broke, and has not chosen to sit out."""
        return self.is_broke(rules) and not all(spot.sits_out for spot in self.spots)

    def buy_in(self, amount: int) -> None:
        """Take new chips, and go back to one bet of the table's lowest."""
        self.bankroll += amount
        kept = next((spot for spot in self.spots if not spot.sits_out), self.spots[0])
        self.spots = [SpotBets(sits_out=spot is not kept) for spot in self.spots]

    def start_afresh(self, bankroll: int, rules: Rules) -> None:
        """Have this bankroll in place of the old one. That is neither winnings nor a buy-in."""
        self.cut_bets(rules)
        self.bankroll = self.fresh_bankroll = bankroll
        self.elsewhere = 0

    def add_spot(self, rules: Rules, *, first: bool = False) -> int:
        """Take one more spot, and return its index. It has the last bet, the lowest or none."""
        self.cut_bets(rules)
        last = next((spot for spot in self.spots[::-1] if not spot.sits_out), self.spots[-1])
        self.spots.append(added := SpotBets(last.bet))
        if rules.betting:
            *others, _ = self.stakes(rules, 0)
            side_bets = sum(amount for spot in self.spots for amount in spot.side_bets.values())
            left = self.bankroll - sum(stake.bet for stake in others) - side_bets
            if left < clamp_bet(added.bet, rules):
                added.bet, added.sits_out = 0, left < rules.min_bet * CHIP
        if first:
            self.spots.insert(0, self.spots.pop())
        return 0 if first else len(self.spots) - 1

    def set_spot_count(self, count: int, rules: Rules) -> None:
        del self.spots[count:]
        while len(self.spots) < count:
            self.add_spot(rules)

    def cut_bets(self, rules: Rules) -> None:
        """Lower the bets that the bankroll cannot cover, so that they stay low when chips return.

        A broke player's first spot is not emptied: it waits for a buy-in.
        """
        if not rules.betting:
            return
        pairs = zip(self.spots, self.stakes(rules, 0), strict=True)
        for number, (spot, stake) in enumerate(pair for pair in pairs if not pair[0].sits_out):
            if stake.bet < clamp_bet(spot.bet, rules):
                spot.bet, spot.sits_out = stake.bet, number > 0 and not stake.bet
            spot.side_bets = dict(stake.side_bets)

    def drop_side_bets(self, rules: Rules) -> None:
        """Take back the side bets that a table does not offer."""
        offered = rules.offered_side_bets
        for spot in self.spots:
            spot.side_bets = {key: bet for key, bet in spot.side_bets.items() if key in offered}

    def give_up_empty_spots(self, rules: Rules) -> None:
        """Keep the spots that have a bet, or else the first."""
        pairs = zip(self.spots, self.stakes(rules, 0), strict=True)
        self.spots = [spot for spot, stake in pairs if stake.bet] or self.spots[:1]

    def stakes(self, rules: Rules, index: int) -> list[Stake]:
        """Return each spot's next stake: what was asked for, as far as limits and chips allow.

        Main bets come first, in order. One that cannot be afforded, or that sits out, is 0.
        """
        if not rules.betting:
            return [Stake(CHIP, self.bankroll, index) for _ in self.spots]
        lowest, left, bets = rules.min_bet * CHIP, self.bankroll, []
        for spot in self.spots:
            bet = min(clamp_bet(spot.bet, rules), left // CHIP * CHIP)
            bets.append(0 if spot.sits_out or bet < lowest else bet)
            left -= bets[-1]
        stakes = []
        for spot, bet in zip(self.spots, bets, strict=True):
            side_bets = []
            for key, amount in spot.side_bets.items():
                if bet and amount <= min(left, rules.max_bet * CHIP):
                    side_bets.append((key, amount))
                    left -= amount
            beside = tuple(side_bets)
            stakes.append(
                Stake(bet, self.bankroll, index, beside, self.fresh_bankroll, self.elsewhere)
            )
        return stakes


class SeatChoice(NamedTuple):
    """Who is to sit in a seat: a known player by `id`, or else whoever has this name."""

    name: str
    computer: bool = False
    id: int | None = None
    colour: int | None = None  # By default their own, if nobody else has it.
    spots: int | None = None  # By default as many as they had, if there is room.


def shown_name(name: str) -> str:
    """Return a stored name as it is shown: the default player's is translated."""
    return tr("You") if name == UNNAMED else name


def next_stakes(players: Sequence[Player], rules: Rules) -> list[Stake]:
    """Return the next stake on every spot, in playing order."""
    return [stake for index, player in enumerate(players) for stake in player.stakes(rules, index)]


def buy_in_amount(rules: Rules, starting_bankroll: int = NEW_BANKROLL) -> int:
    """Return the chips that a broke player is given."""
    return max(starting_bankroll, 10 * rules.min_bet * CHIP)


def clamp_bet(bet: int, rules: Rules) -> int:
    """Return the nearest bet that is within the table's limits."""
    return min(max(bet, rules.min_bet * CHIP), rules.max_bet * CHIP)


def separate_colours(players: Sequence[Player]) -> None:
    """Give a free colour to each player whose own an earlier player has."""
    free = [colour for colour in range(MAX_SEATS) if all(colour != p.colour for p in players)]
    for number, player in enumerate(players):
        if any(player.colour == earlier.colour for earlier in players[:number]):
            player.colour = free.pop(0)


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
    counts = [1 if choice.spots is None else choice.spots for choice in cleaned]
    if min(counts) < 1 or sum(counts) > MAX_SEATS:
        raise GameError(
            Message("each player needs a spot, and the table has {count}", count=MAX_SEATS)
        )
    colours = [choice.colour for choice in cleaned if choice.colour is not None]
    if len(set(colours) & set(range(MAX_SEATS))) < len(colours):
        raise GameError(Message("each player needs a colour of their own"))
    return cleaned


def seat_players(
    choices: Iterable[SeatChoice], known: list[Player], rules: Rules, starting_bankroll: int
) -> tuple[list[Player], list[Player]]:
    """Return who is seated and who is away. A known name keeps its bankroll and scores."""
    cleaned = check_players(choices)
    kept = {choice.id for choice in cleaned}
    by_name = {player.name.casefold(): player for player in known if player.id not in kept}
    by_id = {player.id: player for player in known}
    seated: list[Player] = []
    spare = MAX_SEATS - sum(choice.spots or 1 for choice in cleaned)
    for choice in cleaned:
        player = by_name.get(choice.name.casefold()) or by_id.get(choice.id or 0)
        if player is None:
            player = Player(max(by_id, default=0) + 1)
            if starting_bankroll != player.bankroll:
                player.start_afresh(starting_bankroll, rules)
            by_id[player.id] = player
        if choice.computer and not player.computer:  # Nobody could change the bets afterwards.
            player.spots = [SpotBets() for _ in player.spots]
        player.name, player.computer = choice.name, choice.computer
        player.colour = player.colour if choice.colour is None else choice.colour
        extra = 0 if choice.spots else min(spare, len(player.spots) - 1)
        spare -= extra
        player.set_spot_count(choice.spots or 1 + extra, rules)
        seated.append(player)
    # A colour that was chosen comes first, then one that a player already had.
    ranks = [
        (choice.colour is None, player not in known, number)
        for number, (choice, player) in enumerate(zip(cleaned, seated, strict=True))
    ]
    separate_colours([seated[number] for *_, number in sorted(ranks)])
    return seated, [player for player in known if player not in seated]


def _stored_name(text: str) -> str:
    name = clean_name(text)
    return UNNAMED if name == shown_name(UNNAMED) else name
