"""The export's rows: each stored hand, with its moves and the count when it was bet on."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from game21_qt.blackjack.counting import Counting
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.round import RoundRecord
from game21_qt.errors import GameError
from game21_qt.storage.history import History
from game21_qt.storage.other_stakes import with_other_stakes
from game21_qt.storage.stored import StoredHand


class ExportRow(NamedTuple):
    """A hand. The rest is None if its round's record is damaged."""

    hand: StoredHand
    moves: Sequence[Move] | None = None
    count_system: str | None = None
    running_count: float | None = None
    true_count: int | None = None  # An unbalanced count has none.


def export_rows(history: History, counting: Counting) -> Iterator[ExportRow]:
    """Yield every readable hand, in the order of play."""
    system = counting.system
    is_balanced = system.is_balanced
    for _, of_round in groupby(history.every_hand(), lambda hand: hand.round):
        hands = list(of_round)
        record = history.record_of(hands[0])
        moves = _moves_by_hand(record, hands[0].seat) if record else None
        if record is None or moves is None:
            yield from map(ExportRow, hands)
            continue
        hands = with_other_stakes(hands, record)
        running = system.running_count(record.rules.decks, record.shoe)
        true = counting.true_count(running, sum(record.shoe)) if is_balanced else None
        count = system.title, running if running % 1 else int(running), true
        yield from (
            ExportRow(each, moves.get((each.seat, each.number), ()), *count) for each in hands
        )


def _moves_by_hand(
    record: RoundRecord, first_seat: int
) -> Mapping[tuple[int, int], Sequence[Move]] | None:
    """Return the moves by seat and hand, each from 1, or None if the round cannot be replayed."""
    if sum(stake.bet > 0 for stake in record.stakes) == 1 and Move.SPLIT not in record.moves:
        return {(first_seat, 1): record.moves}  # A replay would take longer than all the rest.
    moves = defaultdict(list)
    try:
        for round_, move in record.steps():
            if move and round_.turn:
                moves[round_.turn.spot + 1, round_.turn.hand + 1].append(move)
    except (GameError, IndexError):
        return None
    return moves
