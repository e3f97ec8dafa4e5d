import json
import random
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game21_qt.blackjack.deal import (
    MAX_NOTE_LENGTH,
    MAX_ROW_LENGTH,
    Row,
    StagedCard,
    StagedDeal,
    faults,
)
from game21_qt.blackjack.rule_values import MAX_BET
from game21_qt.blackjack.staging import staged_game, start_deal
from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import PACK
from game21_qt.cards.money import CHIP
from game21_qt.errors import GameError
from game21_qt.storage.game_file import GameFile, parse_game_file, read_game_file, write_game_file
from game21_qt.storage.game_file_writing import scene_with
from tests.blackjack.test_deal import laid, staged
from tests.strategies import any_rules, finish_round, quick, seeds

FIFTEEN = read_game_file(Path(__file__).parents[1] / "data" / "fifteen.game")
QUEUED = FIFTEEN.deal._replace(next=laid("2C (3C)"), table=TABLES["downtown"], bet=10 * CHIP)
GOOD = json.dumps(scene_with(QUEUED, FIFTEEN.original))
ORIGINALS = [{}, FIFTEEN.original, json.loads(GOOD), {"Elements": [], "COLS": 1, "rows": 1}]
ODD_VALUES = [
    *(None, True, 0, -1, 10, 0.5, 1e308, 10**99, float("nan")),
    *("", " ", "card", "A", "1e999", "²", "\ud800", "up", "board"),
    *([], [[]], [None], [{}], {}, {"rank": "A"}, {"props": {"rank": 2}, "y": 0}, {"a": 1, "A": 2}),
]

tables = st.sampled_from(list(TABLES.values())) | st.builds(
    TableRules, st.just("Zoë's"), any_rules()
)
cards = st.builds(StagedCard, st.sampled_from(PACK), st.booleans(), st.none() | st.integers(-1, 7))
any_row = st.lists(cards, max_size=MAX_ROW_LENGTH).map(tuple)
bets = st.integers(0, MAX_BET).map(lambda chips: chips * CHIP)
deals = st.builds(
    StagedDeal, any_row, any_row, any_row, tables, bets, st.text(max_size=MAX_NOTE_LENGTH)
)
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["mode", "elements", "game21", "next", "x"]), inner)
    ),
    max_leaves=8,
)


def without_origins(deal):
    for row in Row:
        deal = deal.with_row(row, tuple(each._replace(origin=None) for each in deal.row(row)))
    return deal


@quick(50)
@given(deal=deals, original=st.sampled_from(ORIGINALS))
def test_any_deal_survives_saving_and_opening(tmp_path_factory, deal, original):
    path = tmp_path_factory.getbasetemp() / "any.game"
    write_game_file(path, GameFile(deal, original))
    again, scene = read_game_file(path)
    assert without_origins(again) == without_origins(deal)

    ids = [each["id"] for each in scene["elements"] + scene["game21"]["next"] if "id" in each]
    assert len(ids) == len(set(ids))
    width, height = (512, 320) if "cols" in scene else (32, 32)
    assert all(0 < card["x"] < width and 0 < card["y"] < height for card in scene["elements"])


def check_opens_or_is_refused(content):
    """Whatever opens can also be edited and saved. Returns whether it opened."""
    try:
        deal, original = parse_game_file(content)
    except GameError as error:
        assert str(error).isprintable()
        return False
    edited = deal._replace(dealer=deal.next + laid("AS"), next=deal.dealer)
    again = parse_game_file(json.dumps(scene_with(edited, original)).encode()).deal
    assert without_origins(again) == without_origins(edited)
    return True


@quick(100)
@given(st.binary() | any_json.map(lambda value: json.dumps(value).encode()))
def test_anything_gives_a_deal_or_a_refusal(content):
    check_opens_or_is_refused(content)


def places_in(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places_in(value[key])


def with_odd_value(rng):
    scene = json.loads(GOOD)
    holder, key = rng.choice(list(places_in(scene)))
    if isinstance(key, str) and rng.random() < 0.2:
        key = key.upper()
    holder[key] = rng.choice(ODD_VALUES)
    return json.dumps(scene).encode()


def with_odd_bytes(rng):
    content = bytearray(GOOD.encode(rng.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16"])))
    start = rng.randrange(len(content))
    content[start : start + rng.choice([0, 1, 2, 50])] = rng.randbytes(rng.randrange(3))
    return bytes(content)


@pytest.mark.parametrize("damage", [with_odd_value, with_odd_bytes])
def test_a_damaged_file_gives_a_deal_or_a_refusal(damage):
    rng = random.Random(21)
    assert {check_opens_or_is_refused(damage(rng)) for _ in range(300)} == {True, False}


def full_shoe(table):
    return variant_of(table.rules).deck * table.rules.decks


def possible_deal(table, rng):
    """Often with so many cards named that a single deck has none to spare."""
    shoe = [StagedCard(card, rng.random() < 0.5) for card in full_shoe(table)]
    rng.shuffle(shoe)
    if rng.random() < 0.5:
        shoe.sort(key=lambda each: -each.card.points)  # Low cards first, for many hits.
    deal = StagedDeal(table=table, bet=rng.choice([0, 25, MAX_BET]) * CHIP)
    for row in (Row.PLAYER, Row.DEALER, Row.NEXT):
        size = rng.choice([0, 1, 2, 3, MAX_ROW_LENGTH])
        deal = deal.with_row(row, tuple(shoe.pop() for _ in range(min(size, len(shoe)))))
    while faults(deal):
        deal = deal._replace(player=deal.player[:-1])
    return deal


@quick(120)
@given(tables, st.booleans(), seeds())
def test_any_possible_deal_plays_to_the_end(table, one_deck, seed):
    rng = random.Random(seed)
    deal = possible_deal(table.changed({"decks": 1}) if one_deck else table, rng)
    game = staged_game(deal, rng)
    start_deal(game, deal)
    assert game.player_cards[: len(deal.player)] == [each.card for each in deal.player]
    assert deal.up_place is None or game.dealer_cards[0] == deal.dealer[deal.up_place].card
    finish_round(game, rng)
    assert game.round.finished
    assert Counter(game.shoe.cards) == Counter(full_shoe(deal.table))


def test_a_deal_that_leaves_only_tens_spare_still_gives_the_dealer_no_blackjack():
    named = ["AS", "2S", "3S", "4S"]
    rest = " ".join(card.code for card in PACK if card.points < 10 and card.code not in named)
    assert staged("AS", "2S 3S 4S", rest, table="single-deck").in_play


def test_cards_left_to_chance_are_fair():
    drawn = []
    for seed in range(300):
        game = staged("AS", "2S 3S 4S", table="downtown", seed=seed)
        game.hit()
        drawn.append(game.player_cards[-1])
    assert sum(card.points == 10 for card in drawn) / len(drawn) == pytest.approx(32 / 99, abs=0.08)
    assert {"AS", "2S", "3S", "4S"} & {card.code for card in drawn}
