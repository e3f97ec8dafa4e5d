"""What the coach's dock shows. `dock.py` decides when."""

from PySide6.QtGui import QFont, QPalette
from PySide6.QtWidgets import QWidget

from game21_qt.analysis import wording
from game21_qt.analysis.advice import Advice, Standard
from game21_qt.blackjack.events import Position
from game21_qt.blackjack.moves import Move
from game21_qt.shell.settings import STANDARDS, Settings
from game21_qt.shell.widgets.colours import tokens
from game21_qt.shell.widgets.ui_advice_view import Ui_AdviceView

_SPEAKS = {"before": "Before my move", "after": "After my move", "review": "Only in the review"}


class AdviceView(QWidget):
    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self._settings = settings
        self.ui = ui = Ui_AdviceView()
        ui.setupUi(self)
        large = QFont(self.font())
        large.setPointSizeF(1.6 * self.fontInfo().pointSizeF())
        large.setBold(True)
        ui.headline.setFont(large)
        settings.bind(ui.speaks, "coach_speaks", _SPEAKS)
        settings.bind(ui.standard, "standard", STANDARDS)

    def show_note(self, note: str) -> None:
        self._show_texts("", "", note, "", "")
        self.ui.bars.hide()
        self.ui.odds.hide()

    def is_wanted(self, advice: Advice, position: Position | None) -> bool:
        """A late answer may be about another hand, or by another count."""
        counting = self._settings.preferences.index_counting
        return (advice.position, advice.counting) == (position, counting)

    def show_advice(self, advice: Advice, played: Move | None) -> str:
        """Advice, or the verdict on a move that was `played`. Returns it for a screen reader."""
        standard = Standard(self._settings.preferences.standard)
        prices, wanted = advice.prices, advice.wanted[standard]
        headline, reason = wanted.title(), wording.reason(advice, wanted)
        if played:
            headline, reason = wording.verdict(advice, played, standard)
        bust = f"One more card busts {prices.bust:.0%} of the time." if prices.bust else ""
        hand, caveat = wording.hand_text(advice.position), wording.caveat(advice)
        self._show_texts(hand, headline, reason, caveat, bust)
        was_right = played and not advice.cost(played, standard)
        self._colour_headline(0 if played is None else 1 if was_right else -1)
        self.ui.bars.show_advice(advice, played if played and was_right else wanted)
        self.ui.bars.show()
        self.ui.odds.show_chances(wording.dealer_chances(prices))
        self.ui.odds.setVisible(len(prices.dealer) > 1)
        return f"Coach: {headline}. {reason} {caveat}".strip()

    def _colour_headline(self, sign: int) -> None:
        palette = QPalette()
        if sign:
            palette.setColor(QPalette.ColorRole.WindowText, tokens(self.palette()).for_sign(sign))
        self.ui.headline.setPalette(palette)

    def _show_texts(self, *texts: str) -> None:
        ui = self.ui
        labels = (ui.hand, ui.headline, ui.reason, ui.disagreement, ui.bust)
        for label, text in zip(labels, texts, strict=True):
            label.setText(text)
            label.setVisible(bool(text))
