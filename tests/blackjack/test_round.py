"""Each rule, and the order of a round. Cards go to the player, dealer, player, dealer, and on."""

import pytest

from game21_qt.blackjack.events import EventKind
from game21_qt.cards.money import CHIP, decimal_text
from game21_qt.errors import GameError
from tests.blackjack.scripted import CASES, deal, faces, play, result, sit

NO_PEEK = {"hole_card": "no-peek"}
NO_HOLE = {"hole_card": "none"}
PLAIN_BETS = {"table": "game21", "betting": True}
DUKE_BETS = {"table": "duke-jack", "betting": True}
RESPLIT = {"resplit_aces": True}
HIT_ACES = {"hit_split_aces": True}

# Set-up, cards and moves; then the dealer's cards, the outcomes and the net on a bet of 10.
ROUNDS = {
    "stands on soft 17": ({}, "10 6 8 A", "stand", "6 A", "win", 10),
    "hits soft 17": ({"hit_soft_17": True}, "10 2 8 A 4 2", "stand", "2 A 4 2", "lose", -10),
    "never hits hard 17": ({"hit_soft_17": True}, "10 6 8 10 A", "stand", "6 10 A", "win", 10),
    "never hits soft 18": ({"hit_soft_17": True}, "10 7 8 A", "stand", "7 A", "push", 0),
    "an ace at 11 would make 22": ({}, "A 9 5 8 6 7", "hit hit stand", "9 8", "win", 10),
    "3:2": ({}, "A 9 K 7", "", "9 7", "blackjack", 15),
    "6:5": ({"blackjack_pays": "6:5"}, "A 9 K 7", "", "9 7", "blackjack", 12),
    "1:1": ({"blackjack_pays": "1:1"}, "A 9 K 7", "", "9 7", "blackjack", 10),
    "naturals push": ({}, "A K K A", "", "K A", "push", 0),
    "naturals=player: they push": (DUKE_BETS, "A K K A", "", "K A", "push", 0),
    "naturals=none: no bonus": (
        PLAIN_BETS | {"blackjack_pays": "3:2"}, "A 9 K 9", "stand", "9 9", "win", 10,
    ),
    "naturals=none: 21 ties 21": (PLAIN_BETS, "7 A 7 K 7", "hit stand", "A K", "push", 0),
    "naturals=both: beats a drawn 21": (NO_PEEK, "7 K 7 A 7", "hit", "K A", "lose", -10),
    "no betting: a natural is worth 1": (
        {"table": "duke-jack", "blackjack_pays": "3:2"}, "A 9 K 7", "", "9 7", "blackjack", 1,
    ),
    "the peek ends it under an ace": ({"insurance": False}, "8 A 8 K", "", "A K", "lose", -10),
    "no peek: the double is lost": (NO_PEEK, "6 K 5 A 9", "double", "K A", "lose", -20),
    "no peek: the split is lost": (
        NO_PEEK, "8 K 8 A 9 9", "split stand stand", "K A", "lose lose", -20,
    ),
    "no peek: surrender costs half": (NO_PEEK, "10 K 6 A", "surrender", "K A", "surrender", -5),
    "no peek: insurance waits": (NO_PEEK, "10 A 6 K K", "insure hit", "A K", "bust", 0),
    "no hole card: none after a bust": (NO_HOLE, "10 K 6 K", "hit", "K", "bust", -10),
    "no hole card: none after surrender": (NO_HOLE, "10 K 6", "surrender", "K", "surrender", -5),
    "no hole card: none for a safe natural": (NO_HOLE, "A 9 K", "", "9", "blackjack", 15),
    "no hole card: one for a natural": (NO_HOLE, "A K K 2", "", "K 2", "blackjack", 15),
    "no hole card: naturals push": (NO_HOLE, "A K K A", "", "K A", "push", 0),
    "no hole card: one for insurance": (NO_HOLE, "10 A 6 K 2", "insure hit", "A 2", "bust", -15),
    "no hole card: insurance pays": (NO_HOLE, "10 A 6 K K", "insure hit", "A K", "bust", 0),
    "a double takes one card": ({}, "2 10 3 7 2", "double", "10 7", "lose", -20),
    "a double wins twice": ({}, "6 10 5 7 9", "double", "10 7", "win", 20),
    "a double may bust": ({}, "10 6 2 10 K", "double", "6 10", "bust", -20),
    "a double after a split": ({}, "8 9 8 9 3 K K", "split double stand", "9 9", "win push", 20),
    "21 on split tens is no natural": ({}, "K 9 Q 9 A A", "split", "9 9", "win win", 20),
    "split aces take one card": ({}, "A 9 A 9 2 A", "split", "9 9", "lose lose", -20),
    "aces split again": (RESPLIT, "A 9 A 9 A 9 8 7", "split split", "9 9", "win win push", 20),
    "aces at the limit stand": (
        RESPLIT | {"split_hands": 2}, "A 9 A 9 A A", "split", "9 9", "lose lose", -20,
    ),
    "split aces hit": (HIT_ACES, "A 9 A 9 2 8 9", "split hit stand", "9 9", "win win", 20),
    "every split hand busts": ({}, "8 6 8 5 8 K 7 K", "split hit hit", "6 5", "bust bust", -20),
    "one split hand busts": (
        {}, "8 6 8 5 8 K K 6", "split hit stand", "6 5 6", "bust win", 0,
    ),
    "insurance is lost": ({}, "10 A 10 8", "insure stand", "A 8", "win", 5),
    "insurance is declined": ({}, "10 A 10 K", "decline", "A K", "lose", -10),
    "insurance, then surrender": ({}, "10 A 6 8", "insure surrender", "A 8", "surrender", -10),
    "even money against a natural": ({"bankroll": 10}, "A A K K", "insure", "A K", "push", 10),
    "even money needs no funds": ({"bankroll": 10}, "A A K 9", "insure", "A 9", "blackjack", 10),
    "an insured 6:5 natural": (
        {"blackjack_pays": "6:5"}, "A A K 9", "insure", "A 9", "blackjack", 7,
    ),
}  # fmt: skip

