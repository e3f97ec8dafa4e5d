"""The coach's advice on one decision, as shown in the coach's panel and in the editor."""

from PySide6.QtWidgets import QWidget

from game21_qt.analysis.advice import Advice, Standard
from game21_qt.analysis.verdict import Verdict
from game21_qt.analysis.wording import hand_text
from game21_qt.blackjack.hand import Outcome, best_total
from game21_qt.blackjack.moves import Move
from game21_qt.i18n.message import Message, tr
from game21_qt.shell.settings import STANDARDS, Settings
from game21_qt.shell.widgets.ui_advice_view import Ui_AdviceView

_SPEAKS = {
    "before": Message("Before my move"),
    "after": Message("After my move"),
    "review": Message("Only in the review"),
}


class AdviceView(QWidget):
    """A move, its reason and two graphs, above the coach's preferences."""

    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self._settings = settings
        self.ui = ui = Ui_AdviceView()
        ui.setupUi(self)
        settings.bind(ui.speaks, "coach_speaks", _SPEAKS)
        settings.bind(ui.standard, "standard", STANDARDS)

    def show_note(self, note: str) -> None:
        """Show a sentence in place of advice, such as why there is none."""
        self._show_texts("", "", note, "", "")
        self.ui.bars.hide()
        self.ui.odds.hide()

    def show_advice(self, advice: Advice, played: Move | None) -> None:
        """Show advice, or the verdict on a `played` move."""
        verdict = Verdict(advice, Standard(self._settings.preferences.standard), played)
        prices, hand = advice.prices, hand_text(advice.position)
        self._show_texts(hand, verdict.headline, verdict.reason, verdict.caveat, _terms(advice))
        self.ui.headline.set_sign(0 if played is None else -1 if verdict.cost else 1)
        self.ui.bars.show_verdict(verdict)
        self.ui.bars.show()
        self.ui.odds.show_chances(prices.dealer)
        self.ui.odds.setVisible(len(prices.dealer) > 1)

    def _show_texts(self, *texts: str) -> None:
        ui = self.ui
        labels = (ui.hand, ui.headline, ui.reason, ui.disagreement, ui.bust)
        for label, text in zip(labels, texts, strict=True):
            label.setText(text)
            label.setVisible(bool(text))


def _terms(advice: Advice) -> str:
    """Return the chance of busting, and the meaning of each term that is shown."""
    position, prices = advice.position, advice.prices
    lines = []
    if position.is_insurance:
        lines.append(tr("Insurance is a side bet that the dealer has blackjack."))
    elif best_total(position.cards)[1] and not position.can_split:
        lines.append(tr("A soft hand has an ace that can count as 11 or as 1."))
    if position.is_early_surrender:
        lines.append(tr("To decline is to play on, after the dealer has checked for blackjack."))
    if position.is_free:
        lines.append(tr("A free hand is staked by the house, and costs nothing to lose."))
    if position.rules.is_charlie(len(position.cards) + 1) and not position.doubled:
        lines.append(tr("A Charlie is a hand of {count} cards.", count=position.rules.charlie))
    if prices.bust:
        text = Message("One more card takes you over 21 (a bust) {chance:.0%} of the time.")
        lines.append(str(text.with_values(chance=prices.bust)))
    elif len(prices.dealer) > 1:
        lines.append(tr("To bust is to go over 21."))
    if 22 in prices.dealer:
        lines.append(tr("The dealer's 22 is a push: nobody wins."))
    if Outcome.BLACKJACK in prices.dealer and len(prices.dealer) > 1:
        lines.append(tr("BJ is blackjack: 21 in two cards."))
    return " ".join(lines)
