import json
import shlex

import pytest

from game21_qt.cli.main import main
from tests.games.playing import FIGURES


@pytest.fixture
def answer(capsys, tmp_path):
    def run(line):
        assert main([*shlex.split(line), "--json", "--data-dir", str(tmp_path)]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_war(answer):
    assert list(answer("war")) == ["house_edge", "surrender_edge", "tie_bet_edge"]
    wanted = FIGURES["6 decks; second tie pays 2", "house edge"]
    assert answer("war --second-tie 2")["house_edge"] == pytest.approx(wanted, abs=1e-9)
    assert answer("war --decks 1")["tie_bet_edge"] == pytest.approx(1 - 11 * 3 / 51)


def test_a_poker_hand(answer):
    found = answer('poker --hand "9s, j♠ QS KS as" --pays 250/50/25/9/6/4/3/2/1')
    holds = found["holds"]
    assert found["best"] == holds[0]["cards"] == ["JS", "QS", "KS", "AS"]
    assert holds[0]["ev"] == pytest.approx(316 / 47)
    assert len({tuple(each["cards"]) for each in holds}) == 32
    assert [each["ev"] for each in holds] == sorted((each["ev"] for each in holds), reverse=True)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("war --decks 0", "from 1 to 8"),
        ("war --second-tie 3", "from 1 to 2"),
        ("poker --pays 1/2/3", "nine pays"),
        ("poker --pays 800/50/25/9/6/4/3/2/x", "each pay"),
        ("poker --hand 'AS KS'", "five cards, not 2"),
        ("poker --hand 'AS AS QS JS 9S'", "only one AS"),
        ("poker --hand 'A KS QS JS 9S'", "needs its suit"),
        ("--game snap", "invalid choice"),
        ("--game war --table downtown", "for blackjack, not war"),
    ],
)
def test_bad_input_is_refused_in_one_line(capsys, tmp_path, line, cause):
    assert main([*shlex.split(line), "--data-dir", str(tmp_path)]) == 2
    out, err = capsys.readouterr()
    assert not out and cause in err and err.count("\n") == 1


@pytest.mark.parametrize(
    ("line", "game"),
    [
        ("", None),
        ("--game Poker", "poker"),
        ("--table downtown", "blackjack"),
        ("--cards A", "blackjack"),
    ],
)
def test_the_game_that_the_window_opens_on(tmp_path, monkeypatch, line, game):
    opened = []
    monkeypatch.setattr("game21_qt.cli.window.startup_problem", lambda: None)
    monkeypatch.setattr(
        "game21_qt.windows.application.run_window", lambda *args: opened.append(args[2]) or 0
    )
    assert main([*line.split(), "--data-dir", str(tmp_path)]) == 0
    assert opened == [game]
