"""The chart and the coach's words under the rarer rules and the variants."""

import pytest

from game21_qt.analysis.advice import Standard
from game21_qt.analysis.basic_strategy import chart_for
from game21_qt.analysis.chart import RowKind, kinds_at, sheet_rows
from game21_qt.analysis.coaching import advise
from game21_qt.analysis.columns import columns_at
from game21_qt.analysis.pricing import price
from game21_qt.analysis.sentences import short_sentence
from game21_qt.analysis.sheets import sheet_name, sheets_at
from game21_qt.analysis.verdict import Verdict
from game21_qt.analysis.wording import hand_text
from game21_qt.blackjack.tables import TABLES
from tests.blackjack.scripted import play

SPANISH, FREE = {"table": "spanish-21"}, {"table": "free-bet"}
EXPOSED = {"table": "double-exposure"}
EARLY = {"early_surrender": "all"}
CHARLIE = {"surrender": False, "charlie": 5}

# Set-up, cards and moves; then the hand's name, and how the fox's sentence starts.
ADVICE = [
    (EARLY, "10 A 4 5", "", "14 against an ace", "Surrender: giving up half"),
    (EARLY, "10 A 9 5", "", "19 against an ace", "Decline: playing on is cheaper"),
    (EARLY, "10 A 4 5", "decline decline", "14 against an ace", "Hit: standing wins only"),
    (CHARLIE, "A 9 2 9 3 5", "hit hit", "Soft 21 of 4 cards against 9", "Hit: any card that keeps"),
    (SPANISH, "K 6 4 9", "", "14 against 6", "Stand: the dealer goes over 21"),
    (SPANISH, "2 6 3 9 2 4 3", "hit hit hit", "14 of 5 cards against 6", "Hit: standing wins only"),
    (SPANISH, "6 K 5 9 2", "double", "13 (doubled) against 10", "Surrender: giving up the first"),
    (SPANISH, "6 5 5 9 2", "double", "13 (doubled) against 5", "Stand: this hand wins often"),
    (FREE, "5 K 4 9", "", "9 against 10", "Double: the double is free"),
    (FREE, "8 9 8 9 9 9", "split", "17 against 9", "Stand: another card takes you over"),
    (FREE, "8 9 8 9 9 9", "split stand", "17 (free) against 9", "Hit: standing"),
    (FREE, "K 6 5 9", "", "15 against 6", "Stand: the dealer goes over 22"),
    (EXPOSED, "K K 9 9", "", "19 against 19", "Hit: standing is sure to lose"),
    (EXPOSED, "K K K 6", "", "Two 10s against 16", "Split: these cards do better"),
    (EXPOSED, "K A 8 6", "", "18 against soft 17", "Stand: another card"),
]


@pytest.mark.parametrize(("setup", "cards", "moves", "name", "sentence"), ADVICE)
def test_the_chart_and_the_coach_agree(setup, cards, moves, name, sentence):
    position = play(cards, moves, **setup).round.position
    advice = advise(position)
    assert hand_text(position) == name
    assert advice.wanted[Standard.CHART] is advice.wanted[Standard.PERFECT]
    assert short_sentence(Verdict(advice, Standard.CHART)).startswith(sentence)
    by_cell = chart_for(position.rules).prices(position).values
    assert by_cell == pytest.approx(advice.prices.values, abs=0.03)


def test_a_late_surrender_without_a_peek_is_not_said_to_lose_half():
    game = play("10 K 6", hole_card="none", early_surrender="none")
    verdict = Verdict(advise(game.round.position), Standard.PERFECT)
    assert verdict.why.endswith("more than the 54% that giving up loses.")


def test_a_charlie_is_not_called_a_sure_win_before_the_dealer_has_looked():
    game = play("2 A 3 K 4 5", "decline hit hit", hole_card="no-peek", **CHARLIE)
    verdict = Verdict(advise(game.round.position), Standard.PERFECT)
    assert "only blackjack beats" in verdict.why
    assert "only blackjack beats" in short_sentence(verdict)


def test_the_suits_that_are_left_change_the_value_of_a_draw_to_a_bonus():
    position = play("6S 5H 8S 9D", **SPANISH).round.position
    no_spades = position.suits._replace(unseen=(0, 0, 0, *position.suits.unseen[3:]))
    loss = price(position).values["hit"] - price(position._replace(suits=no_spades)).values["hit"]
    assert loss == pytest.approx(6 / 285 * (3 - 1.5))


@pytest.mark.parametrize(
    ("table", "names", "columns"),
    [
        ("vegas-strip", ["Any hand"], 10),
        ("spanish-21", ["2 cards", "3 cards", "4 cards", "5 cards", "6+ cards", "Doubled"], 10),
        ("free-bet", ["Paid hand", "Free hand"], 10),
        ("double-exposure", ["Any hand"], 26),
    ],
)
def test_every_sheet_of_a_chart_is_whole(table, names, columns):
    rules = TABLES[table].rules
    sheets = sheets_at(rules)
    assert [str(sheet_name(sheet, rules)) for sheet in sheets] == names
    rows = [row for each in sheets for kind in RowKind for row in sheet_rows(rules, each, kind)]
    assert set(chart_for(rules).cells) == {(row, up) for row in rows for up in columns_at(rules)}
    assert len(columns_at(rules)) == columns
    assert [RowKind.PAIR in kinds_at(rules, each) for each in sheets] == [
        each.cards == 2 for each in sheets
    ]
