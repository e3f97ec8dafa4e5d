"""What a snapshot says of the cards and of the decision that is awaited."""

import pytest

from game21_qt.blackjack.events import EventKind
from tests.blackjack.scripted import deal, play, sit


def test_an_empty_table_is_neither_in_play_nor_settled():
    snapshot = sit().snapshot()
    assert not (snapshot.in_play or snapshot.is_settled or snapshot.peeked or snapshot.shuffle_due)
    assert (snapshot.shoe, snapshot.discards) == (6 * 52, 0)


def test_before_the_deal_nothing_is_at_stake_or_insured():
    seat = sit().snapshot().spots[0]
    assert (seat.hands, seat.wagers, seat.net) == ((), (), 0)


@pytest.mark.parametrize(("up", "total", "soft"), [("A", 11, True), ("K", 10, False)])
def test_the_dealers_total_is_that_of_the_up_card_alone(up, total, soft):
    dealer = play(f"10 {up} 6 5").snapshot().dealer
    assert (dealer.total, dealer.soft) == (total, soft)


@pytest.mark.parametrize(("up", "peeked"), [("9", False), ("K", True)])
def test_a_peek_that_found_nothing_is_shown(up, peeked):
    assert play(f"10 {up} 6 5").snapshot().peeked == peeked


@pytest.mark.parametrize(
    ("table", "cards", "moves", "natural"),
    [
        ("game21", "A 10 A K 9 K", "stand stand", False),
        ("duke-jack", "10 10 A 9 9 K", "stand stand", False),
        ("duke-jack", "A 10 A K 9 K", "stand", True),
        ("vegas-strip", "10 10 K 9 9 A", "", True),
    ],
)
def test_the_dealers_21_is_called_a_natural_only_where_it_counts(table, cards, moves, natural):
    dealer = play(cards, moves, table, seats=2).snapshot().dealer
    assert (dealer.total, dealer.natural) == (21, natural)


def test_a_hand_without_cards_is_a_hard_nothing():
    bets_placed = deal(sit(), "10 9 6 9")[0].snapshot
    for hand in (sit().snapshot().dealer, bets_placed.dealer, bets_placed.spots[0].hands[0]):
        assert (hand.cards, hand.total, hand.soft) == ((), 0, False)


def test_a_split_shows_two_hands_of_one_card():
    moved = play("8 9 8 9").play("split")[0]
    assert [hand.total for hand in moved.snapshot.spots[0].hands] == [8, 8]


def test_only_the_hand_that_was_doubled_says_so():
    hands = play("8 9 8 9 3 K K", "split double stand").snapshot().spots[0].hands
    assert [hand.doubled for hand in hands] == [True, False]


def test_there_is_a_position_only_while_a_move_is_awaited():
    for event in deal(sit(), "8 A 8 9 2 3 4", "decline split hit stand stand"):
        assert (event.snapshot.position is not None) == (event.kind is EventKind.TURN)


@pytest.mark.parametrize(
    ("bankroll", "moves", "spare"), [(1000, "", 3), (1000, "split", 2), (29, "", 1), (19, "", 0)]
)
def test_spare_hands_are_what_the_rules_and_the_bankroll_allow(bankroll, moves, spare):
    assert play("8 9 8 9 8", moves, bankroll=bankroll).snapshot().position.spare_hands == spare
