"""The lobby's tiles for the blackjack tables."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QObject

from game21_qt.analysis.chart import Chart
from game21_qt.analysis.wording import edge_text
from game21_qt.blackjack.rule_text import plain_summary
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.engine import GameEngine
from game21_qt.features.lobby.table_pictures import NEW_TABLE, picture_of
from game21_qt.i18n.message import tr, trc
from game21_qt.shell.scope import BLACKJACK
from game21_qt.shell.shell import Shell
from game21_qt.shell.tiles import Tile

_TOPIC = "lobby"


class TableTiles(QObject):
    """Makes a tile for each table that the player's own game can move to."""

    def __init__(
        self,
        engine: GameEngine,
        shell: Shell,
        open_rules: Callable[[TableRules, Callable[[TableRules], None]], None],
    ) -> None:
        super().__init__(shell)
        self._engine, self._shell, self._open_rules = engine, shell, open_rules
        self._edges: dict[Rules, float] = {}
        self._failed: set[Rules] = set()
        self._asked: Rules | None = None
        engine.solver.charted.connect(self._take_edge)
        engine.solver.failed.connect(self._note_failure)
        engine.happened.connect(shell.tiles_changed)
        shell.pages.changed.connect(self._forget_failures)

    def tiles(self) -> Iterator[Tile]:
        game = self._engine.own_game
        here = game.table if self._shell.modes.game_mode.scope == BLACKJACK else None
        marks = {
            game.table if game.in_play else None: tr("Hand waiting"),
            game.next_table: trc("the one to come", "Next"),
            here: tr("You are here"),
        }
        for table in self._engine.tables_with(game.table, game.wanted_table):
            yield Tile(
                table.listed_title,
                picture_of(table),
                partial(self._sit_at, table),
                _limits(table.rules),
                plain_summary(table.rules),
                *self._odds(table.rules),
                self._score(table),
                marks.get(table, ""),
                is_current=table == here,
                cancel=self._stay if table == game.next_table else None,
            )
        yield Tile(
            tr("A table of your own"),
            NEW_TABLE,
            self.choose_rules,
            description=tr("Choose the decks, limits and payouts"),
            highlight=tr("Set the rules…"),
            detail=tr("Name it to keep it here"),
        )

    def choose_rules(self) -> None:
        """Open the rules dialog. What is on the felt is left only once a table is chosen."""
        table = self._engine.own_game.wanted_table
        # At the first table, nearly every rule of a casino's would be greyed out.
        self._open_rules(
            TABLES["vegas-strip"] if table == TABLES["game21"] else table, self._sit_at
        )

    def _sit_at(self, table: TableRules) -> None:
        """Leave any other mode or game for `table`. The page stays if the move has to wait."""
        shell, game, page = self._shell, self._engine.own_game, self._shell.pages.current

        def try_again() -> None:
            shell.pages.open(page)
            self._sit_at(table)

        if not shell.confirm_leave_all(try_again):
            return
        if len(shell.modes.modes) > 1:  # Or the old table could deal as its mode is activated.
            game.ask_for_table(table)
        shell.modes.pop_to(shell.modes.bottom)
        self._engine.ask_for_table(table)
        if not game.next_table:
            shell.show_felt()

    def _stay(self) -> None:
        """Cancel the move that is waiting, whatever is on the felt."""
        engine, game = self._engine, self._engine.own_game
        if engine.game is game:
            engine.ask_for_table(game.table)
        else:
            game.ask_for_table(game.table)
            engine.save_own_game()
            self._shell.tiles_changed.emit()

    def _score(self, table: TableRules) -> str:
        players, player = self._engine.own_game.players, self._engine.own_game.first_person
        if not any(score := player.score_at(table.distinct_title)):
            return tr("Not played yet")
        if len(players) == 1 or player.is_unnamed:
            return tr("You won {wins}, lost {losses}, tied {pushes}", **score._asdict())
        return tr(
            "{name} won {wins}, lost {losses}, tied {pushes}", name=player.name, **score._asdict()
        )

    def _odds(self, rules: Rules) -> tuple[str, str]:
        """Return the house edge and what it means, and ask for it if it is not known."""
        if rules in self._failed:
            return tr("House edge unknown"), tr("It could not be worked out")
        # One at a time, so that the coach and the computers never wait behind the whole lobby.
        if rules not in self._edges and self._asked is None:
            if chart := self._engine.solver.chart(rules, _TOPIC):
                self._edges[rules] = chart.house_edge
            else:
                self._asked = rules
        if rules not in self._edges:
            return tr("House edge …"), tr("Working it out")
        return edge_text(self._edges[rules]), _edge_meaning(self._edges[rules], rules)

    def _take_edge(self, chart: Chart) -> None:
        if chart.rules == self._asked:
            self._edges[chart.rules], self._asked = chart.house_edge, None
            self._shell.tiles_changed.emit()

    def _note_failure(self, topic: str) -> None:
        if topic == _TOPIC and self._asked:
            self._failed.add(self._asked)
            self._asked = None
            self._shell.tiles_changed.emit()

    def _forget_failures(self) -> None:
        if self._failed:
            self._failed.clear()
            self._shell.tiles_changed.emit()


def _limits(rules: Rules) -> str:
    if not rules.betting:
        return tr("No betting")
    return tr("Bets {low}–{high}", low=rules.min_bet, high=rules.max_bet)


def _edge_meaning(edge: float, rules: Rules) -> str:
    amount = abs(100 * edge)
    if rules.betting and edge >= 0:
        return tr("Keeps {amount:.2f} of 100 chips bet", amount=amount)
    if rules.betting:
        return tr("You gain {amount:.2f} on 100 bet", amount=amount)
    if edge >= 0:
        return tr("{amount:.1f} net losses in 100 hands", amount=amount)
    return tr("{amount:.1f} net wins in 100 hands", amount=amount)
