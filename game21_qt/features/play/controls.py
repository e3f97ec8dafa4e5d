"""The buttons on the blackjack felt: the moves, Deal, the rack and the table's sign."""

from functools import cached_property

from PySide6.QtCore import QObject, QRect

from game21_qt.blackjack.events import Snapshot
from game21_qt.blackjack.moves import Move
from game21_qt.cards.money import chips_text
from game21_qt.features.play.bets import BetController
from game21_qt.features.play.notices import offer_to_person
from game21_qt.features.play.scene import BlackjackScene
from game21_qt.i18n.direction import isolate
from game21_qt.i18n.message import tr
from game21_qt.shell.shell import Shell
from game21_qt.table.chip_rack import ChipRack
from game21_qt.table.chips import rack_for
from game21_qt.table.circle_item import stack_pose
from game21_qt.table.felt_button import (
    BLUE,
    GREEN,
    GREY,
    PURPLE,
    QUIET,
    RED,
    FeltButton,
)
from game21_qt.table.rail_layout import SLOTS, split
from game21_qt.table.style import GOLD

# In the order of their slots on the rail, with Hit and Stand in the middle. Deal has the last.
_MOVES = {"Surrender": GREY, "Split": PURPLE, "Hit": GREEN, "Stand": RED, "Double": BLUE}
_BET_TOOLS = ("ClearBet", "DoubleBet", "UndoBet", "RepeatBet")
_COUNTERS_TOOLS = (*_BET_TOOLS, "SitOut")
_SHOWN_IF_ENABLED = ("UndoBet", "RepeatBet")  # Most rounds have no use for them.
_COLOURS = (
    _MOVES
    | {"Insure": BLUE, "Decline": GREY, "BuyIn": GOLD.name()}
    | dict.fromkeys(_COUNTERS_TOOLS, QUIET)
    | {"NewHand": GOLD.name(), "Lobby": QUIET}
)
_ANSWERS = {Move.INSURE: "Insure", Move.SURRENDER: "SurrenderNow"}  # They accept an offer.


class FeltControls(QObject):
    """Makes the buttons, and keeps them in step with their actions and with the scene."""

    def __init__(self, shell: Shell, scene: BlackjackScene, bets: BetController) -> None:
        super().__init__(scene)
        self._shell, self._scene, self._bets = shell, scene, bets
        self.rack = ChipRack(shell.view, "feltChip")
        self.rack.chosen.connect(self._add_chip)
        scene.drawn.connect(self._update)
        shell.presenter.refreshed.connect(self._update)

    @cached_property
    def buttons(self) -> dict[str, FeltButton]:
        """By the name of its action. They are made on first use, when every action exists."""
        view, actions = self._shell.view, self._shell.actions
        buttons = {
            name: FeltButton(view, actions[f"action{name}"], colour)
            for name, colour in _COLOURS.items()
        }
        # Surrender keeps its place on the rail, so the question has a second button for it.
        answer = FeltButton(
            view, actions["actionSurrender"], RED, f"felt{_ANSWERS[Move.SURRENDER]}"
        )
        return buttons | {_ANSWERS[Move.SURRENDER]: answer}

    def _update(self) -> None:
        scene, snapshot = self._scene, self._scene.snapshot
        if snapshot is None:
            return
        is_on_view = self._shell.view.table is scene and scene.is_populated and not scene.exhibit
        places = self._places(snapshot) if is_on_view else {}
        for name, button in self.buttons.items():
            button.setGeometry(places.get(name, button.geometry()))
            label, note = _words(name, snapshot)
            is_idle = name in _SHOWN_IF_ENABLED and not button.action.isEnabled()
            button.follow_action(visible=name in places and not is_idle, label=label, note=note)
        values, place = [], QRect()
        if _BET_TOOLS[0] in places:
            values = rack_for(snapshot.rules.min_bet, snapshot.rules.max_bet)
            place = scene.layout.rail.betting_row[0]
        self.rack.show_chips(values, place, enabled=self._shell.actions["actionBet"].isEnabled())

    def _places(self, snapshot: Snapshot) -> dict[str, QRect]:
        """Return the place of each button that is to be shown."""
        scene, rail = self._scene, self._scene.layout.rail
        places = {"NewHand": rail.slot(SLOTS - 1)}
        if scene.betting.is_open:
            tools = _COUNTERS_TOOLS if self._may_sit_out else _BET_TOOLS
            boxes = split(rail.betting_row[1], len(tools), rail.gap // 2)
            places |= zip(tools, boxes, strict=True)
        else:
            places |= {name: rail.slot(number) for number, name in enumerate(_MOVES)}
        if answers := scene.answers.toRect():
            offer = offer_to_person(snapshot)
            names = (_ANSWERS[offer.move], "Decline") if offer else ("BuyIn",)
            places |= zip(names, split(answers, len(names), rail.gap), strict=True)
        if rail.right_end and not scene.prompt:
            places["Lobby"] = rail.right_end
        return places

    @property
    def _may_sit_out(self) -> bool:
        """Whether Sit Out is worth its room on the felt. Others have it in the menu."""
        shell = self._shell
        return shell.settings.preferences.is_counting and shell.actions["actionSitOut"].isVisible()

    def _add_chip(self, value: int) -> None:
        scene = self._scene
        assert scene.snapshot
        spot, side_bet = scene.betting.place
        before = scene.snapshot.spots[spot].next_amount(side_bet)
        self._bets.raise_bet(value)
        if scene.snapshot.spots[spot].next_amount(side_bet) > before:
            circle = scene.layout.spots[spot].next_circle(side_bet)
            self.rack.toss(value, stack_pose(circle, is_side_bet=bool(side_bet)))


def _words(name: str, snapshot: Snapshot) -> tuple[str, str]:
    """Return a button's label and note, where they are not its action's name and key."""
    if name == "NewHand":
        return tr("Deal"), ""
    if name == "BuyIn":
        return tr("Buy In for {chips}", chips=chips_text(snapshot.buy_in)), ""
    if name != "Lobby":
        return "", ""
    if snapshot.next_table:
        note = tr("Next: {table}", table=snapshot.next_table.shown_title)
    else:
        note = tr("Change table")
    return isolate(snapshot.table.shown_title), note
