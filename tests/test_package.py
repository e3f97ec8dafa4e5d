"""The package as a whole: its docstrings' examples, and what the rules import."""

import ast
import doctest
import sys
from importlib import import_module
from pathlib import Path

import pytest

import game21_qt

PACKAGE = Path(game21_qt.__file__).parent
SOURCES = {
    ".".join(path.relative_to(PACKAGE).with_suffix("").parts): path.read_text("utf-8")
    for path in PACKAGE.rglob("*.py")
}


@pytest.mark.parametrize("name", sorted(name for name in SOURCES if ">>>" in SOURCES[name]))
def test_docstring_examples(name):
    failed, attempted = doctest.testmod(import_module(f"game21_qt.{name}"), verbose=False)
    assert attempted and not failed


def test_the_rules_import_only_the_standard_library():
    imported = set()
    for name, source in SOURCES.items():
        if name.startswith(("cards.", "blackjack.", "i18n.")):
            for node in ast.walk(ast.parse(source)):
                if isinstance(node, ast.Import):
                    imported.update(alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom):
                    imported.add(node.module)
    assert {name.partition(".")[0] for name in imported} - sys.stdlib_module_names == {"game21_qt"}
