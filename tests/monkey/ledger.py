"""Keeps its own account of everyone's chips, from the cards alone."""

from collections import Counter

from game21_qt.blackjack.events import EventKind
from game21_qt.cards.card import PACK

ODDS = {"3:2": 1.5, "6:5": 1.2, "1:1": 1}


def total(cards):
    hard = sum(card.points for card in cards)
    return hard + 10 if hard <= 11 and any(card.face == "A" for card in cards) else hard


def winnings(seat, dealer, rules):
    """In hundredths."""
    theirs = total(dealer.cards)
    dealer_two_card_21 = theirs == 21 and len(dealer.cards) == 2
    won = sum(wager.stake for wager in seat.wagers) * (2 if dealer_two_card_21 else -1)
    for hand in seat.hands:
        ours = total(hand.cards)
        is_two_card_21 = ours == 21 and len(hand.cards) == 2 and len(seat.hands) == 1
        if hand.surrendered:
            share = -0.5
        elif is_two_card_21 and rules.naturals != "none":
            share = 0 if dealer_two_card_21 else ODDS[rules.blackjack_pays]
        elif ours > 21 or (dealer_two_card_21 and rules.naturals == "both"):
            share = -1
        else:
            share = 1 if theirs > 21 else (ours > theirs) - (ours < theirs)
        won += round(share * hand.bet)
    return won


class Ledger:
    """Follows the player's own game and its match, each of which has its own chips."""

    def __init__(self, engine):
        self.engine = engine
        self.rounds = 0
        self.books = {}
        self.check()
        engine.happened.connect(self._follow)

    def check(self):
        for game in self._games():
            for player in game.players + game.away:
                assert self._chips(game)[player.id] == player.bankroll, player
            assert Counter(game.shoe.cards) == dict.fromkeys(PACK, game.table.rules.decks)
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
                    if seat.hands and seat.hands[0].outcome != "void":
                        won = winnings(seat, snapshot.dealer, rules)
                        chips[game.players[seat.player].id] += won
            elif rules.betting and game is self.engine.own_game:  # A match has no buy-ins.
                for player, seen in zip(game.players, snapshot.players, strict=True):
                    if chips[player.id] < 100 * rules.min_bet and not seen.is_broke:
                        chips[player.id] += max(game.starting_bankroll, 1000 * rules.min_bet)
        self.rounds += any(event.kind is EventKind.SETTLED for event in events)

    @staticmethod
    def _allow_a_fresh_start(game, chips):
        """It is for everyone or for nobody."""
        start = game.starting_bankroll
        if all(p.bankroll == p.fresh_bankroll == start for p in game.players + game.away):
            chips.update(dict.fromkeys(chips, start))
