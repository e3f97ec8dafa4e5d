"""New Hand and the moves: their keys, when each is available, and why not."""

from collections.abc import Callable, Iterator
from functools import partial

from game21_qt.blackjack.labels import MOVE_NAMES
from game21_qt.blackjack.moves import Move, is_offered
from game21_qt.blackjack.position import Position
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.i18n.message import Message
from game21_qt.shell.actions import Action, ActionState, Bar
from game21_qt.shell.blackjack_modes import action_name
from game21_qt.shell.scope import BLACKJACK
from game21_qt.shell.shell import Shell
from game21_qt.shell.state import TableState

# The text, key and tip of each.
_MOVES = {
    Move.HIT: (Message("&Hit"), "H", Message("Take another card")),
    Move.STAND: (Message("&Stand"), "S", Message("Keep this hand and end your turn")),
    Move.DOUBLE: (
        Message("&Double"),
        "D",
        Message("Double the bet and take exactly one more card"),
    ),
    Move.SPLIT: (Message("S&plit"), "P", Message("Play the pair as two hands, with a bet on each")),
    Move.SURRENDER: (
        Message("Su&rrender"),
        "R",
        Message("Give up the hand and get half the bet back"),
    ),
    Move.INSURE: (
        Message("&Insure"),
        "I",
        Message("Stake half the bet that the dealer has blackjack"),
    ),
    Move.DECLINE: (Message("De&cline"), "X", Message("Play on without insurance")),
}
_FREE = {  # The label and the tip.
    Move.DOUBLE: (
        Message("Free Double"),
        Message("Take exactly one more card. The house doubles the bet for you"),
    ),
    Move.SPLIT: (
        Message("Free Split"),
        Message("Play the pair as two hands. The house bets on the second for you"),
    ),
}
_RESCUE_TIPS = {
    Move.STAND: Message("Keep this hand, and play for the doubled bet"),
    Move.SURRENDER: Message("Give up the first bet and take the second back"),
}
_EARLY_TIPS = {
    Move.SURRENDER: Message(
        "Give up the hand for half the bet, before the dealer looks for blackjack"
    ),
    Move.DECLINE: Message("Keep the hand and play on"),
}
_ON_TOOLBAR = (Move.HIT, Move.STAND)


def move_actions(shell: Shell, deal: Callable[[], None]) -> Iterator[Action]:
    def play(move: Move) -> None:
        shell.presenter.state.blackjack.play(move)

    action = partial(Action, scope=BLACKJACK)
    yield action(
        "actionNewHand",
        Message("&New Hand"),
        deal,
        ("menuGame", 0),
        "N",
        Bar.TOOLBAR,
        icon="new-hand",
        tip=Message("Deal a new hand"),
        state=lambda state: _unless(state.blackjack.deal_refusal(), state),
    )
    for move, (text, key, tip) in _MOVES.items():
        yield action(
            action_name(move),
            text,
            partial(play, move),
            ("menuMove", 0),
            key,
            Bar.TOOLBAR if move in _ON_TOOLBAR else None,
            icon=move.value if move in _ON_TOOLBAR else "",
            tip=tip,
            state=partial(_move_state, move),
        )


def _move_state(move: Move, state: TableState) -> ActionState:
    mode, position = state.blackjack, state.decision
    offer = state.snapshot.turn.offer if position else None
    is_answer = bool(offer and move in offer.answers)
    is_legal = bool(position and move in position.legal)
    label, tip = _special_words(move, position) if position and is_legal else (None, None)
    if offer and move is offer.move:
        label = offer.title
    return _unless(mode.move_refusal(move), state)._replace(
        visible=is_offered(move, mode.game.table.rules) or is_answer or is_legal,
        label=label or MOVE_NAMES[move],
        tip=tip,
    )


def _special_words(move: Move, position: Position) -> tuple[Message | None, Message | None]:
    """Return the label and the tip of a legal move, where the usual ones would not be true."""
    if move in _FREE and variant_of(position.rules).is_free(move, position.cards):
        return _FREE[move]
    if position.doubled:
        return None, _RESCUE_TIPS.get(move)
    return None, _EARLY_TIPS.get(move) if position.is_early_surrender else None


def _unless(refusal: Message | None, state: TableState) -> ActionState:
    if state.is_busy:  # The game is ahead of the felt, so its reason could give a card away.
        return ActionState(enabled=False)
    return ActionState(enabled=refusal is None, refusal=refusal)
