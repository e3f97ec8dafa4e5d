import operator
import random
from collections import Counter
from itertools import pairwise, permutations

import pytest

from game21_qt import Card, Deck
from game21_qt.cards.card import PACK
from game21_qt.cards.notation import from_codes, parse_cards, pick_cards, suit_named, to_codes
from game21_qt.cards.shoe import Shoe
from game21_qt.cards.source import CardStack
from game21_qt.errors import GameError


def test_a_card_reads_back_and_names_itself():
    card = Card(10, "hearts", "K")
    assert (card.value, card.suit, card.face) == (10, "hearts", "K")
    assert str(card) == "King of Hearts"
    assert str(Card(7, "clubs", "7")) == "7 of Clubs"


def test_letter_case_makes_no_other_card():
    assert Card(10, "Hearts", "k") == Card(10, "hearts", "K")


def test_an_ace_is_11_even_when_given_as_1():
    assert Card(1, "spades", "A") == Card(11, "spades", "A")
    assert Card(1, "spades", "A").value == 11


@pytest.mark.parametrize("field", ["value", "suit", "face"])
def test_a_card_cannot_be_changed(field):
    with pytest.raises(AttributeError):
        setattr(Card(10, "hearts", "K"), field, 2)


def test_a_card_has_no_defaults():
    with pytest.raises(TypeError):
        Card(10, "hearts")


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ((9, "hearts", "K"), "worth 10"),
        ((1, "hearts", "2"), "worth 2"),
        ((10, "hearts", "A"), "worth 11"),
        (("10", "hearts", "K"), "worth 10"),
        ((10, "cups", "K"), "not a suit"),
        ((1, "hearts", "1"), "not a face"),
    ],
)
def test_an_impossible_card_is_refused(fields, reason):
    with pytest.raises(ValueError, match=reason):
        Card(*fields)


def test_cards_are_ordered_by_face_with_the_ace_high():
    for high, low in pairwise(from_codes("AC KS QH JD 10S 9C 8H 7D 6S 5C 4H 3D 2S")):
        assert high > low and low < high and not high < low
        assert high >= low and low <= high and not high <= low
        assert high.compare_to(low) > 0 > low.compare_to(high)


def test_suits_do_not_rank():
    first, second = from_codes("KS KH")
    assert first.compare_to(second) == 0
    assert not first < second and not first > second
    assert first <= second and first >= second


@pytest.mark.parametrize("compare", [operator.lt, operator.le])
def test_a_card_is_ordered_only_among_cards(compare):
    with pytest.raises(TypeError):
        compare(Card(10, "hearts", "K"), 10)


def test_a_deck_deals_52_different_cards_and_then_says_it_is_empty():
    deck = Deck()
    dealt = []
    for left in range(52, 0, -1):
        assert len(deck) == left
        dealt.append(deck.get_top_card())
    assert dealt == list(PACK)
    assert len(set(dealt)) == 52
    with pytest.raises(ValueError, match="deck is empty"):
        deck.get_top_card()


def test_a_shuffle_gathers_the_cards_and_is_repeatable():
    used, new = Deck(random.Random(7)), Deck(random.Random(7))
    used.get_top_card()
    used.shuffle()
    new.shuffle()
    assert len(used) == 52
    assert used.cards == new.cards != list(PACK)
    assert Counter(used.cards) == Counter(PACK)


@pytest.mark.parametrize("decks", [1, 6])
def test_a_shuffle_makes_1000_exchanges_a_pack(decks):
    class Counting(random.Random):
        calls = 0

        def randrange(self, stop):
            self.calls += 1
            return super().randrange(stop)

    shoe = Shoe(decks, Counting(0))
    shoe.shuffle()
    assert shoe.rng.calls == 1000 * decks


def chi_squared(counts, cells):
    expected = counts.total() / cells
    unseen = cells - len(counts)
    return sum((count - expected) ** 2 / expected for count in counts.values()) + unseen * expected


def test_every_card_is_equally_likely_in_every_place():
    rng, landings = random.Random(21), Counter()
    for _ in range(520):
        deck = Deck(rng)
        deck.shuffle()
        landings.update(enumerate(deck.cards))
    # An even shuffle gives 52 * 51 = 2,652, with a standard deviation of 74.
    assert 2400 < chi_squared(landings, 52 * 52) < 2900


def test_every_order_of_a_few_cards_is_equally_likely():
    deck, orders = Deck(random.Random(21)), Counter()
    for _ in range(2400):
        deck.cards = list(PACK[:4])
        deck.shuffle()
        orders[tuple(deck.cards)] += 1
    assert set(orders) == set(permutations(PACK[:4]))
    assert chi_squared(orders, 24) < 49.7  # 23 degrees of freedom, p = 0.001.


@pytest.mark.parametrize("text", ["AS 10H KD 2C", "as,th, kd  2c", "A♠ T♥\ufe0f K♦\t2♣"])
def test_cards_may_be_typed_in_several_ways(text):
    assert to_codes(pick_cards(parse_cards(text), PACK)) == "AS 10H KD 2C"


@pytest.mark.parametrize("text", ["1", "11", "AX", "S", "A S", "AS;KD"])
def test_what_is_not_a_card_is_refused(text):
    with pytest.raises(GameError, match="not a card"):
        parse_cards(text)


@pytest.mark.parametrize("name", ["spades", "Spade", "S", "♠", "♤"])
def test_a_suit_has_several_names(name):
    assert suit_named(name) == "spades"


def test_a_long_word_is_cut_short_in_the_refusal():
    with pytest.raises(GameError, match=r"^'X{39}… is not a card"):
        parse_cards("x" * 1000)
    with pytest.raises(GameError, match=r"^'X{38}' is not a card"):
        parse_cards("x" * 38)


def test_no_more_cards_can_be_typed_than_eight_decks_hold():
    assert len(parse_cards("A " * 416)) == 416
    with pytest.raises(GameError, match="417 cards is more than the 416"):
        parse_cards("A " * 417)


def test_an_open_suit_leaves_a_card_that_is_named_later():
    cards = pick_cards(parse_cards("A AS AH AD"), PACK)
    assert to_codes(cards) == "AC AS AH AD"


@pytest.mark.parametrize(("text", "missing"), [("AS AS", "AS"), ("5 5 5 5 5", "5")])
def test_a_card_that_the_shoe_lacks_is_refused(text, missing):
    with pytest.raises(GameError, match=f"no {missing} left"):
        pick_cards(parse_cards(text), PACK)


def test_stacked_cards_survive_a_shuffle():
    shoe = Shoe(1, random.Random(0))
    stack = CardStack(from_codes("AS 5H"))
    shoe.shuffle()
    assert to_codes([stack.draw(shoe), stack.draw(shoe)]) == "AS 5H"
    assert Counter(shoe.cards) == Counter(PACK)


def test_the_discards_are_mixed_when_they_refill_the_shoe():
    shoe = Shoe(1, random.Random(0))
    assert shoe.discards == 0
    discards = [shoe.get_top_card() for _ in range(48)]
    shoe.clear_table()
    table = [shoe.get_top_card() for _ in range(4)]
    shoe.shuffle_discards_in()
    assert (shoe.on_table, shoe.discards) == (table, 0)
    assert sorted(shoe.remaining, key=PACK.index) == discards != shoe.remaining
