import pytest
from PySide6.QtCore import QPointF, Qt, QVariantAnimation

from game21_qt.games.klondike import advice
from game21_qt.games.klondike.position import COLUMNS, FOUNDATIONS, STOCK, WASTE, Move
from game21_qt.table.pile import Place
from tests.driver import CTRL, LEFT, RIGHT

Key = Qt.Key


def grip(player, pile, cards=1):
    """A point on the part of a card that shows."""
    outline = player.scene.cards.piles[pile].outline(-cards)
    return QPointF(outline.center().x(), outline.top() + 6)


def drag(player, start, end):
    felt = player.view.viewport()
    player.qtbot.mousePress(felt, LEFT, pos=start.toPoint())
    player.qtbot.mouseMove(felt, end.toPoint())
    player.qtbot.mouseRelease(felt, LEFT, pos=end.toPoint())


def by_mouse(player, move):
    if move.turns_stock:
        player.tap(grip(player, STOCK))
    else:
        drag(player, grip(player, move.source, move.cards), grip(player, move.target))


def by_keys(player, move):
    if move.turns_stock:
        player.press("d")
        return
    wanted = move.source, len(player.game.position.piles[move.source]) - move.cards
    while player.scene.selected != wanted:
        player.press(Key.Key_Right if move.source in FOUNDATIONS else str(move.source - 1))
    to_foundation = move.target in FOUNDATIONS
    player.press(*[Key.Key_Space] if to_foundation else [Key.Key_Return, str(move.target - 1)])


@pytest.mark.parametrize(("number", "draw", "make"), [(13, 1, by_mouse), (115, 3, by_keys)])
def test_a_deal_is_played_to_the_finish_and_celebrated(sit_at, number, draw, make):
    player = sit_at("klondike", number=number, draw=draw)
    assert player.label("promptLabel") == "Build each suit up from its ace. F1 explains"
    while "KlondikeFinish" not in player.felt_buttons:
        make(player, move := advice.hint(player.game.position))
        assert player.game.record.moves[-1] == move
    assert sum("You can finish" in text for text in player.spoken) == 1
    player.playback.chosen_pace = 0.02
    player.push("Finish")
    assert player.notice == "You won" and len(player.face_up) == 52
    assert player.score.endswith("Won 1 of 1") and player.spoken[-1].startswith("You won deal")
    player.tap_notice("New Deal")
    assert len(player.face_up) == 7 and player.game.record.number != number


def test_a_click_moves_a_card_at_once_and_a_double_click_moves_only_one(sit_at):
    player = sit_at("klondike", number=13, options={"speed": "fast"})
    player.playback.chosen_pace = 100  # No card lands during the test.
    point = grip(player, COLUMNS[1])
    player.tap(point)
    player.qtbot.mouseDClick(player.view.viewport(), LEFT, pos=(point + QPointF(0, 30)).toPoint())
    assert player.game.record.moves[0] == Move(COLUMNS[1], FOUNDATIONS[0])
    assert not player.playback.busy and player.scene.selected is None
    assert player.spoken[0].startswith("Ace of Spades to its foundation. Turned up the")
    made = player.game.record.made
    player.tap(grip(player, COLUMNS[0]))
    assert player.label("promptLabel") == "The Queen of Diamonds has nowhere to go."
    player.press("z", modifier=CTRL)
    assert player.game.record.made == made - 1
    player.press("e")
    assert player.game.record.made == made


def test_a_drop_needs_only_to_touch_a_pile_that_takes_it(sit_at):
    player = sit_at("klondike", number=13)
    width, start = player.scene.layout.card_width, grip(player, COLUMNS[2])
    drag(player, start, grip(player, COLUMNS[0]))
    assert player.game.record.moves == [] and not player.scene.is_carrying
    drag(player, start, grip(player, COLUMNS[5]) + QPointF(0.9 * width, 2 * width))
    drag(player, grip(player, COLUMNS[1]), grip(player, FOUNDATIONS[3]))
    assert player.game.record.moves == [Move(4, 7), Move(COLUMNS[1], FOUNDATIONS[0])]


