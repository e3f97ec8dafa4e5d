"""What the plaque on the felt says while the table waits."""

from game21_qt.blackjack.commentary import money_text, prompt_text, result_text
from game21_qt.blackjack.events import Snapshot
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.players import buy_in_amount
from game21_qt.cards.money import chips_text
from game21_qt.table.notice_item import Button, Notice

DEAL, BUY_IN = "deal", "buy in"


def notice_for(snapshot: Snapshot) -> Notice | None:
    if snapshot.in_play:
        return _offer(snapshot)
    rules = snapshot.rules
    broke = [
        player.name
        for index, player in enumerate(snapshot.players)
        if not (player.computer or any(s.next_bet for s in snapshot.spots if s.player == index))
    ]
    button = Button("Deal Again" if snapshot.is_settled else "Deal", DEAL)
    if broke:
        button = Button(f"Buy In for {chips_text(buy_in_amount(rules))}", BUY_IN)
    who = f": {', '.join(broke)}" if len(snapshot.players) > 1 else ""
    shortage = f"Out of chips{who}" if broke else ""
    if snapshot.is_settled:
        shuffle = "Shuffle next" if snapshot.shuffle_due and rules.penetration else ""
        detail = "  ·  ".join(filter(None, (money_text(snapshot), shortage or shuffle)))
        won = all(s.net > 0 for s in snapshot.spots if not snapshot.players[s.player].computer)
        return Notice(result_text(snapshot), detail, (button,), won)
    if not rules.betting:
        return Notice(snapshot.table.title, buttons=(button,))
    limits = f"{rules.min_bet:,} to {rules.max_bet:,}"
    if broke:
        return Notice(shortage, f"This table takes bets of {limits}", (button,))
    bets = "bets" if len(snapshot.spots) > 1 else "bet"
    return Notice(f"Place your {bets}", f"Click chips or type, {limits}", (button,))


def _offer(snapshot: Snapshot) -> Notice | None:
    turn, position = snapshot.turn, snapshot.position
    if not (turn and position and turn.offer) or snapshot.player_at(turn.spot).computer:
        return None
    offer = turn.offer
    decline = Button("Decline", Move.DECLINE)
    if offer.move not in position.legal:
        return Notice(prompt_text(snapshot), "The bankroll cannot cover it", (decline,))
    return Notice(
        prompt_text(snapshot), str(offer.detail), (Button(str(offer.button), offer.move), decline)
    )
