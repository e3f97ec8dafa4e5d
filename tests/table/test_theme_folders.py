"""Folders as public decks come. The numberings are PySolFC's and PokerTH's."""

import pytest

from game21_qt.table.themes.names import BACK, FACE_CODES, RANKS
from tests.portable import make_link
from tests.table.theme_samples import draw, shown, write_card

pytestmark = pytest.mark.usefixtures("qapp")

SUITS = {"S": "spade", "H": "heart", "D": "diamond", "C": "club"}
HEARTS = [rank + "H" for rank in RANKS]
EVERY_FACE = {code: code for code in FACE_CODES}


def named(folder, name="{rank}{suit}.png", width=50, right=True):
    for code in FACE_CODES:
        rank, suit = code[:-1], code[-1]
        file = name.format(rank=rank, suit=suit, word=SUITS[suit])
        write_card(folder / file, code if right else None, width)
    return folder


def numbered(folder, ranks, first=1, name="{number:02}{suit}.png", suits="shdc"):
    for suit, letter in zip(SUITS, suits, strict=True):
        for number, rank in enumerate(ranks, first):
            write_card(folder / name.format(number=number, suit=letter), rank and rank + suit)
    return folder


def zero_to_51(folder):
    for number, code in enumerate(rank + suit for suit in "DHSC" for rank in (*RANKS[1:], "A")):
        write_card(folder / f"{number}.png", code)
    write_card(folder / "flipside.png", BACK)
    return folder


@pytest.mark.parametrize(
    "name",
    [
        "{rank}{suit}@2x.png",
        "{word}_{rank}_1.5x.png",
        "{rank}{suit}.scale-200.png",
        "{word}s/{rank}.png",
        "Deck/PNG/{word}s/{rank}{suit}.png",
    ],
)
def test_scale_suffixes_and_subfolders(tmp_path, name):
    pictures, flaws = draw(named(tmp_path, name), ["AS", "10H"])
    assert (shown(pictures), flaws) == ({"AS": "AS", "10H": "10H"}, {})


@pytest.mark.parametrize(
    ("small", "large"),
    [("{rank}{suit}.png", "{rank}{suit}@2x.png"), ("1x/{rank}{suit}.png", "2x/{rank}{suit}.png")],
)
def test_the_largest_scale_is_used(tmp_path, small, large):
    named(tmp_path, small, right=False)
    named(tmp_path, large, width=100)
    write_card(tmp_path / "backs/red.png", BACK)
    assert shown(draw(tmp_path, ["AS", "KC", BACK])[0]) == {"AS": "AS", "KC": "KC", BACK: BACK}


def test_two_designs_are_never_mixed(tmp_path):
    named(tmp_path / "classic")
    named(tmp_path / "modern", right=False)
    assert (
        "holds 2 decks, so choose the folder of one, such as classic, modern" in draw(tmp_path)[1]
    )
    (tmp_path / "classic/AS.png").unlink()
    (tmp_path / "modern").rename(tmp_path / "classic/modern")
    pictures, flaws = draw(tmp_path / "classic", ["AS", "2S"])
    assert (shown(pictures), list(flaws)) == ({"2S": "2S"}, ["AS"])


def test_a_folder_named_with_a_letter_is_a_suit_only_if_it_holds_one(tmp_path):
    assert draw(named(tmp_path / "suits", "{suit}/{rank}{suit}.png"), ["AS"])[1] == {}
    for design in "cd":
        named(tmp_path / "designs" / design)
    assert "holds 2 decks" in draw(tmp_path / "designs")[1]


def test_a_search_ends_at_links_that_loop_and_at_its_limits(tmp_path, monkeypatch):
    deck = named(tmp_path / "home/a/b/c/d")
    for name, target in {"up": tmp_path, "again": deck, "self": "self", "gone": "nothing"}.items():
        make_link(tmp_path / "home/a" / name, target)
    (tmp_path / "home/a/again").rename(deck / "again")
    assert shown(draw(tmp_path / "home", ["QH"])[0]) == {"QH": "QH"}
    assert "has no images named like" in draw(tmp_path)[1]
    monkeypatch.setattr("game21_qt.table.themes.folders.MAX_ENTRIES", 20)
    assert "home has more than 20 files, so choose the deck’s own" in draw(tmp_path / "home")[1]
    named(tmp_path / "home")
    assert shown(draw(tmp_path / "home", ["QH"])[0]) == {"QH": "QH"}


@pytest.mark.parametrize(
    ("ranks", "first", "name"),
    [
        ([*RANKS[:11], None, "Q", "K"], 1, "{number:02}{suit}.png"),
        ([*RANKS[1:], "A"], 2, "{number}{suit}.png"),
        ([*RANKS, "A"], 1, "{number:02}{suit}.png"),
        ([None, *RANKS], 0, "{number}{suit}.png"),
    ],
    ids=["tarock", "ace high", "ace twice", "0 is no card"],
)
def test_numbered_ranks_are_read_from_the_whole_deck(tmp_path, ranks, first, name):
    pictures, flaws = draw(numbered(tmp_path, ranks, first, name), HEARTS)
    assert (shown(pictures), flaws) == ({code: code for code in HEARTS}, {})


@pytest.mark.parametrize(("count", "pips"), [(12, 9), (14, 10), (16, 10)])
def test_court_cards_are_not_guessed(tmp_path, count, pips):
    ranks = [*RANKS[:pips], *[None] * (count - pips)]
    pictures, flaws = draw(numbered(tmp_path, ranks, name="{suit}{number}.png"), HEARTS)
    assert shown(pictures) == {code: code for code in HEARTS[:pips]}
    assert f"numbered 1 to {count}, with no sign of which are the court" in str(flaws["QH"])


def test_ranks_from_zero_and_other_suits_are_refused(tmp_path):
    assert "numbered 0 to 12, with no sign" in draw(numbered(tmp_path / "a", RANKS, first=0))[1]
    assert "the suits C, K, P, T" in draw(numbered(tmp_path / "b", RANKS, suits="pckt"))[1]


def test_zero_is_the_ten_among_letters(tmp_path):
    for name, code in {"0S": "10S", "9S": "9S", "KS": "KS"}.items():
        write_card(tmp_path / f"{name}.png", code)
    assert shown(draw(tmp_path)[0]) == {"9S": "9S", "10S": "10S", "KS": "KS"}


def test_a_copy_of_the_ace_is_no_queen(tmp_path):
    for name, code in {"spade_1": "AS", "spade_1 (2)": "AS", "spade_queen_": "QS"}.items():
        write_card(tmp_path / f"{name}.png", code)
    assert shown(draw(tmp_path)[0]) == {"AS": "AS", "QS": "QS"}


def test_cards_numbered_0_to_51_need_a_sign_of_their_order(tmp_path):
    assert "numbered 0 to 51, with no sign of their order" in draw(zero_to_51(tmp_path))[1]
    (tmp_path / "plaindeckstyle.xml").write_text("<PokerTH><CardDeck/></PokerTH>")
    pictures, flaws = draw(tmp_path)
    assert (shown(pictures), flaws) == (EVERY_FACE | {BACK: BACK}, {})
