"""What holds for any rules, any number of seats and any moves."""

import copy
import random
import re
from collections import Counter
from fractions import Fraction
from itertools import takewhile

from hypothesis import given

from game21_qt import Game21
from game21_qt.blackjack.commentary import announcement, describe_table
from game21_qt.blackjack.composition import count_cards
from game21_qt.blackjack.events import EventKind
from game21_qt.cards.card import PACK
from tests.strategies import (
    any_game,
    any_rules,
    change_anything,
    deal_any,
    finish_round,
    quick,
    random_move,
    seeds,
)

ROUNDS = 8
RESULT_WORDS = re.compile(r"\b(wins?|won|lost|push|pushed|void)\b", re.IGNORECASE)


def rounds(game, seed):
    """The events of each of several rounds. The game waits after each."""
    rng = random.Random(seed)
    for _ in range(ROUNDS):
        change_anything(game, rng)
        yield deal_any(game) + finish_round(game, rng)


def hands_of(snapshot):
    return [hand for seat in snapshot.spots for hand in seat.hands]


@quick()
@given(any_game(), seeds())
def test_no_card_is_lost_or_duplicated(game, seed):
    pack = Counter(PACK * game.table.rules.decks)
    for events in rounds(game, seed):
        for event in events:
            seen = event.snapshot
            felt = [card for hand in [seen.dealer, *hands_of(seen)] for card in hand.cards]
            assert len(felt) + seen.shoe + seen.discards == pack.total()
            assert sum(seen.unseen) == seen.shoe + felt.count(None)
        assert Counter(felt) == Counter(game.shoe.on_table)
        assert Counter(game.shoe.cards) == pack
        assert seen.unseen == count_cards(game.shoe.remaining)


def total(cards):
    points, aces = sum(card.value for card in cards), sum(card.face == "A" for card in cards)
    while points > 21 and aces:
        points, aces = points - 10, aces - 1
    return points


def winnings(seat, dealer, rules):
    """A seat's net, worked out from the cards alone and with none of the game's own code."""
    dealer_21 = len(dealer) == 2 and total(dealer) == 21
    net = sum(wager.stake for wager in seat.wagers) * (2 if dealer_21 else -1)
    for hand in seat.hands:
        mine = total(hand.cards)
        if hand.surrendered:
            odds = Fraction(-1, 2)
        elif (
            mine == 21 and (len(hand.cards), len(seat.hands)) == (2, 1) and rules.naturals != "none"
        ):
            odds = 0 if dealer_21 else Fraction(rules.blackjack_pays.replace(":", "/"))
        elif mine > 21 or (dealer_21 and rules.naturals == "both"):
            odds = -1
        else:
            assert total(dealer) >= 17
            odds = 1 if total(dealer) > 21 else (mine > total(dealer)) - (mine < total(dealer))
        net += hand.bet * odds
    return net


@quick(100)
@given(any_game(), seeds())
def test_chips_move_only_as_the_cards_say(game, seed):
    rules, rng = game.table.rules, random.Random(seed)
    for _ in range(ROUNDS):
        change_anything(game, rng)
        if game.deal_refusal():
            game.buy_in()
        before = [player.bankroll for player in game.players]
        shown = [(seat.player, seat.next_bet) for seat in game.snapshot().spots if seat.next_bet]
        *playing, settled = game.new_hand() + finish_round(game, rng)
        assert shown == [(s.stake.player, s.stake.bet) for s in game.round.spots if s.hands]
        for event in playing:
            left = list(before)
            for seat in event.snapshot.spots if rules.betting else ():
                even_money = any(h.natural for h in seat.hands) and rules.blackjack_pays == "3:2"
                left[seat.player] -= sum(hand.bet for hand in seat.hands)
                left[seat.player] -= 0 if even_money else sum(each.stake for each in seat.wagers)
            assert [player.bankroll for player in event.snapshot.players] == left
            assert min(left) >= 0
        seen = settled.snapshot
        is_void = any(hand.outcome == "void" for hand in hands_of(seen))
        for seat in seen.spots if rules.betting and not is_void else ():
            before[seat.player] += winnings(seat, seen.dealer.cards, rules)
        assert [player.bankroll for player in seen.players] == before and min(before) >= 0


@quick(25)
@given(any_game(), seeds())
def test_no_bet_rises_unless_it_is_asked_to(game, seed):
    for events in rounds(game, seed):
        placed = [spot.stake.bet for spot in game.round.spots]
        after = [seat.next_bet for seat in events[-1].snapshot.spots]
        assert all(bet <= was for bet, was in zip(after, placed, strict=True))


