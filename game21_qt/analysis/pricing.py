"""The exact value of each move in a position."""

import numpy as np

from game21_qt.analysis.advice import Prices, TooFewCardsError
from game21_qt.analysis.dealer import TWO_CARD_21
from game21_qt.analysis.hands import BUST, COUNTS, NEXT, POINTS, TOTAL, hand_of
from game21_qt.analysis.splits import split_gains
from game21_qt.analysis.tree import Showdown, Tree
from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.position import Position
from game21_qt.blackjack.rule_values import HoleCard
from game21_qt.blackjack.side_bets.insurance import Insurance
from game21_qt.errors import GameError
from game21_qt.i18n.message import Message


def price(position: Position) -> Prices:
    """Return the value of each legal move, or raise `TooFewCardsError`."""
    if Move.DECLINE in position.legal:
        return _price_insurance(position)
    cards, hand = position.cards, hand_of(position.cards)
    splits = Move.SPLIT in position.legal
    shoe = (COUNTS[hand] + position.unseen).tolist()
    tree = Tree(position.rules, position.up, shoe, cards[:1] if splits else cards)
    played = tree.played[hand]
    if played == 0:
        raise GameError(Message("with these cards left, the dealer is sure to have blackjack"))
    gains = plain_gains(tree, hand)
    if splits:
        gains[Move.SPLIT] = max(split_gains(tree, cards[0], 1 + position.spare_hands))

    left = tree.shoe - COUNTS[hand]
    busts = (NEXT[hand] == BUST) @ (tree.draws[hand] * tree.showdown.played(left - np.eye(10)))
    return Prices(
        values={move: float(gains[move] / played) for move in position.legal},
        bust=float(busts / played),
        dealer=dealer_totals(tree.showdown, left.tolist()),
    )


def plain_gains(tree: Tree, hand: int) -> dict[Move, float]:
    """Return the gain of each move but a split, jointly with the round being played."""
    played = tree.played[hand]
    return {
        Move.STAND: tree.stand[hand] - played,
        Move.HIT: tree.hit[hand] - played,
        Move.DOUBLE: 2 * (tree.double[hand] - played),
        Move.SURRENDER: played * tree.showdown.surrender_pays,
    }


def insurance_value(unseen: tuple[float, ...]) -> float:
    """Return the value of insuring, in first bets: half of one is staked on a ten."""
    return ((1 + Insurance.pays) * unseen[9] / sum(unseen) - 1) / 2


def _price_insurance(position: Position) -> Prices:
    if POINTS @ position.unseen <= _most_drawn_before_dealer(position):
        raise TooFewCardsError
    values = {Move.INSURE: insurance_value(position.unseen), Move.DECLINE: 0.0}
    blackjack = position.unseen[9] / sum(position.unseen)
    return Prices(
        {move: values[move] for move in position.legal}, 0, {Outcome.BLACKJACK: blackjack}
    )


def _most_drawn_before_dealer(position: Position) -> int:
    """Return a bound on the points that this spot can take before the dealer has a second card."""
    cards = position.cards
    if position.rules.hole_card is not HoleCard.NONE or TOTAL[hand_of(cards)] == 21:
        return 0
    hands = 1 + position.spare_hands * (cards[0] == cards[1])
    return hands * (21 + 10) - sum(cards)


def dealer_totals(showdown: Showdown, left: list[float]) -> dict[int | Outcome, float]:
    """Return the chance of each way that the dealer can finish, if no peek ends the round."""
    shoe = np.array([left])
    chances, played = showdown.finishes(shoe)[0], showdown.played(shoe)[0]
    totals: dict[int | Outcome, float] = {
        17 + column: chances[column] for column in range(TWO_CARD_21)
    }
    if played == 1 and chances[TWO_CARD_21] > 1e-12:
        totals[Outcome.BLACKJACK] = chances[TWO_CARD_21]
    totals[Outcome.BUST] = max(0, 1 - chances.sum())
    return {name: float(chance / played) for name, chance in totals.items()}
