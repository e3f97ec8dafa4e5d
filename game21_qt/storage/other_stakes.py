"""Adds to stored hands the stakes that have no column, by playing their round's record again."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from game21_qt.blackjack.round import RoundRecord
from game21_qt.blackjack.side_bets.side_bet import SideBet
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.errors import GameError
from game21_qt.storage.history import History
from game21_qt.storage.stored import OtherStakes, SettledSideBet, StoredHand


def read_other_stakes(history: History, hands: Iterable[StoredHand]) -> list[StoredHand]:
    """Return hands of any rounds with their `other_stakes`."""
    rounds = (list(group) for _, group in groupby(hands, lambda hand: hand.round))
    return [hand for each in rounds for hand in with_other_stakes(each, history.record_of(each[0]))]


def with_other_stakes(hands: Sequence[StoredHand], record: RoundRecord | None) -> list[StoredHand]:
    """Return hands of one round with their `other_stakes`, or as they are if it is damaged."""
    if record is None:
        return list(hands)
    has_side_bets = any(stake.side_bets for stake in record.stakes)
    if not (has_side_bets or variant_of(record.rules).has_free_bets):
        return [hand._replace(other_stakes=OtherStakes()) for hand in hands]  # Replaying is slow.
    stakes = _by_seat_and_hand(record)
    return [hand._replace(other_stakes=stakes.get((hand.seat, hand.number))) for hand in hands]


def _by_seat_and_hand(record: RoundRecord) -> dict[tuple[int, int], OtherStakes]:
    try:
        played = record.replay()
    except (GameError, IndexError):
        return {}
    stakes = {}
    for seat, spot in enumerate(played.spots if played.finished else (), 1):
        wagers = (each for each in spot.wagers if isinstance(each, SideBet))
        side_bets = tuple(SettledSideBet(each.key, each.stake, each.net) for each in wagers)
        for number, hand in enumerate(spot.hands, 1):
            stakes[seat, number] = OtherStakes(hand.free, side_bets if number == 1 else ())
    return stakes
