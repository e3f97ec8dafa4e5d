"""The toolbar of moves, and the rail that leads to the pages."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolBar, QToolButton, QWidget

if TYPE_CHECKING:
    from game21_qt.shell.pages import Pages

_GROUP_GAP = 16


class _ButtonBar(QToolBar):
    """A toolbar with some buttons at its start, and some at its far end."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, movable=False)
        self._gap = self.addWidget(_stretch(self))

    def update_buttons(self) -> None:
        """Draw the icon of each button that has come into view."""
        for action in self.actions():
            if action.property("iconName") and action.isVisible() and action.icon().isNull():
                self._draw_icon(action)

    def _draw_icon(self, action: QAction) -> None:
        from game21_qt.shell.widgets.icons import themed_icon  # The first frame has none.

        action.setIcon(themed_icon(action.property("iconName"), self.iconSize().width(), self))
        action.setIconVisibleInMenu(False)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.DevicePixelRatioChange):
            for action in self.actions():
                if action.property("iconName") and not action.icon().isNull():
                    self._draw_icon(action)
        return super().event(event)

    def add_button(self, action: QAction, *, at_end: bool) -> QToolButton:
        if at_end:
            self.addAction(action)
        else:
            self.insertAction(self._gap, action)
        button = self.widgetForAction(action)
        assert isinstance(button, QToolButton)
        button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        button.installEventFilter(self)
        return button

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Count a double click as one click: the second was aimed at what the first changed."""
        return event.type() == QEvent.Type.MouseButtonDblClick


class ToolBar(_ButtonBar):
    """The actions of the mode on the felt. It drops the icons rather than hide a button."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.widgetForAction(self._gap).setMaximumWidth(_GROUP_GAP)
        # Next to the menus, the buttons would look like more of them.
        self.insertWidget(self._gap, _stretch(self))

    def update_buttons(self) -> None:
        super().update_buttons()
        self._fit()

    def _fit(self) -> None:
        buttons = [self.widgetForAction(each) for each in self.actions() if each.isVisible()]
        needed = sum(button.sizeHint().width() + 4 for button in buttons)
        if self.toolButtonStyle() == Qt.ToolButtonStyle.ToolButtonTextOnly:
            needed += len(buttons) * (self.iconSize().width() + 4)
        style = Qt.ToolButtonStyle
        fits = needed <= self.width()
        self.setToolButtonStyle(
            style.ToolButtonTextBesideIcon if fits else style.ToolButtonTextOnly
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()


class Rail(_ButtonBar):
    """A button for each section that has pages, and at the foot one for each panel."""

    def add_sections(self, pages: "Pages") -> None:
        from game21_qt.shell.pages import Section

        group = QActionGroup(self)
        actions = {}
        for section in filter(pages.has_section, Section):
            action = actions[section] = QAction(str(section.title), group, checkable=True)
            action.setObjectName(f"section{section.name.title()}")
            action.setProperty("iconName", section.icon)
            action.triggered.connect(partial(pages.open_section, section))
            self.add_button(action, at_end=False)
        actions[pages.section].setChecked(True)
        pages.changed.connect(lambda: actions[pages.section].setChecked(True))

    def add_button(self, action: QAction, *, at_end: bool) -> QToolButton:
        button = super().add_button(action, at_end=at_end)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return button


def _stretch(parent: QWidget) -> QWidget:
    stretch = QWidget(parent)
    stretch.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
    return stretch
