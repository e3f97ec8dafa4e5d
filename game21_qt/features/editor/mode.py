"""Edit mode: puts the editor in the felt's place, and runs its toolbar."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QDockWidget, QMainWindow, QWidget

from game21_qt.blackjack.deal import faults
from game21_qt.engine import GameEngine
from game21_qt.errors import GameError
from game21_qt.features.editor.draft import Draft
from game21_qt.features.editor.panel import EditorPanel
from game21_qt.features.editor.scene import EditorScene
from game21_qt.i18n.message import as_sentence
from game21_qt.shell.settings import Settings
from game21_qt.shell.widgets.file_choosers import choose_new_file
from game21_qt.shell.widgets.icons import apply_toolbar_icons
from game21_qt.shell.widgets.message_boxes import ask, show_warning
from game21_qt.windows.ui_main_window import Ui_MainWindow


class EditMode(QObject):
    saved = Signal(object)  # The Path.

    def __init__(
        self, ui: Ui_MainWindow, engine: GameEngine, settings: Settings, window: QMainWindow
    ) -> None:
        super().__init__(window)
        self._ui, self._window = ui, window
        self.is_showing = False
        self.draft = draft = Draft(self)
        self.scene, self._game_scene = EditorScene(draft, self), ui.tableView.table
        self.page = EditorPanel(draft, engine, settings, window)
        self._dock = QDockWidget(window)
        self._dock.setTitleBarWidget(QWidget())
        self._dock.setWidget(self.page)
        self._dock.hide()
        window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self._dock)
        ui.actionUndo.triggered.connect(draft.history.undo)
        ui.actionRedo.triggered.connect(draft.history.redo)
        ui.actionRemove.triggered.connect(lambda: draft.remove(draft.chosen))
        ui.actionSave.triggered.connect(lambda: self._save(draft.path))
        ui.actionSaveAs.triggered.connect(lambda: self._save(None))
        draft.changed.connect(self._refresh)
        draft.history.indexChanged.connect(self._refresh)

    def set_showing(self, is_showing: bool) -> None:
        ui, self.is_showing = self._ui, is_showing
        ui.tableView.playback.hold(is_showing)  # While the felt is busy, no move can be made.
        ui.tableView.set_table(self.scene if is_showing else self._game_scene)
        for widget in (ui.toolBar, ui.statusBar):
            widget.setVisible(not is_showing)
        ui.editorBar.setVisible(is_showing)
        self._dock.setVisible(is_showing)
        if is_showing:
            ui.practiceBar.hide()
            apply_toolbar_icons(ui.editorBar)
        ui.tableView.setFocus()
        self._refresh()

    @property
    def has_changes(self) -> bool:
        return not (self.page.take_typing() and self.draft.history.isClean())

    def put_away(self, then: Callable[[], object]) -> None:
        """Drop the draft and go on, after asking about any changes."""

        def drop() -> None:
            self.draft.start(self.draft.file, None)
            then()

        if self.has_changes:
            answers = {"Save": lambda: self._save(self.draft.path, drop), "Don't Save": drop}
            ask(self._window, f"Save {self._name}?", "It has changes that are not saved.", answers)
        else:
            then()

    @property
    def _name(self) -> str:
        return self.draft.path.name if self.draft.path else "this deal"

    def _save(self, path: Path | None, then: Callable[[], object] = lambda: None) -> None:
        if not self.page.take_typing():
            return
        if path is None:
            name = self.draft.path or Path("deal.game")
            choose_new_file(
                self._window,
                "Save Deal",
                name.with_suffix(".game"),
                "Deal",
                lambda path: self._save(path, then),
            )
            return
        try:
            self.draft.save(path)
        except GameError as error:
            show_warning(self._window, f"{path.name} was not saved.", as_sentence(error))
        else:
            self.saved.emit(path)
            then()

    def _refresh(self) -> None:
        ui, draft = self._ui, self.draft
        enabled = {
            ui.actionSave: True,
            ui.actionSaveAs: True,
            ui.actionDone: True,
            ui.actionUndo: draft.history.canUndo(),
            ui.actionRedo: draft.history.canRedo(),
            ui.actionRemove: draft.chosen is not None,
            ui.actionLive: not faults(draft.deal),
        }
        for action, is_possible in enabled.items():
            action.setVisible(self.is_showing)
            action.setEnabled(self.is_showing and is_possible)
        ui.actionEditDeal.setVisible(not self.is_showing)
        if self.is_showing:
            name = draft.path.name if draft.path else "New deal"
            self._window.setWindowTitle(
                f"{name}{'' if draft.history.isClean() else ' (not saved)'} — Game 21"
            )
