"""The solver's findings in plain words."""

from game21_qt.analysis.advice import Advice, Standard
from game21_qt.analysis.chart import card_name
from game21_qt.blackjack.events import Position
from game21_qt.blackjack.hand import best_total
from game21_qt.blackjack.moves import Move
from game21_qt.cards.money import CHIP
from game21_qt.i18n.numbers import signed

DOING = {
    Move.HIT: "hitting",
    Move.STAND: "standing",
    Move.DOUBLE: "doubling",
    Move.SPLIT: "splitting",
    Move.SURRENDER: "surrendering",
    Move.INSURE: "insuring",
    Move.DECLINE: "declining",
}


def edge_text(house_edge: float) -> str:
    return f"{'House' if house_edge >= 0 else 'Player'} edge {abs(house_edge):.2%}"


def worth(value: float, position: Position, *, with_sign: bool = True) -> str:
    """A value in first bets, as chips. Without betting a hand plays for 1."""
    return f"{value * position.bet / CHIP:{'+' if with_sign else ''},.2f}".replace("-", "−")


def unit_name(position: Position) -> str:
    return "chips" if position.rules.betting else "hands"


def hand_text(position: Position) -> str:
    if Move.DECLINE in position.legal:
        return "Insurance against an ace"
    total, soft = best_total(position.cards)
    hand = f"Soft {total}" if soft else str(total)
    if Move.SPLIT in position.legal:
        hand = "Two aces" if soft else f"Two {position.cards[0]}s"
    return f"{hand} against {'an ace' if position.up == 1 else card_name(position.up)}"


def reason(advice: Advice, move: Move) -> str:
    """One sentence on why `move` is the one to make."""
    prices, (total, _) = advice.prices, best_total(advice.position.cards)
    if move in (Move.INSURE, Move.DECLINE):
        chance = prices.dealer["Blackjack"]
        return f"The dealer has blackjack {chance:.1%} of the time; insurance pays above 33.3%."
    beaten = sum(prices.dealer[str(low)] for low in range(17, total))
    wins = prices.dealer["Bust"] + beaten
    match move:
        case Move.SURRENDER:
            loss = -max(value for other, value in prices.values.items() if other is not move)
            return f"Playing on loses {loss:.0%} of the bet on average, and giving up loses half."
        case Move.SPLIT:
            start = "an ace" if advice.position.cards[0] == 1 else advice.position.cards[0]
            return f"Two hands that start with {start} do better than one hand of {total}."
        case Move.DOUBLE:
            return "One more card leaves you ahead often enough to put up twice the bet."
        case Move.HIT if prices.bust == 0:
            return f"A card cannot bust you, and standing wins only {wins:.0%} of the time."
        case Move.HIT:
            return f"Standing wins only {wins:.0%} of the time, so a card is worth the risk."
    if total < 17:
        return f"The dealer busts {wins:.0%} of the time, so let the dealer take the risk."
    holds = wins + prices.dealer[str(total)]
    return f"Standing wins or ties {holds:.0%} of the time, and a card is likelier to hurt."


def verdict(advice: Advice, played: Move, standard: Standard) -> tuple[str, str]:
    """A headline and a sentence, after the move."""
    wanted, position = advice.wanted[standard], advice.position
    if cost := advice.cost(played, standard):
        amount = worth(cost, position, with_sign=False)
        price = "under 0.01" if amount == "0.00" else amount
        loss = f"{DOING[played].capitalize()} costs {price} {unit_name(position)} on average."
        return f"{wanted.title()} was better", f"{loss} {reason(advice, wanted)}"
    return f"{played.title()} was right", reason(advice, played)


def caveat(advice: Advice) -> str:
    """Where the chart, the count and the cards left disagree, or the prices are not exact."""
    return " ".join(filter(None, (_by_count(advice), _by_cards_left(advice))))


def _by_count(advice: Advice) -> str:
    counting, position = advice.counting, advice.position
    if counting is None:
        return ""
    if not counting.system.is_balanced:
        return f"{counting.system.title} has no index plays, so this goes by the chart."
    by_chart, by_index = advice.wanted[Standard.CHART], advice.wanted[Standard.INDEX]
    if by_chart is by_index:
        return ""
    count = signed(counting.key(position.rules.decks, position.unseen))
    return (
        f"The chart says {by_chart}, but at a true count of {count} the index play is {by_index}."
    )


def _by_cards_left(advice: Advice) -> str:
    if not advice.is_exact:
        return "Too few cards are left for an exact answer, so these prices are for a fresh shoe."
    by_chart, by_index = advice.wanted[Standard.CHART], advice.wanted[Standard.INDEX]
    if not advice.cost(by_index, Standard.PERFECT):
        return ""
    best = DOING[advice.wanted[Standard.PERFECT]]
    if by_index is not by_chart:
        return f"With the cards really left, {best} is worth more."
    return f"The chart says {by_chart}, but with the cards really left, {best} is worth more."
