"""The round, the solver and the simulator all follow a variant that is unlike the classic one."""

import sys

import pytest

from game21_qt.analysis.pricing import price
from game21_qt.analysis.starting_hands import round_gain, starting_hands
from game21_qt.analysis.tree import Tree
from game21_qt.blackjack.composition import without
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.tables import TABLES
from game21_qt.blackjack.variants import registry
from game21_qt.blackjack.variants.base import Odds, Payouts
from game21_qt.blackjack.variants.classic import Classic
from game21_qt.cards.card import PACK
from game21_qt.errors import GameError
from game21_qt.simulation.kernel_runner import KernelRunner
from game21_qt.simulation.plan import SimulationPlan
from game21_qt.storage import codec
from tests.analysis.brute_force import BruteForce, shoe_of
from tests.blackjack.scripted import play, result, sit
from tests.simulation.twins import Twins

STRIP = TABLES["vegas-strip"]


class Toy(Classic):
    deck = tuple(card for card in PACK if card.face != "10")
    payouts = Payouts(natural=Odds(2), win=Odds(9, 10), surrender=Odds(-3, 10))


def clear_caches():
    """Empty every cache that could be keyed by rules, which the toy shares with the classic."""
    layers = ("game21_qt.blackjack", "game21_qt.analysis", "game21_qt.simulation")
    for module in [module for name, module in sys.modules.items() if name.startswith(layers)]:
        for value in vars(module).values():
            if hasattr(value, "cache_clear"):
                value.cache_clear()


@pytest.fixture(autouse=True)
def toy_variant(monkeypatch):
    monkeypatch.setitem(registry.VARIANTS, "classic", Toy)
    clear_caches()
    yield
    clear_caches()


@pytest.mark.parametrize(
    ("cards", "moves", "net"),
    [("A 9 K 9", "", 20), ("K 9 K 9", "stand", 9), ("K 9 6 9", "surrender", -3)],
)
def test_the_round_pays_by_the_variant(cards, moves, net):
    assert result(play(cards, moves))[2] == net


def test_the_shoe_is_made_of_the_variants_decks():
    assert sit().snapshot().unseen == (24,) * 9 + (72,)
    assert registry.variant_of(STRIP.rules).cut_card == 216


def test_the_solver_agrees_with_the_round():
    shoe, rules = shoe_of({1: 3, 6: 3, 10: 8}), STRIP.changed({"split_hands": 1}).rules
    brute = BruteForce(rules, shoe, 10)
    values = price(brute.position((10, 6))).values
    assert values == pytest.approx(brute.values((10, 6)), abs=1e-12)
    assert values[Move.SURRENDER] == pytest.approx(-0.3)
    tree = Tree(rules, 10, without(shoe, [10]), ())
    assert round_gain(tree, list(starting_hands(tree))) == pytest.approx(brute.round_value())


def test_the_simulator_agrees_with_the_round(kernel):
    twins = Twins(SimulationPlan(STRIP, 1, seed=1), kernel).play(300)
    assert twins.seen[Move.SURRENDER] and twins.seen[Move.DOUBLE]


def test_the_simulator_refuses_a_payout_that_it_would_have_to_round(kernel, monkeypatch):
    monkeypatch.setattr(Toy, "payouts", Toy.payouts._replace(surrender=Odds(-1, 4)))
    with pytest.raises(GameError, match="whole tenths"):
        KernelRunner(SimulationPlan(STRIP, 1, seed=1), b"", kernel)


def test_a_saved_game_is_read_back_with_the_variants_decks():
    game = sit()
    again = codec.game_from_text(codec.game_to_text(game), game.shoe.rng)
    assert again.shoe.cards == game.shoe.cards and len(again.shoe.cards) == 6 * 48
