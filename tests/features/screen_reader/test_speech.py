"""What a screen reader is told, and the keys that have it said again."""

from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAction
from PySide6.QtWidgets import QWidget

from game21_qt.shell.blackjack_modes import PracticeMode
from game21_qt.table import announcer
from game21_qt.table.announcer import spell_out_cards
from game21_qt.table.at_spi import ListenerCheck

Key, Text = Qt.Key, QAccessible.Text
HAND, DEALER, BANKROLL, TABLE = Key.Key_F2, Key.Key_F3, Key.Key_F4, Key.Key_F6
CARDS = "5S 9H 6D 7C 2S 3H"


def said(player, *keys, **options):
    spoken = []
    player.view.announced.connect(listen := lambda text: spoken.append(text))
    player.press(*keys, **options)
    player.view.announced.disconnect(listen)
    return spoken


@pytest.fixture
def player(sit):
    return sit(CARDS, "vegas-strip")


@pytest.fixture
def events(monkeypatch):
    """The events that are sent to a screen reader, as if one were running."""
    sent = []

    class Listening:
        Event = QAccessible.Event
        isActive = staticmethod(lambda: True)
        updateAccessibility = sent.append

    monkeypatch.setattr(announcer, "QAccessible", Listening)
    return sent


def test_a_round_names_each_card_once_and_ends_with_the_bankroll(player):
    spoken = " ".join(said(player, "n", "h", "s"))
    for card in ("5 of Spades", "9 of Hearts", "6 of Diamonds", "7 of Clubs", "2 of Spades"):
        assert spoken.count(card) == 1 and card in player.description
    assert spoken.endswith("Dealer wins, 19 over 13. −5. Bankroll 995.")


def test_the_description_is_withheld_only_as_it_changes(player, monkeypatch):
    view, during = player.view, []
    for game in ("war", "blackjack"):  # The interface must outlast a change of scene.
        player.shell.start_mode("game", game)
        player.wait()
    interface, change = QAccessible.queryAccessibleInterface(view), view.setAccessibleDescription

    def watch(text):
        change(text)
        during.append(interface.text(Text.Description))

    monkeypatch.setattr(view, "setAccessibleDescription", watch)
    player.press("n")
    assert set(during) == {""}
    assert interface.text(Text.Description) == player.description != ""


def test_cards_that_land_together_are_one_announcement(player, events, qtbot):
    player.press("n")
    qtbot.waitUntil(lambda: bool(events))
    assert [event.message() for event in events] == [
        "You: 5 of Spades, 5. Dealer: 9 of Hearts, 9. You: 6 of Diamonds, 11. "
        "Dealer: a face-down card."
    ]


def test_an_older_orca_gets_a_notification_instead(player, events, qtbot, monkeypatch):
    player.view.findChild(ListenerCheck).needs_notifications = True
    monkeypatch.setattr(announcer, "_NOTIFICATIONS", 2)
    monkeypatch.setattr(announcer, "_FLOOD_MILLISECONDS", 0)
    for count in range(1, 4):
        player.press(DEALER)
        qtbot.waitUntil(lambda count=count: len(events) == count)
    assert {event.type() for event in events} == {QAccessible.Event.ObjectShow}
    first, second, third = (event.object() for event in events)
    assert first is third is not second and first.parent() is player.shell.status_bar
    interface = QAccessible.queryAccessibleInterface(first)
    assert interface.role() == QAccessible.Role.Notification
    assert interface.text(Text.Name) == "No cards on the table."


def test_leaving_for_a_page_names_the_page_and_not_the_table(player, events, qtbot):
    player.shell.push_mode(PracticeMode(player.engine, player.engine.own_game), "lobby")
    player.wait()
    qtbot.waitUntil(lambda: bool(events))
    events.clear()
    player.shell.leave_mode()
    qtbot.waitUntil(lambda: bool(events))
    assert [event.message() for event in events] == ["Lobby."]


def test_a_lesson_says_its_result_once_and_its_question_on_request(player):
    player.shell.suggestions()[0].start()
    player.wait_for_solver()
    assert "Press Stand" in said(player, TABLE)[0]
    assert " ".join(said(player, "s")).count("You win, 20 over 18") == 1


