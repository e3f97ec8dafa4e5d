"""The My Strategy page: the saved strategies, and a tab for each part of the one in use."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from game21_qt.analysis.indices import TableStrategy
from game21_qt.analysis.strategy import Strategy
from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.engine import GameEngine
from game21_qt.features.counting.bets_tab import BetsTab
from game21_qt.features.counting.card_pdf import card_pdf
from game21_qt.features.counting.chart_tab import ChartTab
from game21_qt.features.counting.count_tab import CountTab
from game21_qt.features.counting.index_tab import IndexTab
from game21_qt.features.counting.strategy_menu import StrategyMenu
from game21_qt.features.counting.tab import add_button
from game21_qt.i18n.message import Message, as_sentence, tr, trc
from game21_qt.jobs import analysis as jobs
from game21_qt.shell.settings import STANDARDS
from game21_qt.shell.shell import Shell
from game21_qt.shell.widgets.file_choosers import choose_new_file, suggested_name, write_file
from game21_qt.shell.widgets.message_boxes import show_warning
from game21_qt.shell.widgets.note import Note
from game21_qt.shell.widgets.page_stack import pass_over_stack

_SHOWN = {
    "no": Message("Not at all"),
    "yes": Message("In the status bar"),
    "quiz": Message("Hidden: quiz me"),
}
_WIDEST = 92  # In lines of text.


class StrategyPage(QWidget):
    """Edits the strategy in use. Every change is saved at once.

    Its table is the player's own, if that has betting. Another lasts until they change tables.
    """

    def __init__(self, engine: GameEngine, shell: Shell) -> None:
        super().__init__()
        self._engine, self._strategies = engine, shell.strategies
        self._own_table = engine.own_game.table
        self._table = _usual_table(self._own_table)
        self._tables: list[TableRules] = []
        content = QWidget(self, maximumWidth=_WIDEST * self.fontMetrics().height())
        QHBoxLayout(self).addWidget(content)
        column, top, bottom = QVBoxLayout(content), QHBoxLayout(), QHBoxLayout()
        column.setContentsMargins(6, 0, 6, 0)
        column.addLayout(top)
        self.saved = _add_box(top, tr("&Strategy:"), stretch=1)
        self.menu_button = QPushButton(tr("Manag&e"))
        top.addWidget(self.menu_button)
        self.menu_button.setMenu(StrategyMenu(self._strategies, self))
        top.addSpacing(12)
        self.table = _add_box(top, tr("At the &table:"), stretch=1)
        top.addSpacing(12)
        self.print_button = add_button(top, tr("Save as &PDF…"), self._choose_pdf)

        parts = self._strategies, engine.solver, self._table
        self.count_tab, self.chart_tab = CountTab(*parts), ChartTab(*parts)
        self.index_tab, self.bets_tab = IndexTab(*parts), BetsTab(*parts)
        self._parts = (self.count_tab, self.chart_tab, self.index_tab, self.bets_tab)
        self.tabs = QTabWidget(content)
        pass_over_stack(self.tabs)
        titles = trc("a counting system", "Count"), tr("Chart"), tr("Index Plays"), tr("Bets")
        for tab, title in zip(self._parts, titles, strict=True):
            self.tabs.addTab(tab, title)
        column.addWidget(self.tabs, 1)

        column.addLayout(bottom)
        self.shown = _add_box(bottom, tr("In play, show the &count:"))
        bottom.addSpacing(12)
        self.standard = _add_box(bottom, tr("Grade &by:"))
        self.standard.setToolTip(tr("What the coach and the review take to be right"))
        self.note = Note(content)
        self.note.setMinimumWidth(1)
        bottom.addWidget(self.note, 1)
        shell.settings.bind(self.shown, "count_shown", _SHOWN)
        shell.settings.bind(self.standard, "standard", STANDARDS)
        self.setFocusProxy(self.count_tab)

        self.saved.activated.connect(self._strategies.choose)
        self.table.activated.connect(self._choose_table)
        self.bets_tab.simulator_wanted.connect(partial(shell.pages.open, "simulator"))
        self._strategies.changed.connect(self._list_strategies)
        self._list_strategies()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        own, wanted = self._engine.own_game.table, self._table
        if own != self._own_table or wanted not in self._engine.tables_with(own):
            self._own_table, wanted = own, _usual_table(own)
        self._tables = self._engine.tables_with(own)
        self.table.clear()
        self.table.addItems([each.listed_title for each in self._tables])
        self.table.setCurrentIndex(self._tables.index(wanted))
        self._choose_table()

    def _list_strategies(self) -> None:
        self.saved.clear()
        self.saved.addItems([each.title for each in self._strategies.saved])
        self.saved.setCurrentIndex(self._strategies.place)
        self.note.show_remark("")

    def _choose_table(self) -> None:
        self._table = self._tables[self.table.currentIndex()]
        for tab in self._parts:
            tab.set_table(self._table)

    def _choose_pdf(self) -> None:
        name = suggested_name(self._strategies.current.title, ".pdf")
        choose_new_file(self, tr("Print Strategy"), name, tr("PDF"), self._work_out_card)

    def _work_out_card(self, path: Path) -> None:
        strategy, table = self._strategies.current, self._table
        self.note.show_remark(tr("Working it out…"))
        self._engine.solver.queue.run(
            jobs.table_strategy,
            table.rules,
            strategy,
            done=partial(self._write_card, path, strategy, table.shown_title),
            failed=partial(self._show_card_failure, path),
        )

    def _write_card(
        self, path: Path, strategy: Strategy, table: str, played: TableStrategy
    ) -> None:
        is_saved = write_file(self, path, card_pdf(strategy, table, played))
        self.note.show_remark(tr("Saved {name}", name=path.name) if is_saved else "")

    def _show_card_failure(self, path: Path, reason: str) -> None:
        self.note.show_remark("")
        show_warning(self, tr("{name} was not saved.", name=path.name), as_sentence(reason))


def _usual_table(own: TableRules) -> TableRules:
    return own if own.rules.betting else TABLES["vegas-strip"]


def _add_box(row: QHBoxLayout, text: str, stretch: int = 0) -> QComboBox:
    label, box = QLabel(text), QComboBox()
    if stretch:  # It holds names of any length.
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    row.addWidget(label)
    row.addWidget(box, stretch)
    label.setBuddy(box)
    return box
