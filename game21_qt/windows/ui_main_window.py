# Compiled from ui/windows/main_window.ui (d3fae9263069) by: tools/dev.py forms
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QMainWindow,
    QMenu,
    QMenuBar,
    QVBoxLayout,
    QWidget,
)

from game21_qt.i18n.message import tr
from game21_qt.shell.status_bar import StatusBar
from game21_qt.shell.toolbars import Rail, ToolBar
from game21_qt.shell.widgets.page_stack import PageStack
from game21_qt.table.view import TableView


class Ui_MainWindow:
    def setupUi(self, MainWindow: QMainWindow) -> None:
        if not MainWindow.objectName():
            MainWindow.setObjectName("MainWindow")
        MainWindow.resize(1180, 760)
        MainWindow.setMinimumSize(QSize(900, 480))
        MainWindow.setAcceptDrops(True)
        MainWindow.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.pageStack = PageStack(MainWindow)
        self.pageStack.setObjectName("pageStack")
        self.playPage = QWidget()
        self.playPage.setObjectName("playPage")
        self.playLayout = QHBoxLayout(self.playPage)
        self.playLayout.setSpacing(0)
        self.playLayout.setObjectName("playLayout")
        self.playLayout.setContentsMargins(0, 0, 0, 0)
        self.bannerLayout = QVBoxLayout()
        self.bannerLayout.setSpacing(0)
        self.bannerLayout.setObjectName("bannerLayout")
        self.tableView = TableView(self.playPage)
        self.tableView.setObjectName("tableView")
        self.tableView.setMinimumSize(QSize(420, 300))
        self.tableView.setAcceptDrops(False)
        self.tableView.setFrameShape(QFrame.Shape.NoFrame)
        self.tableView.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.tableView.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

        self.bannerLayout.addWidget(self.tableView)

        self.bannerLayout.setStretch(0, 1)

        self.playLayout.addLayout(self.bannerLayout)

        self.panelLayout = QHBoxLayout()
        self.panelLayout.setSpacing(0)
        self.panelLayout.setObjectName("panelLayout")

        self.playLayout.addLayout(self.panelLayout)

        self.playLayout.setStretch(0, 1)
        self.pageStack.addWidget(self.playPage)
        MainWindow.setCentralWidget(self.pageStack)
        self.menuBar = QMenuBar(MainWindow)
        self.menuBar.setObjectName("menuBar")
        self.menuGame = QMenu(self.menuBar)
        self.menuGame.setObjectName("menuGame")
        self.menuMove = QMenu(self.menuBar)
        self.menuMove.setObjectName("menuMove")
        self.menuLearn = QMenu(self.menuBar)
        self.menuLearn.setObjectName("menuLearn")
        self.menuDeals = QMenu(self.menuBar)
        self.menuDeals.setObjectName("menuDeals")
        self.menuHelp = QMenu(self.menuBar)
        self.menuHelp.setObjectName("menuHelp")
        MainWindow.setMenuBar(self.menuBar)
        self.toolBar = ToolBar(MainWindow)
        self.toolBar.setObjectName("toolBar")
        self.toolBar.setIconSize(QSize(16, 16))
        MainWindow.addToolBar(Qt.ToolBarArea.TopToolBarArea, self.toolBar)
        self.rail = Rail(MainWindow)
        self.rail.setObjectName("rail")
        self.rail.setIconSize(QSize(22, 22))
        self.rail.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        MainWindow.addToolBar(Qt.ToolBarArea.LeftToolBarArea, self.rail)
        self.statusBar = StatusBar(MainWindow)
        self.statusBar.setObjectName("statusBar")
        self.statusBar.setSizeGripEnabled(False)
        MainWindow.setStatusBar(self.statusBar)

        self.menuBar.addAction(self.menuGame.menuAction())
        self.menuBar.addAction(self.menuMove.menuAction())
        self.menuBar.addAction(self.menuLearn.menuAction())
        self.menuBar.addAction(self.menuDeals.menuAction())
        self.menuBar.addAction(self.menuHelp.menuAction())

        self.retranslateUi(MainWindow)

    def retranslateUi(self, MainWindow: QMainWindow) -> None:
        MainWindow.setWindowTitle(tr("Game 21"))
        self.tableView.setAccessibleName(tr("Table"))
        self.menuGame.setTitle(tr("&Game"))
        self.menuMove.setTitle(tr("&Move"))
        self.menuLearn.setTitle(tr("&Learn"))
        self.menuDeals.setTitle(tr("&Deals"))
        self.menuHelp.setTitle(tr("&Help"))
        self.toolBar.setWindowTitle(tr("Moves"))
        self.rail.setWindowTitle(tr("Pages"))
