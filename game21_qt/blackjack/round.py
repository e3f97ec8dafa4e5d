"""One round, from the first card to the payout."""

from collections.abc import Callable, Generator, Iterator, Sequence
from typing import NamedTuple

from game21_qt.blackjack.composition import Counts, without
from game21_qt.blackjack.events import EventKind, Turn
from game21_qt.blackjack.hand import Hand
from game21_qt.blackjack.labels import move_refused
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.offers import offer_early_surrender
from game21_qt.blackjack.position import Position, Suits
from game21_qt.blackjack.rule_values import HoleCard
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.side_bets.insurance import offer_insurance
from game21_qt.blackjack.side_bets.registry import find_side_bet
from game21_qt.blackjack.spot import Bankroll, Spot, Stake
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import Card
from game21_qt.errors import EmptyDeckError, GameError
from game21_qt.i18n.message import Message

Draw = Callable[[], Card]
Notify = Callable[[EventKind, int | None, Card | None, Move | None], None]
"""Is given an `Event`'s kind, spot, card and move. The game adds the snapshot."""
NO_HAND = Message("no hand is being played")
_MOVES = tuple(Move)  # Quicker to go through than the enum.
_OFFERS = (offer_early_surrender, offer_insurance)  # In the order in which they are made.


class RoundRecord(NamedTuple):
    """All that is needed to play a round again."""

    rules: Rules
    stakes: tuple[Stake, ...]  # One for each spot.
    shoe: Counts  # What the shoe held before the first card.
    cards: tuple[Card, ...]
    moves: tuple[Move, ...]
    suited: tuple[int, ...] = ()  # How many it held of each of the variant's `suited_cards`.

    def steps(self) -> Iterator[tuple["Round", Move | None]]:
        """Yield the round before each move with that move, and then the last state with None."""
        cards = list(reversed(self.cards))

        def draw() -> Card:
            if not cards:
                raise EmptyDeckError(Message("the round has no more cards"))
            return cards.pop()

        again = Round(self.rules, self.stakes, self.shoe, draw, suited=self.suited)
        again.start()
        for move in self.moves:
            yield again, move
            again.play(move)
        yield again, None

    def replay(self) -> "Round":
        """Return the round with all of its moves made."""
        *_, (again, _) = self.steps()
        return again


