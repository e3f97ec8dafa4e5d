"""The Puzzles page: start a run, and see how the last one went."""

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from game21_qt.analysis.wording import cell_text
from game21_qt.blackjack.labels import MOVE_NAMES, MOVE_WORDS
from game21_qt.engine import GameEngine
from game21_qt.features.puzzles.mode import PUZZLE_LOOK, PuzzleMode
from game21_qt.features.puzzles.puzzles import Puzzle, ranked_puzzles
from game21_qt.features.puzzles.run import TABLE, PuzzleRecord
from game21_qt.features.puzzles.ui_page import Ui_PuzzlesPage
from game21_qt.i18n.message import tr, trn
from game21_qt.i18n.numbers import format_number
from game21_qt.shell.shell import Shell
from game21_qt.shell.widgets.heading import MEDIUM, heading_font
from game21_qt.shell.widgets.learner_box import LearnerBox
from game21_qt.shell.widgets.stat_tiles import Stat

_TOPIC = "puzzles"


class PuzzlesPage(QWidget):
    def __init__(self, engine: GameEngine, shell: Shell) -> None:
        super().__init__()
        self._engine, self._shell = engine, shell
        self._ranked: list[list[Puzzle]] = []
        self.ui = ui = Ui_PuzzlesPage()
        ui.setupUi(self)
        self.setFocusProxy(ui.startButton)
        ui.titleRow.addWidget(LearnerBox(shell.learner, self))
        ui.startButton.setFont(heading_font(MEDIUM))
        ui.picture.picture.look = PUZZLE_LOOK
        ui.description.setText(
            tr(
                "Give the best move for one hand after another, by the rules of {table}. The right "
                "move gets less and less obvious, and the third mistake ends the run.",
                table=TABLE.shown_title,
            )
        )
        ui.startButton.clicked.connect(self.start)
        shell.learner.chosen.connect(self._refresh)

    def start(self) -> None:
        """Start a run, once a worker has ranked the puzzles."""
        if self._ranked:
            self._shell.push_mode(PuzzleMode(self._engine, self._shell, self._ranked), "puzzles")
        elif self.ui.progress.isHidden():
            self.ui.progress.show()
            self._engine.solver.queue.run(
                ranked_puzzles,
                TABLE.rules,
                done=self._take_puzzles,
                failed=self._fail,
                topic=_TOPIC,
            )

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._engine.solver.queue.cancel(_TOPIC)

    def _take_puzzles(self, ranked: list[list[Puzzle]]) -> None:
        self._ranked = ranked
        self.start()

    def _fail(self, reason: str) -> None:
        self.ui.progress.hide()
        self.ui.problem.show_problem(tr("the run could not start: {reason}", reason=reason))

    def _refresh(self) -> None:
        ui, record = self.ui, self._shell.learner.progress.get(PuzzleRecord)
        ui.progress.hide()
        ui.problem.show_problem(None)
        scores, misses = record.scores, record.last_run.misses
        ui.tiles.setVisible(bool(scores))
        ui.tiles.show_stats(
            [
                _solved(tr("Last run"), record.last_run.solved),
                _solved(tr("Best run"), record.best),
                Stat(tr("Runs"), format_number(len(scores)), tr("so far")),
            ]
        )
        ui.misses.show_stats(
            [
                Stat(
                    cell_text(miss.cell),
                    str(MOVE_NAMES[miss.wanted]),
                    tr("not {move}", move=MOVE_WORDS[miss.played]),
                )
                for miss in misses
            ]
        )
        for widget in (ui.missesLabel, ui.misses):
            widget.setVisible(bool(misses))
        headline = tr("Can you beat {count}?", count=record.best)
        ui.picture.show_text(
            headline if record.best else tr("How far can you get?"), tr("There is no clock.")
        )


def _solved(caption: str, count: int) -> Stat:
    return Stat(caption, format_number(count), trn("puzzle solved", "puzzles solved", count))
