"""The Deals menu: opens .game files, and plays or edits them."""

import random
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMainWindow, QMenu

from game21_qt.blackjack.events import Event, EventKind
from game21_qt.blackjack.game import Game21
from game21_qt.cards.notation import NamedCard
from game21_qt.engine import GameEngine, Practice
from game21_qt.errors import GameError
from game21_qt.i18n.message import as_sentence
from game21_qt.shell.settings import Settings
from game21_qt.shell.widgets.dialogs import open_dialog
from game21_qt.windows.ui_main_window import Ui_MainWindow

if TYPE_CHECKING:
    from game21_qt.blackjack.deal import StagedDeal
    from game21_qt.features.editor.mode import EditMode
    from game21_qt.storage.game_file import GameFile

_MAX_RECENT = 8


class OpenDeal(NamedTuple):
    file: "GameFile"
    path: Path | None = None  # None for one that has no file of the player's own.
    seed: int | None = None
    on_top: Sequence[NamedCard] = ()


class Deals(QObject):
    """All that reads or edits a deal is imported on first use, to keep the start quick."""

    def __init__(
        self, ui: Ui_MainWindow, engine: GameEngine, settings: Settings, window: QMainWindow
    ) -> None:
        super().__init__(window)
        self._ui, self._engine, self._settings, self._window = ui, engine, settings, window
        self._playing: OpenDeal | None = None
        self._staged: Game21 | None = None  # The game that plays it.
        self._has_draft = False  # It may be out of sight while something is played.
        ui.actionEditDeal.triggered.connect(self._edit_present)
        ui.editDealButton.clicked.connect(self._edit_present)
        ui.practiceButton.clicked.connect(self._leave_practice)
        ui.actionOpen.triggered.connect(self._choose_file)
        ui.actionLive.triggered.connect(self._go_live)
        ui.actionDone.triggered.connect(lambda: self.editor.put_away(self._close_editor))
        ui.menuDeals.aboutToShow.connect(self._fill_menus)
        engine.happened.connect(self._follow)

    @cached_property
    def editor(self) -> "EditMode":
        from game21_qt.features.editor.mode import EditMode

        editor = EditMode(self._ui, self._engine, self._settings, self._window)
        editor.saved.connect(self._remember)
        return editor

    def open(self, path: Path, *, is_example: bool = False) -> None:
        from game21_qt.shell.widgets.message_boxes import show_warning
        from game21_qt.storage.game_file import read_game_file

        try:
            opened = OpenDeal(read_game_file(path), None if is_example else path)
        except GameError as error:
            show_warning(self._window, f"{path.name} cannot be opened.", as_sentence(error))
        else:
            self._after_asking(partial(self.take_up, opened))

    def take_up(self, opened: OpenDeal) -> None:
        """Play it, unless the editor is open or must explain why it cannot be played."""
        from game21_qt.blackjack.deal import faults

        self._remember(opened.path)
        if faults(opened.file.deal) or (self._has_draft and self.editor.is_showing):
            self._edit(opened)
        else:
            self._has_draft = False
            self._play(opened, "Back to My Game")

    def edit(self, deal: "StagedDeal") -> None:
        from game21_qt.storage.game_file import GameFile

        self._after_asking(partial(self._edit, OpenDeal(GameFile(deal, {}))))

    def may_quit(self) -> bool:
        """If not, the player is being asked, and the window closes after an answer."""
        if not (self._has_draft and self.editor.has_changes):
            return True
        self.editor.set_showing(True)
        self.editor.put_away(self._window.close)
        return False

    def _after_asking(self, then: Callable[[], object]) -> None:
        if self._has_draft:
            self.editor.put_away(then)
        else:
            then()

    def _play(self, opened: OpenDeal, way_back: str) -> None:
        from game21_qt.blackjack.staging import staged_game

        deal = opened.file.deal
        game = staged_game(deal, random.Random(opened.seed), opened.on_top)
        purpose = deal.note or "A set deal: nothing here counts toward your own game."
        self._engine.practise(Practice(game, purpose, (), bool(deal.note), way_back))
        self._playing, self._staged = opened, game
        self._ui.editDealButton.setVisible(not self._has_draft)
        if deal.note:
            self._settings.change(coach=True)  # A note poses a question, and the coach answers.

    def _edit(self, opened: OpenDeal) -> None:
        self._has_draft = True
        self.editor.draft.start(opened.file, opened.path)
        self.editor.set_showing(True)

    def _edit_present(self) -> None:
        from game21_qt.blackjack.deal import StagedDeal

        if self._has_draft:
            self.editor.set_showing(True)
        elif self._playing:
            self._edit(self._playing)
        else:
            self.edit(StagedDeal(table=self._engine.own_game.table))

    def _go_live(self) -> None:
        if self.editor.page.take_typing() and self._ui.actionLive.isEnabled():
            self._play(OpenDeal(self.editor.draft.file), "Back to Editor")

    def _leave_practice(self) -> None:
        if self._has_draft and self._playing:
            self.editor.set_showing(True)
        else:
            self._engine.end_practice()
            self._ui.tableView.setFocus()

    def _close_editor(self) -> None:
        self._engine.end_practice()
        self._has_draft = False

    def _follow(self, events: list[Event]) -> None:
        """Whatever puts another game on the felt also brings the felt back."""
        if events and events[0].kind is EventKind.SEATED:
            if self._engine.game is not self._staged:  # A change of table or seats keeps it.
                self._playing = self._staged = None
                self._ui.editDealButton.hide()
            if self._has_draft and self.editor.is_showing:
                self.editor.set_showing(False)

    def _choose_file(self) -> None:
        from game21_qt.shell.widgets.file_choosers import file_chooser

        chooser = file_chooser(self._window, "Open Deal", "Deals (*.game)", "All files (*)")
        chooser.setFileMode(chooser.FileMode.ExistingFile)
        chooser.fileSelected.connect(lambda name: self.open(Path(name)))
        open_dialog(chooser)

    @property
    def _recent(self) -> list[Path]:
        return [Path(line) for line in self._settings.preferences.recent.split("\n") if line]

    def _remember(self, path: Path | None) -> None:
        if path:
            paths = list(dict.fromkeys([path.absolute(), *self._recent]))[:_MAX_RECENT]
            self._settings.change(recent="\n".join(map(str, paths)))

    def _fill_menus(self) -> None:
        from game21_qt.storage.game_file import example_title, examples

        self._fill(self._ui.menuExamples, {path: example_title(path) for path in examples()}, True)
        self._fill(self._ui.menuRecent, {path: path.name for path in self._recent}, False)

    def _fill(self, menu: QMenu, titles: dict[Path, str], is_example: bool) -> None:
        menu.clear()
        menu.setEnabled(bool(titles))
        for path, title in titles.items():
            action = menu.addAction(title.replace("&", "&&"))
            action.triggered.connect(partial(self.open, path, is_example=is_example))
