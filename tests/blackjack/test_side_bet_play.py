"""Placing side bets, when they are paid, and the words for them."""

import pytest

from game21_qt.blackjack.commentary import money_text
from game21_qt.blackjack.events import EventKind
from game21_qt.blackjack.players import SeatChoice
from game21_qt.blackjack.spoken import announcement, describe_table
from game21_qt.blackjack.tables import TABLES
from game21_qt.cards.money import CHIP
from game21_qt.errors import GameError
from game21_qt.features.play.notices import notice_for
from tests.blackjack.scripted import deal, sit


def with_bets(*keys, **setup):
    game = sit(**setup)
    for spot in range(len(game.spots)):
        for key in keys:
            game.set_side_bet(spot, key, 2 * CHIP)
    return game


def first_net(events):
    """The side bet's net in chips when it is first shown, and the two events up to then."""
    nets = [event.snapshot.spots[0].wagers[0].net for event in events]
    at = next(number for number, net in enumerate(nets) if net)
    assert set(nets[at:]) == {nets[at]}
    return nets[at] / CHIP, " ".join(event.kind.name for event in events[at - 1 : at + 1])


@pytest.mark.parametrize(
    ("key", "setup", "cards", "moves", "net", "when"),
    [
        ("21+3", {}, "5S 6D 4H KC", "surrender", 20, "DEALT SIDE_BETS_PAID"),
        ("perfect-pairs", {}, "5S AD 4H KC", "decline", -2, "DEALT SIDE_BETS_PAID"),
        ("match-the-dealer", {}, "KS KS KH AC", "", 30, "DEALT SIDE_BETS_PAID"),
        ("lucky-ladies", {}, "QH 6D QH KC 2", "stand", 250, "DEALT SIDE_BETS_PAID"),
        ("lucky-ladies", {}, "QH KD QH KC", "stand", 250, "PEEKED SIDE_BETS_PAID"),
        ("lucky-ladies", {}, "QH KD QH AC", "", 2000, "HOLE_TURNED SETTLED"),
        ("lucky-ladies", {"table": "european"}, "QH KD QH AC", "stand", 2000, "DEALT SETTLED"),
        (
            "lucky-ladies",
            {"table": "double-exposure"},
            "QH K QH A",
            "",
            2000,
            "DEALT SIDE_BETS_PAID",
        ),
        ("buster", {}, "K 6 6 K K 9", "hit", 4, "DEALT SETTLED"),
    ],
)
def test_a_side_bet_is_paid_as_soon_as_the_cards_decide_it(key, setup, cards, moves, net, when):
    game = with_bets(key, **setup)
    assert first_net(deal(game, cards, moves)) == (net, when)
    hands = sum(hand.net for hand in game.snapshot().spots[0].hands)
    assert game.players[0].bankroll == (1000 + net) * CHIP + hands


def test_a_side_bet_needs_a_main_bet_and_goes_with_it():
    game = with_bets("buster")
    game.set_bet(0, 0)
    with pytest.raises(GameError, match="needs a main bet"):
        game.set_side_bet(0, "buster", CHIP)
    with pytest.raises(GameError, match="needs a main bet"):
        game.set_bets([0], [(("buster", CHIP),)])
    game.set_bet(0, 10 * CHIP)
    assert game.stakes[0].side_bets == ()


def test_main_and_side_bets_that_are_set_together_share_the_bankroll():
    game = sit(bankroll=20)
    with pytest.raises(GameError, match="the other bets leave 14"):
        game.set_bets([15 * CHIP], [(("buster", 6 * CHIP),)])
    game.set_bets([15 * CHIP], [(("buster", 3 * CHIP),)])
    game.change_bet(0, 25 * CHIP, "buster")
    assert game.stakes[0].side_bets == (("buster", 5 * CHIP),)


def test_a_new_table_drops_the_side_bets_that_it_lacks_even_of_those_who_are_away():
    game = with_bets("21+3", "buster", table="spanish-21", seats=2)
    game.set_seats([SeatChoice("Ann")])
    game.set_table(TABLES["vegas-strip"].changed({"side_bets": "buster"}))
    game.set_seats([SeatChoice("Ann"), SeatChoice("Bob")])
    assert [stake.side_bets for stake in game.stakes] == [(("buster", 2 * CHIP),)] * 2
    game.set_seats([SeatChoice("Ann"), SeatChoice("Bob", computer=True)])
    assert game.stakes[1].side_bets == ()


def test_a_screen_reader_hears_the_side_bets_and_what_became_of_them():
    game = with_bets("21+3", "buster", table="spanish-21")
    assert describe_table(game.snapshot()).endswith("You: next bet 10, 2 on 21+3, 2 on Buster.")
    events = deal(game, "5S 6D 4H KC 2")
    assert "21+3 wins 20: Straight pays 10 to 1" in map(announcement, events)
    assert "bet 10. 2 on Buster. 21+3 wins 20" in describe_table(game.snapshot())
    said = announcement(game.stand()[-1])
    assert said == "Dealer wins, 18 over 9. Buster loses 2. +8 with side bets"


def test_a_side_bet_that_was_lost_at_the_deal_is_not_blamed_on_the_peek():
    events = deal(with_bets("21+3"), "5S KD 9H 7C")
    (peek,) = (event for event in events if event.kind is EventKind.PEEKED)
    assert announcement(peek) == "The dealer has no blackjack"


@pytest.mark.parametrize(
    ("keys", "seats", "cards", "detail", "figure"),
    [
        ("21+3", 1, "5S 6D 4H KC 2", "Hand: −10 · Straight pays 10 to 1: +20", "+10"),
        ("21+3 buster", 1, "KS 9D 4H KC", "−14 in all · Hand: −10 · 21+3: −2 · Buster: −2", ""),
        (
            "match-the-dealer",
            1,
            "9S 9D 9H 9C",
            "Hand: even · Match of another suit pays 4 to 1, twice: +16",
            "+16",
        ),
        (
            "buster",
            2,
            "K K 6 9 9 K K",
            "Bust with 3 cards pays 2 to 1 · With side bets: Ann +14, Bob +14",
            "",
        ),
    ],
)
def test_the_result_gives_the_hand_and_each_side_bet(keys, seats, cards, detail, figure):
    game = with_bets(*keys.split(), seats=seats)
    deal(game, cards, "stand " * seats)
    notice = notice_for(game.snapshot())
    assert (" ".join(notice.detail.split()), notice.figure) == (detail, figure)


def test_one_side_bet_is_named_in_the_amount():
    game = with_bets("buster")
    deal(game, "K 6 9 K K", "stand")
    assert money_text(game.snapshot()) == "+14 with Buster"
