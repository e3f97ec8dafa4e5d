"""The exact value of each move in a position."""

from typing import Any

import numpy as np

from game21_qt.analysis.advice import Prices, TooFewCardsError
from game21_qt.analysis.dealer_draws import FINISHES, OTHER_BUST, TWENTY_TWO, TWO_CARD_21
from game21_qt.analysis.hands import BUST, COUNTS, NEXT, POINTS, TOTAL, Ints, hand_of
from game21_qt.analysis.splits import splits_of
from game21_qt.analysis.suits import SuitedHand, suited_hands
from game21_qt.analysis.tree import HandKind, Tree
from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.position import Position, Suits
from game21_qt.blackjack.rule_values import HoleCard, Naturals
from game21_qt.blackjack.side_bets.insurance import Insurance
from game21_qt.errors import GameError
from game21_qt.i18n.message import Message

Gains = dict[Move, Any]
"""The gain of moves, jointly with the round being played: numbers, or arrays for several hands."""


def price(position: Position) -> Prices:
    """Return the value of each legal move, or raise `TooFewCardsError`."""
    if position.is_insurance:
        return _price_insurance(position)
    cards, hand = position.cards, hand_of(position.cards)
    shoe = (COUNTS[hand] + position.unseen).tolist()
    kind = HandKind(position.is_free, position.doubles_later)
    root = cards[:1] if position.can_split else cards
    tree = Tree(position.rules, position.up, shoe, root, position.hole, kind)
    gains, played = _gains(tree, position), tree.played[hand]
    busting = (NEXT[hand] == BUST) * tree.draws(np.array([hand]))[:, 0]
    if position.is_early_surrender:
        values = {move: _rounded(gain - (1 - played)) for move, gain in gains.items()}
        insurance = insurance_value(position.unseen) if Move.INSURE in position.later else 0
        best = max(values[move] for move in position.later if move in values)
        values[Move.DECLINE] = best + max(0, insurance)
        dealer = dealer_totals(tree, hand, before_peek=True)
        return Prices({move: values[move] for move in position.legal}, float(busting.sum()), dealer)
    if played == 0:
        raise GameError(Message("with these cards left, the dealer is sure to have blackjack"))
    after = np.subtract(position.unseen, np.eye(10))  # By the card that is drawn.
    busts = busting @ tree.showdown.played(tree.showdown.two_card_21(after))
    return Prices(
        values={move: _rounded(gains[move] / played) for move in position.legal},
        bust=0 if position.doubled else float(busts / played),
        dealer=dealer_totals(tree, hand),
    )


def _rounded(value: float) -> float:
    """Drop the noise in the last bits, so that a surrender is worth exactly -0.5."""
    return round(float(value), 14) + 0.0


def _gains(tree: Tree, position: Position) -> Gains:
    hand, is_first = hand_of(position.cards), position.is_first_hand
    if position.doubled:
        return doubled_gains(tree, hand)
    gains = plain_gains(tree, hand, position.suits)
    if not (is_first or position.is_free):  # Its bet may be one that a natural does not take.
        refund = tree.played[hand] - tree.at_risk[hand]
        gains = {move: gain + refund for move, gain in gains.items()}
    if position.can_split:
        (split,) = splits_of(tree, position.cards[:1], 1 + position.spare_hands, is_first=is_first)
        gains[Move.SPLIT] = max(split.gains(position.suits))
    return gains


def plain_gains(tree: Tree, hand: int | Ints, suits: Suits | None = None) -> Gains:
    """Return the gain of each move but a split, for the hand that holds a spot's first bet."""
    showdown, played = tree.showdown, tree.played[hand]
    bet, half = 0 if tree.kind.is_free else played, showdown.surrender_pays
    is_early = showdown.rules.is_surrender_early(showdown.up)
    natural = 0 if is_early else showdown.natural(tree.two_card_21[hand])
    gains = {
        Move.STAND: tree.stand[hand] - bet,
        Move.HIT: tree.hit[hand] - bet,
        Move.DOUBLE: tree.double[hand] - bet,
        # What it comes to over all rounds, less the bet that is lost in those which a peek ends.
        Move.SURRENDER: half * (1 - natural) - natural + (1 - played),
    }
    if suits and suits.held:
        suited = SuitedHand(showdown, suits)
        for bonus in suited_hands(showdown.variant.suited_cards):
            if hand == bonus:
                gains[Move.STAND] += tree.wins[bonus] * suited.extra(bonus, suits.held)
            elif (makes := NEXT[hand] == bonus).any():
                chance = tree.draws(np.array([hand]))[makes].item()
                gains[Move.HIT] += chance * tree.wins[bonus] * suited.extra(bonus, suits.held)
    return gains


def doubled_gains(tree: Tree, hand: int | Ints) -> Gains:
    """Return the gain of standing on a doubled hand, and of rescuing it."""
    standing, rescued = tree.showdown.doubled_returns(2, tree.chances)
    bets = 2 * tree.played[hand]
    return {Move.STAND: standing[hand] - bets, Move.SURRENDER: rescued[hand] - bets}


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


def dealer_totals(
    tree: Tree, hand: int, *, before_peek: bool = False
) -> dict[int | Outcome, float]:
    """Return the chance of each way that the dealer can finish, if no peek ends the round.

    Where 22 pushes, it is not among the busts.
    """
    rules, played = tree.showdown.rules, 1 if before_peek else tree.played[hand]
    chances = tree.finishes(hand)
    totals: dict[int | Outcome, float] = {
        FINISHES[column]: chances[column] for column in range(TWO_CARD_21)
    }
    if rules.naturals is not Naturals.BOTH:
        totals[21] += chances[TWO_CARD_21]
    elif played == 1 and chances[TWO_CARD_21] > 1e-12:
        totals[Outcome.BLACKJACK] = chances[TWO_CARD_21]
    if rules.push_22:
        totals[22] = chances[TWENTY_TWO]
    totals[Outcome.BUST] = chances[OTHER_BUST]
    return {name: _rounded(max(0, chance) / played) for name, chance in totals.items()}
