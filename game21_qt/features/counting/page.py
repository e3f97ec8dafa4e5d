"""Card counting: its settings, its tags, and its index plays for this table."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from game21_qt.analysis.chart import INSURANCE, UP_CARDS, card_name
from game21_qt.analysis.indices import IndexPlay, Indices
from game21_qt.blackjack.counting import SYSTEMS, CountSystem
from game21_qt.blackjack.tables import TableRules
from game21_qt.engine import GameEngine
from game21_qt.features.counting.ui_page import Ui_CountingPage
from game21_qt.i18n.message import as_sentence
from game21_qt.i18n.numbers import signed
from game21_qt.jobs import analysis as jobs
from game21_qt.shell.settings import STANDARDS, Settings
from game21_qt.shell.widgets.card_rows import ROOT, CardRows, Index, Role
from game21_qt.shell.widgets.stat_tiles import Stat

_SHOWN = {"no": "Not at all", "yes": "In the status bar", "quiz": "Hidden: quiz me now and then"}
_ROUNDINGS = {"floor": "Down", "nearest": "To the nearest", "truncate": "Toward zero"}
_ESTIMATES = {"exact": "Exactly", "half": "To half a deck", "whole": "To a whole deck"}
_MAX_LISTED = 60


class CountingPage(QWidget):
    def __init__(self, engine: GameEngine, settings: Settings) -> None:
        super().__init__()
        self._engine, self._settings = engine, settings
        self._asked: object = None
        self.ui = ui = Ui_CountingPage()
        ui.setupUi(self)
        self.setFocusProxy(ui.system)
        self.plays = _PlaysModel(self)
        self.plays.show_in(
            ui.plays, {1: "Dealer", 2: "True count", 3: "At or above", 4: "Surrender"}
        )
        settings.bind(ui.system, "count_system", {key: each.title for key, each in SYSTEMS.items()})
        settings.bind(ui.shown, "count_shown", _SHOWN)
        settings.bind(ui.rounding, "count_rounding", _ROUNDINGS)
        settings.bind(ui.estimate, "count_estimate", _ESTIMATES)
        settings.bind(ui.standard, "standard", STANDARDS)
        settings.changed.connect(self.refresh)
        engine.happened.connect(self.refresh)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def refresh(self) -> None:
        ui, system = self.ui, self._settings.preferences.counting.system
        table = self._engine.own_game.table
        if not self.isVisible() or self._asked == (table, system):
            return
        self._asked = (table, system)
        ui.tags.show_stats(_tag_stats(system))
        ui.method.setText(_method(system, table))
        for choice in (ui.rounding, ui.estimate):
            choice.setEnabled(system.is_balanced)
        ui.playsTitle.setText(f"Index plays at {table.title}, the most valuable first")
        if system.is_balanced:
            self._show_note("Working them out…")
            self._engine.solver.worker.run(
                jobs.indices,
                table.rules,
                system,
                done=self._show_plays,
                failed=lambda reason: self._show_note(as_sentence(reason)),
                topic="indices",
            )
        else:
            self._show_note(
                f"{system.title} has none. Bet by its running count, and play the chart."
            )

    def _show_note(self, note: str) -> None:
        self.ui.note.setText(note)
        self.ui.pages.setCurrentWidget(self.ui.notePage)

    def _show_plays(self, indices: Indices) -> None:
        system = self._settings.preferences.counting.system
        if (indices.rules, indices.system) == (self._engine.own_game.table.rules, system):
            self.plays.show(indices.plays[:_MAX_LISTED])
            self.ui.pages.setCurrentWidget(self.ui.playsPage)


def _tag_stats(system: CountSystem) -> list[Stat]:
    cards: dict[int, list[str]] = {tag: [] for tag in sorted(system.tags, reverse=True)}
    for points in UP_CARDS:
        cards[system.tags[points - 1]].append(card_name(points))
    return [Stat("Tag", signed(tag), " ".join(names), tag) for tag, names in cards.items()]


def _method(system: CountSystem, table: TableRules) -> str:
    start = signed(system.start(table.rules.decks))
    method = f"Start at {start} after a shuffle, and add the tag of each card that you see."
    if system.is_balanced:
        method += " Divide by the decks left for the true count."
    if not table.rules.penetration:
        method += (
            f" {table.title} shuffles after every round: choose a casino table to count a shoe."
        )
    return method


class _PlaysModel(CardRows):
    def __init__(self, parent: QObject) -> None:
        super().__init__(("Hand", "Dealer", "True count", "At or above", "Below"), 5, parent)
        self.rows: list[tuple[str, ...]] = []

    def show(self, plays: Sequence[IndexPlay]) -> None:
        self.beginResetModel()
        self.rows = [_row(play) for play in plays]
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        return self.rows[index.row()][index.column()] if role == Role.DisplayRole else None


def _row(play: IndexPlay) -> tuple[str, ...]:
    row, up = play.place
    hand = "Any" if play.place == INSURANCE else row.capitalize()
    if row.startswith("pair"):
        hand = f"Pair of {row.split()[1]}s".replace("As", "aces")
    hand += ", after a hit" * play.after_hit
    return (
        hand,
        card_name(up),
        signed(play.true_count),
        play.at_or_above.title(),
        play.below.title(),
    )
