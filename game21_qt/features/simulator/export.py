"""Export Runs: asks for a file, and writes the runs as CSV or JSON."""

import csv
import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import IO, Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from game21_qt.blackjack.commentary import plural
from game21_qt.features.simulator.runs import SimulationRun
from game21_qt.jobs.threads import ThreadQueue
from game21_qt.shell.widgets.file_choosers import choose_export, show_write_error
from game21_qt.storage.export import as_spreadsheet_text, open_export


class RunExport(QObject):
    written = Signal(str)  # A line that says so.

    def __init__(self, database: Path | None, window: QWidget) -> None:
        super().__init__(window)
        self._database, self._window = database, window
        self._background = ThreadQueue(self)

    def ask(self, runs: Sequence[SimulationRun]) -> None:
        """`runs` is read once a file is chosen, so a live run is written as it is by then."""
        choose_export(self._window, "Export Runs", "game21-runs", partial(self._start, runs))

    def _start(self, runs: Sequence[SimulationRun], output: Path, form: str) -> None:
        runs = list(runs)
        self._background.run(
            partial(_write, runs, output, form, self._database),
            lambda _: self.written.emit(f"Wrote {plural(len(runs), 'run')} to {output.name}"),
            partial(show_write_error, self._window, "The runs were not exported.", output),
        )


def _write(runs: list[SimulationRun], output: Path, form: str, database: Path | None) -> None:
    records = [{"run": run.number} | run.results.as_dict() for run in runs]
    with open_export(output, form, database) as file:
        if form == "csv":
            _write_csv(records, file)
        else:
            file.write(json.dumps({"runs": records}, ensure_ascii=False, indent=1) + "\n")


def _write_csv(records: list[dict[str, Any]], file: IO[str]) -> None:
    """A row for each run, with its rules as columns. The figures by count are left to JSON."""
    first = ("run", "table", "count", "ramp", "bankroll")
    rows = [dict.fromkeys(first) | record | record["rules"] for record in records]
    columns = [column for column in rows[0] if column not in ("rules", "by_count")]
    writer = csv.writer(file)
    writer.writerow(columns)
    writer.writerows([_cell(row[column]) for column in columns] for row in rows)


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int) and value >= 10**15:  # A spreadsheet would round such a seed.
        value = str(value)
    return as_spreadsheet_text(value) if isinstance(value, str) else value
