"""Scenes as Codename One's Game Builder shows and saves them.

The facts are from its source: `GameLevel`, `Json`, `JSONParser` and `IsoProjection`.
"""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game21_qt.blackjack.deal import StagedDeal
from game21_qt.errors import GameError
from game21_qt.storage.example_deals import examples
from game21_qt.storage.game_file import parse_game_file, read_game_file
from game21_qt.storage.game_file_writing import scene_with
from tests.blackjack.test_deal import laid
from tests.storage.test_game_file import rows
from tests.storage.test_game_file_properties import deals, without_origins
from tests.strategies import quick

RELEASED = read_game_file(Path(__file__).parents[1] / "releases" / "1.0.0" / "deal.game")
PIXELS = [(210, 90), (290, 90), (210, 230), (290, 230)]
CELLS = [(3, 1), (4, 1), (3, 3), (4, 3)]
SIXTEEN = ["9C 10C", "QC 6C", ""]
HIDDEN = {"name": "Spare", "kind": "entity", "visible": False}


def card(rank, x, y, layer="Pieces"):
    props = {"rank": rank, "suit": "Clubs"}
    return {"id": rank, "assetId": "card", "layer": layer, "x": x, "y": y, "props": props}


def board(points=PIXELS, *more, layers=(), **changes):
    cards = [card(rank, *at) for rank, at in zip(["9", "10", "Q", "6"], points, strict=False)]
    return {
        "mode": "board",
        "cols": 8,
        "rows": 5,
        "tileSize": 64,
        "layers": [*layers, {"name": "Pieces", "kind": "entity"}],
        "elements": [*more, *cards],
    } | changes


def deal_in(scene):
    return parse_game_file(json.dumps(scene).encode()).deal


def as_parsed(value):
    """True and false become text, a null leaves its object, and a number is a double."""
    if isinstance(value, dict):
        return {key: as_parsed(each) for key, each in reversed(value.items()) if each is not None}
    if isinstance(value, list):
        return list(map(as_parsed, value))
    if isinstance(value, bool):
        return json.dumps(value)
    return float(value) if isinstance(value, int) and abs(value) >= 2**53 else value


def saved_by_game_builder(scene):
    def only(fields, *keys):
        return {key: fields[key] for key in keys if key in fields}

    scene = as_parsed(scene)
    return only(scene, "mode", "assetPack", "cols", "rows", "tileSize", "props") | {
        "layers": [
            only(layer, "name", "kind", "tiles") | {"visible": layer.get("visible") != "false"}
            for layer in scene.get("layers", [])
        ],
        "elements": [
            {"id": "", "assetId": ""} | only(element, "id", "assetId", "layer", "x", "y", "props")
            for element in scene["elements"]
        ],
    }


ORIGINALS = [
    {},
    RELEASED.original,
    board(PIXELS, card("A", 1, 1, "Spare"), layers=[HIDDEN], props={"gravity": 9.8}),
    board(CELLS, card("A", 210, 90, "Spare"), layers=[HIDDEN]),
    board([(1, 2), (2, 1), (5, 4), (6, 3)]),
    board([(0, 0)], cols=1, rows=1),
    board([], cols=1, rows=100, tileSize=2),
    board(CELLS, tileSize=1),
    board(PIXELS, layers=[HIDDEN | {"name": "Pieces"}], props="odd"),
    board(CELLS, layers=[HIDDEN | {"name": "Pieces"}], game21=RELEASED.original["game21"]),
]


@quick(12)
@given(deals, st.sets(st.sampled_from(["dealer", "player"])))
def test_any_deal_survives_a_save_here_and_then_in_game_builder(deal, untouched):
    for original in ORIGINALS:
        before = deal_in(original) if original else StagedDeal()
        edited = deal._replace(**{row: getattr(before, row) for row in untouched})
        scene = scene_with(edited, original)
        for saved in (scene, saved_by_game_builder(scene)):
            assert without_origins(deal_in(saved)) == without_origins(edited)


@pytest.mark.parametrize("example", examples(), ids=lambda path: path.stem)
def test_an_example_survives_game_builder(example):
    deal, scene = read_game_file(example)
    assert deal_in(saved_by_game_builder(scene)) == deal


