"""The parsers of files. A lone surrogate in an input stands for bytes that are not UTF-8."""

import json
import random
import re
import tempfile
from dataclasses import asdict
from functools import cache
from operator import eq
from pathlib import Path
from xml.etree.ElementTree import tostring

from game21_qt import Game21
from game21_qt.analysis.chart import INSURANCE, LETTERS, ROW_HANDS, ROWS, RowKind
from game21_qt.analysis.columns import UP_CARDS, card_name
from game21_qt.analysis.strategy import usual_strategy
from game21_qt.assets import resource_path
from game21_qt.blackjack.deal import faults
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.staging import staged_game, start_deal
from game21_qt.blackjack.tables import TABLES
from game21_qt.errors import GameError
from game21_qt.shell.settings import Settings
from game21_qt.storage import game_file_json, strategy_file, text_table
from game21_qt.storage.chart_file import read_chart
from game21_qt.storage.codec import game_from_text, game_to_text
from game21_qt.storage.game_file import read_game_file, write_game_file
from game21_qt.storage.index_file import indices_csv, read_indices
from game21_qt.storage.strategy_file import read_strategy, strategy_text
from game21_qt.table.themes.names import is_back, number_of, parse_name, scale_of
from game21_qt.table.themes.svg import _viewport
from game21_qt.table.themes.svg_parsing import parse_svg
from tests.fuzz.fuzzing import Parser
from tests.storage.playing import command
from tests.storage.test_chart_file import BLOCKS, CARD

_RELEASE = Path(__file__).parents[1] / "releases" / "1.0.0"
_STRIP = TABLES["vegas-strip"].rules
_HUGE = 20 * 2**20
_TABLE_SIZES = (text_table.MAX_LINE_LENGTH, 30_000, text_table.MAX_FILE_BYTES, _HUGE)
_TABLE_WORDS = (
    *("hard", "soft", "pair", "Pairs", "Surrender", "insurance", "3-card hard 16", "A,7", "10,10"),
    *("Dh", "Rp", "Ph", "Y/N", "s7", "17+", "5-8", "08-May", " or more", "vs", "21", "T", "(3)"),
    *('"', ",", ";", "\t", "|", "#", "**", '="', "index", "below"),
)
INDICES = """\
hand,up,index,at_or_above,below
insurance,A,3,insure,decline
hard 16,10,0,S,H
hard 13,2,-1,S,H
soft 19,6,1,D,S
pair 10,6,4,P,S
hard 15,10,0,R,H
"""


@cache
def _scratch():
    return tempfile.TemporaryDirectory()


def as_file(text, name="input"):
    path = Path(_scratch().name, name)
    path.write_bytes(text.encode(errors="surrogatepass"))
    return path


def _chart_text(cells):
    """In the words of `chart_csv`, which takes a whole table's chart."""

    def letters(row, up):
        return "/".join(LETTERS[move] for move in cells[row, up])

    rows = dict.fromkeys(row for row, _ in cells)
    lines = [["hand", *map(card_name, UP_CARDS)]]
    lines += [[row, *(letters(row, up) for up in UP_CARDS)] for row in rows]
    return "".join(f"{','.join(line)}\n" for line in lines)


def _read_chart(text):
    return dict(read_chart(as_file(text), _STRIP).chart)


_CARD_CELLS = _read_chart(CARD)
_WHOLE_CHART = _chart_text(_CARD_CELLS).splitlines()


def _check_chart(text, cells):
    """It is whole and reads back, and a slip on one line changes no row on another."""
    if text.startswith(_WHOLE_CHART[0] + "\n"):
        for line in set(text.split("\n")) & set(_WHOLE_CHART[1:]):
            row = line.partition(",")[0]
            assert all(cells[row, up] == _CARD_CELLS[row, up] for up in UP_CARDS), line
    assert cells.keys() >= {(row, up) for row in ROWS for up in UP_CARDS}
    for (row, _), moves in cells.items():
        assert moves[-1] in (Move.HIT, Move.STAND, Move.SPLIT) and len(set(moves)) == len(moves)
        assert Move.SPLIT not in moves or ROW_HANDS[row].kind is RowKind.PAIR
    assert _read_chart(_chart_text(cells)) == cells
    _check_strategy("", usual_strategy()._replace(chart=tuple(cells.items())))


def _slow_tables(row):
    """As many lines as are allowed, each as full as it may be."""
    lines, length = text_table.MAX_LINES, text_table.MAX_FILE_BYTES // text_table.MAX_LINES - 2
    yield f"{row}\n" * lines
    for cell in ("1,", "a,", "1-1-1,", "jan 1,", "h,", "5 or more,", "1 ", "1 2-3 or 4,"):
        yield f"{(cell * length)[:length]}\n" * lines
    for letter in "\r\n \t\"'*(0":
        yield row + letter * (text_table.MAX_FILE_BYTES - 100)
        yield f"x,x,x,x{letter * (text_table.MAX_LINE_LENGTH - 10)}x\n" * 130