def test_a_verdict_comes_after_its_card(sit):
    player = sit(CARDS, "vegas-strip", speed="fast")
    player.window.settings.change(coach=True)
    player.press("n")
    player.wait_for_solver()
    card, verdict, *_ = said(player, "h")
    assert card == "You: 2 of Spades, 13" and "Double was better" in verdict


def test_a_key_that_is_not_allowed_says_why(player):
    assert said(player, "h") == ["No hand is being played."]
    player.press("n", "h")
    reason = "Only a hand's first two cards can be doubled."
    assert said(player, "d") == [reason] and player.label("promptLabel") == reason
    assert said(player, "b") == ["Finish this hand first."]
    assert said(player, "q") == []


def test_a_key_while_the_cards_move_gives_nothing_away(sit):
    player = sit("KS 9H 6D 7C KH", "vegas-strip")
    player.press("n")
    player.window.settings.change(speed="slow")
    player.press("h", wait=False)
    assert said(player, "s", HAND, wait=False) == [
        "Wait for the cards to land.",
        "You: King of Spades, 6 of Diamonds, total 16, bet 5.",
    ]
    player.playback.finish()


def test_the_keys_say_the_hand_the_dealer_and_the_bankroll(player):
    player.press("n")
    assert said(player, HAND, DEALER, BANKROLL, TABLE) == [
        "You: 5 of Spades, 6 of Diamonds, total 11, bet 5.",
        "Dealer: 9 of Hearts, a face-down card, total 9.",
        "Bankroll 995. You 0 · Dealer 0 · Pushes 0.",
        "Dealer: 9 of Hearts, a face-down card, total 9. "
        "You: 5 of Spades, 6 of Diamonds, total 11, bet 5.",
    ]


def test_each_person_has_a_bankroll(sit):
    (text,) = said(sit(CARDS, "vegas-strip", seats=("Ann", "Bob")), BANKROLL)
    assert text.startswith("Ann: bankroll 1,000. Bob: bankroll 1,000.")


@pytest.mark.parametrize(
    ("game", "key", "starts"),
    [
        ("war", "n", ("You: ", "Dealer: ", "Bankroll ")),
        ("poker", "n", ("1: ", "There is no dealer", "Bankroll ")),
        ("klondike", "d", ("Waste: ", "Foundation: empty", "There is no bankroll here. Deal ")),
    ],
)
def test_the_keys_work_in_every_game_and_are_no_other_actions(player, game, key, starts):
    player.shell.start_mode("game", game)
    player.wait()
    player.press(key)
    spoken = said(player, HAND, DEALER, BANKROLL)
    assert all(text.startswith(start) for text, start in zip(spoken, starts, strict=True))
    actions = player.window.findChildren(QAction)
    keys = Counter(each.toString() for action in actions for each in action.shortcuts())
    assert [keys[key] for key in ("F2", "F3", "F4", "F6")] == [1] * 4


def test_the_keys_are_in_the_help_menu(player):
    player.menu("ScreenReader").aboutToShow.emit()
    assert player.action("ScreenReader") in player.menu("Help").actions()
    assert [each.shortcut().toString() for each in player.menu("ScreenReader").actions()] == [
        *("F2", "F3", "F4", "F6")
    ]


def test_a_row_is_read_with_its_headings(sit, qtbot):
    player = sit(CARDS, "vegas-strip", saved=True)
    player.press("n", "s")
    with qtbot.waitSignal(player.page("history").loaded, timeout=30_000):
        player.action("History").trigger()
    model = player.window.findChild(QWidget, "hands").model()
    cells = [model.index(0, n).data(Qt.ItemDataRole.AccessibleTextRole) for n in (1, 3, 6)]
    assert cells == ["Hand: 5 of Spades, 6 of Diamonds (11)", "Outcome: Lose", "Net: −5"]


def test_short_names_of_cards_are_spelled_out():
    assert spell_out_cards("Hold 10♠ Q♦. Good") == "Hold 10 of Spades, Queen of Diamonds. Good"
