"""The base of the mode of a game for chips: dealing, betting, buying in and the coach."""

from collections.abc import Iterator
from typing import Any, ClassVar, TypeVar

from PySide6.QtCore import Qt

from game21_qt.cards.money import chips_text
from game21_qt.games.common.bets import BetControls
from game21_qt.games.common.betting import BettingEvent, BettingGame, EventKind, Money
from game21_qt.games.common.betting_scene import BettingScene
from game21_qt.games.common.coach import GameCoach
from game21_qt.games.common.feature import GameFeature
from game21_qt.games.common.figures import Figures
from game21_qt.games.common.mode import ButtonColours, ButtonPlace, GameMode
from game21_qt.i18n.message import Message, as_sentence, tr
from game21_qt.shell.actions import Action, ActionState, Bar
from game21_qt.shell.mascot.widget import Remark
from game21_qt.shell.mode import Coaching, Status
from game21_qt.shell.scope import BLACKJACK
from game21_qt.table.announcer import sentences
from game21_qt.table.felt_button import QUIET
from game21_qt.table.notice_item import SEPARATOR
from game21_qt.table.rail_layout import SLOTS, RailLayout, split
from game21_qt.table.style import GOLD

_Game = TypeVar("_Game", bound=BettingGame)


class BettingMode(GameMode[_Game]):
    """Plays a `BettingGame` on a `BettingScene`."""

    button_colours: ClassVar[ButtonColours] = (
        *((name, QUIET) for name in ("ClearBet", "DoubleBet")),
        *((name, GOLD.name()) for name in ("BuyIn", "Blackjack", "Deal")),
    )
    bet_tools: ClassVar[tuple[str, ...]] = ("ClearBet", "DoubleBet")  # Beside the rack.
    bet_names: ClassVar[tuple[Message, ...]]  # Each has a field for its `chips`.
    advises_unasked: ClassVar[bool] = False  # Even with the coach turned off.

    def __init__(self, feature: GameFeature, scene: BettingScene) -> None:
        # These two offer actions, which the base class asks for.
        self.bets = BetControls(self, scene, feature.shell.view)
        self._coach = GameCoach(self, feature.shell)
        super().__init__(feature, scene)
        self._betting_scene, self.coaching = scene, Coaching.AS_PREFERRED
        scene.bankroll_moved.connect(self.changed, Qt.ConnectionType.QueuedConnection)
        scene.went_on.connect(self.go_on)
        scene.drawn.connect(self._place_bets)
        self.shell.presenter.refreshed.connect(self._place_bets)

    # Hooks

    def move_places(self, rail: RailLayout) -> dict[str, ButtonPlace]:
        """Return the places of the buttons that are shown during a round."""
        raise NotImplementedError

    def score_text(self, snapshot: Any) -> str:
        raise NotImplementedError

    def cards_text(self, snapshot: Any) -> str:
        """Return the cards on the felt in whole sentences, for a screen reader."""
        raise NotImplementedError

    def advice(self, snapshot: Any) -> Remark:
        """Return what the fox says of the decision, or between rounds of the game."""
        raise NotImplementedError

    def verdict(self, snapshot: Any) -> Remark | None:
        """Return what he says of the decision in the round that is over, if it had one."""
        raise NotImplementedError

    def figures(self, snapshot: Any) -> Figures:
        raise NotImplementedError

    def show_advising(self, *, is_advising: bool) -> None:
        """Mark on the felt what the fox is advising, or stop."""

    def go_on(self) -> None:
        """Do what Space and Enter do: deal, or else what has to come before a deal."""
        actions = map(self.action, ("Deal", "BuyIn", "Blackjack"))
        if action := next((each for each in actions if each.isEnabled()), None):
            action.trigger()

    # The mode

    def activate(self) -> None:
        self._coach.start()
        self.feature.engine.happened.connect(self._follow_blackjack)
        super().activate()

    def deactivate(self) -> None:
        self.bets.stop_typing()
        self._coach.stop()
        self.feature.engine.happened.disconnect(self._follow_blackjack)

    def actions(self) -> Iterator[Action]:
        yield Action(
            "Deal",
            Message("&New Hand"),
            self._deal,
            ("menuGame", 0),
            "N",
            Bar.TOOLBAR,
            icon="new-hand",
            tip=Message("Deal a new hand"),
            state=self.enabled_unless(
                lambda: None if self.bets.is_typing else self.game.deal_refusal()
            ),
        )
        yield from self.bets.actions()
        yield Action(
            "BuyIn",
            Message("Bu&y In"),
            lambda: self.run(self.game.buy_in),
            ("menuMove", 1),
            "Y",
            tip=Message("Take more play chips. They cost nothing"),
            state=self.enabled_unless(lambda: self.game.buy_in_refusal()),
        )
        yield Action(
            "Blackjack",
            Message("Back to the Blackjack Hand"),
            lambda: self.shell.start_mode("game", BLACKJACK),
            state=lambda at: ActionState(bool(at.snapshot and at.snapshot.money.is_locked)),
        )
        yield from self._coach.actions()

    def button_places(self, snapshot: Any, rail: RailLayout) -> dict[str, ButtonPlace]:
        money: Money = snapshot.money
        places = {"Deal": ButtonPlace(rail.slot(SLOTS - 1), tr("Deal"))}
        if money.is_locked:
            return places | {"Blackjack": ButtonPlace(rail.slot(1, 3))}
        if self._betting_scene.is_open:
            boxes = split(rail.betting_row[1], max(3, len(self.bet_tools)), rail.gap // 2)
            return places | dict(zip(self.bet_tools, map(ButtonPlace, boxes), strict=False))
        if money.buy_in:
            label = tr("Buy In for {chips}", chips=chips_text(money.buy_in))
            return places | {"BuyIn": ButtonPlace(rail.slot(0, 2), label)}
        return places | self.move_places(rail)

    def status(self, snapshot: Any) -> Status:
        if snapshot is None:
            return Status()
        bankroll = tr("Bankroll {chips}", chips=chips_text(snapshot.money.bankroll))
        has_no_room = self.shell.view.isVisible() and not self._betting_scene.bankroll.isVisible()
        prompt = bankroll if has_no_room else ""
        return Status(self.score_text(snapshot), prompt, bankroll, self.title())

    def key_help(self) -> list[tuple[str, str]]:
        return [
            (tr("Space"), tr("Skip the animation, or deal")),
            ("0–9", tr("Type a bet")),
            ("↑ ↓", tr("Change the bet")),
        ]

    def description(self, snapshot: Any) -> str:
        if snapshot is None:
            return ""
        money: Money = snapshot.money
        amounts = money.stakes if money.in_play else money.next_bets
        bets = (self.bet_text(circle, each) for circle, each in enumerate(amounts) if each)
        return " ".join(
            filter(None, (self.cards_text(snapshot), self.notice_text(snapshot), *bets))
        )

    def hand_text(self, snapshot: Any) -> str:
        return self.cards_text(snapshot) if snapshot else ""

    def announcement(self, event: BettingEvent) -> str:
        snapshot, chosen = event.snapshot, self._betting_scene.chosen
        bankroll = self.bankroll_text(snapshot)
        if event.kind is EventKind.SEATED:
            return sentences([self.title(), self.description(snapshot), bankroll])
        if event.kind is EventKind.BOUGHT_IN:
            return as_sentence(bankroll)
        if event.kind is EventKind.BET_CHANGED:
            return self.bet_text(chosen, snapshot.money.next_bets[chosen])
        if event.kind is EventKind.SETTLED:
            return sentences([self.notice_text(snapshot), bankroll])
        return ""

    def bet_text(self, circle: int, amount: int) -> str:
        return str(self.bet_names[circle].with_values(chips=chips_text(amount)))

    def notice_text(self, snapshot: Any) -> str:
        """Return the plaque's words as sentences."""
        notice = self._betting_scene.waiting_notice(snapshot)
        parts = (notice.text, *notice.detail.split(SEPARATOR), notice.figure)
        return " ".join(as_sentence(part.rstrip(".")) for part in parts if part)

    def _follow_blackjack(self) -> None:
        """Show the chips again, since a computer may have ended the hand that held them."""
        self.happened.emit(self.game.start())

    def _deal(self) -> None:
        if self.bets.confirm():
            self.run(self.game.deal)

    def _place_bets(self) -> None:
        self.bets.place(is_shown=self._betting_scene.is_populated and self.shown is not None)
