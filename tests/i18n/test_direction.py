"""A user's text never moves the words and numbers around it."""

import random

import pytest

from game21_qt.i18n.message import Message, tr
from tests.text_layout import ARABIC, AWKWARD_NAMES, HEBREW, is_in_order, letter_of

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize("name", AWKWARD_NAMES, ids=ascii)
def test_a_value_stays_in_its_place(name):
    score, letter = Message("{name} {won}-{lost} won", name=name, won=3, lost=2), letter_of(name)
    assert is_in_order(str(score), letter, "3-2 won")
    twice = tr("Hand 1: {first}, {second}", first=score, second=str(score))
    assert is_in_order(twice, "Hand 1:", letter, "3-2 won,", letter, "3-2 won")


def test_no_mixture_of_scripts_and_controls_moves_its_neighbours():
    rng = random.Random(21)
    pieces = [HEBREW, ARABIC, "٧", *"x (!)\t", *"\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e"]
    pieces += [*"\u2066\u2067\u2068\u2069", "\u200e\u2068", "\u2067" * 130]
    for _ in range(300):
        one, other = ("".join(rng.choices(pieces, k=rng.randrange(1, 7))) for _ in range(2))
        text = tr("{one} 3-2 {other} 4-5 won", one=one, other=other)
        assert is_in_order(text, "3-2", "4-5 won"), ascii(text)


@pytest.mark.parametrize("line_end", "\n\u2029")
def test_each_line_of_a_value_stays_in_its_place(line_end):
    last_line = tr("{name} 3-2", name=f"{HEBREW}{line_end}{ARABIC}").split(line_end)[1]
    assert is_in_order(last_line, ARABIC, "3-2")


def test_a_right_to_left_name_still_reads_from_the_right():
    text = tr("{name} wins", name=f"{HEBREW} {ARABIC}!")
    assert is_in_order(text, HEBREW, "wins") and is_in_order(text, "!", "wins")
    assert not is_in_order(text, HEBREW, ARABIC) and not is_in_order(text, ARABIC, "!")


@pytest.mark.parametrize("name", ["Al", "Zoë", "Ольга", "李 雷", "👩‍🚀"])
def test_other_text_is_left_as_it_is(name):
    assert tr("{name} wins", name=name) == f"{name} wins"
