import random

import pytest

from game21_qt.blackjack.deal import Row, Slot, StagedCard, StagedDeal, deal_of, faults
from game21_qt.blackjack.staging import position_of, staged_game, start_deal
from game21_qt.blackjack.tables import TABLES
from game21_qt.cards.card import PACK
from game21_qt.cards.money import CHIP
from game21_qt.cards.notation import parse_cards, to_codes
from game21_qt.errors import GameError
from tests.blackjack.deals import deal, laid, staged


def test_each_row_feeds_its_own_hand_and_the_next_cards_whoever_draws():
    game = staged("(2D) 9C 3S", "QS 2H 3H", "4C 5C")
    assert (to_codes(game.player_cards), to_codes(game.dealer_cards)) == ("QS 2H 3H", "9C")
    game.hit()
    game.stand()
    assert (game.player_total, to_codes(game.dealer_cards)) == (19, "9C 2D 3S 5C")


def test_missing_cards_come_from_the_shoe_and_are_never_ones_already_named():
    for seed in range(60):
        game = staged("9C", "", "AS AH AD AC", seed=seed)
        assert all(card.face != "A" for card in game.round.cards)
        game.hit()
        assert game.player_cards[-1].code == "AS"
        assert sorted(game.shoe.cards, key=PACK.index) == list(PACK)


def test_cards_on_top_fill_the_gaps():
    assert to_codes(staged("9C", "QS", on_top="5H 7D").round.cards) == "QS 9C 5H 7D"


@pytest.mark.parametrize("dealer", ["AS", "KS", "(AS)", ""])
def test_after_a_hit_the_dealer_cannot_have_had_blackjack(dealer):
    for seed in range(40):
        game = staged(dealer, "2S 3S 4S", table="vegas-strip", seed=seed)
        assert game.legal_moves == ["hit", "stand"]


def test_the_second_round_is_ordinary():
    game = staged("9C (9D) 2C", "QS KS", "AS")
    game.stand()
    game.new_hand()
    assert to_codes(game.round.cards) == to_codes(game.shoe.cards[:4]) != "QS 9C KS 9D"


def test_the_deal_outlasts_a_refused_new_hand():
    game = staged("9C (9D)", "2S 3S", "AS")
    with pytest.raises(GameError, match="finish this hand first"):
        game.new_hand()
    game.hit()
    assert to_codes(game.player_cards) == "2S 3S AS"


def test_cards_that_were_not_drawn_are_not_kept_for_the_next_round():
    game = staged("9C (9D) 2C", "QS KS", "AS", table="downtown")
    game.stand()
    shoe_order = game.shoe.remaining[:4]
    game.new_hand()
    assert game.round.cards == shoe_order


def test_a_change_of_table_forgets_the_deal():
    game = staged_game(deal("9C (9D)", "2S 3S 4S"), random.Random(1))
    game.set_table(TABLES["downtown"])
    shoe_order = game.shoe.remaining[:4]
    game.new_hand()
    assert (game.table.title, game.round.cards) == ("Downtown", shoe_order)


@pytest.mark.parametrize(
    ("lowest", "bet", "bankroll"), [(5, 25, 1000), (5, 300, 3000), (200, 0, 2000)]
)
def test_the_bankroll_is_1000_or_ten_bets_if_that_is_more(lowest, bet, bankroll):
    table = TABLES["downtown"].changed({"min_bet": lowest})
    seen = staged_game(StagedDeal(table=table, bet=bet * CHIP)).snapshot()
    assert (seen.spots[0].next_bet, seen.players[0].bankroll) == (
        (bet or lowest) * CHIP,
        bankroll * CHIP,
    )


@pytest.mark.parametrize("player", ["2S 3S", "2S"])
def test_insurance_is_still_to_be_answered_before_any_hit(player):
    assert staged("AS (9D)", player, table="downtown").legal_moves == ["insure", "decline"]


def test_the_peek_says_nothing_of_the_dealers_later_draws():
    draws = set()
    for seed in range(10):
        game = staged("AS (2D)", "2S 3S 4S", table="single-deck", seed=seed)
        game.stand()
        draws.add(game.dealer_cards[2].value)
    assert 10 in draws


