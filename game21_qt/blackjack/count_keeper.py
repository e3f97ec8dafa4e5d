"""Keeps the running count of the cards that a player sees, and checks their answers."""

from game21_qt.blackjack.composition import Counts
from game21_qt.blackjack.counting import Counting, CountSystem, decks_text
from game21_qt.blackjack.events import Event, EventKind, Snapshot
from game21_qt.blackjack.questions import (
    CountWalkthrough,
    Mark,
    Question,
    count_entry,
    mark_count,
    walk_through,
)
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import DECK_SIZE, Card
from game21_qt.i18n.message import tr, trn
from game21_qt.i18n.numbers import signed


def is_shoe_over(snapshot: Snapshot) -> bool:
    """Return whether no more cards will come from this shoe, so that its count is of no use."""
    return not snapshot.in_play and (snapshot.shuffle_due or snapshot.next_table is not None)


def next_shoe(snapshot: Snapshot) -> Counts:
    """Return the cards that the next will come from: those unseen, or else a fresh shoe."""
    if is_shoe_over(snapshot):
        return variant_of((snapshot.next_table or snapshot.table).rules).shoe_counts
    return snapshot.unseen


def start_count(system: CountSystem, rules: Rules) -> float:
    """Return the running count of a table's fresh shoe. Cards that its decks lack count as seen."""
    return system.running_count(rules.decks, variant_of(rules).shoe_counts)


def start_betting_count(counting: Counting, rules: Rules) -> int:
    """Return the count that the first bet from a table's fresh shoe goes by."""
    return counting.betting_count(rules.decks, variant_of(rules).shoe_counts)


def deck_size(rules: Rules) -> int:
    """Return how many cards one of the table's decks has."""
    return len(variant_of(rules).deck)


def divisor_text(decks: float, rules: Rules) -> str:
    """Return the decks that a running count is divided by. Those are always of 52 cards."""
    if deck_size(rules) == DECK_SIZE:
        return decks_text(decks)
    return trn("{count:g} full deck", "{count:g} full decks", round(decks, 2))


def short_deck_note(system: CountSystem, rules: Rules) -> str:
    """Return how a count allows for the cards that the table's decks lack, or nothing."""
    if deck_size(rules) == DECK_SIZE:
        return ""
    start = tr(
        "These decks have {size} cards. The rest count as seen, so a shoe starts at {count}, "
        "and the edge comes at a lower count than usual.",
        size=deck_size(rules),
        count=signed(start_count(system, rules)),
    )
    if not system.is_balanced:
        return start
    return " ".join([start, tr("The true count goes by full decks, of {size}.", size=DECK_SIZE)])


class RunningCount:
    """The running count of the cards seen in a game's events."""

    def __init__(self, counting: Counting, snapshot: Snapshot) -> None:
        self.counting = counting
        self._snapshot = snapshot
        self._cards: list[Card] = []  # Seen since the last right answer, or the shuffle.
        self._last_known = self.running

    @property
    def is_shoe_over(self) -> bool:
        return is_shoe_over(self._snapshot)

    @property
    def fresh_count(self) -> float:
        """The running count with which the next shoe starts."""
        return start_count(self.counting.system, self.rules)

    @property
    def rules(self) -> Rules:
        """Those of the shoe that the next card comes from."""
        snapshot = self._snapshot
        return ((self.is_shoe_over and snapshot.next_table) or snapshot.table).rules

    @property
    def last_known(self) -> float:
        """The latest running count that the player has been told, or has no need to be."""
        return self.fresh_count if self.is_shoe_over else self._last_known

    @property
    def running(self) -> float:
        return self.counting.system.running_count(self._snapshot.rules.decks, self._snapshot.unseen)

    @property
    def cards_unseen(self) -> int:
        return sum(self._snapshot.unseen)

    @property
    def true_count(self) -> int:
        return self.counting.true_count(self.running, self.cards_unseen)

    @property
    def question(self) -> Question:
        system = self.counting.system.shown_title
        detail = tr("{system}: type it, then Enter", system=system)
        entry = count_entry(self.counting.system.tags)
        text = tr("What is the running count?")
        if self.is_shoe_over:
            text = tr("What is the running count, before the shuffle?")
        return Question(text, detail, wants_number=True, entry=entry)

    def see(self, event: Event) -> None:
        """Count the card that an event shows, or start again after a shuffle."""
        self._snapshot = event.snapshot
        if event.kind in (EventKind.SEATED, EventKind.SHUFFLED):
            self._cards.clear()
            self._last_known = self.running
        elif event.card:
            self._cards.append(event.card)

    def mark(self, answer: float) -> Mark:
        """Mark an answer. A wrong one comes with the cards since the last right one."""
        self._last_known = running = self.running
        if answer == running:
            self._cards.clear()
        replay = self.walkthrough() if self._cards else None
        detail = ""
        if self.is_shoe_over:
            detail = tr("Shuffle next: start again from {count}", count=signed(self.fresh_count))
        elif self.counting.system.is_balanced:
            detail = tr("That is a true count of {count}", count=signed(self.true_count))
        return mark_count(answer, running, detail, replay)

    def walkthrough(self) -> CountWalkthrough:
        """Return the cards since the last right answer, with their tags."""
        tags = self.counting.system.tags
        start = self.running - sum(tags[card.points - 1] for card in self._cards)
        return walk_through(start, self._cards, tags)
