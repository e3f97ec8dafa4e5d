"""Hypothesis strategies and settings for any test that wants random tables and games."""

import random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from game21_qt import Game21
from game21_qt.blackjack.players import MAX_SEATS, SeatChoice
from game21_qt.blackjack.rule_descriptors import Share, Switch
from game21_qt.blackjack.rules import RULES, Rules, without_conflicts
from game21_qt.blackjack.side_bets.rule import SideBetList
from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.cards.money import CHIP
from game21_qt.errors import GameError

SIDE_BET_RULES = ("none", "21+3=9/9/9/9/9 buster", "lucky-ladies", "perfect-pairs match-the-dealer")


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


def rule_values(rule):
    """Any value of one rule, with a choice's default last, since Hypothesis favours the first."""
    if isinstance(rule, Switch):
        return st.booleans()
    if isinstance(rule, SideBetList):
        return st.sampled_from(SIDE_BET_RULES)
    if isinstance(rule, Share):
        return st.sampled_from([rule.high, 0.0, rule.low, 0.5, 0.75])
    if rule.options:
        return st.sampled_from(sorted(rule.options, key=lambda value: value == rule.default))
    return st.integers(rule.low, rule.high)


@st.composite
def house_rules(draw):
    """Any combination of rules that is allowed, mostly with chips, and bets that players afford."""
    min_bet = draw(st.integers(1, 25))
    weighted = {
        "naturals": st.sampled_from(["both", "both", "player", "none"]),
        "betting": st.sampled_from([True, True, True, False]),
        "variant": st.sampled_from(["classic", "classic", *RULES["variant"].options]),
        "charlie": st.sampled_from([0, 5, 0, 6, 7]),
        "split_hands": st.sampled_from([4, 3, 2, 1]),
        "min_bet": st.just(min_bet),
        "max_bet": st.integers(min_bet, min_bet + 500),
    }
    values = {key: draw(weighted.get(key, rule_values(rule))) for key, rule in RULES.items()}
    return Rules(**without_conflicts(values))


def any_rules():
    """A built-in table's rules, or house rules."""
    return house_rules() | st.sampled_from([table.rules for table in TABLES.values()])


@st.composite
def any_game(draw, rules=None):
    """A seeded game before its first deal, with 1 to 7 spots.

    Some players have several, some are short of chips, and some spots sit out.
    """
    table = TableRules("Test", draw(any_rules() if rules is None else rules))
    game = Game21(table, random.Random(draw(seeds())))
    game.set_seats(SeatChoice(f"Seat {n}") for n in range(draw(st.integers(1, MAX_SEATS))))
    for _ in range(draw(st.integers(0, MAX_SEATS - len(game.players)))):
        game.add_spot(draw(st.integers(0, len(game.players) - 1)))
    for player in game.players:
        player.bankroll = draw(st.sampled_from([1000 * CHIP, 60 * CHIP, 1250, 0]))
        for spot in player.spots:
            spot.bet = draw(st.integers(0, 40)) * CHIP
            spot.sits_out = draw(st.integers(0, 4)) == 4
    return game


def change_anything(game, rng):
    """Try some change of bets, spots or bankrolls between rounds. Returns its events, if any."""
    spot, spots = rng.randrange(len(game.spots)), len(game.spots)
    amounts = [rng.choice((0, 1, 5, 25, 400)) * CHIP for _ in range(spots)]
    changes = (
        lambda: game.set_bet(spot, amounts[0]),
        lambda: game.set_bets(amounts),
        lambda: game.change_bet(spot, rng.choice((-1, 1)) * amounts[0]),
        lambda: game.add_spot(rng.randrange(len(game.players))),
        lambda: game.remove_spot(spot),
        game.buy_in,
    )
    before = game.snapshot()
    try:
        return rng.choice(changes)()
    except GameError:
        assert game.snapshot() == before
        return []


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
