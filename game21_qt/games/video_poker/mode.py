"""The mode in which Jacks or Better is played."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from game21_qt.cards.money import chips_text
from game21_qt.games.common.betting import BettingEvent, EventKind
from game21_qt.games.common.betting_mode import BettingMode
from game21_qt.games.common.figures import Figures
from game21_qt.games.common.mode import ButtonPlace
from game21_qt.games.common.wallet import Wallet
from game21_qt.games.video_poker import wording
from game21_qt.games.video_poker.feature import PokerFeature
from game21_qt.games.video_poker.game import PokerGame, PokerRecord, PokerSnapshot
from game21_qt.games.video_poker.hands import HAND_SIZE, LINE_NAMES, PAY_TABLES, Line
from game21_qt.games.video_poker.scene import PokerScene
from game21_qt.i18n.message import InContext, Message, tr, trn
from game21_qt.shell.actions import Action, ActionState, Bar, key_name
from game21_qt.shell.mascot.face import Expression
from game21_qt.shell.mascot.layout import Speech
from game21_qt.shell.mascot.widget import Remark
from game21_qt.shell.mode import RulesText
from game21_qt.shell.state import TableState
from game21_qt.table.felt_button import GREEN, QUIET
from game21_qt.table.rail_layout import RailLayout


class PokerMode(BettingMode[PokerGame]):
    scope = "poker"
    button_colours = (("Draw", GREEN), ("PayTable", QUIET), *BettingMode.button_colours)
    bet_tools = (*BettingMode.bet_tools, "PayTable")
    bet_names = (Message("Bet {chips}."),)
    feature: PokerFeature

    def __init__(self, feature: PokerFeature) -> None:
        self.scene = PokerScene()
        super().__init__(feature, self.scene)
        self.menu = QMenu(self.shell.window)
        for name in PAY_TABLES:
            choice = QAction(self.menu, checkable=True)
            choice.triggered.connect(partial(self._choose_table, name))
            self.menu.addAction(choice)
        feature.returns_changed.connect(self._show_returns)

    def load_game(self) -> PokerGame:
        own = self.feature.engine.own_game
        return PokerGame(self.feature.progress.get(PokerRecord), Wallet(own), own.shoe.rng)

    def activate(self) -> None:
        self.feature.ask_for_returns()
        self.scene.returns = self.feature.returns
        super().activate()

    def actions(self) -> Iterator[Action]:
        yield from super().actions()

        def hold_state(position: int, state: TableState) -> ActionState:
            """A key that comes as the cards are landing skips the rest, and still counts."""
            seen = state.snapshot
            is_held = bool(seen and seen.is_deciding and seen.is_held(position))
            return ActionState(bool(seen) and not self.game.draw_refusal(), checked=is_held)

        yield Action(
            "Draw",
            InContext("in video poker", "&Draw"),
            lambda: self.run(self.game.draw),
            ("menuMove", 0),
            "D",
            Bar.TOOLBAR,
            icon="hit",
            tip=Message("Replace the cards that are not held"),
            state=self.enabled_unless(lambda: self.game.draw_refusal()),
        )
        for position in range(HAND_SIZE):
            yield Action(
                f"Hold{position + 1}",
                Message("Hold Card &{number}", number=position + 1),
                partial(self._toggle_hold, position),
                ("menuMove", 0),
                str(position + 1),
                state=partial(hold_state, position),
                checkable=True,
            )
        yield Action(
            "PayTable",
            Message("&Pay Table…"),
            self._open_menu,
            ("menuGame", 2),
            "P",
            label=InContext("a pay table", "Pays"),
            tip=Message("Choose another pay table"),
            state=self.enabled_unless(lambda: self.game.change_refusal()),
        )
        yield Action(
            "NewSession",
            Message("Start a New &Session"),
            self._start_session,
            ("menuGame", 2),
            state=self.enabled_unless(lambda: self.game.change_refusal()),
        )

    def move_places(self, rail: RailLayout) -> dict[str, ButtonPlace]:
        return {"Draw": ButtonPlace(rail.slot(2, 2))}

    def score_text(self, snapshot: PokerSnapshot) -> str:
        session = snapshot.session
        return tr(
            "{hands} · {net} · {mistakes}",
            hands=trn("{count} hand", "{count} hands", session.hands),
            net=tr("Result {chips}", chips=chips_text(session.net, signed=True)),
            mistakes=trn("{count} mistake", "{count} mistakes", session.mistakes),
        )

    def cards_text(self, snapshot: PokerSnapshot) -> str:
        return wording.cards_text(snapshot)

    def description(self, snapshot: PokerSnapshot | None) -> str:
        text = super().description(snapshot)
        if snapshot and snapshot.session.hands:
            return f"{text} {wording.session_text(snapshot.session, self.feature.returns)}"
        return text

    def announcement(self, event: BettingEvent) -> str:
        seen: PokerSnapshot = event.snapshot
        if event.kind is EventKind.DEALT:
            return wording.cards_text(seen)
        return super().announcement(event)

    def rules_text(self) -> RulesText:
        table = self.game.record.table
        lines = tuple(
            (str(LINE_NAMES[line]), tr("{pays} for 1", pays=PAY_TABLES[table][line]))
            for line in Line
        )
        pays = tr("Pay table"), wording.table_text(table, self.feature.returns), lines
        return RulesText(self.title(), wording.rules(), [pays])

    def key_help(self) -> list[tuple[str, str]]:
        return [(tr("Space"), tr("Deal or draw")), *super().key_help()[1:]]

    def advice(self, snapshot: PokerSnapshot) -> Remark:
        if snapshot.is_deciding:
            return Remark(Expression.ADVISING, Speech(*wording.advice(snapshot)))
        return Remark(
            Expression.ADVISING, Speech(wording.game_text(snapshot, self.feature.returns))
        )

    def verdict(self, snapshot: PokerSnapshot) -> Remark | None:
        if not snapshot.money.is_settled:
            return None
        expression = Expression.WINCING if snapshot.cost else Expression.PLEASED
        return Remark(expression, Speech(*wording.verdict(snapshot)))

    def figures(self, snapshot: PokerSnapshot) -> Figures:
        return wording.figures(snapshot, self.feature.returns)

    def show_advising(self, *, is_advising: bool) -> None:
        self.scene.set_advising(is_advising=is_advising)

    def go_on(self) -> None:
        """Draw only once a card is held, or one Space too many would throw away an unseen hand."""
        draw = self.action("Draw")
        if not draw.isEnabled():
            super().go_on()
        elif self.game.record.hold:
            draw.trigger()
        else:
            self.shell.presenter.show_refusal(
                tr("hold a card first, or press {key} to draw five new cards", key=key_name(draw))
            )

    def _toggle_hold(self, position: int) -> None:
        self.shell.view.playback.finish()
        self.run(partial(self.game.toggle_hold, position))
        self.shell.view.announce(wording.hold_text(self.shown, position))

    def _start_session(self) -> None:
        self.run(self.game.start_session)
        self.shell.view.announce(tr("A new session has started."))

    def _choose_table(self, name: str) -> None:
        if self.action("PayTable").isEnabled():
            self.run(partial(self.game.choose_table, name))
            self.shell.view.announce(wording.table_text(name, self.feature.returns))

    def _open_menu(self) -> None:
        self.feature.ask_for_returns()
        self._label_menu()
        self.menu.adjustSize()
        beside_rack = RailLayout(self.scene.geometry).betting_row[1]
        corner = beside_rack.topRight() - self.menu.rect().bottomRight()
        self.menu.popup(self.shell.view.mapToGlobal(corner))
        self.menu.setActiveAction(next(each for each in self.menu.actions() if each.isChecked()))

    def _label_menu(self) -> None:
        for name, choice in zip(PAY_TABLES, self.menu.actions(), strict=True):
            choice.setText(wording.table_text(name, self.feature.returns))
            choice.setChecked(name == self.feature.progress.get(PokerRecord).table)

    def _show_returns(self) -> None:
        self.scene.returns = self.feature.returns
        self._label_menu()
        if not self.shell.view.playback.can_skip:  # Or else the next event draws them.
            self.scene.redraw()
        self.changed.emit()
