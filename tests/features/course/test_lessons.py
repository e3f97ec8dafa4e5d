"""Every right answer, figure and rule of thumb in the course is the solver's."""

import re
from decimal import Decimal

import pytest

from game21_qt.analysis.basic_strategy import chart_for
from game21_qt.analysis.columns import UP_CARDS
from game21_qt.analysis.pricing import price
from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.set_hands import deal_set_cards, flat_bet_game
from game21_qt.blackjack.tables import TABLES
from game21_qt.features.course.catalogue import LESSONS
from game21_qt.features.course.lesson import BET, Measure, dealing_order

STEPS = [
    pytest.param(lesson, step, id=f"{lesson.key}-{number}")
    for lesson in LESSONS
    for number, step in enumerate((*lesson.hands, *lesson.check), 1)
]
HI_LO = dict.fromkeys((2, 3, 4, 5, 6), 1) | {7: 0, 8: 0, 9: 0, 10: -1, 1: -1}


def dealt(table, cards, bet=BET):
    game = flat_bet_game(table, bet)
    deal_set_cards(game, dealing_order(cards))
    return game


def solved(figure, lesson, step):
    measure, _, of, amount = figure
    if measure is Measure.HOUSE_EDGE:
        return chart_for(TABLES[of].rules).house_edge
    if measure is Measure.SUPPOSED_EDGE:
        return figure.value
    if measure is Measure.TABLE_TAKE:
        take = step.figures["edge"].value * amount
        assert take == round(take)  # It is typed whole.
        return take
    if measure is Measure.WINNINGS:
        game = dealt(lesson.table, of, amount)
        if game.in_play:
            game.stand()
        return game.round.spots[0].net / 100
    game = dealt(lesson.table, step.cards)
    if measure is Measure.RUNNING_COUNT:
        for move in step.right_moves:
            game.play(move)
        return amount + sum(HI_LO[card.points] for card in game.round.cards)
    prices = price(game.round.position)
    if measure in (Measure.GAIN, Measure.LOSS):
        return BET * prices.values[Move(of)] * (1 if measure is Measure.GAIN else -1)
    return {
        Measure.DEALER_BUSTS: prices.dealer.get(Outcome.BUST),
        Measure.DEALER_BLACKJACK: prices.dealer.get(Outcome.BLACKJACK),
        Measure.PLAYER_BUSTS: prices.bust,
    }[measure]


@pytest.mark.parametrize(("lesson", "step"), STEPS)
def test_each_move_is_the_best_and_the_charts(lesson, step):
    if step.cards:
        game = dealt(lesson.table, step.cards)
        for move in step.right_moves:
            position = game.round.position
            assert (price(position).best, chart_for(position.rules).move(position)) == (move, move)
            if step in lesson.check and not step.question:
                assert len(step.right_moves) == 1
                return
            game.play(move)
        assert not game.in_play
        assert game.round.cards == dealing_order(step.cards)  # No card is left to chance.
    else:
        assert step.question and not step.moves


@pytest.mark.parametrize(("lesson", "step"), STEPS)
def test_each_figure_is_the_solvers_to_its_last_digit(lesson, step):
    texts = [each.text for each in (step.before, step.after, step.question) if each]
    for name, figure in step.figures.items():
        places = -Decimal(str(figure.value)).as_tuple().exponent
        assert round(solved(figure, lesson, step), places) == figure.value, name
        assert name == "answer" or any(f"{{{name}" in text for text in texts)
        if figure.amount and step.question:
            assert f"{abs(figure.amount):,}" in step.question.text
    assert not any(re.search(r"\d%(?!})|\d\.\d", text) for text in texts)  # None is typed in.
    assert all(len(step.say(each)) <= 115 for each in (step.before, step.after))
    assert step.after if step in lesson.check else step.before or not step.moves


WEAK, STRONG, ALL = (2, 3, 4, 5, 6), (7, 8, 9, 10, 1), UP_CARDS
# What the sentences say of whole parts of the chart: in these rows, against just these up cards.
RULES_OF_THUMB = [
    ("goal", "hard", range(17, 21), "stand", ALL),
    ("goal", "hard", range(4, 12), "hit", ALL),
    ("stand", "hard", range(13, 17), "stand", WEAK),
    ("stand", "hard", [12], "stand", (4, 5, 6)),
    ("hit", "hard", range(13, 17), "hit", STRONG),
    ("double", "hard", [11], "double", range(2, 11)),
    ("double", "hard", [10], "double", range(2, 10)),
    ("double", "hard", [9], "double", (3, 4, 5, 6)),
    ("double", "hard", range(5, 9), "hit", ALL),
    ("soft", "soft", range(13, 18), "stand", ()),
    ("soft", "soft", [18], "stand", (2, 7, 8)),
    ("soft", "soft", [18], "hit", (9, 10, 1)),
    ("soft", "soft", [19, 20], "stand", ALL),
    ("soft-double", "soft", [17, 18], "double", (3, 4, 5, 6)),
    ("soft-double", "soft", [15, 16], "double", (4, 5, 6)),
    ("soft-double", "soft", [13, 14], "double", (5, 6)),
    ("split", "pair", ["A", 8], "split", ALL),
    ("split", "pair", [5, 10], "split", ()),
    ("split", "pair", [2, 3, 7], "split", range(2, 8)),
    ("split", "pair", [6], "split", WEAK),
    ("split", "pair", [9], "split", (*WEAK, 8, 9)),
    ("surrender", "hard", [16], "surrender", (9, 10, 1)),
    ("surrender", "hard", [15], "surrender", (10,)),
    ("surrender", "hard", [*range(4, 15), *range(17, 21)], "surrender", ()),
    ("surrender", "pair", [8], "split", ALL),
]


@pytest.mark.parametrize(("key", "kind", "rows", "move", "ups"), RULES_OF_THUMB)
def test_each_rule_of_thumb_is_the_charts(key, kind, rows, move, ups):
    cells = chart_for(next(each for each in LESSONS if each.key == key).table.rules).cells
    for row in rows:
        assert {up for up in ALL if cells[f"{kind} {row}", up].moves[0] == move} == set(ups), row


def test_the_stored_keys_stay():
    assert " ".join(lesson.key for lesson in LESSONS) == (
        "goal stand hit chips double soft soft-double split surrender insurance edge count"
    )
