import pytest
from PySide6.QtCore import QLocale, QPoint, Qt

from tests.driver import CTRL, LEFT

pytestmark = pytest.mark.usefixtures("held")


@pytest.fixture(params=["en_US", "de_DE"])
def locale(request):
    before = QLocale()
    QLocale.setDefault(QLocale(request.param))
    yield
    QLocale.setDefault(before)


def open_rules(player):
    player.choose(player.menu("Table"), "Change the Rules")
    return player.dialog()


def retype(qtbot, box, text):
    qtbot.keyClick(box, "a", CTRL)
    qtbot.keyClicks(box, text)


def test_a_rule_is_what_was_typed_or_is_refused(sit, qtbot, locale):
    player = sit(table="vegas-strip")
    dialog, table = open_rules(player), player.game.table
    form, controls = dialog.ui, dialog.ui.rules.controls
    for key, value, texts in [
        ("max_bet", 1000, ("1.000", "1,000", "1 000", "1'000", "1e3", "1.000,00")),
        ("penetration", 0.625, ("62.5", "62,5 %", "0,625")),
        ("penetration", 0, ("0", "every round")),
    ]:
        for text in texts:
            retype(qtbot, controls[key], text)
            assert (getattr(dialog.rules(), key), form.problem.text()) == (value, ""), text
    for key, text, problem in [
        (
            "max_bet",
            "12,50",
            "“Highest bet” must be a whole number from 1 to 1,000,000, not '12,50'.",
        ),
        ("max_bet", "2000000", "not '2000000'"),
        ("max_bet", "1,000.000", "for thousands or for decimals"),
        ("min_bet", "-5", "not '-5'"),
        ("penetration", "99", "must be 0, or from 25% to "),
    ]:
        box = controls[key]
        before = box.text()
        retype(qtbot, box, f"{text}\r")
        assert problem in form.problem.text() and box.accessibleDescription()
        assert (box.text(), dialog.isVisible(), player.game.table) == (text, True, table)
        retype(qtbot, box, before)
    retype(qtbot, controls["max_bet"], "2,5e3\r")
    assert player.game.table.rules.max_bet == 2500


def test_refused_text_gives_way_to_a_step_a_preset_or_being_disabled(sit, qtbot):
    form = open_rules(sit(table="vegas-strip")).ui
    box, betting = form.rules.controls["max_bet"], form.rules.controls["betting"]
    for leave, shown in [
        (lambda: qtbot.keyClick(box, Qt.Key.Key_Up), "13"),
        (lambda: qtbot.keyClicks(form.preset, "Dow"), "500"),
        (lambda: qtbot.mouseClick(betting, LEFT, pos=QPoint(8, 8)), "12"),
    ]:
        retype(qtbot, box, "12,50")
        assert form.problem.text()
        leave()
        assert (box.text(), form.problem.text()) == (shown, "")


def test_a_share_between_whole_percents_comes_through_unchanged(sit):
    dialog = open_rules(sit(table="vegas-strip", penetration=2 / 3))
    assert dialog.ui.rules.controls["penetration"].text() == "66.6667%"
    assert dialog.rules().penetration == 2 / 3


def test_a_typed_bet_reads_the_same_way(sit, qtbot, locale):
    player = sit(table="vegas-strip", min_bet=100, max_bet=5000)
    player.press("7")
    entry = player.window.focusWidget()
    retype(qtbot, entry, "?\r")
    assert player.notice == "'?' is not an amount such as 100."
    retype(qtbot, entry, "120,50\r")
    assert player.notice == "This table takes whole chips, 100 to 5,000."
    retype(qtbot, entry, "1.000\r")
    assert player.game.snapshot().spots[0].next_bet == 1000_00