def test_a_card_with_no_asset_survives_game_builder():
    scene = board()
    del scene["elements"][0]["assetId"]
    assert rows(deal_in(saved_by_game_builder(scene))) == SIXTEEN


def test_a_save_keeps_the_key_that_release_1_0_0_reads_and_that_key_wins():
    scene = scene_with(RELEASED.deal, RELEASED.original | {"props": {"gravity": 9.8}})
    assert scene["props"] == {"gravity": 9.8, "game21": scene["game21"]}
    assert scene["game21"].items() >= {"version": 1, "bet": 25, "table": "Saturday"}.items()
    scene["game21"] = scene["game21"] | {"bet": 50}  # As a save in that release would.
    assert deal_in(scene).bet == 5000


def test_a_fault_in_props_names_its_place():
    with pytest.raises(GameError, match=r"^props\.game21\.next\[0\]: 'ZZ' is not a card"):
        deal_in(board(props={"game21": {"next": ["ZZ"]}}))


@pytest.mark.parametrize("visible", [False, "false", " FALSE", 0, "0"])
def test_cards_on_a_hidden_layer_are_not_dealt(visible):
    spares = card("A", 100, 230, "Spare"), card("Joker", 0, None, "Spare")
    assert rows(deal_in(board(PIXELS, *spares, layers=[HIDDEN | {"visible": visible}]))) == SIXTEEN


@pytest.mark.parametrize(
    "layers",
    [
        [HIDDEN | {"name": "pieces"}],
        [HIDDEN | {"name": "Pieces", "visible": "true", "locked": True}],
        [{"name": "Pieces"}, HIDDEN | {"name": "Pieces"}],
        [None, "Pieces", {"name": [], "visible": {}}],
    ],
)
def test_only_the_first_layer_of_exactly_that_name_hides_a_card(layers):
    assert rows(deal_in(board(layers=layers))) == SIXTEEN


def test_a_save_keeps_hidden_cards_and_puts_new_ones_in_view():
    scene = board(layers=[HIDDEN | {"name": "Pieces"}])
    assert rows(deal_in(scene)) == ["", "", ""]
    saved = scene_with(StagedDeal(player=laid("AS")), scene)
    assert saved["elements"][:4] == scene["elements"]
    assert saved["layers"] == [*scene["layers"], {"name": "Pieces 2", "kind": "entity"}]
    assert saved["elements"][4]["layer"] == "Pieces 2"


@pytest.mark.parametrize(
    "cells",
    [
        CELLS,
        [(0, 0), (7, 1), (0, 2), (7, 4)],
        [(2.6, 1.4), (3.7, 0), (3, 1.5), (4, 3)],
        [(1, 2), (2, 1), (5, 4), (6, 3)],  # Level on the screen.
        [(4, 0), (5, 1), (1, 3), (3, 4)],
    ],
)
def test_an_isometric_board_gives_columns_and_rows(cells):
    scene = board(cells)
    scene["elements"].reverse()
    assert rows(deal_in(scene)) == SIXTEEN


def test_new_cards_on_an_isometric_board_take_whole_cells():
    deal = deal_in(scene := board(CELLS))
    saved = scene_with(deal._replace(player=deal.player + laid("AS")), scene)
    assert saved["elements"][:2] == [
        each | {"props": each["props"] | {"faceUp": True}} for each in scene["elements"][:2]
    ]
    assert [(each["x"], each["y"]) for each in saved["elements"][2:]] == [(2, 3), (3, 3), (4, 3)]

    pawn_only = board([], {"id": "pawn", "assetId": "token", "x": 7, "y": 4})
    saved = scene_with(StagedDeal(laid("2S"), laid("3S")), pawn_only)
    assert [(each["x"], each["y"]) for each in saved["elements"]] == [(7, 4), (3, 1), (3, 3)]


def test_what_release_1_0_0_saved_means_what_it_showed():
    """It dealt from hidden layers, put new cards on them, and took every board for pixels."""
    ours = RELEASED.original["game21"] | {"next": []}
    hidden = board(layers=[HIDDEN | {"name": "Pieces"}], game21=ours)
    assert rows(deal_in(hidden)) == SIXTEEN
    assert rows(deal_in(board(CELLS, game21=ours))) == ["9C QC 10C 6C", "", ""]
