"""The examples in README.md and docs/ are run, and must print what they show.

Spacing is not compared, and `...` stands for any text. A `$ game21` line that would open the
window is left alone.
"""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from game21_qt.blackjack.tables import TABLES
from game21_qt.cli.main import SUBCOMMANDS, main

ROOT = Path(__file__).parents[1]
PAGES = {
    path.name: path.read_text("utf-8")
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
# The output runs to the next prompt or the end of the block, whether fenced or indented.
COMMAND = re.compile(
    r"^(?P<indent> *)\$ game21 (?P<line>(?:.*\\\n)*.*)\n"
    r"(?P<output>(?:(?:(?P=indent)(?!\$ |```).*)?\n)*)",
    re.MULTILINE,
)


def command_examples():
    for name, text in PAGES.items():
        for match in COMMAND.finditer(text):
            words = shlex.split(match["line"].replace("\\\n", " "), comments=True)
            if words and words[0] in (*SUBCOMMANDS, "--help", "--version"):
                line = text.count("\n", 0, match.start()) + 1
                yield pytest.param(words, match["output"], id=f"{name}:{line}")


@pytest.mark.parametrize(("words", "shown"), list(command_examples()))
def test_command_example(capsys, monkeypatch, words, shown):
    monkeypatch.chdir(ROOT)
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    code = main(words)
    out, err = capsys.readouterr()
    printed = err if code else out
    assert bool(code) == shown.lstrip().startswith("game21: "), printed
    if shown.strip():
        assert doctest.OutputChecker().check_output(shown, printed, FLAGS), printed


@pytest.mark.parametrize("name", [name for name, text in PAGES.items() if ">>> " in text])
def test_python_examples(name):
    text = re.sub(r"(?m)^ *```.*$", "", PAGES[name])  # A fence would pass for output.
    examples = doctest.DocTestParser().get_doctest(text, {}, name, name, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=FLAGS, verbose=False).run(examples)
    assert attempted and not failed


def test_the_examples_are_found():
    assert len(list(command_examples())) >= PAGES["interface.md"].count("$ game21 replay") > 0


def test_the_table_of_tables_is_true():
    section, stated = PAGES["rules.md"].partition("## Tables")[2].partition("\n## ")[0], {}
    for block in re.findall(r"(?m)(?:^\|.*\n)+", section.replace("`", "")):
        heads, _, *body = [re.split(r" *\| *", line)[1:-1] for line in block.splitlines()]
        for column, name in enumerate(heads[1:], 1):
            stated[name] = TABLES["vegas-strip"].rules.changed({r[0]: r[column] for r in body})
    assert stated == {name: table.rules for name, table in TABLES.items()}


@pytest.mark.parametrize("name", PAGES)
def test_every_link_leads_somewhere(name):
    folder = ROOT if name == "README.md" else ROOT / "docs"
    for target, heading in re.findall(r"\]\((?!http)([^)#]*)(?:#([^)]*))?\)", PAGES[name]):
        page = folder / (target or name)
        assert page.exists(), target
        if heading:
            titles = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8").lower())
            assert heading in [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles]
