"""The felt of the deal editor: three rows of cards and a palette, as piles that can be edited."""

from collections.abc import Iterator, Mapping
from typing import Any

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent

from game21_qt.blackjack.deal import Row, Slot, faults
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import SUITS, Card, card_title
from game21_qt.cards.notation import card_of
from game21_qt.features.editor.draft import Draft
from game21_qt.features.editor.labels import slot_name
from game21_qt.features.editor.layout import EditorLayout
from game21_qt.features.editor.markings import paint_markings
from game21_qt.i18n.message import as_sentence, tr
from game21_qt.table.announcer import sentences
from game21_qt.table.art.deck import FACES
from game21_qt.table.badge_item import Badge, BadgeGroup, Tone
from game21_qt.table.motion import Pose
from game21_qt.table.pile import Pile, PileCard, Place
from game21_qt.table.pile_scene import ARROW_STEPS, PileScene
from game21_qt.table.scene import PictureItem

PALETTE = "palette"  # The other piles' keys are Rows.


class EditorScene(PileScene):
    """Shows a `Draft`, and turns drags, clicks and keys into changes to it."""

    description_changed = Signal()

    def __init__(self, draft: Draft, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._draft = draft
        self.suit = "spades"  # The palette's.
        self.description = ""  # Of the chosen card, for a screen reader.
        self.badges = BadgeGroup(self)
        self._markings = PictureItem(z=-1)
        self.addItem(self._markings)
        draft.changed.connect(self._show_draft)
        self._show_draft()

    # Drawing

    def _show_draft(self) -> None:
        if chosen := self._draft.chosen:
            self.selected = Place(*chosen)
        elif _slot(self.selected):
            self.selected = None
        self.redraw()
        description = self.describe(self.selected) if self.selected else ""
        if description != self.description:
            self.description = description
            self.description_changed.emit()

    def draw(self) -> None:
        super().draw()
        self.layout = EditorLayout(self.geometry, faces := self._faces)
        self._markings.set_picture(
            paint_markings, self.geometry, faces, self.suit, self.chips.ratio
        )
        palette = [
            PileCard(face, card_of(face, self.suit), pose)
            for face, pose in self.layout.palette.items()
        ]
        piles: dict[str, Pile] = {row: self._row_pile(row) for row in Row}
        self.cards.arrange(piles | {PALETTE: Pile(palette, QRectF())})
        self.badges.set_badges(self._badges())

    def _row_pile(self, row: Row) -> Pile:
        staged = self._draft.deal.row(row)
        cards = [
            PileCard(Slot(row, n), staged[n].card, pose._replace(turn=staged[n].face_up))
            for n, pose in enumerate(self.layout.poses(row, len(staged)))
        ]
        return Pile(cards, self.layout.frames[row])

    def _badges(self) -> Iterator[Badge]:
        """Name the face-down cards, and say what is wrong beside a card at fault."""
        deal, chosen, unit = self._draft.deal, self._draft.chosen, self.geometry.text_unit
        wrong = faults(deal)
        for slot, staged in deal.slots():
            if slot in wrong or not staged.face_up:
                card = self.cards.items[slot].outline
                width = max(0.6 * card.width(), 0.08 * unit)
                bounds = QRectF(card.left() + 3, card.bottom() - 0.055 * unit, width, 0.042 * unit)
                yield Badge(staged.card.code, bounds, Tone.BAD if slot in wrong else Tone.PLAIN)
        if explained := chosen if chosen in wrong else next(iter(wrong), None):
            card, width = self.cards.items[explained].outline, 0.95 * unit
            left = min(max(0, card.center().x() - width / 2), self.width() - width)
            bounds = QRectF(left, card.bottom() + 0.008 * unit, width, 0.048 * unit)
            yield Badge("", bounds, Tone.BAD, words=as_sentence(wrong[explained]))

    # What the piles allow

    def describe(self, place: Place) -> str:
        if (slot := _slot(place)) is None:
            return tr("Palette: {card}", card=card_title(self._palette_card(place)))
        deal = self._draft.deal
        staged = deal.row(slot.row)[slot.place]
        values = {"place": slot_name(slot), "card": card_title(staged.card)}
        text = tr("{place}: {card}", **values)
        if not staged.face_up:
            text = tr("{place}: {card}, face down", **values)
        return sentences([text, as_sentence(fault)]) if (fault := faults(deal).get(slot)) else text

    def describe_row(self, row: Row) -> str:
        places = range(len(self._draft.deal.row(row)))
        return sentences(self.describe(Place(row, place)) for place in places)

    def describe_target(self, target: Place) -> str:
        return slot_name(slot) if (slot := _slot(target)) else tr("Palette")

    def can_select(self, place: Place) -> bool:
        return bool(self.cards.piles[place.pile].cards)

    def run_length(self, source: Place) -> int:
        return 1

    def drop_poses(self, source: Place, pile: Any) -> Mapping[int, Pose]:
        if pile == PALETTE:
            return {}
        count = len(self._draft.deal.row(pile)) + (source.pile != pile)
        return dict(enumerate(self.layout.poses(pile, count)))

    def card_selected(self, place: Place | None) -> None:
        self._draft.choose(_slot(place))

    def card_clicked(self, place: Place) -> None:
        if place.pile == PALETTE:
            self._draft.add(self._palette_card(place), None)

    def card_activated(self, place: Place) -> None:
        if slot := _slot(place):
            self._draft.flip(slot)
        else:
            self.card_clicked(place)

    def cards_dropped(self, source: Place, target: Place) -> None:
        if slot := _slot(source):
            self._draft.move(slot, Slot(*target))
        else:
            self._draft.add(self._palette_card(source), Slot(*target))

    def drop_refused(self, source: Place) -> None:
        self._draft.remove(_slot(source))

    # Input that is the editor's own

    def mouse_pressed(self, point: QPointF, button: Qt.MouseButton) -> bool:
        tabs = self.layout.suits if self.is_populated else {}
        for suit, tab in tabs.items():
            if button == Qt.MouseButton.LeftButton and tab.contains(point):
                self._set_suit(suit)
                return True
        return super().mouse_pressed(point, button)

    def key_pressed(self, event: QKeyEvent) -> bool:
        """Shift and an arrow move a card along its row, or change the palette's suit."""
        step, selected = ARROW_STEPS.get(Qt.Key(event.key())), self.selected
        is_shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if not (step and is_shifted and selected) or self.is_carrying:
            return super().key_pressed(event)
        if (slot := _slot(selected)) is None:
            self._set_suit(SUITS[(SUITS.index(self.suit) + step) % len(SUITS)])
        elif 0 <= slot.place + step < len(self._draft.deal.row(slot.row)):
            self._draft.move(slot, Slot(slot.row, slot.place + step))
        self.announced.emit(self.description)
        return True

    def _set_suit(self, suit: str) -> None:
        self.suit = suit
        self._show_draft()

    @property
    def _faces(self) -> tuple[str, ...]:
        """The palette's, which are those in the table's decks."""
        in_deck = {card.face for card in variant_of(self._draft.deal.table.rules).deck}
        return tuple(face for face in FACES if face in in_deck)

    def _palette_card(self, place: Place) -> Card:
        return card_of(self._faces[place.position], self.suit)


def _slot(place: Place | None) -> Slot | None:
    """Return `place` as a slot of the deal, or None if it is not in a row."""
    return Slot(*place) if place and place.pile != PALETTE else None
