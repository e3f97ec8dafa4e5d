"""Games whose cards are set beforehand: those of lessons, drills, puzzles and `--cards`."""

from collections.abc import Iterable, Sequence

from game21_qt.blackjack.events import Event, EventKind
from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.labels import move_refused
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.position import Position
from game21_qt.blackjack.tables import TableRules
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import Card
from game21_qt.cards.money import CHIP
from game21_qt.cards.notation import NamedCard, pick_cards
from game21_qt.cards.source import CardStack
from game21_qt.errors import GameError

BETS_IN_BANKROLL = 100


def flat_bet_game(table: TableRules, bet: int) -> Game21:
    """Return a game for one player, who bets this many chips on every round."""
    game = Game21(table)
    game.players[0].spots[0].bet = bet * CHIP
    game.players[0].bankroll = BETS_IN_BANKROLL * bet * CHIP
    return game


def stack_shoe(game: Game21, cards: Sequence[NamedCard]) -> None:
    """Have these cards dealt first, or raise `GameError` if the shoe lacks any."""
    variant_of(game.table.rules).check_cards(cards)
    game.source = CardStack(pick_cards(cards, game.shoe.remaining))


def deal_set_cards(game: Game21, cards: Iterable[Card]) -> list[Event]:
    """Drop any round, and deal these cards off a full shoe."""
    events = game.abandon_round()
    game.shoe.shuffle()
    game.source = CardStack(cards)
    return events + game.new_hand()


def without_pauses(events: list[Event]) -> list[Event]:
    """Return only a deal's cards and its last event. The peek and the rest would slow a quiz."""
    kept = (EventKind.SWEPT, EventKind.DEALT)
    return [*(event for event in events if event.kind in kept), events[-1]]


def position_for(game: Game21, move: Move) -> Position:
    """Return the decision that `move` would answer, or raise `GameError` if it is not legal."""
    if reason := game.refusal(move):
        raise GameError(move_refused(move, reason))
    assert game.round and game.round.position
    return game.round.position


def halt_on(game: Game21, move: Move) -> Position:
    """Take `move` as an answer: return its decision, and leave the cards as they are, unplayed."""
    position = position_for(game, move)
    assert game.round
    game.round.halt()
    return position
