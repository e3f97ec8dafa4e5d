"""Puts questions and their marks on the felt, and takes a number as the answer."""

from collections import deque

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from game21_qt.blackjack.counting import decks_text
from game21_qt.blackjack.questions import (
    CountWalkthrough,
    Exhibit,
    Flash,
    Mark,
    Question,
    Tray,
    TurnedCards,
)
from game21_qt.cards.card import card_title
from game21_qt.i18n.message import tr
from game21_qt.i18n.numbers import signed
from game21_qt.shell.quiz_entry import number_in, problem_with, stepped, typed_with
from game21_qt.shell.quiz_items import (
    CARDS_TO_A_PAGE,
    TrayExhibit,
    TurnedCardsItem,
    WalkthroughItem,
)
from game21_qt.table.announcer import sentences
from game21_qt.table.notice_item import Button, Notice
from game21_qt.table.plaque import Finish
from game21_qt.table.prompt import ExhibitItem, Prompt
from game21_qt.table.scene import CONFIRM_KEYS
from game21_qt.table.view import TableView

_LOWER, _RAISE, _ANSWER, _MORE, _GO_ON = "lower", "raise", "answer", "more", "go on"
_STEP_KEYS = {Qt.Key.Key_Down: _LOWER, Qt.Key.Key_Up: _RAISE}
_MILLISECONDS_PER_CARD = 260