def test_the_hint_shows_and_says_a_move_and_esc_never_leaves(sit_at):
    player = sit_at("klondike", number=13)
    player.press("t")
    assert player.label("promptLabel") == "Move the Ace of Spades to its foundation."
    assert player.spoken == [player.label("promptLabel")]
    assert all(marker.rect for marker in player.scene.hint_markers)
    player.press(Key.Key_Space, Key.Key_Escape, Key.Key_Escape)
    assert not any(marker.rect for marker in player.scene.hint_markers)
    assert len(player.game.position.piles[WASTE]) == 1


def test_a_hint_follows_its_cards_when_the_window_is_resized(sit_at, qtbot):
    player = sit_at("klondike", number=13)
    player.press("t")
    before = player.scene.hint_markers[1].rect
    with qtbot.waitSignal(player.view.geometry_changed):
        player.window.resize(900, 500)
    source, target = player.scene.hint_markers
    assert source.rect and target.rect == player.scene.layout.slot(FOUNDATIONS[0]) != before


def test_no_play_is_lost_to_another_deal_without_asking(sit_at):
    player = sit_at("klondike", number=13)
    player.press("d", "n")
    player.answer("Cancel")
    player.press("r")
    player.answer("Cancel")
    player.push("DrawThree")
    assert player.game.record.made == 1
    player.answer("Draw 3 at a Time")
    player.press("d")
    assert (player.game.record.number, len(player.game.position.piles[WASTE])) == (13, 3)
    player.push("ChooseDeal")
    dialog = player.dialog()
    for text, is_taken in (("0", False), ("12,345", True)):
        dialog.number.selectAll()
        player.qtbot.keyClicks(dialog.number, text)
        assert dialog.deal_button.isEnabled() is is_taken
    player.qtbot.keyClick(dialog.number, Key.Key_Return)
    player.come_back()
    assert player.score.startswith("Deal 12345 · 0 moves")


def test_a_sloppy_click_is_a_click_and_a_right_click_collects_what_is_safe(sit_at):
    player = sit_at("klondike", number=13)
    start = grip(player, COLUMNS[4])
    drag(player, start, start + QPointF(9, 8))
    assert player.game.record.moves == [Move(COLUMNS[4], FOUNDATIONS[2])]
    player.tap(QPointF(5, 5), RIGHT)
    assert all(player.game.position.piles[pile] for pile in (FOUNDATIONS[0], FOUNDATIONS[3]))
    assert "KlondikeCollect" not in player.felt_buttons


def test_the_keys_number_the_columns_and_are_told_of_a_wrong_one(sit_at):
    player = sit_at("klondike", number=13)
    player.press("3", Key.Key_Return, "1")
    assert player.spoken[-1] == "The 4 of Spades cannot go there."
    assert [badge.text for badge in player.scene.numbers.items] == list("1234567")
    player.press(Key.Key_Escape, Key.Key_Escape)
    assert (player.scene.selected, player.scene.numbers.items) == (None, [])


def test_a_squared_stack_paints_only_the_cards_that_could_show(sit_at):
    player = sit_at("klondike", number=13)
    player.press(*"dddddd", "u")
    for pile, size in ((STOCK, 19), (WASTE, 5)):
        shown = [player.scene.cards.item(Place(pile, n)).isVisible() for n in range(size)]
        assert shown[-2:] == [True, True] and sum(shown) <= 3


def test_a_card_in_flight_is_not_held_up_by_the_next_move(sit_at):
    player = sit_at("klondike", number=13)
    player.playback.chosen_pace = 100
    player.tap(grip(player, COLUMNS[1]))
    flight = player.scene.cards.item(Place(FOUNDATIONS[0], 0)).findChild(QVariantAnimation)
    flight.setCurrentTime(flight.duration() // 2)
    player.press("d")
    assert flight.currentTime() >= flight.duration() // 2


def test_a_deal_with_no_useful_move_says_so_in_place_of_the_goal(sit_at):
    player = sit_at("klondike", number=132, draw=3)
    assert player.label("promptLabel") == "The hint finds no useful move"
