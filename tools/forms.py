"""Compiles the Qt Designer forms in `ui/`. Loading them at run time would slow the start."""

import hashlib
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
FORMS = ROOT / "ui"
PROGRAMS = Path(sys.executable).parent
_TRANSLATE = re.compile(r'(?s)QCoreApplication\.translate\("\w+", (.*?"), (?:None|(u?"[^"]*"))\)')


def compiled_path(form: Path) -> Path:
    """`ui/features/help/page.ui` becomes `game21_qt/features/help/ui_page.py`."""
    return ROOT / "game21_qt" / form.relative_to(FORMS).with_name(f"ui_{form.stem}.py")


def header(form: Path) -> str:
    """The first line of a compiled form. A test compares it, to catch one that is out of date."""
    digest = hashlib.sha256(form.read_text(encoding="utf-8").encode()).hexdigest()[:12]
    return (
        f"# Compiled from {form.relative_to(ROOT).as_posix()} ({digest}) by: tools/dev.py forms\n"
    )


def compile_form(form: Path) -> None:
    source = subprocess.check_output([PROGRAMS / "pyside6-uic", form], encoding="utf-8")
    source = source[source.index("from PySide6") :]
    base = ElementTree.parse(form).findall("widget")[0].get("class")
    source = re.sub(r"(def \w+\(self, \w+)\):", rf"\1: {base}) -> None:", source)
    source = re.sub(r"(?m)^\s*(#.*|QMetaObject\.connectSlotsByName.*)\n", "", source)
    # A form's texts are in the same catalogue as every other message.
    source = _TRANSLATE.sub(_as_message, source)
    source = f"from game21_qt.i18n.message import tr, trc\n{source}"
    target = compiled_path(form)
    target.write_text(f"{header(form)}# ruff: noqa: E501\n{source}", encoding="utf-8")
    # Most of uic's imports are unused, and each Qt class takes time to set up.
    subprocess.check_call([PROGRAMS / "ruff", "check", "--quiet", "--fix", target])
    subprocess.check_call([PROGRAMS / "ruff", "format", "--quiet", target])
    # Formatting may have left no long line, and so no need for the `noqa`.
    subprocess.check_call([PROGRAMS / "ruff", "check", "--quiet", "--fix", target])


def _as_message(call: re.Match[str]) -> str:
    """Return our call for Qt's. What Designer calls a disambiguation is the context."""
    text, context = call.groups()
    return f"trc({context}, {text})" if context else f"tr({text})"


if __name__ == "__main__":
    for each in sorted(FORMS.rglob("*.ui")):
        done = compiled_path(each)
        if not (done.exists() and done.read_text(encoding="utf-8").startswith(header(each))):
            compile_form(each)
