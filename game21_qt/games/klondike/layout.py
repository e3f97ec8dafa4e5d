"""Where Klondike's cards lie, from the felt's size and a snapshot alone."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from game21_qt.games.klondike.game import KlondikeSnapshot, SeenCard
from game21_qt.games.klondike.position import COLUMNS, FOUNDATIONS, PILES, STOCK, WASTE
from game21_qt.table.card_images import card_rect
from game21_qt.table.fan import TIGHTEST_STEP
from game21_qt.table.geometry import TableGeometry, even
from game21_qt.table.motion import Pose
from game21_qt.table.pile import Pile, PileCard

RING = "ring"  # The one pile of a game that is won.
# In card heights: the most and the least that shows of a covered card.
_FACE_UP, _FACE_DOWN = (0.34, 0.185), (0.085, 0.035)
_ROW_GAP = 0.13
_USUAL_HEIGHT = 4.2  # Of the whole layout. Cards shrink for a column that needs more.
_SHRINK = 0.92


class KlondikeLayout:
    """The stock, the waste and the foundations lie in a row above the seven columns."""

    def __init__(self, geometry: TableGeometry, snapshot: KlondikeSnapshot) -> None:
        self.geometry, self._snapshot = geometry, snapshot
        self._top = round(0.022 * geometry.unit)
        half = min(geometry.reach, 0.72 * geometry.height)
        self._bottom = geometry.rail - geometry.rail_rise(geometry.middle + half) - self._top / 2
        room = self._bottom - self._top
        width = min(room / _USUAL_HEIGHT / 1.4, 2 * geometry.reach / 7.6)
        self._pitch = min(1.28 * width, (2 * geometry.reach - width) / (len(COLUMNS) - 1))
        needed = 2 + _ROW_GAP + max(_depth(snapshot.piles[column], 1) for column in COLUMNS)
        while 1.4 * width * needed > room > 0:
            width *= _SHRINK  # By steps, so that few moves change the size.
        self.card_width = 2 * max(1, math.floor(width / 2))
        self._height = 1.4 * self.card_width

    def slot(self, pile: int) -> QRectF:
        """Return the place of a pile's first card."""
        return card_rect(self.card_width).translated(self._centre(pile))

    def drop_area(self, pile: int) -> QRectF:
        """Return all of a column's strip, or for any foundation all four."""
        if pile in FOUNDATIONS:
            return self.slot(FOUNDATIONS[0]) | self.slot(FOUNDATIONS[-1])
        area = self.slot(pile)
        area.setBottom(self.geometry.height)
        return area

    def piles(self) -> dict[int | str, Pile]:
        if self._snapshot.is_won:
            return {RING: self._ring()}
        return {pile: self._pile(pile) for pile in PILES}

    def next_pose(self, pile: int) -> Pose:
        """Return about where one more card would lie."""
        poses = self._poses(pile)
        if not poses:
            return self._pose(pile, QPointF(), is_up=True)
        step = _FACE_UP[0] * self._height * (pile in COLUMNS)
        return poses[-1]._replace(y=min(poses[-1].y + step, self._bottom - self._height / 2))

    @property
    def centre(self) -> QPointF:
        return QPointF(self.geometry.middle, (self._top + self._bottom) / 2)

    def _centre(self, pile: int) -> QPointF:
        if pile in COLUMNS:
            column, down = COLUMNS.index(pile), 1 + _ROW_GAP
        else:
            column, down = (pile if pile in (STOCK, WASTE) else 3 + FOUNDATIONS.index(pile)), 0
        x = self.geometry.middle + (column - 3) * self._pitch
        return QPointF(round(x), round(self._top + (0.5 + down) * self._height))

    def _pose(self, pile: int, offset: QPointF, *, is_up: bool) -> Pose:
        point = (self._centre(pile) + offset).toPoint()
        return Pose(point.x(), point.y(), self.card_width, turn=int(is_up))

    def _pile(self, pile: int) -> Pile:
        pairs = zip(self._snapshot.piles[pile], self._poses(pile), strict=True)
        return Pile([PileCard(*seen, pose) for seen, pose in pairs], self.slot(pile))

    def _poses(self, pile: int) -> list[Pose]:
        cards = self._snapshot.piles[pile]
        offsets = [QPointF()] * len(cards)
        if pile in COLUMNS:
            offsets = self._column_offsets(cards)
        elif pile == WASTE:
            under, step = max(0, len(cards) - self._snapshot.draw), 1.2 * TIGHTEST_STEP
            offsets = [
                QPointF(max(0, n - under) * step * self.card_width, 0) for n in range(len(cards))
            ]
        pairs = zip(cards, offsets, strict=True)
        return [self._pose(pile, offset, is_up=bool(seen.card)) for seen, offset in pairs]

    def _column_offsets(self, cards: Sequence[SeenCard]) -> list[QPointF]:
        """Close a column up just enough to keep it off the rail."""
        room = (self._bottom - self._top) / self._height - 2 - _ROW_GAP
        loosest, tightest = _depth(cards, 0), _depth(cards, 1)
        share = (loosest - room) / (loosest - tightest) if loosest > max(room, tightest) else 0
        depths = (_depth(cards[: n + 1], min(1, share)) for n in range(len(cards)))
        return [QPointF(0, depth * self._height) for depth in depths]

    def _ring(self) -> Pile:
        """Return all the cards in an oval around the middle, each suit from its ace."""
        cards = [seen for pile in FOUNDATIONS for seen in self._snapshot.piles[pile]]
        width, centre = even(0.9 * self.card_width), self.centre
        down = (self._bottom - self._top) / 2 - 0.75 * width
        across = min(self.geometry.reach - 0.75 * width, 2.2 * down)
        ring = QPainterPath()
        ring.addEllipse(centre, across, down)
        poses = []
        for number in range(len(cards)):
            along = (0.5 + number / len(cards)) % 1  # Clockwise from the left.
            point, angle = ring.pointAtPercent(along), -ring.angleAtPercent(along)
            poses.append(Pose(point.x(), point.y(), width, math.remainder(angle, 360), 1))
        return Pile([PileCard(*s, pose) for s, pose in zip(cards, poses, strict=True)], QRectF())


def _depth(cards: Sequence[SeenCard], tightness: float) -> float:
    """Return how far the last card lies below the first, in card heights."""
    steps = (_FACE_UP if seen.card else _FACE_DOWN for seen in cards[:-1])
    return sum(most + (least - most) * tightness for most, least in steps)