class QuizController(QObject):
    """Shows questions and marks as prompts on whichever scene is on view."""

    answered = Signal(object)  # An int, or a float if the answer is not whole.
    went_on = Signal()  # From a mark or a flash.
    escaped = Signal()
    commanded = Signal(str)  # The command of a button that was given to `show_notice`.

    def __init__(self, view: TableView, parent: QObject) -> None:
        super().__init__(parent)
        self._view = view
        self._scene = view.table  # The one that has the prompt.
        self._prompt: Prompt | None = None
        self._question: Question | None = None  # While it waits for a number.
        self._typed = ""
        self._mark = Mark(True, "")
        self._pages: list[Exhibit | None] = []
        self._announced: deque[str] = deque(maxlen=2)  # A result, and the fox's remark on it.
        view.commanded.connect(self._run_command)
        view.announced.connect(self._remember_announcement)
        view.playback.started.connect(self._forget_announcements)
        view.installEventFilter(self)

    @property
    def is_showing(self) -> bool:
        return self._prompt is not None and self._view.table.prompt is self._prompt

    def hide_notices(self) -> None:
        """Show no notice, and keep the game's own notices hidden."""
        self._set_prompt(Prompt())

    def clear(self) -> None:
        """Remove this quiz's prompt, even from a scene that is out of view."""
        if self._prompt is not None and self._scene.prompt is self._prompt:
            self._scene.set_prompt(None)
        self._prompt = self._question = None

    def ask(self, question: Question) -> None:
        """Show and announce `question`, with an entry box if it wants a number."""
        self._set_prompt(
            Prompt(Notice(question.text, question.detail), self._exhibit_item(question.exhibit))
        )
        if question.wants_number:
            self._question = question
            self._show_typed("")
        self._describe_prompt(question.text, question.detail, _describe(question.exhibit))

    def show_mark(self, mark: Mark) -> None:
        """Show and announce the verdict on an answer."""
        self._mark = mark
        self._pages = (
            _pages(mark.exhibit) if isinstance(mark.exhibit, CountWalkthrough) else [mark.exhibit]
        )
        self._show_next_page()
        self._describe_prompt(mark.text, mark.detail, _describe(mark.exhibit))

    def show_flash(self, flash: Flash) -> None:
        """Show `flash`, and announce its words only if they are new."""
        notice = Notice(flash.text, flash.detail, (Button(flash.button, _GO_ON, repeats=True),))
        is_new = not (self._prompt and self._prompt.notice == notice)
        self._set_prompt(Prompt(notice, self._exhibit_item(flash.exhibit)))
        words = (flash.text, flash.detail) if is_new else ()
        self._describe_prompt(*words, _describe(flash.exhibit))

    def show_notice(self, notice: Notice) -> None:
        """Show and announce a notice. Space and Enter press its last button."""
        self._set_prompt(Prompt(notice))
        self._describe_prompt(notice.text, notice.detail)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_press = event.type() == QEvent.Type.KeyPress
        return (
            is_press
            and isinstance(event, QKeyEvent)
            and self.is_showing
            and self._handle_key(event)
        )

    def _handle_key(self, event: QKeyEvent) -> bool:
        """Handle a key, and return whether it was used."""
        notice = self._prompt.notice if self._prompt else None
        if event.key() == Qt.Key.Key_Escape:
            if not event.isAutoRepeat():
                self.escaped.emit()
        elif event.key() in CONFIRM_KEYS and notice and notice.buttons:
            if not event.isAutoRepeat():
                self._run_command(notice.buttons[-1].command)
        elif self._question is None:
            return False
        elif event.key() in _STEP_KEYS:
            self._run_command(_STEP_KEYS[Qt.Key(event.key())])
        elif event.key() == Qt.Key.Key_Backspace:
            self._show_typed(self._typed[:-1])
        elif (typed := typed_with(self._typed, event.text(), self._question.entry)) is None:
            return False
        else:
            self._show_typed(typed)
        return True

    def _run_command(self, command: str) -> None:
        if not (self._prompt and self.is_showing):
            return
        exhibit = self._prompt.exhibit
        if self._question and command in (_LOWER, _RAISE):
            steps = 1 if command == _RAISE else -1
            self._show_typed(stepped(self._typed, steps, self._question.entry))
            self._view.announce(self._typed)
        elif self._question and command == _ANSWER:
            if (number := number_in(self._typed, self._question.entry)) is not None:
                self.answered.emit(number)
            elif problem := problem_with(self._typed, self._question.entry):
                self._view.announce(sentences([problem]))
        elif (
            command in (_MORE, _GO_ON)
            and isinstance(exhibit, WalkthroughItem)
            and exhibit.is_moving
        ):
            exhibit.finish()
        elif command == _MORE:
            self._show_next_page()
        elif command == _GO_ON:
            self.went_on.emit()
        elif self._prompt.notice and command in (b.command for b in self._prompt.notice.buttons):
            self.commanded.emit(command)

    def _show_typed(self, typed: str) -> None:
        assert self._prompt and self._question
        self._typed, question = typed, self._question
        buttons = (
            Button("−", _LOWER, repeats=True),
            Button(typed, ""),
            Button("+", _RAISE, repeats=True),
            Button(tr("OK"), _ANSWER),
        )
        detail = problem_with(typed, question.entry) or question.detail
        self._set_prompt(self._prompt._replace(notice=Notice(question.text, detail, buttons)))
        self._question = question

    def _show_next_page(self) -> None:
        mark, page = self._mark, self._pages.pop(0)
        button = Button(tr("More Cards"), _MORE) if self._pages else Button(tr("Go On"), _GO_ON)
        finish = Finish.GOLD if mark.is_right else Finish.PLAIN
        notice = Notice(mark.text, mark.detail, (button,), finish)
        self._set_prompt(Prompt(notice, self._exhibit_item(page)))

    def _exhibit_item(self, exhibit: Exhibit | None) -> ExhibitItem | None:
        if isinstance(exhibit, CountWalkthrough):
            pace = self._view.playback.chosen_pace
            return WalkthroughItem(exhibit, round(_MILLISECONDS_PER_CARD * pace))
        if isinstance(exhibit, TurnedCards):
            return TurnedCardsItem(exhibit)
        return TrayExhibit(exhibit) if exhibit else None

    def _set_prompt(self, prompt: Prompt) -> None:
        if self._scene is not self._view.table:
            self.clear()
        self._scene, self._prompt, self._question = self._view.table, prompt, None
        self._scene.set_prompt(prompt)

    def _describe_prompt(self, *parts: str) -> None:
        """Announce what of the prompt has not just been said, and keep all of it to say again."""
        assert self._prompt
        self._prompt = self._scene.prompt = self._prompt._replace(description=sentences(parts))
        heard = sentences(self._announced)
        if news := sentences(part for part in parts if sentences([part]) not in heard):
            self._view.announce(news)
        self._forget_announcements()

    def _remember_announcement(self, text: str) -> None:
        self._announced.append(text)

    def _forget_announcements(self) -> None:
        self._announced.clear()


def _pages(walkthrough: CountWalkthrough) -> list[Exhibit | None]:
    cards = walkthrough.cards
    return [
        CountWalkthrough(
            cards[first].running - cards[first].tag, cards[first : first + CARDS_TO_A_PAGE]
        )
        for first in range(0, len(cards), CARDS_TO_A_PAGE)
    ]


def _describe(exhibit: Exhibit | None) -> str:
    """Return an exhibit in words, for a screen reader."""
    if isinstance(exhibit, Tray):
        return tr("The tray holds {decks}", decks=decks_text(exhibit.cards / exhibit.deck_size))
    if isinstance(exhibit, CountWalkthrough):
        cards = ", ".join(f"{card.face} {signed(tag)}" for card, tag, _ in exhibit.cards)
        return tr("From {count}: {cards}", count=signed(exhibit.start), cards=cards)
    if isinstance(exhibit, TurnedCards):
        return ", ".join(str(card_title(card)) for card in exhibit.cards)
    return ""
