"""A tiny made-up game: a run of cards may be put on a card one higher, or on an empty column."""

from PySide6.QtCore import QPointF, QRectF, Qt

from game21_qt.cards.notation import from_codes
from game21_qt.table.chip_layer import ChipStack
from game21_qt.table.motion import Pose
from game21_qt.table.pile import Pile, PileCard
from game21_qt.table.pile_scene import PileScene
from game21_qt.table.scene import Timing


def pose_at(column, position):
    return Pose(100 + 150 * column, 100 + 30 * position, 80, turn=1)


class CountdownScene(PileScene):
    """An event is the columns' cards, as text. Each card on the last column is worth a chip."""

    pile_direction = Qt.Orientation.Vertical

    def __init__(self, *columns):
        super().__init__()
        self.columns = [list(from_codes(codes)) for codes in columns]
        self.clicked, self.refused = [], []

    @property
    def codes(self):
        return [" ".join(card.code for card in column) for column in self.columns]

    def draw(self):
        super().draw()
        self.arrange(0)

    def arrange(self, milliseconds):
        piles = {
            number: Pile(
                [PileCard(card.code, card, pose_at(number, n)) for n, card in enumerate(column)],
                QRectF(50 + 150 * number, 30, 100, 300),
            )
            for number, column in enumerate(self.columns)
        }
        self.cards.arrange(piles, milliseconds)
        self.chips.arrange(
            [ChipStack("won", 100 * len(self.columns[-1]), Pose(40, 360, 40), QPointF())]
        )

    def describe(self, place):
        column = self.columns[place.pile]
        return column[place.position].code if column else "empty"

    def describe_target(self, target):
        return f"column {target.pile}"

    def run_length(self, source):
        return len(self.columns[source.pile]) - source.position

    def drop_poses(self, source, pile):
        column, card = self.columns[pile], self.columns[source.pile][source.position]
        fits = pile != source.pile and (not column or column[-1].value == card.value + 1)
        return {len(column): pose_at(pile, len(column))} if fits else {}

    def cards_dropped(self, source, target):
        self.columns[target.pile] += self.columns[source.pile][source.position :]
        del self.columns[source.pile][source.position :]
        self.redraw()

    def drop_refused(self, source):
        self.refused.append(source)

    def card_clicked(self, place):
        self.clicked.append(self.describe(place))

    def timing(self, event, *, is_last):
        return Timing(0, 60_000)

    def animate_event(self, event, milliseconds, *, is_last):
        self.columns = [list(from_codes(codes)) for codes in event]
        self.arrange(milliseconds)

    def show_event(self, event, *, is_last):
        self.columns = [list(from_codes(codes)) for codes in event]
        self.redraw()
