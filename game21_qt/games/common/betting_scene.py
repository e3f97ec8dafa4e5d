"""The base of the felt of a game for chips: its circles, stakes, bankroll and results."""

from collections.abc import Hashable, Sequence
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QKeyEvent

from game21_qt.cards.money import CHIP
from game21_qt.games.common.betting import BettingEvent, EventKind, Money
from game21_qt.i18n.message import tr
from game21_qt.table.amount_badges import amount_badges
from game21_qt.table.badge_item import BadgeGroup
from game21_qt.table.bankroll_item import BankrollItem
from game21_qt.table.bet_entry import BET_ARROWS
from game21_qt.table.chip_layer import PAY_ARRIVAL, ChipStack
from game21_qt.table.circle_item import Circle, CircleGroup, stack_pose
from game21_qt.table.motion import Pose
from game21_qt.table.notice_item import Notice
from game21_qt.table.plaque import Finish
from game21_qt.table.rail_layout import RailLayout
from game21_qt.table.scene import CONFIRM_KEYS, TableScene, Timing
from game21_qt.table.sparkles_item import SparklesItem

_APPEAR = 520  # The most milliseconds that a result takes to come in.
_TIMINGS = {
    EventKind.SWEPT: Timing(0, 300),
    EventKind.SHUFFLED: Timing(0, 1500),
    EventKind.STAKED: Timing(0, 160),
    EventKind.DEALT: Timing(60, 320),
    EventKind.SIDE_BET_PAID: Timing(300, 1200),
}
_SOUNDS = {
    EventKind.BET_CHANGED: "chip",
    EventKind.BOUGHT_IN: "payout",
    EventKind.SWEPT: "sweep",
    EventKind.SHUFFLED: "shuffle",
    EventKind.DEALT: "deal",
    EventKind.SIDE_BET_PAID: "payout",
}
# By the finish of a result's plaque: its milliseconds, its sound and its number of sparkles.
_RESULTS = {
    Finish.ROYAL: (2000, "blackjack", 70),
    Finish.GOLD: (1300, "win", 26),
    Finish.PLAIN: (650, "lose", 0),
}


def bet_notice(limits: tuple[int, int]) -> Notice:
    low, high = limits
    return Notice(
        tr("Place your bet"), tr("Click chips or type, {low} to {high}", low=low, high=high)
    )


