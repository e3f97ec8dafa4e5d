import copy
import json
import os
from pathlib import Path

import pytest

from game21_qt.analysis.pricing import insurance_value, price
from game21_qt.blackjack.deal import MAX_NOTE_LENGTH, MAX_ROW_LENGTH, Row, StagedDeal, faults
from game21_qt.blackjack.staging import position_of, staged_game, start_deal
from game21_qt.blackjack.tables import TABLES
from game21_qt.cards.notation import to_codes
from game21_qt.errors import GameError
from game21_qt.storage.example_deals import example_title, examples
from game21_qt.storage.game_file import GameFile, parse_game_file, read_game_file, write_game_file
from game21_qt.storage.game_file_json import MAX_FILE_BYTES
from tests.blackjack.test_deal import laid

FIFTEEN = Path(__file__).parents[1] / "data" / "fifteen.game"
TEXT = FIFTEEN.read_text("utf-8")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.game"


def rows(deal):
    return [to_codes(each.card for each in deal.row(row)) for row in Row]


def with_ours(**ours):
    return json.dumps(json.loads(TEXT) | {"game21": ours})


def opened(text):
    return parse_game_file(text.encode())


def saved(path, deal, original):
    write_game_file(path, GameFile(deal, original))
    return read_game_file(path)


def test_a_game_builder_scene():
    deal, original = read_game_file(FIFTEEN)
    assert rows(deal) == ["9C 10D", "QS 5H", ""]
    assert [each.face_up for each in deal.dealer] == [True, False]
    assert (deal.table, deal.bet, original) == (TABLES["game21"], 0, json.loads(TEXT))


def test_coordinates_decide_the_rows_and_not_the_order_in_the_file():
    scene = json.loads(TEXT)
    scene["elements"].reverse()
    scene["elements"][0]["y"], scene["elements"][3]["y"] = 160, 159.9
    assert rows(opened(json.dumps(scene)).deal) == ["9C 10D", "QS 5H", ""]


SAME_DEAL = {
    **{
        encoding: TEXT.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    },
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "cr": TEXT.replace("\n", "\r").encode(),
    "upper case": TEXT.upper().encode(),
    "lower case": TEXT.lower().encode(),
    "stray spaces": TEXT.replace('":', ' ":').replace(': "', ': "\t ').encode(),
    "hard spaces": TEXT.replace(" ", "\xa0").encode(),
    "ranks as numbers": TEXT.replace('"9"', "9").replace('"10"', "10.0").encode(),
    "all as text": TEXT.replace("false", '"No"').replace("230", '" 230"').encode(),
    "slips in the asset": TEXT.replace('"card"', '"card."', 1)
    .replace('"card"', '"ｃａｒｄ"')
    .encode(),
    "nulls": with_ours(table=None, rules={"decks": None}, bet=None, next=None).encode(),
    "names and signs": TEXT.replace('"Q"', '"queen"').replace("Hearts", "♥").encode(),
    "defaults": TEXT.replace(', "faceUp": true', "").replace('"assetId": "card",', "").encode(),
}


@pytest.mark.parametrize("form", SAME_DEAL)
def test_files_as_people_save_or_type_them(path, form):
    file = parse_game_file(SAME_DEAL[form])
    assert file.deal == opened(TEXT).deal == saved(path, *file).deal


def test_a_card_without_a_suit_takes_a_free_one_while_there_is_one():
    assert rows(opened(with_ours(next="Q, q QH")).deal)[2] == "QD QC QH"
    assert list(faults(opened(with_ours(next=["Q"] * 4)).deal)) == [(Row.NEXT, 3)]


def test_our_own_key():
    text = with_ours(Table=" vegas-strip", rules={"HitSoft17": "yes"}, bet="25", next=[10, "2c"])
    deal = opened(text).deal
    assert deal.table == TABLES["vegas-strip"].changed({"hit_soft_17": True})
    assert (deal.bet, rows(deal)[2]) == (2500, "10S 2C")


