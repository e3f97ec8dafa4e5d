"""The parsers of what is typed in a field or on the command line."""

import re
import unicodedata
from contextlib import suppress
from datetime import date
from fractions import Fraction
from functools import partial

from game21_qt.blackjack.counting import MAX_TAG, own_system, tags_text
from game21_qt.blackjack.deal import MAX_ROW_LENGTH, Row, StagedDeal
from game21_qt.blackjack.moves import parse_moves
from game21_qt.blackjack.ramp import check_ramp, parse_ramp, ramp_text
from game21_qt.blackjack.rules import RULES, Rules
from game21_qt.blackjack.side_bets.rule import read_side_bets, side_bets_text
from game21_qt.blackjack.tables import TABLES
from game21_qt.cards.card import FACES, SUITS
from game21_qt.cards.money import chips_text, decimal_text, parse_amount
from game21_qt.cards.notation import parse_cards
from game21_qt.cards.number_parser import parse_whole
from game21_qt.cli.analyze import _counts
from game21_qt.features.daily.rounds import read_code
from game21_qt.features.editor.deal_edits import row_text, with_row_typed
from game21_qt.games.video_poker.hands import pays_text, read_pays
from tests.fuzz.fuzzing import Parser

_NUMBER_WORDS = (".", ",", " ", "'", "000", ",000", ".000", "e", "e-", "%", "-", "5", "$", " €")


def _plain(text):
    return "".join(unicodedata.normalize("NFKC", letter) for letter in text)


def _digits(text):
    return "".join(str(unicodedata.decimal(each)) for each in text if each.isdecimal())


def _check_number(text, value, scale=1):
    """No digit is lost or made up, and what Python reads too is read alike, but for thousands."""
    mantissa = re.split("[eEｅＥ]", text)[0]
    assert _digits(mantissa).strip("0") == str(abs(value)).strip("0")
    assert (value < 0) == bool(value and re.search("[-−–‐‑－]", mantissa))
    if not re.search(r"\.\d{3}(?!\d)", text.replace("_", "")):
        with suppress(ValueError):
            assert Fraction(text.strip()) * scale == value


def _check_amount(text, amount):
    _check_number(text, amount, scale=100)
    assert parse_amount(chips_text(amount), 5) == parse_amount(decimal_text(amount), 5) == amount


def _check_cards(text, cards):
    assert all(face in FACES and suit in (*SUITS, None) for face, suit in cards)
    assert parse_cards(" ".join(face + (suit or " ")[0] for face, suit in cards)) == cards
    numbers = re.findall(r"\d+", re.sub("[\ufe0e\ufe0f\ufeff]", "", _plain(text)))
    assert [n for n in numbers if n != "10"] == [face for face, _ in cards if face in "23456789"]


def _type_row(text):
    return with_row_typed(StagedDeal(), Row.PLAYER, text)


def _check_row(_, deal):
    assert len(deal.player) <= MAX_ROW_LENGTH and _type_row(row_text(deal, Row.PLAYER)) == deal


def _check_code(text, code):
    day = date.fromisoformat(code)
    assert read_code(code) == code
    numbers = rf"{day.year:04}0?{day.month}0?{day.day}"
    assert re.search(numbers, _digits(_plain(text)))


def _check_ramp(text, ramp):
    check_ramp(ramp)
    assert parse_ramp(ramp_text(ramp)) == ramp and len(ramp) == len(re.findall("[:：]", text))


def _check_tags(text, system):
    assert len(system.tags) == 10 and all(abs(t) <= MAX_TAG and t % 0.5 == 0 for t in system.tags)
    assert own_system(tags_text(system)) == system and system.scale > 0


def _change_rule(text):
    key, _, value = text.partition("=")
    return TABLES["vegas-strip"].rules.changed({key: value})


def _check_rules(_, rules):
    assert Rules().changed({key: str(value) for key, value in rules.as_dict().items()}) == rules


def _reads_back(read, write):
    def check(_, value):
        assert read(write(value)) == value

    return check


PARSERS = (
    Parser(
        "whole numbers",
        partial(parse_whole, name="it", low=-(10**30), high=10**30),
        _check_number,
        ("1000", "−1,000", "1.000.000", "1 000", "2,5e6", "+12.0", "1_000", "１２"),
        _NUMBER_WORDS,
    ),
    Parser(
        "amounts",
        partial(parse_amount, example=5),
        _check_amount,
        ("25", "1,012.50", "1.012,50", "7,5", ".75", "1'000", "1e3", "$20,000"),
        _NUMBER_WORDS,
    ),
    Parser(
        "cards",
        parse_cards,
        _check_cards,
        ("AS 10h, K♦ t", "queen 5 ace", "2♠\ufe0f 3♡"),
        ("10", "J", "c", "♣", "king", "1", "11"),
    ),
    Parser("the editor's rows", _type_row, _check_row, ("AS (10h) [K] 5", "A A A"), tuple("()[]")),
    Parser(
        "moves",
        parse_moves,
        _reads_back(parse_moves, " ".join),
        ("hit, stand", "Split double SURRENDER insure decline"),
    ),
    Parser(
        "challenge codes",
        read_code,
        _check_code,
        ("2026-12-25", " 2026/1/5 ", "20261225", "Game 21, 2024-02-29: 18 of 20"),
        ("0000", "9999", "13", "31", "-"),
    ),
    Parser(
        "ramps",
        parse_ramp,
        _check_ramp,
        ("1:1,2:4,3:8", "-2 : 1 +2:4 3:1 000", "60:1e3"),
        (":", ",", " ", *_NUMBER_WORDS),
    ),
    Parser(
        "tags",
        own_system,
        _check_tags,
        (
            "½, 1, 1, 1½, 1, +0,5, 0, −.5, -1, -1",
            "[1;1;1;1;1;0;0;0;-1;-1]",
            "1 1 2 2 2 1 0 0 -2 -1",
        ),
        ("½", ";", *_NUMBER_WORDS),
    ),
    Parser(
        "side bets and their pays",
        read_side_bets,
        _reads_back(read_side_bets, side_bets_text),
        ("21+3=9/9/9/9/9 buster", "perfect-pairs, match-the-dealer = 1,000 / 4", "none"),
        ("/", "=", ";", "lucky-ladies", *_NUMBER_WORDS),
    ),
    Parser(
        "video poker's pay tables",
        read_pays,
        _reads_back(read_pays, pays_text),
        ("8 / 5", "800/50/25/9/6/4/3/2/1", "1,000/50/25/8/5/4/3/2/0"),
        ("/", *_NUMBER_WORDS),
    ),
    Parser(
        "rules",
        _change_rule,
        _check_rules,
        ("penetration=62.5 %", *(f"{k}={v}" for k, v in _change_rule("decks=2").as_dict().items())),
        (*RULES, "yes", "off", "6:5", "spanish-21", *_NUMBER_WORDS),
        cost=4,
    ),
    Parser(
        "a shoe's counts",
        _counts,
        _reads_back(_counts, lambda counts: " ".join(map(str, counts))),
        ("4,4,4,4,4,4,4,4,4,16", "24 24 24 24 24 24 24 24 0 96"),
        _NUMBER_WORDS,
    ),
)
