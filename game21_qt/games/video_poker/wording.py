"""What is said of a hand of Jacks or Better, on the plaque and by the fox."""

from collections.abc import Mapping, Sequence

from game21_qt.cards.card import Card, card_text, card_title
from game21_qt.cards.money import CHIP, chips_text
from game21_qt.games.common.figures import Figures
from game21_qt.games.video_poker.game import PokerSnapshot
from game21_qt.games.video_poker.hands import HAND_SIZE, LINE_NAMES, Line, matched
from game21_qt.games.video_poker.holds import PricedHold
from game21_qt.games.video_poker.session import Session
from game21_qt.i18n.message import tr, trn
from game21_qt.i18n.numbers import format_number

Returns = Mapping[str, float] | None


def result_text(seen: PokerSnapshot) -> tuple[str, str]:
    """Return the name of the hand that is over, and what it pays or why it pays nothing."""
    (stake,), (net,) = seen.money.stakes, seen.money.nets
    if seen.line is not None:
        paid = tr("Pays {paid} for your {bet}", paid=chips_text(stake + net), bet=chips_text(stake))
        return str(LINE_NAMES[seen.line]), paid if net else tr("Your bet comes back")
    if pair := matched(seen.hand):
        return tr("A pair of {face}s", face=pair[0].face), tr("A pair pays only from jacks up")
    return tr("No win"), ""


def cards_text(seen: PokerSnapshot) -> str:
    """Return each card with its key, for a screen reader."""
    return " ".join(
        hold_text(seen, n) if seen.is_deciding and seen.is_held(n) else _numbered(n, card)
        for n, card in enumerate(seen.cards)
        if card
    )


def hold_text(seen: PokerSnapshot, position: int) -> str:
    values = {"number": position + 1, "card": card_title(seen.dealt[position])}
    if seen.is_held(position):
        return tr("{number}: {card}, held.", **values)
    return tr("{number}: {card}, not held.", **values)


def advice(seen: PokerSnapshot) -> tuple[str, str]:
    """Return the advice on a deal, and its words that name the hold."""
    best = seen.holds[0]
    sentence = tr(
        "{hold}. That brings back {chips} for your {bet}, on average.",
        hold=hold_name(best),
        chips=_worth(best, seen),
        bet=chips_text(seen.money.stakes[0]),
    )
    return sentence, hold_name(best)


def verdict(seen: PokerSnapshot) -> tuple[str, str]:
    """Return whether the hold was the best, and the words to stress."""
    if not seen.cost:
        return tr("That was the best hold."), tr("best")
    name = hold_name(seen.holds[0])
    sentence = tr(
        "Better: {hold}. It brings back {chips} more, on average.",
        hold=name,
        chips=chips_text(max(1, round(seen.cost))),
    )
    return sentence, name


def hold_name(hold: PricedHold) -> str:
    if len(hold.cards) == HAND_SIZE:
        return tr("Hold all five")
    return tr("Hold {cards}", cards=_short(hold.cards)) if hold.cards else tr("Draw five new cards")


def return_text(table: str, returns: Returns) -> str:
    return format_number(returns[table], ".2%") if returns else "…"


def table_text(table: str, returns: Returns) -> str:
    """Return a pay table's label."""
    full_house, flush = table.split("/")
    return tr(
        "Full house {full_house}, flush {flush}: returns {share}",
        full_house=full_house,
        flush=flush,
        share=return_text(table, returns),
    )


def game_text(seen: PokerSnapshot, returns: Returns) -> str:
    """Return what the fox says before there is a hand."""
    if not returns:
        return tr("Deal, and I will tell you which cards to hold.")
    amount = 100 * returns[seen.table]
    return tr("With the best holds, {amount:.2f} of 100 chips come back here.", amount=amount)


def session_lines(session: Session, returns: Returns) -> tuple[tuple[str, str], ...]:
    """Return a session's parts, and then its result."""
    machine = luck = "…"
    if returns:
        parts = session.parts(returns)
        machine, luck = (chips_text(each, signed=True) for each in (parts.machine, parts.luck))
    return (
        (tr("The machine"), machine),
        (tr("Mistakes"), chips_text(-round(session.mistakes_cost))),
        (tr("Luck"), luck),
        (tr("Result"), chips_text(session.net, signed=True)),
    )


def session_text(session: Session, returns: Returns) -> str:
    (_, machine), (_, mistakes), (_, luck), (_, result) = session_lines(session, returns)
    return trn(
        "This session is {result} in {count} hand: {machine} from the machine, {mistakes} from "
        "mistakes and {luck} from luck.",
        "This session is {result} in {count} hands: {machine} from the machine, {mistakes} from "
        "mistakes and {luck} from luck.",
        session.hands,
        result=result,
        machine=machine,
        mistakes=mistakes,
        luck=luck,
    )


def figures(seen: PokerSnapshot, returns: Returns) -> Figures:
    """Return all 32 holds of the hand on the felt, with the player's marked."""
    if not seen.dealt:
        return Figures(tr("No hand yet"), game_text(seen, returns))
    holds, chosen = seen.holds, seen.chosen
    chances = (
        tr("{line} {chance}", line=LINE_NAMES[line], chance=_chance_text(chosen.chance(line)))
        for line in Line
        if chosen.counts[line]
    )
    return Figures(
        hold_name(holds[0]),
        tr(
            "What each hold brings back for your {bet}, on average. Yours is number {place}, "
            "with {chips}.",
            chips=_worth(chosen, seen),
            bet=chips_text(seen.money.stakes[0]),
            place=1 + sum(each.ev > chosen.ev for each in holds),
        ),
        (tr("Hold"), tr("Chips")),
        [(_short(each.cards) or tr("Nothing"), _worth(each, seen)) for each in holds],
        [each.cards for each in holds],
        holds.index(chosen),
        tr("Your hold's chances: {chances}.", chances=", ".join(chances) or tr("none")),
    )


def rules() -> list[str]:
    return [
        tr(
            "You get five cards from a fresh deck. Hold any of them, and draw once to replace the "
            "others. The hand is then paid by the pay table."
        ),
        tr(
            "The lowest hand that pays is a pair of jacks, queens, kings or aces, which gives the "
            "bet back. An ace is high or low in a straight, but not both."
        ),
        tr(
            "The session's result is split three ways. The machine is what the best holds lose on "
            "average. Mistakes are what your holds lose besides. Luck is all the rest."
        ),
    ]


def _numbered(position: int, card: Card) -> str:
    return tr("{number}: {card}.", number=position + 1, card=card_title(card))


def _short(cards: Sequence[Card]) -> str:
    return " ".join(map(card_text, cards))


def _worth(hold: PricedHold, seen: PokerSnapshot) -> str:
    return format_number(hold.ev * seen.money.stakes[0] / CHIP, ".2f")


def _chance_text(chance: float) -> str:
    if chance >= 0.001:
        return format_number(chance, ".1%")
    return tr("1 in {times}", times=round(1 / chance))
