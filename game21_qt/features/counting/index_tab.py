"""The strategy's index plays, with the solver's beside each."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLabel, QVBoxLayout

from game21_qt.analysis.chart import INSURANCE
from game21_qt.analysis.columns import card_name
from game21_qt.analysis.illustrious import are_published_for
from game21_qt.analysis.indices import IndexPlay, TableStrategy
from game21_qt.analysis.sheets import FIRST_SHEET, sheet_name, sheets_at
from game21_qt.analysis.strategy import (
    INDEX_SET_NAMES,
    IndexSet,
    game_name,
    has_index_plays,
    plays_own_chart,
)
from game21_qt.blackjack.labels import MOVE_NAMES
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.tables import TableRules
from game21_qt.errors import GameError
from game21_qt.features.counting.index_dialog import IndexDialog, our_index
from game21_qt.features.counting.tab import StrategyTab, add_button
from game21_qt.features.counting.wording import hand_name
from game21_qt.i18n.message import as_sentence, tr, trn
from game21_qt.i18n.numbers import signed
from game21_qt.jobs import analysis as jobs
from game21_qt.jobs.solver import Solver
from game21_qt.shell.strategies import Strategies
from game21_qt.shell.widgets.dialogs import open_dialog
from game21_qt.shell.widgets.message_boxes import ask
from game21_qt.shell.widgets.page_stack import PageStack
from game21_qt.shell.widgets.placeholder import Placeholder
from game21_qt.shell.widgets.text_table import TextTable
from game21_qt.storage.index_file import indices_csv, read_indices

_COMPUTED = 3  # The column of the solver's own index.


class IndexTab(StrategyTab):
    """Chooses the set of index plays, lists it, and edits the player's own."""

    def __init__(self, strategies: Strategies, solver: Solver, table: TableRules) -> None:
        super().__init__(strategies, solver, table)
        self._played: TableStrategy | None = None  # It is out of date while `_is_waiting`.
        self._is_waiting = False
        self._listed: tuple[IndexPlay, ...] = ()
        self.index_set = QComboBox(self)
        for key, name in INDEX_SET_NAMES.items():
            self.index_set.addItem(str(name), key.value)
        headings = [tr("Hand"), tr("Dealer"), tr("Index"), tr("Computed")]
        headings += tr("At or above"), tr("Below")
        self.plays = TextTable(tr("Index plays"), headings, len(headings), self)
        self.placeholder, self._pages = Placeholder(self), PageStack(self)
        self._pages.addWidget(self.placeholder)
        self._pages.addWidget(self.plays)
        label, row, column = QLabel(tr("&Use:"), self), QHBoxLayout(), QVBoxLayout(self)
        label.setBuddy(self.index_set)
        row.addWidget(label)
        row.addWidget(self.index_set)
        row.addStretch(1)
        column.setContentsMargins(0, 10, 0, 0)
        column.addLayout(row)
        self.copy_button = add_button(row, tr("Make Them M&y Own"), self._copy)
        self.add_button = add_button(row, tr("&Add…"), self._add)
        self.change_button = add_button(row, tr("Cha&nge…"), self._change)
        self.remove_button = add_button(row, tr("&Remove"), self._remove)
        self.load_button = add_button(row, tr("L&oad…"), self._choose_file)
        self.export_button = add_button(row, tr("E&xport…"), self._export)
        column.addWidget(self.note)
        column.addWidget(self._pages, 1)
        self.setFocusProxy(self.index_set)
        self.index_set.activated.connect(self._choose_set)
        self.plays.activated.connect(self._change)
        self._show()

    def refresh(self) -> None:
        strategy = self.strategy.for_play
        self.index_set.setCurrentIndex(self.index_set.findData(strategy.index_set.value))
        if self.solve(jobs.table_strategy, self.table.rules, strategy, done=self._take):
            self._is_waiting = True
        self._show()

    def show_failure(self, reason: str) -> None:
        self._show_placeholder(tr("They could not be worked out"), as_sentence(reason))

    @property
    def _is_own(self) -> bool:
        return self.strategy.at_table(self.table.rules).index_set is IndexSet.OWN

    @property
    def _derived(self) -> tuple[IndexPlay, ...]:
        """The solver's plays, if they have come for this table and this count."""
        played, wanted = self._played, (self.table.rules, self.strategy.counting.system)
        return played.derived if played and (played.chart.rules, played.system) == wanted else ()

    def _take(self, played: TableStrategy) -> None:
        self._played, self._is_waiting = played, False
        self._show()

    def _show(self) -> None:
        is_own, used = self._is_own, self._played.plays if self._played else ()
        self._listed = self.strategy.own_indices if is_own else () if self._is_waiting else used
        self.copy_button.setVisible(not is_own)
        for button in (self.add_button, self.change_button, self.remove_button):
            button.setVisible(is_own)
        for button in (
            self.change_button,
            self.remove_button,
            self.export_button,
        ):
            button.setEnabled(bool(self._listed))
        rules = self.table.rules
        self.load_button.setEnabled(plays_own_chart(rules))
        self.copy_button.setEnabled(bool(self._listed) and plays_own_chart(rules))
        self.note.show_remark(self._about_text() if self._listed else "")
        self.plays.show_rows([self._row(play, used) for play in self._listed])
        is_computed = self.strategy.at_table(rules).index_set is IndexSet.ALL
        self.plays.setColumnHidden(_COMPUTED, is_computed)  # It would repeat the index.
        if self._listed:
            self._pages.setCurrentWidget(self.plays)
            self.plays.selectRow(max(0, self.plays.currentIndex().row()))
        elif not has_index_plays(rules):
            note = tr(
                "None are worked out for {game}, so you play its best chart at every count.",
                game=game_name(rules),
            )
            self._show_placeholder(tr("No index plays"), note)
        elif is_own:
            note = tr("Add some, load a file, or choose a set and make it your own.")
            self._show_placeholder(tr("None of your own yet"), note)
        elif self._is_waiting:
            self._show_placeholder(tr("Working them out…"))
        else:
            self._show_placeholder(tr("No index plays"), tr("You play your chart at every count."))

    def _show_placeholder(self, headline: str, note: str = "") -> None:
        self.placeholder.show_text(headline, note)
        self._pages.setCurrentWidget(self.placeholder)

    def _about_text(self) -> str:
        system, index_set = self.strategy.counting.system, self.strategy.index_set
        counted = trn(
            "{count} play, by the {kind}.",
            "{count} plays, by the {kind}.",
            len(self._listed),
            kind=system.count_name,
        )
        rules = self.table.rules
        if index_set is not self.strategy.at_table(rules).index_set:
            source = tr(
                "Your set is for classic blackjack. These are worked out for {game}.",
                game=game_name(rules),
            )
        elif index_set is IndexSet.ALL:
            source = tr("The most valuable come first.")
        elif index_set is IndexSet.OWN:
            source = tr("Beside each is the index computed for this table.")
        elif are_published_for(rules, system):
            source = tr(
                "These are Don Schlesinger's numbers, beside those computed for this table."
            )
        else:
            source = tr(
                "The book's numbers are for another game, so these are worked out for yours."
            )
        if len(sheets_at(rules)) > 1:
            sheet = sheet_name(FIRST_SHEET, rules)
            source = " ".join([source, tr("They are for the sheet “{sheet}” only.", sheet=sheet)])
        return f"{counted} {source}"

    def _row(self, play: IndexPlay, used: tuple[IndexPlay, ...]) -> tuple[str, ...]:
        hand = hand_name(play.place[0])
        here = [each for each in used if _as_stored(each) == _as_stored(play)]
        if here and here[0].after_hit:
            hand = tr("{hand}, after a hit", hand=hand)
        elif not (here or self._is_waiting):
            hand = tr("{hand} (not allowed at this table)", hand=hand)
        ours = our_index(play, self._derived)
        return (
            hand,
            card_name(play.place[1]),
            signed(play.count),
            "—" if ours is None else signed(ours),
            str(MOVE_NAMES[play.at_or_above]),
            str(MOVE_NAMES[play.below]),
        )

    def _choose_set(self) -> None:
        self.strategies.change(index_set=IndexSet(self.index_set.currentData()))

    def _set_own(self, plays: tuple[IndexPlay, ...]) -> None:
        self.strategies.change(index_set=IndexSet.OWN, own_indices=tuple(map(_as_stored, plays)))

    def _replace_own(self, plays: tuple[IndexPlay, ...]) -> None:
        """Use these as the player's own, asking first if that would lose others."""
        kept = set(map(_as_stored, plays))
        if lost := sum(_as_stored(play) not in kept for play in self.strategy.own_indices):
            detail = trn("{count} of them will be lost.", "{count} of them will be lost.", lost)
            answers = {tr("Replace"): partial(self._set_own, plays)}
            ask(self, tr("Replace your own index plays?"), detail, answers)
        else:
            self._set_own(plays)

    def _copy(self) -> None:
        self._replace_own(self._listed)
        self.plays.setFocus()

    def _add(self) -> None:
        taken = {play.choice for play in self._listed}
        unused = (play for play in self._derived if play.choice not in taken)
        first = next(unused, IndexPlay(INSURANCE, 0, Move.INSURE, Move.DECLINE))
        self._open_dialog(first, len(self._listed))

    def _change(self) -> None:
        if self._is_own and (row := self.plays.currentIndex().row()) >= 0:
            self._open_dialog(self._listed[row], row)

    def _open_dialog(self, play: IndexPlay, row: int) -> None:
        before, after = self._listed[:row], self._listed[row + 1 :]

        def put(entered: IndexPlay) -> None:
            self._set_own((*before, entered, *after))
            self.plays.selectRow(row)

        open_dialog(IndexDialog(play, before + after, self._derived, self)).entered.connect(put)

    def _remove(self) -> None:
        if (row := self.plays.currentIndex().row()) >= 0:
            self._set_own(self._listed[:row] + self._listed[row + 1 :])

    def _choose_file(self) -> None:
        self.choose_csv(tr("Load Index Plays"), self._load)

    def _load(self, path: Path) -> None:
        try:
            self._replace_own(read_indices(path))
        except GameError as error:
            self.note.show_problem(error.message)

    def _export(self) -> None:
        self.export_csv(tr("Export Index Plays"), tr("indices"), indices_csv(self._listed))


def _as_stored(play: IndexPlay) -> IndexPlay:
    """Return a play without `after_hit`, which depends on the table and not on the strategy."""
    return play._replace(after_hit=False)
