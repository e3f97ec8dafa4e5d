import re

import pytest

from game21_qt.analysis.basic_strategy import chart_for
from game21_qt.analysis.chart import LETTERS, ROWS
from game21_qt.analysis.columns import UP_CARDS
from game21_qt.blackjack.tables import TABLES
from game21_qt.errors import GameError
from game21_qt.storage.chart_file import chart_csv, read_chart
from game21_qt.storage.chart_notation import read_hands, row_key
from game21_qt.storage.text_table import MAX_FILE_BYTES

STRIP = TABLES["vegas-strip"].rules
# A card as a player would type it, with ranges, and without the rows that go without saying.
CARD = """\
Hand,2,3,4,5,6,7,8,9,10,A
5-8,H,H,H,H,H,H,H,H,H,H
9,H,D,D,D,D,H,H,H,H,H
10,D,D,D,D,D,D,D,D,H,H
11,D,D,D,D,D,D,D,D,D,H
12,H,H,S,S,S,H,H,H,H,H
13-14,S,S,S,S,S,H,H,H,H,H
15,S,S,S,S,S,H,H,H,R,H
16,S,S,S,S,S,H,H,R,R,R
17+,S,S,S,S,S,S,S,S,S,S
A2-A3,H,H,H,D,D,H,H,H,H,H
A4-A5,H,H,D,D,D,H,H,H,H,H
A6,H,D,D,D,D,H,H,H,H,H
A7,S,D,D,D,D,S,S,H,H,H
2-2,P,P,P,P,P,P,H,H,H,H
3-3,P,P,P,P,P,P,H,H,H,H
4-4,H,H,H,P,P,H,H,H,H,H
6-6,P,P,P,P,P,H,H,H,H,H
7-7,P,P,P,P,P,P,H,H,H,H
8-8,P,P,P,P,P,P,P,P,P,P
9-9,P,P,P,P,P,S,P,P,S,S
A-A,P,P,P,P,P,P,P,P,P,P
"""
BLOCKS = """\
My card, for 6 decks: dealer stands on soft 17

Pair splitting|Two|Three|Four|Five|Six|Seven|Eight|Nine|Ten|Ace
A|Y|Y|Y|Y|Y|Y|Y|Y|Y|Y
T|N|N|N|N|N|N|N|N|N|N
9|Y|Y|Y|Y|Y|N|Y|Y|N|N
8|Y|Y|Y|Y|Y|Y|Y|Y|Y|Y
7|Y|Y|Y|Y|Y|Y|N|N|N|N
6|Y/N|Y|Y|Y|Y|N|N|N|N|N
4|N|N|N|Ph|Ph|N|N|N|N|N
2-3|Y/N|Y/N|Y|Y|Y|Y|N|N|N|N
Soft totals
18|stand|Ds|Ds|Ds|Ds|stand|stand|hit|hit|hit
17|H|Dh|Dh|Dh|Dh|H|H|H|H|H||D|double
15-16|H|H|D/H|D/H|D/H|H|H|H|H|H
13-14|H|H|H|double or hit|DD|H|H|H|H|H
Hard|13-16|S|S|S|S|S|H|H|H|H|H
|12|H|H|S|S|S|H|H|H|H|H
|11|D|D|D|D|D|D|D|D|D|H
|10|D|D|D|D|D|D|D|D|H|H
|9|H|D|D|D|D|H|H|H|H|H
Late surrender|2|3|4|5|6|7|8|9|T|A
16||||||||SUR|SUR|SUR
15|||||||||SUR|
14||||||||||
Key|H|hit|S|stand|D|double|P|split|R|surrender
"""


@pytest.fixture
def read(tmp_path):
    def read(content, *rules):
        path = tmp_path / "chart.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_chart(path, *rules)

    return read


def letters(file):
    return {place: "".join(LETTERS[move] for move in moves) for place, moves in file.chart}


def with_cells(change):
    return "\n".join(",".join(change(line.split(","))) for line in CARD.splitlines())


def test_a_typed_card_is_the_best_chart_with_its_gaps_filled(read):
    file = read(CARD)
    assert file.filled == ("hard 4", "soft 12", "soft 19", "soft 20", "pair 5", "pair 10")
    best = {place: cell.letters for place, cell in chart_for(STRIP).cells.items()}
    assert letters(file) == best | {("soft 12", 6): "H"}


