"""Preferences. Each takes effect as it is changed."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPixmap
from PySide6.QtWidgets import QDialog, QWidget

from game21_qt.features.preferences.ui_dialog import Ui_PreferencesDialog
from game21_qt.shell.settings import Settings
from game21_qt.shell.widgets.dialogs import open_dialog
from game21_qt.table.playback import SPEEDS
from game21_qt.table.style import FELTS
from game21_qt.table.themes.catalogue import theme_at


class PreferencesDialog(QDialog):
    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self._settings = settings
        self.ui = ui = Ui_PreferencesDialog()
        ui.setupUi(self)
        for speed in SPEEDS:
            ui.speed.addItem(speed.title(), speed)
        for felt, (colour, _) in FELTS.items():
            swatch = QPixmap(32, 32)
            swatch.fill(QColor(colour))
            ui.felt.addItem(QIcon(swatch), felt.title(), felt)

        now = settings.preferences
        ui.speed.setCurrentIndex(ui.speed.findData(now.speed))
        ui.felt.setCurrentIndex(ui.felt.findData(now.felt))
        ui.sound.setChecked(now.sound)
        ui.tapToPlay.setChecked(now.tap_to_play)
        for choice in (ui.speed, ui.felt):
            choice.currentIndexChanged.connect(self._apply)
        for switch in (ui.sound, ui.tapToPlay):
            switch.toggled.connect(self._apply)
        ui.chooseCards.clicked.connect(self._choose_cards)
        settings.changed.connect(self._name_cards)
        self._name_cards()

    def _name_cards(self) -> None:
        title = theme_at(self._settings.preferences.cards).title
        self.ui.cards.setText(
            self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, 170)
        )

    def _choose_cards(self) -> None:
        from game21_qt.features.preferences.deck_picker import ThemePicker

        open_dialog(ThemePicker(self._settings, self))

    def _apply(self) -> None:
        ui = self.ui
        self._settings.change(
            speed=ui.speed.currentData(),
            felt=ui.felt.currentData(),
            sound=ui.sound.isChecked(),
            tap_to_play=ui.tapToPlay.isChecked(),
        )
