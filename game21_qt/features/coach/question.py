"""A decision that the coach is asked about, and how he names its hand."""

from typing import NamedTuple

from game21_qt.analysis.columns import column_for, column_words
from game21_qt.blackjack.events import Snapshot
from game21_qt.blackjack.hand import best_total
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.position import Position
from game21_qt.i18n.direction import isolate
from game21_qt.i18n.message import tr
from game21_qt.i18n.numbers import format_number


class Question(NamedTuple):
    """A person's decision, and the move that they made if they have."""

    position: Position
    owner: str  # Whose hand it is, and which of theirs. Empty if there is no doubt.
    played: Move | None = None

    @property
    def caption(self) -> str:
        """Names the hand, unless it is the only one and is still as it was."""
        if not (self.owner or self.played):
            return ""
        return " · ".join(filter(None, (self.owner, _hand_name(self.position))))


def question_at(snapshot: Snapshot) -> Question:
    """Return the question for the decision in this snapshot."""
    turn, position = snapshot.turn, snapshot.position
    assert turn and position
    player = snapshot.spots[turn.spot].player
    hands = [
        (index, hand)
        for index, spot in enumerate(snapshot.spots)
        if spot.player == player
        for hand in range(len(spot.hands))
    ]
    is_only_person = sum(not each.computer for each in snapshot.players) == 1
    name = "" if is_only_person else snapshot.players[player].name
    if len(hands) == 1:
        return Question(position, name and isolate(name))
    number = hands.index((turn.spot, turn.hand)) + 1
    if is_only_person:
        return Question(position, tr("Hand {number}", number=number))
    return Question(position, tr("{name}, hand {number}", name=name, number=number))


def _hand_name(position: Position) -> str:
    if position.is_insurance:
        return tr("Insurance")
    total, soft = best_total(position.cards)
    hand = tr("{low} or {high}", low=total - 10, high=total) if soft else format_number(total)
    if position.doubled:  # It takes no more cards, so only its higher total matters.
        hand = tr("Doubled {total}", total=total)
    name = tr("{hand} against {card}", hand=hand, card=column_words(column_for(position.shown)))
    return tr("Early surrender: {hand}", hand=name) if position.is_early_surrender else name
