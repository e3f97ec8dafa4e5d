"""The benchmark is too slow for the suite, and its late imports would break unseen."""

import ast
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pytest

BENCH = Path(__file__).parents[2] / "tools" / "bench"


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmark is for Linux")
@pytest.mark.parametrize("path", sorted(BENCH.glob("*.py")), ids=lambda path: path.name)
def test_every_name_that_the_benchmark_imports_exists(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module.startswith(
            ("game21", "tests", "tools")
        ):
            for name in (alias.name for alias in node.names):
                assert hasattr(import_module(node.module), name) or find_spec(
                    f"{node.module}.{name}"
                )
