"""What the fox says of side bets, and how he names the hands of the rarer games."""

import pytest
from PySide6.QtWidgets import QLabel

from game21_qt.blackjack.moves import Move
from game21_qt.features.coach.question import question_at
from game21_qt.features.coach.speaker import Speaker
from tests.driver import LEFT
from tests.features.coach.test_fox import STRIP, listen, said

FRESH = "Side bets, off a fresh shoe"
BAD = "Perfect Pairs is a bad bet. On average, Perfect Pairs loses "


def place(player, amount):
    player.engine.run(lambda: player.game.set_side_bet(0, "perfect-pairs", amount))
    player.wait()


def test_asked_between_rounds_he_prices_the_cards_left(sit, qtbot):
    player = sit("KS 9C KS 9D", STRIP, side_bets="perfect-pairs")
    assert said(player)[2] is None
    qtbot.mouseClick(player.shell.mascot.face, LEFT)
    assert said(player)[1:] == (FRESH, f"{BAD}6.11%.")
    place(player, 1000)
    assert said(player)[2] == f"{BAD}6.11% (0.61 of your 10 chips)."
    player.press("n", "s")
    assert said(player)[2] is None
    player.press("f")
    # The pairs among 308 × 307 deals: of the whole ranks, then of kings, then of nines.
    suited, coloured, mixed = 11 * 120 + 102 + 100, 11 * 144 + 120 + 120, 11 * 288 + 240 + 242
    edge = 1 - (26 * suited + 13 * coloured + 7 * mixed) / (308 * 307)
    assert said(player)[1:] == ("Side bets, with 308 cards left", "Perfect Pairs is a bad bet")
    texts = [each.text() for each in player.panel("coach").findChildren(QLabel) if each.isVisible()]
    assert any(f"Perfect Pairs loses {edge:.2%}" in text for text in texts)
    row = texts.index("Pair of one suit")
    assert texts[row + 1 : row + 3] == ["25 to 1", f"{suited / (308 * 307):.4%}"]
    player.press("n")
    assert not player.panel("coach").side_bet_view.isVisible()


def test_a_verdict_stays_until_it_has_been_read(sit, qtbot, monkeypatch):
    player = sit("10 6 3 K K  K 9 Q 9", STRIP, side_bets="perfect-pairs", penetration=0)
    spoken = listen(player)
    player.press("c")
    assert said(player)[1:] == (FRESH, f"{BAD}6.11%.") and len(spoken) == 1
    place(player, 100)
    player.press("n", "h")
    reading = player.shell.findChild(Speaker)._reading
    assert said(player)[2].startswith("Stand was better") and not reading.isActive()
    place(player, 200)
    assert said(player)[1] == FRESH  # A shuffle is due.
    player.press("n", "s")
    assert said(player)[2].startswith("Stand was right") and reading.isActive()
    monkeypatch.setattr(Speaker, "reading_milliseconds", 0)
    player.press("f")
    assert not reading.isActive() and player.panel("coach").side_bet_view.isVisible()
    with qtbot.waitSignal(reading.timeout):
        player.press("f")
    assert player.fox_says == f"{BAD}6.11% (0.12 of your 2 chips)."


def test_a_good_bet_is_added_to_the_verdict(sit):
    player = sit("K 9 Q 9", STRIP, side_bets="perfect-pairs=30/15/8")
    player.press("c", "n", "s")
    sentence = said(player)[2]
    assert sentence.startswith("Stand was right")
    assert sentence.endswith(". Perfect Pairs is a good bet now.")


@pytest.mark.parametrize(
    ("table", "rules", "cards", "moves", "caption"),
    [
        (STRIP, {"early_surrender": "all"}, "10 A 6 9", "", "Early surrender: 16 against an ace"),
        (STRIP, {"early_surrender": "all"}, "10 A 6 9", "decline", "Insurance"),
        ("spanish-21", {}, "5 9 6 9 2", "double", "Doubled 13 against 9"),
        ("double-exposure", {}, "10 10 3 6", "", "13 against 16"),
        ("double-exposure", {}, "A A 3 6", "", "4 or 14 against soft 17"),
    ],
)
def test_he_names_the_hand(make_game, table, rules, cards, moves, caption):
    game = make_game(cards, table, **rules)
    game.new_hand()
    for move in moves.split():
        game.play(move)
    assert question_at(game.snapshot())._replace(played=Move.STAND).caption == caption
