"""The main window: it lists the features, and joins them to the engine and the shell."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QKeyEvent
from PySide6.QtWidgets import QDialog, QMainWindow

from game21_qt.assets import resource_path
from game21_qt.engine import GameEngine
from game21_qt.features.chart.feature import ChartFeature
from game21_qt.features.coach.feature import CoachFeature
from game21_qt.features.counting.feature import CountingFeature
from game21_qt.features.drills.feature import DrillsFeature
from game21_qt.features.editor.feature import EditorFeature
from game21_qt.features.help.feature import HelpFeature
from game21_qt.features.history.feature import HistoryFeature
from game21_qt.features.lobby.feature import LobbyFeature
from game21_qt.features.play.feature import PlayFeature
from game21_qt.features.preferences.feature import PreferencesFeature
from game21_qt.features.review.feature import ReviewFeature
from game21_qt.features.simulator.feature import SimulatorFeature
from game21_qt.i18n.message import Message
from game21_qt.shell.actions import Action
from game21_qt.shell.frame import WindowFrame
from game21_qt.shell.settings import Settings
from game21_qt.shell.shell import Shell
from game21_qt.shell.theme import follow_theme_preference
from game21_qt.shell.widgets.dialogs import fit_screen
from game21_qt.windows.ui_main_window import Ui_MainWindow

# Their order is the order of their items in the menus, bars and tabs.
FEATURES = (
    PlayFeature,
    CoachFeature,
    ChartFeature,
    LobbyFeature,
    DrillsFeature,
    CountingFeature,
    SimulatorFeature,
    ReviewFeature,
    HistoryFeature,
    EditorFeature,
    PreferencesFeature,
    HelpFeature,
)


class MainWindow(QMainWindow):
    """`first_mode` is the name and argument of a mode to open on, above the player's own game."""

    def __init__(
        self,
        engine: GameEngine | None = None,
        settings: Settings | None = None,
        first_mode: tuple[str, object] | None = None,
    ) -> None:
        super().__init__()
        self.engine = engine = engine or GameEngine(parent=self)
        self.settings = settings or Settings(parent=self)
        follow_theme_preference(self.settings)
        self.ui = ui = Ui_MainWindow()
        ui.setupUi(self)
        if not self.restoreGeometry(self.settings.geometry):
            fit_screen(self)

        frame = WindowFrame(
            self,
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
                    "actionQuit", Message("&Quit"), self.close, ("menuGame", 4), "Ctrl+Q", role=role
                )
            ]
        )
        shell.start_mode("live")
        if first_mode:
            shell.start_mode(*first_mode)
        shell.modes.start()
        ui.tableView.appeared.connect(self._load_icon, Qt.ConnectionType.QueuedConnection)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.shell.go_back()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()[:1]):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.shell.file_dropped.emit(Path(event.mimeData().urls()[0].toLocalFile()))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.shell.confirm_quit(self.close):
            event.ignore()
            return
        self.ui.tableView.playback.finish()
        self.settings.geometry = self.saveGeometry()
        for dialog in self.findChildren(QDialog):
            dialog.close()  # Or the game would live on in one of these.
        self.shell.closing.emit()
        self.engine.close()

    def _load_icon(self) -> None:
        self.setWindowIcon(QIcon(str(resource_path("icons/game21.svg"))))
