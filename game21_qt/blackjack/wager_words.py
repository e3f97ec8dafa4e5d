"""Side bets in words: what they are, what is on them, and how they fared."""

from collections.abc import Iterable, Sequence

from game21_qt.blackjack.events import SeenSpot, SeenWager
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.side_bets.registry import find_side_bet
from game21_qt.cards.money import chips_text
from game21_qt.i18n.message import tr


def to_one_text(pays: int) -> str:
    return tr("{pays} to 1", pays=pays)


def pay_table(rules: Rules, key: str) -> list[tuple[str, str]]:
    """Return each line of a side bet, and its odds at this table."""
    side_bet = find_side_bet(key)
    pairs = zip(side_bet.lines, side_bet.pays_at(rules), strict=True)
    return [(str(line.name), to_one_text(odds)) for line, odds in pairs]


def side_bet_description(rules: Rules, key: str) -> str:
    """Return what a side bet is and what it pays, in sentences."""
    lines = (tr("{line}: {odds}.", line=line, odds=odds) for line, odds in pay_table(rules, key))
    return " ".join([str(find_side_bet(key).summary), *lines])


def stakes_text(wagers: Iterable[SeenWager]) -> list[str]:
    """Return what is staked on each side bet."""
    return [
        tr("{chips} on {wager}", chips=chips_text(wager.stake), wager=wager.name)
        for wager in wagers
        if wager.is_side_bet
    ]


def wins_text(wager: SeenWager) -> str:
    """Return the lines that a wager was paid for, as in `Straight pays 10 to 1`."""
    first, *others = wager.wins
    return tr("{line}, twice", line=first) if others == [first] else ", ".join(map(str, wager.wins))


def outcome_text(wager: SeenWager) -> str:
    """Return how a settled side bet fared, as a screen reader says it."""
    chips = chips_text(abs(wager.net))
    if not wager.wins:
        return tr("{wager} loses {chips}", wager=wager.name, chips=chips)
    return tr(
        "{wager} wins {chips}: {lines}", wager=wager.name, chips=chips, lines=wins_text(wager)
    )


def breakdown(spots: Sequence[SeenSpot]) -> list[str]:
    """Return what the hands and each kind of wager won or lost on one player's settled spots.

    A side bet goes by its winning line, if that was the same on every spot.
    """
    hands = [hand for spot in spots for hand in spot.hands]
    name = tr("Hand") if len(hands) == 1 else tr("Hands")
    parts = [(name, sum(hand.net for hand in hands))]
    wagers = [wager for spot in spots for wager in spot.wagers]
    for key in dict.fromkeys(wager.key for wager in wagers):
        first, *others = alike = [wager for wager in wagers if wager.key == key]
        is_one_win = first.wins and all(other.wins == first.wins for other in others)
        name = wins_text(first) if is_one_win else str(first.name)
        parts.append((name, sum(wager.net for wager in alike)))
    return [
        tr(
            "{name}: {amount}",
            name=name,
            amount=chips_text(net, signed=True) if net else tr("even"),
        )
        for name, net in parts
    ]
