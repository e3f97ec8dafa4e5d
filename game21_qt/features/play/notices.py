"""What the plaque on the felt says while the table waits."""

from game21_qt.blackjack.commentary import money_text, prompt_text, result_text, stop_text
from game21_qt.blackjack.events import Snapshot
from game21_qt.blackjack.mood import Mood, mood_of
from game21_qt.blackjack.offers import Offer
from game21_qt.cards.money import chips_text
from game21_qt.i18n.direction import isolate
from game21_qt.i18n.message import tr
from game21_qt.table.notice_item import Notice
from game21_qt.table.plaque import Finish

_FINISHES = {Mood.BLACKJACK: Finish.ROYAL, Mood.WIN: Finish.GOLD}


def notice_for(snapshot: Snapshot, note: str = "") -> Notice | None:
    """Return the offer, the result or the call for bets. A result carries `note`, if it can."""
    if snapshot.in_play:
        return _offer_notice(snapshot) or _stopped_hand(snapshot)
    rules, shortage = snapshot.rules, ""
    if broke := broke_people(snapshot):
        shortage = tr("Out of chips")
        if len(snapshot.players) > 1:
            shortage = tr("Out of chips: {names}", names=", ".join(map(isolate, broke)))
    if snapshot.is_settled:
        shuffle = tr("Shuffle next") if snapshot.shuffle_due and rules.penetration else ""
        return _result_notice(snapshot, shortage or shuffle or note)
    if not rules.betting:
        return Notice(isolate(snapshot.table.title), tr("Deal when you are ready"))
    low, high = rules.min_bet, rules.max_bet
    if broke:
        return Notice(shortage, tr("This table takes bets of {low} to {high}", low=low, high=high))
    if not any(spot.next_bet for spot in snapshot.spots):
        return Notice(tr("Sitting out"), tr("Deal to watch the cards, or click chips to bet"))
    text = tr("Place your bets") if len(snapshot.spots) > 1 else tr("Place your bet")
    return Notice(text, tr("Click chips or type, {low} to {high}", low=low, high=high))


def _result_notice(snapshot: Snapshot, note: str) -> Notice:
    finish = _FINISHES.get(mood_of(snapshot), Finish.PLAIN)
    money, figure = money_text(snapshot), ""
    net = sum(spot.net for spot in snapshot.spots)
    if net > 0 and money == chips_text(net, signed=True):  # A lone player's plain win.
        money, figure = "", money
    detail = "  ·  ".join(filter(None, (money, stop_text(snapshot), note)))
    return Notice(result_text(snapshot), detail, finish=finish, figure=figure)


def broke_people(snapshot: Snapshot) -> list[str]:
    """Return the names of the people who cannot afford the next round, and could buy in."""
    people = (player for player in snapshot.players if not (player.computer or snapshot.in_play))
    return [player.name for player in people if player.is_broke and snapshot.buy_in]


def offer_to_person(snapshot: Snapshot) -> Offer | None:
    """Return the wager that a person is being offered."""
    turn = snapshot.turn
    return turn.offer if turn and not snapshot.player_at(turn.spot).computer else None


def _stopped_hand(snapshot: Snapshot) -> Notice | None:
    """Say why the turn has passed on, if nobody chose that."""
    turn, why = snapshot.turn, stop_text(snapshot)
    is_person = turn and not snapshot.player_at(turn.spot).computer
    return Notice(prompt_text(snapshot), why) if why and is_person else None


def _offer_notice(snapshot: Snapshot) -> Notice | None:
    if not ((offer := offer_to_person(snapshot)) and snapshot.position):
        return None
    can_pay = offer.move in snapshot.position.legal
    detail = str(offer.detail) if can_pay else tr("The bankroll cannot cover it")
    return Notice(prompt_text(snapshot), detail)
