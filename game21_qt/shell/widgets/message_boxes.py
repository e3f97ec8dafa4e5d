"""Message boxes: About, a warning and a question."""

from collections.abc import Callable, Mapping
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from game21_qt import __version__
from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.colours import tokens
from game21_qt.shell.widgets.dialogs import open_dialog
from game21_qt.shell.widgets.icons import tinted_pixmap

_NAME = "Game 21"
_ICON_SIZE = 40
_OK = QMessageBox.StandardButton.Ok


def show_about(parent: QWidget) -> None:
    """Show the version and the licence."""
    paragraphs = (
        tr("Blackjack for play money. It works offline, and keeps everything on this computer."),
        tr("MIT licence. Built with Qt, which is used under the LGPL."),
    )
    text = f"<h3>{_NAME} {__version__}</h3>" + "".join(f"<p>{escape(p)}</p>" for p in paragraphs)
    box = QMessageBox(QMessageBox.Icon.NoIcon, tr("About Game 21"), text, _OK, parent)
    box.setIconPixmap(parent.windowIcon().pixmap(72))
    open_dialog(box)


def show_warning(parent: QWidget, headline: str, detail: str) -> QMessageBox:
    """Report a problem."""
    box = _plain_text_box("theme/warning.svg", parent, headline, detail)
    box.addButton(_OK)
    return open_dialog(box)


def ask(
    parent: QWidget, question: str, detail: str, answers: Mapping[str, Callable[[], object]]
) -> QMessageBox:
    """Offer a button for each answer, and Cancel, which Enter and Escape choose."""
    box = _plain_text_box("theme/question.svg", parent, question, detail)
    for label, answer in answers.items():
        box.addButton(label, QMessageBox.ButtonRole.AcceptRole).clicked.connect(
            lambda _=False, answer=answer: answer()
        )
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    return open_dialog(box)


def _plain_text_box(icon: str, parent: QWidget, headline: str, detail: str) -> QMessageBox:
    """Return a box that reads no markup, so that its texts may hold a player's own words."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, _NAME, "", parent=parent)
    colour = tokens(parent.palette()).accent
    box.setIconPixmap(tinted_pixmap(icon, colour, _ICON_SIZE, parent.devicePixelRatioF()))
    box.setContentsMargins(8, 10, 8, 6)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{headline}\n\n{detail}")
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return box
