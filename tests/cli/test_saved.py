"""Named tables and saved strategies, as the subcommands read them while the game is open."""

import json
import shlex
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game21_qt.analysis.strategy import IndexSet, Strategy
from game21_qt.blackjack.counting import SYSTEMS, Counting
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.cli import simulate
from game21_qt.cli.main import main
from game21_qt.errors import GameError
from game21_qt.i18n.message import Message
from game21_qt.simulation.plan import check_plan
from game21_qt.storage.named_tables import named_tables
from game21_qt.storage.progress import EVERYONE, PlayerProgress
from game21_qt.storage.store import Store
from game21_qt.storage.strategy_file import StoredStrategies, strategy_text, to_stored

LOCAL = TableRules("My Local", TABLES["vegas-strip"].rules.changed({"blackjack_pays": "6:5"}))
CHART = ((("hard 12", 4), (Move.HIT,)),)
ZEN = Counting(SYSTEMS["zen"], estimate="half")
WEEKEND = Strategy("Weekend", ZEN, CHART, IndexSet.NONE, (), ((2, 4), (4, 30)), -2, unit=25)
INDICES = shlex.quote(str(Path(__file__).parents[1] / "data" / "hi_lo_indices.csv"))


@pytest.fixture
def run(tmp_path, capsys):
    def contents():
        return {path: path.read_bytes() for path in tmp_path.glob("*.sqlite3-wal")}

    def run(line, code=0):
        before = contents()
        assert main([*shlex.split(line), "--data-dir", str(tmp_path)]) == code
        assert before and contents() == before
        return capsys.readouterr()

    with closing(Store(tmp_path)) as store:
        store.save_table(LOCAL)
        saved = StoredStrategies([to_stored(Strategy()), to_stored(WEEKEND)])
        PlayerProgress(store, EVERYONE).save(saved)
        yield run


@pytest.fixture
def plan(run, monkeypatch):
    """The plan that `simulate` is about to run."""
    plans = []

    def stop(plan, *_):
        plans.append(plan)
        raise GameError(Message("stopped"))

    def plan(line):
        assert "stopped" in run(f"simulate --rounds 9 --table my-local {line}", code=2).err
        return plans[-1]

    monkeypatch.setattr(simulate, "Simulation", stop)
    return plan


def test_every_subcommand_plays_at_a_named_table(run, plan):
    dealt = run("replay --table 'my local' --cards 'A 9 K 7' --bet 10 --json").out
    assert json.loads(dealt)["net"] == "12.00"
    assert run("analyze --table my-local --hand '10 6' --up 10").out.startswith("My Local: ")
    assert run("chart --table my-local --rule blackjack_pays=3:2").out.startswith("My Local (")
    assert plan("").table == LOCAL
    assert run("chart --table nowhere", code=2).err.endswith("double-exposure, My Local\n")


def test_a_strategy_is_found_by_its_name_or_its_file(run, plan, tmp_path):
    (path := tmp_path / "exported.json").write_text(strategy_text(WEEKEND))
    within_limits = WEEKEND._replace(name="", unit=0, ramp=((2, 4), (4, 20)))  # 20 × 25 is 500.
    for name in ("weekend", path):
        assert plan(f"--strategy {shlex.quote(str(name))}").strategy == within_limits
    refusal = run("simulate --rounds 9 --strategy monday", code=2).err
    assert refusal.endswith("choose from My strategy, Weekend\n")


def test_options_change_a_strategy(plan):
    changed = plan(
        f"--strategy weekend --tags '1 1 1 1 1 0 0 0 -1 -1' --indices {INDICES} --spread 12"
        " --sit-out-below -1 --others 2 --spots 3 --bankroll 500 --trip-rounds 1,000"
    )
    assert (changed.counting.system.tags, changed.counting.estimate) == (
        SYSTEMS["hi-lo"].tags,
        "half",
    )
    assert (changed.chart, changed.index_set, len(changed.own_indices)) == (CHART, "own", 22)
    assert (changed.ramp, changed.spread, changed.sit_out_below) == ((), 12, -1)
    assert (changed.others, changed.spots, changed.trip_rounds) == (2, 3, 1000)


def test_a_spread_is_of_the_strategys_unit(plan):
    check_plan(plan("--strategy weekend --spread 20"))
    with pytest.raises(GameError, match="20"):
        check_plan(plan("--strategy weekend --spread 21"))


def test_the_first_strategy_is_there_before_it_is_changed(tmp_path, capsys):
    assert main(["simulate", "--rounds=9", "--strategy=other", f"--data-dir={tmp_path}"]) == 2
    assert capsys.readouterr().err.endswith("choose from My strategy\n")


def test_a_damaged_table_costs_only_itself(tmp_path):
    with closing(Store(tmp_path)) as store:
        store.save_table(LOCAL)
        store.save_table(LOCAL._replace(title="Other"))
    with closing(sqlite3.connect(store.path)) as connection, connection:
        connection.execute(
            "UPDATE named_tables SET definition = '{' WHERE definition LIKE '%Other%'"
        )
    assert named_tables(tmp_path) == [LOCAL]


def test_only_a_named_table_needs_the_database_to_be_sound(tmp_path, capsys):
    (tmp_path / "game21.sqlite3").write_text("not a database" * 100)
    words = ["replay", "--data-dir", str(tmp_path), "--table"]
    assert (main([*words, "downtown"]), main([*words, "my-local"])) == (0, 2)
    assert "cannot read the named tables" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["game21.sqlite3"]
