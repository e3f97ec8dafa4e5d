"""The mode in which Klondike is played."""

from collections.abc import Callable, Iterator
from functools import partial

from game21_qt.cards.card import Card, card_title
from game21_qt.games.common.feature import GameFeature
from game21_qt.games.common.mode import ButtonPlace, GameMode
from game21_qt.games.klondike import advice, wording
from game21_qt.games.klondike.game import (
    KlondikeEvent,
    KlondikeGame,
    KlondikeRecord,
    KlondikeSnapshot,
)
from game21_qt.games.klondike.position import DRAWS, Move
from game21_qt.games.klondike.scene import KlondikeScene
from game21_qt.i18n.message import Message, tr, trn
from game21_qt.shell.actions import Action, ActionState, Bar
from game21_qt.shell.mode import RulesText, Status
from game21_qt.shell.state import TableState
from game21_qt.shell.widgets.dialogs import open_dialog
from game21_qt.shell.widgets.message_boxes import ask
from game21_qt.table.felt_button import BLUE, QUIET
from game21_qt.table.rail_layout import SLOTS, RailLayout
from game21_qt.table.style import GOLD

_ONE, _THREE = DRAWS


class KlondikeMode(GameMode[KlondikeGame]):
    scope = "klondike"
    button_colours = (
        *((name, QUIET) for name in ("ChooseDeal", "Undo", "Redo")),
        ("Hint", BLUE),
        ("Finish", GOLD.name()),
        *((name, QUIET) for name in ("DrawThree", "NewDeal")),
    )

    def __init__(self, feature: GameFeature) -> None:
        self.scene = KlondikeScene()
        super().__init__(feature, self.scene)
        self._hinted: tuple[KlondikeSnapshot, str] | None = None
        self.scene.moved.connect(self._play)
        self.scene.refused.connect(self._refuse_card)

    def load_game(self) -> KlondikeGame:
        rng = self.feature.engine.own_game.shoe.rng
        return KlondikeGame(self.feature.progress.get(KlondikeRecord), rng)

    def actions(self) -> Iterator[Action]:
        always, unless = self.unless(lambda: None), self.unless

        def draw_three(state: TableState) -> ActionState:
            return always(state)._replace(checked=bool(state.snapshot and state.snapshot.draw > 1))

        in_game, in_moves = ("menuGame", 0), ("menuMove", 0)
        yield Action(
            "NewDeal",
            Message("&New Deal"),
            lambda: self._confirm(tr("New Deal"), self.game.deal),
            in_game,
            "N",
            Bar.TOOLBAR,
            icon="new-hand",
            tip=Message("Start another deal"),
            state=always,
        )
        yield Action(
            "ChooseDeal",
            Message("&Choose a Deal…"),
            self._ask_for_number,
            in_game,
            "Ctrl+Shift+N",
            tip=Message("Play a deal by its number"),
            state=always,
        )
        yield Action(
            "Restart",
            Message("&Restart This Deal"),
            lambda: self.run(self.game.restart),
            in_game,
            "R",
            state=unless(lambda: self.game.undo_refusal()),
        )
        yield Action(
            "DrawThree",
            Message("Draw &Three at a Time"),
            self._switch_draw,
            ("menuGame", 2),
            tip=Message("Start this deal again, drawing the other number of cards"),
            state=draw_three,
            checkable=True,
        )
        yield Action(
            "Draw",
            Message("&Draw"),
            lambda: self.run(self.game.turn_stock),
            in_moves,
            "D",
            Bar.TOOLBAR,
            icon="hit",
            tip=Message("Draw from the stock, or turn the waste over"),
            state=unless(lambda: self.game.stock_refusal()),
        )
        yield Action(
            "Undo",
            Message("&Undo"),
            lambda: self.run(self.game.undo),
            in_moves,
            "U",
            Bar.TOOLBAR,
            icon="undo",
            tip=Message("Take back the last move"),
            state=unless(lambda: self.game.undo_refusal()),
            other_shortcuts=("Ctrl+Z",),
        )
        yield Action(
            "Redo",
            Message("R&edo"),
            lambda: self.run(self.game.redo),
            in_moves,
            "E",
            tip=Message("Make the move that was undone"),
            state=unless(lambda: self.game.redo_refusal()),
            other_shortcuts=("Ctrl+Shift+Z",),
        )
        yield Action(
            "Finish",
            Message("&Finish"),
            lambda: self.run(self.game.finish),
            in_moves,
            "F",
            tip=Message("Play all the cards that are left to the foundations"),
            state=lambda at: ActionState(
                not at.is_busy and bool(at.snapshot and at.snapshot.can_finish)
            ),
        )
        yield Action(
            "Hint",
            Message("&Hint"),
            self._hint,
            ("menuLearn", 0),
            "T",
            Bar.TOOLBAR_END,
            icon="hint",
            tip=Message("Show a good move"),
            state=unless(lambda: Message("you have won") if self.game.position.is_won else None),
        )

    def button_places(self, snapshot: KlondikeSnapshot, rail: RailLayout) -> dict[str, ButtonPlace]:
        places = {
            name: ButtonPlace(rail.slot(n)) for n, name in enumerate(("Undo", "Redo", "Hint"))
        }
        places["NewDeal"] = ButtonPlace(rail.slot(SLOTS - 1))
        if snapshot.can_finish:
            places["Finish"] = ButtonPlace(rail.slot(3))
        places["DrawThree"] = ButtonPlace(
            rail.slot(SLOTS - 2),
            tr("Draw {count}", count=snapshot.draw),
            tr("Change to {count}", count=_ONE + _THREE - snapshot.draw),
        )
        if rail.left_end:
            label = tr("Deal {number}", number=str(snapshot.number))
            places["ChooseDeal"] = ButtonPlace(rail.left_end, label, tr("Choose another"))
        return places

    def status(self, snapshot: KlondikeSnapshot | None) -> Status:
        if snapshot is None:
            return Status()
        score = tr(
            "Deal {number} · {moves} · Won {wins} of {played}",
            number=str(snapshot.number),
            moves=trn("{count} move", "{count} moves", snapshot.made),
            wins=snapshot.wins,
            played=snapshot.played,
        )
        prompt = tr("The hint finds no useful move") if snapshot.is_stuck else ""
        if self._hinted and self._hinted[0] is snapshot:
            prompt = self._hinted[1]
        return Status(score, prompt, table=self.title())

    def description(self, snapshot: KlondikeSnapshot | None) -> str:
        return wording.table_text(snapshot) if snapshot else ""

    def announcement(self, event: KlondikeEvent) -> str:
        return wording.announcement(event)

    def rules_text(self) -> RulesText:
        return RulesText(self.title(), wording.rules())

    def key_help(self) -> list[tuple[str, str]]:
        return [
            ("← ↑ ↓ →", tr("Choose a card")),
            ("1–7, 0", tr("Go to a column, or to the waste")),
            (tr("Space"), tr("Send it to a place that takes it")),
            (tr("Enter"), tr("Pick it up, or drop it")),
        ]

    def _play(self, move: Move) -> None:
        self.run(partial(self.game.play, move))

    def _refuse_card(self, card: Card) -> None:
        self.show_refusal(tr("the {card} has nowhere to go", card=card_title(card)))

    def _hint(self) -> None:
        self.scene.cancel_carry()
        self.scene.show_hint(move := advice.hint(self.game.position))
        text = wording.hint_text(self.shown, move) if move else tr("The hint finds no useful move")
        self._hinted = self.shown, text
        self.shell.presenter.clear_refusal()
        self.shell.view.announce(text)

    def _confirm(self, label: str, command: Callable[[], list[KlondikeEvent]]) -> None:
        """Run a command that starts a deal, asking first if that would lose some play."""
        if self.game.is_under_way:
            detail = tr("The moves that you have made will be lost.")
            answers = {label: partial(self.run, command)}
            ask(self.shell.window, tr("Give up this deal?"), detail, answers)
        else:
            self.run(command)

    def _switch_draw(self) -> None:
        record = self.game.record
        draw = _ONE + _THREE - record.draw
        self._confirm(tr("Draw {count}", count=draw), partial(self.game.deal, record.number, draw))

    def _ask_for_number(self) -> None:
        from game21_qt.games.klondike.deal_dialog import DealDialog

        game = self.game
        dialog = DealDialog(game.record.number, self.shell.window, loses_play=game.is_under_way)
        dialog.accepted.connect(lambda: self.run(partial(game.deal, dialog.number.value())))
        open_dialog(dialog)
