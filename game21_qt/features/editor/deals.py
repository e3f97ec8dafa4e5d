"""Opens deals, and decides whether each is played or edited."""

from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from game21_qt.blackjack.deal import StagedDeal, faults
from game21_qt.engine import GameEngine
from game21_qt.errors import GameError
from game21_qt.features.editor.deal_mode import DealMode
from game21_qt.features.editor.mode import EditorMode
from game21_qt.features.editor.open_deal import OpenDeal
from game21_qt.i18n.direction import isolate
from game21_qt.i18n.message import as_sentence, tr
from game21_qt.shell.shell import Shell
from game21_qt.shell.widgets.file_choosers import choose_file
from game21_qt.shell.widgets.message_boxes import show_warning
from game21_qt.storage.example_deals import example_title, examples, read_example
from game21_qt.storage.game_file import GameFile, read_game_file

_MAX_RECENT = 8


class Deals(QObject):
    """Puts deals on the felt, from files, the examples and other features."""

    def __init__(self, engine: GameEngine, shell: Shell) -> None:
        super().__init__(shell)
        self._engine, self._shell = engine, shell

    def open(self, path: Path, *, is_example: bool = False) -> None:
        try:
            file = read_example(path) if is_example else read_game_file(path)
        except GameError as error:
            headline = tr("{name} cannot be opened.", name=path.name)
            show_warning(self._shell.window, headline, as_sentence(error))
        else:
            self.start(OpenDeal(file, None if is_example else path))

    def start(self, opened: OpenDeal) -> None:
        """Play a deal, unless the editor is on the felt or must explain what is wrong."""
        self._remember(opened.path)
        if isinstance(self._shell.modes.top, EditorMode) or faults(opened.file.deal):
            self._edit(opened)
        else:
            back = tr("Back to Editor") if self._is_editing else tr("Back to My Game")
            edit = partial(self._edit, opened)
            self._shell.push_mode(DealMode(self._engine, self._shell, opened, back, edit))

    def edit_deal(self, deal: StagedDeal) -> None:
        self._edit(OpenDeal(GameFile(deal, {})))

    def edit_current(self) -> None:
        """Go back to the draft, or edit the deal that is being played, or start a new one."""
        top = self._shell.modes.top
        if self._is_editing:
            self._shell.return_to_mode(self._editor)
        elif isinstance(top, DealMode):
            self._edit(top.opened)
        else:
            self.edit_deal(StagedDeal(table=self._engine.own_game.table))

    def choose_file(self) -> None:
        chooser = choose_file(self._shell.window, tr("Open Deal"), tr("Deals (*.game)"), self.open)
        if self._recent and self._recent[0].parent.is_dir():
            chooser.setDirectory(str(self._recent[0].parent))

    def fill_examples(self, menu: QMenu) -> None:
        self._fill(menu, {path: str(example_title(path)) for path in examples()}, is_example=True)

    def fill_recent(self, menu: QMenu) -> None:
        self._fill(menu, {path: isolate(path.name) for path in self._recent}, is_example=False)

    @cached_property
    def _editor(self) -> EditorMode:
        editor = EditorMode(self._engine, self._shell)
        editor.saved.connect(self._remember)
        return editor

    @property
    def _is_editing(self) -> bool:
        return any(isinstance(mode, EditorMode) for mode in self._shell.modes.modes)

    @property
    def _recent(self) -> list[Path]:
        return [Path(line) for line in self._shell.settings.preferences.recent.split("\n") if line]

    def _edit(self, opened: OpenDeal) -> None:
        load = partial(self._editor.draft.start, opened.file, opened.path)
        if self._is_editing:
            self._shell.return_to_mode(self._editor)
            self._editor.confirm_leave(load)
        else:
            load()
            self._shell.push_mode(self._editor, self._shell.pages.current)

    def _remember(self, path: Path | None) -> None:
        if path:
            paths = list(dict.fromkeys([path.absolute(), *self._recent]))[:_MAX_RECENT]
            self._shell.settings.change(recent="\n".join(map(str, paths)))

    def _fill(self, menu: QMenu, titles: dict[Path, str], *, is_example: bool) -> None:
        menu.clear()
        for path, title in titles.items():
            action = menu.addAction(title.replace("&", "&&"))
            action.triggered.connect(partial(self.open, path, is_example=is_example))
        if not titles:
            menu.addAction(tr("None yet")).setEnabled(False)