def test_without_a_hole_card_the_first_draw_is_the_first_next_card():
    game = staged("9C", "2S", "AS", table="european", on_top="3S")
    game.hit()
    assert to_codes(game.player_cards) == "2S 3S AS"


def test_a_hit_is_refused_if_a_card_on_top_gives_the_dealer_blackjack():
    with pytest.raises(GameError, match="the dealer has blackjack"):
        staged("AS", "2S 3S 4S", table="downtown", on_top="K")


def all_but(spare, dealer, player, table, on_top=""):
    """A game of one deck, where all the other cards are queued, from low to high."""
    start = deal(dealer, player, table=table)
    named = {each.card for each in laid(f"{spare} {dealer} {player}")}
    queue = tuple(StagedCard(card) for card in sorted(PACK) if card not in named)
    game = staged_game(start._replace(next=queue), random.Random(1), parse_cards(on_top))
    start_deal(game, start)
    return game


@pytest.mark.parametrize(
    ("spare", "dealer", "player", "table", "hole"),
    [
        ("AS", "KS", "2S 3S", "single-deck", "AS"),
        ("AS", "KS", "2S 3S 4S", "game21", "AS"),
        ("AS 5S", "KS", "2S 3S 4S", "single-deck", "5S"),
        ("AS", "KS", "2S 3S 4S", "single-deck", "KC"),
        ("", "KS", "2S 3S", "game21", "AC"),
    ],
)
def test_the_hole_card_is_a_spare_one_or_else_the_last_next_card_that_will_do(
    spare, dealer, player, table, hole
):
    assert all_but(spare, dealer, player, table).round.dealer.cards[1].code == hole


@pytest.mark.parametrize("on_top", ["", "5S"])
def test_no_spare_card_is_dealt_twice(on_top):
    assert to_codes(all_but("5S", "", "2S 3S", "game21", on_top).round.dealer.cards) == "5S AC"


@pytest.mark.parametrize(
    ("rows", "table", "slot", "fault"),
    [
        (("AS", "AS 2C"), "game21", (Row.PLAYER, 0), "1 deck has only 1 Ace of Spades"),
        (("", "KS QS 5H 2C"), "game21", (Row.PLAYER, 2), "this card busts the player, with 25"),
        (("", "KS QS 2H"), "game21", (Row.PLAYER, 2), "3 of the player's cards .* with 22"),
        (("AS AS", "", "AS"), "downtown", (Row.NEXT, 0), "the next cards .* 2 decks have only 2"),
        (("", "KS AS 5H"), "duke-jack", (Row.PLAYER, 2), "blackjack takes no more cards"),
        (("", "7S 7H 7D AS"), "duke-jack", (Row.PLAYER, 3), "stands by itself on 21"),
        (("(KS) AS", "2S 3S 4S"), "downtown", (Row.DEALER, 0), "would find blackjack"),
        (("AS (KS) (2C)", "2S 3S 4S"), "downtown", (Row.DEALER, 1), "would find blackjack"),
        (("9C", "KS 2H", "10D"), "spanish-21", (Row.NEXT, 0), "Spanish 21 has no 10s"),
        (("AS KS", "2S 3S 4S"), "double-exposure", (Row.DEALER, 1), "would end the round"),
    ],
)
def test_an_impossible_card_is_named(rows, table, slot, fault):
    impossible = deal(*rows, table=table)
    assert list(faults(impossible)) == [Slot(*slot)]
    with pytest.raises(GameError, match=fault):
        staged_game(impossible)


@pytest.mark.parametrize(
    ("rows", "table"),
    [
        (("", "KS AS 5H"), "game21"),
        (("", "7S 7H 7D"), "duke-jack"),
        (("AS (KS)", "2S 3S 4S"), "european"),
        (("AS (KS)", "2S 3S"), "downtown"),
        (("AS (9S) (KS)", "2S 3S 4S"), "downtown"),
        (("AS", "2S 3S 4S"), "downtown"),
        (("(AS)", "2S 3S 4S"), "downtown"),
    ],
)
def test_a_possible_deal_has_no_faults(rows, table):
    assert faults(deal(*rows, table=table)) == {}


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        (("(9C)", "9S 7H"), "one face up for the dealer"),
        (("9C", "9S"), "two cards for the player"),
        (("9C", "AS KS"), "no move to make"),
        (("9C", "9S 7H", "9C"), "impossible"),
    ],
)
def test_a_deal_without_a_decision_has_no_position(rows, reason):
    with pytest.raises(GameError, match=reason):
        position_of(deal(*rows, table="duke-jack"))


