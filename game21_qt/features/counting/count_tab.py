"""The strategy's count: its tags, how the true count is made, and how well it rates."""

from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QVBoxLayout

from game21_qt.analysis.columns import UP_CARDS, card_name
from game21_qt.analysis.count_rating import Choice, rating_of
from game21_qt.analysis.strategy import plays_own_chart
from game21_qt.blackjack.count_keeper import short_deck_note
from game21_qt.blackjack.counting import SYSTEMS, Counting, CountSystem, own_system, shown_tags
from game21_qt.blackjack.ramp import default_ramp
from game21_qt.blackjack.rule_values import MAX_DECKS
from game21_qt.blackjack.tables import TableRules
from game21_qt.errors import GameError
from game21_qt.features.counting.tab import StrategyTab, form_layout
from game21_qt.features.counting.wording import count_method
from game21_qt.i18n.message import Message, tr
from game21_qt.i18n.numbers import format_number, signed
from game21_qt.jobs import analysis as jobs
from game21_qt.jobs.solver import Solver
from game21_qt.shell.strategies import Strategies
from game21_qt.shell.widgets.note import Note
from game21_qt.shell.widgets.stat_tiles import Stat, StatTiles
from game21_qt.shell.widgets.text_table import TextTable

_ROUNDINGS = {
    "floor": Message("Down"),
    "nearest": Message("To the nearest"),
    "truncate": Message("Toward zero"),
}
_ESTIMATES = {
    "exact": Message("Exactly"),
    "half": Message("To half a deck"),
    "whole": Message("To a whole deck"),
}
_RATINGS = (
    (Message("Betting correlation"), Message("How well it tells when to bet more")),
    (Message("Playing efficiency"), Message("How well it tells when to change a move")),
    (Message("Insurance correlation"), Message("How well it tells when to insure")),
)


