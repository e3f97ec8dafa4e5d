# Compiled from ui/features/preferences/deck_picker.ui (424445f2d644) by: tools/dev.py forms
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QWidget,
)

from game21_qt.features.preferences.deck_list import DeckList
from game21_qt.features.preferences.deck_preview import DeckPreview
from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.note import Note


class Ui_DeckPicker:
    def setupUi(self, DeckPicker: QDialog) -> None:
        if not DeckPicker.objectName():
            DeckPicker.setObjectName("DeckPicker")
        DeckPicker.resize(1164, 672)
        self.layout9 = QGridLayout(DeckPicker)
        self.layout9.setObjectName("layout9")
        self.layout9.setHorizontalSpacing(14)
        self.layout9.setVerticalSpacing(10)
        self.layout9.setContentsMargins(16, 16, 16, 16)
        self.themes = DeckList(DeckPicker)
        self.themes.setObjectName("themes")
        self.themes.setMinimumSize(QSize(270, 0))
        self.themes.setMaximumSize(QSize(270, 16777215))
        self.themes.setUniformItemSizes(True)
        self.themes.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.themes.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)

        self.layout9.addWidget(self.themes, 0, 0, 2, 1)

        self.preview = DeckPreview(DeckPicker)
        self.preview.setObjectName("preview")
        self.preview.setMinimumSize(QSize(460, 240))
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.preview.sizePolicy().hasHeightForWidth())
        self.preview.setSizePolicy(sizePolicy)

        self.layout9.addWidget(self.preview, 0, 1, 1, 1)

        self.remark = Note(DeckPicker)
        self.remark.setObjectName("remark")
        self.remark.setTextFormat(Qt.TextFormat.PlainText)
        self.remark.setWordWrap(True)
        self.remark.setMinimumSize(QSize(0, 36))
        sizePolicy1 = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        sizePolicy1.setHorizontalStretch(0)
        sizePolicy1.setVerticalStretch(0)
        sizePolicy1.setHeightForWidth(self.remark.sizePolicy().hasHeightForWidth())
        self.remark.setSizePolicy(sizePolicy1)
        self.remark.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)

        self.layout9.addWidget(self.remark, 1, 1, 1, 1)

        self.layout5 = QHBoxLayout()
        self.layout5.setSpacing(8)
        self.layout5.setObjectName("layout5")
        self.addFolder = QPushButton(DeckPicker)
        self.addFolder.setObjectName("addFolder")
        self.addFolder.setAutoDefault(False)

        self.layout5.addWidget(self.addFolder)

        self.addFile = QPushButton(DeckPicker)
        self.addFile.setObjectName("addFile")
        self.addFile.setAutoDefault(False)

        self.layout5.addWidget(self.addFile)

        self.layout9.addLayout(self.layout5, 2, 0, 1, 1)

        self.layout8 = QHBoxLayout()
        self.layout8.setObjectName("layout8")
        self.ourOptions = QWidget(DeckPicker)
        self.ourOptions.setObjectName("ourOptions")
        self.layout6 = QHBoxLayout(self.ourOptions)
        self.layout6.setSpacing(8)
        self.layout6.setObjectName("layout6")
        self.layout6.setContentsMargins(0, 0, 0, 0)
        self.choosePicture = QPushButton(self.ourOptions)
        self.choosePicture.setObjectName("choosePicture")
        self.choosePicture.setAutoDefault(False)

        self.layout6.addWidget(self.choosePicture)

        self.removePicture = QPushButton(self.ourOptions)
        self.removePicture.setObjectName("removePicture")
        self.removePicture.setAutoDefault(False)

        self.layout6.addWidget(self.removePicture)

        self.fourColour = QCheckBox(self.ourOptions)
        self.fourColour.setObjectName("fourColour")

        self.layout6.addWidget(self.fourColour)

        self.layout8.addWidget(self.ourOptions)

        self.spacer7 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout8.addItem(self.spacer7)

        self.buttons = QDialogButtonBox(DeckPicker)
        self.buttons.setObjectName("buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)

        self.layout8.addWidget(self.buttons)

        self.layout8.setStretch(1, 1)

        self.layout9.addLayout(self.layout8, 2, 1, 1, 1)

        self.layout9.setColumnStretch(1, 1)

        self.retranslateUi(DeckPicker)
        self.buttons.rejected.connect(DeckPicker.reject)

    def retranslateUi(self, DeckPicker: QDialog) -> None:
        DeckPicker.setWindowTitle(tr("Cards"))
        self.themes.setAccessibleName(tr("Card themes"))
        self.preview.setAccessibleName(tr("Preview"))
        self.remark.setText("")
        self.addFolder.setText(tr("Add &Folder\u2026"))
        self.addFolder.setToolTip(tr("A folder with an image of each card"))
        self.addFile.setText(tr("Add &Deck File\u2026"))
        self.addFile.setToolTip(tr("A KDE or GNOME deck in one SVG or SVGZ file"))
        self.choosePicture.setText(tr("Use My &Picture\u2026"))
        self.choosePicture.setToolTip(tr("Put a picture of your own on the back"))
        self.removePicture.setText(tr("Use the &Mascot"))
        self.fourColour.setText(tr("Four-colour &suits"))
        self.fourColour.setToolTip(tr("Diamonds are blue and clubs are green"))
