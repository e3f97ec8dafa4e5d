"""A first launch explains each idea once, and gets in nobody's way."""

import pytest

from game21_qt.shell.settings import TIPS, Settings
from tests.driver import LEFT
from tests.storage.playing import stored_game

GOAL = "Get closer to 21 than the dealer, without going over. Hit draws, Stand stops."


def newcomer(sit, cards, table="game21"):
    return sit(cards, table, saved=True, tips=True)


def test_each_idea_is_explained_once_as_it_comes_up(sit):
    hands = ("10 9 6 8 K", "A 10 6 7", "10 6 5 4 Q", "A 9 K J", "2 J 3 9 4", "Q 5 8 Q 7", "K 8 7 J")
    player = newcomer(sit, " ".join(hands))
    assert (player.fox_says, player.badges) == (GOAL, ["Dealer · 9", "You · 16"])
    assert player.enabled == ["Hit", "Stand"] and player.dialog() is None
    terms = []
    for key in "hnsnhnsnhsnsns":
        player.press(key)
        terms.append(player.fox_says and player.shell.mascot.speech.emphasis)
    assert terms[:6] == ["bust", "Soft", "push", "hole card", "each count 10", "blackjack"]
    assert terms[6:] == [None, "hint", None, None, None, "Learn", None, None]
    assert not player.window.settings.preferences.tips and player.badges == ["18", "17"]


@pytest.mark.parametrize(
    ("cards", "table", "ending"),
    [
        ("A 9 6 8", "game21", "drops to 1 if it must."),
        ("A 9 K 8", "game21", "Here it is just 21."),
        ("A 9 K 8", "duke-jack", "the best hand."),
    ],
)
def test_a_term_on_the_first_hand_is_explained_with_the_goal(sit, cards, table, ending):
    player = newcomer(sit, cards, table)
    assert player.fox_says.startswith(GOAL) and player.fox_says.endswith(ending)


def test_one_click_ends_them_for_good_and_the_menu_brings_them_back(sit, qtbot, tmp_path):
    player = newcomer(sit, "10 9 6 8 K")
    qtbot.mouseClick(player.shell.mascot.button, LEFT)
    assert player.fox_says is None and player.badges == ["9", "16"] and player.view.hasFocus()
    player.press("h")
    assert player.fox_says is None and not Settings(tmp_path).preferences.tips
    player.choose(player.menu("Help"), "Tips for a Newcomer")
    assert player.fox_says.startswith(GOAL) and "bust" in player.fox_says


def test_a_hint_outranks_a_tip_and_none_is_used_up_while_the_coach_is_on(sit, qtbot):
    player = newcomer(sit, "10 9 6 8 K")
    player.press("c")
    qtbot.waitUntil(lambda: (player.fox_says or "").startswith("Hit"), timeout=30_000)
    player.press("h")
    assert player.window.settings.preferences.tips_told == TIPS[0]


def test_someone_who_has_played_before_gets_none(sit, tmp_path):
    stored_game(tmp_path)
    player = newcomer(sit, "10 9 6 8")
    assert player.fox_says is None and player.badges == ["9", "16"]