class Round:
    """One round. It takes cards from `draw`, waits for each move and reports to `notify`."""

    def __init__(
        self,
        rules: Rules,
        stakes: Sequence[Stake],
        shoe: Counts,
        draw: Draw,
        notify: Notify | None = None,
        suited: tuple[int, ...] = (),
    ) -> None:
        self.rules = rules
        self.variant = variant_of(rules)
        self.dealer = Hand()
        self.bankrolls = {stake.player: Bankroll(stake.funds) for stake in stakes}
        self.spots = [self._place_bets(stake) for stake in stakes]
        self.dealt_in = {number: spot for number, spot in enumerate(self.spots) if spot.hands}
        self.cards: list[Card] = []
        self.moves: list[Move] = []
        self.turn: Turn | None = None
        self.receiver = self.dealer  # The hand that `draw` is being asked for.
        self.hole_hidden = False
        self.peeked = False
        self.finished = False
        self.draw, self.notify = draw, notify
        self._shoe, self._suited = shoe, suited
        self._ran_out = False  # The shoe was emptied, and the discards were shuffled in.
        self._waiting = False  # For a move.
        self._script = self._play_round()

    def start(self) -> None:
        """Deal, as far as the first decision."""
        self._run(lambda: next(self._script))

    def play(self, move: Move) -> None:
        """Make a move and go on to the next decision, or raise `GameError`."""
        if reason := self.refusal(move):
            raise GameError(move_refused(move, reason))
        self.moves.append(move)
        self._run(lambda: self._script.send(move))

    def halt(self) -> None:
        """Take no more moves, and leave the cards where they are, unsettled."""
        self.turn = None

    def refusal(self, move: Move) -> Message | None:
        """Return why `move` cannot be made now, or None if it can."""
        if self.turn is None:
            return NO_HAND
        spot = self.spots[self.turn.spot]
        return spot.refusal(move, spot.hands[self.turn.hand], self.turn.offer)

    @property
    def legal(self) -> tuple[Move, ...]:
        if self.turn is None:
            return ()
        spot, offer = self.spots[self.turn.spot], self.turn.offer
        hand = spot.hands[self.turn.hand]
        return tuple([move for move in _MOVES if spot.refusal(move, hand, offer) is None])

    @property
    def unseen(self) -> Counts:
        """The cards that the players have not seen since the shuffle, the hole card among them."""
        seen = (card.points for card in self._seen_cards)
        return without(self.variant.shoe_counts if self._ran_out else self._shoe, seen)

    @property
    def position(self) -> Position | None:
        """The decision that the round is waiting for."""
        if self.turn is None or not self._waiting:
            return None
        rules, spot = self.rules, self.spots[self.turn.spot]
        hand, bet = spot.hands[self.turn.hand], spot.stake.bet
        spare = rules.split_hands - len(spot.hands)
        if cost := spot.cost_of(Move.SPLIT, hand):
            spare = min(spare, max(0, spot.bankroll.available // cost))
        may_double = rules.double_on_any_cards and (rules.double_after_split or not hand.from_split)
        return Position(
            rules,
            hand.points,
            self.dealer.cards[0].points,
            self.unseen,
            self.legal,
            bet,
            hand.from_split,
            spare,
            hole=self.dealer.cards[1].points if self.variant.shows_hole_card else 0,
            later=self._after_declining(spot, hand),
            doubles_later=may_double and spot.bankroll.available >= bet,
            doubled=hand.doubled,
            is_free=not hand.bet,
            is_first_hand=not self.turn.hand,
            suits=self._suits(hand),
        )

    @property
    def record(self) -> RoundRecord:
        stakes, cards = tuple(spot.stake for spot in self.spots), tuple(self.cards)
        return RoundRecord(self.rules, stakes, self._shoe, cards, tuple(self.moves), self._suited)

    @property
    def _seen_cards(self) -> list[Card]:
        hole = self.dealer.keys[1] if self.hole_hidden else None
        return [card for key, card in enumerate(self.cards) if key != hole]

    def _suits(self, hand: Hand) -> Suits:
        variant = self.variant
        if not variant.suited_cards:
            return Suits()
        if not self._suited:  # The shoe is known by values alone.
            return Suits(tuple(hand.cards))
        full = variant.count_suited(variant.deck * self.rules.decks) if self._ran_out else None
        counts = zip(full or self._suited, variant.count_suited(self._seen_cards), strict=True)
        return Suits(tuple(hand.cards), tuple(held - seen for held, seen in counts))

    def _after_declining(self, spot: Spot, hand: Hand) -> tuple[Move, ...]:
        """Return the moves that follow a declined surrender, or none if none is on offer."""
        if not (self.turn and self.turn.offer and self.turn.offer.move is Move.SURRENDER):
            return ()
        moves = tuple(move for move in Move if not spot.refusal(move, hand))
        insurance = offer_insurance(spot, self.dealer)
        can_insure = insurance and not spot.refusal(Move.INSURE, hand, insurance)
        return (*moves, Move.INSURE) if can_insure else moves

    def _place_bets(self, stake: Stake) -> Spot:
        spot = Spot(self.variant, stake, self.bankrolls[stake.player], self.dealer)
        spot.wagers += [find_side_bet(key)(spot, amount) for key, amount in stake.side_bets]
        return spot

    def _run(self, resume: Callable[[], None]) -> None:
        """Run the script to its next decision, or to its end and the settlement."""
        try:
            resume()
            return
        except StopIteration:
            for spot in self.spots:
                spot.settle()
        except EmptyDeckError:
            self.turn = None
            self._turn_hole_card()
            for spot in self.spots:
                spot.void()
        self.finished = True

    # The script: a generator that pauses at each `yield` until `play` sends it a move.

    def _play_round(self) -> Generator[None, Move, None]:
        self._emit(EventKind.BETS_PLACED)
        self._deal_first_cards()
        self._pay_side_bets()
        yield from self._make_offers()
        if self.rules.hole_card is HoleCard.PEEK:
            if self.hole_hidden and self.dealer.cards[0].value >= 10:
                self.peeked = not self.dealer.is_two_card_21
                self._emit(EventKind.PEEKED)
            if self.dealer.is_two_card_21:
                self._turn_hole_card()
                return
            self._pay_side_bets()
        for number, spot in enumerate(self.spots):
            index = 0
            while index < len(spot.hands) and not spot.has_natural:  # A split adds hands.
                yield from self._play_hand(Turn(number, index))
                index += 1
        self.turn = None
        self._play_dealer()

    def _deal_first_cards(self) -> None:
        for number, spot in self.dealt_in.items():
            self._deal(spot.hands[0], number)
        self._deal(self.dealer)
        for number, spot in self.dealt_in.items():
            self._deal(spot.hands[0], number)
        if self.rules.hole_card is not HoleCard.NONE:
            self._deal(self.dealer, face_down=not self.variant.shows_hole_card)

    def _pay_side_bets(self) -> None:
        """Settle the wagers that are decided by what is known of the dealer's hand."""
        known = self.dealer
        if self.hole_hidden and not self.peeked:
            known = Hand()
            known.add(self.dealer.cards[0], self.dealer.keys[0])
        wagers = (wager for spot in self.spots for wager in spot.wagers if not wager.paid_early)
        if due := [wager for wager in wagers if wager.is_decided(known)]:
            for wager in due:
                wager.settle(known)
                wager.paid_early = True
            self._emit(EventKind.SIDE_BETS_PAID)

    def _make_offers(self) -> Generator[None, Move, None]:
        for offer_to in _OFFERS:
            for number, spot in self.dealt_in.items():
                if offer := offer_to(spot, self.dealer):
                    self.turn = Turn(number, 0, offer)
                    move = yield from self._ask(number)
                    if move is offer.move:
                        offer.accept(spot)
                    self.turn = None
                    self._emit(EventKind.MOVED, number, move=move)

    def _play_hand(self, turn: Turn) -> Generator[None, Move, None]:
        self.turn = turn
        spot = self.spots[turn.spot]
        hand = spot.hands[turn.hand]
        while True:
            if len(hand.cards) == 1:
                self._deal(hand, turn.spot)
            if hand.is_bust or hand.surrendered or spot.stop_reason(hand):
                return
            move = yield from self._ask(turn.spot)
            if move is Move.SPLIT:
                spot.split(turn.hand)
            elif move is Move.DOUBLE:
                spot.double(hand)
            elif move is Move.SURRENDER:
                hand.surrendered = True
            self._emit(EventKind.MOVED, turn.spot, move=move)
            if move in (Move.HIT, Move.DOUBLE):
                self._deal(hand, turn.spot)
            elif move is Move.STAND:
                return

    def _play_dealer(self) -> None:
        dealer = self.dealer
        self._turn_hole_card()
        while self.rules.dealer_draws(dealer.total, dealer.soft) and (
            not self.dealt_in or any(spot.needs_dealer_card() for spot in self.spots)
        ):
            self._deal(dealer)

    def _ask(self, spot: int) -> Generator[None, Move, Move]:
        self._waiting = True
        self._emit(EventKind.TURN, spot)
        move = yield
        self._waiting = False
        return move

    def _deal(self, hand: Hand, spot: int | None = None, *, face_down: bool = False) -> None:
        self._ran_out |= len(self.cards) == sum(self._shoe)  # This draw brings the discards in.
        self.receiver = hand
        card = self.draw()
        hand.add(card, len(self.cards))
        self.cards.append(card)
        self.hole_hidden |= face_down
        self._emit(EventKind.DEALT, spot, None if face_down else card)

    def _turn_hole_card(self) -> None:
        if self.hole_hidden:
            self.hole_hidden = False
            self._emit(EventKind.HOLE_TURNED, card=self.dealer.cards[1])

    def _emit(
        self,
        kind: EventKind,
        spot: int | None = None,
        card: Card | None = None,
        move: Move | None = None,
    ) -> None:
        if self.notify:
            self.notify(kind, spot, card, move)
