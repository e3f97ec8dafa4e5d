"""The strategy's chart: edited or read from a file, and priced against the best."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from game21_qt.analysis.chart import CellKey
from game21_qt.analysis.chart_notes import chart_notes
from game21_qt.analysis.chart_price import ChartPrice
from game21_qt.analysis.sheets import sheets_at
from game21_qt.analysis.strategy import on_every_sheet, plays_own_chart
from game21_qt.analysis.wording import moves_text
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.tables import TableRules
from game21_qt.errors import GameError
from game21_qt.features.counting.chart_editor import ChartEditor
from game21_qt.features.counting.tab import StrategyTab, add_button
from game21_qt.features.counting.wording import hand_name, short_cell_name, variant_note
from game21_qt.i18n.message import tr, trn
from game21_qt.i18n.numbers import format_number
from game21_qt.jobs import analysis as jobs
from game21_qt.jobs.solver import Solver
from game21_qt.shell.strategies import Strategies
from game21_qt.shell.widgets.message_boxes import ask
from game21_qt.shell.widgets.note import Note
from game21_qt.shell.widgets.stat_tiles import Stat, StatTiles
from game21_qt.shell.widgets.text_table import TextTable
from game21_qt.storage.chart_file import chart_csv, filled_names, read_chart

_TOPIC = "own chart"
_MIN_SHOWN = 0.000005
_ROWS_NAMED = 12


class ChartTab(StrategyTab):
    """The chart, beside its exact edge and each cell that differs from the best."""

    def __init__(self, strategies: Strategies, solver: Solver, table: TableRules) -> None:
        super().__init__(strategies, solver, table)
        self._last_price: ChartPrice | None = None
        self.grid, self.tiles, self.hint = ChartEditor(self), StatTiles(self), Note(self)
        self.hint.setWordWrap(True)
        headings = (tr("Hand"), tr("Yours"), tr("Best"), tr("Cost"))
        self.differences = TextTable(tr("Differences from the best chart"), headings, 3, self)
        buttons, side, row = QHBoxLayout(), QVBoxLayout(), QHBoxLayout(self)
        self.load_button = add_button(buttons, tr("L&oad…"), self._choose_file)
        self.export_button = add_button(buttons, tr("E&xport…"), self._export)
        self.reset_button = add_button(buttons, tr("&Use the Best"), self._ask_to_reset)
        side.addLayout(buttons)
        for widget in (self.tiles, self.hint, self.note):
            side.addWidget(widget)
        side.addWidget(self.differences, 1000)
        side.addStretch(1)
        side.setSpacing(8)
        row.setContentsMargins(0, 10, 0, 0)
        row.setSpacing(14)
        row.addWidget(self.grid, 3)
        row.addLayout(side, 2)
        self.setFocusProxy(self.grid)
        self.grid.edited.connect(self._set_cell)
        self.differences.selectionModel().currentRowChanged.connect(self._highlight)
        solver.charted.connect(self._refresh_if_waiting)
        solver.failed.connect(self._show_chart_failure)

    def refresh(self) -> None:
        rules = self.table.rules
        own, is_own = self.strategy.at_table(rules).chart, plays_own_chart(rules)
        best = self.solver.chart(rules, _TOPIC)
        self.grid.is_editable = is_own
        self.grid.show_chart(best and best.with_moves(own))
        self.load_button.setEnabled(is_own)
        self.export_button.setEnabled(is_own and best is not None)
        self.reset_button.setEnabled(is_own and bool(self.strategy.chart))
        if is_own and self.solve(jobs.chart_price, rules, own, done=self._take_price):
            self._last_price = None
        self._show_price()

    def _refresh_if_waiting(self) -> None:
        if self.grid.chart is None and self.isVisible():
            self.refresh()

    def _show_chart_failure(self, topic: str, sentence: str) -> None:
        if topic == _TOPIC and self.grid.chart is None:
            self.grid.show_note(sentence)

    @property
    def price(self) -> ChartPrice | None:
        """The price of the player's chart, once it is known, at a table where that is played."""
        return self._last_price if plays_own_chart(self.table.rules) else None

    def _take_price(self, price: ChartPrice) -> None:
        self._last_price = price
        self._show_price()

    def _show_price(self) -> None:
        price, chart = self.price, self.grid.chart
        differences = price.differences if price else ()
        edge = format_number(price.edge, ".3%") if price else "…"
        best = format_number(chart.house_edge, ".3%") if chart else "…"
        own = Stat(tr("House edge"), edge, tr("with this chart"))
        perfect = Stat(tr("House edge"), best, tr("with perfect play"))
        self.tiles.show_stats([own, perfect] if self.grid.is_editable else [perfect])
        self.hint.show_remark(" ".join([self._hint(price), *self._sheet_notes()]))
        self.grid.outline({each.cell for each in differences})
        self.grid.highlight(None)
        self.differences.setVisible(bool(differences))
        self.differences.show_rows(
            [
                (short_cell_name(cell), moves_text(moves), moves_text(best), _cost_text(cost))
                for cell, moves, best, cost in differences
            ]
        )

    def _hint(self, price: ChartPrice | None) -> str:
        if note := variant_note(self.table.rules):
            return note
        if price and price.differences:
            return trn(
                "{count} cell differs from the best chart. Its cost is added house edge.",
                "{count} cells differ from the best chart. A cost is added house edge.",
                len(price.differences),
            )
        how = tr("To change a cell, click it, or point at it and type H, S, D, P or R.")
        if not self.strategy.chart:
            return " ".join([tr("You play the best chart at each table."), how])
        return " ".join([tr("At this table, yours is the best chart."), how]) if price else how

    def _sheet_notes(self) -> Iterator[str]:
        yield from chart_notes(self.table.rules)
        if self.grid.is_editable and len(sheets_at(self.table.rules)) > 1:
            yield tr("A change holds for longer hands too, unless you have set those.")

    def _highlight(self) -> None:
        row = self.differences.currentIndex().row()
        differences = self.price.differences if self.price else ()
        self.grid.highlight(differences[row].cell if differences and row >= 0 else None)

    def _set_cell(self, place: CellKey, moves: tuple[Move, ...]) -> None:
        cells = dict(self.strategy.chart) | {place: moves}
        own, rules = tuple((cell, each) for cell, each in cells.items() if each), self.table.rules
        best = self.solver.chart(rules, _TOPIC)
        if best and not moves and place in dict(on_every_sheet(own, rules)):
            own = (*own, (place, best.cells[place].moves))  # Or a shorter hand's would hold.
        self.strategies.change(chart=own)

    def _choose_file(self) -> None:
        self.choose_csv(tr("Load Chart"), self._load)

    def _load(self, path: Path) -> None:
        try:
            chart, filled = read_chart(path, self.table.rules)
        except GameError as error:
            self.note.show_problem(error.message)
            return
        self.strategies.change(chart=chart)
        sentences = [tr("This is what was read from {name}.", name=path.name)]
        if filled:
            names = filled_names(filled, hand_name)
            if len(names) > _ROWS_NAMED:
                names = [*names[:_ROWS_NAMED], "…"]
            sentences.append(
                tr("Rows that it left out were filled in: {rows}.", rows=", ".join(names))
            )
        self.note.show_remark(" ".join(sentences))

    def _export(self) -> None:
        if self.grid.chart:
            self.export_csv(tr("Export Chart"), tr("chart"), chart_csv(self.grid.chart))

    def _ask_to_reset(self) -> None:
        detail = tr("Your own cells will be forgotten, and you will play each table's best.")
        ask(self, tr("Use the best chart?"), detail, {tr("Use the Best"): self._reset})

    def _reset(self) -> None:
        self.strategies.change(chart=())


def _cost_text(cost: float) -> str:
    if 0 < cost < _MIN_SHOWN:
        return tr("< {cost:.3%}", cost=2 * _MIN_SHOWN)
    return format_number(cost, ".3%")
