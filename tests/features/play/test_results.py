"""The end of a round: what is marked, heard and counted, and that it can be skipped."""

import pytest
from PySide6.QtCore import QAbstractAnimation, QObject, QPointF, Qt, QTimer

from game21_qt.blackjack.events import EventKind
from game21_qt.shell.widgets.colours import contrast
from game21_qt.table.badge_item import Tone
from game21_qt.table.plaque import Finish

STRIP = "vegas-strip"


def movers(player):
    """Every animation and timer that is running."""
    owners = [player.window, *(item for item in player.scene.items() if isinstance(item, QObject))]
    animations = (each for owner in owners for each in owner.findChildren(QAbstractAnimation))
    running = [each for each in animations if each.state() == QAbstractAnimation.State.Running]
    return running + [timer for timer in player.window.findChildren(QTimer) if timer.isActive()]


def start_paying(player, keys):
    def is_result(events):
        return events[0].kind is EventKind.SETTLED

    player.press(*keys[:-1])
    with player.qtbot.waitSignal(player.playback.started, check_params_cb=is_result):
        player.press(keys[-1], wait=False)


def dimmed(player):
    return sorted(item.card.face for item in player.card_items if item.is_dimmed)


@pytest.mark.parametrize(
    ("cards", "keys", "sound", "finish", "figure", "losers"),
    [
        ("A 9 K 9", "n", "blackjack", Finish.ROYAL, "+7.50", ["9", "9"]),
        ("K 9 Q 9", "ns", "win", Finish.GOLD, "+5", ["9", "9"]),
        ("K 9 9 Q", "ns", "push", Finish.PLAIN, "", []),
        ("8 9 7 9", "ns", "lose", Finish.PLAIN, "", ["7", "8"]),
    ],
)
def test_each_result_has_its_own_moment(sit, cards, keys, sound, finish, figure, losers):
    player, heard = sit(cards, STRIP, speed="fast"), []
    player.playback.started.connect(lambda events: heard.append(player.scene.sound_for(events[0])))
    start_paying(player, keys)
    results, layout, notice = player.scene.results, player.scene.layout, player.scene.notice.notice
    assert (heard[-1], notice.finish, notice.figure) == (sound, finish, figure)
    assert (len(results.sparkles), dimmed(player), player.ribbons) == (bool(figure), losers, [])
    winners = {"push": [], "lose": [layout.dealer.box]}.get(sound, [layout.spots[0].hands[0].box])
    assert [marker.rect for marker in results.winners] == winners


def test_each_of_several_hands_wears_its_result_and_a_net_loss_is_quiet(sit):
    player = sit("A 8 9 9 K 7 9 9  2 3 4 5 6 7 8 9", STRIP)
    player.press("a", "a", Qt.Key.Key_Left, "w", "n", "s", "s")
    assert player.ribbons == ["Blackjack +7.50", "Lose −10", "Push"]
    assert (player.scene.notice.notice.finish, dimmed(player)) == (Finish.PLAIN, ["7", "8"])
    player.press("n")
    assert (player.ribbons, dimmed(player)) == ([], [])


@pytest.mark.parametrize("size", [(900, 480), (1366, 768)])
def test_a_winners_plaque_and_laurels_stay_on_the_felt(sit, size):
    player = sit("K K Q Q J J 10 6  K Q Q J J 10 10 K  9", STRIP)
    player.window.resize(*size)
    player.press(*"aaaaaansssssss")
    assert player.notice == "Dealer busts with 25: 7 hands won"
    assert player.scene.sceneRect().contains(player.scene.notice.sceneBoundingRect())


@pytest.mark.parametrize("finish", Finish)
def test_a_plaque_is_easy_to_read(finish):
    top, foot, *inks = finish.value
    assert min(contrast(ground, ink) for ground in (top, foot) for ink in inks) >= 7


def test_the_bankroll_counts_up_as_the_chips_arrive(sit, monkeypatch):
    player, counted, heard = sit("K 9 Q 9", STRIP), [], []
    player.click_felt("Chip5", "NewHand")
    player.playback.chosen_pace = 0.25
    rail = player.scene.captions.bankroll
    player.scene.results.counted.connect(lambda _: counted.append(rail.amount / 100))
    player.view.sounded.connect(heard.append)
    start_paying(player, "s")
    assert rail.amount == 500_00
    player.wait()
    assert counted == sorted(counted) and 500 < counted[0] < 1500
    assert (rail.amount, heard) == (1500_00, ["payout"])


def test_a_click_skips_the_moment_and_leaves_nothing_running(sit):
    player = sit("A 9 K 9", STRIP, speed="fast")
    start_paying(player, "n")
    player.tap(QPointF(400, 150))
    assert (player.scene.captions.bankroll.amount, player.scene.results.sparkles) == (1007_50, [])
    player.wait()
    assert movers(player) == []


def test_with_animation_off_nothing_moves(sit):
    player, moved = sit("A 9 K 9  8 6 8 10 3 K 10 10", STRIP), []
    for name in ("Chip3", "NewHand", "NewHand", "Split", "Double", "Stand"):
        player.felt(name).click()
        moved += [each for each in movers(player) if isinstance(each, QAbstractAnimation)]
        player.wait()
    assert (moved, player.ribbons) == ([], ["Win +60", "Win +30"])


@pytest.mark.parametrize("tone", Tone)
def test_every_result_and_total_is_high_in_contrast(tone):
    fill, text, _ = tone.value
    assert contrast(fill, text) >= 7


def test_hidden_totals_come_back_with_the_result(sit, qtbot):
    player = sit("10S 9H 5D 9C 4S")
    player.action("Preferences").trigger()
    player.dialog().ui.hideTotals.click()
    player.dialog().reject()
    player.come_back()
    player.press("h")
    assert player.badges == []
    player.press("s")
    assert player.badges == ["18", "19"]
