"""Changes a game's bets between rounds: by chips, arrows and typing, and by Clear and ×2."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt

from game21_qt.cards.money import CHIP, chips_text, parse_amount
from game21_qt.errors import GameError, refuse
from game21_qt.games.common.betting import BettingGame
from game21_qt.games.common.betting_scene import BettingScene
from game21_qt.i18n.message import Message, as_sentence
from game21_qt.shell.actions import Action
from game21_qt.table.bet_entry import BetEntry
from game21_qt.table.chip_rack import ChipRack
from game21_qt.table.chips import chips_for, rack_for
from game21_qt.table.rail_layout import RailLayout
from game21_qt.table.view import TableView

if TYPE_CHECKING:
    from game21_qt.games.common.betting_mode import BettingMode

_MENU = ("menuMove", 1)


class BetControls(QObject):
    """Carries out what is asked of the scene's chosen bet."""

    def __init__(self, mode: "BettingMode[Any]", scene: BettingScene, view: TableView) -> None:
        super().__init__(scene)
        self._mode, self._scene, self._view = mode, scene, view
        self._rack = ChipRack(view, f"felt{mode.scope.title()}Chip")
        self._rack.chosen.connect(self._add_chip)
        self._entry = entry = BetEntry(view.viewport())
        entry.setObjectName(f"{mode.scope}BetEntry")
        entry.entered.connect(self.confirm)
        entry.left.connect(self.confirm)
        entry.cancelled.connect(self.stop_typing)
        scene.circle_clicked.connect(self._click_circle)
        scene.arrow_pressed.connect(self._press_arrow)
        scene.digit_typed.connect(self._start_typing)

    def actions(self) -> Iterator[Action]:
        enabled_unless, typing = self._mode.enabled_unless, partial(self._start_typing, "")
        state = enabled_unless(self._refusal)
        yield Action("Bet", Message("Type a &Bet"), typing, _MENU, "B", state=state)
        yield Action(
            "ClearBet",
            Message("C&lear Bet"),
            self._clear,
            _MENU,
            "Del",
            label=Message("Clear"),
            tip=Message("Take the bet back"),
            state=enabled_unless(partial(self._refusal, 0)),
        )
        yield Action(
            "DoubleBet",
            Message("Bet T&wice as Much"),
            self._double,
            _MENU,
            "W",
            label=Message("×2"),
            tip=Message("Bet twice as much"),
            state=enabled_unless(lambda: self._refusal(self._amount + CHIP)),
        )

    def place(self, *, is_shown: bool) -> None:
        """Show the rack on the rail, or hide it, and keep any typing on its circle."""
        is_open = is_shown and self._scene.is_open
        values = rack_for(*self._game.limits) if is_open else []
        place = RailLayout(self._scene.geometry).betting_row[0]
        self._rack.show_chips(values, place, enabled=self._mode.action("Bet").isEnabled())
        if is_open:
            self._entry.place(self._scene.circles()[self._scene.chosen].rect)
        else:
            self.stop_typing()

    @property
    def is_typing(self) -> bool:
        return not self._entry.isHidden()

    def _start_typing(self, typed: str) -> None:
        self._entry.setText(typed or chips_text(self._amount))
        self._entry.show()
        self._entry.setFocus()
        if not typed:
            self._entry.selectAll()
        self._mode.changed.emit()

    def confirm(self) -> bool:
        """Place any bet that is being typed, or else say what is wrong and return False."""
        if not self.is_typing:
            return True
        try:
            amount = parse_amount(self._entry.text(), self._game.limits[0])
            refuse(self._game.bet_refusal(self._scene.chosen, amount))
        except GameError as error:
            self._entry.selectAll()
            self._set_problem(as_sentence(error))
            self._view.announce(self._scene.problem)
            return False
        self.stop_typing()
        self._mode.run(partial(self._game.set_bet, self._scene.chosen, amount))
        return True

    def stop_typing(self) -> None:
        if self.is_typing:
            had_focus = self._entry.hasFocus()
            self._entry.blockSignals(True)  # Losing the focus would place the bet.
            if had_focus:
                self._view.setFocus()
            self._entry.hide()
            self._entry.blockSignals(False)
            self._set_problem("")
            self._mode.changed.emit()

    @property
    def _game(self) -> BettingGame:
        game: BettingGame = self._mode.game
        return game

    @property
    def _amount(self) -> int:
        return self._game.bets[self._scene.chosen]

    def _refusal(self, amount: int | None = None) -> Message | None:
        """Return why no bet can be placed, or why the one that is there cannot become `amount`."""
        if self._game.is_broke:
            return self._game.deal_refusal()
        if amount is not None and not self._amount:
            return Message("there is no bet")
        return self._game.bet_refusal(self._scene.chosen, amount or 0)

    def _set_problem(self, problem: str) -> None:
        if problem != self._scene.problem:
            self._scene.problem = problem
            self._scene.redraw()

    def _finish_or_drop_typing(self) -> None:
        self.confirm()
        self.stop_typing()

    def _clear(self) -> None:
        self.stop_typing()
        self._change_bet(-self._amount)

    def _double(self) -> None:
        self._finish_or_drop_typing()
        self._change_bet(self._amount)

    def _change_bet(self, change: int) -> None:
        self._finish_or_drop_typing()
        self._mode.run(partial(self._game.change_bet, self._scene.chosen, change))

    def _add_chip(self, value: int) -> None:
        before = self._amount
        self._change_bet(value)
        if value > 0 and self._amount > before:
            self._rack.toss(value, self._scene.stack_pose(self._scene.chosen))

    def _choose(self, circle: int) -> None:
        self._finish_or_drop_typing()
        self._scene.chosen = circle
        self._scene.redraw()
        self._mode.changed.emit()
        self._view.announce(self._mode.bet_text(circle, self._amount))

    def _click_circle(self, circle: int, button: Qt.MouseButton) -> None:
        if not (was_chosen := circle == self._scene.chosen):
            self._choose(circle)
        if button == Qt.MouseButton.RightButton:
            chips = chips_for(self._amount)
            self._change_bet(-chips[-1] if chips else 0)  # The top one.
        elif was_chosen:
            self._start_typing("")

    def _press_arrow(self, along: int, up: int) -> None:
        if up:
            self._change_bet(up * self._game.limits[0] * CHIP)
        else:
            self._choose((self._scene.chosen + along) % len(self._game.bets))