def test_a_title_cannot_steer_a_terminal():
    assert opened(with_ours(table="a\x1b[2J\nb", rules={"decks": 2})).deal.table.title == "a [2J b"


REFUSALS = [
    (" \n", "the file is empty"),
    ("[]", "the top level: must be an object, not a list"),
    ('{"name": "other"}', "mode: is missing"),
    (TEXT.replace('"board"', '"3d"'), "mode: must be 'board', not '3d'"),
    (TEXT.replace("64,", "64").replace("\n", "\r"), "line 3, column 3: not JSON"),
    (TEXT.replace('"board"', '"board\xe9"').encode("latin-1"), "line 2, column 17: not UTF-8"),
    (TEXT.replace('"board"', '"board'), "line 2, column 50: a quotation mark is not closed"),
    (TEXT.replace('"Q"', "11"), "elements[2] (id 'p1').props.rank: must be A, 2 to 10"),
    (TEXT.replace("Clubs", "Cups"), "(id 'up').props.suit: must be Spades"),
    (TEXT.replace("false", '"maybe"'), "(id 'hole').props.faceUp: must be true or false"),
    (TEXT.replace('"y": 90,', ""), "(id 'up').y: is missing"),
    (TEXT.replace("210", '"inf"'), "(id 'up').x: must be a number"),
    (TEXT.replace("210", "NaN"), "elements[0].x: NaN"),
    (TEXT.replace("210", "1e999"), "elements[0].x: the number is too large"),
    (TEXT.replace("210", "9" * 5000), "elements[0].x: the number is too large"),
    (TEXT.replace('"x"', '"y"'), "elements[0]: the key 'y' is given twice"),
    (TEXT.replace('"x"', '"Y"'), "y: is given twice, as 'Y' and 'y'"),
    (TEXT.replace("start", "\\ud800"), "layers[0].tiles.'0,0': '\\ud800' holds half"),
    (TEXT.replace('"rows": 5', '"rows": 0'), "rows: must be a whole number from 1"),
    ('{"elements": ["AS"]}', "elements[0]: must be an object"),
    ("[" * 100_000, "line 1, column 33: nested more than 32 deep"),
    (TEXT + " " * MAX_FILE_BYTES, "at most 1,048,576 bytes"),
    (with_ours(version=2, bet="all"), "game21.version: 2 is from a newer Game 21"),
    (with_ours(table="moon"), "game21.table: there is no table 'moon'"),
    (with_ours(rules={"deks": 2}), "game21.rules: there is no rule 'deks'"),
    (with_ours(rules={"surrender": True}), "game21.rules: a table without betting"),
    (with_ours(bet=7.5), "game21.bet: must be whole chips"),
    (with_ours(next=["AS", "ZZ"]), "game21.next[1]: 'ZZ' is not a card"),
    (with_ours(next="2 " * (MAX_ROW_LENGTH + 1)), "game21.next: a row holds at most"),
    (with_ours(note="?" * (MAX_NOTE_LENGTH + 1)), "game21.note: is longer than"),
]


