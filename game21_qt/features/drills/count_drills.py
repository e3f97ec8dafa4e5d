"""The drills that show cards, and ask for their running count."""

import random
from collections.abc import Iterable

from game21_qt.blackjack.count_keeper import RunningCount
from game21_qt.blackjack.counting import Counting
from game21_qt.blackjack.events import Event, EventKind
from game21_qt.blackjack.questions import (
    CountWalkthrough,
    Flash,
    Mark,
    Question,
    TurnedCards,
    count_entry,
    mark_count,
    walk_through,
)
from game21_qt.blackjack.tables import TableRules
from game21_qt.cards.card import PACK, card_title
from game21_qt.features.drills.drill import NumberDrill, computer_players
from game21_qt.i18n.message import tr, trn
from game21_qt.i18n.numbers import signed

HELD_BACK = 4  # Always as many, so that times can be compared.
_SHUFFLES = 100  # To find decks that end on many different counts.
_SEATS = 3
_ROUNDS_TO_A_QUESTION = 2


class RunningCountDrill(NumberDrill):
    """Computers play through the shoe, while the player watches and counts."""

    length = 10

    def __init__(self, table: TableRules, counting: Counting, rng: random.Random) -> None:
        super().__init__(table, rng)
        self.game.players = computer_players(_SEATS, table.rules)
        self._count = RunningCount(counting, self.game.snapshot())
        self._rounds_unasked = 0

    def see(self, events: Iterable[Event]) -> None:
        for event in events:
            self._count.see(event)
            if event.kind is EventKind.SETTLED:
                self._rounds_unasked += 1
                if self._rounds_unasked == _ROUNDS_TO_A_QUESTION or event.snapshot.shuffle_due:
                    self._rounds_unasked, self.question = 0, self._count.question

    def _deal(self) -> list[Event]:
        return self.game.new_hand()

    def _mark_number(self, number: float) -> Mark:
        mark = self._count.mark(number)
        if not isinstance(mark.exhibit, CountWalkthrough):  # Only a wrong answer has one.
            return mark
        start, cards = mark.exhibit
        why = trn(
            "The count was {start}, and the {count} card since then adds {change}",
            "The count was {start}, and the {count} cards since then add up to {change}",
            len(cards),
            start=signed(start),
            change=signed(sum(card.tag for card in cards)),
        )
        return mark.with_reason(why)


class CountdownDrill(NumberDrill):
    """The player turns a deck, but for a few cards, and is timed until the last is put down."""

    length = 1
    moves_on_if_right = False

    def __init__(
        self, table: TableRules, counting: Counting, rng: random.Random, at_a_time: int
    ) -> None:
        super().__init__(table, rng)
        # Every count is about as likely as another, so that a guess seldom sets a best time.
        tags, decks = counting.system.tags, (rng.sample(PACK, len(PACK)) for _ in range(_SHUFFLES))
        by_count = {sum(tags[card.points - 1] for card in each[:HELD_BACK]): each for each in decks}
        deck = rng.choice(list(by_count.values()))
        self._held, self._cards = deck[:HELD_BACK], deck[HELD_BACK:]
        self._system, self._at_a_time = counting.system, at_a_time
        self._turned = 0

    @property
    def is_timed(self) -> bool:
        return bool(self.flash and self._turned)

    def progress_text(self) -> str:
        return tr("{turned} of {total} cards", turned=self._turned, total=len(self._cards))

    def with_time(self, mark: Mark, seconds: float) -> Mark:
        return mark._replace(text=tr("{mark}, in {seconds:.1f} s", mark=mark.text, seconds=seconds))

    def _deal(self) -> list[Event]:
        start, title = signed(self._system.start(1)), self._system.shown_title
        if self.flash is None:
            self.flash = Flash(
                tr("{system}: start at {count}", system=title, count=start),
                tr("The clock starts with the first card"),
                tr("Start"),
                TurnedCards((), len(self._cards)),
            )
        elif cards := tuple(self._cards[self._turned :][: self._at_a_time]):
            self._turned += len(cards)
            exhibit = TurnedCards(cards, len(self._cards) - self._turned)
            self.flash = Flash(
                tr("Keep the count"), tr("Space turns the cards"), tr("Next"), exhibit
            )
        else:
            self.flash = None
            self.question = Question(
                tr("What is the running count?"),
                tr("{system}: type it, then Enter", system=title),
                wants_number=True,
                exhibit=TurnedCards((), len(self._held)),
                entry=count_entry(self._system.tags),
            )
        return self._changed()

    def _mark_number(self, number: float) -> Mark:
        walkthrough = walk_through(self._system.start(1), self._cards, self._system.tags)
        count = walkthrough.cards[-1].running
        held = tr("Held back: {cards}", cards=", ".join(str(card_title(c)) for c in self._held))
        exhibit = TurnedCards(tuple(self._held), 0) if number == count else walkthrough
        return mark_count(number, count, held, exhibit)
