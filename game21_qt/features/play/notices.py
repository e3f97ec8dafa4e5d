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
        return _insurance(snapshot)
    rules = snapshot.rules
    broke = [seat.name for seat in snapshot.seats if not (seat.next_bet or seat.computer)]
    button = Button("Deal Again" if snapshot.is_settled else "Deal", DEAL)
    if broke:
        button = Button(f"Buy In for {chips_text(buy_in_amount(rules))}", BUY_IN)
    who = f": {', '.join(broke)}" if len(snapshot.seats) > 1 else ""
    shortage = f"Out of chips{who}" if broke else ""
    if snapshot.is_settled:
        shuffle = "Shuffle next" if snapshot.shuffle_due and rules.penetration else ""
        detail = "  ·  ".join(filter(None, (money_text(snapshot), shortage or shuffle)))
        won = all(seat.net > 0 for seat in snapshot.seats if not seat.computer)
        return Notice(result_text(snapshot), detail, (button,), won)
    if not rules.betting:
        return Notice(snapshot.table.title, buttons=(button,))
    limits = f"{rules.min_bet:,} to {rules.max_bet:,}"
    if broke:
        return Notice(shortage, f"This table takes bets of {limits}", (button,))
    bets = "bets" if len(snapshot.seats) > 1 else "bet"
    return Notice(f"Place your {bets}", f"Click chips or type, {limits}", (button,))


def _insurance(snapshot: Snapshot) -> Notice | None:
    turn, position = snapshot.turn, snapshot.position
    if not (turn and position and turn.insuring) or snapshot.seats[turn.seat].computer:
        return None
    accept, detail = "Insure", "Pays 2 to 1 if the dealer has blackjack"
    if snapshot.seats[turn.seat].even_money:
        accept, detail = "Take It", "A sure 1 to 1, in place of a likely 3 to 2"
    decline = Button("Decline", Move.DECLINE)
    if Move.INSURE not in position.legal:
        return Notice(prompt_text(snapshot), "The bankroll cannot cover it", (decline,))
    return Notice(prompt_text(snapshot), detail, (Button(accept, Move.INSURE), decline))
