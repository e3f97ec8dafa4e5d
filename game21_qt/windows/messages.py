"""Message boxes."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from game21_qt import __version__
from game21_qt.windows.widgets import open_dialog

_ABOUT = f"""<h3>Game 21 {__version__}</h3>
<p>Blackjack for play money. It works offline, and keeps everything on this computer.</p>
<p>MIT licence. Built with Qt, which is used under the LGPL.</p>"""


def about(parent: QWidget) -> None:
    box = QMessageBox(QMessageBox.Icon.NoIcon, "About Game 21", _ABOUT, parent=parent)
    box.setIconPixmap(parent.windowIcon().pixmap(72))
    open_dialog(box)


def tell(parent: QWidget, headline: str, detail: str) -> QMessageBox:
    """Report a problem. The texts are plain, so they may hold a player's own words."""
    box = QMessageBox(QMessageBox.Icon.Warning, "Game 21", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{headline}\n\n{detail}")
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return open_dialog(box)
