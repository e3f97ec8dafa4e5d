"""The drills that show a discard tray: the decks left, the true count and the bet."""

import math
import random
from abc import abstractmethod

from game21_qt.analysis.strategy import Strategy
from game21_qt.blackjack.composition import count_cards
from game21_qt.blackjack.count_keeper import deck_size, divisor_text, start_count
from game21_qt.blackjack.counting import ROUNDINGS, decks_text
from game21_qt.blackjack.events import Event
from game21_qt.blackjack.questions import Entry, Mark, Question, Tray, count_entry, mark_count
from game21_qt.blackjack.ramp import MAX_COUNT
from game21_qt.blackjack.tables import TableRules
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import DECK_SIZE
from game21_qt.features.drills.drill import NumberDrill
from game21_qt.features.drills.estimates import eye_margin, fair_cards, fair_counts
from game21_qt.i18n.message import Message, tr
from game21_qt.i18n.numbers import signed

_FEWEST_DISCARDS = 6
_MAX_DEVIATIONS = 2.2  # Of a running count that is asked about, from the usual one.
_BET_DIGITS = 7


class TrayDrill(NumberDrill):
    """Shows a tray that may hold any number of cards up to the cut card."""

    length = 20

    def __init__(self, table: TableRules, strategy: Strategy, rng: random.Random) -> None:
        super().__init__(table, rng)
        self.running: float = 0
        self._strategy, self._counting, self._rules = strategy, strategy.counting, table.rules
        self._deck = deck_size(table.rules)
        self._margin = eye_margin(table.rules.decks)
        deepest = max(_FEWEST_DISCARDS, variant_of(table.rules).cut_card)
        self._depths = range(_FEWEST_DISCARDS, deepest + 1)

    @abstractmethod
    def _ask(self) -> Question:
        """Fill the tray, and return the question about it."""

    def _deal(self) -> list[Event]:
        question = self._ask()
        self.question = question._replace(wants_number=True, exhibit=self._tray(is_ruled=False))
        return self._changed()

    @property
    def _unseen(self) -> int:
        return len(self.game.shoe)

    def _tray(self, *, is_ruled: bool = True) -> Tray:
        return Tray(self._rules.decks, self.game.shoe.discards, is_ruled, self._deck)

    def _shoe_text(self) -> str:
        decks = decks_text(self._rules.decks)
        if self._deck == DECK_SIZE:
            return decks
        return tr("{decks} of {size} cards", decks=decks, size=self._deck)

    def _fill(self, depth: int) -> None:
        self.game.shoe.top = self.game.shoe.discards = depth

    def _fill_for(self, count: float) -> None:
        """Set a running count that makes about `count`, at a depth where a shoe could reach it."""
        system, decks = self._counting.system, self._rules.decks
        size, start = decks * self._deck, start_count(system, self._rules)
        mean_tag = (system.running_count(decks, count_cards(())) - start) / size

        def running_at(depth: int) -> float:
            return count * (size - depth) / DECK_SIZE if system.is_balanced else count

        def rarity(depth: int) -> float:
            """Return about how many standard deviations out that running count is."""
            usual = start + mean_tag * depth
            variance = depth * (1 - depth / size)
            return abs(running_at(depth) - usual) / (system.scale * math.sqrt(variance))

        most = max(_MAX_DEVIATIONS, min(map(rarity, self._depths)))
        self._fill(depth := self.rng.choice([n for n in self._depths if rarity(n) <= most]))
        step = count_entry(system.tags).step
        self.running = round(running_at(depth) / step) * step

    @property
    def _count(self) -> int:
        return self._counting.count_for(self.running, self._unseen)

    @property
    def _fair_counts(self) -> set[int]:
        return fair_counts(self._counting, self.running, self._unseen, self._margin)

    def _division_text(self) -> str:
        left = self._counting.decks_left(self._unseen)
        if self._count == self.running / left:
            text = Message("{running} ÷ {decks} left = {exact}")
        else:
            text = Message("{running} ÷ {decks} left = {exact}, {rounded}")
        return str(
            text.with_values(
                running=signed(self.running),
                decks=divisor_text(left, self._rules),
                exact=signed(round(self.running / left, 2)),
                rounded=ROUNDINGS[self._counting.rounding],
            )
        )