class CountTab(StrategyTab):
    """A form for the count, beside its tags and ratings, above those of every system."""

    def __init__(self, strategies: Strategies, solver: Solver, table: TableRules) -> None:
        super().__init__(strategies, solver, table)
        self._choices: tuple[Choice, ...] = ()
        self._systems: list[CountSystem] = []
        self._shown = self.strategy.counting.system
        self.system, self.rounding, self.estimate = (QComboBox(self) for _ in range(3))
        self.system.setMaxVisibleItems(len(SYSTEMS) + 1)
        self.system.addItems([*(each.title for each in SYSTEMS.values()), tr("My own tags")])
        for box, labels in ((self.rounding, _ROUNDINGS), (self.estimate, _ESTIMATES)):
            for key, label in labels.items():
                box.addItem(str(label), key)
            box.activated.connect(self._choose_method)
        self.tags = QLineEdit(self, maxLength=200)
        self.tags.setToolTip(tr("For 2 to 9, tens and the ace. Halves are allowed."))
        self.method = Note(self)
        self.method.setWordWrap(True)
        self.tag_tiles, self.ratings = StatTiles(self), StatTiles(self)
        headings = (tr("System"), *map(card_name, UP_CARDS))
        ratings = (tr("Betting"), tr("Playing"), tr("Insurance"))
        self.systems = TextTable(tr("Every system"), (*headings, *ratings), 1, self)
        self._lay_out()
        self.setFocusProxy(self.system)
        self.system.activated.connect(self._choose_system)
        self.systems.activated.connect(self._choose_row)
        self.tags.editingFinished.connect(self._apply_tags)

    def refresh(self) -> None:
        counting, built_in = self.strategy.counting, list(SYSTEMS.values())
        self._shown = system = counting.system
        self._systems = built_in if system in built_in else [*built_in, system]
        self.system.setCurrentIndex(self._systems.index(system))
        self.tags.setText(shown_tags(system))
        for box, key in ((self.rounding, counting.rounding), (self.estimate, counting.estimate)):
            box.setCurrentIndex(box.findData(key))
            box.setEnabled(system.is_balanced)
        self.method.show_remark(self._method_text(counting))
        self.tag_tiles.show_stats(_tag_stats(system))
        self.solve(jobs.playing_choices, done=self._show_ratings)
        self._show_ratings(self._choices)

    def _lay_out(self) -> None:
        form, tiles, top, column = form_layout(), QVBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        form.addRow(tr("S&ystem:"), self.system)
        form.addRow(tr("T&ags, 2 to ace:"), self.tags)
        form.addRow(tr("&Round it:"), self.rounding)
        form.addRow(tr("&Judge decks left:"), self.estimate)
        form.addRow(self.method)
        form.addRow(self.note)
        tiles.addWidget(self.tag_tiles)
        tiles.addWidget(self.ratings)
        top.setSpacing(14)
        tiles.setSpacing(10)
        top.addLayout(form, 2)
        top.addLayout(tiles, 3)
        column.setContentsMargins(0, 10, 0, 0)
        column.addLayout(top)
        column.addWidget(self.systems, 1)

    def _method_text(self, counting: Counting) -> str:
        sentences = [count_method(counting, self.table.rules)]
        if note := short_deck_note(counting.system, self.table.rules):
            sentences.append(note)
        if not plays_own_chart(self.table.rules):
            sentences.append(tr("The ratings are for classic blackjack."))
        if counting.system == SYSTEMS["red-seven"]:
            sentences.append(tr("Here each seven counts a half, whatever its colour."))
        if not self.table.rules.penetration:
            text = Message("{table} shuffles after every round, so there is no shoe to count.")
            sentences.append(str(text.with_values(table=self.table.shown_title)))
        return " ".join(sentences)

    def _show_ratings(self, choices: tuple[Choice, ...]) -> None:
        self._choices = choices
        figures = {each: self._figures(each) for each in self._systems}
        system = self._shown
        self.ratings.show_stats(
            [
                Stat(str(caption), figure, str(note))
                for (caption, note), figure in zip(_RATINGS, figures[system], strict=True)
            ]
        )
        self.systems.show_rows(
            [
                (
                    self.system.itemText(row),
                    *(signed(each.tags[up - 1]) for up in UP_CARDS),
                    *ratings,
                )
                for row, (each, ratings) in enumerate(figures.items())
            ]
        )
        self.systems.selectRow(self._systems.index(system))

    def _figures(self, system: CountSystem) -> list[str]:
        if not self._choices:
            return ["…"] * len(_RATINGS)
        return [format_number(each, ".2f") for each in rating_of(system, self._choices)]

    def _choose_row(self) -> None:
        self._choose_system(self.systems.currentIndex().row())

    def _choose_system(self, place: int) -> None:
        if place < len(self._systems):
            self._set_system(self._systems[place])
        else:
            self.note.show_remark(tr("Type ten tags, for 2 to 9, tens and the ace, then Enter."))
            self.tags.setFocus()
            self.tags.selectAll()

    def _apply_tags(self) -> None:
        try:
            system = own_system(self.tags.text())
        except GameError as error:
            self.note.show_problem(error.message)
            return
        self.note.show_remark("")
        self._set_system(next((s for s in self._systems if s.tags == system.tags), system))
        self.refresh()

    def _set_system(self, system: CountSystem) -> None:
        """Change the count, and with it a ramp that the player has left as it came."""
        old = self.strategy
        if system == old.counting.system:
            return
        counting = old.counting._replace(system=system)
        usual = [default_ramp(old.counting, decks) for decks in range(1, MAX_DECKS + 1)]
        is_usual = old.ramp in usual
        ramp = default_ramp(counting, self.table.rules.decks) if is_usual else old.ramp
        self.strategies.change(counting=counting, ramp=ramp)
        if old.for_play.own_indices or old.sit_out_below is not None or (ramp and not is_usual):
            self.note.show_error(
                tr("Your bets and any indices of your own were set for another count: check them.")
            )

    def _choose_method(self) -> None:
        rounding, estimate = self.rounding.currentData(), self.estimate.currentData()
        self.strategies.change(counting=Counting(self.strategy.counting.system, rounding, estimate))


def _tag_stats(system: CountSystem) -> list[Stat]:
    cards: dict[float, list[str]] = {tag: [] for tag in sorted(system.tags, reverse=True)}
    for points in UP_CARDS:
        cards[system.tags[points - 1]].append(card_name(points))
    return [Stat(tr("Tag"), signed(tag), " ".join(names), tag) for tag, names in cards.items()]
