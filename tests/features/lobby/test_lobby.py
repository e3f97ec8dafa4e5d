from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect, Qt

from game21_qt.analysis.basic_strategy import chart_for
from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.shell.feature import Feature
from game21_qt.shell.table_looks import table_look
from game21_qt.shell.tiles import Picture, Tile
from game21_qt.table.style import Look
from tests.driver import CTRL, LEFT
from tests.fitting import SIZES, cut_off
from tests.games.driver import TITLES

Key = Qt.Key
OWN = "A table of your own"


def open_lobby(player):
    player.click_rail("sectionLobby")
    return player.page("lobby")


def buttons(player):
    return {each.accessibleName(): each for each in player.page("lobby").grid.buttons}


def choose(player, title):
    open_lobby(player)
    player.qtbot.mouseClick(buttons(player)[title], LEFT)
    player.wait()


def said(player, title):
    return buttons(player)[title].accessibleDescription().split("\n")


def test_one_click_sits_down_and_each_tile_has_its_own_score(sit):
    player = sit("K 9 Q 9")
    player.press(Key.Key_S)
    choose(player, "Vegas Strip")
    assert (player.game.table.title, player.shell.pages.current) == ("Vegas Strip", "play")
    assert player.view.look == Look("red", "black")
    open_lobby(player)
    assert list(buttons(player)) == [
        *(table.title for table in TABLES.values()),
        OWN,
        *TITLES.values(),
    ]
    assert said(player, "Vegas Strip") == [
        "You are here",
        "Bets 5–500",
        "6 decks, blackjack pays 3 to 2, dealer stands on 17",
        "House edge …",
        "Working it out",
        "Not played yet",
    ]
    first, *_, last = said(player, "Game 21")
    assert (first, last) == ("No betting", "You won 1, lost 0, tied 0")


def test_the_keys_alone_reach_a_tile_and_scroll_to_it(sit, qtbot):
    player = sit(table="european")
    player.window.resize(900, 480)
    player.press(Key.Key_G, modifier=CTRL)
    reached = []
    for key in (Key.Key_Shift, Key.Key_Up, Key.Key_Left, Key.Key_Tab, Key.Key_End, Key.Key_Home):
        player.type(key)
        button = player.window.focusWidget()
        qtbot.waitUntil(lambda each=button: each.visibleRegion().boundingRect() == each.rect())
        reached.append(button.accessibleName())
    assert reached == ["European", "Vegas Strip", "Duke Jack", "Vegas Strip", "Klondike", "Game 21"]
    player.type(Key.Key_Down)
    player.type(Key.Key_Return)
    assert player.game.table.title == "Downtown" and player.view.hasFocus()


def test_the_untouched_opening_hand_does_not_hold_up_a_move(sit):
    player = sit("K 9 Q 9", saved=True)
    choose(player, "Downtown")
    assert (player.game.table.title, player.game.next_table) == ("Downtown", None)
    assert player.shell.pages.current == "play" and player.notice == "Place your bet"
    assert not any(player.game.players[0].score_at("Game 21"))


def test_a_later_hand_does_even_if_it_is_untouched(sit):
    player = sit("K 9 Q 9 K 9 Q 9")
    player.press("s", "n")
    choose(player, "Downtown")
    assert player.game.in_play and player.game.next_table.title == "Downtown"


def test_during_a_hand_the_move_waits_says_so_and_can_be_cancelled(sit, qtbot):
    player = sit("5 9 5 9 K")
    player.press("h")
    choose(player, "Downtown")
    page = player.page("lobby")
    assert page.waiting_label.isVisible() and said(player, "Downtown")[0] == "Next"
    assert page.waiting_label.text() == "You move to Downtown at the next deal."
    assert "Moving to Downtown after this hand" in player.label("promptLabel")
    qtbot.mouseClick(page.cancel_button, LEFT)
    assert (player.game.next_table, player.label("promptLabel")) == (None, "")
    assert not page.waiting_bar.isVisible() and buttons(player)["Game 21"].hasFocus()

    choose(player, "European")
    qtbot.mouseClick(page.back_button, LEFT)
    player.press(Key.Key_S)
    assert player.view.look == Look()
    player.press(Key.Key_N)
    assert (player.game.table.title, player.view.look.felt) == ("European", "teal")


