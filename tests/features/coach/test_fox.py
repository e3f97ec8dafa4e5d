"""What the fox says, and when, over the real solver process."""

from PySide6.QtCore import Qt

from game21_qt.blackjack.players import SeatChoice
from game21_qt.shell.mascot.face import Expression
from tests.driver import LEFT

STRIP = "vegas-strip"


def said(player):
    player.wait_for_solver()
    fox = player.shell.mascot
    return fox.face.expression, fox.speech and fox.speech.caption, player.fox_says


def listen(player):
    spoken = []
    player.view.announced.connect(lambda text: text.startswith("Coach") and spoken.append(text))
    return spoken


def test_a_click_gives_one_hint_and_why_opens_and_closes_the_figures(sit, qtbot):
    player = sit("10 6 3 K 2 K")
    fox, spoken = player.shell.mascot, listen(player)
    assert fox.face.isVisible() and fox.face.toolTip() == "Ask the fox for a hint (T)"
    assert said(player) == (Expression.RESTING, None, None) and not fox.button.isVisible()
    small = fox.face.width()
    qtbot.mouseClick(fox.face, LEFT)
    hint = "Stand: the dealer goes over 21 about 42% of the time."
    assert said(player) == (Expression.ADVISING, "", hint) and fox.face.width() > small
    for shown in (["coach"], []):
        qtbot.mouseClick(fox.button, LEFT)
        assert [entry.name for entry in player.shell.panels.shown] == shown
        assert fox.button.isChecked() == bool(shown) and player.view.hasFocus()
    player.window.settings.change(felt="blue")
    player.press("t")
    assert said(player)[2] == hint and spoken == [f"Coach: {hint}"]

    player.press("h")
    assert said(player) == (Expression.RESTING, None, None)
    assert not player.window.settings.preferences.coach
    player.press("s")
    for _ in range(20):
        if not fox.face.hasFocus():
            player.type(Qt.Key.Key_Tab)
    assert fox.face.hasFocus()
    player.type(Qt.Key.Key_Space)
    assert player.fox_says == "When it is your turn, click my face or press T for a hint."
    player.press("n")
    assert player.fox_says is None


def test_after_the_move_he_winces_or_is_pleased_and_gives_nothing_away_before(sit):
    player = sit("10 6 3 K 2 K")
    player.window.settings.change(coach_speaks="after")
    player.press("c")
    assert said(player)[2] == "Make your move, and I will tell you if it was the best."
    assert player.shell.panels.shown == []
    player.press("h")
    mistake = "Stand was better: hitting is like losing 7 extra hands in every 100."
    assert said(player) == (Expression.WINCING, "13 against 6", mistake)
    player.press("s")
    assert said(player)[:2] == (Expression.PLEASED, "15 against 6")
    player.press("c")
    assert said(player)[1:] == (None, None)


def test_he_cheers_a_win_only_while_he_is_not_coaching(sit):
    player = sit("K 9 Q 9  10 8 7 J  10 6 3 K 2 K", STRIP)
    player.press("n", "s")
    assert said(player) == (Expression.PLEASED, None, None)
    player.press("n", "s")
    assert said(player) == (Expression.RESTING, None, None)
    player.window.settings.change(coach=True, coach_speaks="review")
    player.press("n", "h", "s")
    assert player.notice.startswith("You win") and said(player)[0] is Expression.RESTING


def test_he_names_the_person_and_the_split_hand_and_passes_over_a_computer(sit):
    seats = ["Ann", SeatChoice("Left", computer=True), "Bob"]
    player = sit("8 10 A 6  8 10 7 K  3 K 9", STRIP, seats)
    player.press("n", "c")
    captions = [said(player)[1]]
    for key in "pds":
        player.press(key)
        captions.append(said(player)[1])
    assert captions == [
        "Ann · 16 against 6",
        "Ann, hand 1 · 11 against 6",
        "Ann, hand 2 · 17 against 6",
        "Bob · 8 or 18 against 6",
    ]
    assert player.fox_says.startswith("Double: ")


def test_he_speaks_of_a_card_only_once_it_has_landed(sit):
    player = sit("2 9 3 K 10", speed="fast")
    player.press("c")
    assert said(player)[2] == "Hit: one more card cannot take you over 21."
    heard = []
    player.view.announced.connect(
        lambda text: text.startswith("Coach") and heard.append((text, player.badges[-1]))
    )
    player.press("h")
    player.wait_for_solver()
    (verdict, _), (advice, total) = heard
    assert verdict.startswith("Coach: 5 against 9. Hit was right: ")
    assert advice.startswith("Coach: Hit: standing wins only") and total == "15"


def test_he_owns_up_to_a_failure_and_tries_again_when_asked(sit, monkeypatch):
    player = sit("10 K 6 7")
    with monkeypatch.context() as patch:
        patch.setattr(player.engine.solver, "advise", lambda *_: None)
        player.press("t")
        player.qtbot.waitUntil(lambda: player.shell.mascot.face.expression is Expression.THINKING)
        player.engine.solver.failed.emit("coach", "It stopped.")
    assert player.fox_says == "Sorry, I could not work this one out."
    player.press("t")
    assert said(player)[0] is Expression.ADVISING
