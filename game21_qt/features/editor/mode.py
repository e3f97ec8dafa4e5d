"""The editor as a mode: its scene on the felt, its panel beside it, and its actions."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal

from game21_qt.blackjack.deal import Row, StagedDeal, faults
from game21_qt.engine import GameEngine
from game21_qt.errors import GameError
from game21_qt.features.editor.deal_mode import DealMode
from game21_qt.features.editor.draft import Draft
from game21_qt.features.editor.open_deal import OpenDeal
from game21_qt.features.editor.panel import EditorPanel
from game21_qt.features.editor.scene import EditorScene
from game21_qt.i18n.message import InContext, Message, as_sentence, tr, trc
from game21_qt.shell.actions import Action, ActionState, Bar
from game21_qt.shell.mode import Mode, Status
from game21_qt.shell.panels import PanelEntry
from game21_qt.shell.shell import Shell
from game21_qt.shell.table_looks import table_look
from game21_qt.shell.widgets.file_choosers import choose_new_file
from game21_qt.shell.widgets.message_boxes import ask, show_warning
from game21_qt.storage.game_file import GameFile
from game21_qt.table.announcer import sentences
from game21_qt.table.style import Look


class EditorMode(Mode):
    """Edits one draft on the felt, and saves or plays it."""

    saved = Signal(object)  # The Path.

    scope = "editor"
    stays_on_stack = True  # The draft waits under whatever is played.

    def __init__(self, engine: GameEngine, shell: Shell) -> None:
        super().__init__()
        self._engine, self._shell = engine, shell
        self.draft = draft = Draft(self)
        self.panel = EditorPanel(draft, engine, shell)
        self.scene = shell.scenes[self.scope] = EditorScene(draft, self)
        shell.panels.add(
            PanelEntry(
                "editor",
                InContext("a set of cards", "Deal"),
                lambda: self.panel,
                lambda at: at.mode is self,
            )
        )
        shell.add_actions(self._actions())
        draft.undo_stack.indexChanged.connect(self._announce_edit)
        self.scene.description_changed.connect(self.changed)
        draft.changed.connect(self.changed)
        draft.undo_stack.indexChanged.connect(self.changed)

    @property
    def has_unsaved_changes(self) -> bool:
        return not (self.panel.apply_pending_text() and self.draft.undo_stack.isClean())

    def confirm_leave(self, then: Callable[[], object]) -> None:
        def discard() -> None:
            self.draft.start(self.draft.file, None)
            then()

        if not self.has_unsaved_changes:
            then()
            return
        path = self.draft.path
        question = tr("Save {name}?", name=path.name) if path else tr("Save this deal?")
        answers = {tr("Save"): lambda: self._save(path, discard), tr("Don't Save"): discard}
        ask(self._shell.window, question, tr("It has changes that are not saved."), answers)

    def activate(self) -> None:
        self._shell.view.announce(self.table_text(None))

    def title(self) -> str:
        name = self.draft.path.name if self.draft.path else tr("New deal")
        return name if self.draft.undo_stack.isClean() else tr("{name} (not saved)", name=name)

    def status(self, snapshot: None) -> Status:
        return Status(tr("Deal editor: {name}", name=self.title()))

    def look(self, snapshot: None) -> Look:
        return table_look(self.draft.file.deal.table)

    def key_help(self) -> list[tuple[str, str]]:
        return [
            ("← ↑ ↓ →", tr("Choose a card")),
            (tr("Space"), tr("Add it, or turn it over")),
            (tr("Enter"), tr("Pick it up, or drop it")),
        ]

    def description(self, snapshot: None) -> str:
        return self.scene.description or self.table_text(None)

    def table_text(self, snapshot: None) -> str:
        return sentences(map(self.scene.describe_row, Row)) or tr("No cards on the table")

    def hand_text(self, snapshot: None) -> str:
        return self.scene.describe_row(Row.PLAYER)

    def dealer_text(self, snapshot: None) -> str:
        return self.scene.describe_row(Row.DEALER)

    def _announce_edit(self) -> None:
        """Say the card that was changed. A drop by the keys says so itself, and is said once."""
        if self._shell.modes.top is self and self.draft.undo_stack.count():
            self._shell.view.announce(self.description(None))

    def _actions(self) -> Iterator[Action]:
        draft, undo_stack = self.draft, self.draft.undo_stack
        menu_only = partial(Action, scope=self.scope)
        button = partial(menu_only, bar=Bar.TOOLBAR)
        yield menu_only(
            "actionNewDeal",
            InContext("a set of cards", "&New Deal"),
            lambda: self.confirm_leave(self._start_afresh),
            ("menuDeals", 1),
            "Ctrl+N",
        )
        yield button(
            "actionOpenInEditor",
            Message("Open"),
            self._shell.actions["actionOpen"].trigger,
            icon="open",
            tip=Message("Open a .game file"),
        )
        yield button(
            "actionSave",
            Message("&Save"),
            lambda: self._save(draft.path),
            ("menuDeals", 1),
            "Ctrl+S",
            icon="save",
            tip=Message("Save this deal"),
        )
        yield menu_only(
            "actionSaveAs",
            Message("Save &As…"),
            partial(self._save, None),
            ("menuDeals", 1),
            "Ctrl+Shift+S",
        )
        yield button(
            "actionUndo",
            InContext("an edit", "&Undo"),
            undo_stack.undo,
            ("menuDeals", 2),
            "Ctrl+Z",
            icon="undo",
            tip=InContext("an edit", "Undo"),
            state=lambda _: ActionState(enabled=undo_stack.canUndo()),
        )
        yield button(
            "actionRedo",
            Message("&Redo"),
            undo_stack.redo,
            ("menuDeals", 2),
            "Ctrl+Shift+Z",
            icon="redo",
            tip=Message("Redo"),
            state=lambda _: ActionState(enabled=undo_stack.canRedo()),
        )
        yield button(
            "actionRemove",
            Message("Re&move Card"),
            lambda: draft.remove(draft.chosen),
            ("menuDeals", 2),
            "Del",
            icon="remove",
            label=Message("Remove"),
            tip=Message("Remove the chosen card"),
            state=lambda _: ActionState(enabled=draft.chosen is not None),
        )
        at_end = partial(menu_only, menu=("menuDeals", 3), bar=Bar.TOOLBAR_END)
        yield at_end(
            "actionLive",
            InContext("a set of cards", "&Play"),
            self._play_draft,
            shortcut="F5",
            icon="live",
            tip=Message("Play this deal now, as practice"),
            state=lambda _: ActionState(enabled=not faults(draft.deal)),
        )
        yield at_end(
            "actionDone",
            Message("&Done Editing"),
            self._shell.leave_mode,
            shortcut="Ctrl+W",
            icon="done",
            label=Message("Done"),
            tip=Message("Leave the editor"),
        )

    def _start_afresh(self) -> None:
        self.draft.start(GameFile(StagedDeal(table=self.draft.deal.table), {}), None)

    def _play_draft(self) -> None:
        if self.panel.apply_pending_text() and not faults(self.draft.deal):
            opened, back = OpenDeal(self.draft.file), tr("Back to Editor")
            self._shell.push_mode(DealMode(self._engine, self._shell, opened, back))

    def _save(self, path: Path | None, then: Callable[[], object] = lambda: None) -> None:
        """Save to `path`, asking for one if it is None, and call `then` if that succeeds."""
        window = self._shell.window
        if not self.panel.apply_pending_text():
            return
        if path is None:
            name = (self.draft.path or Path("deal")).with_suffix(".game")
            choose_new_file(
                window,
                tr("Save Deal"),
                name,
                trc("a set of cards", "Deal"),
                partial(self._save, then=then),
            )
            return
        try:
            self.draft.save(path)
        except GameError as error:
            show_warning(window, tr("{name} was not saved.", name=path.name), as_sentence(error))
        else:
            self.saved.emit(path)
            then()
