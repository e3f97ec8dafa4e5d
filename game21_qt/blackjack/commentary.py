"""The game in words, as they are shown: totals, results, prompts and amounts."""

from collections.abc import Container, Sequence

from game21_qt.blackjack.events import SeenHand, SeenSpot, Snapshot
from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.players import Score
from game21_qt.blackjack.result_words import hand_result
from game21_qt.blackjack.wager_words import stakes_text
from game21_qt.cards.money import chips_text
from game21_qt.i18n.message import Message, tr, trn
from game21_qt.i18n.numbers import format_number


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
    return (
        tr("Soft {total}", total=hand.total) if shows_as_soft(hand) else format_number(hand.total)
    )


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
        number, _ = hand_number(snapshot, spot, index)
        return tr("{rule} (hand {number})", rule=reason, number=number)
    return str(reason)


def prompt_text(snapshot: Snapshot) -> str:
    """Return what the table is waiting for, or why it did not wait. It may be nothing."""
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
    number, hands = hand_number(snapshot, turn.spot, turn.hand)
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
    return prompt_text(snapshot) if is_question else full_stop(prompt_text(snapshot))


def next_bet_text(snapshot: Snapshot, spot: int) -> str:
    """Return what a spot will stake on the next round."""
    player, seen, name = snapshot.player_at(spot), snapshot.spots[spot], spot_name(snapshot, spot)
    if not snapshot.rules.betting:
        return name
    if seen.next_bet:
        text = tr("{name}: next bet {bet}", name=name, bet=chips_text(seen.next_bet))
        return ", ".join([text, *stakes_text(seen.next_wagers)])
    if player.is_broke:
        return tr("{name}: out of chips", name=name)
    return tr("{name}: sitting out", name=name)


def all_amounts_text(snapshot: Snapshot) -> str:
    """Return what each player won or lost in a settled round."""
    return ", ".join(_amounts(snapshot, range(len(snapshot.players))))


def spot_name(snapshot: Snapshot, spot: int) -> str:
    """Return the name of a spot's player, with the spot's number if they have several."""
    name, player = snapshot.player_at(spot).name, snapshot.spots[spot].player
    own = [number for number, each in enumerate(snapshot.spots) if each.player == player]
    return tr("{name}, spot {number}", name=name, number=own.index(spot) + 1) if own[1:] else name


def hand_number(snapshot: Snapshot, spot: int, hand: int) -> tuple[int, int]:
    """Return a hand's number among all of its player's hands, and how many those are."""
    player = snapshot.spots[spot].player
    counts = [len(each.hands) * (each.player == player) for each in snapshot.spots]
    return sum(counts[:spot]) + hand + 1, sum(counts)


def shows_as_soft(hand: SeenHand) -> bool:
    """Return whether a total is called soft, which a 21 and a lone ace are not."""
    return hand.soft and hand.total < 21 and sum(card is not None for card in hand.cards) > 1


def full_stop(text: str) -> str:
    """Return `text` with a full stop, unless it is empty."""
    return f"{text}." if text else ""


def _dealer_result(dealer: SeenHand) -> str:
    if dealer.natural:
        return tr("No bets. Dealer has blackjack")
    if dealer.is_bust:
        return tr("No bets. Dealer busts with {total}", total=dealer.total)
    return tr("No bets. Dealer has {total}", total=dealer.total)


def _amounts(snapshot: Snapshot, players: Container[int]) -> list[str]:
    """Return the change in the bankroll of each of `players`, or of the only one, with no name."""
    dealt_in = {spot.player for spot in snapshot.spots if spot.hands}
    if not (snapshot.rules.betting and dealt_in):
        return []
    if len(snapshot.players) == 1:
        return [_net_text(snapshot.spots)]
    return [
        tr(
            "{name}: {amount}",
            name=player.name,
            amount=_net_text([spot for spot in snapshot.spots if spot.player == index]),
        )
        for index, player in enumerate(snapshot.players)
        if index in players and index in dealt_in
    ]


def _net_text(spots: Sequence[SeenSpot]) -> str:
    net = sum(spot.net for spot in spots)
    notes = _wager_notes(spots)
    text = chips_text(net, signed=True) if net else tr("Break even") if notes else tr("Even")
    if len(notes) > 1:
        return tr("{result} with side bets", result=text)
    return str(notes[0].with_values(result=text)) if notes else text


def _wager_notes(spots: Sequence[SeenSpot]) -> list[Message]:
    notes = (wager.result_note for spot in spots for wager in spot.wagers if wager.net)
    return list(dict.fromkeys(filter(None, notes)))
