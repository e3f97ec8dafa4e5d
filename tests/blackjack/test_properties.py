"""What holds for any rules, any number of seats and any moves."""

import copy
import random
import re
from collections import Counter
from contextlib import suppress
from itertools import takewhile

from hypothesis import Phase, given, settings

from game21_qt import Game21
from game21_qt.blackjack.composition import count_cards
from game21_qt.blackjack.events import EventKind
from game21_qt.blackjack.spoken import announcement, describe_table
from game21_qt.blackjack.wager_words import outcome_text
from game21_qt.cards.card import PACK
from game21_qt.cards.money import CHIP
from game21_qt.errors import GameError
from tests.blackjack.accounts import is_even_money, winnings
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
MOST_MOVES = 7 * 4 * 22  # Spots, hands, and more moves than a hand can take.
RESULT_WORDS = re.compile(r"\b(wins?|won|lost|push|pushed|void)\b", re.IGNORECASE)


def hands_of(snapshot):
    return [hand for seat in snapshot.spots for hand in seat.hands]


@settings(quick(100), phases=[Phase.generate])  # Shrinking a failure would take minutes.
@given(any_game(), seeds())
def test_every_round_keeps_every_promise(game, seed):
    """Making the games and playing them is most of the work, so the checks share it."""
    rng = random.Random(seed)
    for _ in range(ROUNDS):
        change_anything(game, rng)
        if game.deal_refusal():
            game.buy_in()
        place_side_bets(game, rng)
        before = game.snapshot()
        events = play_round(game, rng)
        check_no_card_is_lost_or_duplicated(game, events)
        check_bets_are_as_shown_and_never_rise(game, before, events[-1].snapshot)
        check_chips_move_only_as_the_cards_say(before, events)
        check_the_round_is_counted_once(before, events)
        check_the_record_replays(game, events)
        check_nothing_tells_the_hole_card_or_the_result_early(events)


def place_side_bets(game, rng):
    for key in game.table.rules.offered_side_bets:
        with suppress(GameError):
            game.set_side_bet(rng.randrange(len(game.spots)), key, rng.choice((0, 5, 25)) * CHIP)


def play_round(game, rng):
    events = game.new_hand()
    for _ in range(MOST_MOVES):
        if not game.in_play:
            break
        position = events[-1].snapshot.position
        assert list(position.legal) == game.legal_moves
        assert position.spare_hands >= ("split" in position.legal)
        events += game.play(random_move(game, rng))
    return events


def check_no_card_is_lost_or_duplicated(game, events):
    rules = game.table.rules
    deck = [card for card in PACK if card.face != "10" or rules.variant != "spanish-21"]
    for event in events:
        seen = event.snapshot
        felt = [card for hand in [seen.dealer, *hands_of(seen)] for card in hand.cards]
        assert len(felt) + seen.shoe + seen.discards == len(deck) * rules.decks
        assert sum(seen.unseen) == seen.shoe + sum(card is None for card in felt)
    assert Counter(felt) == Counter(game.shoe.on_table)
    assert Counter(game.shoe.cards) == dict.fromkeys(deck, rules.decks)
    assert seen.unseen == count_cards(game.shoe.remaining)


def check_bets_are_as_shown_and_never_rise(game, before, after):
    shown = [(seat.player, seat.next_bet) for seat in before.spots if seat.next_bet]
    assert shown == [(s.stake.player, s.stake.bet) for s in game.round.spots if s.hands]
    for seat, spot in zip(after.spots, game.round.spots, strict=True):
        assert seat.next_bet <= spot.stake.bet


def check_chips_move_only_as_the_cards_say(before, events):
    (*playing, settled), rules = events, before.rules
    funds = [player.bankroll for player in before.players]
    for event in playing:
        left = list(funds)
        for seat in event.snapshot.spots if rules.betting else ():
            left[seat.player] -= sum(hand.bet for hand in seat.hands)
            for wager in seat.wagers:
                is_free = wager.key == "insurance" and is_even_money(seat, rules)
                left[seat.player] -= 0 if is_free else wager.stake
        assert [player.bankroll for player in event.snapshot.players] == left
        assert min(left) >= 0
    seen = settled.snapshot
    if rules.betting and not any(hand.outcome == "void" for hand in hands_of(seen)):
        bets = [seat.next_bet for seat in before.spots if seat.next_bet]
        for seat, bet in zip((seat for seat in seen.spots if seat.hands), bets, strict=True):
            funds[seat.player] += winnings(seat, bet, seen.dealer.cards, rules)
    else:  # Side bets that were paid before the cards ran out stay paid.
        for seat in playing[-1].snapshot.spots:
            funds[seat.player] += sum(wager.net for wager in seat.wagers)
    assert [player.bankroll for player in seen.players] == funds and min(funds) >= 0


def check_the_round_is_counted_once(before, events):
    after = events[-1].snapshot
    assert [event for event in events if event.kind is EventKind.SETTLED] == [events[-1]]
    assert None not in after.dealer.cards
    earlier, now = (sum(sum(each.score) for each in seen.players) for seen in (before, after))
    assert now - earlier == sum(hand.outcome != "void" for hand in hands_of(after))


def check_the_record_replays(game, events):
    record, asked = game.round.record, []
    for again, move in record.steps():
        if move:
            asked.append(again.position)
    assert asked == [event.snapshot.position for event in events if event.kind is EventKind.TURN]
    assert again.finished and again.record == record
    assert again.dealer == game.round.dealer
    for seat, original in zip(again.spots, game.round.spots, strict=True):
        assert (seat.hands, seat.net) == (original.hands, original.net)


def check_nothing_tells_the_hole_card_or_the_result_early(events):
    *playing, settled = events
    paid = [wager for spot in settled.snapshot.spots for wager in spot.wagers]
    scores = [player.score for player in events[0].snapshot.players]
    for event in playing:
        seen = event.snapshot
        text = f"{announcement(event)} {describe_table(seen)}"
        told = text.replace("Push 22", "") if seen.dealer.total == 22 else text  # As "bust" is.
        for wager in (wager for spot in seen.spots for wager in spot.wagers if wager.net):
            assert wager.paid_early and wager in paid
            told = told.replace(outcome_text(wager), "")
        assert not RESULT_WORDS.search(told)
        assert [player.score for player in seen.players] == scores
        assert not any(hand.outcome or hand.net for hand in hands_of(seen))
        if None in seen.dealer.cards and seen.rules.decks == 1:
            assert str(settled.snapshot.dealer.cards[1]) not in text
    assert all(hand.outcome for hand in hands_of(settled.snapshot))
    assert announcement(settled).rstrip(".").split(". ")[0] in describe_table(settled.snapshot)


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


def hides_a_card(rules):
    return rules.hole_card != "none" and rules.variant != "double-exposure"


@quick(100)
@given(any_game(any_rules().filter(hides_a_card)), seeds(), seeds())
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
    place_side_bets(game, random.Random(seed))
    twin, dealt_in = copy.deepcopy(game), sum(stake.bet > 0 for stake in game.stakes)
    cards, hole, undealt = twin.shoe.cards, 2 * dealt_in + 1, -1 - other % 4
    cards[hole], cards[undealt] = cards[undealt], cards[hole]
    first, second = shown(game), shown(twin)
    if game.round.peeked != twin.round.peeked:
        first, second = first[: len(second)], second[: len(first)]
    assert first == second
    assert first[-1].snapshot.dealer.cards[1] is None