def _slow_indices():
    yield from _slow_tables("4-20,10,0,S,H")
    pairs = [(high, low) for high in "HSDR" for low in "HSDR" if high != low]
    yield "".join(
        f"{hands},{up},{number},{high},{low}\n"
        for hands in ("4-20", "soft 12-20", "pair 2-11")
        for up in UP_CARDS
        for number, (high, low) in enumerate(pairs)
    )


def _read_indices(text):
    return read_indices(as_file(text))


def _check_indices(text, plays):
    """They read back, and no line with a slip in one cell has been passed over as a note."""
    lines = [line.split(",") for line in text.split("\n") if not re.match(r"\W*(#|//)", line)]
    known = [line.split(",") for line in INDICES.splitlines()[1:]]
    meant = [
        play
        for play in known
        if any(len(line) == 5 and sum(map(eq, line, play)) >= 4 for line in lines)
    ]
    assert len(plays) >= len(meant)
    assert plays and _read_indices(indices_csv(plays)) == plays
    assert all(play.place == INSURANCE or play.place[0] in ROWS for play in plays)
    if len(plays) < 1000:  # More are too large for a strategy's file.
        _check_strategy("", usual_strategy()._replace(own_indices=plays))


def _read_strategy(text):
    return read_strategy(as_file(text))


def _check_strategy(_, strategy):
    assert all({Move.HIT, Move.STAND, Move.SPLIT} & set(moves) for _, moves in strategy.chart)
    again = _read_strategy(strategy_text(strategy))
    assert dict(again.chart) == dict(strategy.chart)
    assert again._replace(chart=()) == strategy._replace(chart=())


_STRATEGY = {
    **{"game21_strategy": 1, "name": "Mine", "count": "ko", "rounding": "nearest"},
    **{"estimate": "half", "indices": "own", "ramp": "2:4, 3:8", "sit_out_below": -1, "unit": 25},
    "chart": {"soft 18": {"2": "DS", "A": "H"}, "pair 8": {"10": "RP"}},
    "own_indices": [
        {"hand": "hard 16", "up": "10", "index": 0, "at_or_above": "stand", "below": "hit"},
        {"hand": "insurance", "up": "A", "index": 3, "at_or_above": "insure", "below": "decline"},
    ],
}


def _read_deal(text):
    return read_game_file(as_file(text))


def _check_deal(text, file):
    """It is saved and opened again as the same deal, and can be played unless it has a fault."""

    def plain(deal):
        return [(slot, each.card, each.face_up) for slot, each in deal.slots()], deal[3:]

    if not faults(file.deal):
        start_deal(staged_game(file.deal), file.deal)
    try:
        write_game_file(path := Path(_scratch().name, "saved"), file)
    except GameError as error:  # A save adds keys, and a level of nesting.
        assert len(text) > game_file_json.MAX_FILE_BYTES / 3 or "nested" in str(error)
    else:
        assert plain(read_game_file(path).deal) == plain(file.deal)


def _slow_deals():
    def scene(**keys):
        return json.dumps({"mode": "board", **keys}, separators=(",", ":"))

    yield scene(elements=[{}] * 340_000)
    yield scene(elements=[{"props": {"a": 1}, "layer": 1}] * 35_000, layers=[{}] * 10_000)
    yield scene(elements=[], layers=[{}] * 340_000)
    yield scene(**dict.fromkeys(map(str, range(100_000)), 0))
    yield scene(game21={"next": [""] * 340_000})
    yield scene(game21={"rules": dict.fromkeys(map(str, range(100_000)), 0)})
    yield scene(game21={"rules": {"side_bets": "buster " * 140_000}})
    yield scene(**{"ﷺ" * 170_000: 0})
    yield scene(**{"a": 0, "\u0301\u0316" * 80_000: 0})
    yield scene(elements=[{"a": 0, "b": 0, "c": 0}] * 45_000)
    yield scene(a=[[0]] * 260_000)
    yield "[" * 500_000 + "]" * 500_000


def _read_preferences(text):
    return Settings(as_file(text, "preferences.ini").parent).preferences


def _check_preferences(_, preferences):
    """Each is saved as it is, whatever else the file holds."""
    folder = Path(_scratch().name)
    (settings := Settings(folder)).change(**asdict(preferences) | {"coach": not preferences.coach})
    assert Settings(folder).preferences == settings.preferences


