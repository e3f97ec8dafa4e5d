"""The Help menu."""

from collections.abc import Iterator

from PySide6.QtGui import QAction

from game21_qt.i18n.message import Message
from game21_qt.shell.actions import Action
from game21_qt.shell.feature import Feature
from game21_qt.shell.widgets.dialogs import open_dialog


class HelpFeature(Feature):
    def actions(self) -> Iterator[Action]:
        menu, role = ("menuHelp", 0), QAction.MenuRole.AboutRole
        yield Action("actionRules", Message("&Rules and Keys"), self._open_rules, menu, "F1")
        yield Action("actionAbout", Message("&About Game 21"), self._open_about, menu, role=role)

    def _open_rules(self) -> None:
        from game21_qt.features.help.rules_help import RulesHelp, blackjack_rules

        window, mode = self.shell.window, self.shell.modes.top
        rules = mode.rules_text() or blackjack_rules(self.engine.game.table)
        open_dialog(RulesHelp(rules, window.findChildren(QAction), mode.key_help(), window))

    def _open_about(self) -> None:
        from game21_qt.shell.widgets.message_boxes import show_about

        show_about(self.shell.window)
