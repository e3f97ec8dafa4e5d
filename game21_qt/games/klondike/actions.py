"""Klondike's actions: their keys, and when each is available."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game21_qt.i18n.message import Message, tr
from game21_qt.shell.actions import Action, ActionState, Bar
from game21_qt.shell.state import TableState

if TYPE_CHECKING:
    from game21_qt.games.klondike.mode import KlondikeMode


def klondike_actions(mode: "KlondikeMode") -> Iterator[Action]:
    always, enabled_unless = mode.enabled_unless(lambda: None), mode.enabled_unless

    def draw_three(state: TableState) -> ActionState:
        return always(state)._replace(checked=bool(state.snapshot and state.snapshot.draw > 1))

    in_game, in_moves = ("menuGame", 0), ("menuMove", 0)
    yield Action(
        "NewDeal",
        Message("&New Deal"),
        lambda: mode.confirm(tr("New Deal"), mode.game.deal),
        in_game,
        "N",
        Bar.TOOLBAR,
        icon="new-hand",
        tip=Message("Start another deal"),
        state=always,
    )
    yield Action(
        "ChooseDeal",
        Message("&Choose a Deal…"),
        mode.ask_for_number,
        in_game,
        "Ctrl+Shift+N",
        tip=Message("Play a deal by its number"),
        state=always,
    )
    yield Action(
        "Restart",
        Message("&Restart This Deal"),
        lambda: mode.confirm(tr("Restart"), mode.game.restart),
        in_game,
        "R",
        state=enabled_unless(lambda: mode.game.undo_refusal()),
    )
    yield Action(
        "DrawThree",
        Message("Draw &Three at a Time"),
        mode.switch_draw,
        ("menuGame", 2),
        tip=Message("Start this deal again, drawing the other number of cards"),
        state=draw_three,
        checkable=True,
    )
    yield Action(
        "Draw",
        Message("&Draw"),
        lambda: mode.run(mode.game.turn_stock),
        in_moves,
        "D",
        Bar.TOOLBAR,
        icon="hit",
        tip=Message("Draw from the stock, or turn the waste over"),
        state=enabled_unless(lambda: mode.game.stock_refusal()),
    )
    yield Action(
        "Undo",
        Message("&Undo"),
        lambda: mode.run(mode.game.undo),
        in_moves,
        "U",
        Bar.TOOLBAR,
        icon="undo",
        tip=Message("Take back the last move"),
        state=enabled_unless(lambda: mode.game.undo_refusal()),
        other_shortcuts=("Ctrl+Z",),
    )
    yield Action(
        "Redo",
        Message("R&edo"),
        lambda: mode.run(mode.game.redo),
        in_moves,
        "E",
        tip=Message("Make the move that was undone"),
        state=enabled_unless(lambda: mode.game.redo_refusal()),
        other_shortcuts=("Ctrl+Shift+Z",),
    )
    yield Action(
        "Collect",
        Message("&Collect"),
        lambda: mode.run(mode.game.collect),
        in_moves,
        "A",
        tip=Message("Send up every card that the columns can do without. Or right-click"),
        state=enabled_unless(lambda: mode.game.collect_refusal()),
    )
    yield Action(
        "Finish",
        Message("&Finish"),
        lambda: mode.run(mode.game.finish),
        in_moves,
        "F",
        tip=Message("Play all the cards that are left to the foundations"),
        state=lambda at: ActionState(
            not at.is_busy and bool(at.snapshot and at.snapshot.can_finish)
        ),
    )
    yield Action(
        "Hint",
        Message("&Hint"),
        mode.show_hint,
        ("menuLearn", 0),
        "T",
        Bar.TOOLBAR_END,
        icon="hint",
        tip=Message("Show a good move"),
        state=enabled_unless(
            lambda: Message("you have won") if mode.game.position.is_won else None
        ),
    )
