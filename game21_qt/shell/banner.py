"""The line above the felt that says which mode is in use, and leads out of it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton, QWidget

from game21_qt.i18n.message import tr
from game21_qt.shell.mode import Banner


class BannerBar(QFrame):
    exit_clicked = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._banner: Banner | None = None
        self.setObjectName("banner")
        self.label = QLabel(self, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.extra_button, self.exit_button = QPushButton(self), QPushButton(self)
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 4, 8, 4)
        row.addWidget(self.label, 1)
        for button in (self.extra_button, self.exit_button):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            row.addWidget(button)
        self.extra_button.clicked.connect(self._run_extra_command)
        self.exit_button.clicked.connect(self.exit_clicked)

    def show_banner(self, banner: Banner | None) -> None:
        if banner and banner != self._banner:
            self.label.setText(banner.text)
            self.extra_button.setText(banner.extra_label)
            self.extra_button.setVisible(banner.extra_command is not None)
            self.exit_button.setText(tr("{label} (Esc)", label=banner.exit_label))
            self.exit_button.setShortcut("Ctrl+W")  # Setting the text clears it.
        self._banner = banner
        self.setVisible(banner is not None)

    def _run_extra_command(self) -> None:
        if self._banner and self._banner.extra_command:
            self._banner.extra_command()