SAVED = {
    "Excel's UTF-8": f"\ufeff{CARD}".replace("\n", "\r\n"),
    "Unicode text": CARD.replace(",", "\t").encode("utf-16"),
    "an old Mac": CARD.replace("\n", "\r"),
    "a title in Windows-1252": f"Stratégie, 6 jeux\n{CARD}".encode("cp1252"),
    "semicolons": "sep=;\n" + CARD.replace(",", ";"),
    "spaces": CARD.replace(",", "   ").replace("Hand", "#").lower(),
    "Markdown": re.sub("(?m)^(.+)$", r"| \1 |", CARD.replace(",", " | ")).replace(" P ", " **P** "),
    "quotes": with_cells(lambda cells: [f' "{cell}"' for cell in cells]),
    "padding": ",,,\n" + with_cells(lambda cells: ["", *cells, "", ""]) + "\n,,,,",
    "all in one column": re.sub("(?m)^(.+)$", r'"\1";;;;;', CARD),
    "no heading": CARD.partition("\n")[2],
    "no corner": CARD.removeprefix("Hand,"),
    "a corner of two lines": CARD.replace("Hand", '"You\nDealer"'),
    "the ace first": with_cells(lambda cells: [cells[0], cells[-1], *cells[1:-1]]),
    "an ace of 11": CARD.replace("10,A", "T,11"),
    "court cards": with_cells(lambda c: c + (["J", "Q", "K"] if c[0] == "Hand" else [c[9]] * 3)),
    "a cross in the corner": CARD.replace("Hand", "x"),
    "footnotes": f"6 decks\n{CARD}16,stand on three cards\n4 to 8 decks\n",
    "notes": with_cells(lambda cells: [*cells, "learnt"]),
    "unquoted commas": re.sub(r"(?m)^(\w)-\1", r"\1,\1", CARD).replace("A7", "A,7"),
    "American dates": re.sub(r"(?m)^(\d)-(\d)", r"\1/\2/2026", CARD),
    "German dates": CARD.replace("5-8", "05. Aug").replace("3-3", "03. Mrz"),
}


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_it_is_the_same_however_it_is_saved(read, content):
    assert read(content) == read(CARD)


def test_blocks_with_answers_and_surrenders(read):
    assert letters(read(BLOCKS, STRIP)) == letters(read(CARD))


PLAIN, SURRENDERS = BLOCKS.partition("Late surrender")[0], "|9|10|A\n16|R|R|R\n15||R\n"


@pytest.mark.parametrize(
    "block",
    [
        f"Surrender{SURRENDERS}",
        f"When to surrender\nHand{SURRENDERS}",
        "Surrenders\n16||||||||R|R|R\n15|||||||||R\n",
        "Surrender\n|8|9|10|A\n16|N|Y|Y|Y\n15|N|N|Y|N\n",
    ],
)
def test_a_block_of_surrenders_may_have_only_some_columns(read, block):
    assert letters(read(PLAIN + block, STRIP)) == letters(read(CARD))


def test_a_split_that_needs_a_double_after_it_goes_by_the_rules(read):
    places = [("pair 2", 2), ("pair 4", 5), ("pair 2", 4)]
    without = letters(read(BLOCKS, STRIP.changed({"double_after_split": False})))
    assert [without[place] for place in places] == ["H", "H", "P"]
    assert [letters(read(BLOCKS)).get(place) for place in places] == [None, None, "P"]


def test_a_bare_surrender_falls_back_as_a_reader_would(read):
    text = CARD.replace("17+,S,S,S,S,S,S,S,S,S,S", "17,S,S,S,S,S,S,S,S,S,R")
    cells = letters(read(text.replace("P,P\n9-9", "P,R\n9-9")))
    assert [cells[row, 1] for row in ("hard 16", "hard 17", "hard 18", "pair 8")] == [
        *("RH", "RS", "S", "RP")
    ]


@pytest.mark.parametrize(
    ("labels", "rows"),
    [
        ("16|h16|n16|Hard 16|hard_16|16 hard|16.0", "hard 16"),
        ("A7|A,7|A-7|7 A|a18|s18|Soft 18|Ace-7|(A, 7)", "soft 18"),
        ("88|8,8|8-8|8s|8's|p8|s8|P8,8|pair of 8s|08-Aug|8.8|2026-08-08 00:00:00", "pair 8"),
        ("TT|1010|10,10|10,1|T-T|pT|Tens|10-Oct|K,Q", "pair 10"),
        ("AA|A,A|pA|s11|Aces|pair 11", "pair A"),
        ("5-6|6-5|5 to 6|6-May|May-06|05.06.2026|5/6/26", "hard 5|hard 6"),
        ("20+|20 or more|>=20|>19|20-21", "hard 20|hard 21"),
        ("A9+|A,9-A,10|soft 20-21|A9/A10", "soft 20|soft 21"),
        ("2,2-3,3|2-2, 3-3|22,33", "pair 2|pair 3"),
        ("10,6|23|pair 12|46150|Dealer|", ""),
    ],
)
def test_the_names_of_hands(labels, rows):
    for label in labels.split("|"):
        assert "|".join(map(row_key, read_hands(label))) == rows, label


