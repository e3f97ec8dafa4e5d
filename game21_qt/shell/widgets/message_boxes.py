"""Message boxes."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from game21_qt import __version__
from game21_qt.shell.widgets.dialogs import open_dialog

_OK = QMessageBox.StandardButton.Ok
_ABOUT = f"""<h3>Game 21 {__version__}</h3>
<p>Blackjack for play money. It works offline, and keeps everything on this computer.</p>
<p>MIT licence. Built with Qt, which is used under the LGPL.</p>"""


def show_about(parent: QWidget) -> None:
    box = QMessageBox(QMessageBox.Icon.NoIcon, "About Game 21", _ABOUT, _OK, parent)
    box.setIconPixmap(parent.windowIcon().pixmap(72))
    open_dialog(box)


def show_warning(parent: QWidget, headline: str, detail: str) -> QMessageBox:
    """Report a problem."""
    box = _plain_box(QMessageBox.Icon.Warning, parent, headline, detail)
    box.addButton(_OK)
    return open_dialog(box)


def ask(
    parent: QWidget, question: str, detail: str, answers: Mapping[str, Callable[[], object]]
) -> QMessageBox:
    """Offer a button for each answer, and Cancel, which Enter and Escape choose."""
    box = _plain_box(QMessageBox.Icon.Question, parent, question, detail)
    for label, answer in answers.items():
        box.addButton(label, QMessageBox.ButtonRole.AcceptRole).clicked.connect(
            lambda _=False, answer=answer: answer()
        )
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    return open_dialog(box)


def _plain_box(icon: QMessageBox.Icon, parent: QWidget, headline: str, detail: str) -> QMessageBox:
    """The texts are plain, so they may hold a player's own words."""
    box = QMessageBox(icon, "Game 21", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{headline}\n\n{detail}")
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return box
