"""Takes a snapshot of a game, leaving out what the players cannot see."""

from collections.abc import Sequence

from game21_qt.blackjack.events import SeenHand, SeenSeat, Snapshot
from game21_qt.blackjack.hand import Hand
from game21_qt.blackjack.players import Player
from game21_qt.blackjack.round import Round
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.spot import Seat
from game21_qt.blackjack.tables import TableRules
from game21_qt.cards.shoe import Shoe, count_cards


def take_snapshot(
    table: TableRules, players: Sequence[Player], shoe: Shoe, round_: Round | None
) -> Snapshot:
    rules = table.rules
    seats = [_seen_player(player, rules) for player in players]
    empty = Snapshot(
        table,
        tuple(seats),
        dealer=SeenHand(),
        shoe=len(shoe),
        discards=shoe.discards,
        unseen=round_.unseen if round_ else count_cards(shoe.remaining),
        shuffle_due=shoe.top >= rules.cut_card,
    )
    if round_ is None:
        return empty
    in_play = not round_.finished
    return empty._replace(
        seats=tuple(_with_cards(*pair, in_play) for pair in zip(seats, round_.seats, strict=True)),
        dealer=_seen_dealer(round_),
        in_play=in_play,
        peeked=round_.peeked,
        turn=round_.turn,
        position=round_.position,
    )


def _seen_player(player: Player, rules: Rules) -> SeenSeat:
    return SeenSeat(
        player.name, player.computer, player.score, player.bankroll, player.next_bet(rules)
    )


def _with_cards(seen: SeenSeat, seat: Seat, in_play: bool) -> SeenSeat:
    return seen._replace(
        bankroll=seat.chips_in_hand if in_play and seat.rules.betting else seen.bankroll,
        hands=tuple(_seen_hand(hand, seat.has_natural) for hand in seat.hands),
        insurance=seat.insurance,
        insurance_net=seat.insurance_net,
        even_money=seat.is_offered_even_money,
    )


def _seen_hand(hand: Hand, natural: bool) -> SeenHand:
    return SeenHand(
        tuple(hand.cards),
        tuple(hand.keys),
        hand.total,
        hand.soft,
        natural,
        hand.bet,
        hand.doubled,
        hand.surrendered,
        hand.outcome,
        hand.net,
    )


def _seen_dealer(round_: Round) -> SeenHand:
    dealer = round_.dealer
    if round_.hole_hidden:
        up = dealer.cards[0]
        return SeenHand((up, None), tuple(dealer.keys), up.value, soft=up.face == "A")
    naturals, seats = round_.rules.naturals, round_.seats
    counts = naturals == "both" or any(seat.has_natural for seat in seats)
    return _seen_hand(dealer, counts and dealer.is_two_card_21)