def _saved_games():
    for table, commands in (("game21", 3), ("spanish-21", 4), ("downtown", 0)):
        game = Game21(table, rng := random.Random(1))
        for _ in range(commands):
            command(game, rng)
        yield game_to_text(game)


def _check_saved_game(_, game):
    """It is saved again in the same way, and plays on."""
    text = game_to_text(game)
    assert game_to_text(game_from_text(text, game.shoe.rng)) == text
    for _ in range(3):
        try:
            command(game, game.shoe.rng)
        except GameError:  # Everybody may be sitting out.
            break


def _read_svg(text):
    root = parse_svg(text.encode(errors="surrogatepass"), "deck.svg")
    return root, _viewport(root)


def _check_svg(_, found):
    root, box = found
    assert root.tag == "svg" and tostring(root)
    assert box is None or (0 < box.width() < 1e9 and 0 < box.height() < 1e9)


def _entity_bomb():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    yield f'<!DOCTYPE svg [<!ENTITY e0 "ha">{entities}]><svg>&e12;</svg>'


def _read_picture_name(text):
    stem = text[:255]  # No file's name is longer.
    return parse_name(stem), number_of(stem), scale_of(stem), is_back(stem)


def _check_picture_name(_, found):
    name, number, scale, _ = found
    assert name is None or (name.suit.isupper() and len(name.suit) == 1)
    assert (number is None or 0 <= number < 60) and scale >= 0


PARSERS = (
    Parser(
        "charts",
        _read_chart,
        _check_chart,
        (CARD, BLOCKS, CARD.replace(",", " "), _chart_text(_CARD_CELLS)),
        _TABLE_WORDS,
        _TABLE_SIZES,
        lambda: _slow_tables("4-20,H,H,H,H,H,H,H,H,H,H"),
        cost=20,
    ),
    Parser(
        "index files",
        _read_indices,
        _check_indices,
        (
            INDICES,
            INDICES.replace(",", "\t"),
            "Soft\nA8;6;+1;Ds;S\nPairs\n10,10;5;(5);split;stand\n",
        ),
        _TABLE_WORDS,
        _TABLE_SIZES,
        _slow_indices,
        cost=5,
    ),
    Parser(
        "strategy files",
        _read_strategy,
        _check_strategy,
        (json.dumps(_STRATEGY), '{"game21_strategy": 1, "tags": "1 1 1 1 1 0 0 0 -1 -1"}'),
        (*_STRATEGY, "tags", "split", "double", "3-card hard 16", "P", "[", '{"a":'),
        (2000, strategy_file.MAX_FILE_BYTES, _HUGE),
        cost=3,
    ),
    Parser(
        ".game files",
        _read_deal,
        _check_deal,
        tuple(
            path.read_text("utf-8")
            for path in (_RELEASE / "deal.game", *sorted(resource_path("examples").iterdir())[5:])
        ),
        (
            *("rank", "suit", "faceUp", "layer", "layers", "visible", "props", "game21", "next"),
            *("cols", "tileSize", "x", "y", "bet", "rules", "variant", "TRUE", "[", '{"a":'),
        ),
        (5000, game_file_json.MAX_FILE_BYTES, _HUGE),
        _slow_deals,
        cost=10,
    ),
    Parser(
        "preferences.ini",
        _read_preferences,
        _check_preferences,
        (
            (_RELEASE / "preferences.ini").read_text("utf-8"),
            'cards="/a b/c\\x1f"\nrecent="/a.game\\n/b.game" ; two\ngame=\'war\'\ntips_told=goal\n',
        ),
        (*"\\\"'=", "@Variant(", "@ByteArray(", "@String(", "@@", "\\x", "cards", "C:\\a"),
        (2**16, 2**20, _HUGE),
        cost=5,
    ),
    Parser(
        "the saved game",
        lambda text: game_from_text(text, random.Random(0)),
        _check_saved_game,
        tuple(_saved_games()),
        ("hit", "split", "insure", "AS", "match", "[", '{"a":'),
        (10_000, 2**20),
        cost=5,
    ),
    Parser(
        "a theme's SVG",
        _read_svg,
        _check_svg,
        (
            '<svg viewBox="0 0 169.1 244e0"><g id="back"><path d="M0 0"/></g></svg>',
            '<?xml version="1.0" encoding="UTF-8"?><s:svg width="63mm" height="88.5mm"/>',
        ),
        ("<g>", "</g>", "&amp;", "<!--", "<![CDATA[", "utf-16", "1", "."),
        (2000, 2**20),
        _entity_bomb,
    ),
    Parser(
        "the names of a theme's files",
        _read_picture_name,
        _check_picture_name,
        ("Ace_of_Spades", "12h@2x", "heart_king_300px", "card07", "back.scale-200"),
        sizes=(255,),
    ),
)
