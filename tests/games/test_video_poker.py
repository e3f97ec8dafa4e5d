import random
from collections import Counter
from itertools import combinations
from math import comb

import pytest

from game21_qt.cards.card import PACK
from game21_qt.cards.notation import from_codes, to_codes
from game21_qt.games.video_poker import game as poker
from game21_qt.games.video_poker.hands import PAY_TABLES, Line, line_of
from game21_qt.games.video_poker.holds import price_holds
from game21_qt.games.video_poker.returns import exact_returns
from tests.games.playing import FIGURES, Stacked, open_game, poker_line

FULL_PAY = PAY_TABLES["9/6"]


def holds_of(codes):
    return {to_codes(each.cards): each for each in price_holds(tuple(from_codes(codes)), FULL_PAY)}


@pytest.mark.parametrize(
    ("cards", "line"),
    [
        ("10H JH QH KH AH", Line.ROYAL_FLUSH),
        ("AH 2H 3H 4H 5H", Line.STRAIGHT_FLUSH),
        ("9C 9D 9H 9S 2C", Line.FOUR_OF_A_KIND),
        ("9C 9D 9H 2S 2C", Line.FULL_HOUSE),
        ("QH KH AH 2H 3H", Line.FLUSH),
        ("AC 2H 3H 4H 5H", Line.STRAIGHT),
        ("10C JH QH KH AH", Line.STRAIGHT),
        ("2C 2D 2H 5S KC", Line.THREE_OF_A_KIND),
        ("2C 2D 3H 3S KC", Line.TWO_PAIR),
        ("JC JD 3H 4S 5C", Line.JACKS_OR_BETTER),
        ("10C 10D AH KS QC", None),
        ("QC KH AH 2H 3H", None),
    ],
)
def test_the_line_of_a_hand(cards, line):
    assert line_of(from_codes(cards)) is line


def test_the_reference_holds():
    for (terms, figure), value in FIGURES.items():
        if figure == "ev":
            _, hand, held = terms.split("; ")
            best = next(iter(holds_of(hand).values()))
            assert (f"hold {to_codes(best.cards)}", best.ev) == (
                held,
                pytest.approx(value, abs=1e-9),
            )


def test_the_reference_returns_and_a_table_that_pays_best_for_a_straight():
    terms = [terms for terms, figure in FIGURES if figure == "return"]
    tables = [tuple(map(int, each.split("/"))) for each in terms]
    *found, straights, doubled = exact_returns(
        [*tables, (0,) * 5 + (1, 0, 0, 0), (0,) * 5 + (2, 0, 0, 0)]
    )
    assert found == pytest.approx([FIGURES[each, "return"] for each in terms], abs=1e-11)
    assert 10_200 / comb(52, 5) < straights == doubled / 2 < 1


@pytest.mark.parametrize("seed", range(8))
def test_holds_of_three_cards_or_more_against_every_draw(seed):
    rng = random.Random(seed)
    close = [
        card for card in PACK if card.face in "A2345 10JQK" and card.suit in ("hearts", "clubs")
    ]
    hand = rng.sample(close if seed % 2 else PACK, 5)
    deck = [card for card in PACK if card not in hand]
    for each in price_holds(tuple(hand), FULL_PAY):
        if len(each.cards) >= 3:
            draws = combinations(deck, 5 - len(each.cards))
            lines = Counter(poker_line(each.cards + drawn) for drawn in draws)
            assert each.counts == tuple(lines[line] for line in Line)


@pytest.mark.parametrize("hand", ["AS KS QS JS 9S", "5H 5D 5S QC QD", "2C 7D 7H JC AC"])
def test_the_32_holds_together_reach_every_hand_of_the_deck_once(hand):
    totals = [sum(each.counts[line] for each in holds_of(hand).values()) for line in Line]
    assert totals == [4, 36, 624, 3744, 5108, 10_200, 54_912, 123_552, 337_920]


def play(game, *positions):
    game.deal()
    for position in positions:
        game.toggle_hold(position)
    return game.draw()[-1].snapshot


def test_drawn_cards_fill_the_gaps_and_the_hand_is_paid_for_one():
    game = open_game("poker", rng=Stacked("AS 2C QS 3D KS 10S JS"))
    seen = play(game, 0, 2, 4)
    assert to_codes(seen.cards) == "AS 10S QS JS KS"
    assert game.wallet.chips == 100_000 - 500 + 800 * 500


def test_a_session_is_split_into_the_machine_mistakes_and_luck(monkeypatch):
    game = open_game("poker", rng=Stacked(*["AS KS QS JS 9S 2C"] * 3))
    play(game, 0, 1, 2, 3, 4)  # The flush is paid, though a draw to the royal is worth more.
    game.choose_table("6/5")
    session = play(game, 0, 1, 2, 3).session
    parts = session.parts({"9/6": 0.99, "6/5": 0.95})
    assert (session.hands, session.mistakes, session.net) == (2, 1, 2000)
    assert parts[:2] == (-5 - 25, -round(500 * (866 / 47 - 6))) and sum(parts) == 2000
    monkeypatch.setattr(poker.time, "time", lambda: session.ended + poker.SESSION_GAP + 1)
    assert play(game).session.hands == 1


def test_a_hold_that_is_as_good_as_the_best_is_no_mistake():
    game = open_game("poker", rng=Stacked(*["9C 9D 9H 9S 2C"] * 2))
    play(game, 0, 1, 2, 3)
    assert play(game, 0, 1, 2, 3, 4).session.mistakes == 0
