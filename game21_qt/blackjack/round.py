"""One round, from the first card to the payout."""

from collections.abc import Callable, Generator, Iterator, Sequence
from typing import NamedTuple

from game21_qt.blackjack.events import EventKind, Position, Turn
from game21_qt.blackjack.hand import Hand
from game21_qt.blackjack.moves import Move, refusal
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.spot import Seat, Stake
from game21_qt.cards.card import Card
from game21_qt.cards.shoe import Counts, full_counts, without
from game21_qt.errors import EmptyDeckError, GameError

Draw = Callable[[], Card]
Notify = Callable[[EventKind, int | None, Card | None, Move | None], None]
NO_HAND = "no hand is being played"


class RoundRecord(NamedTuple):
    """All that is needed to play a round again."""

    rules: Rules
    stakes: tuple[Stake, ...]
    shoe: Counts  # What the shoe held before the first card.
    cards: tuple[Card, ...]
    moves: tuple[Move, ...]

    def steps(self) -> Iterator[tuple["Round", Move | None]]:
        """The round as it stood before each move, and last of all after them, with None."""
        cards = list(reversed(self.cards))

        def draw() -> Card:
            if not cards:
                raise EmptyDeckError("the round has no more cards")
            return cards.pop()

        again = Round(self.rules, self.stakes, self.shoe, draw)
        again.start()
        for move in self.moves:
            yield again, move
            again.play(move)
        yield again, None

    def replay(self) -> "Round":
        *_, (again, _) = self.steps()
        return again


