"""Hypothesis strategies and settings for any test that wants random tables and games."""

import random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from game21_qt import Game21
from game21_qt.blackjack.players import MAX_SEATS, SeatChoice
from game21_qt.blackjack.rules import CHOICES, Rules
from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.cards.money import CHIP


def quick(examples=60):
    """A decorator: the same examples on every run, however busy the machine is."""
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


def seeds():
    return st.integers(0, 2**32)


@st.composite
def house_rules(draw):
    """Any combination of rules that is allowed."""
    naturals = draw(st.sampled_from(["both", "both", "player", "none"]))
    betting = draw(st.sampled_from([True, True, True, False]))
    holes = CHOICES["hole_card"] if naturals == "both" else ("no-peek", "none")
    min_bet = draw(st.integers(1, 25))
    return Rules(
        decks=draw(st.integers(1, 8)),
        penetration=draw(st.sampled_from([0.9, 0.0, 0.25, 0.5, 0.75])),
        hit_soft_17=draw(st.booleans()),
        hole_card=draw(st.sampled_from(holes)),
        naturals=naturals,
        auto_stand_21=draw(st.booleans()),
        betting=betting,
        blackjack_pays=draw(st.sampled_from(CHOICES["blackjack_pays"])),
        double=draw(st.sampled_from(["any", "9-11", "10-11", "none"])) if betting else "none",
        double_after_split=draw(st.booleans()),
        split_hands=draw(st.sampled_from([4, 3, 2, 1])) if betting else 1,
        resplit_aces=draw(st.booleans()),
        hit_split_aces=draw(st.booleans()),
        surrender=betting and draw(st.booleans()),
        insurance=betting and naturals == "both" and draw(st.booleans()),
        min_bet=min_bet,
        max_bet=min_bet + draw(st.integers(0, 500)),
    )


def any_rules():
    """A built-in table's rules, or house rules."""
    return house_rules() | st.sampled_from([table.rules for table in TABLES.values()])


@st.composite
def any_game(draw, rules=None):
    """A seeded game before its first deal, with 1 to 5 seats, some of them short of chips."""
    table = TableRules("Test", draw(any_rules() if rules is None else rules))
    game = Game21(table, random.Random(draw(seeds())))
    game.set_seats(SeatChoice(f"Seat {n}") for n in range(draw(st.integers(1, MAX_SEATS))))
    for player in game.players:
        player.bankroll = draw(st.sampled_from([1000 * CHIP, 60 * CHIP, 1250, 0]))
        player.spots[0].bet = draw(st.integers(0, 40)) * CHIP
    return game


def random_move(game, rng):
    """A legal move. Splits are rare, so most chances of one are taken."""
    legal = game.legal_moves
    return "split" if "split" in legal and rng.random() < 0.8 else rng.choice(legal)


def deal_any(game):
    """Deal, after a buy-in if anyone needs one. Returns the events of the deal."""
    if game.deal_refusal():
        game.buy_in()
    return game.new_hand()


def finish_round(game, rng):
    """Make random moves until the round ends. Returns their events."""
    events = []
    while game.in_play:
        events += game.play(random_move(game, rng))
    return events
