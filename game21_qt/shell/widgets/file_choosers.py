"""Asking for a file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from game21_qt.errors import GameError
from game21_qt.i18n.message import as_sentence
from game21_qt.shell.widgets.dialogs import open_dialog
from game21_qt.shell.widgets.message_boxes import show_warning
from game21_qt.storage.export import format_for

_EXPORT_FORMS = {"CSV, for a spreadsheet (*.csv)": "csv", "JSON (*.json)": "json"}


def file_chooser(parent: QWidget, title: str, *filters: str) -> QFileDialog:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    chooser = QFileDialog(parent, title, folder if Path(folder).is_dir() else str(Path.home()))
    chooser.setNameFilters(list(filters))
    return chooser


def choose_new_file(
    parent: QWidget, title: str, name: Path, kind: str, then: Callable[[Path], object]
) -> QFileDialog:
    """`name` is the one to suggest, and its suffix is added to a name typed without one."""
    chooser = file_chooser(parent, title, f"{kind} (*{name.suffix})")
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setDefaultSuffix(name.suffix)
    chooser.selectFile(str(name))
    chooser.fileSelected.connect(lambda chosen: then(Path(chosen)))
    return open_dialog(chooser)


def choose_export(
    parent: QWidget, title: str, stem: str, then: Callable[[Path, str], object]
) -> QFileDialog:
    """`then` is given the path, and "csv" or "json"."""
    chooser = file_chooser(parent, title, *_EXPORT_FORMS)
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setDefaultSuffix("csv")
    chooser.selectFile(f"{stem}.csv")
    chooser.filterSelected.connect(
        lambda name: chooser.setDefaultSuffix(_EXPORT_FORMS.get(name, "csv"))
    )
    chooser.fileSelected.connect(
        lambda name: then(Path(name), format_for(Path(name), chooser.defaultSuffix()))
    )
    return open_dialog(chooser)


def tell_not_written(parent: QWidget, headline: str, path: Path, error: Exception) -> None:
    """Any error but a refusal or the system's is a fault of ours, and is raised again."""
    if not isinstance(error, GameError | OSError):
        raise error
    cause = f"{path}: {error.strerror}." if isinstance(error, OSError) else as_sentence(error)
    show_warning(parent, headline, cause)


def write_file(parent: QWidget, path: Path, content: bytes) -> bool:
    """Write the file whole, or leave it as it was and say why."""
    file = QSaveFile(str(path))
    if file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(content) >= 0 and file.commit():
        return True
    show_warning(parent, f"{path.name} was not saved.", f"{path}: {file.errorString()}")
    return False