@pytest.mark.parametrize(
    "rules",
    [STRIP, TABLES["game21"].rules, TABLES["european"].rules.changed({"resplit_aces": True})],
)
def test_what_is_written_is_read_back(read, rules):
    chart = chart_for(rules)
    file = read(chart_csv(chart))
    assert dict(file.chart) == {(r, up): chart.cells[r, up].moves for r in ROWS for up in UP_CARDS}
    assert file.filled == ()


REFUSED = {
    "line 2: the moves are numbers": CARD.replace(",H", ",1"),
    "line 6: 'Q' against 4 is not a move": CARD.replace("12,H,H,S", "12,H,H,Q"),
    "line 6: there is no move against 4": CARD.replace("12,H,H,S", "12,H,H,"),
    "line 6: the row needs 10 moves, one for each up card, and has 9": CARD.replace("12,H", "12"),
    "and has 11": CARD.replace("12,H", "12,H,H"),
    "line 3: 'H/D' against 3 is unclear": CARD.replace("9,H,D", "9,H,H/D"),
    "line 13: Hard 17 against 2 has another move on line 10": CARD.replace("A6", "17"),
    "line 20: 'P' against 2 is a split, but this row is for a total": CARD.replace("8-8", "21"),
    "line 9: '10,6' is not a hand": CARD.replace("16,", "10,6,"),
    "line 2: '46150' is not a hand": CARD.replace("5-8", "46150"),
    "line 13: 'S6' could be a soft hand or a pair": re.sub("6-6.*", "", CARD.replace("A6", "S6")),
    "line 1: the heading has no column for 9": CARD.replace("8,9,10", "8,10"),
    "line 1: the heading has 2 twice": with_cells(lambda cells: cells * 2),
    "line 2: the columns for the cards worth 10": with_cells(
        lambda cells: [*cells, "K" if cells[0] == "Hand" else "S"]
    ),
    "line 1: the order of the columns is unclear": with_cells(
        lambda cells: [cells[0], cells[-1], *cells[1:-1]]
    ).partition("\n")[2],
    "line 2: the row does not start with its hand": with_cells(lambda cells: cells[1:]),
    "line 24: 'H' against 10 is in the block of surrenders": BLOCKS.replace("|SUR|\n", "|H|\n"),
    "line 23: the row for '16' cannot be read": f"{PLAIN}Surrender\n16 vs 9, 10, A",
    "line 23: the row for '15' cannot be read": f"{PLAIN}Surrender\n15|||||||||X",
    "line 24: the row for '15' cannot be read": f"{CARD}Surrender\n15 vs 10",
    "line 23: this would surrender against a 2": f"{PLAIN}Surrender\n16|R|R|R",
    "line 24: the row needs 10 moves": f"{CARD}Surrender\n15,,,,,,,,,R".replace(",", " "),
    "line 24: '16' is not a hand": f"{CARD}Pairs\n16,,,,,,,,R,R,R",
    "line 20: the row for '8-8' cannot be read": re.sub("8-8.*", "8-8,Always split", CARD),
    "it has no row for Soft 17, Soft 18": CARD.partition("A6")[0],
    "it has no row of a chart": "Dear diary\n",
    "the file is empty": " \n",
    "it is not text": b"PK\x03\x04\x14\x00\x00\x00\x08",
    "it has more than 262,144 bytes": CARD.ljust(MAX_FILE_BYTES + 1),
    "it has more than 1,000 lines": CARD * 50,
    "line 1: it has more than 2,000 characters": "H," * 1001,
}


@pytest.mark.parametrize(("cause", "content"), REFUSED.items(), ids=REFUSED)
def test_a_refusal_names_the_line_and_the_cause(read, cause, content):
    with pytest.raises(GameError, match=f"^cannot open .*chart.csv: .*{re.escape(cause)}"):
        read(content)


def test_what_is_no_file_is_refused(tmp_path):
    with pytest.raises(FileNotFoundError) as missing:
        (tmp_path / "none").stat()
    for path, cause in ((tmp_path, "it is a folder"), (tmp_path / "none", missing.value.strerror)):
        with pytest.raises(GameError, match=cause):
            read_chart(path)
