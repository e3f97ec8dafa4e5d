"""What a screen reader says: descriptions of the table, and an announcement for each event."""

from game21_qt.blackjack.commentary import (
    all_amounts_text,
    full_stop,
    hand_number,
    next_bet_text,
    prompt_sentence,
    prompt_text,
    result_text,
    shows_as_soft,
    spot_name,
    stop_text,
    total_text,
)
from game21_qt.blackjack.events import Event, EventKind, SeenHand, Snapshot
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.result_words import deciding_rules
from game21_qt.blackjack.wager_words import outcome_text, stakes_text
from game21_qt.cards.card import card_title
from game21_qt.cards.money import chips_text
from game21_qt.i18n.message import Message, tr

_MOVES_MADE = {
    Move.HIT: Message("{name} hits"),
    Move.STAND: Message("{name} stands"),
    Move.DOUBLE: Message("{name} doubles"),
    Move.SPLIT: Message("{name} splits"),
    Move.SURRENDER: Message("{name} surrenders"),
    Move.INSURE: Message("{name} insures"),
    Move.DECLINE: Message("{name} declines"),
}


def describe_table(snapshot: Snapshot) -> str:
    """Return a description of all that is face up on the felt."""
    dealer = snapshot.dealer
    parts = [_describe_hand(tr("Dealer"), dealer)] if dealer.cards else []
    for place, spot in enumerate(snapshot.spots):
        parts += [
            _describe_hand_at(snapshot, place, n) for n, hand in enumerate(spot.hands) if hand.cards
        ]
        if snapshot.dealer.cards:
            parts += stakes_text(wager for wager in spot.wagers if not wager.net)
            parts += [outcome_text(each) for each in spot.wagers if each.is_side_bet and each.net]
    if not parts:
        parts.append(tr("No cards on the table"))
    if snapshot.is_settled:
        parts += [result_text(snapshot), *deciding_rules(snapshot), all_amounts_text(snapshot)]
    if snapshot.rules.betting and not snapshot.in_play:
        parts += [next_bet_text(snapshot, spot) for spot in range(len(snapshot.spots))]
    if snapshot.turn:
        parts.append(stop_text(snapshot))
    return " ".join(filter(None, [*map(full_stop, parts), prompt_sentence(snapshot)]))


def describe_own_hands(snapshot: Snapshot) -> str:
    """Return the hand that a person is playing, or else all the people's hands or next bets."""
    own = [spot for spot in range(len(snapshot.spots)) if not snapshot.player_at(spot).computer]
    if (turn := snapshot.turn) and turn.spot in own:
        hand = full_stop(_describe_hand_at(snapshot, turn.spot, turn.hand))
        return f"{hand} {prompt_sentence(snapshot)}".strip()
    parts = [
        _describe_hand_at(snapshot, spot, index)
        for spot in own
        for index, hand in enumerate(snapshot.spots[spot].hands)
        if hand.cards
    ]
    if snapshot.rules.betting and not snapshot.in_play:
        parts += [next_bet_text(snapshot, spot) for spot in own]
    return " ".join(map(full_stop, parts))


def describe_dealer(snapshot: Snapshot) -> str:
    """Return the dealer's cards, if there are any."""
    dealer = snapshot.dealer
    return full_stop(_describe_hand(tr("Dealer"), dealer)) if dealer.cards else ""


def describe_bankrolls(snapshot: Snapshot) -> str:
    """Return each person's bankroll, at a table with betting."""
    if not snapshot.rules.betting:
        return ""
    if len(snapshot.players) == 1:
        return full_stop(tr("Bankroll {chips}", chips=chips_text(snapshot.players[0].bankroll)))
    return " ".join(
        tr("{name}: bankroll {chips}.", name=player.name, chips=chips_text(player.bankroll))
        for player in snapshot.players
        if not player.computer
    )


