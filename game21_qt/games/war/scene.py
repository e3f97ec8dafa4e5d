"""The felt of Casino War."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from game21_qt.cards.money import chips_text
from game21_qt.games.common.betting import EventKind
from game21_qt.games.common.betting_scene import BettingScene, bet_notice
from game21_qt.games.war import wording
from game21_qt.games.war.game import CUT_CARD, SHOE_SIZE, TIE, WINS, Outcome, WarRecord, WarSnapshot
from game21_qt.i18n.message import tr
from game21_qt.table.circle_item import Circle, oval
from game21_qt.table.geometry import TableGeometry, even
from game21_qt.table.lettering import lettering_height, paint_rules
from game21_qt.table.marker_item import MarkerItem
from game21_qt.table.motion import Pose
from game21_qt.table.notice_item import SEPARATOR, Notice
from game21_qt.table.pile import Pile, PileCard
from game21_qt.table.plaque import Finish
from game21_qt.table.scene import PictureItem
from game21_qt.table.shoe_item import ShoeItem
from game21_qt.table.style import GOLD
from game21_qt.table.tray_item import TrayItem

_PLAYER, _DEALER = range(2)


class _Layout(NamedTuple):
    card_width: int
    rows: tuple[int, int]  # The y of the player's cards and of the dealer's.
    notice: float
    circle: QRectF


@lru_cache(maxsize=1)
def _layout(geometry: TableGeometry) -> _Layout:
    """Share the height: the dealer's card, the notice, the player's card and the circles."""
    gap, circle = 0.016 * geometry.unit, 0.125 * geometry.unit
    top, bottom = geometry.top + gap / 2, geometry.rail - 1.6 * gap - circle
    room = bottom - top - geometry.notice_size.height() - 3 * gap
    width = even(min(room / 2.8, 0.25 * geometry.unit))
    spare = (room - 2.8 * width) / 2  # In a tall window, the cards keep together.
    rows = round(bottom - gap - 0.7 * width - spare), round(top + 0.7 * width + spare)
    centre = QPointF(geometry.middle, bottom + circle / 2)
    return _Layout(width, rows, sum(rows) / 2, oval(centre, circle))


class WarScene(BettingScene):
    def __init__(self) -> None:
        super().__init__()
        self.shoe, self.tray, self._lettering = ShoeItem(self), TrayItem(), PictureItem(z=-1)
        self._winner = MarkerItem(has_pointer=False)
        for item in (self.tray, self._lettering, self._winner):
            self.addItem(item)
        self.drawn.connect(self._show_lettering)

    def circles(self) -> list[Circle]:
        main, gold = _layout(self.geometry).circle, GOLD.name()
        circles = [Circle(main, gold)]
        for side, name in ((-1, tr("TIE")), (1, tr("WAR"))):
            height, x = 0.72 * main.height(), main.center().x() + side * 1.15 * main.width()
            label = QRectF(x - main.width() / 2, main.top(), main.width(), 0.27 * main.height())
            rect = oval(QPointF(x, main.bottom() - height / 2), height)
            circles.append(Circle(rect, gold, label=name, label_rect=label))
        return circles

    def notice_y(self) -> float:
        """Between the cards, or on an empty table below the lettering."""
        layout = _layout(self.geometry)
        return layout.rows[_PLAYER] if not self.cards.items else layout.notice

    def notice_for(self, snapshot: WarSnapshot) -> Notice:
        money = snapshot.money
        if snapshot.asks_war:
            bet, won = money.stakes[0], money.nets[TIE]
            detail = tr(
                "Go to war for {bet} more, or surrender {half}",
                bet=chips_text(bet),
                half=chips_text(bet // 2),
            )
            if not snapshot.has_choice:
                detail = tr("Too few chips for a war: surrender {half}", half=chips_text(bet // 2))
            if won:
                figure = chips_text(won, signed=True)
                return Notice(tr("The tie bet wins"), detail, finish=Finish.GOLD, figure=figure)
            return Notice(tr("A tie"), detail)
        if snapshot.outcome is None:
            return bet_notice(WarRecord.limits)
        net, parts = sum(money.nets), wording.result_parts(snapshot)
        text, total = wording.result_text(snapshot), chips_text(net, signed=True)
        if net <= 0 or snapshot.outcome not in WINS:
            return Notice(text, SEPARATOR.join(parts or [total]))
        finish = Finish.GOLD if snapshot.outcome is Outcome.WON else Finish.ROYAL
        return Notice(text, SEPARATOR.join(parts), finish=finish, figure=total)

    def draw_cards(self, snapshot: WarSnapshot, kind: EventKind | None, milliseconds: int) -> None:
        geometry, layout, images = self.geometry, _layout(self.geometry), self.cards.images
        self.shoe.place(images, geometry.shoe_box, SHOE_SIZE)
        self.tray.place(images, geometry.tray_box, SHOE_SIZE)
        self._lettering.set_picture(paint_rules, wording.felt_lines(), geometry, images.ratio)
        top = layout.notice + geometry.notice_size.height() / 2 - lettering_height(geometry)
        self._lettering.setPos(0, round(top))
        piles = {side: self._pile(snapshot, side) for side in (_PLAYER, _DEALER)}
        deal_from, discard_to = (self.shoe.top, self.tray.top) if kind else (None, None)
        self.cards.arrange(piles, milliseconds, deal_from=deal_from, discard_to=discard_to)
        if kind is EventKind.SHUFFLED:
            middle = Pose(geometry.middle, layout.rows[_DEALER], layout.card_width)
            self.cards.riffle(self.tray.top, middle, self.shoe.top, milliseconds)
        else:
            self.shoe.set_count(snapshot.shoe, SHOE_SIZE - CUT_CARD)
        if kind is not EventKind.SWEPT:
            self.tray.set_count(snapshot.discards)
        self._mark_result(snapshot)

    def _pile(self, snapshot: WarSnapshot, side: int) -> Pile:
        layout = _layout(self.geometry)
        numbers, width = range(side, len(snapshot.cards), 2), layout.card_width
        cards = []
        for place, number in enumerate(numbers):
            x = self.geometry.middle + (place - (len(numbers) - 1) / 2) * 1.06 * width
            pose = Pose(round(x), layout.rows[side], width, turn=1)
            cards.append(PileCard(number, snapshot.cards[number], pose))
        return Pile(cards, QRectF())

    def _mark_result(self, snapshot: WarSnapshot) -> None:
        """Frame the winning card, and dim those that count no more."""
        last, outcome = len(snapshot.cards) - 1, snapshot.outcome
        side = _PLAYER if outcome in WINS else _DEALER
        bright = {last - 1 + side} if outcome else set(range(2 * (last > 1), last + 1))
        for key, item in self.cards.items.items():
            item.set_dimmed(key not in bright)
        outline = self.cards.piles[side].outline(-1) if outcome else None
        self._winner.mark(outline, self.geometry.unit)

    def _show_lettering(self) -> None:
        self._lettering.setVisible(self.notice.notice is None or not self.cards.items)
