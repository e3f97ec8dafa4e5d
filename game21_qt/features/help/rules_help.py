"""Help: the rules of this table, and the keys."""

from collections.abc import Iterable
from html import escape

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QWidget

from game21_qt.blackjack.rule_text import explain
from game21_qt.blackjack.tables import TableRules
from game21_qt.features.help.ui_rules_help import Ui_RulesHelp

_FURTHER = """<p><b>Table</b> leads to casino games with chips, or to rules of your own.</p>
<p><b>Hint</b> tells you the best move, and why. The <b>Learn</b> menu has drills, card counting,
and a review of your play.</p>"""


class RulesHelp(QDialog):
    def __init__(self, table: TableRules, actions: Iterable[QAction], parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = Ui_RulesHelp()
        self.ui.setupUi(self)
        keys = [
            (action.shortcut().toString(QKeySequence.SequenceFormat.NativeText), action.iconText())
            for action in actions
            if action.isVisible() and not action.shortcut().isEmpty()
        ]
        keys.insert(1, ("Space", "Skip the animation, or deal"))
        if table.rules.betting:
            keys[2:2] = [("0–9", "Type a bet"), ("↑ ↓", "Raise or lower it"), ("← →", "Whose bet")]
        rules = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in explain(table.rules))
        rows = "".join(
            f"<tr><td><b>{escape(key)}</b>&nbsp;&nbsp;</td><td>{escape(what.rstrip('…'))}</td></tr>"
            for key, what in keys
        )
        self.ui.text.document().setDocumentMargin(14)
        self.ui.text.setHtml(
            f"<table width='100%'><tr><td width='60%'><h2>{escape(table.title)}</h2>{rules}"
            f"<h2>Going further</h2>{_FURTHER}</td>"
            "<td width='4%'></td>"
            f"<td><h2>Keys</h2><table cellpadding='2'>{rows}</table></td></tr></table>"
        )