# Set-up, cards and moves; then a move that must be refused, and its reason.
REFUSALS = [
    ({"table": "game21"}, "8 9 8 9", "", "split", "has no split"),
    ({"table": "game21"}, "6 9 5 9", "", "double", "has no double"),
    ({"table": "downtown"}, "10 9 6 9", "", "surrender", "has no surrender"),
    ({"insurance": False}, "10 A 6 9", "", "insure", "has no insurance"),
    ({}, "10 K 6 9", "", "insure", "shows an ace"),
    ({}, "10 A 6 9", "decline", "insure", "only before play"),
    ({}, "10 A 6 9", "", "surrender", "insurance first"),
    ({"bankroll": 14.5}, "10 A 6 9", "", "insure", "costs 5, and the bankroll has 4.50"),
    ({"bankroll": 10, "blackjack_pays": "6:5"}, "A A K 9", "", "insure", "costs 5"),
    ({}, "2 9 3 9 4", "hit", "double", "first two cards"),
    ({"double": "9-11"}, "5 9 3 9", "", "double", "hard 9 to 11"),
    ({"double": "9-11"}, "10 9 2 9", "", "double", "hard 9 to 11"),
    ({"double": "9-11"}, "A 9 8 9", "", "double", "hard 9 to 11"),
    ({"double": "10-11"}, "5 9 4 9", "", "double", "hard 10 to 11"),
    ({"double": "10-11"}, "10 9 2 9", "", "double", "hard 10 to 11"),
    ({"double_after_split": False}, "8 9 8 9 3", "split", "double", "after a split"),
    ({"bankroll": 19.5}, "6 9 5 9", "", "double", "costs 10, and the bankroll has 9.50"),
    ({"bankroll": 20}, "6 A 5 9", "insure", "double", "the bankroll has 5"),
    ({"bankroll": 25}, "8 9 8 9 3", "split", "double", "the bankroll has 5"),
    ({"bankroll": 19}, "8 9 8 9", "", "split", "the bankroll has 9"),
    ({}, "8 9 9 9", "", "split", "equal value"),
    ({}, "2 9 2 9 2", "hit", "split", "only two cards"),
    ({}, "8 9 8 9 8 8 8", "split split split", "split", "at most 4 hands"),
    ({"split_hands": 2}, "8 9 8 9 8", "split", "split", "at most 2 hands"),
    (HIT_ACES, "A 9 A 9 A", "split", "split", "aces to be split again"),
    (RESPLIT, "A 9 A 9 A", "split", "hit", "only one card"),
    (RESPLIT, "A 9 A 9 A", "split", "double", "only one card"),
    ({}, "2 9 3 9 10", "hit", "surrender", "first decision"),
    ({}, "8 9 8 9 7", "split", "surrender", "first decision"),
    ({}, "10 9 10 9", "stand", "hit", "no hand is being played"),
    ({}, "10 9 10 9", "", "fold", "not a move"),
]

