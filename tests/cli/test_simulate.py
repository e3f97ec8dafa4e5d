import json
import os
import shlex
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

from game21_qt.analysis.strategy import Strategy
from game21_qt.blackjack.tables import TABLES
from game21_qt.cli.main import main
from game21_qt.simulation.cache import cached_strategy
from game21_qt.storage.strategy_file import strategy_text

ROOT = Path(__file__).parents[2]
STRIP = "--table vegas-strip --rounds 1000"
COUNTED = f"{STRIP} --count hi-lo"


@pytest.fixture
def simulate(capsys, kernel):
    def run(line):
        assert main(["simulate", *shlex.split(line)]) == 0
        return capsys.readouterr().out

    return run


@pytest.fixture
def start(kernel):
    """Run the real command in a process group of its own, as a terminal does."""
    if sys.platform != "linux":
        pytest.skip("its signals and process groups are those of Linux")

    @contextmanager
    def start(line, **environment):
        with subprocess.Popen(
            [sys.executable, "-m", "game21_qt", "simulate", *line.split()],
            cwd=ROOT,
            env=os.environ | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    return start


def test_the_json_of_a_counter_with_the_edge(simulate, cache_folder):
    # Derived in this process, where other tests want the same indices.
    cached_strategy(TABLES["vegas-strip"].rules, Strategy(), cache_folder)
    line = "--table vegas-strip --rounds 5e6 --seed 1 --count hi-lo --ramp 1:1,2:4,3:8"
    answer = json.loads(simulate(f"{line} --bankroll 1,000 --json"))
    assert (answer["rounds"], answer["seed"]) == (5_000_000, 1)
    assert answer["house_edge"] < -5 * answer["standard_error"] < 0 < answer["seconds"]
    assert answer["n0"] == pytest.approx((100 * answer["sd"] / answer["win_per_100"]) ** 2)
    assert answer["score"] > 0 and 0 < answer["risk_of_ruin"] < 0.2
    assert answer["long_enough"] is True and len(answer["ranges"]) == 6
    assert all(low < answer[key] < high for key, (low, high) in answer["ranges"].items())
    edges = {row["count"]: row["player_edge"] for row in answer["by_count"]}
    assert edges[-4] < edges[-1] < 0 < edges[2] < edges[5]
    assert sum(row["frequency"] for row in answer["by_count"]) == pytest.approx(1)


def test_a_person_gets_each_figure_explained(simulate):
    lines = simulate(f"{STRIP}0 --count KO --rounding nearest --estimate half").splitlines()
    assert lines[1:3] == ["Play: KO with index plays", "Bets: flat"]
    assert lines[3].startswith("10,000 rounds in ") and ", seed " in lines[3]
    for name in ("Player's edge", "Standard error", "Risk of ruin", "N0", "SCORE"):
        (place,) = (place for place, line in enumerate(lines) if line.startswith(name))
        assert lines[place + 1].startswith("  ") and lines[place + 1].endswith(".")
    assert any(line.startswith("Running count  Frequency") for line in lines)


def test_a_saved_strategys_bankroll_is_given_in_chips_too_and_its_ramp_needs_betting(
    simulate, tmp_path
):
    (file := tmp_path / "mine.json").write_text(strategy_text(Strategy(ramp=((2, 4),), unit=15)))
    line = f"--strategy {file.as_posix()} --indices none --rounds 1000 --bankroll 200"
    assert "a unit is 15 chips, so that is 3,000" in simulate(f"{line} --table vegas-strip")
    assert "flat, since this table has no betting" in simulate(line)


def test_spanish_21_is_played_without_its_side_bets_and_from_a_lower_count(simulate, rare_kernel):
    line = "--table spanish-21 --rounds 1000 --count hi-lo --indices none"
    lines = simulate(f"{line} --rule split_hands=1 --workers 1").splitlines()  # Quick to solve.
    assert lines[3] == "Side bets are not simulated."
    assert lines[4].endswith("starts at a true count of −5.")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("", "--rounds"),
        ("--rounds 0", "from 1 to 1,000,000,000,000"),
        ("--rounds=-5", "from 1 to"),
        ("--rounds 1e13", "from 1 to"),
        *((f"--rounds {text}", "whole number") for text in ("1.5", "nan", "inf", "1e999", "many")),
        *((f"--rounds {text}", "whole number") for text in ("1,5", "1,0000")),
        (f"{STRIP} --workers 0", "workers"),
        (f"{STRIP} --workers 100000", "workers"),
        (f"{STRIP} --seed -1", "whole number"),
        (f"{STRIP} --bankroll 0", "bankroll"),
        (f"{STRIP} --rule decks=9", "decks"),
        (f"{STRIP} --count red-7", "there is no count"),
        (f"{STRIP} --rounding nearest", "needs --count"),
        (f"{STRIP} --ramp 1:2", "needs a count"),
        ("--rounds 9 --count zen --ramp 1:2", "needs a table with betting"),
        (f"{COUNTED} --ramp 1-2", "count:units"),
        (f"{COUNTED} --ramp 1:2.5", "count:units"),
        (f"{COUNTED} --ramp 1:0", "a ramp's bet"),
        (f"{COUNTED} --ramp 99:2", "a ramp's count"),
        (f"{COUNTED} --ramp 1:2,1:3", "two bets"),
        (f"{COUNTED} --ramp 1:101", "at most 100 units"),
        (f"{COUNTED} --ramp 1:8 --bankroll 7", "cannot cover"),
        (f"{COUNTED} --ramp 1:8 --spread 8", "not allowed with"),
        (f"{COUNTED} --tags 1", "not allowed with"),
        (f"{STRIP} --tags 1,1,1", "ten tags"),
        (f"{STRIP} --indices all", "--indices needs --count"),
        (f"{STRIP} --sit-out-below 0", "--sit-out-below needs --count"),
        (f"{STRIP} --spread 8", "needs a count"),
        (f"{COUNTED} --spread 101", "at most 100 units"),
        (f"{COUNTED} --indices i18", "there is no file 'i18'"),
        (f"{STRIP} --chart=", "it needs the name of a file"),
        (f"{STRIP} --spots 0", "--spots must be"),
        (f"{STRIP} --spots 4 --others 4", "7 seats"),
        (f"{STRIP} --trip-rounds 100", "needs a bankroll"),
        ("--table free-bet --rounds 9", "cannot play a table with free doubles"),
        ("--table double-exposure --rounds 9 --count ko", "cards are face up"),
    ],
)
def test_absurd_input_is_refused_in_one_line(capsys, line, reason):
    assert main(["simulate", *line.split()]) == 2
    out, err = capsys.readouterr()
    assert not out and reason in err and err.count("\n") == 1


def test_no_process_loads_qt_nor_once_the_kernel_is_compiled_numba(start):
    with start(f"{STRIP} --json", PYTHONPROFILEIMPORTTIME="1") as process:
        out, imports = process.communicate()
    assert json.loads(out)["rounds"] == 1000
    assert "llvmlite" in imports
    assert not [name for name in ("PySide6", "shiboken", "numba") if name in imports]


@pytest.mark.parametrize("how", ["Ctrl+C", "kill"])
def test_no_process_is_left_behind(start, how):
    with start("--table vegas-strip --rounds 1e12 --workers 2") as process:
        assert "rounds, edge" in process.stderr.readline()
        children = psutil.Process(process.pid).children()
        if how == "kill":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGINT)
        # The pipes close only once every process that shares them has ended.
        out, err = process.communicate(timeout=60)
    assert len(children) >= 2 and not out and "Traceback" not in err
    assert process.returncode == (-signal.SIGKILL if how == "kill" else 130)
