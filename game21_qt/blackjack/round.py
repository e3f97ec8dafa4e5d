"""One round, from the first card to the payout."""

from collections.abc import Callable, Generator, Iterator, Sequence
from typing import NamedTuple

from game21_qt.blackjack.composition import Counts, without
from game21_qt.blackjack.events import EventKind, Position, Turn
from game21_qt.blackjack.hand import Hand
from game21_qt.blackjack.labels import move_refused
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rules import HoleCard, Rules
from game21_qt.blackjack.side_bets.registry import WAGERS, find_side_bet
from game21_qt.blackjack.spot import Bankroll, Spot, Stake
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import Card
from game21_qt.errors import EmptyDeckError, GameError
from game21_qt.i18n.message import Message

Draw = Callable[[], Card]
Notify = Callable[[EventKind, int | None, Card | None, Move | None], None]
NO_HAND = Message("no hand is being played")


class RoundRecord(NamedTuple):
    """All that is needed to play a round again."""

    rules: Rules
    stakes: tuple[Stake, ...]  # One for each spot.
    shoe: Counts  # What the shoe held before the first card.
    cards: tuple[Card, ...]
    moves: tuple[Move, ...]

    def steps(self) -> Iterator[tuple["Round", Move | None]]:
        """Yield the round before each move with that move, and then the last state with None."""
        cards = list(reversed(self.cards))

        def draw() -> Card:
            if not cards:
                raise EmptyDeckError(Message("the round has no more cards"))
            return cards.pop()

        again = Round(self.rules, self.stakes, self.shoe, draw)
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
    ) -> None:
        self.rules = rules
        self.variant = variant_of(rules)
        self.bankrolls = {stake.player: Bankroll(stake.funds) for stake in stakes}
        self.spots = [self._place_bets(stake) for stake in stakes]
        self.dealt_in = {number: spot for number, spot in enumerate(self.spots) if spot.hands}
        self.dealer = Hand()
        self.cards: list[Card] = []
        self.moves: list[Move] = []
        self.turn: Turn | None = None
        self.receiver = self.dealer  # The hand that `draw` is being asked for.
        self.hole_hidden = False
        self.peeked = False
        self.finished = False
        self.draw, self.notify = draw, notify
        self._shoe = shoe
        self._ran_out = False
        self._waiting = False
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
        return tuple(move for move in Move if self.refusal(move) is None)

    @property
    def unseen(self) -> Counts:
        """The cards that the players have not seen since the shuffle, the hole card among them."""
        hole = self.dealer.keys[1] if self.hole_hidden else None
        seen = (card.points for key, card in enumerate(self.cards) if key != hole)
        return without(self.variant.shoe_counts if self._ran_out else self._shoe, seen)

    @property
    def position(self) -> Position | None:
        """The decision that the round is waiting for."""
        if self.turn is None or not self._waiting:
            return None
        spot = self.spots[self.turn.spot]
        hand = spot.hands[self.turn.hand]
        affordable = max(0, spot.bankroll.available // hand.bet)
        spare = min(self.rules.split_hands - len(spot.hands), affordable)
        points = tuple(card.points for card in hand.cards)
        up = self.dealer.cards[0].points
        return Position(
            self.rules, points, up, self.unseen, self.legal, hand.bet, hand.from_split, spare
        )

    @property
    def record(self) -> RoundRecord:
        stakes = tuple(spot.stake for spot in self.spots)
        return RoundRecord(self.rules, stakes, self._shoe, tuple(self.cards), tuple(self.moves))

    def _place_bets(self, stake: Stake) -> Spot:
        spot = Spot(self.variant, stake, self.bankrolls[stake.player])
        spot.wagers += [find_side_bet(key)(spot, amount) for key, amount in stake.side_bets]
        return spot

    def _run(self, resume: Callable[[], None]) -> None:
        """Run the script to its next decision, or to its end and the settlement."""
        try:
            resume()
            return
        except StopIteration:
            for spot in self.spots:
                spot.settle(self.dealer)
        except EmptyDeckError:
            self.turn = None
            if self.hole_hidden:
                self._turn_hole_card()
            for spot in self.spots:
                spot.void()
        self.finished = True

    # The script. It pauses at each `yield` until `play` sends it a move.

    def _play_round(self) -> Generator[None, Move, None]:
        self._emit(EventKind.BETS_PLACED)
        self._deal_first_cards()
        yield from self._offer_wagers()
        if self.rules.hole_card is HoleCard.PEEK and self.dealer.cards[0].value >= 10:
            self.peeked = not self.dealer.is_two_card_21
            self._emit(EventKind.PEEKED)
            if not self.peeked:
                self._turn_hole_card()
                return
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
            self._deal(self.dealer, face_down=True)

    def _offer_wagers(self) -> Generator[None, Move, None]:
        for wager in WAGERS:
            for number, spot in self.dealt_in.items():
                if offer := wager.offer(spot, self.dealer):
                    self.turn = Turn(number, 0, offer)
                    move = yield from self._ask(number)
                    if move is offer.move:
                        spot.wagers.append(wager(spot, offer.stake))
                    self.turn = None
                    self._emit(EventKind.MOVED, number, move=move)

    def _play_hand(self, turn: Turn) -> Generator[None, Move, None]:
        self.turn = turn
        spot = self.spots[turn.spot]
        hand = spot.hands[turn.hand]
        while True:
            if len(hand.cards) == 1:
                self._deal(hand, turn.spot)
            if hand.is_bust or spot.stop_reason(hand):
                return
            move = yield from self._ask(turn.spot)
            if move is Move.SPLIT:
                spot.hands.insert(turn.hand + 1, hand.split())
            elif move is Move.DOUBLE:
                hand.bet, hand.doubled = 2 * hand.bet, True
            elif move is Move.SURRENDER:
                hand.surrendered = True
            self._emit(EventKind.MOVED, turn.spot, move=move)
            if move in (Move.HIT, Move.DOUBLE):
                self._deal(hand, turn.spot)
            if move not in (Move.HIT, Move.SPLIT):
                return

    def _play_dealer(self) -> None:
        dealer = self.dealer
        if self.hole_hidden:
            self._turn_hole_card()
        while self.rules.dealer_draws(dealer.total, dealer.soft) and (
            not self.dealt_in or any(spot.needs_dealer_card(dealer) for spot in self.spots)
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