@quick()
@given(any_game(), seeds())
def test_every_round_ends_and_is_counted_once(game, seed):
    rng, hands = random.Random(seed), 0
    for _ in range(ROUNDS):
        events = deal_any(game)
        for _ in range(7 * 4 * 22):  # Seats, hands, and more moves than a hand can take.
            if game.in_play:
                position = game.snapshot().position
                assert list(position.legal) == game.legal_moves
                assert position.spare_hands >= ("split" in position.legal)
                events += game.play(random_move(game, rng))
        assert [event for event in events if event.kind is EventKind.SETTLED] == [events[-1]]
        assert None not in events[-1].snapshot.dealer.cards
        hands += sum(hand.outcome != "void" for hand in hands_of(game.snapshot()))
        assert sum(sum(player.score) for player in game.snapshot().players) == hands


@quick()
@given(any_game(), seeds())
def test_a_record_replays_to_the_same_decisions_and_result(game, seed):
    for events in rounds(game, seed):
        record = game.round.record
        asked = [event.snapshot.position for event in events if event.kind is EventKind.TURN]
        assert [round_.position for round_, move in record.steps() if move] == asked
        again = record.replay()
        assert again.finished and again.record == record
        assert again.dealer == game.round.dealer
        for seat, original in zip(again.spots, game.round.spots, strict=True):
            assert (seat.hands, seat.net) == (original.hands, original.net)


def reopened(game):
    """A second game, from what a saved one holds."""
    twin = Game21(game.table)
    twin.players = copy.deepcopy(game.players)
    twin.shoe.cards = list(game.shoe.cards)
    twin.shoe.top, twin.shoe.discards = game.shoe.top, game.shoe.discards
    twin.shoe.rng.setstate(game.shoe.rng.getstate())
    twin.resume(game.round.record)
    return twin


@quick(30)
@given(any_game(), seeds())
def test_a_resumed_game_plays_on_as_if_never_stopped(game, seed):
    rng = random.Random(seed)
    for _ in range(4):
        deal_any(game)
        for _ in range(rng.randrange(6)):
            if game.in_play:
                game.play(random_move(game, rng))
        twin = reopened(game)
        assert twin.snapshot() == game.snapshot()
        assert finish_round(twin, random.Random(seed)) == finish_round(game, random.Random(seed))
        assert twin.players == game.players


@quick(100)
@given(any_game(any_rules().filter(lambda rules: rules.hole_card != "none")), seeds(), seeds())
def test_nothing_shown_depends_on_the_hole_card_until_it_is_turned(game, seed, other):
    def shown(game):
        events = deal_any(game) + finish_round(game, random.Random(seed))
        # A peek that finds a natural is the moment at which the card is due.
        return list(
            takewhile(
                lambda event: (
                    event.kind is not EventKind.HOLE_TURNED
                    and (event.kind is not EventKind.PEEKED or event.snapshot.peeked)
                ),
                events,
            )
        )

    if game.deal_refusal():
        game.buy_in()
    twin, dealt_in = copy.deepcopy(game), sum(stake.bet > 0 for stake in game.stakes)
    cards, hole, undealt = twin.shoe.cards, 2 * dealt_in + 1, -1 - other % 4
    cards[hole], cards[undealt] = cards[undealt], cards[hole]
    first, second = shown(game), shown(twin)
    if game.round.peeked != twin.round.peeked:
        first, second = first[: len(second)], second[: len(first)]
    assert first == second
    assert first[-1].snapshot.dealer.cards[1] is None


@quick()
@given(any_game(), seeds())
def test_no_event_or_text_tells_the_hole_card_or_the_result_early(game, seed):
    for *events, settled in rounds(game, seed):
        scores = [player.score for player in events[0].snapshot.players]
        for event in events:
            seen = event.snapshot
            text = f"{announcement(event)} {describe_table(seen)}"
            assert not RESULT_WORDS.search(text)
            assert [player.score for player in seen.players] == scores
            assert not any(hand.outcome or hand.net for hand in hands_of(seen))
            assert not any(wager.net for spot in seen.spots for wager in spot.wagers)
            if None in seen.dealer.cards and seen.rules.decks == 1:
                assert str(settled.snapshot.dealer.cards[1]) not in text
        assert all(hand.outcome for hand in hands_of(settled.snapshot))
        assert announcement(settled).rstrip(".").split(". ")[0] in describe_table(settled.snapshot)
