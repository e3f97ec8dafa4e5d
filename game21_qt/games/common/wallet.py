"""The player's bankroll, as a game other than blackjack uses it."""

from game21_qt.blackjack.game import Game21
from game21_qt.i18n.message import Message


class Wallet:
    """Moves the first person's chips in a way that blackjack's history leaves out."""

    def __init__(self, game: Game21) -> None:
        self._game, self._player = game, game.first_person

    @property
    def chips(self) -> int:
        """The bankroll, less anything that is at stake."""
        if self.refusal:
            return self._game.snapshot().players[self._game.players.index(self._player)].bankroll
        return self._player.bankroll

    @property
    def owner(self) -> str:
        """The player's name, if they have given one."""
        return "" if self._player.is_unnamed else self._player.name

    @property
    def buy_in(self) -> int:
        return self._game.starting_bankroll

    @property
    def refusal(self) -> Message | None:
        """Why no chip can be moved now. A blackjack hand counts on them for doubles and splits."""
        is_staked = self._game.in_play and self._game.table.rules.betting
        return Message("finish your blackjack hand first") if is_staked else None

    def add(self, amount: int) -> None:
        """Pay chips in, or take them out with a negative amount."""
        self._player.bankroll += amount
        self._player.elsewhere += amount
