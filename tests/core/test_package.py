"""The core as a whole: its docstrings' examples, and what it imports."""

import ast
import doctest
import sys
from importlib import import_module
from pathlib import Path

import pytest

from game21_qt import core

SOURCES = {path.stem: path.read_text("utf-8") for path in Path(core.__file__).parent.glob("*.py")}


@pytest.mark.parametrize("name", sorted(name for name in SOURCES if ">>>" in SOURCES[name]))
def test_docstring_examples(name):
    failed, attempted = doctest.testmod(import_module(f"game21_qt.core.{name}"), verbose=False)
    assert attempted and not failed


def test_the_core_imports_only_the_standard_library():
    imported = set()
    for source in SOURCES.values():
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    assert {name.partition(".")[0] for name in imported} - sys.stdlib_module_names == {"game21_qt"}
