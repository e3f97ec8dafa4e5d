"""The chart that the player is graded by at this table, with the present hand marked."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from game21_qt.analysis.chart import cell_key_of
from game21_qt.analysis.strategy import plays_own_chart
from game21_qt.analysis.wording import edge_text
from game21_qt.blackjack.rule_text import in_one_line
from game21_qt.engine import GameEngine
from game21_qt.features.chart.pdf import chart_pdf
from game21_qt.features.chart.ui_panel import Ui_ChartPanel
from game21_qt.i18n.message import tr
from game21_qt.shell.mode import Coaching
from game21_qt.shell.shell import Shell
from game21_qt.shell.widgets.chart_drawing import how_to_read
from game21_qt.shell.widgets.file_choosers import choose_new_file, suggested_name, write_file

_TOPIC = "chart panel"


class ChartPanel(QWidget):
    """Shows the chart beside the felt, and saves it as a PDF."""

    def __init__(self, engine: GameEngine, shell: Shell) -> None:
        super().__init__()
        self._engine, self._presenter, self._strategies = engine, shell.presenter, shell.strategies
        self.ui = ui = Ui_ChartPanel()
        ui.setupUi(self)
        ui.grid.pointed.connect(self._show_values)
        ui.pdfButton.clicked.connect(self._save)
        shell.presenter.changed.connect(self._refresh)
        engine.solver.charted.connect(self._refresh)
        engine.solver.failed.connect(self._show_failure)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        ui, table, state = self.ui, self._engine.game.table, self._presenter.state
        best, own = self._engine.solver.chart(table.rules, _TOPIC), self._strategies.graded
        chart = best.with_moves(own.at_table(table.rules).chart) if best and own else best
        if chart != ui.grid.chart:
            ui.grid.show_chart(chart)
        ui.title.setText(table.shown_title)
        # A line breaks only between rules.
        ui.rules.setText(in_one_line(table.rules).replace(" ", "\xa0").replace("·\xa0", "· "))
        edge = edge_text(best.house_edge) if best else ""
        ui.edge.setText(edge if chart == best else tr("Your own chart"))
        hint = tr("Point at a cell for its values.")
        if own and own.chart and not plays_own_chart(table.rules):
            hint = " ".join(
                [tr("Your own chart is for classic blackjack, and is not used here."), hint]
            )
        ui.hint.setText(f"{how_to_read(chart)} {hint}" if chart else "")
        ui.pdfButton.setEnabled(chart is not None)
        position = state.decision if state.mode.coaching is Coaching.AS_PREFERRED else None
        ui.grid.highlight(cell_key_of(position) if position else None)

    def _show_failure(self, topic: str, reason: str) -> None:
        if topic == _TOPIC and self.ui.grid.chart is None:
            self.ui.grid.show_note(reason)

    def _show_values(self, words: str) -> None:
        # The hint keeps its space, so that the grid does not move under the pointer.
        self.ui.values.setText(words)
        self.ui.captions.setCurrentWidget(self.ui.values if words else self.ui.hint)

    def _save(self) -> None:
        if chart := self.ui.grid.chart:
            pdf = chart_pdf(self.ui.title.text(), self.ui.edge.text(), chart)
            name = suggested_name(tr("{table} chart", table=self.ui.title.text()), ".pdf")
            choose_new_file(self, tr("Save Chart"), name, tr("PDF"), partial(self._write, pdf))

    def _write(self, pdf: bytes, path: Path) -> None:
        if write_file(self, path, pdf):
            self._show_values(tr("Saved {name}", name=path.name))
