"""Values found by playing the real `Round` on every order of a small shoe.

Nothing here comes from the solver, and no rule of the game is written here.
"""

from game21_qt.blackjack.composition import without
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.round import Round
from game21_qt.blackjack.spot import Stake
from game21_qt.cards.card import PACK

BET = 100
CARDS = {card.points: card for card in PACK}
PLAINEST_FIRST = (Move.STAND, Move.HIT, Move.DOUBLE)


class RanOutError(Exception):
    """In some order of the shoe, a card was wanted and none was left."""


class _CardWantedError(Exception):
    pass


def shoe_of(counts):
    """Ten counts from a dictionary of points."""
    return tuple(counts.get(points, 0) for points in range(1, 11))


class BruteForce:
    """One seat against one up card. `shoe` includes that card and the player's."""

    def __init__(self, rules, shoe, up):
        self.rules, self.shoe, self.up = rules, shoe, up
        self._worths, self._values = {}, {}

    def position(self, hand, *, insuring=False):
        """The decision on this hand, or None if there is none."""
        return next((round_.position for _, _, round_ in self._deals(hand, insuring)), None)

    def values(self, hand, *, insuring=False):
        """The mean gain of each legal move, over the hole cards that let play get this far."""
        legal = self.position(hand, insuring=insuring).legal
        return {
            move: max(self.splits(hand))
            if move is Move.SPLIT
            else self._value(hand, move, insuring=insuring)
            for move in legal
        }

    def splits(self, hand):
        """The mean gain of splitting until there are 2 hands, 3, and so on to the table's limit."""
        limits = range(2, self.rules.split_hands + 1)
        return [self._value(hand, Move.SPLIT, limit=limit) for limit in limits]

    def round_value(self):
        """The mean gain of a whole round of best play, without insurance."""
        total = 0
        for first, first_chance in self._next_cards([self.up]):
            for second, second_chance in self._next_cards([self.up, first]):
                total += first_chance * second_chance * self._deal_value((first, second))
        return total

    def _deal_value(self, hand):
        """The rounds that ask for a move get the best one. The others play themselves out."""
        asking = {cards: chance for chance, cards, _ in self._deals(hand, insuring=False)}
        gain = sum(asking.values()) * max(self.values(hand).values()) if asking else 0
        moves = (Move.DECLINE,) if self.rules.insurance and self.up == 1 else ()
        others = [
            (chance, cards) for chance, cards in self._with_holes(hand) if cards not in asking
        ]
        return gain + sum(chance * self._worth(cards, moves, False) for chance, cards in others)

    def _value(self, hand, move, *, insuring=False, as_split=False, limit=1):
        key = tuple(sorted(hand)), move, as_split, limit
        if key not in self._values:
            gain = total = 0
            for chance, cards, round_ in self._deals(hand, insuring, as_split):
                gain += chance * self._worth(cards, (*round_.moves, move), as_split, limit)
                total += chance
            self._values[key] = gain / total if total else 0
        return self._values[key]

    def _choose(self, round_, limit):
        """Split again up to `limit` hands, or else play as these cards are with no split."""
        position = round_.position
        moves = [move for move in PLAINEST_FIRST if move in position.legal]
        if Move.SPLIT in position.legal and len(round_.spots[0].hands) < limit:
            return Move.SPLIT
        if len(moves) == 1:
            return moves[0]
        hand, as_split = position.cards, set(position.cards[:2]) == {1, 10} and position.from_split
        if as_split:  # Dealt plainly, these would be a blackjack and have no decision.
            hand = (10, 1, *hand[2:])
        values = {move: self._value(hand, move, as_split=as_split) for move in moves}
        return next(move for move in moves if values[move] > max(values.values()) - 1e-12)

    def _worth(self, cards, moves, as_split, limit=1):
        """The mean gain once these cards and moves have been played."""
        round_, waiting = self._replay(cards, moves, as_split)
        if round_.finished:
            return round_.spots[0].net / BET
        key = waiting, as_split, limit, _state(round_)
        if key not in self._worths:
            if waiting == "move":
                worth = self._worth(cards, (*moves, self._choose(round_, limit)), as_split, limit)
            else:
                worth = sum(
                    chance * self._worth((*cards, card), moves, as_split, limit)
                    for card, chance in self._next_cards(cards)
                )
            self._worths[key] = worth
        return self._worths[key]

    def _deals(self, hand, insuring, as_split=False):
        """The rounds that reach a decision on this hand: one for each hole card that allows it."""
        for chance, cards in self._with_holes(hand):
            round_, waiting = self._replay(cards, (), as_split)
            if Move.DECLINE in round_.legal and not insuring:
                round_, waiting = self._replay(cards, [Move.DECLINE], as_split)
            if waiting == "move" and hand[2:]:
                moves = [*round_.moves, *[Move.HIT] * len(hand[2:])]
                round_, waiting = self._replay(cards, moves, as_split)
            if waiting == "move":
                yield chance, cards, round_

    def _with_holes(self, hand):
        first = (hand[0], self.up, hand[1])
        if self.rules.hole_card == "none":
            return [(1, (*first, *hand[2:]))]
        holes = self._next_cards((self.up, *hand))
        return [(chance, (*first, hole, *hand[2:])) for hole, chance in holes]

    def _next_cards(self, gone):
        left = without(self.shoe, gone)
        if not any(left):
            raise RanOutError
        return [(points, count / sum(left)) for points, count in enumerate(left, 1) if count]

    def _replay(self, cards, moves, as_split=False):
        """The round, and what it is waiting for: "card", "move" or None."""
        to_come = list(reversed(cards))

        def draw():
            if not to_come:
                raise _CardWantedError
            return CARDS[to_come.pop()]

        round_ = Round(self.rules, [Stake(BET, 100 * BET)], self.shoe, draw)
        round_.spots[0].hands[0].from_split = as_split
        try:
            round_.start()
            for move in moves:
                round_.play(move)
        except _CardWantedError:
            return round_, "card"
        return round_, None if round_.finished else "move"


def _state(round_):
    """All that the rest of a round depends on, so that orders which meet again are played once."""
    seat = round_.spots[0]
    playing = round_.turn.hand if round_.turn else len(seat.hands)
    done = sorted((min(h.total, 22), h.bet, h.is_two_card_21) for h in seat.hands[:playing])
    to_play = [(tuple(sorted(c.points for c in h.cards)), h.bet) for h in seat.hands[playing:]]
    dealer = sorted(card.points for card in round_.dealer.cards)
    gone = sorted(card.points for card in round_.cards)
    surrendered = seat.hands[0].surrendered
    return *map(tuple, (done, to_play, dealer, gone)), len(seat.wagers), surrendered
