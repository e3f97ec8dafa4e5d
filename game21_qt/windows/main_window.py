"""The main window, which joins the features to the engine and the shell."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from game21_qt.assets import resource_path
from game21_qt.games.catalogue import GAMES
from game21_qt.i18n.message import Message
from game21_qt.shell.menu_row import MenuRow
from game21_qt.shell.settings import Settings
from game21_qt.shell.theme import follow_theme_preference
from game21_qt.shell.widgets.screen_fit import fit_screen
from game21_qt.table.style import Look
from game21_qt.windows.ui_main_window import Ui_MainWindow

if TYPE_CHECKING:  # PySide sets up each class that is imported, and the first frame would wait.
    from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent

    from game21_qt.engine import GameEngine


class MainWindow(QMainWindow):
    """The main window.

    Given an `empty_look`, it is an empty table, which is quick to show, until `start` is called.
    That is the look of its blackjack table. Any other game that was last played has its own.
    """

    def __init__(
        self,
        engine: "GameEngine | None" = None,
        settings: Settings | None = None,
        *,
        empty_look: Look | None = None,
    ) -> None:
        super().__init__()
        self._size_before_full_screen: QSize | None = None
        self.settings = settings or Settings(parent=self)
        follow_theme_preference(self.settings)
        self.ui = ui = Ui_MainWindow()
        ui.setupUi(self)
        self._menu_row = MenuRow(self, ui.toolBar)
        if not self.restoreGeometry(self.settings.geometry):
            fit_screen(self)
        if empty_look:
            preferences = self.settings.preferences
            game = GAMES.get(preferences.game)
            look = Look(game.felt, game.rail) if game else empty_look
            ui.tableView.set_look(preferences.look_of(look))
        else:
            self.start(engine)

    def start(
        self, engine: "GameEngine | None" = None, first_mode: tuple[str, object] | None = None
    ) -> None:
        """Add the features, and start the game last played, or else the mode of this name."""
        from PySide6.QtGui import QAction, QIcon

        from game21_qt.engine import GameEngine
        from game21_qt.shell.actions import Action, ActionState
        from game21_qt.shell.frame import WindowFrame
        from game21_qt.shell.shell import Shell
        from game21_qt.windows.feature_list import FEATURES

        ui = self.ui
        self.engine = engine = engine or GameEngine(parent=self)
        engine.happened.connect(self._remember_look)
        self._remember_look()
        frame = WindowFrame(
            self,
            self._menu_row,
            ui.toolBar,
            ui.rail,
            ui.statusBar,
            ui.pageStack,
            ui.playPage,
            ui.bannerLayout,
            ui.tableView,
            ui.panelLayout,
        )
        self.shell = shell = Shell(frame, engine, self.settings)
        shell.add_features([feature(engine, shell) for feature in FEATURES])
        role = QAction.MenuRole.QuitRole
        shell.add_actions(
            [
                Action(
                    "actionFullScreen",
                    Message("F&ull Screen"),
                    self._toggle_full_screen,
                    ("menuGame", 3),
                    "F11",
                    state=lambda _: ActionState(checked=self.isFullScreen()),
                    checkable=True,
                ),
                Action(
                    "actionQuit", Message("&Quit"), self.close, ("menuGame", 4), "Ctrl+Q", role=role
                ),
            ]
        )
        shell.start_mode("live")
        shell.start_mode(*first_mode or ("game", self.settings.preferences.game))
        shell.modes.start()
        self.setWindowIcon(QIcon(str(resource_path("icons/game21.svg"))))

    def _remember_look(self) -> None:
        """Keep the look of the table at which the saved game would open, for the first frame."""
        from game21_qt.shell.table_looks import table_look

        game = self.engine.own_game
        table = game.table if game.in_play else game.wanted_table
        if self.engine.store:
            self.settings.table_look = table_look(table)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.WindowStateChange and hasattr(self, "shell"):
            self.shell.presenter.refresh()

    def _toggle_full_screen(self) -> None:
        is_plain = self.windowState() == Qt.WindowState.WindowNoState
        if is_plain and QGuiApplication.platformName().startswith("wayland"):
            self._size_before_full_screen = self.size()
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        # Where Qt draws the title bar, it comes back from full screen smaller by that frame.
        if (size := self._size_before_full_screen) and not self.isFullScreen():
            self._size_before_full_screen = None
            QTimer.singleShot(0, self, lambda: self.resize(size))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.shell.go_back()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: "QDragEnterEvent") -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()[:1]):
            event.acceptProposedAction()

    def dropEvent(self, event: "QDropEvent") -> None:
        self.shell.file_dropped.emit(Path(event.mimeData().urls()[0].toLocalFile()))

    def closeEvent(self, event: "QCloseEvent") -> None:
        from PySide6.QtWidgets import QDialog

        if not self.shell.confirm_quit(self.close):
            event.ignore()
            return
        self.ui.tableView.playback.finish()
        self.settings.geometry = self.saveGeometry()
        for dialog in self.findChildren(QDialog):
            dialog.close()  # Or the game would live on in one of these.
        self.shell.closing.emit()
        self.engine.close()