@pytest.mark.parametrize("up", ["AS", "KS", "3S"])
def test_a_position_comes_after_insurance_and_the_peek(up):
    position = position_of(deal(up, "2S 4S", table="single-deck"))
    assert (position.cards, position.legal) == ((2, 4), ("hit", "stand", "double"))


def test_a_position_knows_nothing_of_the_hidden_cards():
    one = position_of(deal("AS (KD)", "9S 7H", "5C", "vegas-strip"))
    assert one == position_of(deal("AS (2D) 3D", "9S 7H", table="vegas-strip"))
    assert (one.cards, one.up, sum(one.unseen)) == ((9, 7), 1, 309)


def test_a_past_hand_opens_at_its_first_decision():
    game = staged("6C (KD) 2C", "QS 2H", "9H")
    game.hit()
    game.stand()
    assert deal_of(game.round.record, "Game 21", 0) == deal("6C (KD) (2C)", "QS 2H", "9H")


def test_a_split_hand_opens_as_the_pair_it_came_from():
    game = staged("6C (KD) 2C", "AS AH", "KS 9H", table="downtown")
    game.play("split")
    opened = deal_of(game.round.record, "Downtown", 0)
    assert (opened.player, opened.next) == (laid("AS AH"), laid("KS 9H"))
    assert opened.bet == 5 * CHIP


def at_house_table(dealer, player, **rules):
    return deal(dealer, player)._replace(table=TABLES["vegas-strip"].changed(rules))


def test_a_charlie_takes_no_more_cards():
    five, six = (at_house_table("9C", f"2S 2H 2D 3S {more}", charlie=5) for more in ("3H", "3H 2C"))
    assert faults(five) == {}
    assert faults(six) == {Slot(Row.PLAYER, 5): "at this table a hand of 5 cards stands by itself"}
    with pytest.raises(GameError, match="a hand of 5 cards has no move"):
        position_of(five)


def test_hits_come_after_declining_both_an_early_surrender_and_insurance():
    hit = at_house_table("AS", "2S 3S 4S", early_surrender="all")
    game = staged_game(hit)
    start_deal(game, hit)
    assert game.round.moves == ["decline", "decline", "hit"]
    assert position_of(hit).legal == ("hit", "stand")


def test_an_early_surrender_is_the_first_decision():
    assert position_of(at_house_table("AS", "KS 6S", early_surrender="all")).is_early_surrender


@pytest.mark.parametrize("dealer", ["KS 6D", "KS (6D) 2C", "(6D) KS"])
def test_in_double_exposure_both_of_the_dealers_cards_are_seen(dealer):
    position = position_of(deal(dealer, "9S 7H", table="double-exposure"))
    assert (position.shown, sum(position.unseen)) == ((10, 6), 308)


@pytest.mark.parametrize(
    ("dealer", "reason"), [("KS", "two face up for the dealer"), ("KS AS", "dealer has blackjack")]
)
def test_double_exposure_has_no_position_against_one_card_or_a_blackjack(dealer, reason):
    with pytest.raises(GameError, match=reason):
        position_of(deal(dealer, "9S 7H", table="double-exposure"))


def test_a_past_hand_of_double_exposure_shows_both_of_the_dealers_cards():
    game = staged("6C KD 2C", "QS 2H", table="double-exposure")
    game.stand()
    assert deal_of(game.round.record, "Double Exposure", 0).dealer == laid("6C KD (2C)")


def test_a_soft_21_may_take_the_card_that_makes_a_charlie():
    table = TABLES["vegas-strip"].changed({"charlie": 5})
    assert not faults(StagedDeal(laid("9C"), laid("AS 2S 3S 5S 9D"), (), table))
    hard = StagedDeal(laid("9C"), laid("KS 2S 3S 6S AD"), (), table)
    assert list(faults(hard)) == [Slot(Row.PLAYER, 4)]
