"""The coach's one verdict on a decision, from which its headline, reason and bars all come."""

from enum import Enum, auto
from typing import NamedTuple

from game21_qt.analysis.advice import Advice, Standard
from game21_qt.analysis.chart import cell_key_of, first_legal
from game21_qt.analysis.reasons import MOVE_GERUNDS, why_best
from game21_qt.analysis.strategy import IndexSet
from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.labels import MOVE_NAMES, MOVE_WORDS
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.position import Position
from game21_qt.cards.money import CHIP
from game21_qt.i18n.message import Message, Plural, as_sentence, tr
from game21_qt.i18n.numbers import signed

_MIN_SHOWN = 0.01  # In chips.


class Basis(Enum):
    """Why a verdict's move is right. With all but the first, another move is priced higher."""

    PRICES = auto()
    CHART = auto()
    STRATEGY = auto()
    PLAYED = auto()  # It was played, and is as good as the standard's move.


class Verdict(NamedTuple):
    """Advice by one standard, before the move or on the one that was `played`."""

    advice: Advice
    standard: Standard
    played: Move | None = None

    @property
    def cost(self) -> float:
        """What the played move lost, in first bets."""
        return self.advice.cost(self.played, self.standard) if self.played else 0.0

    @property
    def move(self) -> Move:
        """The move that is called right: the standard's, or a played one that is as good."""
        return self.played if self.played and not self.cost else self.advice.wanted[self.standard]

    @property
    def basis(self) -> Basis:
        if self.advice.prices.is_best(self.move):
            return Basis.PRICES
        if self.move is not self.advice.wanted[self.standard]:
            return Basis.PLAYED
        is_own = self.standard is Standard.INDEX and self.advice.strategy is not None
        return Basis.STRATEGY if is_own else Basis.CHART

    @property
    def ranked(self) -> list[tuple[Move, float]]:
        """Each move with its value, the best first. `move` leads any that it ties with."""
        first = self.move if self.basis is Basis.PRICES else None
        return sorted(
            self.advice.prices.values.items(), key=lambda item: (item[0] is not first, -item[1])
        )

    @property
    def headline(self) -> str:
        name = MOVE_NAMES[self.move]
        if self.cost:
            return tr("{move} was better", move=name)
        return tr("{move} was right", move=name) if self.played else str(name)

    @property
    def loss(self) -> Message | None:
        """What a mistake cost, as a clause."""
        if not (self.played and self.cost):
            return None
        return _loss(self.cost, self.advice.position).with_values(move=MOVE_GERUNDS[self.played])

    @property
    def reason(self) -> str:
        """Why `move` is right, after what a mistake cost."""
        return f"{as_sentence(loss)} {self.why}" if (loss := self.loss) else self.why

    @property
    def why(self) -> str:
        """Why `move` is right."""
        return self._why(self.played if self.cost else None)

    @property
    def caveat(self) -> str:
        """Where the chart, the count and the cards left disagree, or prices are inexact."""
        advice, odds = self.advice, ""
        if Move.INSURE in advice.position.legal and self.basis is not Basis.PRICES:
            chance = advice.prices.dealer[Outcome.BLACKJACK]
            odds = tr("The dealer has blackjack {chance:.1%} of the time.", chance=chance)
        return " ".join(filter(None, (_by_count(advice), _by_prices(advice), odds)))

    def _why(self, instead_of: Move | None) -> str:
        advice, move = self.advice, self.move
        match self.basis:
            case Basis.PRICES:
                return why_best(advice.position, advice.prices, move, instead_of)
            case Basis.PLAYED:
                return tr(
                    "With these cards, {move} is worth at least as much as {other}.",
                    move=MOVE_GERUNDS[move],
                    other=MOVE_GERUNDS[advice.wanted[self.standard]],
                )
            case Basis.STRATEGY if count := _count_text(advice):
                return tr(
                    "{move} is your play at {count}, and a count only roughly tells which cards "
                    "are left.",
                    move=MOVE_NAMES[move],
                    count=count,
                )
            case Basis.STRATEGY:
                return tr("{move} is the move on your own chart.", move=MOVE_NAMES[move])
        return tr(
            "{move} is the chart's move, which is the same whatever cards are left.",
            move=MOVE_NAMES[move],
        )


def _loss(cost: float, position: Position) -> Message:
    """Word an expected loss. It is no chance of losing, so without chips it is only "like" one."""
    if position.rules.betting:
        chips = cost * position.bet / CHIP
        if round(chips, 2):
            return Message("{move} costs {chips:.2f} chips on this bet, on average", chips=chips)
        return Message("{move} costs under {chips:.2f} chips on average", chips=_MIN_SHOWN)
    if cost > 1:
        return Message("{move} is worse than losing an extra hand every time")
    hands = 100 if cost >= 0.01 else 1000
    if not round(cost * hands):
        return Message("{move} costs less than losing one hand in {hands}", hands=hands)
    return Plural(
        "{move} is like losing {count} extra hand in every {hands}",
        "{move} is like losing {count} extra hands in every {hands}",
        round(cost * hands),
        hands=hands,
    )


def _count_text(advice: Advice) -> str:
    """Return the count in words, or nothing where the strategy's move is its chart's anyway."""
    if advice.strategy is None or advice.strategy.index_set is IndexSet.NONE:
        return ""
    position = advice.position
    strategy = advice.strategy.at_table(position.rules)
    move, own = advice.wanted[Standard.INDEX], dict(strategy.chart).get(cell_key_of(position))
    if own and first_legal(own, position.legal) is move is not advice.wanted[Standard.CHART]:
        return ""
    counting = strategy.counting
    count = signed(counting.betting_count(position.rules.decks, position.unseen))
    return tr("a {kind} of {count}", kind=counting.system.count_name, count=count)


def _by_count(advice: Advice) -> str:
    by_chart, by_strategy = advice.wanted[Standard.CHART], advice.wanted[Standard.INDEX]
    if by_chart is by_strategy:
        return ""
    moves = {"chart_move": MOVE_WORDS[by_chart], "move": MOVE_WORDS[by_strategy]}
    if count := _count_text(advice):
        text = Message("The chart says {chart_move}, but at {count} the index play is {move}.")
        return str(text.with_values(count=count, **moves))
    return tr("The best chart says {chart_move}, but your own says {move}.", **moves)


def _by_prices(advice: Advice) -> str:
    by_chart, by_index = advice.wanted[Standard.CHART], advice.wanted[Standard.INDEX]
    agrees, best = advice.prices.is_best(by_index), MOVE_GERUNDS[advice.prices.best]
    if not advice.is_exact:
        note = tr(
            "Too few cards are left for an exact answer, so these figures are for a fresh shuffle."
        )
        return note if agrees else " ".join([note, tr("By them, {move} is worth more.", move=best)])
    if agrees:
        return ""
    if by_index is not by_chart:
        return tr("With the cards really left, {move} is worth more.", move=best)
    return tr(
        "The chart says {chart_move}, but with the cards really left, {move} is worth more.",
        chart_move=MOVE_WORDS[by_chart],
        move=best,
    )
