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
    def __init__(self, engine):
        self.engine = engine
        self.rounds = 0
        self.chips = {}
        self.check()
        engine.happened.connect(self._follow)

    def check(self):
        game = self.engine.own_game
        for player in game.players + game.away:
            assert self.chips.setdefault(player.id, 100_000) == player.bankroll, player
        assert Counter(game.shoe.cards) == dict.fromkeys(PACK, game.table.rules.decks)

    def _follow(self, events):
        if self.engine.game is not self.engine.own_game:
            return
        for event in events:
            snapshot, rules = event.snapshot, event.snapshot.rules
            if not rules.betting or event.kind is EventKind.SEATED:
                continue
            for player, seat in zip(self.engine.own_game.players, snapshot.spots, strict=True):
                seen = snapshot.players[seat.player]
                had = self.chips.setdefault(player.id, 100_000)
                if (
                    event.kind is EventKind.SETTLED
                    and seat.hands
                    and seat.hands[0].outcome != "void"
                ):
                    self.chips[player.id] += winnings(seat, snapshot.dealer, rules)
                elif had < 100 * rules.min_bet and self._has_bought_in(event, seen, had):
                    self.chips[player.id] += 100 * max(1000, 10 * rules.min_bet)
        self.rounds += any(event.kind is EventKind.SETTLED for event in events)

    @staticmethod
    def _has_bought_in(event, player, had):
        is_computers_moment = event.kind is EventKind.BETS_PLACED and player.computer
        return is_computers_moment or (event.kind is EventKind.CHANGED and player.bankroll > had)