def announcement(event: Event) -> str:
    """Return what a screen reader says as an event is shown, which may be nothing."""
    snapshot, spot = event.snapshot, event.spot
    match event.kind:
        case EventKind.DEALT | EventKind.HOLE_TURNED:
            return _describe_card(event)
        case EventKind.MOVED if spot is not None and event.move:
            player = snapshot.player_at(spot)
            made = _MOVES_MADE[event.move].with_values(name=player.name)
            return str(made) if player.computer else ""
        case EventKind.TURN:
            return prompt_text(snapshot)
        case EventKind.PEEKED if snapshot.peeked:
            return _describe_peek(snapshot)
        case EventKind.SHUFFLED if snapshot.rules.penetration:
            return tr("The dealer shuffles")
        case EventKind.SETTLED:
            side_bets = _side_bet_outcomes(snapshot, paid_early=False)
            parts = map(full_stop, [result_text(snapshot), *deciding_rules(snapshot), *side_bets])
            return " ".join([*parts, all_amounts_text(snapshot)]).strip()
        case EventKind.SIDE_BETS_PAID:
            return ". ".join(_side_bet_outcomes(snapshot, paid_early=True))
        case EventKind.CHANGED if spot is not None:
            return next_bet_text(snapshot, spot)
        case EventKind.SEATED:
            return f"{full_stop(snapshot.table.shown_title)} {describe_table(snapshot)}"
    return ""


def _describe_hand_at(snapshot: Snapshot, spot: int, index: int) -> str:
    name, hand = snapshot.player_at(spot).name, snapshot.spots[spot].hands[index]
    number, hands = hand_number(snapshot, spot, index)
    numbered = tr("{name}, hand {number}", name=name, number=number)
    text = _describe_hand(numbered if hands > 1 else name, hand)
    return _with_bet(text, hand) if snapshot.rules.betting else text


def _describe_hand(name: str, hand: SeenHand) -> str:
    cards = ", ".join(
        str(card_title(card)) if card else tr("a face-down card") for card in hand.cards
    )
    if hand.natural:
        text = Message("{name}: {cards}, total blackjack, {total}")
    elif hand.is_bust:
        text = Message("{name}: {cards}, total bust {total}")
    elif shows_as_soft(hand):
        text = Message("{name}: {cards}, total soft {total}")
    else:
        text = Message("{name}: {cards}, total {total}")
    return str(text.with_values(name=name, cards=cards, total=hand.total))


def _with_bet(text: str, hand: SeenHand) -> str:
    if hand.bet:
        text = tr("{hand}, bet {bet}", hand=text, bet=chips_text(hand.bet))
    if hand.free:
        text = tr("{hand}, free bet {bet}", hand=text, bet=chips_text(hand.free))
    return text


def _describe_card(event: Event) -> str:
    snapshot = event.snapshot
    if event.spot is None:
        name, hand = tr("Dealer"), snapshot.dealer
    else:
        name = snapshot.player_at(event.spot).name
        hand = snapshot.spots[event.spot].hands[snapshot.turn.hand if snapshot.turn else 0]
    if event.card is None:
        return tr("{name}: a face-down card", name=name)
    text = tr(
        "{name}: {card}, {total}", name=name, card=card_title(event.card), total=total_text(hand)
    )
    is_person = event.spot is not None and not snapshot.player_at(event.spot).computer
    return f"{text}. {hand.stop_reason}" if is_person and hand.stop_reason else text


def _describe_peek(snapshot: Snapshot) -> str:
    wagers = (each for spot in snapshot.spots for each in spot.wagers if not each.paid_early)
    taken = {each.name: None for each in wagers if not each.on_felt}
    lost = (tr("{wager} loses", wager=name) for name in taken)
    return ". ".join([tr("The dealer has no blackjack"), *lost])


def _side_bet_outcomes(snapshot: Snapshot, *, paid_early: bool) -> list[str]:
    """Return how each side bet fared that was settled before play, or else after it."""
    return [
        tr("{name}: {outcome}", name=spot_name(snapshot, number), outcome=outcome_text(wager))
        if snapshot.spots[1:]
        else outcome_text(wager)
        for number, spot in enumerate(snapshot.spots)
        for wager in spot.wagers
        if wager.is_side_bet and wager.net and wager.paid_early == paid_early
    ]