OFFERS = [
    ({"table": "game21"}, "A 9 K 9", "", "hit stand"),
    ({"auto_stand_21": False}, "7 9 7 9 7", "hit", "hit stand"),
    ({}, "K 9 10 9", "", "hit stand double split surrender"),
    ({"bankroll": 15}, "10 A 6 9", "", "insure decline"),
    ({}, "10 A 6 9", "", "insure decline"),
    ({}, "10 A 6 9", "decline", "hit stand double surrender"),
    ({"bankroll": 20}, "8 9 8 9", "", "hit stand double split surrender"),
    ({"double": "9-11"}, "5 9 4 9", "", "hit stand double surrender"),
    ({"double": "10-11"}, "4 9 6 9", "", "hit stand double surrender"),
    ({"double": "10-11"}, "5 9 6 9", "", "hit stand double surrender"),
    (RESPLIT, "A 9 A 9 A", "split", "stand split"),
    (HIT_ACES, "A 9 A 9 5", "split", "hit stand double"),
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_reference_round(case):
    game = play(case["cards"], case["moves"], case["table"], bet=case["bet"], **case["rules"])
    snapshot = game.snapshot()
    seat = snapshot.spots[0]
    assert snapshot.is_settled
    assert snapshot.dealer.total == case["dealer_total"]
    assert [hand.total for hand in seat.hands] == case["totals"]
    assert [hand.outcome for hand in seat.hands] == case["outcomes"]
    assert decimal_text(snapshot.players[0].bankroll - 1000 * CHIP) == (case["net"] or "0.00")


@pytest.mark.parametrize("name", ROUNDS)
def test_rule(name):
    setup, cards, moves, *expected = ROUNDS[name]
    assert list(result(play(cards, moves, **setup))) == expected


@pytest.mark.parametrize(("setup", "cards", "moves", "move", "reason"), REFUSALS)
def test_an_illegal_move_says_why_and_changes_nothing(setup, cards, moves, move, reason):
    game = play(cards, moves, **setup)
    before = game.snapshot()
    with pytest.raises(GameError, match=reason):
        game.play(move)
    assert move not in game.legal_moves
    assert game.snapshot() == before


@pytest.mark.parametrize(("setup", "cards", "moves", "legal"), OFFERS)
def test_moves_on_offer(setup, cards, moves, legal):
    assert play(cards, moves, **setup).legal_moves == legal.split()


def story(events):
    """Each event as its kind, then its seat and its card or move where it has them."""
    rows = [(e.kind.name, e.spot, e.card and e.card.face, e.move) for e in events]
    return [" ".join(str(part) for part in row if part is not None) for row in rows]


def test_the_order_of_a_round():
    events = deal(sit(seats=2), "10 9 A 8 7 5 4 2", "insure decline stand hit stand")
    assert story(events) == [
        "BETS_PLACED",
        *("DEALT 0 10", "DEALT 1 9", "DEALT A", "DEALT 0 8", "DEALT 1 7", "DEALT"),
        *("TURN 0", "MOVED 0 insure", "TURN 1", "MOVED 1 decline", "PEEKED"),
        *("TURN 0", "MOVED 0 stand"),
        *("TURN 1", "MOVED 1 hit", "DEALT 1 4", "TURN 1", "MOVED 1 stand"),
        *("HOLE_TURNED 5", "DEALT 2", "SETTLED"),
    ]


@pytest.mark.parametrize(("up", "peeks"), [("9", False), ("10", True), ("Q", True), ("A", True)])
def test_the_dealer_peeks_only_under_an_ace_or_a_ten(up, peeks):
    events = deal(sit(insurance=False), f"10 {up} 6 5")
    assert any(event.kind is EventKind.PEEKED for event in events) == peeks


def test_a_split_hand_gets_its_second_card_when_its_turn_comes():
    game = play("8 9 8 9 2 3 4", "split hit")
    assert [faces(hand.cards) for hand in game.snapshot().spots[0].hands] == ["8 2 3", "8"]
    game.stand()
    assert faces(game.player_cards) == "8 4"


def test_a_natural_sits_out_while_the_dealer_draws_for_another_seat():
    game = play("A 10 6 K 10 5 10", "stand", seats=2)
    assert result(game) == ("6 5 10", "blackjack", 15)
    assert [player.bankroll for player in game.players] == [1015 * CHIP, 990 * CHIP]


def test_a_natural_needs_no_decision_even_where_21_does_not_stand_by_itself():
    assert result(play("A 9 K 7", auto_stand_21=False)) == ("9 7", "blackjack", 15)


def test_without_a_hole_card_one_natural_among_the_seats_earns_the_dealer_a_card():
    game = play("A 10 K K 6 A", "surrender", seats=2, **NO_HOLE)
    assert result(game) == ("K A", "push", 0)


def test_a_split_hand_is_played_before_those_that_were_already_waiting():
    game = play("K 9 Q 9 J 2 3 4", "split split stand stand stand")
    assert [faces(hand.cards) for hand in game.snapshot().spots[0].hands] == ["K 2", "J 3", "Q 4"]


def test_even_money_leaves_the_chips_in_hand_alone():
    game = play("A 10 A K 6 9", "insure insure", seats=2, bankroll=20)
    assert [seat.bankroll for seat in game.snapshot().players] == [10 * CHIP, 5 * CHIP]
