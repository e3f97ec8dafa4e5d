"""The game in words: totals, results, and what a screen reader announces."""

from collections.abc import Container, Sequence

from game21_qt.blackjack.events import Event, EventKind, SeenHand, SeenSpot, Snapshot
from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.players import Score
from game21_qt.blackjack.result_words import deciding_rules, hand_result
from game21_qt.blackjack.wager_words import outcome_text, stakes_text
from game21_qt.cards.card import card_title
from game21_qt.cards.money import chips_text
from game21_qt.i18n.message import Message, tr, trn
from game21_qt.i18n.numbers import format_number

_MOVES_MADE = {
    Move.HIT: Message("{name} hits"),
    Move.STAND: Message("{name} stands"),
    Move.DOUBLE: Message("{name} doubles"),
    Move.SPLIT: Message("{name} splits"),
    Move.SURRENDER: Message("{name} surrenders"),
    Move.INSURE: Message("{name} insures"),
    Move.DECLINE: Message("{name} declines"),
}


def score_text(name: str, score: Score) -> str:
    """Return the status bar's score for a lone player."""
    return tr("{name} {wins} · Dealer {losses} · Pushes {pushes}", name=name, **score._asdict())


def total_text(hand: SeenHand) -> str:
    """Return a hand's total as its badge shows it."""
    if hand.natural:
        return tr("Blackjack")
    if hand.pushes:
        return tr("Push {total}", total=hand.total)
    if hand.total > 21:
        return tr("Bust {total}", total=hand.total)
    return tr("Soft {total}", total=hand.total) if _is_soft(hand) else format_number(hand.total)


def result_text(snapshot: Snapshot) -> str:
    """Return the result of a settled round, and why, in one line."""
    hands = [hand for spot in snapshot.spots for hand in spot.hands]
    dealer = snapshot.dealer
    if not hands:
        return _dealer_result(dealer)
    if hands[0].outcome is Outcome.VOID:
        return tr("The cards ran out, so this round is void")
    if len(hands) == 1:
        (player,) = (snapshot.players[spot.player] for spot in snapshot.spots if spot.hands)
        return hand_result(player, hands[0], dealer)
    score = Score()
    for hand in hands:
        score = score.after(hand.outcome)
    counts = (
        trn("{count} won", "{count} won", score.wins),
        trn("{count} lost", "{count} lost", score.losses),
        trn("{count} pushed", "{count} pushed", score.pushes),
    )
    results = ", ".join(text for text, count in zip(counts, score, strict=True) if count)
    if score.wins == len(hands):
        results = trn("{count} hand won", "{count} hands won", score.wins)
    elif score.losses == len(hands):
        results = trn("{count} hand lost", "{count} hands lost", score.losses)
    if dealer.natural:
        return tr("Dealer has blackjack: {results}", results=results)
    if dealer.is_bust:
        return tr("Dealer busts with {total}: {results}", total=dealer.total, results=results)
    return tr("Dealer has {total}: {results}", total=dealer.total, results=results)


def money_text(snapshot: Snapshot) -> str:
    """Return what a lone player won or lost in a settled round.

    With several, each hand shows its own amount, so it is only for those with another wager.
    """
    amounts = _amounts(snapshot, {spot.player for spot in snapshot.spots if _wager_notes([spot])})
    if len(snapshot.players) > 1:  # A line must not break between a name and its amount.
        amounts = [amount.replace(" ", "\N{NO-BREAK SPACE}") for amount in amounts]
    return ", ".join(amounts)


def stop_text(snapshot: Snapshot) -> str:
    """Return why the last hand that a person played ended by itself, until play has moved on."""
    turn = snapshot.turn
    hands = {
        (number, index): hand
        for number, spot in enumerate(snapshot.spots)
        for index, hand in enumerate(spot.hands)
        if not (snapshot.player_at(number).computer or hand.natural)
    }
    if turn and (playing := hands.get((turn.spot, turn.hand))) and len(playing.cards) > 2:
        return ""
    played = [place for place in hands if turn is None or place < (turn.spot, turn.hand)]
    if not (played and (reason := hands[played[-1]].stop_reason)):
        return ""
    spot, index = played[-1]
    if sum(not player.computer for player in snapshot.players) > 1:
        return tr("{rule} ({name})", rule=reason, name=snapshot.player_at(spot).name)
    if turn and snapshot.spots[turn.spot].player == snapshot.spots[spot].player:
        number, _ = _hand_number(snapshot, spot, index)
        return tr("{rule} (hand {number})", rule=reason, number=number)
    return str(reason)


