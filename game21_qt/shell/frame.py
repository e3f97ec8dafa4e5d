"""The parts of the main window that the shell fills."""

from typing import NamedTuple

from PySide6.QtWidgets import QBoxLayout, QMainWindow, QStackedWidget, QWidget

from game21_qt.shell.menu_row import MenuRow
from game21_qt.shell.status_bar import StatusBar
from game21_qt.shell.toolbars import Rail, ToolBar
from game21_qt.table.view import TableView


class WindowFrame(NamedTuple):
    window: QMainWindow
    menu_row: MenuRow
    toolbar: ToolBar
    rail: Rail
    status_bar: StatusBar
    page_stack: QStackedWidget
    play_page: QWidget  # The first in the stack. It holds the three below.
    banner_layout: QBoxLayout
    view: TableView
    panel_layout: QBoxLayout
