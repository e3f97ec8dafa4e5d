"""Fills in the figures beside the rules and the side bets, as they are worked out."""

from collections.abc import Iterator
from typing import Any

from PySide6.QtCore import QObject

from game21_qt.analysis.wording import edge_text
from game21_qt.blackjack.rules import RULES, Rules
from game21_qt.features.lobby.edge_queue import EdgeJob, EdgeQueue
from game21_qt.features.lobby.figures import Figure
from game21_qt.features.lobby.rule_controls import RuleControls
from game21_qt.features.lobby.rule_effects import Comparison, comparisons, effect_text, priced_as
from game21_qt.features.lobby.side_bet_controls import SideBetColumn
from game21_qt.i18n.message import tr
from game21_qt.jobs.house_edges import side_bet_edge, table_edge


def table_job(rules: Rules) -> EdgeJob:
    """Return the job for the house edge of any table with the same edge as these rules."""
    return EdgeJob(table_edge, (priced_as(rules),))


class RulePricing(QObject):
    """Every figure is looked up by the rules that it is about, so none can be out of date."""

    def __init__(self, controls: RuleControls, known: dict[EdgeJob, float]) -> None:
        super().__init__(controls)
        self._controls = controls
        self.queue = EdgeQueue(known, self)
        self._rules: Rules | None = None
        self._compared: dict[str, dict[Any, Comparison]] = {}
        self.queue.changed.connect(self.show_figures)
        controls.attention_moved.connect(self._ask)

    def price(self, rules: Rules | None) -> None:
        """Turn to the controls' `rules`, or with None to no figures, as they are not valid."""
        self._rules = rules
        self._compared = {
            key: comparisons(self._controls.raw_values, key) for key in RULES if rules
        }
        self._ask()
        self.show_figures()

    def show_figures(self) -> None:
        controls = self._controls
        for key, row in controls.rows.items():
            row.show_effects(self._effects(key))
        controls.game.show_effects(self._effects("variant"))
        for column, job in self._side_bet_jobs():
            edge = self.queue.known.get(job)
            figure = self._missing(job) if edge is None else Figure(edge_text(edge), edge)
            column.figure.show_figure(figure)

    def _ask(self) -> None:
        """Ask for what is on view, then for its drop-down lists, and then for the other tabs."""
        controls, shown = self._controls, self._controls.values()
        ranked: list[tuple[tuple[bool, ...], Rules]] = []
        for key, compared in self._compared.items():
            is_hidden, has_focus = not controls.is_on_view(key), controls.controls[key].hasFocus()
            for value, comparison in compared.items():
                is_in_list = key in controls.rows and value != shown[key] and value is not True
                rank = is_hidden, not has_focus, is_in_list and not has_focus  # False comes first.
                if comparison.rules != comparison.usual and not (is_hidden and is_in_list):
                    ranked += [(rank, rules) for rules in comparison]
        ranked.sort(key=lambda pair: pair[0])
        jobs = [job for _, job in self._side_bet_jobs()]
        # The table's own edge comes from the solver, whose process is already running.
        own = self._rules and priced_as(self._rules)
        self.queue.want(jobs + [EdgeJob(table_edge, (each,)) for _, each in ranked if each != own])

    def _side_bet_jobs(self) -> Iterator[tuple[SideBetColumn, EdgeJob]]:
        for column in self._controls.side_bets.columns:
            if self._rules and self._rules.betting and column.bet:
                arguments = priced_as(self._rules), column.bet.key, column.pays
                yield column, EdgeJob(side_bet_edge, arguments)

    def _effects(self, key: str) -> dict[Any, Figure]:
        return {value: self._effect(each) for value, each in self._compared.get(key, {}).items()}

    def _effect(self, comparison: Comparison) -> Figure:
        if comparison.rules == comparison.usual:
            return Figure(tr("usual"))
        jobs = [EdgeJob(table_edge, (rules,)) for rules in comparison]
        if missing := [job for job in jobs if job not in self.queue.known]:
            return self._missing(*missing)
        change = self.queue.known[jobs[0]] - self.queue.known[jobs[1]]
        return Figure(effect_text(change), round(change, 9))

    def _missing(self, *jobs: EdgeJob) -> Figure:
        return Figure(tr("unknown") if self.queue.failed.intersection(jobs) else "…")