def prompt_text(snapshot: Snapshot) -> str:
    """Return what the table is waiting for, or why it did not wait. Nothing, if that is plain."""
    turn = snapshot.turn
    if turn is None:
        return stop_text(snapshot)
    player, is_alone = snapshot.player_at(turn.spot), len(snapshot.players) == 1
    if offer := turn.offer:
        return str(
            offer.question if is_alone else offer.named_question.with_values(name=player.name)
        )
    if snapshot.asks_rescue:
        if is_alone:
            return tr("Stand, or surrender the doubled hand?")
        return tr("{name}: stand, or surrender the doubled hand?", name=player.name)
    number, hands = _hand_number(snapshot, turn.spot, turn.hand)
    if is_alone:
        return tr("Hand {number} of {hands}", number=number, hands=hands) if hands > 1 else ""
    if hands == 1:
        return tr("Your turn") if player.is_unnamed else tr("{name} to play", name=player.name)
    if player.is_unnamed:
        return tr("Your turn, hand {number} of {hands}", number=number, hands=hands)
    return tr(
        "{name} to play, hand {number} of {hands}", name=player.name, number=number, hands=hands
    )


def prompt_sentence(snapshot: Snapshot) -> str:
    """Return `prompt_text` with its closing punctuation."""
    is_question = (snapshot.turn and snapshot.turn.offer) or snapshot.asks_rescue
    return prompt_text(snapshot) if is_question else _full_stop(prompt_text(snapshot))


def describe_table(snapshot: Snapshot) -> str:
    """Return a description of all that is face up on the felt."""
    dealer = snapshot.dealer
    parts = [_describe_hand(tr("Dealer"), dealer)] if dealer.cards else []
    for place, spot in enumerate(snapshot.spots):
        parts += [_hand_at(snapshot, place, n) for n, hand in enumerate(spot.hands) if hand.cards]
        if snapshot.dealer.cards:
            parts += stakes_text(wager for wager in spot.wagers if not wager.net)
            parts += [outcome_text(each) for each in spot.wagers if each.is_side_bet and each.net]
    if not parts:
        parts.append(tr("No cards on the table"))
    if snapshot.is_settled:
        parts += [result_text(snapshot), *deciding_rules(snapshot), _all_amounts(snapshot)]
    if snapshot.rules.betting and not snapshot.in_play:
        parts += [next_bet_text(snapshot, spot) for spot in range(len(snapshot.spots))]
    if snapshot.turn:
        parts.append(stop_text(snapshot))
    return " ".join(filter(None, [*map(_full_stop, parts), prompt_sentence(snapshot)]))


def describe_own_hands(snapshot: Snapshot) -> str:
    """Return the hand that a person is playing, or else all the people's hands or next bets."""
    own = [spot for spot in range(len(snapshot.spots)) if not snapshot.player_at(spot).computer]
    if (turn := snapshot.turn) and turn.spot in own:
        hand = _full_stop(_hand_at(snapshot, turn.spot, turn.hand))
        return f"{hand} {prompt_sentence(snapshot)}".strip()
    parts = [
        _hand_at(snapshot, spot, index)
        for spot in own
        for index, hand in enumerate(snapshot.spots[spot].hands)
        if hand.cards
    ]
    if snapshot.rules.betting and not snapshot.in_play:
        parts += [next_bet_text(snapshot, spot) for spot in own]
    return " ".join(map(_full_stop, parts))


def describe_dealer(snapshot: Snapshot) -> str:
    """Return the dealer's cards, if there are any."""
    dealer = snapshot.dealer
    return _full_stop(_describe_hand(tr("Dealer"), dealer)) if dealer.cards else ""


def describe_bankrolls(snapshot: Snapshot) -> str:
    """Return each person's bankroll, at a table with betting."""
    if not snapshot.rules.betting:
        return ""
    if len(snapshot.players) == 1:
        return _full_stop(tr("Bankroll {chips}", chips=chips_text(snapshot.players[0].bankroll)))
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
            return _card_dealt(event)
        case EventKind.MOVED if spot is not None and event.move:
            player = snapshot.player_at(spot)
            made = _MOVES_MADE[event.move].with_values(name=player.name)
            return str(made) if player.computer else ""
        case EventKind.TURN:
            return prompt_text(snapshot)
        case EventKind.PEEKED if snapshot.peeked:
            return _no_blackjack(snapshot)
        case EventKind.SHUFFLED if snapshot.rules.penetration:
            return tr("The dealer shuffles")
        case EventKind.SETTLED:
            side_bets = _side_bet_outcomes(snapshot, paid_early=False)
            parts = map(_full_stop, [result_text(snapshot), *deciding_rules(snapshot), *side_bets])
            return " ".join([*parts, _all_amounts(snapshot)]).strip()
        case EventKind.SIDE_BETS_PAID:
            return ". ".join(_side_bet_outcomes(snapshot, paid_early=True))
        case EventKind.CHANGED if spot is not None:
            return next_bet_text(snapshot, spot)
        case EventKind.SEATED:
            return f"{_full_stop(snapshot.table.shown_title)} {describe_table(snapshot)}"
    return ""


def _hand_number(snapshot: Snapshot, spot: int, hand: int) -> tuple[int, int]:
    """Return a hand's number among all of its player's hands, and how many those are."""
    player = snapshot.spots[spot].player
    counts = [len(each.hands) * (each.player == player) for each in snapshot.spots]
    return sum(counts[:spot]) + hand + 1, sum(counts)


