"""Builds a snapshot of a game, leaving out what the players cannot see."""

from collections.abc import Sequence

from game21_qt.blackjack.composition import count_cards
from game21_qt.blackjack.events import SeenHand, SeenPlayer, SeenSpot, SeenWager, Snapshot
from game21_qt.blackjack.hand import Hand
from game21_qt.blackjack.players import Player, next_stakes, shown_name
from game21_qt.blackjack.round import Round
from game21_qt.blackjack.rule_values import Naturals
from game21_qt.blackjack.side_bets.registry import find_side_bet
from game21_qt.blackjack.spot import Spot, Stake
from game21_qt.blackjack.tables import TableRules
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.shoe import Shoe
from game21_qt.i18n.message import Message


def take_snapshot(
    table: TableRules, players: Sequence[Player], shoe: Shoe, round_: Round | None
) -> Snapshot:
    """Return all that the players can see of this game."""
    rules = table.rules
    empty = Snapshot(
        table,
        players=tuple(
            _seen_player(player, index, table, round_) for index, player in enumerate(players)
        ),
        spots=tuple(map(_empty_spot, next_stakes(players, rules))),
        dealer=SeenHand(),
        shoe=len(shoe),
        discards=shoe.discards,
        unseen=round_.unseen if round_ else count_cards(shoe.remaining),
        shuffle_due=shoe.top >= variant_of(rules).cut_card,
    )
    if round_ is None:
        return empty
    spots = zip(empty.spots, round_.spots, strict=True)
    return empty._replace(
        spots=tuple(_played_spot(seen, spot, round_.peeked) for seen, spot in spots),
        dealer=_seen_dealer(round_),
        in_play=not round_.finished,
        peeked=round_.peeked,
        turn=round_.turn,
        position=round_.position,
    )


def _seen_player(player: Player, index: int, table: TableRules, round_: Round | None) -> SeenPlayer:
    bankroll, rules = player.bankroll, table.rules
    if round_ and not round_.finished and rules.betting:
        bankroll = round_.bankrolls[index].available
    return SeenPlayer(
        shown_name(player.name),
        player.computer,
        player.score_at(table.distinct_title),
        bankroll,
        player.is_unnamed,
        player.colour,
        player.is_broke(rules),
        player.id,
    )


def _empty_spot(stake: Stake) -> SeenSpot:
    side_bets = (
        SeenWager(key, find_side_bet(key).name, amount, is_side_bet=True)
        for key, amount in stake.side_bets
    )
    return SeenSpot(stake.player, stake.bet, tuple(side_bets))


def _played_spot(seen: SeenSpot, spot: Spot, peeked: bool) -> SeenSpot:
    wagers = (
        SeenWager(
            each.key,
            each.name,
            each.stake,
            each.net,
            each.is_on_felt(peeked=peeked),
            each.result_note,
            each.wins,
            each.paid_early,
            each.key in dict(spot.stake.side_bets),
        )
        for each in spot.wagers
    )
    hands = (_seen_hand(hand, spot.has_natural, spot.stop_reason(hand)) for hand in spot.hands)
    return seen._replace(hands=tuple(hands), wagers=tuple(wagers), bet=spot.stake.bet)


def _seen_hand(hand: Hand, natural: bool, stop_reason: Message | None = None) -> SeenHand:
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
        stop_reason,
        hand.free,
        hand.note,
        hand.awaits_card,
    )


def _seen_dealer(round_: Round) -> SeenHand:
    dealer = round_.dealer
    if round_.hole_hidden:
        up = dealer.cards[0]
        return SeenHand((up, None), tuple(dealer.keys), up.value, soft=up.face == "A")
    natural_counts = round_.rules.naturals is Naturals.BOTH or any(
        s.has_natural for s in round_.spots
    )
    seen = _seen_hand(dealer, natural_counts and dealer.is_two_card_21)
    return seen._replace(pushes=round_.rules.push_22 and dealer.total == 22)
