"""Export Runs: asks for a file, and writes the runs as CSV or JSON."""

import csv
import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import IO, Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from game21_qt.blackjack.rules import COMMON_KEYS
from game21_qt.features.simulator.runs import SimulationRun
from game21_qt.i18n.message import tr, trn
from game21_qt.jobs.threads import ThreadQueue
from game21_qt.shell.widgets.file_choosers import choose_export, show_write_error
from game21_qt.simulation.results import Ranges
from game21_qt.storage.export import open_export
from game21_qt.storage.spreadsheet_text import as_spreadsheet_text


class RunExport(QObject):
    """Asks for a file and writes runs to it in the background."""

    written = Signal(str)  # A line for the status.

    def __init__(self, database: Path | None, page: QWidget) -> None:
        super().__init__(page)
        self._database, self._page = database, page
        self._background = ThreadQueue(self)

    def ask(self, runs: Sequence[SimulationRun]) -> None:
        """Ask for a file. A run that is still going is written as it is once one is chosen."""
        choose_export(self._page, tr("Export Runs"), "game21-runs", partial(self._start, runs))

    def _start(self, runs: Sequence[SimulationRun], output: Path, file_format: str) -> None:
        runs = list(runs)
        status = trn(
            "Wrote {count} run to {file}",
            "Wrote {count} runs to {file}",
            len(runs),
            file=output.name,
        )
        self._background.run(
            partial(_write, runs, output, file_format, self._database),
            lambda _: self.written.emit(status),
            partial(show_write_error, self._page, tr("The runs were not exported."), output),
        )


def _write(
    runs: list[SimulationRun], output: Path, file_format: str, database: Path | None
) -> None:
    records = list(map(_record, runs))
    with open_export(output, file_format, database) as file:
        if file_format == "csv":
            _write_csv(records, file)
        else:
            file.write(json.dumps({"runs": records}, ensure_ascii=False, indent=1) + "\n")


def _record(run: SimulationRun) -> dict[str, Any]:
    """Return what `simulate --json` prints, and what the page adds to it."""
    plan, results = run.plan, run.results
    return {
        "run": run.number,
        **results.as_dict(),
        "strategy": run.strategy_name,
        "unit": plan.unit_value,
        "risk": plan.risk,
        "trip_bankroll": plan.trip_bankroll,
        "rounds_per_hour": plan.rounds_per_hour,
        "chips_per_hour": results.win_per_hour * plan.unit_value,
    }


def _write_csv(records: list[dict[str, Any]], file: IO[str]) -> None:
    """Write a row for each run, with its rules and ranges as columns and no figures by count."""
    rows = list(map(_row, records))
    columns = list(rows[0])
    writer = csv.writer(file)
    writer.writerow(columns)
    writer.writerows([_cell(row[column]) for column in columns] for row in rows)


def _row(record: dict[str, Any]) -> dict[str, Any]:
    """Flatten a record. Columns keep their places from one release to the next."""
    keys = list(record)
    first = ("run", "table", "count", "ramp", "bankroll", *keys[: keys.index("rules")])
    common = {key: value for key, value in record["rules"].items() if key in COMMON_KEYS}
    row: dict[str, Any] = {key: record[key] for key in first} | common
    row["long_enough"] = record["long_enough"]
    for name in (*Ranges._fields, "trip_risk"):
        row[f"{name}_low"], row[f"{name}_high"] = record["ranges"].get(name) or (None, None)
    row |= {key: record[key] for key in keys[keys.index("ranges") + 1 :]}
    row |= record["rules"]  # The rare ones come last.
    return row


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int) and value >= 10**15:  # A spreadsheet would round such a seed.
        value = str(value)
    return as_spreadsheet_text(value) if isinstance(value, str) else value
