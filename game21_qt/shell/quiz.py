"""Puts questions and their marks on the felt, and takes a number as the answer."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from game21_qt.blackjack.counting import decks_text
from game21_qt.blackjack.questions import Exhibit, Mark, Question, Replay, Tray
from game21_qt.features.play.scene import Prompt
from game21_qt.i18n.numbers import signed
from game21_qt.shell.quiz_items import CARDS_TO_A_PAGE, ExhibitItem, ReplayItem, TrayItem
from game21_qt.table.notice_item import Button, Notice
from game21_qt.table.view import GO_ON_KEYS, TableView

_LOWER, _RAISE, _ANSWER, _MORE, _GO_ON = "lower", "raise", "answer", "more", "go on"
_STEP_KEYS = {Qt.Key.Key_Down: _LOWER, Qt.Key.Key_Up: _RAISE}
_MAX_DIGITS = 3
_MILLISECONDS_TO_A_CARD = 260


class QuizController(QObject):
    answered = Signal(int)
    went_on = Signal()  # From a mark.
    escaped = Signal()

    def __init__(self, view: TableView, parent: QObject) -> None:
        super().__init__(parent)
        self._view = view
        self._aside: Prompt | None = None
        self._question: Question | None = None  # While it waits for a number.
        self._typed = ""
        self._mark = Mark(True, "")
        self._pages: list[Exhibit | None] = []
        view.commanded.connect(self._obey)
        view.installEventFilter(self)

    @property
    def is_showing(self) -> bool:
        return self._aside is not None and self._view.table.aside is self._aside

    def mute(self) -> None:
        """Say nothing, and keep the table from saying anything."""
        self._put(Prompt())

    def clear(self) -> None:
        if self.is_showing:
            self._put(None)

    def ask(self, question: Question) -> None:
        self._put(Prompt(Notice(question.text, question.detail), self._item(question.exhibit)))
        if question.wants_number:
            self._question = question
            self._show_typed("")
        self._say(question.text, question.detail, _described(question.exhibit))

    def show_mark(self, mark: Mark) -> None:
        self._mark = mark
        self._pages = _pages(mark.exhibit) if isinstance(mark.exhibit, Replay) else [mark.exhibit]
        self._turn_page()
        self._say(mark.text, mark.detail, _described(mark.exhibit))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_press = event.type() == QEvent.Type.KeyPress
        return is_press and isinstance(event, QKeyEvent) and self.is_showing and self._press(event)

    def _press(self, event: QKeyEvent) -> bool:
        """Whether the key was one of ours."""
        notice = self._aside.notice if self._aside else None
        if event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
        elif event.key() in GO_ON_KEYS and notice and notice.buttons:
            if not event.isAutoRepeat():
                self._obey(notice.buttons[-1].command)
        elif self._question is None:
            return False
        elif event.key() in _STEP_KEYS:
            self._obey(_STEP_KEYS[Qt.Key(event.key())])
        elif event.key() == Qt.Key.Key_Backspace:
            self._show_typed(self._typed[:-1])
        else:
            return self._type(event.text())
        return True

    def _type(self, letter: str) -> bool:
        """A sign may come before the digits or after them."""
        digits = self._typed.lstrip("+−")
        if letter.isdecimal():
            self._show_typed(self._typed + str(int(letter)) * (len(digits) < _MAX_DIGITS))
        elif letter in ("+", "-", "−"):
            self._show_typed(("+" if letter == "+" else "−") + digits)
        else:
            return False
        return True

    @property
    def _number(self) -> int | None:
        return int(self._typed.replace("−", "-")) if self._typed.lstrip("+−") else None

    def _obey(self, command: str) -> None:
        if not (self._aside and self.is_showing):
            return
        exhibit = self._aside.exhibit
        if command in (_LOWER, _RAISE):
            step = 0 if self._number is None else 1 if command == _RAISE else -1
            most = 10**_MAX_DIGITS - 1
            self._show_typed(signed(max(-most, min(most, (self._number or 0) + step))))
            self._view.announce(self._typed)
        elif command == _ANSWER and self._number is not None:
            self.answered.emit(self._number)
        elif command in (_MORE, _GO_ON) and isinstance(exhibit, ReplayItem) and exhibit.is_moving:
            exhibit.finish()
        elif command == _MORE:
            self._turn_page()
        elif command == _GO_ON:
            self.went_on.emit()

    def _show_typed(self, typed: str) -> None:
        assert self._aside and self._question
        self._typed, question = typed, self._question
        buttons = (
            Button("−", _LOWER, repeats=True),
            Button(typed, ""),
            Button("+", _RAISE, repeats=True),
            Button("OK", _ANSWER),
        )
        self._put(self._aside._replace(notice=Notice(question.text, question.detail, buttons)))
        self._question = question

    def _turn_page(self) -> None:
        mark, page = self._mark, self._pages.pop(0)
        button = Button("More Cards", _MORE) if self._pages else Button("Go On", _GO_ON)
        self._put(
            Prompt(Notice(mark.text, mark.detail, (button,), mark.is_right), self._item(page))
        )

    def _item(self, exhibit: Exhibit | None) -> ExhibitItem | None:
        if isinstance(exhibit, Replay):
            pace = self._view.playback.chosen_pace
            return ReplayItem(exhibit, round(_MILLISECONDS_TO_A_CARD * pace))
        return TrayItem(exhibit) if exhibit else None

    def _put(self, aside: Prompt | None) -> None:
        self._aside, self._question = aside, None
        self._view.table.set_prompt(aside)

    def _say(self, *parts: str) -> None:
        self._view.announce(
            " ".join(each if each[-1] == "?" else f"{each}." for each in parts if each)
        )


def _pages(replay: Replay) -> list[Exhibit | None]:
    cards = replay.cards
    return [
        Replay(cards[first].running - cards[first].tag, cards[first : first + CARDS_TO_A_PAGE])
        for first in range(0, len(cards), CARDS_TO_A_PAGE)
    ]


def _described(exhibit: Exhibit | None) -> str:
    """For a screen reader."""
    if isinstance(exhibit, Tray):
        return f"The tray holds {decks_text(exhibit.cards / 52)}"
    if isinstance(exhibit, Replay):
        cards = ", ".join(f"{card.face} {signed(tag)}" for card, tag, _ in exhibit.cards)
        return f"From {signed(exhibit.start)}: {cards}"
    return ""
