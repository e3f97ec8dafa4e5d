"""Writes a table's deck, rules and payouts as the tables that the kernels read."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from game21_qt.blackjack.hand import Outcome, best_total
from game21_qt.blackjack.rule_values import HoleCard, Naturals
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.side_bets.insurance import Insurance
from game21_qt.blackjack.variants.base import Odds, Variant
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import SUITS, Card
from game21_qt.errors import GameError
from game21_qt.i18n.message import Message
from game21_qt.simulation.decisions import cards_adding_to
from game21_qt.simulation.layout import (
    CARDS,
    DEALER_ENDS,
    DEALER_NATURAL,
    HANDS,
    MAX_LEAD,
    MAX_LENGTH,
    SUIT,
    total_of,
    with_card,
)
from game21_qt.simulation.state import State
from game21_qt.simulation.support import has_rare_rules
from game21_qt.simulation.tally import TENTHS

_SIGNS = {Outcome.WIN: 1, Outcome.PUSH: 0, Outcome.LOSE: -1}


def card_code(card: Card, variant: Variant) -> int:
    """Return a card as the kernel's shoe holds it: with its suit only if that can matter."""
    return card.points + SUIT * SUITS.index(card.suit) * (card in variant.suited_cards)


def new_shoe(rules: Rules) -> list[int]:
    """Return the codes of a full shoe, in order."""
    variant = variant_of(rules)
    return sorted([card_code(card, variant) for card in variant.deck] * rules.decks)


def set_rules(s: State, rules: Rules) -> None:
    """Fill in all that the table's kernel reads of its rules."""
    variant = variant_of(rules)
    s.length, s.cut_card = sum(variant.shoe_counts), variant.cut_card
    s.split_hands = rules.split_hands
    s.has_hole_card, s.peeks = (
        rules.hole_card is not HoleCard.NONE,
        rules.hole_card is HoleCard.PEEK,
    )
    s.player_naturals, s.dealer_naturals = (
        rules.naturals is not Naturals.NONE,
        rules.naturals is Naturals.BOTH,
    )
    s.natural_gain, win, s.surrender_gain = map(_in_tenths, variant.payouts)
    s.gain_by_lead[:] = [*[-TENTHS] * MAX_LEAD, 0, *[win] * MAX_LEAD]
    s.insurance_gain = _in_tenths(Odds(Insurance.pays, 2))
    totals = [total_of(hand) for hand in range(HANDS)]
    s.totals[:] = [total for total, _ in totals]
    s.dealer_draws[:] = [rules.dealer_draws(total, soft) for total, soft in totals]
    after = [[with_card(hand, card) for card in range(CARDS)] for hand in range(HANDS)]
    s.dealer_after[:, :CARDS] = np.where(s.dealer_draws[:, None], after, np.arange(HANDS)[:, None])
    if has_rare_rules(rules):
        _set_rare_rules(s, variant)
        _set_bonuses(s, variant)


def _set_rare_rules(s: State, variant: Variant) -> None:
    rules = variant.rules
    s.asks_first[:] = [rules.asks_surrender_first(up) for up in range(CARDS)]
    s.is_late[:] = [not rules.is_surrender_early(up) for up in range(CARDS)]
    s.original_bets_only = rules.original_bets_only
    s.tied_natural_gain = s.natural_gain * variant.natural_wins_tie
    s.win_gain = _in_tenths(variant.payouts.win)
    for length, total in product(range(2, MAX_LENGTH + 1), range(4, 22)):
        s.is_sure_win[length, total] = variant.sure_win(total, length) is not None
        ends = [
            variant.showdown(total, length, end, is_natural=False) for end in range(DEALER_ENDS)
        ]
        ends[DEALER_NATURAL] = variant.showdown(total, length, 21, is_natural=True)
        s.showdowns[length, total] = [_SIGNS[outcome] for outcome in ends]


def _set_bonuses(s: State, variant: Variant) -> None:
    def gain(cards: Sequence[Card]) -> int:
        bonus = variant.bonus(cards)
        return _in_tenths(bonus.odds if bonus else variant.payouts.win)

    for length in range(2, MAX_LENGTH + 1):
        s.gain_of_21[length] = gain(cards_adding_to(21, length))
    by_code = {card_code(card, variant): card for card in variant.deck}
    for codes in product(by_code, repeat=3):
        if best_total(code % SUIT for code in codes)[0] == 21:
            s.gain_of_three[codes] = gain([by_code[code] for code in codes])


def _in_tenths(payout: Odds) -> int:
    tenths, remainder = divmod(TENTHS * payout.gain, payout.stake)
    if remainder:
        raise GameError(Message("the simulator needs payouts in whole tenths of the bet"))
    return tenths
