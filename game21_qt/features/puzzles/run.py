"""One run of puzzles, and the record of a player's runs."""

import random
from dataclasses import dataclass, field
from itertools import pairwise
from typing import ClassVar, NamedTuple

from game21_qt.analysis.chart import ROW_HANDS, CellKey
from game21_qt.analysis.grades import Decision
from game21_qt.analysis.reasons import why_best
from game21_qt.blackjack.events import Event
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.set_hands import deal_set_cards, flat_bet_game, halt_on
from game21_qt.blackjack.tables import TABLES
from game21_qt.cards.card import PACK
from game21_qt.features.puzzles.puzzles import Puzzle

TABLE = TABLES["vegas-strip"]
BET = 100  # In chips.
MISTAKES_ALLOWED = 3
LEVELS, PUZZLES_IN_A_LEVEL = 10, 3
_CURVE = 1.7


class Miss(NamedTuple):
    cell: CellKey
    played: Move
    wanted: Move


@dataclass
class RunScore:
    solved: int = 0
    misses: list[Miss] = field(default_factory=list)

    def __post_init__(self) -> None:
        if self.solved < 0 or any(miss.cell[0] not in ROW_HANDS for miss in self.misses):
            raise ValueError("a puzzle run has an impossible score")


@dataclass
class PuzzleRecord:
    topic: ClassVar[str] = "puzzles"
    scores: list[int] = field(default_factory=list)  # Of every run, the oldest first.
    last_run: RunScore = field(default_factory=RunScore)

    @property
    def best(self) -> int:
        return max(self.scores, default=0)


class PuzzleRun:
    """Asks each cell once: a few from each level, and then the hardest of those that are left."""

    def __init__(self, ranked: list[list[Puzzle]], rng: random.Random) -> None:
        self.game = flat_bet_game(TABLE, BET)
        self.score = RunScore()
        self.answer: Decision | None = None  # From a move until the next deal.
        self.played: Move | None = None
        self.why = ""  # What was wrong with the last wrong move.
        self._rng = rng
        climb = LEVELS * PUZZLES_IN_A_LEVEL
        # Most of the chart is easy, so the first steps through it are the longest.
        left = (round(len(ranked) * (n / climb) ** _CURVE) for n in range(climb, -1, -1))
        bounds = [len(ranked) - count for count in left]
        places = [rng.randrange(low, high) for low, high in pairwise(bounds)]
        places += [place for place in reversed(range(len(ranked))) if place not in places]
        self._puzzles = [rng.choice(ranked[place]) for place in places]
        self.number = 0  # Of the puzzle on the felt, from 1.

    @property
    def puzzle(self) -> Puzzle:
        return self._puzzles[self.number - 1]

    @property
    def level(self) -> int:
        return min(LEVELS, 1 + max(0, self.number - 1) // PUZZLES_IN_A_LEVEL)

    @property
    def mistakes_left(self) -> int:
        return MISTAKES_ALLOWED - len(self.score.misses)

    @property
    def is_over(self) -> bool:
        return bool(self.answer) and (not self.mistakes_left or self.number == len(self._puzzles))

    def deal(self) -> list[Event]:
        """Deal the next puzzle, as far as its decision."""
        self.number, self.answer = self.number + 1, None
        first, second = self._rng.sample(self.puzzle.cards, 2)
        points = first, self.puzzle.cell[1], second, self._rng.randrange(2, 10)  # No blackjack.
        cards = [self._rng.choice([card for card in PACK if card.points == n]) for n in points]
        events = deal_set_cards(self.game, cards)
        if Move.DECLINE in self.game.legal_moves:
            events += self.game.play(Move.DECLINE)
        return events

    def play(self, move: Move) -> Decision:
        """Mark a move without making it, or raise `GameError` if it is not legal."""
        position = halt_on(self.game, move)
        puzzle = self.puzzle
        if move is puzzle.best:
            self.score.solved += 1
        else:
            self.score.misses.append(Miss(puzzle.cell, move, puzzle.best))
            self.why = why_best(position, puzzle.prices, puzzle.best, move)
        cost = puzzle.prices.values[puzzle.best] - puzzle.prices.values[move]
        self.answer, self.played = Decision(puzzle.cell, puzzle.best, cost), move
        return self.answer
