"""What the plaque on the felt says while the table waits."""

from game21_qt.blackjack.commentary import money_text, prompt_text, result_text, stop_text
from game21_qt.blackjack.events import Snapshot
from game21_qt.blackjack.labels import MOVE_NAMES
from game21_qt.blackjack.moves import Move
from game21_qt.cards.money import chips_text
from game21_qt.i18n.direction import isolate
from game21_qt.i18n.message import tr
from game21_qt.table.notice_item import Button, Notice

DEAL, BUY_IN = "deal", "buy in"


def notice_for(snapshot: Snapshot) -> Notice | None:
    """Return the offer, the result or the call for bets that goes with `snapshot`."""
    if snapshot.in_play:
        return _offer(snapshot) or _stopped_hand(snapshot)
    rules = snapshot.rules
    broke = [isolate(player.name) for player in snapshot.players if player.must_buy_in]
    button = Button(tr("Deal Again") if snapshot.is_settled else tr("Deal"), DEAL)
    shortage = ""
    if broke:
        button = Button(tr("Buy In for {chips}", chips=chips_text(snapshot.buy_in)), BUY_IN)
        shortage = tr("Out of chips")
        if len(snapshot.players) > 1:
            shortage = tr("Out of chips: {names}", names=", ".join(broke))
    if snapshot.is_settled:
        shuffle = tr("Shuffle next") if snapshot.shuffle_due and rules.penetration else ""
        notes = (money_text(snapshot), stop_text(snapshot), shortage or shuffle)
        detail = "  ·  ".join(filter(None, notes))
        won = all(s.net > 0 for s in snapshot.spots if not snapshot.players[s.player].computer)
        return Notice(result_text(snapshot), detail, (button,), won)
    if not rules.betting:
        return Notice(isolate(snapshot.table.title), buttons=(button,))
    low, high = rules.min_bet, rules.max_bet
    if broke:
        detail = tr("This table takes bets of {low} to {high}", low=low, high=high)
        return Notice(shortage, detail, (button,))
    text = tr("Place your bets") if len(snapshot.spots) > 1 else tr("Place your bet")
    return Notice(text, tr("Click chips or type, {low} to {high}", low=low, high=high), (button,))


def _stopped_hand(snapshot: Snapshot) -> Notice | None:
    """Say why the turn has passed on, if nobody chose that."""
    turn, why = snapshot.turn, stop_text(snapshot)
    is_person = turn and not snapshot.player_at(turn.spot).computer
    return Notice(prompt_text(snapshot), why) if why and is_person else None


def _offer(snapshot: Snapshot) -> Notice | None:
    turn, position = snapshot.turn, snapshot.position
    if not (turn and position and turn.offer) or snapshot.player_at(turn.spot).computer:
        return None
    offer = turn.offer
    decline = Button(str(MOVE_NAMES[Move.DECLINE]), Move.DECLINE)
    if offer.move not in position.legal:
        return Notice(prompt_text(snapshot), tr("The bankroll cannot cover it"), (decline,))
    return Notice(
        prompt_text(snapshot), str(offer.detail), (Button(str(offer.button), offer.move), decline)
    )
