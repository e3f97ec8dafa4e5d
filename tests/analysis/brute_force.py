"""Values found by playing the real `Round` on every order of a small shoe.

Nothing here comes from the solver, and no rule of the game is written here.
"""

from collections import Counter

from game21_qt.blackjack.hand import Hand
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.position import Suits
from game21_qt.blackjack.round import Round
from game21_qt.blackjack.spot import Stake
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import PACK, SUITS, Card

BET = 100
CARDS = {(card.points, SUITS.index(card.suit)): card for card in PACK}
PLAINEST_FIRST = (Move.STAND, Move.HIT, Move.DOUBLE, Move.SURRENDER)
UNSPLIT, PAID, FREE = "unsplit", "paid", "free"  # How a hand came to be.


class RanOutError(Exception):
    """In some order of the shoe, a card was wanted and none was left."""


class _CardWantedError(Exception):
    pass


def shoe_of(counts):
    """Ten counts from a dictionary of points."""
    return tuple(counts.get(points, 0) for points in range(1, 11))


def points(card):
    return card.points if isinstance(card, Card) else card


class BruteForce:
    """One seat against an up card, and any `hole` card that is face up.

    `shoe` includes those and the player's. It is ten counts, or a `Counter` in which some cards are
    real ones. Any card that is only its points gets a suit that makes no bonus.
    """

    def __init__(self, rules, shoe, up, hole=None):
        self.rules, self.up, self.shown = rules, up, (up, hole) if hole else (up,)
        self._has_suits = isinstance(shoe, Counter)
        self._cards = shoe if self._has_suits else Counter(dict(enumerate(shoe, 1)))
        self.shoe = shoe_of(Counter(map(points, self._cards.elements())))
        self._suited = tuple(self._cards[card] for card in variant_of(rules).suited_cards)
        # Split hands are played without regard to suits.
        self._unsuited = BruteForce(rules, self.shoe, points(up)) if self._has_suits else self
        self._worths, self._values = {}, {}

    def position(self, hand, *, asking=None, doubled=False):
        """The decision on this hand, or on the offer of the move `asking`, or None."""
        deals = self._deals(hand, asking, UNSPLIT, doubled)
        position = next((round_.position for _, _, round_ in deals), None)
        return position if self._has_suits or not position else position._replace(suits=Suits())

    def values(self, hand, **decision):
        """The mean gain of each legal move, over the hole cards that let play get this far."""
        values = {}
        for move in self.position(hand, **decision).legal:
            if move is Move.SPLIT:
                values[move] = max(self.splits(hand))
            elif move is Move.DECLINE and decision.get("asking") is Move.SURRENDER:
                values[move] = self._deal_value(hand, may_insure=True)
            else:
                values[move] = self._value(hand, move, **decision)
        return values

    def splits(self, hand):
        """The mean gain of splitting until there are 2 hands, 3, and so on to the table's limit."""
        limits = range(2, self.rules.split_hands + 1)
        return [self._value(hand, Move.SPLIT, limit=limit) for limit in limits]

    def round_value(self):
        """The mean gain of a whole round of best play, without insurance."""
        total = 0
        for first, first_chance in self._next_cards(self.shown):
            for second, second_chance in self._next_cards([*self.shown, first]):
                hand = first, second
                value = self._deal_value(hand)
                if self.position(hand, asking=Move.SURRENDER):
                    value = max(value, self._value(hand, Move.SURRENDER, asking=Move.SURRENDER))
                total += first_chance * second_chance * value
        return total

    def _deal_value(self, hand, *, may_insure=False):
        """With offers declined, the rounds that ask for a move get the best. The others end."""
        asking = {cards: chance for chance, cards, _ in self._deals(hand, None)}
        gain = sum(asking.values()) * max(self.values(hand).values()) if asking else 0
        for chance, cards in self._with_holes(hand):
            if cards not in asking:
                gain += chance * self._worth(cards, self._declining(cards, None, UNSPLIT), UNSPLIT)
        if may_insure and self.position(hand, asking=Move.INSURE):
            values = self.values(hand, asking=Move.INSURE)
            gain += max(0, values[Move.INSURE] - values[Move.DECLINE])
        return gain

    def _value(self, hand, move, *, asking=None, doubled=False, origin=UNSPLIT, limit=1):
        key = frozenset(Counter(hand).items()), move, asking, doubled, origin, limit
        if key not in self._values:
            gain = total = 0
            for chance, cards, round_ in self._deals(hand, asking, origin, doubled):
                gain += chance * self._worth(cards, (*round_.moves, move), origin, limit)
                total += chance
            self._values[key] = gain / total if total else 0
        return self._values[key]

    def _choose(self, round_, limit):
        """Split again up to `limit` hands, or else play as these cards are with no other hand."""
        position, hand = round_.position, round_.spots[0].hands[round_.turn.hand]
        if Move.DECLINE in position.legal:
            return Move.DECLINE
        moves = [move for move in PLAINEST_FIRST if move in position.legal]
        if Move.SPLIT in position.legal and len(round_.spots[0].hands) < limit:
            return Move.SPLIT
        if len(moves) == 1:
            return moves[0]
        origin = UNSPLIT if not hand.from_split else PAID if hand.bet else FREE
        values = {
            move: self._unsuited._value(position.cards, move, doubled=hand.doubled, origin=origin)
            for move in moves
        }
        return next(move for move in moves if values[move] > max(values.values()) - 1e-12)

    def _worth(self, cards, moves, origin, limit=1):
        """The mean gain once these cards and moves have been played."""
        round_, waiting = self._replay(cards, moves, origin)
        if round_.finished:
            return round_.spots[0].net / BET
        key = waiting, origin, limit, frozenset(Counter(cards).items()), self._state(round_)
        if key not in self._worths:
            if waiting == "move":
                worth = self._worth(cards, (*moves, self._choose(round_, limit)), origin, limit)
            else:
                worth = sum(
                    chance * self._worth((*cards, card), moves, origin, limit)
                    for card, chance in self._next_cards(cards)
                )
            self._worths[key] = worth
        return self._worths[key]

    def _deals(self, hand, asking, origin=UNSPLIT, doubled=False):
        """The rounds that reach a decision on this hand: one for each hole card that allows it."""
        draws = [*[Move.HIT] * len(hand[2 + doubled :]), *[Move.DOUBLE] * doubled]
        for chance, cards in self._with_holes(hand):
            moves = self._declining(cards, asking, origin)
            round_, waiting = self._replay(cards, moves, origin)
            for move in draws:
                if move not in round_.legal:
                    break
                round_, waiting = self._replay(cards, (*round_.moves, move), origin)
            else:
                if waiting == "move" and (round_.turn.offer and round_.turn.offer.move) is asking:
                    yield chance, cards, round_

    def _declining(self, cards, asking, origin):
        """The moves that decline every offer before that of the move `asking`."""
        moves = ()
        while (turn := self._replay(cards, moves, origin)[0].turn) and turn.offer:
            if turn.offer.move is asking:
                break
            moves += (Move.DECLINE,)
        return moves

    def _with_holes(self, hand):
        first = (hand[0], self.up, hand[1], *self.shown[1:])
        if self.rules.hole_card == "none" or self.shown[1:]:
            return [(1, (*first, *hand[2:]))]
        holes = self._next_cards((self.up, *hand))
        return [(chance, (*first, hole, *hand[2:])) for hole, chance in holes]

    def _next_cards(self, gone):
        left = self._cards - Counter(gone)
        if not left:
            raise RanOutError
        return [(card, count / left.total()) for card, count in left.items()]

    def _replay(self, cards, moves, origin):
        """The round, and what it is waiting for: "card", "move" or None."""
        to_come = list(reversed(cards))

        def draw():
            if not to_come:
                raise _CardWantedError
            card = to_come.pop()
            return card if isinstance(card, Card) else CARDS[card, len(round_.receiver.cards) % 4]

        round_ = Round(self.rules, [Stake(BET, 100 * BET)], self.shoe, draw, suited=self._suited)
        hands = round_.spots[0].hands
        hands[0].from_split = origin != UNSPLIT
        if origin == FREE:  # The spot's own bet is then on another hand, which has bust.
            hands[0].bet, hands[0].free = 0, BET
            hands.append(Hand(BET, cards=[CARDS[10, 0]] * 3, total=30, from_split=True))
        try:
            round_.start()
            for move in moves:
                round_.play(move)
        except _CardWantedError:
            return round_, "card"
        return round_, None if round_.finished else "move"

    def _state(self, round_):
        """All else that the rest of a round depends on, so that like orders are played once."""
        seat, turn, variant = round_.spots[0], round_.turn, round_.variant
        playing = turn.hand if turn else len(seat.hands)

        def stake(hand):
            return hand.bet, hand.free, hand.doubled, hand.surrendered

        def result(hand):
            bonus = variant.bonus(hand.cards) if hand.total == 21 else None
            is_charlie = self.rules.is_charlie(len(hand.cards))
            return min(hand.total, 22), hand.is_two_card_21, is_charlie, bonus.odds if bonus else ()

        def cards(hand):
            return tuple(sorted(c.code if self._has_suits else c.points for c in hand.cards))

        done = sorted((result(hand), stake(hand)) for hand in seat.hands[:playing])
        to_play = [(cards(hand), stake(hand)) for hand in seat.hands[playing:]]
        offer = turn and turn.offer and turn.offer.move
        return (
            tuple(done),
            tuple(to_play),
            tuple(sorted(round_.dealer.points)),
            len(seat.wagers),
            offer,
        )