@pytest.mark.parametrize(("content", "cause"), REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_a_refusal_names_the_file_the_place_and_the_cause(path, content, cause):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    with pytest.raises(GameError) as refusal:
        read_game_file(path)
    assert path.name in str(refusal.value) and cause in str(refusal.value)


@pytest.mark.parametrize("name", ["no/such.game", "", "nul\0.game"])
def test_a_path_that_is_no_file(tmp_path, name):
    with pytest.raises(GameError, match="cannot open"):
        read_game_file(tmp_path / name)
    with pytest.raises(GameError, match="cannot save"):
        write_game_file(tmp_path / name, GameFile(StagedDeal(), {}))


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_without_waiting(path):
    os.mkfifo(path)
    with pytest.raises(GameError, match="a pipe or a device"):
        read_game_file(path)
    with pytest.raises(GameError, match="a pipe or a device"):
        write_game_file(path, GameFile(StagedDeal(), {}))


@pytest.mark.parametrize(
    "deal",
    [
        StagedDeal(player=laid("AS " * (MAX_ROW_LENGTH + 1))),
        StagedDeal(note="?" * 201),
        StagedDeal(note="\ud800"),
    ],
)
def test_a_deal_that_would_not_open_again_is_not_saved(path, deal):
    path.write_text("before")
    with pytest.raises(GameError, match="cannot save"):
        write_game_file(path, GameFile(deal, {}))
    assert path.read_text() == "before" and list(path.parent.iterdir()) == [path]


def test_a_large_scene_is_saved_without_indents(path):
    file = opened(json.dumps(json.loads(TEXT) | {"heights": [[["." * 8] * 60_000]]}))
    assert saved(path, *file).deal == file.deal


@pytest.fixture
def decorated():
    scene = json.loads(with_ours(teacher={"name": "Zoë"})) | {"camera": [1.5, None, 2**70]}
    for element in scene["elements"]:
        element["rotation"] = element["props"]["tag"] = element["id"]
    scene["elements"].insert(1, {"id": "card1", "assetId": "officer", "props": {"rank": "major"}})
    return opened(json.dumps(scene))


def test_an_unedited_save_only_adds_to_our_key(path, decorated):
    before, after = decorated.original, saved(path, *decorated).original
    assert after == before | {"game21": after["game21"], "props": {"game21": after["game21"]}}
    assert after["game21"]["teacher"] == {"name": "Zoë"}


def test_a_card_keeps_what_is_its_own_through_edits_and_moves(path, decorated):
    deal, original = decorated
    untouched = copy.deepcopy(original)
    (up, hole), (queen, five), (ace,) = deal.dealer, deal.player, laid("AS")
    edited = deal._replace(
        dealer=(five._replace(card=ace.card), up, up, ace), player=(), next=(queen,)
    )
    file = saved(path, edited, original)
    assert original == untouched and rows(file.deal) == ["AS 9C 9C AS", "", "QS"]

    back = file.deal._replace(player=file.deal.next, next=())
    deal, scene = saved(path, back, file.original)
    cards = [scene["elements"][each.origin] for _, each in deal.slots()]
    assert [card["id"] for card in cards] == ["p2", "up", "card2", "card3", "p1"]
    tags = [(card.get("rotation"), card["props"].get("tag")) for card in cards]
    assert tags == [(tag, tag) for tag in ("p2", "up", "up", None, "p1")]
    assert {card["layer"] for card in cards} == {"Pieces"}
    assert original["elements"][1] in scene["elements"]
    assert original["elements"][hole.origin] not in scene["elements"]


def test_an_unedited_row_keeps_its_coordinates(path):
    deal, original = opened(TEXT)
    scene = saved(path, deal._replace(player=deal.player[::-1]), original).original
    assert scene["elements"][:2] == original["elements"][:2]
    assert scene["elements"][2]["x"] > scene["elements"][3]["x"]


LESSONS = {
    "Sixteen against a ten": "hit",
    "Twelve against a four": "stand",
    "Soft eighteen against a nine": "hit",
    "Eleven against a six": "double",
    "Nines against a seven": "stand",
    "Insuring a twenty": "stand",
    "Sixteen in three cards": "stand",
    "Eleven with no hole card": "hit",
}


def test_the_examples_are_in_teaching_order():
    assert list(map(example_title, examples())) == list(LESSONS)


@pytest.mark.parametrize("example", examples(), ids=example_title)
def test_an_example_teaches_its_lesson_and_plays(example):
    deal, best = read_game_file(example).deal, LESSONS[example_title(example)]
    position = position_of(deal)
    assert deal.note.endswith("?") and price(position).best == best
    game = staged_game(deal)
    start_deal(game, deal)
    if "decline" in game.legal_moves:
        assert insurance_value(position.unseen) < 0
        game.play("decline")
    game.play(best)
    while game.in_play:
        game.stand()
    assert sum(game.score) == 1
