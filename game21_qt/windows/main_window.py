"""The window. It joins the engine to the felt, and leaves each control to a part of its own."""

from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon
from PySide6.QtWidgets import QDialog, QMainWindow, QSizePolicy, QToolBar, QWidget

from game21_qt.assets import resource_path
from game21_qt.blackjack.events import Event, EventKind
from game21_qt.engine import GameEngine
from game21_qt.features.lobby.table_menu import TableMenu
from game21_qt.features.play.scene import BlackjackScene
from game21_qt.features.preferences.appearance import Appearance
from game21_qt.shell.settings import Settings
from game21_qt.shell.theme import follow_theme_preference
from game21_qt.shell.widgets.dialogs import fit_screen
from game21_qt.shell.widgets.icons import apply_toolbar_icons
from game21_qt.windows.parts.between_hands import BetweenHands
from game21_qt.windows.parts.deals import Deals, OpenDeal
from game21_qt.windows.parts.heading import Heading
from game21_qt.windows.parts.learning import Learning
from game21_qt.windows.parts.move_actions import MoveActions
from game21_qt.windows.parts.records import Records
from game21_qt.windows.parts.side_dialogs import SideDialogs
from game21_qt.windows.parts.status import Status
from game21_qt.windows.ui_main_window import Ui_MainWindow

_RESTYLED = (QEvent.Type.PaletteChange, QEvent.Type.DevicePixelRatioChange)


class MainWindow(QMainWindow):
    def __init__(
        self,
        engine: GameEngine | None = None,
        settings: Settings | None = None,
        deal: OpenDeal | None = None,
    ) -> None:
        super().__init__()
        self.engine = engine = engine or GameEngine(parent=self)
        self.settings = settings or Settings(parent=self)
        follow_theme_preference(self.settings)
        self.ui = ui = Ui_MainWindow()
        ui.setupUi(self)
        if not self.restoreGeometry(self.settings.geometry):
            fit_screen(self)

        # First, so that the felt is busy by the time that any other part hears of an event.
        playback = ui.tableView.playback
        self.scene = BlackjackScene(self)
        ui.tableView.set_table(self.scene)
        self.settings.changed.connect(self._apply_tap_to_play)
        self._apply_tap_to_play()
        engine.happened.connect(self._play)
        status = Status(ui.statusBar)
        playback.shown.connect(status.show)
        engine.refused.connect(status.show_refusal)
        Appearance(ui.tableView, self.settings, self)
        MoveActions(ui, engine, self)
        BetweenHands(ui, engine, self, self.scene)
        self.deals = Deals(ui, engine, self.settings, self)
        self.records = Records(ui, engine, self.settings, self)
        self.records.edit_requested.connect(self.deals.edit)
        self.learning = Learning(ui, status, engine, self.settings, self)
        self.records.drill_requested.connect(lambda: self.learning.drills.start("strategy"))
        Heading(ui, engine, self)
        SideDialogs(ui, engine, self.settings, self)

        gap = QWidget(ui.toolBar)
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        ui.toolBar.addWidget(gap)
        ui.toolBar.addActions([ui.actionHint, ui.actionChart])
        TableMenu(ui, engine, self)

        ui.tableView.appeared.connect(self._load_icon, Qt.ConnectionType.QueuedConnection)
        apply_toolbar_icons(ui.toolBar)
        ui.tableView.setFocus()
        if deal:
            self.deals.take_up(deal)
        else:
            engine.start()

    def event(self, event: QEvent) -> bool:
        if event.type() in _RESTYLED:
            for toolbar in self.findChildren(QToolBar):
                apply_toolbar_icons(toolbar)
        return super().event(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()[:1]):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.deals.open(Path(event.mimeData().urls()[0].toLocalFile()))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.deals.may_quit():
            event.ignore()
            return
        self.ui.tableView.playback.finish()
        self.settings.geometry = self.saveGeometry()
        for window in self.findChildren(QDialog):
            window.close()  # Or the game would live on in one of these.
        self.engine.close()

    def _play(self, events: list[Event]) -> None:
        view = self.ui.tableView
        if events and events[0].kind is EventKind.SEATED:
            view.set_table(self.scene)
        if view.table is self.scene:
            view.playback.play(events)

    def _apply_tap_to_play(self) -> None:
        self.scene.tap_to_play = self.settings.preferences.tap_to_play

    def _load_icon(self) -> None:
        self.setWindowIcon(QIcon(str(resource_path("icons/game21.svg"))))
