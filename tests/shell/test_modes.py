"""The mode stack and the presenter, with a made-up feature that knows no blackjack."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from game21_qt.i18n.message import Message
from game21_qt.shell.actions import Action, ActionState, Bar
from game21_qt.shell.feature import Feature
from game21_qt.shell.mode import Banner, Mode, Status
from game21_qt.shell.pages import PageEntry, Section
from game21_qt.table.scene import TableScene
from game21_qt.windows import feature_list


class ClickerMode(Mode):
    scope = "clicker"

    def __init__(self):
        super().__init__()
        self.banner, self.clicks = Banner("Click twice", "Enough"), 0

    def title(self):
        return "Clicker"

    def status(self, snapshot):
        return Status(f"{self.clicks} clicks")


class ClickerFeature(Feature):
    def pages(self):
        yield PageEntry("clicker", Message("Clicker"), Section.LAB, QLabel)

    def modes(self):
        return {"clicker": self.start}

    def actions(self):
        yield Action(
            "actionClick",
            Message("Click"),
            self.click,
            shortcut="H",
            bar=Bar.TOOLBAR,
            scope="clicker",
            state=lambda state: ActionState(enabled=state.mode.clicks < 2),
        )

    def start(self, *return_page):
        self.shell.scenes["clicker"] = TableScene(self)
        self.shell.push_mode(ClickerMode(), *return_page)

    def click(self):
        self.shell.modes.top.clicks += 1
        self.shell.modes.top.changed.emit()


@pytest.fixture
def player(sit, monkeypatch):
    monkeypatch.setattr(feature_list, "FEATURES", (*feature_list.FEATURES, ClickerFeature))
    return sit("5 9 4 Q 2")


def test_the_top_mode_owns_the_felt_the_keys_the_banner_and_the_status(player):
    assert not player.action("Click").isVisible()
    player.shell.start_mode("clicker")
    player.press("h", "h", "h")
    assert (player.score, player.banner.label.text()) == ("2 clicks", "Click twice")
    assert player.window.windowTitle() == "Clicker — Game 21"
    assert player.view.table is player.shell.scenes["clicker"]
    assert not player.action("Hit").isVisible() and not player.action("Coach").isEnabled()

    player.press(Qt.Key.Key_Escape)
    assert not player.banner.isVisible() and player.game.player_total == 9
    player.press("h")
    assert player.game.player_total == 11


def test_a_mode_leads_back_to_its_return_page(player):
    player.shell.pages.open("clicker")
    player.shell.start_mode("clicker", "clicker")
    assert player.view.hasFocus()
    player.press(Qt.Key.Key_Escape)
    assert player.page("clicker").isVisible()


def test_passing_modes_replace_one_another(player, make_game):
    player.shell.start_mode("practice", make_game())
    player.shell.start_mode("clicker")
    assert [mode.scope for mode in player.shell.modes.modes] == ["blackjack", "clicker"]
    assert player.engine.game is player.engine.own_game


def test_a_listener_finds_the_window_up_to_date(player):
    seen = []
    player.shell.presenter.changed.connect(
        lambda state: seen.append((state.is_busy, player.action("Hit").isEnabled()))
    )
    player.press("h")
    assert seen[0] == (True, False) and seen[-1] == (False, True)
    assert all(is_busy is not may_hit for is_busy, may_hit in seen)


def test_the_coach_and_the_count_ignore_another_games_events(player):
    player.window.settings.change(coach=True, count_shown="yes")
    count = player.label("countLabel")
    player.shell.start_mode("clicker")
    player.mode.happened.emit([SimpleNamespace(snapshot="a pile")])
    assert player.shell.presenter.state.snapshot == "a pile"
    player.window.settings.change(count_shown="quiz")
    player.window.settings.change(count_shown="yes")
    player.press(Qt.Key.Key_Escape)
    assert player.label("countLabel") == count


def test_a_menu_with_nothing_for_the_mode_is_hidden(player):
    move_menu = player.menu("Move").menuAction()
    player.shell.start_mode("clicker")
    assert not move_menu.isVisible()
    player.press(Qt.Key.Key_Escape)
    assert move_menu.isVisible()


def test_a_mode_that_is_started_from_a_page_is_announced(player, make_game):
    spoken = []
    player.view.announced.connect(spoken.append)
    player.shell.pages.open("clicker")
    player.shell.start_mode("practice", make_game("KS 9H 5D"))
    assert "You: King of Spades, 10" in spoken
