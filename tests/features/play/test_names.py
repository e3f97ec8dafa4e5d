"""Whatever the players are called, the numbers beside them are whole and in their places."""

import json

import pytest
from PySide6.QtGui import QFontMetricsF
from PySide6.QtWidgets import QLabel

from game21_qt.blackjack.players import MAX_NAME_LENGTH, Score
from game21_qt.engine import GameEngine
from tests.fitting import cut_off
from tests.text_layout import ARABIC, HEBREW, is_in_order, letter_of

LONGEST = [letter * MAX_NAME_LENGTH for letter in ("W", "M", "ש", "ص", "8")]
FIVE_HANDS = "8 9 K 7 5 6  8 9 Q 7 5 10  8 8 3 2"


@pytest.mark.parametrize("name", [HEBREW, "\u2069\u202eAl"], ids=ascii)
def test_a_lone_players_score_and_result_keep_their_order(sit, name):
    player = sit("K 9 Q 8", seats=[name])
    player.press("s")
    assert is_in_order(player.score, letter_of(name), "1", "Dealer 0", "Pushes 0")
    assert is_in_order(player.notice, letter_of(name), "wins, 20 over 17")


def test_plates_scores_and_the_prompt_keep_their_order(sit):
    player = sit("K K 9 Q Q 8", "vegas-strip", seats=[HEBREW, ARABIC])
    player.press("n")
    for plate, name in zip(player.scene.captions.names.items, (HEBREW, ARABIC), strict=True):
        assert is_in_order(plate.text, name, "995")
    assert is_in_order(player.label("promptLabel"), HEBREW, "to play")
    assert is_in_order(player.score, "Won", HEBREW, "0", "0", "0", ARABIC, "0", "0", "0")


def test_players_who_are_out_of_chips_are_named_in_order(sit, make_game):
    game = make_game("", "vegas-strip", [HEBREW, ARABIC])
    for each in game.players:
        each.bankroll = 0
    assert is_in_order(sit(engine=GameEngine(game)).notice, "Out of chips", HEBREW, ARABIC)


def test_a_deals_title_note_and_file_name_keep_their_places(sit, tmp_path):
    player, path = sit(), tmp_path / f"{HEBREW}.game"
    player.shell.file_dropped.emit(path)
    assert is_in_order(player.dialog().text().split("\n")[0], HEBREW, "cannot be opened.")
    player.answer("OK")
    ours = {"table": ARABIC, "rules": {"decks": 2}, "note": "\u202eHit on 16?"}
    path.write_text(json.dumps({"game21": ours}))
    player.shell.file_dropped.emit(path)
    player.wait()
    assert is_in_order(player.window.windowTitle(), ARABIC, "Game 21")
    assert is_in_order(player.banner.label.text(), "Hit on 16?")


def test_a_crowded_table_cuts_the_names_and_no_number(sit, make_game):
    game = make_game(FIVE_HANDS, "vegas-strip", LONGEST, max_bet=1_000_000)
    for each in game.players:
        each.bankroll, each.spots[0].bet = 1_334_567_850, 10**8
        each.set_score(game.table.title, Score(1234, 1456, 210))
    player = sit(engine=GameEngine(game))
    player.window.settings.change(count_shown="yes")
    player.window.resize(900, 480)
    player.press("n")
    assert cut_off(player.window) == [] and player.window.width() == 900

    captions = player.scene.captions
    assert [badge.text for badge in captions.amounts.items] == ["1,000,000"] * 5
    plates = captions.names.items
    assert all(plate.text.endswith("12,345,678.50") for plate in plates)
    assert plates[0].text.startswith("W") and not plates[0].collidesWithItem(plates[1])

    player.press("p")
    assert cut_off(player.window) == [] and player.window.width() == 900
    assert player.label("promptLabel").endswith("W… to play, hand 1 of 2")
    label = player.window.findChild(QLabel, "scoreLabel")
    (text, font), room = label.fitted(), label.contentsRect()
    size = QFontMetricsF(font).size(0, text)
    assert size.width() <= room.width() + 1 and size.height() <= room.height()
    assert text.count(" 1,234–1,456–210") == 5 and all(name[0] in text for name in LONGEST)
    assert all(name in player.score for name in LONGEST)

    felt = player.view.size()
    player.press(*"ssssss")
    assert cut_off(player.window) == [] and not player.label("promptLabel")
    assert player.view.size() == felt
    player.window.resize(2560, 480)
    assert cut_off(player.window) == [] and "\n" not in label.fitted().text


def test_only_the_names_that_are_too_long_are_cut(sit):
    player = sit(FIVE_HANDS, seats=["Ann", *LONGEST[:2], "Computer 4", "0"])
    label = player.window.findChild(QLabel, "scoreLabel")
    player.window.resize(900, 480)
    assert cut_off(player.window) == []
    text, font = label.fitted()
    assert text.startswith("Won–lost–pushed:  Ann 0–0–0 · WW") and font == label.font()
    assert text.endswith("M… 0–0–0 · Computer 4 0–0–0 · 0 0–0–0")
    player.window.resize(2560, 1440)
    assert cut_off(player.window) == [] and label.fitted().text == label.text()