@pytest.mark.parametrize("elsewhere", ["game", "practice"])
def test_the_waiting_bar_is_about_the_players_own_hand_from_anywhere(
    sit, qtbot, make_game, elsewhere
):
    def ask_to_move_and_go_elsewhere():
        choose(player, "Downtown")
        player.shell.start_mode(elsewhere, "klondike" if elsewhere == "game" else make_game())
        return open_lobby(player)

    player = sit("5 9 5 9 K")
    player.press("h")
    page = ask_to_move_and_go_elsewhere()
    qtbot.mouseClick(page.cancel_button, LEFT)
    assert player.engine.own_game.next_table is None and not page.waiting_bar.isVisible()
    assert not player.is_live
    qtbot.mouseClick(ask_to_move_and_go_elsewhere().back_button, LEFT)
    assert player.is_live and player.shell.pages.current == "play" and player.game.in_play


def test_edges_are_asked_for_one_at_a_time_and_a_failure_is_tried_again(sit, asked):
    player = sit()
    assert asked == []
    open_lobby(player)
    first, second, third = (table.rules for table in list(TABLES.values())[:3])
    assert asked == [first]
    solver, chart = player.engine.solver, chart_for(first)
    solver.charted.emit(chart)
    solver.failed.emit("lobby", "It stopped.")
    solver.charted.emit(chart_for(third))
    assert said(player, "Game 21")[3:5] == ["House edge 4.25%", "4.2 net losses in 100 hands"]
    assert said(player, "Duke Jack")[2] == "House edge unknown"
    assert said(player, "Vegas Strip")[2:4] == ["House edge 0.33%", "Keeps 0.33 of 100 chips bet"]
    player.type(Key.Key_Escape)
    solver.failed.emit("lobby", "It stopped.")
    assert len(asked) == 4  # Nothing is asked for while the lobby is out of sight.
    open_lobby(player)
    assert asked[4:] == [second]


def test_a_table_of_your_own_gets_a_tile_until_it_is_deleted(sit, qtbot):
    player = sit(table="vegas-strip", saved=True)
    choose(player, OWN)
    qtbot.keyClicks(player.dialog().ui.name, "<b>R&R\r")
    player.come_back()
    assert (player.game.table.title, player.shell.pages.current) == ("<b>R&R", "play")
    assert player.view.look == table_look(TableRules("<b>R&R", TABLES["game21"].rules))
    choose(player, "Downtown")
    choose(player, OWN)
    assert list(buttons(player))[-5:-3] == ["<b>R&R", OWN]
    dialog = player.dialog()
    qtbot.keyClick(dialog.ui.preset, Key.Key_End)
    qtbot.mouseClick(dialog.ui.deleteButton, LEFT)
    player.answer("Delete")
    qtbot.keyClick(dialog, Key.Key_Escape)
    assert list(buttons(player))[-5:-3] == ["Double Exposure", OWN]


def test_a_tile_leaves_practice_for_the_players_own_game(sit, make_game):
    player = sit(table="vegas-strip")
    player.shell.start_mode("practice", make_game(table="atlantic-city"))
    assert player.view.look == Look("blue", "walnut")
    choose(player, "Downtown")
    assert player.is_live and player.engine.own_game.table.title == "Downtown"


def test_a_tile_does_not_lose_an_unsaved_deal(sit, qtbot):
    player = sit(table="vegas-strip")
    player.press(Key.Key_E, modifier=CTRL)
    player.press(Key.Key_Right, Key.Key_Space)
    choose(player, "Downtown")
    player.answer("Cancel")
    assert (player.mode.scope, player.game.table.title) == ("editor", "Vegas Strip")
    choose(player, "Downtown")
    player.answer("Don't Save")
    assert player.is_live and player.game.table.title == "Downtown"