def _hand_at(snapshot: Snapshot, spot: int, index: int) -> str:
    name, hand = snapshot.player_at(spot).name, snapshot.spots[spot].hands[index]
    number, hands = _hand_number(snapshot, spot, index)
    numbered = tr("{name}, hand {number}", name=name, number=number)
    text = _describe_hand(numbered if hands > 1 else name, hand)
    return _with_bet(text, hand) if snapshot.rules.betting else text


def _with_bet(text: str, hand: SeenHand) -> str:
    if hand.bet:
        text = tr("{hand}, bet {bet}", hand=text, bet=chips_text(hand.bet))
    if hand.free:
        text = tr("{hand}, free bet {bet}", hand=text, bet=chips_text(hand.free))
    return text


def _side_bet_outcomes(snapshot: Snapshot, *, paid_early: bool) -> list[str]:
    """Return how each side bet fared that was settled before play, or else after it."""
    return [
        tr("{name}: {outcome}", name=_spot_name(snapshot, number), outcome=outcome_text(wager))
        if snapshot.spots[1:]
        else outcome_text(wager)
        for number, spot in enumerate(snapshot.spots)
        for wager in spot.wagers
        if wager.is_side_bet and wager.net and wager.paid_early == paid_early
    ]


def _dealer_result(dealer: SeenHand) -> str:
    if dealer.natural:
        return tr("No bets. Dealer has blackjack")
    if dealer.is_bust:
        return tr("No bets. Dealer busts with {total}", total=dealer.total)
    return tr("No bets. Dealer has {total}", total=dealer.total)


def _full_stop(text: str) -> str:
    return f"{text}." if text else ""


def _all_amounts(snapshot: Snapshot) -> str:
    return ", ".join(_amounts(snapshot, range(len(snapshot.players))))


def _amounts(snapshot: Snapshot, players: Container[int]) -> list[str]:
    """Return the change in the bankroll of each of `players`, or of the only one, with no name."""
    dealt_in = {spot.player for spot in snapshot.spots if spot.hands}
    if not (snapshot.rules.betting and dealt_in):
        return []
    if len(snapshot.players) == 1:
        return [_amount(snapshot.spots)]
    return [
        tr(
            "{name}: {amount}",
            name=player.name,
            amount=_amount([spot for spot in snapshot.spots if spot.player == index]),
        )
        for index, player in enumerate(snapshot.players)
        if index in players and index in dealt_in
    ]


def _amount(spots: Sequence[SeenSpot]) -> str:
    net = sum(spot.net for spot in spots)
    notes = _wager_notes(spots)
    text = chips_text(net, signed=True) if net else tr("Break even") if notes else tr("Even")
    if len(notes) > 1:
        return tr("{result} with side bets", result=text)
    return str(notes[0].with_values(result=text)) if notes else text


def _wager_notes(spots: Sequence[SeenSpot]) -> list[Message]:
    notes = (wager.result_note for spot in spots for wager in spot.wagers if wager.net)
    return list(dict.fromkeys(filter(None, notes)))


def _no_blackjack(snapshot: Snapshot) -> str:
    wagers = (each for spot in snapshot.spots for each in spot.wagers if not each.paid_early)
    taken = {each.name: None for each in wagers if not each.on_felt}
    lost = (tr("{wager} loses", wager=name) for name in taken)
    return ". ".join([tr("The dealer has no blackjack"), *lost])


def _is_soft(hand: SeenHand) -> bool:
    return hand.soft and hand.total < 21 and sum(card is not None for card in hand.cards) > 1


def _card_dealt(event: Event) -> str:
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


def _spot_name(snapshot: Snapshot, spot: int) -> str:
    name, player = snapshot.player_at(spot).name, snapshot.spots[spot].player
    own = [number for number, each in enumerate(snapshot.spots) if each.player == player]
    return tr("{name}, spot {number}", name=name, number=own.index(spot) + 1) if own[1:] else name


def next_bet_text(snapshot: Snapshot, spot: int) -> str:
    """Return what a spot will stake on the next round."""
    player, seen, name = snapshot.player_at(spot), snapshot.spots[spot], _spot_name(snapshot, spot)
    if not snapshot.rules.betting:
        return name
    if seen.next_bet:
        text = tr("{name}: next bet {bet}", name=name, bet=chips_text(seen.next_bet))
        return ", ".join([text, *stakes_text(seen.next_wagers)])
    if player.is_broke:
        return tr("{name}: out of chips", name=name)
    return tr("{name}: sitting out", name=name)


def _describe_hand(name: str, hand: SeenHand) -> str:
    cards = ", ".join(
        str(card_title(card)) if card else tr("a face-down card") for card in hand.cards
    )
    if hand.natural:
        text = Message("{name}: {cards}, total blackjack, {total}")
    elif hand.is_bust:
        text = Message("{name}: {cards}, total bust {total}")
    elif _is_soft(hand):
        text = Message("{name}: {cards}, total soft {total}")
    else:
        text = Message("{name}: {cards}, total {total}")
    return str(text.with_values(name=name, cards=cards, total=hand.total))
