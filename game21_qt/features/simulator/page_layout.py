"""Arranges the Simulator page for its window's width."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from game21_qt.features.simulator.ui_page import Ui_SimulatorPage

# Widths in digits, so that they follow the font.
_MIN_FORM_WIDTH, _MAX_FORM_WIDTH = 40, 50
_WIDE_WINDOW = 150  # From here up, four runs' figures fit beside the form.
_MAX_CONTENT_WIDTH = 220
_MARGIN_X, _MARGIN_Y = 16, 10
_MIN_LIST_HEIGHT = 110
_LEFT = Qt.AlignmentFlag.AlignLeft
_UNLIMITED = 2**24 - 1  # QWIDGETSIZE_MAX, which PySide lacks.


class PageLayout:
    """Puts the form beside the results in a wide window, and above them in a narrow one."""

    def __init__(self, page: QWidget, ui: Ui_SimulatorPage) -> None:
        self._page, self._ui = page, ui
        self._is_wide: bool | None = None
        ui.pageLayout.setColumnStretch(1, 1)
        ui.pageLayout.setRowStretch(2, 1)
        # Its size hint is for a width at which the tiles wrap, and would make the page scroll.
        ui.results.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        bets = (ui.mode, ui.spread, ui.ramp, ui.unit, ui.sitOutBelow, ui.bankroll, ui.risk)
        self._results_controls = (*bets, ui.keepButton, ui.tabs, ui.counts, ui.figures)
        self._more_fields = [
            (ui.othersLabel, ui.others),
            (ui.spotsLabel, ui.spots),
            (ui.roundsPerHourLabel, ui.roundsPerHour),
            (ui.tripHoursLabel, ui.tripHours),
            (ui.tripBankrollLabel, ui.tripBankroll),
            (ui.roundsLabel, ui.rounds),
            (ui.seedLabel, ui.seed),
        ]

    def update(self) -> None:
        """Fit the page to its width, and to the runs that it lists."""
        page, ui = self._page, self._ui
        digit = page.fontMetrics().horizontalAdvance("0" * 100) / 100
        # The window's width, since the page's own changes as its scroll bar comes and goes.
        is_wide = page.window().width() >= _WIDE_WINDOW * digit
        if is_wide != self._is_wide:
            self._is_wide = is_wide
            self._place_fields(is_wide=is_wide)
            (self._place_side_by_side if is_wide else self._place_in_a_column)()
        side = round(max(_MIN_FORM_WIDTH * digit, min(page.width() / 5, _MAX_FORM_WIDTH * digit)))
        ui.pageLayout.setColumnMinimumWidth(0, side)
        ui.form.setMaximumWidth(side if is_wide else _UNLIMITED)
        margin = max(_MARGIN_X, round(page.width() - _MAX_CONTENT_WIDTH * digit) // 2)
        ui.pageLayout.setContentsMargins(margin, _MARGIN_Y, margin, _MARGIN_Y)
        ui.keptRuns.setVisible(is_wide or ui.runs.model().rowCount() > 0)
        ui.runs.setMinimumHeight(_MIN_LIST_HEIGHT if is_wide else ui.runs.rows_height())

    def _place_fields(self, *, is_wide: bool) -> None:
        """Put the form's fields under one another, or side by side."""
        ui, grid = self._ui, self._ui.formLayout
        _fill_grid(
            grid,
            [(ui.tableLabel, ui.table), (ui.strategyLabel, ui.strategyField)],
            1 if is_wide else 2,
        )
        _fill_grid(ui.moreLayout, self._more_fields, 1 if is_wide else 3)
        grid.addWidget(ui.tableNote, 1, 0, 1, 2)
        grid.addWidget(ui.strategyNote, *((3, 0) if is_wide else (1, 3)), 1, 2)
        grid.addWidget(ui.moreButton, *((4, 0, 1, 2) if is_wide else (0, 6, 1, 1)), _LEFT)
        grid.addWidget(ui.moreFields, 5, 0, 1, 2 if is_wide else 7)
        grid.addWidget(ui.moreNote, *((6, 0, 1, 2) if is_wide else (1, 6, 1, 1)))
        grid.addWidget(ui.moreProblem, 7, 0, 1, 2 if is_wide else 7)
        for note in (ui.tableNote, ui.strategyNote, ui.moreNote):
            note.setContentsMargins(0, 0, 0, 4 * is_wide)

    def _place_side_by_side(self) -> None:
        ui, grid = self._ui, self._ui.pageLayout
        grid.addWidget(ui.form, 0, 0)
        grid.addWidget(ui.keptRuns, 2, 0, 2, 1)
        grid.addWidget(ui.results, 0, 1, 3, 1)
        grid.addWidget(ui.statusRow, 3, 1)
        ui.keptButtonsLayout.setAlignment(Qt.AlignmentFlag(0))
        self._set_tab_order(ui.runs, *self._results_controls)

    def _place_in_a_column(self) -> None:
        ui, grid = self._ui, self._ui.pageLayout
        grid.addWidget(ui.form, 0, 0, 1, 2)
        grid.addWidget(ui.statusRow, 1, 1)
        grid.addWidget(ui.results, 2, 0, 1, 2)
        grid.addWidget(ui.keptRuns, 3, 0, 1, 2)
        ui.keptButtonsLayout.setAlignment(Qt.AlignmentFlag.AlignLeft)
        self._set_tab_order(*self._results_controls, ui.runs)

    def _set_tab_order(self, *results: QWidget) -> None:
        """Keep Qt from scrolling far away when the focused field is hidden."""
        ui = self._ui
        for first, second in pairwise(
            [ui.cancelButton, *results, ui.exportButton, ui.removeButton]
        ):
            QWidget.setTabOrder(first, second)


def _fill_grid(grid: QGridLayout, fields: Sequence[tuple[QWidget, QWidget]], columns: int) -> None:
    """Give each field three columns: its label, itself and a gap. Odd rows are left for notes."""
    for column in range(grid.columnCount()):
        grid.setColumnStretch(column, 0)
        grid.setColumnMinimumWidth(column, 0)
    for place, (label, field) in enumerate(fields):
        row, column = 2 * (place // columns), 3 * (place % columns)
        grid.addWidget(label, row, column)
        grid.addWidget(field, row, column + 1)
        grid.setColumnStretch(column + 1, 1)
        if column:
            grid.setColumnMinimumWidth(column - 1, 4)
