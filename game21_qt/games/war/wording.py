"""What is said of a round of Casino War, on the plaque and by the fox."""

from game21_qt.cards.card import FACE_TITLES, card_title
from game21_qt.cards.money import chips_text
from game21_qt.games.common.figures import Figures
from game21_qt.games.war.game import MAIN, RAISE, TIE, Outcome, WarSnapshot
from game21_qt.games.war.odds import (
    DECKS,
    SECOND_TIE_PAYS,
    SURRENDER_VALUE,
    TIE_BET_PAYS,
    edges,
    tie_bet_value,
    war_value,
)
from game21_qt.i18n.message import Message, tr
from game21_qt.i18n.numbers import format_number

_RESULTS = {
    Outcome.WON: Message("You win, {high} over {low}"),
    Outcome.LOST: Message("Dealer wins, {high} over {low}"),
    Outcome.SURRENDERED: Message("You surrender half"),
    Outcome.WAR_WON: Message("You win the war, {high} over {low}"),
    Outcome.WAR_LOST: Message("Dealer wins the war, {high} over {low}"),
    Outcome.WAR_TIED: Message("A second tie, so you win"),
}


def result_text(seen: WarSnapshot) -> str:
    assert seen.outcome
    low, high = (FACE_TITLES.get(card.face, card.face) for card in sorted(seen.cards[-2:]))
    return str(_RESULTS[seen.outcome].with_values(high=high, low=low))


def result_parts(seen: WarSnapshot) -> list[str]:
    """Return the small print of a result that is more than one bet won or lost."""
    nets, parts = seen.money.nets, []
    if seen.outcome in (Outcome.WAR_WON, Outcome.WAR_TIED):
        parts.append(tr("The second bet is paid, and the first comes back"))
    if nets[TIE]:
        main, tie = (chips_text(n, signed=True) for n in (nets[MAIN] + nets[RAISE], nets[TIE]))
        parts = [tr("Main bet {chips}", chips=main), tr("Tie bet {chips}", chips=tie)]
    return parts


def card_text(seen: WarSnapshot, number: int) -> str:
    card = card_title(seen.cards[number])
    return tr("Dealer: {card}.", card=card) if number % 2 else tr("You: {card}.", card=card)


def cards_text(seen: WarSnapshot, which: slice) -> str:
    return " ".join(card_text(seen, number) for number in range(len(seen.cards))[which])


def felt_lines() -> tuple[str, ...]:
    return (
        tr("Casino War"),
        tr("High card wins"),
        tr("Aces are high"),
        tr("Tie bet pays {pays} to 1", pays=TIE_BET_PAYS),
    )


def rules() -> list[str]:
    return [
        tr(
            "You and the dealer get one card each, from {decks} decks. The higher card wins even "
            "money. Aces are high, and suits never break a tie.",
            decks=DECKS,
        ),
        tr(
            "On a tie, surrender half your bet, or go to war with a second bet of the same size, "
            "for one more card each. If you win the war or tie again, the second bet is paid and "
            "the first comes back. If you lose it, you lose both."
        ),
        tr(
            "The tie bet pays {pays} to 1 if the first two cards tie. The house keeps {tie:.1%} of "
            "it on average, against {main:.1%} of the main bet.",
            pays=TIE_BET_PAYS,
            tie=edges().tie_bet_edge,
            main=edges().house_edge,
        ),
    ]


def tie_advice(seen: WarSnapshot) -> tuple[str, str]:
    """Return the advice on a tie, and its words that name the move."""
    if not seen.has_choice:
        move = tr("Surrender")
        return tr("{move}. A war needs a second bet, which you cannot cover.", move=move), move
    move, (war, surrender) = tr("Go to war"), _costs(seen)
    sentence = tr(
        "{move}. It loses {war} on average, and surrendering loses {surrender}.",
        move=move,
        war=war,
        surrender=surrender,
    )
    return sentence, move


def surrender_verdict(seen: WarSnapshot) -> str:
    war, surrender = _costs(seen)
    return tr("Going to war loses less: {war} on average, not {half}.", war=war, half=surrender)


def tie_bet_advice(seen: WarSnapshot) -> str:
    value = 100 * tie_bet_value(seen.tie_chance)
    if value > 0:
        return tr("With these cards left, the tie bet gains {gain:.1f} of 100 chips.", gain=value)
    return tr(
        "Skip the tie bet. It wins 1 time in {times:.1f}, and loses {loss:.1f} of 100 chips.",
        times=1 / seen.tie_chance,
        loss=-value,
    )


def figures(seen: WarSnapshot) -> Figures:
    """Return the chances of a war on a tie, and otherwise those of the next round."""
    tie, columns = seen.tie_chance, (tr("Result"), tr("Chance"), tr("Chips"))
    higher, note = (1 - tie) / 2, tr("The chances are exact, for the cards that are left.")

    def row(name: str, chance: float, chips: int) -> tuple[str, ...]:
        return name, format_number(chance, ".2%"), chips_text(chips, signed=True)

    if seen.asks_war:
        bet = seen.money.stakes[MAIN]
        rows = [
            row(tr("You win"), higher, bet),
            row(tr("Tie again"), tie, SECOND_TIE_PAYS * bet),
            row(tr("You lose"), higher, -2 * bet),
        ]
        return Figures(tr("Going to war"), tie_advice(seen)[0], columns, rows, footnote=note)
    bet, tie_bet = seen.money.next_bets
    rows = [
        row(tr("You win"), higher, bet - tie_bet),
        row(tr("Tie, before the war"), tie, TIE_BET_PAYS * tie_bet),
        row(tr("You lose"), higher, -bet - tie_bet),
    ]
    return Figures(tr("The next round"), tie_bet_advice(seen), columns, rows, footnote=note)


def _costs(seen: WarSnapshot) -> tuple[str, str]:
    bet = seen.money.stakes[MAIN]
    war, surrender = (round(-bet * v) for v in (war_value(seen.war_tie_chance), SURRENDER_VALUE))
    return chips_text(war), chips_text(surrender)