class BettingScene(TableScene):
    """Shows `BettingEvent`s. The game draws its own cards, and words its own results."""

    went_on = Signal()  # Space or Enter.
    circle_clicked = Signal(int, object)  # Its number, and the mouse button.
    arrow_pressed = Signal(int, int)  # The step from circle to circle, and the step of the bet.
    digit_typed = Signal(str)
    bankroll_moved = Signal()  # The rail has gained or lost the room for it.

    def __init__(self) -> None:
        super().__init__()
        self.snapshot: Any = None
        self.chosen = 0  # The circle whose bet is changed.
        self.problem = ""  # Why the last change to a bet was refused.
        self.bankroll, self.amounts = BankrollItem(), BadgeGroup(self)
        self._circles = CircleGroup(self)
        self._is_waiting = False
        self._sparkles: SparklesItem | None = None
        self._count = QVariantAnimation(self)
        self._count.valueChanged.connect(self._count_up)
        self.addItem(self.bankroll)

    # Hooks

    def circles(self) -> Sequence[Circle]:
        """Return a circle for each stake. The first are those of the bets."""
        raise NotImplementedError

    def draw_cards(self, snapshot: Any, kind: EventKind | None, milliseconds: int) -> None:
        """Show all that is the game's own, as an event of this kind brings it or else at once."""
        raise NotImplementedError

    def notice_for(self, snapshot: Any) -> Notice:
        """Return the question, the result or the call for a bet."""
        raise NotImplementedError

    def notice_y(self) -> float:
        raise NotImplementedError

    # Events

    def timing(self, event: BettingEvent, *, is_last: bool) -> Timing:
        if event.kind is EventKind.SETTLED:
            return Timing(260, _RESULTS[self.notice_for(event.snapshot).finish][0])
        return _TIMINGS.get(event.kind, Timing())

    def is_instant(self, event: BettingEvent) -> bool:
        return event.kind in (
            EventKind.SEATED,
            EventKind.BET_CHANGED,
            EventKind.BOUGHT_IN,
            EventKind.CHANGED,
        )

    def restarts_table(self, event: BettingEvent) -> bool:
        return event.kind is EventKind.SEATED

    def sound_for(self, event: BettingEvent) -> str | None:
        if event.kind is not EventKind.SETTLED:
            return _SOUNDS.get(event.kind)
        is_even = not sum(event.snapshot.money.nets)
        return "push" if is_even else _RESULTS[self.notice_for(event.snapshot).finish][1]

    def show_event(self, event: BettingEvent, *, is_last: bool) -> None:
        self.snapshot, self._is_waiting, self.problem = event.snapshot, is_last, ""
        if event.kind is EventKind.STAKED or not self.is_open:
            self.chosen = 0  # The next chip is most likely for the main bet.
        self.redraw()

    def animate_event(self, event: BettingEvent, milliseconds: int, *, is_last: bool) -> None:
        if not (self.is_populated and self.snapshot):
            return
        before, after, self._is_waiting = self.snapshot.money, event.snapshot.money, False
        self.draw_cards(event.snapshot, event.kind, milliseconds)
        is_paying = event.kind in (EventKind.SETTLED, EventKind.SIDE_BET_PAID)
        notice = self.notice_for(event.snapshot) if is_paying else None
        if notice:
            self._pay(before, after, notice, milliseconds)
        else:
            self._draw_money(after, milliseconds)
        self.show_notice(notice, self.notice_y(), min(milliseconds, _APPEAR))
        self.drawn.emit()

    # Drawing

    @property
    def is_open(self) -> bool:
        """Whether the bets can be changed."""
        money = self.snapshot.money if self._is_waiting else None
        return money is not None and not (money.in_play or money.is_locked or money.buy_in)

    def draw(self) -> None:
        self._count.stop()
        if self._sparkles:
            self._sparkles.stop()
            self.removeItem(self._sparkles)
            self._sparkles = None
        if self.snapshot is None:
            super().draw()
            return
        self.draw_cards(self.snapshot, None, 0)
        self._draw_money(self.snapshot.money, 0)
        notice = Notice(self.problem) if self.problem else self.waiting_notice(self.snapshot)
        self.show_notice(notice if self._is_waiting else None, self.notice_y())

    def stack_pose(self, circle: int) -> Pose:
        return stack_pose(self.circles()[circle].rect, is_side_bet=circle > 0)

    def waiting_notice(self, snapshot: Any) -> Notice:
        """Return the game's notice, or else why there can be no play."""
        money: Money = snapshot.money
        if money.is_locked:
            detail = tr("Your chips are in it, so this game has to wait")
            return Notice(tr("Finish your blackjack hand first"), detail)
        notice = self.notice_for(snapshot)
        if money.buy_in and money.is_settled:
            return notice._replace(detail=tr("Out of chips"))
        if money.buy_in:
            return Notice(tr("Out of chips"), tr("More cost nothing"))
        return notice

    def _draw_money(self, money: Money, milliseconds: int) -> None:
        box = QRectF(RailLayout(self.geometry).left_end)
        if self.bankroll.isVisible() != bool(box):
            self.bankroll.setVisible(bool(box))
            self.bankroll_moved.emit()
        self.bankroll.place(box, money.owner or tr("Bankroll"), "", money.bankroll)
        self._circles.set_circles(
            [
                circle._replace(is_lit=self.is_open and number == self.chosen)
                for number, circle in enumerate(self.circles())
            ]
        )
        stacks = self._stacks(money)
        self.chips.arrange(stacks, milliseconds)
        self.amounts.set_badges(amount_badges(stacks, self.geometry))

    def _stacks(self, money: Money) -> list[ChipStack]:
        """Return the stakes that are not yet settled, or between rounds the next bets."""
        amounts = money.next_bets
        if money.in_play:
            amounts = tuple(0 if n else s for s, n in zip(money.stakes, money.nets, strict=True))
        home = QPointF(self.geometry.middle, self.geometry.height)
        home = self.bankroll.chips_centre if self.bankroll.isVisible() else home
        return [
            ChipStack(circle, amount, self.stack_pose(circle), home)
            for circle, amount in enumerate(amounts)
            if amount
        ]

    def _pay(self, before: Money, after: Money, notice: Notice, milliseconds: int) -> None:
        nets: dict[Hashable, int] = dict(enumerate(after.nets))
        paid = [stack._replace(net=nets[stack.key]) for stack in self._stacks(before)]
        self.amounts.set_badges(())
        self.chips.pay(paid, self._stacks(after), milliseconds)
        start, end = float(before.bankroll), float(after.bankroll)
        self._count.setKeyValues([(0, start), (PAY_ARRIVAL, start), (1, end)])
        self._count.setDuration(milliseconds)
        self._count.start()
        if count := _RESULTS[notice.finish][2]:
            size = QSizeF(1.3, 0.6) * self.geometry.unit * (1 + (notice.finish is Finish.ROYAL) / 2)
            centre = QPointF(self.geometry.middle, self.notice_y())
            self._sparkles = SparklesItem(centre, size, count, min(milliseconds, 3 * _APPEAR))
            self.addItem(self._sparkles)

    def _count_up(self, amount: float) -> None:
        if self._count.state() == QVariantAnimation.State.Running:
            end = round(self._count.endValue())
            # In whole chips until the end, so that the number keeps its length.
            self.bankroll.show_number(end - round((end - amount) / CHIP) * CHIP)

    # Input

    def hint_at(self, point: QPointF) -> str | None:
        if (circle := self._circle_at(point)) is None:
            return super().hint_at(point)
        if circle == self.chosen:
            return tr("Click to type the bet, or right-click to take a chip back")
        return tr("Click to choose this bet")

    def mouse_pressed(self, point: QPointF, button: Qt.MouseButton) -> bool:
        if (circle := self._circle_at(point)) is None:
            return super().mouse_pressed(point, button)
        self.circle_clicked.emit(circle, button)
        return True

    def mouse_double_clicked(self, point: QPointF, button: Qt.MouseButton) -> bool:
        return button == Qt.MouseButton.RightButton and self.mouse_pressed(point, button)

    def key_pressed(self, event: QKeyEvent) -> bool:
        key = Qt.Key(event.key())
        if key in CONFIRM_KEYS and not event.isAutoRepeat():
            self.went_on.emit()
        elif self.is_open and key in BET_ARROWS:
            self.arrow_pressed.emit(*BET_ARROWS[key])
        elif self.is_open and event.text().isdecimal():
            self.digit_typed.emit(event.text())
        else:
            return False
        return True

    def _circle_at(self, point: QPointF) -> int | None:
        if not (self.is_populated and self.is_open):
            return None
        bets = self.circles()[: len(self.snapshot.money.next_bets)]
        areas = (each.rect | each.label_rect for each in bets)
        return next((number for number, area in enumerate(areas) if area.contains(point)), None)
