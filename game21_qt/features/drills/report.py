"""The report of a test-out: whether it was passed, the mark for each part, and every error."""

from PySide6.QtWidgets import QWidget

from game21_qt.analysis.strategy import Strategy
from game21_qt.analysis.wording import cell_text
from game21_qt.blackjack.counting import shown_system_title
from game21_qt.blackjack.labels import MOVE_NAMES
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.tables import shown_table_title
from game21_qt.features.drills.progress import MAX_FULL_REPORTS, DrillRun
from game21_qt.features.drills.summary import PART_NAMES, part_stat, result_cell
from game21_qt.features.drills.testout_marks import Part, Slip
from game21_qt.features.drills.ui_report import Ui_ReportView
from game21_qt.i18n.message import tr, trn
from game21_qt.i18n.numbers import format_number, signed
from game21_qt.shell.dates import when_text
from game21_qt.shell.widgets.text_table import Cell, TextRows


class ReportView(QWidget):
    """Takes the place of the list of drills until its button is pressed."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = Ui_ReportView()
        self.ui.setupUi(self)
        self.setFocusProxy(self.ui.doneButton)
        headings = [tr("When"), tr("Part"), tr("Question"), tr("Count"), tr("You"), tr("Right")]
        self.errors = TextRows(headings, len(headings), self.ui.errors, stretch=2)

    def show_run(self, run: DrillRun) -> None:
        ui, report = self.ui, run.report
        assert report
        ui.verdict.setText(tr("Test-out passed") if report.is_passed else tr("Test-out not passed"))
        ui.verdict.set_sign(result_cell(report).sign)
        ui.about.setText(
            trn(
                "{when} · {count} shoe at {table} · {strategy}, {system} · "
                "{seconds:.1f} s a decision",
                "{when} · {count} shoes at {table} · {strategy}, {system} · "
                "{seconds:.1f} s a decision",
                report.shoes,
                when=when_text(run.time),
                table=shown_table_title(report.table),
                strategy=Strategy(name=report.strategy).title,
                system=shown_system_title(report.system),
                seconds=run.seconds,
            )
        )
        ui.tiles.show_stats([part_stat(score) for score in report.scores])
        self.errors.show_rows([_row(slip) for slip in report.slips])
        ui.pages.setCurrentWidget(ui.errors if report.slips else ui.noErrors)
        if report.errors:
            kept = tr("Errors are listed for the last {count} test-outs.", count=MAX_FULL_REPORTS)
            ui.noErrors.show_text(trn("{count} error", "{count} errors", report.errors), kept)
        else:
            ui.noErrors.show_text(tr("No errors"), tr("Every play, count and bet was right."))


def _row(slip: Slip) -> list[Cell]:
    question = tr("The bet") if slip.part is Part.BET else tr("The running count")
    count = tr("Running {running}", running=signed(slip.running))
    if slip.true_count is not None:
        count = tr(
            "Running {running}, true {true}",
            running=signed(slip.running),
            true=signed(slip.true_count),
        )
    return [
        Cell(tr("Shoe {shoe}, round {round}", shoe=slip.shoe, round=slip.round)),
        Cell(str(PART_NAMES[slip.part])),
        Cell(cell_text(slip.place) if slip.place else question),
        Cell(count),
        Cell(_answer_text(slip.part, slip.given), -1),
        Cell(_answer_text(slip.part, slip.wanted), 1),
    ]


def _answer_text(part: Part, answer: Move | float) -> str:
    if isinstance(answer, Move):
        return str(MOVE_NAMES[answer])
    if part is Part.BET:
        return format_number(answer, ".0f") if answer else tr("Sit out")
    return signed(answer)