class DecksLeftDrill(TrayDrill):
    """Asks for the decks left. An answer may be exact, or rounded as the strategy rounds it."""

    def _ask(self) -> Question:
        self._fill(self.rng.choice(self._depths))
        return Question(
            tr("How many decks are left?"),
            tr("Shoe of {decks}", decks=self._shoe_text()),
            entry=Entry(0.5 if self._rules.decks > 2 else 0.25, 100, is_signed=False, digits=2),
        )

    def _mark_number(self, number: float) -> Mark:
        cards = fair_cards(self._unseen, self._margin)
        fair = [each / self._deck for each in cards]
        fair += [self._counting.decks_left(round(each * DECK_SIZE)) for each in fair]
        low, high = (round(end(fair), 2) for end in (min, max))
        left = decks_text(self._unseen / self._deck)
        if is_right := low <= number <= high:
            text = tr("Right, {decks} left", decks=left)
        else:
            text = tr("{decks} left, not {answer:g}", decks=left, answer=number)
        detail = tr(
            "The tray holds {held}, and anything from {low:g} to {high:g} will do",
            held=decks_text(self.game.shoe.discards / self._deck),
            low=low,
            high=high,
        )
        return Mark(is_right, text, detail, self._tray())


class TrueCountDrill(TrayDrill):
    """Gives a running count, and takes any true count that a fair estimate of the tray makes."""

    def _ask(self) -> Question:
        system, cards = self._counting.system, self._rules.decks * self._deck
        usual = start_count(system, self._rules) * DECK_SIZE / cards
        self._fill_for(usual + self.rng.uniform(-3, 7) * system.scale)
        detail = tr("Shoe of {decks}", decks=self._shoe_text())
        return Question(tr("Running {count}: true count?", count=signed(self.running)), detail)

    def _mark_number(self, number: float) -> Mark:
        mark = mark_count(number, self._count, self._division_text(), self._tray())
        if mark.is_right:
            return mark
        if number in self._fair_counts:
            text = tr("Close enough: it is {count}", count=signed(self._count))
            return mark._replace(is_right=True, text=text)
        why = Message("The tray holds {held} out of {decks}, so divide by {left}")
        if self._deck != DECK_SIZE:
            why = Message("With {held} in the tray, {cards} cards are left, so divide by {left}")
        why = why.with_values(
            cards=self._unseen,
            held=decks_text(self.game.shoe.discards / self._deck),
            decks=self._rules.decks,
            left=divisor_text(self._counting.decks_left(self._unseen), self._rules),
        )
        return mark.with_reason(str(why))


class BetDrill(TrayDrill):
    """Gives a running count near a step of the ramp, and asks for the bet in chips."""

    def __init__(self, table: TableRules, strategy: Strategy, rng: random.Random) -> None:
        super().__init__(table, strategy, rng)
        changes = bet_changes(strategy)
        self._counts = sorted({count + step for count in changes for step in (-2, -1, 0, 1)})

    def _ask(self) -> Question:
        self._fill_for(self.rng.choice(self._counts) + self.rng.random())
        unit = self._strategy.unit_at(self._rules)
        decks = self._shoe_text()
        return Question(
            tr("Running {count}: your bet?", count=signed(self.running)),
            tr("{decks} · unit {unit} · 0 sits out", decks=decks, unit=unit),
            entry=Entry(unit, is_signed=False, digits=_BET_DIGITS),
        )

    def _mark_number(self, number: float) -> Mark:
        bet = self._strategy.bet_at(self._count, self._rules)
        fair = {self._strategy.bet_at(count, self._rules) for count in self._fair_counts}
        if number == bet:
            text = Message("Right, bet {bet}") if bet else Message("Right, sit out")
        elif number in fair:
            text = Message("Close enough: bet {bet}") if bet else Message("Close enough: sit out")
        elif not number:
            text = Message("Bet {bet}, do not sit out")
        else:
            text = Message("Bet {bet}, not {answer}") if bet else Message("Sit out, do not bet")
        lines = [self._division_text()] if self._counting.system.is_balanced else []
        if not bet:
            rule = Message("At {count}, your strategy sits out")
        elif bet == self._strategy.units_at(self._count) * self._strategy.unit_at(self._rules):
            rule = Message("At {count}, your ramp bets {units} × {unit}")
        else:
            rule = Message("At {count}, your ramp's {units} × {unit} is outside the table's limits")
        rule = rule.with_values(
            count=signed(self._count),
            units=self._strategy.units_at(self._count),
            unit=self._strategy.unit_at(self._rules),
        )
        title = str(text.with_values(bet=bet, answer=number))
        return Mark(number in fair, title, "\n".join([*lines, str(rule)]), self._tray())


def bet_changes(strategy: Strategy) -> list[int]:
    """Return each count at which the strategy bets otherwise than at the count below."""
    counts = range(-MAX_COUNT, MAX_COUNT + 1)
    return [count for count in counts if strategy.units_at(count) != strategy.units_at(count - 1)]
