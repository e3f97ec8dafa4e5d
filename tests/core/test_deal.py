import random

import pytest

from game21_qt.core.cards import PACK
from game21_qt.core.deal import Deal, Laid, Row, Slot, deal_of, faults
from game21_qt.core.errors import GameError
from game21_qt.core.notation import from_codes, parse_cards, to_codes
from game21_qt.core.staging import StagedGame, position_of
from game21_qt.core.tables import TABLES


def laid(codes):
    """A card in brackets is face down."""
    return tuple(Laid(from_codes(c.strip("()"))[0], c[0] != "(") for c in codes.split())


def deal(dealer="", player="", following="", table="game21"):
    return Deal(laid(dealer), laid(player), laid(following), TABLES[table])


def staged(*rows, seed=1, on_top="", **options):
    game = StagedGame(deal(*rows, **options), random.Random(seed), parse_cards(on_top))
    game.new_hand()
    return game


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


@pytest.mark.parametrize(
    ("rows", "table", "slot", "fault"),
    [
        (("AS", "AS 2C"), "game21", (Row.PLAYER, 0), "1 deck has only 1 Ace of Spades"),
        (("", "KS QS 5H 2C"), "game21", (Row.PLAYER, 2), "this card busts the player, with 25"),
        (("", "KS AS 5H"), "duke-jack", (Row.PLAYER, 2), "blackjack takes no more cards"),
        (("", "7S 7H 7D AS"), "duke-jack", (Row.PLAYER, 3), "stands by itself on 21"),
        (("(KS) AS", "2S 3S 4S"), "downtown", (Row.DEALER, 0), "would find blackjack"),
    ],
)
def test_an_impossible_card_is_named(rows, table, slot, fault):
    impossible = deal(*rows, table=table)
    assert list(faults(impossible)) == [Slot(*slot)]
    with pytest.raises(GameError, match=fault):
        StagedGame(impossible)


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
