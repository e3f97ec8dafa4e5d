"""What the plaque on the felt says while the table waits."""

from collections.abc import Iterable

from game21_qt.blackjack.commentary import money_text, prompt_text, result_text, stop_text
from game21_qt.blackjack.events import SeenSpot, SeenWager, Snapshot
from game21_qt.blackjack.mood import Mood, mood_of
from game21_qt.blackjack.offers import Offer
from game21_qt.blackjack.result_words import deciding_rules
from game21_qt.blackjack.wager_words import breakdown, wins_text
from game21_qt.cards.money import chips_text
from game21_qt.i18n.direction import isolate
from game21_qt.i18n.message import tr
from game21_qt.table.notice_item import SEPARATOR, Notice
from game21_qt.table.plaque import Finish

_FINISHES = {Mood.BLACKJACK: Finish.ROYAL, Mood.WIN: Finish.GOLD}
_MAX_LINES = 2  # Of side bets, named in one notice.


def notice_for(snapshot: Snapshot, note: str = "") -> Notice | None:
    """Return the offer, the result or the call for bets. A result carries `note`, if it can."""
    if snapshot.in_play:
        question = _offer_notice(snapshot) or _rescue_notice(snapshot)
        return question or _unplayed_spots_wins(snapshot) or _stopped_hand(snapshot)
    rules, shortage = snapshot.rules, ""
    if broke := broke_people(snapshot):
        shortage = tr("Out of chips")
        if len(snapshot.players) > 1:
            shortage = tr("Out of chips: {names}", names=", ".join(map(isolate, broke)))
    if snapshot.is_settled:
        shuffle = tr("Shuffle next") if snapshot.shuffle_due and rules.penetration else ""
        return _result_notice(snapshot, shortage or shuffle or note)
    if not rules.betting:
        return Notice(isolate(snapshot.table.shown_title), tr("Deal when you are ready"))
    low, high = rules.min_bet, rules.max_bet
    if broke:
        return Notice(shortage, tr("This table takes bets of {low} to {high}", low=low, high=high))
    if not any(spot.next_bet for spot in snapshot.spots):
        return Notice(tr("Sitting out"), tr("Deal to watch the cards, or click chips to bet"))
    text = tr("Place your bets") if len(snapshot.spots) > 1 else tr("Place your bet")
    return Notice(text, tr("Click chips or type, {low} to {high}", low=low, high=high))


def early_wins(spots: Iterable[SeenSpot]) -> list[SeenWager]:
    """Return the side bets on `spots` that were paid before play."""
    return [wager for spot in spots for wager in spot.wagers if wager.paid_early and wager.wins]


def wins_notice(wins: list[SeenWager]) -> Notice | None:
    """Return the plaque that names the best of these side bets' lines, and their sum."""
    if not wins:
        return None
    ranked = sorted(wins, key=lambda wager: wager.net / wager.stake, reverse=True)
    best, *others = dict.fromkeys(map(wins_text, ranked))
    names = dict.fromkeys(tr("{name} side bet", name=wager.name) for wager in ranked)
    detail = others if 0 < len(others) < _MAX_LINES else [", ".join(names)]
    title = best if len(others) < _MAX_LINES else tr("Side bets win")
    figure = chips_text(sum(wager.net for wager in wins), signed=True)
    return Notice(title, SEPARATOR.join(detail), finish=Finish.GOLD, figure=figure)


def _unplayed_spots_wins(snapshot: Snapshot) -> Notice | None:
    """Name what the side bets won on the spot in play, until it has made a move."""
    position, turn = snapshot.position, snapshot.turn
    if not (position and turn) or position.from_split or len(position.cards) > 2:
        return None
    return wins_notice(early_wins([snapshot.spots[turn.spot]]))


def _result_notice(snapshot: Snapshot, note: str) -> Notice:
    finish = _FINISHES.get(mood_of(snapshot), Finish.PLAIN)
    money, figure = _money(snapshot)
    rules = deciding_rules(snapshot)
    # The rule by which a hand won also says why it stopped.
    is_explained = any(hand.note for spot in snapshot.spots for hand in spot.hands)
    parts = (*money, *rules, "" if is_explained else stop_text(snapshot), note)
    detail = SEPARATOR.join(filter(None, parts))
    return Notice(result_text(snapshot), detail, finish=finish, figure=figure)


def _money(snapshot: Snapshot) -> tuple[list[str], str]:
    """Return a settled round's amounts for the small print, and a lone player's win."""
    spots, money = snapshot.spots, money_text(snapshot)
    net = sum(spot.net for spot in spots)
    total = chips_text(net, signed=True)
    side_bets = [wager for spot in spots for wager in spot.wagers if wager.is_side_bet]
    if not any(wager.net for wager in side_bets):
        return ([], total) if net > 0 and money == total else ([money], "")
    if snapshot.players[1:]:
        lines = dict.fromkeys(wins_text(wager) for wager in side_bets if wager.wins)
        return [*list(lines)[:_MAX_LINES], _players_totals(snapshot)], ""
    if net > 0:
        return breakdown(spots), total
    return [tr("{amount} in all", amount=total) if net else tr("Break even"), *breakdown(spots)], ""


def _players_totals(snapshot: Snapshot) -> str:
    """Return the whole result of each player whose hands do not show it."""
    totals = []
    for number, player in enumerate(snapshot.players):
        own = [spot for spot in snapshot.spots if spot.player == number]
        if any(spot.wagers for spot in own):
            amount = chips_text(sum(spot.net for spot in own), signed=True)
            total = tr("{name} {amount}", name=player.name, amount=amount)
            totals.append(total.replace(" ", "\N{NO-BREAK SPACE}"))
    return tr("With side bets: {totals}", totals=", ".join(totals))


def broke_people(snapshot: Snapshot) -> list[str]:
    """Return the names of the people who cannot afford the next round, and could buy in."""
    people = (player for player in snapshot.players if not (player.computer or snapshot.in_play))
    return [player.name for player in people if player.is_broke and snapshot.buy_in]


def offer_to_person(snapshot: Snapshot) -> Offer | None:
    """Return the question that a person is being asked before play."""
    turn = snapshot.turn
    return turn.offer if turn and not snapshot.player_at(turn.spot).computer else None


def _stopped_hand(snapshot: Snapshot) -> Notice | None:
    """Say why the turn has passed on, if nobody chose that."""
    turn, why = snapshot.turn, stop_text(snapshot)
    is_person = turn and not snapshot.player_at(turn.spot).computer
    return Notice(prompt_text(snapshot), why) if why and is_person else None


def _rescue_notice(snapshot: Snapshot) -> Notice | None:
    turn = snapshot.turn
    if not (turn and snapshot.asks_rescue) or snapshot.player_at(turn.spot).computer:
        return None
    spot = snapshot.spots[turn.spot]
    first, whole = chips_text(spot.bet), chips_text(spot.hands[turn.hand].bet)
    detail = tr(
        "Stand plays for all {whole}. Surrender loses {first} and takes {first} back",
        whole=whole,
        first=first,
    )
    return Notice(prompt_text(snapshot), detail)


def _offer_notice(snapshot: Snapshot) -> Notice | None:
    if not ((offer := offer_to_person(snapshot)) and snapshot.position):
        return None
    can_pay = offer.move in snapshot.position.legal
    detail = str(offer.detail) if can_pay else tr("The bankroll cannot cover it")
    return Notice(prompt_text(snapshot), detail)
