"""The mode in which Klondike is played."""

from collections.abc import Callable, Iterator
from functools import partial

from game21_qt.games.common.feature import GameFeature
from game21_qt.games.common.mode import ButtonPlace, GameMode
from game21_qt.games.klondike import advice, wording
from game21_qt.games.klondike.actions import klondike_actions
from game21_qt.games.klondike.game import (
    KlondikeEvent,
    KlondikeGame,
    KlondikeRecord,
    KlondikeSnapshot,
)
from game21_qt.games.klondike.position import DRAWS, Move
from game21_qt.games.klondike.scene import KlondikeScene
from game21_qt.i18n.message import tr, trn
from game21_qt.shell.actions import Action
from game21_qt.shell.mode import RulesText, Status
from game21_qt.shell.widgets.dialogs import open_dialog
from game21_qt.shell.widgets.message_boxes import ask
from game21_qt.table.felt_button import BLUE, QUIET
from game21_qt.table.rail_layout import SLOTS, RailLayout
from game21_qt.table.style import GOLD


class KlondikeMode(GameMode[KlondikeGame]):
    scope = "klondike"
    button_colours = (
        *((name, QUIET) for name in ("ChooseDeal", "Undo", "Redo")),
        ("Hint", BLUE),
        ("Collect", QUIET),
        ("Finish", GOLD.name()),
        *((name, QUIET) for name in ("DrawThree", "NewDeal")),
    )

    def __init__(self, feature: GameFeature) -> None:
        self.scene = KlondikeScene()
        super().__init__(feature, self.scene)
        self._hinted: tuple[KlondikeSnapshot, str] | None = None
        self.scene.moved.connect(self._play)
        self.scene.refused.connect(self.shell.presenter.show_refusal)

    def load_game(self) -> KlondikeGame:
        rng = self.feature.engine.own_game.shoe.rng
        return KlondikeGame(self.feature.progress.get(KlondikeRecord), rng)

    def actions(self) -> Iterator[Action]:
        return klondike_actions(self)

    def button_places(self, snapshot: KlondikeSnapshot, rail: RailLayout) -> dict[str, ButtonPlace]:
        places = {
            name: ButtonPlace(rail.slot(n)) for n, name in enumerate(("Undo", "Redo", "Hint"))
        }
        places["NewDeal"] = ButtonPlace(rail.slot(SLOTS - 1))
        places["Finish" if snapshot.can_finish else "Collect"] = ButtonPlace(rail.slot(3))
        places["DrawThree"] = ButtonPlace(
            rail.slot(SLOTS - 2),
            tr("{count} at a Time", count=snapshot.draw),
            tr("Change to {count}", count=_other_draw(snapshot.draw)),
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
        prompt = "" if snapshot.made else tr("Build each suit up from its ace. F1 explains")
        if snapshot.is_stuck:
            prompt = tr("The hint finds no useful move")
        if snapshot.can_finish:
            prompt = tr("You cannot lose now: Finish plays the rest")
        if self._hinted and self._hinted[0] is snapshot:
            prompt = self._hinted[1]
        return Status(score, prompt, table=self.title())

    def description(self, snapshot: KlondikeSnapshot | None) -> str:
        return wording.table_text(snapshot) if snapshot else ""

    def hand_text(self, snapshot: KlondikeSnapshot | None) -> str:
        return wording.stock_text(snapshot) if snapshot else ""

    def dealer_text(self, snapshot: KlondikeSnapshot | None) -> str:
        return wording.foundations_text(snapshot) if snapshot else ""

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

    def show_hint(self) -> None:
        self.scene.cancel_carry()
        self.scene.show_hint(move := advice.hint(self.game.position))
        text = wording.hint_text(self.shown, move) if move else tr("The hint finds no useful move")
        self._hinted = self.shown, text
        self.shell.presenter.clear_refusal()
        self.shell.view.announce(text)

    def confirm(self, label: str, command: Callable[[], list[KlondikeEvent]]) -> None:
        """Run a command that starts a deal, asking first if that would lose some play."""
        if self.game.is_under_way:
            detail = tr("The moves that you have made will be lost.")
            answers = {label: partial(self.run, command)}
            ask(self.shell.window, tr("Start again?"), detail, answers)
        else:
            self.run(command)

    def switch_draw(self) -> None:
        record = self.game.record
        draw = _other_draw(record.draw)
        self.confirm(
            tr("Draw {count} at a Time", count=draw), partial(self.game.deal, record.number, draw)
        )

    def ask_for_number(self) -> None:
        from game21_qt.games.klondike.deal_dialog import DealDialog

        game = self.game
        dialog = DealDialog(game.record.number, self.shell.window, loses_play=game.is_under_way)
        dialog.accepted.connect(lambda: self.run(partial(game.deal, dialog.number.value())))
        open_dialog(dialog)


def _other_draw(draw: int) -> int:
    """Return 3 for 1, and 1 for 3."""
    return next(each for each in DRAWS if each != draw)
