"""Asking for a file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from game21_qt.windows.messages import tell
from game21_qt.windows.widgets import open_dialog


def file_chooser(parent: QWidget, title: str, *filters: str) -> QFileDialog:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    chooser = QFileDialog(parent, title, folder if Path(folder).is_dir() else "")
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


def write_file(parent: QWidget, path: Path, content: bytes) -> bool:
    """Write the file whole, or leave it as it was and say why."""
    file = QSaveFile(str(path))
    if file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(content) >= 0 and file.commit():
        return True
    tell(parent, f"{path.name} was not saved.", f"{path}: {file.errorString()}")
    return False
