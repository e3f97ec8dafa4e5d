"""The game in words: totals, results, and what a screen reader is told."""

from game21_qt.blackjack.events import Event, EventKind, SeenHand, SeenSeat, Snapshot
from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.players import SOLO_NAME, Score
from game21_qt.cards.money import chips_text

OUTCOME_WORDS = {
    Outcome.BLACKJACK: "Blackjack",
    Outcome.WIN: "Win",
    Outcome.PUSH: "Push",
    Outcome.LOSE: "Lose",
    Outcome.BUST: "Bust",
    Outcome.SURRENDER: "Surrender",
    Outcome.VOID: "Void",
}


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def score_text(name: str, score: Score) -> str:
    return f"{name} {score.wins} · Dealer {score.losses} · Pushes {score.pushes}"


def total_text(hand: SeenHand) -> str:
    """What a hand's badge says."""
    if hand.natural:
        return "Blackjack"
    if hand.total > 21:
        return f"Bust {hand.total}"
    is_soft = hand.soft and hand.total < 21 and sum(card is not None for card in hand.cards) > 1
    return f"Soft {hand.total}" if is_soft else str(hand.total)


def result_text(snapshot: Snapshot) -> str:
    """The result of a settled round, and why, in one line."""
    hands = [hand for seat in snapshot.seats for hand in seat.hands]
    dealer = snapshot.dealer
    if hands[0].outcome is Outcome.VOID:
        return "The cards ran out, so this round is void"
    if len(hands) == 1:
        return _hand_result(snapshot.seats[0].name, hands[0], dealer)
    if dealer.natural:
        opening = "Dealer has blackjack"
    else:
        opening = f"Dealer {'busts with' if dealer.total > 21 else 'has'} {dealer.total}"
    score = Score()
    for hand in hands:
        score = score.after(hand.outcome)
    parts = zip(score, ("won", "lost", "pushed"), strict=True)
    return f"{opening}: " + ", ".join(f"{number} {word}" for number, word in parts if number)


def money_text(snapshot: Snapshot) -> str:
    """What a lone player won or lost in a settled round."""
    if not snapshot.rules.betting or len(snapshot.seats) > 1:
        return ""
    seat = snapshot.seats[0]
    text = chips_text(seat.net, signed=True) if seat.net else "Even"
    if seat.insurance_net:
        text += " as even money" if seat.even_money else " with insurance"
    return text


def prompt_text(snapshot: Snapshot) -> str:
    """What the table is waiting for, where that needs saying."""
    turn = snapshot.turn
    if turn is None:
        return ""
    seat = snapshot.seats[turn.seat]
    alone = len(snapshot.seats) == 1
    if turn.insuring:
        cost = chips_text(seat.hands[0].bet // 2)
        offer = "even money?" if seat.even_money else f"insurance for {cost}?"
        return offer.capitalize() if alone else f"{seat.name}: {offer}"
    which = f"hand {turn.hand + 1} of {len(seat.hands)}" if len(seat.hands) > 1 else ""
    if alone:
        return which.capitalize()
    whose = "Your turn" if seat.name == SOLO_NAME else f"{seat.name} to play"
    return f"{whose}, {which}" if which else whose


def describe_table(snapshot: Snapshot) -> str:
    """All that is face up on the felt."""
    parts = [f"Dealer: {_describe_hand(snapshot.dealer)}"] if snapshot.dealer.cards else []
    for seat in snapshot.seats:
        for number, hand in enumerate(seat.hands, 1):
            if hand.cards:
                name = f"{seat.name}, hand {number}" if len(seat.hands) > 1 else seat.name
                bet = f", bet {chips_text(hand.bet)}" if snapshot.rules.betting else ""
                parts.append(f"{name}: {_describe_hand(hand)}{bet}")
    if not parts:
        parts.append("No cards on the table")
    if snapshot.is_settled:
        parts += [result_text(snapshot), money_text(snapshot)]
    if snapshot.rules.betting and not snapshot.in_play:
        parts += [_next_bet(seat) for seat in snapshot.seats]
    parts.append(prompt_text(snapshot))
    return " ".join(part if part.endswith("?") else f"{part}." for part in parts if part)


def announcement(event: Event) -> str:
    """What a screen reader says as an event is shown. Empty where there is nothing to say."""
    snapshot = event.snapshot
    seat = None if event.seat is None else snapshot.seats[event.seat]
    match event.kind:
        case EventKind.DEALT | EventKind.HOLE_TURNED:
            hands = seat.hands if seat else (snapshot.dealer,)
            hand = hands[snapshot.turn.hand if snapshot.turn else 0]
            card = f"{event.card}, {total_text(hand)}" if event.card else "a face-down card"
            return f"{seat.name if seat else 'Dealer'}: {card}"
        case EventKind.MOVED if seat and seat.computer and event.move:
            return f"{seat.name} {event.move}s"
        case EventKind.TURN:
            return prompt_text(snapshot)
        case EventKind.PEEKED if snapshot.peeked:
            return "The dealer has no blackjack"
        case EventKind.SHUFFLED if snapshot.rules.penetration:
            return "The dealer shuffles"
        case EventKind.SETTLED:
            return f"{result_text(snapshot)}. {money_text(snapshot)}".strip()
        case EventKind.CHANGED if seat:
            return _next_bet(seat)
        case EventKind.SEATED:
            return f"{snapshot.table.title}. {describe_table(snapshot)}"
    return ""


def _next_bet(seat: SeenSeat) -> str:
    what = f"next bet {chips_text(seat.next_bet)}" if seat.next_bet else "out of chips"
    return f"{seat.name}: {what}"


def _describe_hand(hand: SeenHand) -> str:
    cards = ", ".join(str(card) if card else "a face-down card" for card in hand.cards)
    total = "blackjack, 21" if hand.natural else total_text(hand).lower()
    return f"{cards}, total {total}"


def _hand_result(name: str, hand: SeenHand, dealer: SeenHand) -> str:
    s = "" if name == SOLO_NAME else "s"
    match hand.outcome:
        case Outcome.BLACKJACK:
            return f"Blackjack! {name} win{s}"
        case Outcome.WIN if dealer.total > 21:
            return f"{name} win{s}, dealer busts with {dealer.total}"
        case Outcome.WIN:
            return f"{name} win{s}, {hand.total} over {dealer.total}"
        case Outcome.PUSH:
            return f"Push, both have {'blackjack' if hand.natural else hand.total}"
        case Outcome.BUST:
            return f"Dealer wins, {'you' if name == SOLO_NAME else name} bust{s} with {hand.total}"
        case Outcome.SURRENDER:
            return f"{name} surrender{s} half the bet"
    if dealer.natural:
        return "Dealer wins with blackjack"
    return f"Dealer wins, {dealer.total} over {hand.total}"
