import hashlib
from collections import Counter
from datetime import date, timedelta

import pytest

from game21_qt.analysis.basic_strategy import chart_for
from game21_qt.analysis.chart import cell_key_of
from game21_qt.blackjack.set_hands import deal_set_cards, flat_bet_game
from game21_qt.cards.card import PACK
from game21_qt.cards.notation import to_codes
from game21_qt.cli.main import main
from game21_qt.errors import GameError
from game21_qt.features.daily.rounds import BET, ROUNDS, TABLE, cards_of, read_code

CODES = [(date(2027, 1, 1) + timedelta(day)).isoformat() for day in range(12)]
# People have shared these codes. Never change a figure here.
PINNED = [
    ("2026-12-25", "7C 4S AH 8C 10D 9C 7H KS", "6C 3D 2C 10D 10D 7C 7H 10C", "f08483631b154d8d"),
    ("2031-02-28", "4C 5S 4D 4S 6S 5C KH 7C", "4S 6C 5C JH JD AC 5D JD", "0917c6d0f8386c1e"),
]


@pytest.mark.parametrize(("code", "first", "last", "digest"), PINNED)
def test_the_cards_of_a_code_never_change(code, first, last, digest):
    shoes = [to_codes(cards_of(code, number)) for number in range(ROUNDS)]
    assert shoes[0].startswith(first) and shoes[-1].startswith(last)
    assert hashlib.sha256(" ".join(shoes).encode()).hexdigest().startswith(digest)


def test_nor_do_its_rules():
    rules = {
        "decks": 6,
        "penetration": 0.75,
        "hit_soft_17": False,
        "hole_card": "peek",
        "naturals": "both",
        "auto_stand_21": True,
        "betting": True,
        "blackjack_pays": "3:2",
        "double": "any",
        "double_after_split": True,
        "split_hands": 4,
        "resplit_aces": False,
        "hit_split_aces": False,
        "surrender": True,
        "insurance": True,
        "min_bet": 5,
        "max_bet": 500,
    }
    assert TABLE.rules.as_dict().items() >= rules.items() and BET == 100


def test_the_rounds_are_rich_in_decisions_and_the_other_cards_are_fair():
    game, chart, holes, draws = flat_bet_game(TABLE, BET), chart_for(TABLE.rules), [], []
    for code in CODES:
        cells, moves = [], set()
        for number in range(ROUNDS):
            deal_set_cards(game, cards := cards_of(code, number))
            assert Counter(cards) == dict.fromkeys(PACK, 6)
            cells.append(cell_key_of(game.round.position))
            moves.add(chart.move(game.round.position))
            holes.append(cards[3].points)
            draws.append(cards[4].points)
        assert len(set(cells)) == ROUNDS and len(moves) >= 4, code
    for points in (holes, draws):
        assert points.count(10) / len(points) == pytest.approx(4 / 13, abs=0.07)


@pytest.mark.parametrize(
    "typed",
    [
        *("2026-01-05", " 2026-1-5\n", "2026/01/05", "2026.1.5.", "20260105", "2026–01–05"),
        *("２０２６－０１－０５", '"2026-01-05"', "Game 21 challenge 2026-01-05\nNo mistakes"),
    ],
)
def test_a_code_is_read_as_people_type_or_paste_it(typed):
    assert read_code(typed) == "2026-01-05"


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "today",
        "05-01-2026",
        "2026-13-01",
        "0000-01-01",
        "2026115",
        pytest.param("9" * 10**6, id="long"),
    ],
)
def test_anything_else_is_refused(typed):
    with pytest.raises(GameError, match="is not a challenge code"):
        read_code(typed)


def test_the_option_opens_the_window_on_the_challenge(tmp_path, monkeypatch, capsys):
    opened = []
    monkeypatch.setattr("game21_qt.cli.window.startup_problem", lambda: None)
    monkeypatch.setattr(
        "game21_qt.windows.application.run_window",
        lambda *args: opened.append(args[1].first_mode) or 0,
    )
    line = ["--data-dir", str(tmp_path), "--challenge"]
    assert main([*line, "2026-12-25"]) == 0
    assert main([*line, "soon"]) == main([*line, "2026-12-25", "--cards", "A"]) == 2
    assert opened == [("challenge", "2026-12-25")]
    assert len(capsys.readouterr().err.splitlines()) == 2
