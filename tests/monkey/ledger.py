"""Keeps its own account of everyone's chips, from the cards alone."""

from collections import Counter
from weakref import WeakKeyDictionary

from game21_qt.blackjack.events import EventKind
from game21_qt.cards.card import PACK
from game21_qt.games.catalogue import GAMES
from tests.games.playing import chips_moved
from tests.monkey.payouts import winnings


class Ledger:
    """Follows the player's own game and its match, each of which has its own chips."""

    def __init__(self, engine, modes):
        self.engine, self.modes, self._followed = engine, modes, set()
        self.rounds = 0
        self.played = Counter()  # By variant, by wager, and by other game.
        self.books = WeakKeyDictionary()  # Or every match would stay in memory.
        self.check()
        engine.happened.connect(self._follow)
        modes.switched.connect(self._follow_mode)

    def check(self):
        for game in self._games():
            for player in game.players + game.away:
                assert self._chips(game)[player.id] == player.bankroll, player
            rules = game.table.rules
            deck = [card for card in PACK if card.face != "10" or rules.variant != "spanish-21"]
            assert Counter(game.shoe.cards) == dict.fromkeys(deck, rules.decks)
            for stake in game.stakes:
                assert set(dict(stake.side_bets)) <= set(rules.offered_side_bets)
                assert not (stake.side_bets and game.players[stake.player].computer)
            assert len({player.colour for player in game.players}) == len(game.players)

    def _games(self):
        return filter(None, (self.engine.own_game, self.engine.own_game.match))

    def _chips(self, game):
        chips = self.books.setdefault(game, {})
        for player in game.players + game.away:
            chips.setdefault(player.id, game.starting_bankroll)
        return chips

    def _follow(self, events):
        if (game := self.engine.game) not in self._games():
            return
        chips = self._chips(game)
        for event in events:
            snapshot, rules = event.snapshot, event.snapshot.rules
            if event.kind is EventKind.SEATED:
                self._allow_a_fresh_start(game, chips)
            elif event.kind is EventKind.SETTLED and rules.betting:
                for seat in snapshot.spots:
                    if seat.hands:
                        won = winnings(seat, snapshot.dealer.cards, rules)
                        chips[game.players[seat.player].id] += won
                        self.played.update([rules.variant, *(each.key for each in seat.wagers)])
            elif rules.betting and game is self.engine.own_game:  # A match has no buy-ins.
                for player, seen in zip(game.players, snapshot.players, strict=True):
                    if chips[player.id] < 100 * rules.min_bet and not seen.is_broke:
                        chips[player.id] += max(game.starting_bankroll, 1000 * rules.min_bet)
        self.rounds += any(event.kind is EventKind.SETTLED for event in events)

    def _follow_mode(self):
        if (mode := self.modes.top).scope in GAMES and mode not in self._followed:
            self._followed.add(mode)
            mode.happened.connect(self._follow_other_game)

    def _follow_other_game(self, events):
        game, name = self.engine.own_game, self.modes.top.scope
        self.played[name] += sum(event.kind.name in ("SETTLED", "MOVED") for event in events)
        if name != "klondike":
            chips, player = self._chips(game), next(p.id for p in game.players if not p.computer)
            lowest = {"war": 500, "poker": 100}[name]
            if events[0].kind.name == "BOUGHT_IN" and chips[player] < lowest:
                chips[player] += game.starting_bankroll
            chips[player] += sum(map(chips_moved, events))

    @staticmethod
    def _allow_a_fresh_start(game, chips):
        """It is for everyone or for nobody."""
        start = game.starting_bankroll
        if all(p.bankroll == p.fresh_bankroll == start for p in game.players + game.away):
            chips.update(dict.fromkeys(chips, start))
