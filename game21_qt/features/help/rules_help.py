"""The Help dialog: the rules of this table, and the keys."""

from collections.abc import Iterable, Sequence
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAction
from PySide6.QtWidgets import QDialog, QWidget

from game21_qt.blackjack.rule_help import explain, pay_tables
from game21_qt.blackjack.tables import TableRules
from game21_qt.features.help.ui_rules_help import Ui_RulesHelp
from game21_qt.i18n.message import tr
from game21_qt.shell.actions import key_name
from game21_qt.shell.mode import RulesText
from game21_qt.shell.widgets.colours import tokens

_Keys = list[tuple[str, str]]
_BY_MOUSE_AND_KEYS = (
    Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
)


class RulesHelp(QDialog):
    """Shows `rules`, and lists `felt_keys` and the shortcuts of the visible `actions`."""

    def __init__(
        self, rules: RulesText, actions: Sequence[QAction], felt_keys: _Keys, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.ui = Ui_RulesHelp()
        self.ui.setupUi(self)
        text = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in rules.paragraphs)
        pays = "".join(_pay_table_html(*each) for each in rules.pay_tables)
        further = (
            tr("The <b>Lobby</b> leads to casino tables, rules of your own and other games."),
            tr(
                "<b>Hint</b> shows you a good move. For blackjack, <b>Learn</b> has drills and "
                "card counting, <b>Review</b> goes over your play, and <b>Lab</b> has the "
                "simulator."
            ),
        )
        keys = "".join(
            f"<tr><th align='left'><nobr>{escape(key)}</nobr>&nbsp;&nbsp;</th>"
            f"<td>{escape(purpose)}</td></tr>"
            for key, purpose in _key_list(actions, felt_keys)
        )
        further_title, keys_title = tr("Going further"), tr("Keys")
        if QAccessible.isActive():  # A screen reader follows a caret. Others want to scroll.
            self.ui.text.setTextInteractionFlags(_BY_MOUSE_AND_KEYS)
        document = self.ui.text.document()
        document.setDocumentMargin(14)
        document.setDefaultStyleSheet(f"h2, h3 {{ color: {tokens(self.palette()).accent.name()} }}")
        self.ui.text.setHtml(
            f"<table width='100%'><tr><td width='60%'><h2>{escape(rules.title)}</h2>{text}{pays}"
            f"<h2>{further_title}</h2><p>{'</p><p>'.join(further)}</p></td>"
            "<td width='4%'></td>"
            f"<td><h2>{keys_title}</h2><table cellpadding='2'>{keys}</table></td></tr></table>"
        )


def blackjack_rules(table: TableRules) -> RulesText:
    return RulesText(table.shown_title, explain(table.rules), pay_tables(table.rules))


def _pay_table_html(title: str, note: str, lines: Iterable[tuple[str, str]]) -> str:
    rows = "".join(
        f"<tr><td>{escape(name)}&nbsp;&nbsp;&nbsp;</td>"
        f"<th align='right' style='white-space: nowrap'>{escape(odds)}</th></tr>"
        for name, odds in lines
    )
    heading = f"<h3>{escape(title)}</h3><p>{escape(note)}</p>"
    return f"{heading}<table cellpadding='2'>{rows}</table>"


def _key_list(actions: Sequence[QAction], felt_keys: _Keys) -> _Keys:
    """Return each key with what it does, those of the game on the felt first."""
    own = [each for each in actions if each.property("isScoped")]
    others = [each for each in actions if each not in own and each.isEnabled()]
    keys = [
        (key_name(action), action.iconText().rstrip("…"))
        for action in own + others
        if action.isVisible() and not action.shortcut().isEmpty()
    ]
    return [*keys[:1], *felt_keys, (tr("Esc"), tr("Go back")), *keys[1:]]
