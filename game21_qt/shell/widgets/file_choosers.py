"""File dialogs, and saving to the file that was chosen."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from game21_qt.errors import GameError
from game21_qt.i18n.message import Message, as_sentence, tr
from game21_qt.shell.widgets.dialogs import open_dialog
from game21_qt.shell.widgets.message_boxes import ask, show_warning
from game21_qt.storage.export import format_for
from game21_qt.storage.files import atomic_write, error_reason

_EXPORT_FILTERS = {
    "xlsx": Message("Spreadsheet (*.xlsx)"),
    "csv": Message("CSV (*.csv)"),
    "json": Message("JSON (*.json)"),
}


def file_chooser(parent: QWidget, title: str, *filters: str) -> QFileDialog:
    """Return a file dialog that starts in the Documents folder, and is not yet shown."""
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    chooser = QFileDialog(parent, title, folder if Path(folder).is_dir() else str(Path.home()))
    chooser.setNameFilters(list(filters))
    return chooser


def choose_file(
    parent: QWidget, title: str, kind: str, then: Callable[[Path], object]
) -> QFileDialog:
    """Ask for a file to open, of the filter `kind` or any other, and call `then` with its path."""
    chooser = file_chooser(parent, title, kind, tr("All files (*)"))
    chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
    chooser.fileSelected.connect(lambda chosen: then(Path(chosen)))
    return open_dialog(chooser)


def suggested_name(title: str, suffix: str) -> Path:
    """Return a file name made of the words in `title`."""
    return Path(("-".join(re.findall(r"\w+", title.lower())) or "game21") + suffix)


def choose_new_file(
    parent: QWidget, title: str, name: Path, kind: str, then: Callable[[Path], object]
) -> QFileDialog:
    """Ask where to save a file, and call `then` with the path.

    `name` is the one to suggest, and its suffix is added to a name typed without it.
    """
    chooser = file_chooser(parent, title, f"{kind} (*{name.suffix})")
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setDefaultSuffix(name.suffix)
    chooser.selectFile(str(name))
    chooser.fileSelected.connect(
        lambda chosen: _with_suffix(parent, Path(chosen), [chooser.defaultSuffix()], then)
    )
    return open_dialog(chooser)


def choose_export(
    parent: QWidget,
    title: str,
    stem: str,
    then: Callable[[Path, str], object],
    formats: Sequence[str] = ("csv", "json"),
) -> QFileDialog:
    """Ask where to export, and call `then` with the path and a format: by default the first."""
    filters, default = {str(_EXPORT_FILTERS[form]): form for form in formats}, formats[0]
    chooser = file_chooser(parent, title, *filters)
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setDefaultSuffix(default)
    chooser.selectFile(f"{stem}.{default}")
    chooser.filterSelected.connect(
        lambda name: chooser.setDefaultSuffix(filters.get(name, default))
    )

    def export(path: Path) -> None:
        then(path, format_for(path))

    chooser.fileSelected.connect(
        lambda name: _with_suffix(parent, Path(name), [chooser.defaultSuffix(), *formats], export)
    )
    return open_dialog(chooser)


def _with_suffix(
    parent: QWidget, path: Path, suffixes: Sequence[str], then: Callable[[Path], object]
) -> None:
    """Call `then` with the path, after adding the first suffix if it has none of them.

    The dialog adds one only to a name with no dot, so it would miss "Lesson 1.3".
    """
    whole = path.with_name(f"{path.name}.{suffixes[0]}")
    if path.suffix.lower().removeprefix(".") in suffixes:
        then(path)
    elif os.path.lexists(whole):
        question = tr("Replace {name}?", name=whole.name)
        detail = tr("A file of that name is there already.")
        ask(parent, question, detail, {tr("Replace"): lambda: then(whole)})
    else:
        then(whole)


def write_error_text(path: Path, error: Exception) -> str:
    """Return why `path` was not written. An error that is a bug of ours is raised again."""
    if isinstance(error, OSError):
        return tr("{path}: {reason}.", path=path, reason=error_reason(error))
    if isinstance(error, GameError):
        return as_sentence(error)
    raise error


def show_write_error(parent: QWidget, headline: str, path: Path, error: Exception) -> None:
    """Show in a message box why `path` was not written."""
    show_warning(parent, headline, write_error_text(path, error))


def write_file(parent: QWidget, path: Path, content: bytes) -> bool:
    """Write the file whole, or leave it as it was and say why."""
    try:
        with atomic_write(path) as file:
            file.write(content)
    except OSError as error:
        show_write_error(parent, tr("{name} was not saved.", name=path.name), path, error)
        return False
    return True
