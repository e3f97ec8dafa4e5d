"""Sets a past round up again, as a game of its own."""

import random
from collections import Counter
from collections.abc import Sequence

from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.players import Player, SpotBets
from game21_qt.blackjack.round import RoundRecord
from game21_qt.blackjack.tables import TableRules
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import Card
from game21_qt.cards.source import CardStack


def restage(
    record: RoundRecord, title: str, names: Sequence[str], computers: Sequence[bool]
) -> Game21:
    """Return a game whose next round is the record's. `names` and `computers` go by spot."""
    game = Game21(TableRules(title, record.rules), random.Random())
    players: dict[int, Player] = {}
    for name, computer, stake in zip(names, computers, record.stakes, strict=False):
        new = Player(stake.player + 1, name, computer, stake.funds, spots=[], colour=len(players))
        new.fresh_bankroll, new.elsewhere = stake.fresh_bankroll, stake.elsewhere
        players.setdefault(stake.player, new).spots.append(
            SpotBets(stake.bet, dict(stake.side_bets), sits_out=not stake.bet)
        )
    game.players = list(players.values())
    # A record counts most undealt cards only by value, so any ten may stand for another.
    suited = dict(zip(variant_of(record.rules).suited_cards, record.suited, strict=False))

    def kind(card: Card) -> Card | int:
        return card if card in suited else card.points

    dealt = Counter(record.cards[: sum(record.shoe)])
    held = Counter[Card | int](dict([*enumerate(record.shoe, 1), *suited.items()]))
    spare = held - Counter(map(kind, dealt.elements()))
    in_shoe: list[Card] = []
    discards: list[Card] = []
    for card in game.shoe.cards:
        if dealt[card]:
            dealt[card] -= 1
            in_shoe.append(card)
        elif spare[kind(card)]:
            spare[kind(card)] -= 1
            in_shoe.append(card)
        else:
            discards.append(card)
    game.shoe.cards = discards + in_shoe
    game.shoe.top = game.shoe.discards = len(discards)
    game.source = CardStack(record.cards)
    return game