class Round:
    """Deals from `draw`, waits for each move, and tells `notify` of all that happens."""

    def __init__(
        self,
        rules: Rules,
        stakes: Sequence[Stake],
        shoe: Counts,
        draw: Draw,
        notify: Notify | None = None,
    ) -> None:
        self.rules = rules
        self.seats = [Seat(rules, stake) for stake in stakes]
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
        self._run(lambda: next(self._script))

    def play(self, move: Move) -> None:
        if reason := self.refusal(move):
            raise GameError(f"cannot {move}: {reason}")
        self.moves.append(move)
        self._run(lambda: self._script.send(move))

    def refusal(self, move: Move) -> str | None:
        if self.turn is None:
            return NO_HAND
        seat = self.seats[self.turn.seat]
        return refusal(move, seat, seat.hands[self.turn.hand], insuring=self.turn.insuring)

    @property
    def legal(self) -> tuple[Move, ...]:
        return tuple(move for move in Move if self.refusal(move) is None)

    @property
    def unseen(self) -> Counts:
        """The cards that the players have not seen since the shuffle, the hole card among them."""
        hole = self.dealer.keys[1] if self.hole_hidden else None
        seen = (card.points for key, card in enumerate(self.cards) if key != hole)
        return without(full_counts(self.rules.decks) if self._ran_out else self._shoe, seen)

    @property
    def position(self) -> Position | None:
        """The decision that the round is waiting for."""
        if self.turn is None or not self._waiting:
            return None
        seat = self.seats[self.turn.seat]
        hand = seat.hands[self.turn.hand]
        affordable = max(0, seat.chips_in_hand // hand.bet)
        spare = min(self.rules.split_hands - len(seat.hands), affordable)
        points = tuple(card.points for card in hand.cards)
        up = self.dealer.cards[0].points
        return Position(
            self.rules, points, up, self.unseen, self.legal, hand.bet, hand.from_split, spare
        )

    @property
    def record(self) -> RoundRecord:
        stakes = tuple(seat.stake for seat in self.seats)
        return RoundRecord(self.rules, stakes, self._shoe, tuple(self.cards), tuple(self.moves))

    def _run(self, resume: Callable[[], None]) -> None:
        """Carry the script on to its next question, or to its end."""
        try:
            resume()
            return
        except StopIteration:
            for seat in self.seats:
                seat.settle(self.dealer)
        except EmptyDeckError:
            self.turn = None
            if self.hole_hidden:
                self._turn_hole_card()
            for seat in self.seats:
                seat.void()
        self.finished = True

    # The script. It pauses at each `yield` until `play` sends it a move.

    def _play_round(self) -> Generator[None, Move, None]:
        self._tell(EventKind.BETS_PLACED)
        self._deal_first_cards()
        up = self.dealer.cards[0]
        if self.rules.insurance and up.face == "A":
            yield from self._offer_insurance()
        if self.rules.hole_card == "peek" and up.value >= 10:
            self.peeked = not self.dealer.is_two_card_21
            self._tell(EventKind.PEEKED)
            if not self.peeked:
                self._turn_hole_card()
                return
        for number, seat in enumerate(self.seats):
            index = 0
            while index < len(seat.hands) and not seat.has_natural:  # A split adds hands.
                yield from self._play_hand(Turn(number, index))
                index += 1
        self.turn = None
        self._play_dealer()

    def _deal_first_cards(self) -> None:
        for number, seat in enumerate(self.seats):
            self._deal(seat.hands[0], number)
        self._deal(self.dealer)
        for number, seat in enumerate(self.seats):
            self._deal(seat.hands[0], number)
        if self.rules.hole_card != "none":
            self._deal(self.dealer, face_down=True)

    def _offer_insurance(self) -> Generator[None, Move, None]:
        for number, seat in enumerate(self.seats):
            self.turn = Turn(number, 0, insuring=True)
            move = yield from self._ask(number)
            if move is Move.INSURE:
                seat.insurance = seat.stake.bet // 2
            self.turn = None
            self._tell(EventKind.MOVED, number, move=move)

    def _play_hand(self, turn: Turn) -> Generator[None, Move, None]:
        self.turn = turn
        seat = self.seats[turn.seat]
        hand = seat.hands[turn.hand]
        while True:
            if len(hand.cards) == 1:
                self._deal(hand, turn.seat)
            stands_by_itself = hand.total == 21 and self.rules.auto_stand_21
            one_card_only = hand.is_split_ace and self.legal == (Move.STAND,)
            if hand.is_bust or stands_by_itself or one_card_only:
                return
            move = yield from self._ask(turn.seat)
            if move is Move.SPLIT:
                seat.hands.insert(turn.hand + 1, hand.split())
            elif move is Move.DOUBLE:
                hand.bet, hand.doubled = 2 * hand.bet, True
            elif move is Move.SURRENDER:
                hand.surrendered = True
            self._tell(EventKind.MOVED, turn.seat, move=move)
            if move in (Move.HIT, Move.DOUBLE):
                self._deal(hand, turn.seat)
            if move not in (Move.HIT, Move.SPLIT):
                return

    def _play_dealer(self) -> None:
        dealer = self.dealer
        if self.hole_hidden:
            self._turn_hole_card()
        elif dealer.total >= 10 and any(seat.insurance or seat.has_natural for seat in self.seats):
            self._deal(dealer)
        if any(seat.awaits_dealer for seat in self.seats):
            while self.rules.dealer_draws(dealer.total, dealer.soft):
                self._deal(dealer)

    def _ask(self, seat: int) -> Generator[None, Move, Move]:
        self._waiting = True
        self._tell(EventKind.TURN, seat)
        move = yield
        self._waiting = False
        return move

    def _deal(self, hand: Hand, seat: int | None = None, *, face_down: bool = False) -> None:
        self._ran_out |= len(self.cards) == sum(self._shoe)  # This draw brings the discards in.
        self.receiver = hand
        card = self.draw()
        hand.add(card, len(self.cards))
        self.cards.append(card)
        self.hole_hidden |= face_down
        self._tell(EventKind.DEALT, seat, None if face_down else card)

    def _turn_hole_card(self) -> None:
        self.hole_hidden = False
        self._tell(EventKind.HOLE_TURNED, card=self.dealer.cards[1])

    def _tell(
        self,
        kind: EventKind,
        seat: int | None = None,
        card: Card | None = None,
        move: Move | None = None,
    ) -> None:
        if self.notify:
            self.notify(kind, seat, card, move)
