# Compiled from ui/main_window.ui (9766efe0fc1a). Edit that, then: tools/dev.py forms
from PySide6.QtCore import QCoreApplication, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QMainWindow,
    QMenu,
    QMenuBar,
    QPushButton,
    QSizePolicy,
    QStatusBar,
    QToolBar,
    QVBoxLayout,
    QWidget,
)

from game21_qt.table.view import TableView


class Ui_MainWindow:
    def setupUi(self, MainWindow: QMainWindow) -> None:
        if not MainWindow.objectName():
            MainWindow.setObjectName("MainWindow")
        MainWindow.resize(1120, 760)
        MainWindow.setMinimumSize(QSize(800, 560))
        MainWindow.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.actionNewHand = QAction(MainWindow)
        self.actionNewHand.setObjectName("actionNewHand")
        self.actionNewHand.setAutoRepeat(False)
        self.actionHit = QAction(MainWindow)
        self.actionHit.setObjectName("actionHit")
        self.actionHit.setAutoRepeat(False)
        self.actionStand = QAction(MainWindow)
        self.actionStand.setObjectName("actionStand")
        self.actionStand.setAutoRepeat(False)
        self.actionDouble = QAction(MainWindow)
        self.actionDouble.setObjectName("actionDouble")
        self.actionDouble.setAutoRepeat(False)
        self.actionSplit = QAction(MainWindow)
        self.actionSplit.setObjectName("actionSplit")
        self.actionSplit.setAutoRepeat(False)
        self.actionSurrender = QAction(MainWindow)
        self.actionSurrender.setObjectName("actionSurrender")
        self.actionSurrender.setAutoRepeat(False)
        self.actionInsure = QAction(MainWindow)
        self.actionInsure.setObjectName("actionInsure")
        self.actionInsure.setAutoRepeat(False)
        self.actionDecline = QAction(MainWindow)
        self.actionDecline.setObjectName("actionDecline")
        self.actionDecline.setAutoRepeat(False)
        self.actionBet = QAction(MainWindow)
        self.actionBet.setObjectName("actionBet")
        self.actionBet.setAutoRepeat(False)
        self.actionBuyIn = QAction(MainWindow)
        self.actionBuyIn.setObjectName("actionBuyIn")
        self.actionBuyIn.setAutoRepeat(False)
        self.actionCustomTable = QAction(MainWindow)
        self.actionCustomTable.setObjectName("actionCustomTable")
        self.actionCustomTable.setAutoRepeat(False)
        self.actionSeats = QAction(MainWindow)
        self.actionSeats.setObjectName("actionSeats")
        self.actionSeats.setAutoRepeat(False)
        self.actionResetScore = QAction(MainWindow)
        self.actionResetScore.setObjectName("actionResetScore")
        self.actionResetScore.setAutoRepeat(False)
        self.actionHint = QAction(MainWindow)
        self.actionHint.setObjectName("actionHint")
        self.actionHint.setAutoRepeat(False)
        self.actionCoach = QAction(MainWindow)
        self.actionCoach.setObjectName("actionCoach")
        self.actionCoach.setAutoRepeat(False)
        self.actionCoach.setCheckable(True)
        self.actionChart = QAction(MainWindow)
        self.actionChart.setObjectName("actionChart")
        self.actionChart.setAutoRepeat(False)
        self.actionReview = QAction(MainWindow)
        self.actionReview.setObjectName("actionReview")
        self.actionReview.setAutoRepeat(False)
        self.actionHistory = QAction(MainWindow)
        self.actionHistory.setObjectName("actionHistory")
        self.actionHistory.setAutoRepeat(False)
        self.actionExport = QAction(MainWindow)
        self.actionExport.setObjectName("actionExport")
        self.actionExport.setAutoRepeat(False)
        self.actionPreferences = QAction(MainWindow)
        self.actionPreferences.setObjectName("actionPreferences")
        self.actionPreferences.setAutoRepeat(False)
        self.actionPreferences.setMenuRole(QAction.MenuRole.PreferencesRole)
        self.actionQuit = QAction(MainWindow)
        self.actionQuit.setObjectName("actionQuit")
        self.actionQuit.setAutoRepeat(False)
        self.actionQuit.setMenuRole(QAction.MenuRole.QuitRole)
        self.actionRules = QAction(MainWindow)
        self.actionRules.setObjectName("actionRules")
        self.actionRules.setAutoRepeat(False)
        self.actionAbout = QAction(MainWindow)
        self.actionAbout.setObjectName("actionAbout")
        self.actionAbout.setAutoRepeat(False)
        self.actionAbout.setMenuRole(QAction.MenuRole.AboutRole)
        self.centralWidget = QWidget(MainWindow)
        self.centralWidget.setObjectName("centralWidget")
        self.centralLayout = QVBoxLayout(self.centralWidget)
        self.centralLayout.setSpacing(0)
        self.centralLayout.setObjectName("centralLayout")
        self.centralLayout.setContentsMargins(0, 0, 0, 0)
        self.practiceBar = QFrame(self.centralWidget)
        self.practiceBar.setObjectName("practiceBar")
        self.practiceBar.setFrameShape(QFrame.Shape.NoFrame)
        self.practiceLayout = QHBoxLayout(self.practiceBar)
        self.practiceLayout.setObjectName("practiceLayout")
        self.practiceLayout.setContentsMargins(12, 4, 8, 4)
        self.practiceLabel = QLabel(self.practiceBar)
        self.practiceLabel.setObjectName("practiceLabel")
        self.practiceLabel.setTextFormat(Qt.TextFormat.PlainText)
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.practiceLabel.sizePolicy().hasHeightForWidth())
        self.practiceLabel.setSizePolicy(sizePolicy)

        self.practiceLayout.addWidget(self.practiceLabel)

        self.practiceButton = QPushButton(self.practiceBar)
        self.practiceButton.setObjectName("practiceButton")
        self.practiceButton.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        self.practiceLayout.addWidget(self.practiceButton)

        self.practiceLayout.setStretch(0, 1)

        self.centralLayout.addWidget(self.practiceBar)

        self.tableView = TableView(self.centralWidget)
        self.tableView.setObjectName("tableView")
        self.tableView.setFrameShape(QFrame.Shape.NoFrame)
        self.tableView.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.tableView.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.tableView.setMinimumSize(QSize(500, 400))

        self.centralLayout.addWidget(self.tableView)

        self.centralLayout.setStretch(1, 1)
        MainWindow.setCentralWidget(self.centralWidget)
        self.menuBar = QMenuBar(MainWindow)
        self.menuBar.setObjectName("menuBar")
        self.menuGame = QMenu(self.menuBar)
        self.menuGame.setObjectName("menuGame")
        self.menuGame.setToolTipsVisible(False)
        self.menuTable = QMenu(self.menuGame)
        self.menuTable.setObjectName("menuTable")
        self.menuTable.setToolTipsVisible(False)
        self.menuMove = QMenu(self.menuBar)
        self.menuMove.setObjectName("menuMove")
        self.menuMove.setToolTipsVisible(False)
        self.menuLearn = QMenu(self.menuBar)
        self.menuLearn.setObjectName("menuLearn")
        self.menuLearn.setToolTipsVisible(False)
        self.menuHelp = QMenu(self.menuBar)
        self.menuHelp.setObjectName("menuHelp")
        self.menuHelp.setToolTipsVisible(False)
        MainWindow.setMenuBar(self.menuBar)
        self.toolBar = QToolBar(MainWindow)
        self.toolBar.setObjectName("toolBar")
        self.toolBar.setMovable(False)
        self.toolBar.setIconSize(QSize(24, 24))
        self.toolBar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        MainWindow.addToolBar(Qt.ToolBarArea.TopToolBarArea, self.toolBar)
        self.statusBar = QStatusBar(MainWindow)
        self.statusBar.setObjectName("statusBar")
        self.statusBar.setSizeGripEnabled(False)
        MainWindow.setStatusBar(self.statusBar)

        self.menuBar.addAction(self.menuGame.menuAction())
        self.menuBar.addAction(self.menuMove.menuAction())
        self.menuBar.addAction(self.menuLearn.menuAction())
        self.menuBar.addAction(self.menuHelp.menuAction())
        self.menuGame.addAction(self.actionNewHand)
        self.menuGame.addAction(self.actionBet)
        self.menuGame.addAction(self.actionBuyIn)
        self.menuGame.addSeparator()
        self.menuGame.addAction(self.menuTable.menuAction())
        self.menuGame.addAction(self.actionSeats)
        self.menuGame.addAction(self.actionResetScore)
        self.menuGame.addSeparator()
        self.menuGame.addAction(self.actionPreferences)
        self.menuGame.addSeparator()
        self.menuGame.addAction(self.actionQuit)
        self.menuTable.addSeparator()
        self.menuTable.addAction(self.actionCustomTable)
        self.menuMove.addAction(self.actionHit)
        self.menuMove.addAction(self.actionStand)
        self.menuMove.addAction(self.actionDouble)
        self.menuMove.addAction(self.actionSplit)
        self.menuMove.addAction(self.actionSurrender)
        self.menuMove.addSeparator()
        self.menuMove.addAction(self.actionInsure)
        self.menuMove.addAction(self.actionDecline)
        self.menuLearn.addAction(self.actionHint)
        self.menuLearn.addAction(self.actionCoach)
        self.menuLearn.addAction(self.actionChart)
        self.menuLearn.addSeparator()
        self.menuLearn.addAction(self.actionReview)
        self.menuLearn.addAction(self.actionHistory)
        self.menuLearn.addAction(self.actionExport)
        self.menuHelp.addAction(self.actionRules)
        self.menuHelp.addAction(self.actionAbout)
        self.toolBar.addAction(self.actionNewHand)
        self.toolBar.addSeparator()
        self.toolBar.addAction(self.actionHit)
        self.toolBar.addAction(self.actionStand)
        self.toolBar.addAction(self.actionDouble)
        self.toolBar.addAction(self.actionSplit)
        self.toolBar.addAction(self.actionSurrender)
        self.toolBar.addAction(self.actionInsure)
        self.toolBar.addAction(self.actionDecline)

        self.retranslateUi(MainWindow)
        self.actionQuit.triggered.connect(MainWindow.close)

    def retranslateUi(self, MainWindow: QMainWindow) -> None:
        MainWindow.setWindowTitle(QCoreApplication.translate("MainWindow", "Game 21", None))
        self.actionNewHand.setText(QCoreApplication.translate("MainWindow", "&New Hand", None))
        self.actionNewHand.setShortcut(QCoreApplication.translate("MainWindow", "N", None))
        self.actionNewHand.setProperty(
            "iconName", QCoreApplication.translate("MainWindow", "new-hand", None)
        )
        self.actionNewHand.setToolTip(
            QCoreApplication.translate("MainWindow", "Deal a new hand", None)
        )
        self.actionHit.setText(QCoreApplication.translate("MainWindow", "&Hit", None))
        self.actionHit.setShortcut(QCoreApplication.translate("MainWindow", "H", None))
        self.actionHit.setProperty(
            "iconName", QCoreApplication.translate("MainWindow", "hit", None)
        )
        self.actionHit.setToolTip(
            QCoreApplication.translate("MainWindow", "Take another card", None)
        )
        self.actionStand.setText(QCoreApplication.translate("MainWindow", "&Stand", None))
        self.actionStand.setShortcut(QCoreApplication.translate("MainWindow", "S", None))
        self.actionStand.setProperty(
            "iconName", QCoreApplication.translate("MainWindow", "stand", None)
        )
        self.actionStand.setToolTip(
            QCoreApplication.translate("MainWindow", "Keep this hand and end your turn", None)
        )
        self.actionDouble.setText(QCoreApplication.translate("MainWindow", "&Double", None))
        self.actionDouble.setShortcut(QCoreApplication.translate("MainWindow", "D", None))
        self.actionDouble.setProperty(
            "iconName", QCoreApplication.translate("MainWindow", "double", None)
        )
        self.actionDouble.setToolTip(
            QCoreApplication.translate(
                "MainWindow", "Double the bet and take exactly one more card", None
            )
        )
        self.actionSplit.setText(QCoreApplication.translate("MainWindow", "S&plit", None))
        self.actionSplit.setShortcut(QCoreApplication.translate("MainWindow", "P", None))
        self.actionSplit.setProperty(
            "iconName", QCoreApplication.translate("MainWindow", "split", None)
        )
        self.actionSplit.setToolTip(
            QCoreApplication.translate(
                "MainWindow", "Play the pair as two hands, with a bet on each", None
            )
        )
        self.actionSurrender.setText(QCoreApplication.translate("MainWindow", "Su&rrender", None))
        self.actionSurrender.setShortcut(QCoreApplication.translate("MainWindow", "R", None))
        self.actionSurrender.setProperty(
            "iconName", QCoreApplication.translate("MainWindow", "surrender", None)
        )
        self.actionSurrender.setToolTip(
            QCoreApplication.translate(
                "MainWindow", "Give up the hand and get half the bet back", None
            )
        )
        self.actionInsure.setText(QCoreApplication.translate("MainWindow", "&Insure", None))
        self.actionInsure.setShortcut(QCoreApplication.translate("MainWindow", "I", None))
        self.actionInsure.setProperty(
            "iconName", QCoreApplication.translate("MainWindow", "insure", None)
        )
        self.actionInsure.setToolTip(
            QCoreApplication.translate(
                "MainWindow", "Stake half the bet that the dealer has blackjack", None
            )
        )
        self.actionDecline.setText(QCoreApplication.translate("MainWindow", "De&cline", None))
        self.actionDecline.setShortcut(QCoreApplication.translate("MainWindow", "X", None))
        self.actionDecline.setProperty(
            "iconName", QCoreApplication.translate("MainWindow", "decline", None)
        )
        self.actionDecline.setToolTip(
            QCoreApplication.translate("MainWindow", "Play on without insurance", None)
        )
        self.actionBet.setText(QCoreApplication.translate("MainWindow", "&Bet\u2026", None))
        self.actionBet.setShortcut(QCoreApplication.translate("MainWindow", "B", None))
        self.actionBuyIn.setText(QCoreApplication.translate("MainWindow", "Buy &In", None))
        self.actionCustomTable.setText(
            QCoreApplication.translate("MainWindow", "&Change the Rules\u2026", None)
        )
        self.actionCustomTable.setShortcut(QCoreApplication.translate("MainWindow", "Ctrl+T", None))
        self.actionSeats.setText(QCoreApplication.translate("MainWindow", "&Players\u2026", None))
        self.actionSeats.setShortcut(QCoreApplication.translate("MainWindow", "Ctrl+Shift+P", None))
        self.actionResetScore.setText(
            QCoreApplication.translate("MainWindow", "&Reset Score\u2026", None)
        )
        self.actionHint.setText(QCoreApplication.translate("MainWindow", "&Hint", None))
        self.actionHint.setShortcut(QCoreApplication.translate("MainWindow", "T", None))
        self.actionHint.setProperty(
            "iconName", QCoreApplication.translate("MainWindow", "hint", None)
        )
        self.actionHint.setToolTip(
            QCoreApplication.translate("MainWindow", "Ask the coach about this hand (T)", None)
        )
        self.actionCoach.setText(QCoreApplication.translate("MainWindow", "&Coach", None))
        self.actionCoach.setShortcut(QCoreApplication.translate("MainWindow", "C", None))
        self.actionChart.setText(QCoreApplication.translate("MainWindow", "&Strategy Chart", None))
        self.actionChart.setIconText(QCoreApplication.translate("MainWindow", "Chart", None))
        self.actionChart.setShortcut(QCoreApplication.translate("MainWindow", "Ctrl+K", None))
        self.actionChart.setProperty(
            "iconName", QCoreApplication.translate("MainWindow", "chart", None)
        )
        self.actionChart.setToolTip(
            QCoreApplication.translate(
                "MainWindow", "The best move for every hand at this table (Ctrl+K)", None
            )
        )
        self.actionReview.setText(QCoreApplication.translate("MainWindow", "&Review", None))
        self.actionReview.setShortcut(QCoreApplication.translate("MainWindow", "Ctrl+R", None))
        self.actionHistory.setText(QCoreApplication.translate("MainWindow", "H&istory", None))
        self.actionHistory.setShortcut(QCoreApplication.translate("MainWindow", "Ctrl+Y", None))
        self.actionHistory.setProperty(
            "iconName", QCoreApplication.translate("MainWindow", "history", None)
        )
        self.actionHistory.setToolTip(
            QCoreApplication.translate("MainWindow", "Past hands and results", None)
        )
        self.actionExport.setText(
            QCoreApplication.translate("MainWindow", "&Export History\u2026", None)
        )
        self.actionPreferences.setText(
            QCoreApplication.translate("MainWindow", "Pre&ferences\u2026", None)
        )
        self.actionPreferences.setShortcut(QCoreApplication.translate("MainWindow", "Ctrl+,", None))
        self.actionQuit.setText(QCoreApplication.translate("MainWindow", "&Quit", None))
        self.actionQuit.setShortcut(QCoreApplication.translate("MainWindow", "Ctrl+Q", None))
        self.actionRules.setText(QCoreApplication.translate("MainWindow", "&Rules and Keys", None))
        self.actionRules.setShortcut(QCoreApplication.translate("MainWindow", "F1", None))
        self.actionAbout.setText(QCoreApplication.translate("MainWindow", "&About Game 21", None))
        self.practiceLabel.setText(
            QCoreApplication.translate(
                "MainWindow", "Practice: nothing here counts toward your own game.", None
            )
        )
        self.practiceButton.setText(
            QCoreApplication.translate("MainWindow", "Back to My Game", None)
        )
        self.tableView.setAccessibleName(QCoreApplication.translate("MainWindow", "Table", None))
        self.menuGame.setTitle(QCoreApplication.translate("MainWindow", "&Game", None))
        self.menuTable.setTitle(QCoreApplication.translate("MainWindow", "&Table", None))
        self.menuMove.setTitle(QCoreApplication.translate("MainWindow", "&Move", None))
        self.menuLearn.setTitle(QCoreApplication.translate("MainWindow", "&Learn", None))
        self.menuHelp.setTitle(QCoreApplication.translate("MainWindow", "&Help", None))
        self.toolBar.setWindowTitle(QCoreApplication.translate("MainWindow", "Moves", None))
