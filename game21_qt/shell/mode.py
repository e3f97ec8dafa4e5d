"""Modes: what the felt is being used for, kept on a stack."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Any, ClassVar, NamedTuple

from PySide6.QtCore import QObject, Signal

from game21_qt.i18n.message import tr
from game21_qt.table.style import Look

NAME_MARK = "\x1f"  # No name holds a control character.


def marked(name: str) -> str:
    """Return a player's name for a `Status`, so that the status bar can find it."""
    return f"{NAME_MARK}{name}{NAME_MARK}"


class Coaching(Enum):
    """When the coach may speak."""

    AS_PREFERRED = auto()
    AFTER_MOVE = auto()  # The player is being tested: no hint first, and always a verdict.
    NEVER = auto()


class Banner(NamedTuple):
    """The line above the felt, with the button that leaves the mode and perhaps one more."""

    text: str
    exit_label: str
    extra_label: str = ""
    extra_command: Callable[[], object] | None = None


class Status(NamedTuple):
    """The status bar's texts. A name in the first two may be cut, if it has been `marked`."""

    score: str = ""
    prompt: str = ""
    bankroll: str = ""
    table: str = ""  # The title of the table that the score is for.


class RulesText(NamedTuple):
    """How a game is played, for Help."""

    title: str
    paragraphs: Sequence[str]
    # Each has a title, a note, and its lines with their odds.
    pay_tables: Sequence[tuple[str, str, Sequence[tuple[str, str]]]] = ()


class Mode(QObject):
    """One use of the felt, such as live play, a replay, a drill or the editor.

    The presenter reads the top mode to decide what is shown, enabled and announced.
    """

    happened = Signal(object)  # A list of events for the scene to show. Each has a `snapshot`.
    changed = Signal()  # Something that the presenter reads is different.

    scope: ClassVar[str]  # Names the scene on the felt, and the actions that are allowed.
    stays_on_stack: ClassVar[bool] = False  # If not, the next mode to be pushed replaces it.
    is_own_game: ClassVar[bool] = False  # Esc and other modes lead back to it, and never out of it.
    pauses_under_page: ClassVar[bool] = False  # If not, opening a page skips the animation.

    def __init__(self) -> None:
        super().__init__()
        self.banner: Banner | None = None
        self.coaching = Coaching.NEVER
        self.pace: float | None = None  # Of the animation, in place of the player's preference.

    def activate(self) -> None:
        """Take over the felt, on reaching the top of the stack."""

    def deactivate(self) -> None:
        """Give up the felt, on being covered or removed."""

    @property
    def has_unsaved_changes(self) -> bool:
        return False

    @property
    def must_confirm_leave(self) -> bool:
        """Whether dropping this mode would lose something, though quitting may not."""
        return self.has_unsaved_changes

    def confirm_leave(self, then: Callable[[], object]) -> None:
        """Call `then` once it is safe to drop this mode, asking the player if need be."""
        then()

    def title(self) -> str:
        """Return the name of what is on the felt, for the window's title."""
        raise NotImplementedError

    def status(self, snapshot: Any) -> Status:
        """Return the status bar's texts. `snapshot` is None until an event has been shown."""
        return Status()

    def look(self, snapshot: Any) -> Look:
        """Return the felt and the rail of the table. `snapshot` is as for `status`."""
        return Look()

    def rules_text(self) -> RulesText | None:
        """Return the rules, unless they are those of the engine's blackjack table."""
        return None

    def key_help(self) -> list[tuple[str, str]]:
        """Return the felt's keys that belong to no action, each with what it does."""
        return []

    def description(self, snapshot: Any) -> str:
        """Return all that is on the felt, in words for a screen reader."""
        return ""

    def table_text(self, snapshot: Any) -> str:
        """Return the whole table, for the key that says it again."""
        return self.description(snapshot)

    def hand_text(self, snapshot: Any) -> str:
        """Return the player's cards, for their key."""
        return self.table_text(snapshot)

    def dealer_text(self, snapshot: Any) -> str:
        """Return the dealer's cards, or what stands in their place, for their key."""
        return tr("There is no dealer here.")

    def bankroll_text(self, snapshot: Any) -> str:
        """Return the chips that the people have, or nothing if the game is not for chips."""
        return self.status(snapshot).bankroll

    def announcement(self, event: Any) -> str:
        """Return what a screen reader should say as `event` is shown."""
        return ""


class ModeStack(QObject):
    """The modes in use, of which only the top one is active. The bottom one is never removed."""

    about_to_switch = Signal()
    switched = Signal()  # There is a new top mode, which is activated next.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.modes: list[Mode] = []
        self.is_started = False

    @property
    def top(self) -> Mode:
        return self.modes[-1]

    @property
    def bottom(self) -> Mode:
        """The player's own game of blackjack."""
        return self.modes[0]

    @property
    def game_mode(self) -> Mode:
        """The game that the player is at: blackjack, which is at the bottom, or another."""
        return next(mode for mode in reversed(self.modes) if mode.is_own_game)

    def start(self) -> None:
        """Activate the top mode. Those pushed under it at start-up have not touched the felt."""
        self.is_started = True
        self._activate()

    def push(self, mode: Mode) -> None:
        self._switch([*(each for each in self.modes if each.stays_on_stack), mode])

    def reset(self, mode: Mode) -> None:
        """Keep only the bottom mode, with `mode` on it unless it is that one."""
        self._switch(list(dict.fromkeys([self.bottom, mode])))

    def pop(self) -> None:
        self._switch(self.modes[:-1] or self.modes)

    def pop_to(self, mode: Mode) -> None:
        """Remove the modes above `mode`."""
        self._switch(self.modes[: self.modes.index(mode) + 1])

    def _switch(self, modes: list[Mode]) -> None:
        if not self.is_started:
            self.modes = modes
        elif modes != self.modes:
            self.about_to_switch.emit()
            self.top.deactivate()
            self.modes = modes
            self._activate()

    def _activate(self) -> None:
        self.switched.emit()
        self.top.activate()
