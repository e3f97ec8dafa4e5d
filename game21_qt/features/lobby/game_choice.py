"""The choice of variant in the rules dialog."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QButtonGroup, QGridLayout, QRadioButton, QWidget

from game21_qt.blackjack.rules import RULES
from game21_qt.features.lobby.figures import Figure, FigureLabel
from game21_qt.i18n.message import tr
from game21_qt.shell.tab_order import skip_by_tab
from game21_qt.shell.widgets.note import Note
from game21_qt.table.announcer import sentences


class GameChoice(QWidget):
    """A button for each variant, with what it is and its effect on the house edge."""

    def __init__(self) -> None:
        super().__init__()
        options = RULES["variant"].options
        self.buttons = {name: QRadioButton(str(option.label)) for name, option in options.items()}
        self.figures = {name: FigureLabel() for name in options}
        group, grid = QButtonGroup(self), QGridLayout(self)
        self.edited = group.buttonClicked
        grid.setContentsMargins(0, 4, 0, 0)
        grid.setHorizontalSpacing(20)
        grid.setVerticalSpacing(14)
        grid.setColumnStretch(1, 1)
        grid.setColumnMinimumWidth(2, 70)
        for row, (name, option) in enumerate(options.items()):
            group.addButton(self.buttons[name])
            grid.addWidget(self.buttons[name], row, 0)
            grid.addWidget(note := _note(str(option.help)), row, 1)
            grid.addWidget(self.figures[name], row, 2)
            skip_by_tab(note)
            skip_by_tab(self.figures[name])
        remark = tr("Choosing a game also sets the rules that usually come with it.")
        grid.addWidget(_note(remark), len(options), 0, 1, 3)

    def rule_value(self) -> object:
        return next(name for name, button in self.buttons.items() if button.isChecked())

    def set_rule_value(self, value: Any) -> None:
        self.buttons[value].setChecked(True)

    def show_effects(self, effects: Mapping[Any, Figure]) -> None:
        for name, label in self.figures.items():
            label.show_figure(figure := effects.get(name, Figure()))
            about = str(RULES["variant"].options[name].help)
            self.buttons[name].setAccessibleDescription(sentences([figure.text, about]))


def _note(text: str) -> Note:
    note = Note()
    note.setWordWrap(True)
    note.show_remark(text)
    return note
