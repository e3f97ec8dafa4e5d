"""Sitting out, watching, and betting by the count."""

import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from game21_qt.blackjack.ramp import parse_ramp
from game21_qt.features.play.sitting_out import SitOutController
from game21_qt.storage.count_log import CountLog
from game21_qt.storage.history import read_history
from tests.fitting import SIZES, cut_off


@pytest.fixture
def counter(sit, monkeypatch):
    """A player at one deck with the count on view, who bets 20 from +2 and sits out below 0."""
    monkeypatch.setattr(SitOutController, "pause_milliseconds", 0)

    def counter(cards="", **options):
        player = sit(cards, "single-deck", **options)
        player.shell.strategies.change(ramp=parse_ramp("2:4"), sit_out_below=0)
        player.window.settings.change(count_shown="yes")
        return player

    return counter


def watch(player, qtbot):
    player.press("k", wait=False)
    qtbot.waitUntil(lambda: player.action("Watch").isEnabled())


def test_two_spots_sit_out_and_come_back_with_nothing_in_the_history(counter):
    player = counter("K Q  2 3 4 5 6  10 9 8 10 9 K", saved=True)
    player.press("a")
    assert player.label("nextBetLabel") == "Bet 5 on each (M)"
    player.press("o")
    assert (player.label("nextBetLabel"), player.stacks) == ("Sit out", [5, 5])
    assert player.scene.notice.notice.detail == "Press K to keep watching, J to seat a computer"
    assert not player.action("StrategyBet").isEnabled()
    for size in SIZES:
        player.window.resize(*size)
        assert not cut_off(player.window)
    player.click_felt("SitOut")
    assert player.label("nextBetLabel") == "Bet 20 on each (M)"
    assert len(player.shell.learner.progress.get(CountLog).sat_out) == 2
    assert player.engine.store.load_game(random.Random()).snapshot() == player.game.snapshot()
    player.press("m", "n")
    assert player.stacks == [20, 20] and not player.window.findChild(QLabel, "nextBetLabel").text()
    player.press("s", "s")
    with read_history(player.engine.store.path) as history:
        assert (history.totals(1).rounds, history.totals(1).hands) == (1, 2)


def test_a_typed_bet_goes_on_every_spot_and_can_be_undone(sit, qtbot):
    player = sit(table="vegas-strip")
    assert "SitOut" not in player.felt_buttons and player.action("SitOut").isEnabled()
    player.press("a", "4")
    for key in "0l":
        player.type(key)
    assert player.stacks == [40, 40]
    player.press("u")
    assert player.stacks == [5, 40]


def test_watching_stops_when_the_strategy_bets(counter, qtbot):
    player = counter("K Q  9 8  2 3 4 5 6")
    watch(player, qtbot)
    assert (player.game.shoe.top, player.label("nextBetLabel")) == (9, "Bet 20 (M)")


def test_with_the_count_hidden_it_goes_on_to_the_shuffle_or_a_key(counter, qtbot, monkeypatch):
    player = counter()
    player.window.settings.change(count_shown="no")
    player.press("j")
    watch(player, qtbot)
    assert player.game.snapshot().shuffle_due and player.game.players[0].bankroll == 100_000
    assert [each.name for each in player.game.players] == ["You", "Computer 2"]

    monkeypatch.setattr(SitOutController, "pause_milliseconds", 60_000)
    player.press("k")
    assert player.scene.notice.notice.detail == "Watching: press any key to stop"
    watched = player.game.round
    player.press(Qt.Key.Key_Space)
    assert player.game.round is watched and player.action("Watch").isEnabled()


def test_a_table_without_betting_offers_none_of_it(sit):
    player = sit()
    player.window.settings.change(count_shown="yes")
    names = ("SitOut", "Watch", "AddComputer", "BetOnAll", "StrategyBet")
    assert not any(player.action(name).isVisible() for name in names)
