"""The strategy chart, coloured by how well each cell is known."""

from collections.abc import Mapping

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from game21_qt.analysis.chart import CellKey, Chart
from game21_qt.analysis.mastery import TO_MASTER, Mastery, mastery_of
from game21_qt.analysis.wording import cell_text
from game21_qt.blackjack.labels import MOVE_WORDS
from game21_qt.i18n.message import Message, tr, trn
from game21_qt.shell.widgets.chart_drawing import CellStyle, Colouring, KeyEntry
from game21_qt.shell.widgets.chart_grid import ChartGrid
from game21_qt.shell.widgets.colours import tokens
from game21_qt.table.style import CREAM, GOLD, INK, LOST

_BLUE = QColor("#2b62a3")  # With the gold and the red, it differs in any colour vision.
_NAMES = {
    Mastery.MASTERED: Message("Mastered"),
    Mastery.LEARNING: Message("Learning"),
    Mastery.MISSED: Message("Missed"),
    Mastery.UNSEEN: Message("Not met"),
}


class MasteryGrid(ChartGrid):
    def __init__(self, parent: QWidget | None = None) -> None:
        self.runs: Mapping[CellKey, int | None] = {}  # As from `right_in_a_row`.
        super().__init__(parent)
        self.setAccessibleName(tr("Your mastery of the chart"))

    def show_mastery(self, chart: Chart, runs: Mapping[CellKey, int | None]) -> None:
        self.runs = runs
        self.show_chart(chart)

    def marked_cells(self) -> Mapping[CellKey, int]:
        return {place: mastery_of(run) is Mastery.MISSED for place, run in self.runs.items()}

    def marks_text(self, count: int) -> str:
        return trn("{count} missed hand.", "{count} missed hands.", count)

    def colouring(self, chart: Chart) -> Colouring:
        colours = tokens(self.palette())
        styles = {
            Mastery.MASTERED: CellStyle(GOLD, INK),
            Mastery.LEARNING: CellStyle(_BLUE, CREAM),
            Mastery.MISSED: CellStyle(LOST, CREAM),
            Mastery.UNSEEN: CellStyle(colours.raised, colours.muted, is_bold=False),
        }
        uncounted = CellStyle(colours.surface, colours.disabled, is_bold=False)
        cells = dict.fromkeys(chart.cells, uncounted)
        cells |= {place: styles[mastery_of(run)] for place, run in self.runs.items()}
        return Colouring(cells, [KeyEntry(styles[each], "", str(_NAMES[each])) for each in Mastery])

    def spoken(self, place: CellKey | None) -> str:
        return self.describe(place) if self.chart else self.note

    def describe(self, place: CellKey | None) -> str:
        if self.chart is None or place is None or place not in self.chart.cells:
            return ""
        run = self.runs.get(place)
        state = {
            Mastery.MASTERED: tr("You have mastered it."),
            Mastery.LEARNING: tr("Right {count} of {needed} times.", count=run, needed=TO_MASTER),
            Mastery.MISSED: tr("You missed it last time."),
            Mastery.UNSEEN: tr("You have not met it yet."),
        }[mastery_of(run)]
        return tr(
            "{hand}: {move}. {state}",
            hand=cell_text(place),
            move=MOVE_WORDS[self.chart.cells[place].moves[0]],
            state=state if place in self.runs else tr("It is too rare to count."),
        )
