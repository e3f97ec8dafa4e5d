"""`game21 chart`, and a player's own strategy, at the variants' tables and with a Charlie rule."""

import json

import pytest

from game21_qt.analysis.basic_strategy import chart_for
from game21_qt.analysis.illustrious import are_published_for
from game21_qt.analysis.strategy import IndexSet, Strategy
from game21_qt.analysis.table_strategy import table_strategy
from game21_qt.blackjack.counting import SYSTEMS
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.tables import TABLES
from game21_qt.cli.main import main
from game21_qt.storage.chart_file import chart_csv, read_chart
from game21_qt.storage.strategy_file import read_strategy, strategy_text

STRIP = TABLES["vegas-strip"].rules
CHARLIE, FIVE_CARDS = "chart --table vegas-strip --rule charlie=5", STRIP.changed({"charlie": 5})


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    return lambda line: (main(line.split()), *capsys.readouterr())


@pytest.mark.parametrize(
    ("table", "row", "column", "letters", "words"),
    [
        ("spanish-21", "doubled hard 16", "10", "RS", "only the coach weighs the suits"),
        ("free-bet", "free hard 17", "9", "H", "\nFree hand\n"),
        ("double-exposure", "hard 19", "20", "H", "A6 is an ace and a 6"),
    ],
)
def test_a_variant_has_all_of_its_cells(run, table, row, column, letters, words):
    rows = json.loads(run(f"chart --table {table} --json")[1])["chart"]
    assert sum(map(len, rows.values())) == len(chart_for(TABLES[table].rules).cells)
    assert rows[row][column] == letters
    text = run(f"chart --table {table}")[1]
    assert words in text
    assert all(len(line) <= 80 for line in text.splitlines() if line.startswith("Dealer"))


@pytest.mark.parametrize(
    ("line", "option"),
    [
        ("chart --csv", "--csv"),
        ("chart --chart {file}", "--chart"),
        ("simulate --rounds 1000 --chart {file}", "--chart"),
        ("simulate --rounds 1000 --count ko --indices {file}", "--indices FILE"),
        ("simulate --rounds 1000 --count ko --indices i18-fab4", "--indices i18-fab4"),
    ],
)
def test_a_variant_refuses_files_made_for_classic_blackjack(run, line, option):
    code, out, err = run(f"{line.format(file=__file__)} --table spanish-21")
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert f"{option} is for classic blackjack, and Spanish 21 has" in err


def test_every_sheet_of_a_charlie_chart_is_written_and_read_back(run, tmp_path):
    (path := tmp_path / "chart.csv").write_text(run(f"{CHARLIE} --csv")[1])
    _, out, err = run(f"{CHARLIE} --chart {path} --json")
    answer = json.loads(out)
    assert (err, answer["differences"], answer["chart_read"]) == ("", [], answer["chart"])
    assert answer["chart"]["4-card soft 21"]["6"] == "H"
    strategy = Strategy(chart=read_chart(path, FIVE_CARDS).chart)
    (path := tmp_path / "mine.json").write_text(strategy_text(strategy))
    assert read_strategy(path) == strategy
    assert len(strategy.at_table(STRIP).chart) == 360


def test_the_usual_rows_are_played_for_any_number_of_cards(run, tmp_path):
    (path := tmp_path / "chart.csv").write_text(chart_csv(chart_for(STRIP)))
    _, out, err = run(f"{CHARLIE} --chart {path} --csv")
    assert err.endswith("every hand of 3 cards, every hand of 4 cards\n")
    assert set(out.splitlines()) >= {
        "3-card hard 16,S,S,S,S,S,H,H,H,H,H",
        "4-card soft 18,S,S,S,S,S,S,S,H,H,H",
        "4-card soft 21,S,S,S,S,S,S,S,S,S,S",
    }


def test_a_saved_cell_holds_for_longer_hands_but_not_at_a_variant():
    own = ((("hard 13", 10), (Move.STAND,)), (("4-card hard 13", 10), (Move.HIT,)))
    strategy = Strategy(chart=own, index_set=IndexSet.NONE)
    cells = table_strategy(FIVE_CARDS, strategy).chart.cells
    assert [cells[f"{n}hard 13", 10].letters for n in ("", "3-card ", "4-card ")] == list("SSH")
    for name in ("spanish-21", "free-bet", "double-exposure"):
        rules = TABLES[name].rules
        assert table_strategy(rules, strategy).chart == chart_for(rules)
        assert Strategy(index_set=IndexSet.OWN).at_table(rules).index_set is IndexSet.ALL


def test_the_published_indices_are_not_for_rules_that_change_them():
    def are_published(**changes):
        return are_published_for(STRIP.changed(changes), SYSTEMS["hi-lo"])

    assert are_published(blackjack_pays="7:5", surrender_against_ace=False)
    assert not are_published(charlie=7) and not are_published(push_22=True)
    assert not are_published(early_surrender="ten") and not are_published(variant="free-bet")
    assert not are_published(double_on_any_cards=True)
