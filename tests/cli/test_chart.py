import json
import re

import pytest

from game21_qt.cli.main import main

RANKS = [*map(str, range(2, 11)), "A"]


@pytest.fixture
def chart(capsys, monkeypatch):
    for name in ("FORCE_COLOR", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)

    def run(line):
        code = main(["chart", *line.split()])
        out, err = capsys.readouterr()
        assert (code, err) == (0, "")
        return json.loads(out) if "--json" in line else out

    return run


def test_the_json(chart):
    answer = chart("--table vegas-strip --json")
    rows = answer["chart"]
    assert answer["house_edge"] == pytest.approx(0.0033, abs=1e-5)
    assert list(rows) == [
        *(f"hard {total}" for total in range(4, 21)),
        *(f"soft {total}" for total in range(12, 21)),
        *(f"pair {rank}" for rank in RANKS),
    ]
    assert all(list(row) == RANKS for row in rows.values())
    assert (rows["hard 16"]["A"], rows["soft 18"]["3"], rows["pair 8"]["A"]) == ("RH", "DS", "P")


def test_a_plain_table_has_only_hit_and_stand(chart):
    rows = chart("--json")["chart"]
    assert {cell for row in rows.values() for cell in row.values()} == {"H", "S"}
    assert (rows["pair 8"], rows["pair A"]) == (rows["hard 16"], rows["soft 12"])
    text = chart("")
    assert "Pair" not in text and "double" not in text


def test_it_reads_without_colour(chart):
    text = chart("--table vegas-strip")
    lines = [" ".join(line.split()) for line in text.splitlines()]
    assert "\x1b" not in text
    assert {"Hard 16 S S S S S H H RH RH RH", "Pair A P P P P P P P P P P"} <= set(lines)
    assert "H hit S stand D double P split R surrender" in lines
    assert lines[-1] == "House edge: 0.330%, with best play"


@pytest.mark.parametrize("terminal", ["xterm-256color", "xterm-16color"])
def test_each_move_has_its_own_colour_in_a_terminal(chart, monkeypatch, terminal):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", terminal)
    monkeypatch.delenv("COLORTERM", raising=False)
    cells = set(re.findall(r"\x1b\[([\d;]+)m ([HSDPR])[HSP ] ", chart("--table vegas-strip")))
    assert len(cells) == len(dict(cells)) == 5


def test_an_edge_that_favours_the_player_says_so(chart):
    text = chart("--table vegas-strip --rule decks=1 --rule surrender=false")
    assert "Player's edge: 0.182%" in text


def test_a_written_chart_is_read_priced_and_marked(chart, tmp_path, capsys):
    text = chart("--table vegas-strip --csv").replace("hard 12,H,H,S", "hard 12,H,H,H")
    (path := tmp_path / "mine.csv").write_text(text)
    line = f"--table vegas-strip --chart {path}"
    answer = chart(f"{line} --json")
    (difference,) = answer["differences"]
    cost = difference.pop("cost")
    assert difference == {"hand": "hard 12", "up": "4", "move": "H", "best": "S"}
    assert answer["chart_edge"] - cost == pytest.approx(0.00333216, abs=1e-8)  # In edges.csv.
    assert (answer["chart"]["hard 12"]["4"], answer["chart_read"]["hard 12"]["4"]) == ("S", "H")
    assert chart(f"{line} --csv") == text
    lines = [" ".join(each.split()) for each in chart(line).splitlines()]
    assert {"Hard 12 H H H* S S H H H H H", "Hard 12 4 H S 0.0027%"} <= set(lines)
    assert lines[-2] == "House edge: 0.336%, with this chart"

    path.write_text(re.sub("(hard 4|pair 10),.*", "", text))
    assert main(["chart", *line.split(), "--csv"]) == 0
    note = "Filled in the rows that the chart leaves out: Hard 4, Pair 10\n"
    assert capsys.readouterr() == (text, note)
