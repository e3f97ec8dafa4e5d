"""The Daily page: the last days' challenges, and the result of the chosen one."""

from collections.abc import Callable
from datetime import timedelta

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QGuiApplication, QShowEvent
from PySide6.QtWidgets import QWidget

from game21_qt.analysis.reasons import MOVE_GERUNDS
from game21_qt.analysis.wording import cell_text
from game21_qt.blackjack.labels import MOVE_NAMES
from game21_qt.cards.money import chips_text
from game21_qt.errors import GameError
from game21_qt.features.daily import wording
from game21_qt.features.daily.mode import DAILY_LOOK, ChallengeMode
from game21_qt.features.daily.record import Attempt, ChallengeRecord
from game21_qt.features.daily.rounds import BET, ROUNDS, read_code
from game21_qt.features.daily.ui_page import Ui_DailyPage
from game21_qt.i18n.message import as_sentence, tr
from game21_qt.shell.shell import Shell
from game21_qt.shell.widgets.heading import MEDIUM, heading_font
from game21_qt.shell.widgets.learner_box import LearnerBox
from game21_qt.shell.widgets.stat_tiles import Stat
from game21_qt.shell.widgets.titled_rows import RowTexts, TitledRows, describe_rows
from game21_qt.storage.progress import local_now

_DAYS_LISTED = 7  # Besides any that were played.
_MISTAKES_SHOWN = 3


class DailyPage(QWidget):
    def __init__(self, shell: Shell, start: Callable[[str], object]) -> None:
        super().__init__()
        self._learner, self._modes, self._start = shell.learner, shell.modes, start
        self.codes: list[str] = []
        self._played: str | None = None  # The code to choose when the page is next shown.
        self.ui = ui = Ui_DailyPage()
        ui.setupUi(self)
        self.setFocusProxy(ui.days)
        ui.titleRow.addWidget(LearnerBox(shell.learner, self))
        ui.startButton.setFont(heading_font(MEDIUM))
        ui.days.setItemDelegate(TitledRows(self._list_row, ui.days))
        ui.side.setFixedWidth(15 * self.fontMetrics().height())
        ui.picture.picture.look = DAILY_LOOK
        ui.description.setText(
            tr(
                "{rounds} rounds at {bet} chips, the same for everyone. They are chosen for their "
                "hard decisions. The fox plays the same cards with no mistakes. Your score is what "
                "your mistakes cost, on average, so luck has no part in it.",
                rounds=ROUNDS,
                bet=BET,
            )
        )
        ui.days.currentRowChanged.connect(self._show_chosen)
        ui.days.itemDoubleClicked.connect(self._start_chosen)
        ui.startButton.clicked.connect(self._press_main_button)
        ui.againButton.clicked.connect(self._start_chosen)
        ui.code.returnPressed.connect(self._start_typed)
        ui.code.textEdited.connect(ui.problem.hide)
        ui.codeButton.clicked.connect(self._start_typed)
        shell.learner.chosen.connect(lambda: self._refresh(self._code))

    def choose_next_time(self, code: str) -> None:
        self._played = code

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh(self._played)
        if not isinstance(self._modes.top, ChallengeMode):
            self._played = None

    @property
    def _attempts(self) -> dict[str, Attempt]:
        return self._learner.progress.get(ChallengeRecord).attempts

    @property
    def _code(self) -> str:
        return self.codes[self.ui.days.currentRow()]

    def _refresh(self, chosen: str | None) -> None:
        days, today = self.ui.days, local_now().date()
        recent = [(today - timedelta(back)).isoformat() for back in range(_DAYS_LISTED)]
        chosen = chosen or recent[0]
        self.codes = sorted({*recent, *self._attempts, chosen}, reverse=True)
        with QSignalBlocker(days):
            days.clear()
            days.addItems([wording.day_text(code, today) for code in self.codes])
            describe_rows(days, self._list_row)
            days.setCurrentRow(self.codes.index(chosen))
        self.ui.problem.hide()
        self._show_chosen()

    def _list_row(self, row: int) -> RowTexts:
        code, today = self.codes[row], local_now().date()
        title = (
            tr("Today")
            if code == today.isoformat()
            else wording.day_text(code, today, is_short=True)
        )
        if (attempt := self._attempts.get(code)) is None:
            return title, tr("Not played"), "", 0
        if attempt.is_finished:
            return title, wording.cost_text(attempt), "" if attempt.cost else "✓", 1
        place = tr("Stopped at round {number}", number=len(attempt.results) + 1)
        return title, place, "", 0

    def _show_chosen(self) -> None:
        ui, code = self.ui, self._code
        attempt = self._attempts.get(code, Attempt())
        is_finished = attempt.is_finished
        ui.title.setText(wording.day_text(code, local_now().date()))
        ui.strip.show_results(attempt.results)
        label = tr("Go &On") if code in self._attempts else tr("&Play")
        ui.startButton.setText(tr("&Copy Result") if is_finished else label)
        ui.copied.clear()
        ui.againButton.setVisible(is_finished)
        ui.tiles.setVisible(is_finished)
        ui.tiles.show_stats(_stats(attempt))
        mistakes = _mistake_stats(attempt) if is_finished else []
        ui.mistakes.show_stats(mistakes)
        for widget in (ui.mistakesLabel, ui.mistakes):
            widget.setVisible(bool(mistakes))
        ui.picture.show_text(*_picture_text(attempt))

    def _press_main_button(self) -> None:
        attempt = self._attempts.get(self._code)
        if attempt and attempt.is_finished:
            QGuiApplication.clipboard().setText(wording.shared_text(self._code, attempt))
            self.ui.copied.setText(tr("Copied, with the code. Paste it to a friend."))
        else:
            self._start_chosen()

    def _start_chosen(self) -> None:
        self._start(self._code)

    def _start_typed(self) -> None:
        try:
            code = read_code(self.ui.code.text())
        except GameError as error:
            self.ui.problem.show_error(as_sentence(error))
            self.ui.problem.show()
        else:
            self.ui.code.clear()
            self._start(code)


def _stats(attempt: Attempt) -> list[Stat]:
    own, foxs = (chips_text(net, signed=True) for net in (attempt.net, attempt.fox_net))
    right = tr("{right} of {total}", right=attempt.right_rounds, total=ROUNDS)
    return [
        Stat(tr("Your score"), chips_text(attempt.cost), tr("chips lost to mistakes; 0 is best")),
        Stat(tr("Rounds"), right, tr("played as well as the fox")),
        Stat(tr("Chips won"), own, tr("partly luck; the fox had {chips}", chips=foxs), attempt.net),
    ]


def _mistake_stats(attempt: Attempt) -> list[Stat]:
    mistakes = (mistake for result in attempt.results for mistake in result.mistakes)
    return [
        Stat(
            cell_text(each.cell),
            str(MOVE_NAMES[each.wanted]),
            tr(
                "{move} cost {chips} chips",
                move=MOVE_GERUNDS[each.played],
                chips=chips_text(each.cost),
            ),
        )
        for each in sorted(mistakes, key=lambda each: -each.cost)[:_MISTAKES_SHOWN]
    ]


def _picture_text(attempt: Attempt) -> tuple[str, str]:
    if not attempt.is_finished:
        note = tr("Only your first try counts. You can stop at any time, and go on later.")
        return tr("Can you match the fox?"), note
    headline = tr("The fox wins this one") if attempt.cost else tr("You matched the fox!")
    return headline, tr("There is a new challenge every day.")
