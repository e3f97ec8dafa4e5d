import json
import shlex

import pytest

from game21_qt import api
from game21_qt.blackjack.side_bets.registry import SIDE_BETS
from game21_qt.cli.main import main
from tests.analysis.test_side_bet_pricing import FIGURES


@pytest.fixture
def side_bet(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(line):
        code = main(["side-bet", *shlex.split(line)])
        out, err = capsys.readouterr()
        assert (code, err) == (0, "")
        return json.loads(out) if "--json" in line else out

    return run


@pytest.mark.parametrize("row", FIGURES, ids=lambda row: "-".join(row.values()))
def test_reference_figure(side_bet, row):
    rules = {key: row[key] for key in ("decks", "hit_soft_17") if row[key]}
    options = "".join(f" --rule {key}={value}" for key, value in rules.items())
    answer = side_bet(f"{row['name']} --pays {row['pays']} --json{options}")
    assert answer["house_edge"] == pytest.approx(float(row["house_edge"]), abs=1e-9)
    pays = [int(each) for each in row["pays"].split("/")]
    assert api.side_bet(row["name"], pays=pays, rules=rules) == answer


@pytest.mark.parametrize("bet", SIDE_BETS, ids=lambda bet: bet.key)
def test_the_lines_start_with_the_pay_table_and_add_up_to_the_edge(side_bet, bet):
    answer = side_bet(f"{bet.key} --json")
    assert answer == side_bet(f"{bet.key} --table vegas-strip --json")
    lines = answer["lines"]
    assert tuple(line["pays"] for line in lines[: len(bet.lines)]) == bet.default_pays()
    returned = sum(line["chance"] * (line["pays"] + 1) for line in lines)
    assert answer["house_edge"] == pytest.approx(1 - returned)


def test_the_tables_pays_are_used_unless_others_are_given(side_bet):
    line = "perfect-pairs --rule side_bets=perfect-pairs=30/10/5 --json"
    assert [each["pays"] for each in side_bet(line)["lines"]] == [30, 10, 5]
    assert side_bet(f"{line} --pays 1,000/2/1")["lines"][0]["pays"] == 1000
    for pays in ("1,000/2/1", "1 000/2/1", "1.000 / 2 / 1"):
        rule = f"--rule 'side_bets=Perfect_Pairs={pays},21+3'"
        assert side_bet(f"'Perfect Pairs' {rule} --json")["lines"][0]["pays"] == 1000


def test_people_are_told_the_shoe_and_whose_edge_it_is(side_bet):
    assert "6 decks of 48 cards, stands on soft 17" in side_bet("buster --table spanish-21")
    one_deck = side_bet("perfect-pairs --table game21 --pays 50/50/50")
    assert "never" in one_deck and "Player's edge: 200.000%" in one_deck


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "required: NAME"),
        ("insurance", "choose from 21+3, perfect-pairs"),
        ("buster --pays 1/2", "Buster needs 6 pays"),
        ("buster --pays ''", "Buster needs 6 pays"),
        ("match-the-dealer --pays 4/0", "from 1 to 100,000, not '0'"),
        ("buster --table nowhere", "there is no table"),
    ],
)
def test_bad_input_is_refused_in_one_line(capsys, line, cause):
    assert main(["side-bet", *shlex.split(line)]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1) and cause in err
