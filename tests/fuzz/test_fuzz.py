"""A short run of the fuzzer, and the inputs with which longer ones have found faults."""

import json

import pytest

from game21_qt.cards.notation import parse_cards
from game21_qt.errors import GameError
from game21_qt.features.daily.rounds import read_code
from game21_qt.storage.game_file import parse_game_file, read_game_file, write_game_file
from game21_qt.storage.index_file import read_indices
from game21_qt.storage.strategy_file import read_strategy
from tests.fuzz import files, typed
from tests.fuzz.files import INDICES, as_file
from tests.fuzz.fuzzing import fuzz, inputs_for


@pytest.mark.parametrize("parser", [*typed.PARSERS, *files.PARSERS], ids=lambda each: each.name)
def test_each_input_is_read_rightly_or_refused(parser):
    findings = fuzz(parser, inputs_for(parser, small=200, large=0))
    assert findings.faults == {} and findings.accepted >= len(parser.samples)


@pytest.mark.parametrize("read", [int, len], ids=["crash", "wrong value"])
def test_a_faulty_parser_is_found(read):
    parser = typed.PARSERS[0]._replace(read=read)
    assert fuzz(parser, inputs_for(parser, small=20, large=0)).faults


def test_long_runs_that_took_quadratic_time():
    assert read_indices(as_file(INDICES + "\r" * 250_000)) == read_indices(as_file(INDICES))
    with pytest.raises(GameError, match="is not a card"):
        parse_cards("A" + "\u0301\u0316" * 200_000)


def test_a_code_far_into_a_text_is_not_cut_short():
    assert read_code("x" * 1991 + "2026-12-25") == "2026-12-25"


def test_more_index_plays_than_could_be_saved_are_refused():
    moves = ("S,H", "D,H", "R,H", "D,S", "R,S", "R,D")
    text = "".join(f"4-20,{up},0,{each}\n" for up in range(1, 11) for each in moves)
    with pytest.raises(GameError, match="line 59: it has more than 999 index plays"):
        read_indices(as_file(text))


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"elements": [{}] * 50_000}, "more than 40,000 objects and lists"),
        (dict.fromkeys(map(str, range(1000)), 0), "the top level: has more than 1,000 keys"),
        ({"game21": {"next": [""] * 500}}, "a row holds at most 40 cards"),
    ],
    ids=["objects", "keys", "blanks"],
)
def test_a_deal_with_too_many_parts_is_refused(keys, cause):
    with pytest.raises(GameError, match=cause):
        parse_game_file(json.dumps({"mode": "board"} | keys).encode())


def test_a_card_far_off_the_board_is_saved(tmp_path):
    card = {"x": 1e308, "y": 300, "props": {"rank": "K"}}
    file = parse_game_file(json.dumps({"elements": [card]}).encode())
    write_game_file(path := tmp_path / "far.game", file)
    assert read_game_file(path).deal == file.deal


def test_a_strategy_as_an_editor_or_a_script_writes_it():
    name = "\N{WOMAN}\u200d\N{PERSONAL COMPUTER} Mine"
    keys = {"game21_strategy": 1.0, "unit": "25", "ramp": None, "name": f"\0 {name}"}
    strategy = read_strategy(as_file(json.dumps(keys)))
    assert (strategy.name, strategy.unit, strategy.ramp) == (name, 25, ())
    with pytest.raises(GameError, match="'unit' is given twice"):
        read_strategy(as_file('{"game21_strategy": 1, "unit": 5, "unit": 25}'))
