"""The Preferences dialog. All but the language take effect as they are changed."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter
from PySide6.QtWidgets import QDialog, QWidget

from game21_qt.features.preferences.ui_dialog import Ui_PreferencesDialog
from game21_qt.i18n.language import language_codes, language_name
from game21_qt.i18n.message import InContext, Message
from game21_qt.shell.settings import FELT_CHOICES, THEMES, Settings
from game21_qt.shell.widgets.dialogs import open_dialog
from game21_qt.table.card_images import blank_pixmap
from game21_qt.table.style import FELTS
from game21_qt.table.themes.catalogue import theme_at

_SPEED_NAMES = {
    "slow": Message("Slow"),
    "normal": Message("Normal"),
    "fast": Message("Fast"),
    "none": InContext("animation", "None"),
}
_SWATCH_SIZE = 16
_MAX_TITLE_WIDTH = 170


class PreferencesDialog(QDialog):
    """Sets the language, the theme, the felt, the cards, the animation's speed and the sound."""

    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self._settings = settings
        self.ui = ui = Ui_PreferencesDialog()
        ui.setupUi(self)
        names = {code: language_name(code) for code in language_codes()}
        settings.bind(ui.language, "language", {"system": THEMES["system"], **names})
        ui.language.setAccessibleDescription(ui.languageNote.text())
        settings.bind(ui.theme, "theme", THEMES)
        settings.bind(ui.speed, "speed", _SPEED_NAMES)
        settings.bind(ui.felt, "felt", FELT_CHOICES)
        for row, felt in enumerate(FELT_CHOICES):
            ui.felt.setItemIcon(row, self._swatch([felt] if felt in FELTS else list(FELTS)[:3]))
        ui.sound.setChecked(settings.preferences.sound)
        ui.tapToPlay.setChecked(settings.preferences.tap_to_play)
        ui.hideTotals.setChecked(settings.preferences.hide_totals)
        for check_box in (ui.sound, ui.tapToPlay, ui.hideTotals):
            check_box.toggled.connect(self._save_check_boxes)
        ui.chooseCards.clicked.connect(self._choose_cards)
        settings.changed.connect(self._show_deck_title)
        self._show_deck_title()

    def _swatch(self, felts: list[str]) -> QIcon:
        """Return a disc with a slice of each of these felts."""
        pixmap = blank_pixmap(_SWATCH_SIZE, _SWATCH_SIZE, self.devicePixelRatioF())
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            disc, span = QRectF(1, 1, _SWATCH_SIZE - 2, _SWATCH_SIZE - 2), 16 * 360 // len(felts)
            for place, felt in enumerate(felts):
                painter.setBrush(QColor(FELTS[felt][0]))
                painter.drawPie(disc, 16 * 90 + place * span, span)
        return QIcon(pixmap)

    def _show_deck_title(self) -> None:
        title = str(theme_at(self._settings.preferences.cards).title)
        self.ui.cards.setText(
            self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, _MAX_TITLE_WIDTH)
        )

    def _choose_cards(self) -> None:
        from game21_qt.features.preferences.deck_picker import DeckPicker

        open_dialog(DeckPicker(self._settings, self))

    def _save_check_boxes(self) -> None:
        ui = self.ui
        self._settings.change(
            sound=ui.sound.isChecked(),
            tap_to_play=ui.tapToPlay.isChecked(),
            hide_totals=ui.hideTotals.isChecked(),
        )
