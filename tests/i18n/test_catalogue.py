"""Every message can be extracted and translated, and every number goes through the formatter."""

import ast
import io
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract

import game21_qt
from tools.translations import KEYWORDS

PACKAGE = Path(game21_qt.__file__).parent
SOURCES = {
    path.relative_to(PACKAGE).as_posix(): path.read_text("utf-8")
    for path in PACKAGE.rglob("*.py")
    if path.parent.name != "i18n"
}
TREES = {name: ast.parse(source) for name, source in SOURCES.items()}


def message_calls(tree, names=KEYWORDS):
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names:
            yield node


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def test_babel_extracts_every_message():
    for name, source in SOURCES.items():
        extracted = list(extract("python", io.BytesIO(source.encode()), KEYWORDS))
        assert len(extracted) == len(list(message_calls(TREES[name]))), name


def test_a_message_is_a_literal_with_named_values():
    for name, tree in TREES.items():
        for call in message_calls(tree):
            place = f"{name}:{call.lineno}"
            texts = call.args[: len(KEYWORDS[call.func.id])]
            assert all(isinstance(text, ast.Constant) for text in texts), place
            wanted = set().union(*(fields(text.value) for text in texts))
            assert all(each.isidentifier() for each in wanted), place
            given = {keyword.arg for keyword in call.keywords}
            if call.func.id in ("tr", "trn", "trc") and None not in given:
                assert wanted - {"count"} <= given, place


def test_nothing_is_translated_before_the_language_is_known():
    for name, tree in TREES.items():
        classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
        for node in (node for body in (tree, *classes) for node in body.body):
            if isinstance(node, ast.Assign | ast.AnnAssign):
                is_deferred = any(isinstance(each, ast.Lambda) for each in ast.walk(node))
                assert is_deferred or not list(message_calls(node, ("tr", "trn", "trc"))), name


@pytest.mark.parametrize("mark", [",", "%", "f", "g", "+"])
def test_no_f_string_formats_a_number_for_people(mark):
    found = [
        f"{name}:{node.lineno}"
        for name, tree in TREES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.FormattedValue) and node.format_spec
        for part in node.format_spec.values
        if isinstance(part, ast.Constant) and mark in part.value and "%Y" not in part.value
    ]
    assert found == []
