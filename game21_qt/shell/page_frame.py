"""The frame around a page: the tabs of its section, the way back, and a scroll area."""

import sys
from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import (
    QHBoxLayout,
    QPushButton,
    QScrollArea,
    QStackedLayout,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from game21_qt.i18n.message import Message, tr
from game21_qt.shell.tab_order import first_stop
from game21_qt.shell.widgets.heading import SMALL, heading_font
from game21_qt.shell.widgets.scrolling import scroll_area

_TAB_SCALES = (SMALL, 1.25, 1.1, 1.0)
# Qt's PreviousChild key is not what X11 sends. On macOS, Qt calls the Control key Meta.
_CONTROL = "Meta" if sys.platform == "darwin" else "Ctrl"
_TAB_KEYS = {f"{_CONTROL}+Tab": 1, f"{_CONTROL}+Shift+Tab": -1}
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_COMMAND_MODIFIERS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


class PageFrame(QWidget):
    """Shows one page at a time, under the tabs of its section."""

    page_chosen = Signal(str)  # Its name.
    back_clicked = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._scroll_areas: dict[QWidget, QScrollArea] = {}
        self._keeps_focus_on_tabs = False
        self._tabs = QTabBar(self, expanding=False, drawBase=False)
        self._tabs.setObjectName("pageTabs")
        self._tabs.setFont(heading_font(SMALL))
        self._tabs.setAccessibleName(tr("Pages"))
        self._tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._tabs.currentChanged.connect(self._choose_tab)
        self._tab_keys = [
            QShortcut(QKeySequence(keys), self, partial(self._turn_tab, step))
            for keys, step in _TAB_KEYS.items()
        ]
        self.installEventFilter(self)
        back = QPushButton(tr("Back to Table (Esc)"), self, flat=True)
        back.setObjectName("backButton")
        back.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        back.clicked.connect(self.back_clicked)

        header = QHBoxLayout()
        header.setContentsMargins(16, 4, 16, 0)
        header.addWidget(self._tabs, 1)
        header.addWidget(back)
        self._header, self._back = header, back
        self._pages = QStackedLayout()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(header)
        column.addLayout(self._pages, 1)

    def add_page(self, page: QWidget) -> None:
        self._scroll_areas[page] = scroll_area(page, self)
        self._pages.addWidget(self._scroll_areas[page])
        for button in page.findChildren(QPushButton):
            button.installEventFilter(self)

    def show_page(self, page: QWidget, tabs: Mapping[str, Message], name: str) -> None:
        """Show `page`, under a tab for each page of its section."""
        with QSignalBlocker(self._tabs):
            if list(tabs) != [self._tabs.tabData(tab) for tab in range(self._tabs.count())]:
                while self._tabs.count():
                    self._tabs.removeTab(0)
                for each, title in tabs.items():
                    self._tabs.setTabData(self._tabs.addTab(str(title)), each)
            self._tabs.setCurrentIndex(list(tabs).index(name))
        for shortcut in self._tab_keys:  # A page that is alone has them for its own tabs.
            shortcut.setEnabled(len(tabs) > 1)
        self._fit_tabs()
        self._pages.setCurrentWidget(self._scroll_areas[page])

    def focus_page(self, page: QWidget, last_focused: QWidget | None) -> None:
        """Focus what the page chose as it was shown, or what last had it, or its first words."""
        if self._keeps_focus_on_tabs:
            return
        if last_focused and not (last_focused.isEnabled() and last_focused.isVisible()):
            last_focused = None
        (page.focusWidget() or last_focused or page).setFocus()
        focused = self.window().focusWidget()
        if not (focused and focused is not page and focused.isVisible()):
            first_stop(page).setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_tabs()

    def event(self, event: QEvent) -> bool:
        """Keep plain letters from the window's shortcuts, since a page's lists search by them."""
        is_override = event.type() == QEvent.Type.ShortcutOverride
        if is_override and isinstance(event, QKeyEvent) and _is_typing(event):
            event.accept()
            return True
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Let no held Enter press a button: it may still be down from the felt."""
        return isinstance(event, QKeyEvent) and event.isAutoRepeat() and event.key() in _ENTER

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Press the focused button on Enter, or else the page's default one, as a dialog does."""
        buttons = [each for each in self.findChildren(QPushButton) if each.isVisible()]
        targets = [each for each in buttons if each.hasFocus()]
        targets += [each for each in buttons if each.isDefault()]
        if targets and event.key() in _ENTER:
            targets[0].click()
        else:
            super().keyPressEvent(event)

    def _fit_tabs(self) -> None:
        """Use the largest size at which every tab shows. Some systems' serifs are wide."""
        margins = self._header.contentsMargins()
        gaps = margins.left() + margins.right() + self._header.spacing()
        room = self.width() - gaps - self._back.sizeHint().width()
        for scale in _TAB_SCALES:
            self._tabs.setFont(heading_font(scale))
            if self._tabs.sizeHint().width() <= room:
                break

    def _turn_tab(self, step: int) -> None:
        self._tabs.setCurrentIndex((self._tabs.currentIndex() + step) % self._tabs.count())

    def _choose_tab(self, tab: int) -> None:
        self._keeps_focus_on_tabs = self._tabs.hasFocus()
        self.page_chosen.emit(self._tabs.tabData(tab))
        if self._keeps_focus_on_tabs:  # So that the arrow keys go on to the next tab.
            self._keeps_focus_on_tabs = False
            self._tabs.setFocus()


def _is_typing(event: QKeyEvent) -> bool:
    return event.text().isalnum() and not event.modifiers() & _COMMAND_MODIFIERS