def test_another_feature_can_add_a_tile(sit):
    chosen = []

    class War(Feature):
        def tiles(self):
            yield Tile("War", Picture(Look("navy")), lambda: chosen.append("War"))

    player = sit()
    player.shell.add_features([War(player.engine, player.shell)])
    choose(player, "War")
    assert chosen == ["War"]


def test_the_tiles_fit_every_window_and_fill_a_large_one(sit):
    player = sit(saved=True)
    page = open_lobby(player)
    for named in (False, True):
        if named:
            player.engine.store.save_table(TableRules("W" * 24, TABLES["european"].rules))
            player.shell.tiles_changed.emit()
            choose(player, "W" * 24)
        for size in SIZES:
            player.window.resize(*size)
            assert cut_off(player.window) == [] and player.window.size().toTuple() == size
            rects = [each.geometry() for each in page.grid.buttons]
            assert all(page.grid.rect().contains(rect) for rect in rects)
            assert not any(one.intersects(other) for one, other in combinations(rects, 2))
        on_page = [QRect(b.mapTo(page, QPoint()), b.size()) for b in page.grid.buttons]
        assert all(page.rect().contains(rect) for rect in on_page)
        area = sum(rect.width() * rect.height() for rect in on_page)
        assert area > 0.65 * page.width() * page.height()


def test_the_pictures_follow_the_deck_in_use(sit, qtbot):
    player = sit()
    open_lobby(player)
    button = buttons(player)["Game 21"]
    button.update_picture(player.view.art)
    before = button.grab().toImage()
    player.shell.settings.change(four_colour=True)
    qtbot.waitUntil(lambda: button.grab().toImage() != before)


def test_a_replay_has_the_felt_of_the_table_that_it_was_played_at(sit, qtbot):
    player = sit("K 9 Q 9", saved=True)
    player.press(Key.Key_S)
    choose(player, "European")
    history = player.page("history")
    with qtbot.waitSignal(history.loaded):
        player.press(Key.Key_Y, modifier=CTRL)
    with qtbot.waitSignal(player.engine.happened):
        qtbot.mouseClick(history.ui.replayButton, LEFT)
    assert player.view.look == Look()
    with qtbot.waitSignal(history.loaded):
        qtbot.mouseClick(player.banner.exit_button, LEFT)
    assert player.view.look == Look("teal", "mahogany")


def test_a_change_of_table_cannot_swallow_a_result_that_is_still_to_be_shown(sit):
    player = sit("K 9 Q 9", speed="fast")
    player.press("s", wait=False)
    assert not player.action("CustomTable").isEnabled()
    player.wait()
    assert player.action("CustomTable").isEnabled()


def test_another_game_is_left_only_once_a_table_of_your_own_is_chosen(sit, qtbot, held):
    player = sit(table="vegas-strip")
    player.shell.start_mode("game", "war")
    choose(player, OWN)
    qtbot.keyClick(player.dialog(), Key.Key_Escape)
    player.come_back()
    assert (player.mode.scope, player.shell.pages.current) == ("war", "lobby")
    choose(player, OWN)
    qtbot.keyClick(player.dialog().ui.preset, Key.Key_End)
    qtbot.keyClick(player.dialog(), Key.Key_Return)
    assert player.is_live and player.shell.pages.current == "play"
    assert player.game.table.title == "Double Exposure"


def test_the_key_for_the_rules_works_in_the_lobby_and_still_on_the_felt(sit, qtbot, held):
    player = sit(table="downtown")
    for go_there in (lambda: open_lobby(player), player.shell.show_felt):
        go_there()
        qtbot.keyClick(player.window.focusWidget(), Key.Key_T, CTRL)
        assert player.dialog().ui.preset.currentText() == "Downtown"
        qtbot.keyClick(player.dialog(), Key.Key_Escape)
        player.come_back()
