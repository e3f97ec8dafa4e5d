import re
import shutil
import sys
from pathlib import Path
from unittest.mock import Mock

import platformdirs
import pytest
from platformdirs import macos, unix, windows

from game21_qt.analysis.chart import INSURANCE
from game21_qt.analysis.indices import IndexPlay
from game21_qt.analysis.strategy import IndexSet, Strategy
from game21_qt.blackjack.counting import SYSTEMS, Counting, own_system
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.tables import TABLES
from game21_qt.cache_folder import CACHE_VARIABLE, user_cache_folder
from game21_qt.cli.data_folder import data_folder
from game21_qt.jobs.simulation import Simulation
from game21_qt.simulation import cache, machine_code
from game21_qt.simulation.cache import cached_code, cached_strategy
from game21_qt.simulation.kernel_runner import KernelRunner
from game21_qt.simulation.plan import SimulationPlan
from game21_qt.simulation.strategy_table import strategy_for
from game21_qt.simulation.tally import CHUNK

PLAN = SimulationPlan(TABLES["vegas-strip"], 2 * CHUNK)
RULES = PLAN.table.rules


def files_in(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*") if path.is_file()}


def test_a_damaged_cache_is_made_again_and_then_used(kernel, cache_folder, tmp_path):
    tally = KernelRunner(
        PLAN, cached_strategy(RULES, PLAN.strategy, cache_folder), kernel
    ).play_chunks([0, 1])
    shutil.copytree(cache_folder, tmp_path, dirs_exist_ok=True)
    for path in [*tmp_path.rglob("*.kernel"), *tmp_path.rglob("*.strategy")]:
        damaged = bytearray(path.read_bytes())
        damaged[len(damaged) // 4] ^= 0xFF
        path.write_bytes(damaged)
    before = files_in(tmp_path)

    assert Simulation(PLAN, tmp_path, 2).wait().tally == tally
    mended = files_in(tmp_path)
    changed = sorted(path.suffix for path in mended if mended[path] != before[path])
    assert changed == [".kernel", ".strategy"]
    assert Simulation(PLAN, tmp_path, 1).wait().tally == tally
    assert files_in(tmp_path) == mended


def test_code_is_kept_for_each_kernel_and_each_processor(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_compile", compile_kernel := Mock(side_effect=str.encode))
    for name in ("vegas-strip", "spanish-21", "european", "spanish-21"):
        code = b"rare_kernel" if name == "spanish-21" else b"kernel"
        assert cached_code(TABLES[name].rules, tmp_path) == code
    assert compile_kernel.call_count == 2
    monkeypatch.setattr(machine_code, "processor", lambda: {"cpu": "another", "features": ""})
    cached_code(RULES, tmp_path)
    assert compile_kernel.call_count == 3


def test_the_code_needs_no_symbol_of_numbas(kernel, rare_kernel, cache_folder):
    for name in ("vegas-strip", "spanish-21"):
        code = cached_code(TABLES[name].rules, cache_folder)
        assert b"play" in code and not re.search(rb"numba_|NRT_|Py[A-Z][a-z]+_", code)


@pytest.mark.parametrize("trouble", ["no folder", "a file in the way", "read-only"])
def test_a_cache_that_cannot_be_written_is_done_without(trouble, tmp_path, monkeypatch):
    folder = None if trouble == "no folder" else tmp_path / "cache"
    if trouble == "a file in the way":
        folder.touch()
    elif trouble == "read-only":  # Permissions would not stop a superuser.
        monkeypatch.setattr(Path, "write_bytes", Mock(side_effect=PermissionError))
    monkeypatch.setattr(cache, "_compile", str.encode)
    before = files_in(tmp_path)

    assert cached_strategy(RULES, PLAN.strategy, folder) == strategy_for(RULES, PLAN.strategy)
    assert cached_code(RULES, folder) == b"kernel"
    assert files_in(tmp_path) == before


@pytest.mark.parametrize(
    ("platform", "folders"),
    [("linux", unix.Unix), ("darwin", macos.MacOS), ("win32", windows.Windows)],
)
def test_the_users_cache_is_outside_the_data_folder(platform, folders, monkeypatch, tmp_path):
    with monkeypatch.context() as patch:
        patch.delenv(CACHE_VARIABLE)
        patch.setenv("HOME", "/home/player")  # Windows has none.
        patch.setattr(sys, "platform", platform)
        patch.setattr(platformdirs, "PlatformDirs", folders)
        patch.setattr(windows, "get_win_folder", lambda _: str(tmp_path))
        folder, data = user_cache_folder(), data_folder(Mock(data_dir=None))
    assert folder.name.startswith("game21") and not folder.is_relative_to(data)
    assert (data.parent == tmp_path) == (platform == "win32")


def test_a_strategy_from_other_analysis_code_is_not_used(tmp_path, monkeypatch):
    source = tmp_path / "package" / "analysis" / "splits.py"
    source.parent.mkdir(parents=True)
    monkeypatch.setattr(cache, "_PACKAGE", tmp_path / "package")
    derive = Mock(side_effect=[b"old", b"new"])
    monkeypatch.setattr("game21_qt.simulation.strategy_table.strategy_for", derive)
    for code, strategy in (("a = 1", b"old"), ("a = 1", b"old"), ("a = 2", b"new")):
        source.write_text(code)
        assert cached_strategy(RULES, PLAN.strategy, tmp_path / "cache") == strategy


def test_a_strategy_is_kept_for_all_that_changes_its_moves_and_nothing_else(tmp_path, monkeypatch):
    derive = Mock(return_value=b"moves")
    monkeypatch.setattr("game21_qt.simulation.strategy_table.strategy_for", derive)
    own, play = Strategy(index_set=IndexSet.OWN), IndexPlay(INSURANCE, 3, Move.INSURE, Move.DECLINE)
    different = [
        *(Strategy(index_set=each) for each in IndexSet),
        *(Strategy(counting=Counting(SYSTEMS[key])) for key in ("ko", "red-seven", "halves")),
        *(Strategy(counting=Counting(own_system(f"1 1 1 1 1 0 0 0 -1 {ace}"))) for ace in (0, 1)),
        *(Strategy(chart=((("hard 16", 10), (move,)),)) for move in (Move.HIT, Move.STAND)),
        *(own._replace(own_indices=(play._replace(count=count),)) for count in (2, 3)),
    ]
    for strategy in different:
        cached_strategy(RULES, strategy, tmp_path)
    cached_strategy(RULES, own._replace(name="Mine", ramp=((1, 2),), sit_out_below=0), tmp_path)
    assert derive.call_count == len(different)


def test_only_so_many_strategies_are_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_MAX_OF_A_KIND", 2)
    monkeypatch.setattr(
        "game21_qt.simulation.strategy_table.strategy_for", lambda rules, _: b"moves"
    )
    for table in TABLES.values():
        assert cached_strategy(table.rules, PLAN.strategy, tmp_path) == b"moves"
    assert len(files_in(tmp_path)) == 2
