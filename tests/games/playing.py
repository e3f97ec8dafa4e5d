"""Plays the three games at random, and keeps an account of their chips from the cards alone."""

import csv
import random
from collections import Counter
from pathlib import Path

import msgspec

from game21_qt.blackjack.game import Game21
from game21_qt.cards.card import PACK
from game21_qt.cards.notation import from_codes, to_codes
from game21_qt.games.common.betting import EventKind
from game21_qt.games.common.wallet import Wallet
from game21_qt.games.klondike import advice
from game21_qt.games.klondike.game import KlondikeGame, KlondikeRecord
from game21_qt.games.video_poker.game import PokerGame, PokerRecord
from game21_qt.games.video_poker.hands import PAY_TABLES
from game21_qt.games.war.game import WarGame, WarRecord
from game21_qt.storage.typed_json import from_json, to_json

with (Path(__file__).parents[1] / "data" / "other_games.csv").open() as file:
    FIGURES = {(row["terms"], row["figure"]): float(row["value"]) for row in csv.DictReader(file)}
RECORDS = {"war": WarRecord, "poker": PokerRecord, "klondike": KlondikeRecord}
ORDER = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


class Stacked(random.Random):
    """Deals these poker hands, each with the cards that are drawn to it."""

    def __init__(self, *deals):
        super().__init__(21)
        self.deals = list(deals)

    def sample(self, population, k):
        top = from_codes(self.deals.pop(0))
        return [*top, *(card for card in PACK if card not in top)][:k]


def war_shoe(codes):
    """Six decks with these cards on top."""
    rest = Counter(PACK * 6) - Counter(top := from_codes(codes))
    return to_codes([*top, *rest.elements()])


def open_game(name, record=None, own=None, rng=None):
    record, own, rng = record or RECORDS[name](), own or Game21(), rng or random.Random(21)
    if name == "klondike":
        return KlondikeGame(record, rng)
    return {"war": WarGame, "poker": PokerGame}[name](record, Wallet(own), rng)


def reloaded(record):
    return from_json(to_json(msgspec.to_builtins(record)), type(record))


def command(game, rng):
    """Do the next thing that a player might, and give its events."""
    if isinstance(game, KlondikeGame):
        return _klondike_command(game, rng)
    if isinstance(game, WarGame) and game.in_play:
        return game.surrender() if game.war_refusal() or rng.random() < 0.3 else game.go_to_war()
    if game.in_play:
        return game.toggle_hold(rng.randrange(5)) if rng.random() < 0.6 else game.draw()
    if game.is_broke:
        return game.buy_in()
    if not game.bets[0]:
        return game.change_bet(0, 100)
    if rng.random() < 0.3:
        circle, change = rng.randrange(len(game.bets)), rng.choice((-2500, 100, 2500, 50_000))
        if not (circle and game.bet_refusal(circle, 100)):
            return game.change_bet(circle, change)
    if isinstance(game, PokerGame) and rng.random() < 0.05:
        return game.choose_table(rng.choice(list(PAY_TABLES)))
    return game.deal()


def _klondike_command(game, rng):
    position, chance = game.position, rng.random()
    if not game.record.number or position.is_won or chance < 0.005:
        return game.deal(draw=rng.choice((1, 3)))
    if chance < 0.08 and not game.undo_refusal():
        return game.undo()
    if chance < 0.12 and not game.redo_refusal():
        return game.redo()
    if chance < 0.2 and not game.collect_refusal():
        return game.collect()
    if chance < 0.3 and advice.finish(position):
        return game.finish()
    moves = [move for move in (*position.moves(), position.stock_move) if move]
    hint = advice.hint(position)
    return game.play(rng.choice(moves) if chance < 0.3 else hint) if hint else game.deal()


def chips_moved(event):
    """What an event of War or poker should add to the bankroll. A buy-in is not counted."""
    seen, stakes = event.snapshot, event.snapshot.money.stakes
    if hasattr(seen, "table"):
        if event.kind is EventKind.SETTLED:
            return stakes[0] * dict(enumerate(seen.pays)).get(poker_line(seen.cards), 0)
        return -stakes[0] if event.kind is EventKind.STAKED else 0
    if event.kind is EventKind.STAKED:
        return -(stakes[0] if seen.cards else stakes[0] + stakes[1])
    if event.kind is EventKind.SIDE_BET_PAID:
        return 11 * stakes[1]
    if event.kind is not EventKind.SETTLED:
        return 0
    own, dealers = (ORDER.index(card.face) for card in seen.cards[-2:])
    if len(seen.cards) == 4:
        return 3 * stakes[0] * (own >= dealers)
    return stakes[0] // 2 if own == dealers else 2 * stakes[0] * (own > dealers)


def poker_line(cards):
    """The number of a hand's line in the pay table, or None."""
    ranks = sorted(ORDER.index(card.face) for card in cards)
    sizes = sorted(map(ranks.count, set(ranks)), reverse=True)
    flush = len({card.suit for card in cards}) == 1
    straight = sizes[0] == 1 and (ranks[4] - ranks[0] == 4 or ranks == [0, 1, 2, 3, 12])
    lines = [
        straight and flush and ranks[0] == 8,
        straight and flush,
        sizes[0] == 4,
        sizes == [3, 2],
        flush,
        straight,
        sizes[0] == 3,
        sizes[:2] == [2, 2],
        any(ranks.count(rank) == 2 for rank in range(9, 13)),
    ]
    return lines.index(True) if any(lines) else None
