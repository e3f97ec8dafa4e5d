"""A table's rules in full, for Help."""

from typing import NamedTuple

from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.rule_text import (
    early_surrender_cards,
    is_in_force,
    natural_odds_text,
    texts,
)
from game21_qt.blackjack.rule_values import DOUBLE_TOTALS, DoubleOn, HoleCard, Naturals
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.side_bets.registry import find_side_bet
from game21_qt.blackjack.variants.base import Odds
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.blackjack.wager_words import pay_table
from game21_qt.i18n.message import Message, tr, trn

_HOLE_CARD = {
    HoleCard.PEEK: Message(
        "Under an ace or a ten, the dealer first checks the face-down card for blackjack."
    ),
    HoleCard.NO_PEEK: Message("The dealer's second card stays face down until then."),
    HoleCard.NONE: Message("The dealer takes no second card until then."),
}
_EARLY_SURRENDER = {
    (10,): Message(
        "Against a ten it is early surrender: you keep the other half even if the dealer has "
        "blackjack."
    ),
    (1,): Message(
        "Against an ace it is early surrender: you keep the other half even if the dealer has "
        "blackjack."
    ),
    (10, 1): Message(
        "It is early surrender: you keep the other half even if the dealer has blackjack."
    ),
}


class PayTable(NamedTuple):
    """What a variant's bonuses or a side bet pay."""

    title: str
    note: str
    lines: list[tuple[str, str]]  # Each way to win, and its odds.


def pay_tables(rules: Rules) -> list[PayTable]:
    """Return the table of the bonuses, if there are any, and that of each side bet on offer."""
    tables = []
    if bonuses := variant_of(rules).listed_bonuses:
        note = tr("Paid in place of an ordinary win, unless the hand was doubled.")
        tables.append(PayTable(tr("Bonuses"), note, [_pay_line(*bonus) for bonus in bonuses]))
    for key in rules.offered_side_bets:
        bet, lines = find_side_bet(key), pay_table(rules, key)
        tables.append(PayTable(tr("Side bet: {name}", name=bet.name), str(bet.summary), lines))
    return tables


def _pay_line(name: Message, odds: Odds) -> tuple[str, str]:
    return str(name), tr("{win} to {stake}", win=odds.gain, stake=odds.stake)


def explain(rules: Rules) -> list[str]:
    """Return how to play at this table, a paragraph to a rule."""
    variant = variant_of(rules)
    return texts(
        _paragraph(tr("Get closer to 21 than the dealer without going over."), variant.ties),
        tr("An ace counts 1 or 11, whichever is better, and a picture card counts 10."),
        _paragraph(
            tr("Hit takes a card and Stand ends your turn. Over 21 is a bust, and loses at once."),
            rules.auto_stand_21 and tr("A hand stands by itself on 21."),
        ),
        _explain_dealer(rules),
        rules.push_22
        and tr(
            "If the dealer busts with exactly 22, every hand still standing pushes: nobody wins. "
            "A hand that has already won is paid."
        ),
        _explain_naturals(rules),
        bool(rules.charlie) and _explain_charlie(rules),
        *(_explain_bets(rules) if rules.betting else ()),
        *variant.explanation(),
        bool(rules.offered_side_bets)
        and tr(
            "A side bet goes in its own circle before the deal. It wins or loses by its pay "
            "table, whatever becomes of your hand."
        ),
        _explain_shoe(rules),
    )


def _explain_charlie(rules: Rules) -> str:
    return _paragraph(
        tr("A hand of {count} cards that has not bust stops, and wins.", count=rules.charlie),
        rules.naturals is Naturals.BOTH and tr("Only the dealer's blackjack can beat it."),
    )


def _explain_dealer(rules: Rules) -> str:
    if rules.hit_soft_17:
        drawing = tr(
            "The dealer plays last, draws to 16, also draws on a soft 17 (one with an ace as 11), "
            "and otherwise stands."
        )
    else:
        drawing = tr("The dealer plays last, draws to 16, and stands on every 17.")
    if variant_of(rules).shows_hole_card:
        return _paragraph(drawing, tr("Both of the dealer's first cards are face up."))
    return _paragraph(drawing, _HOLE_CARD[rules.hole_card])


def _explain_naturals(rules: Rules) -> str:
    if rules.naturals is Naturals.NONE:
        return tr("21 in two cards is a 21 like any other.")
    if rules.betting:
        yours = tr(
            "It beats a 21 of three or more cards and pays {odds}.", odds=natural_odds_text(rules)
        )
    else:
        yours = tr("It beats a 21 of three or more cards.")
    definition = tr("21 in your first two cards is blackjack.")
    return _paragraph(definition, yours, _explain_dealers_natural(rules))


def _explain_dealers_natural(rules: Rules) -> str:
    if rules.naturals is Naturals.PLAYER:
        return tr("It pushes against the dealer's own two-card 21.")
    variant = variant_of(rules)
    can_raise_stake = rules.double is not DoubleOn.NONE or rules.split_hands > 1
    finds_more_staked = can_raise_stake and rules.hole_card is not HoleCard.PEEK
    if variant.showdown(21, 3, 21, is_natural=True) is Outcome.WIN:
        return _paragraph(
            tr("The dealer's blackjack loses to yours, and beats every hand under 21."),
            finds_more_staked and tr("It takes doubled and split bets too."),
        )
    if variant.natural_wins_tie:
        return tr("The dealer's blackjack loses to yours, and beats every other hand.")
    if finds_more_staked and not rules.original_bets_only:
        return tr(
            "The dealer's blackjack pushes against yours, and beats every other hand, "
            "doubled or split."
        )
    return _paragraph(
        tr("The dealer's blackjack pushes against yours, and beats every other hand."),
        finds_more_staked
        and tr("It takes only your first bet: all that doubling and splitting added goes back."),
    )


def _explain_bets(rules: Rules) -> list[str]:
    return texts(
        trn(
            "Bet {low} to {count} chip. A win pays the bet again.",
            "Bet {low} to {count} chips. A win pays the bet again.",
            rules.max_bet,
            low=rules.min_bet,
        ),
        rules.double is not DoubleOn.NONE and _explain_doubling(rules),
        rules.split_hands > 1 and _explain_splitting(rules),
        rules.surrender and _explain_surrender(rules),
        rules.insurance
        and tr(
            "When the dealer shows an ace, Insure stakes half your bet on the dealer's having "
            "blackjack, at 2 to 1."
        ),
    )


def _explain_doubling(rules: Rules) -> str:
    if totals := DOUBLE_TOTALS.get(rules.double):
        text = (
            Message(
                "Double on a hard {low} to {high} of any number of cards: twice the bet, "
                "and one more card."
            )
            if rules.double_on_any_cards
            else Message(
                "Double on a hard {low} to {high} in your first two cards: twice the bet, "
                "and one more card."
            )
        )
        return str(text.with_values(low=totals[0], high=totals[-1]))
    if rules.double_on_any_cards:
        return tr("Double on any number of cards: twice the bet, and one more card.")
    return tr("Double on any first two cards: twice the bet, and one more card.")


def _explain_splitting(rules: Rules) -> str:
    return _paragraph(
        tr(
            "Split two cards of equal value into two hands, up to {hands} in all.",
            hands=rules.split_hands,
        ),
        is_in_force(rules, "double_after_split") and tr("A split hand may be doubled."),
        not rules.hit_split_aces and tr("A split ace gets only one card."),
        is_in_force(rules, "resplit_aces") and tr("Aces may be split again."),
    )


def _explain_surrender(rules: Rules) -> str:
    early = early_surrender_cards(rules)
    return _paragraph(
        tr("Surrender, as your first decision, gives up the hand and half the bet."),
        not rules.surrender_against_ace and tr("It is not allowed against an ace."),
        _EARLY_SURRENDER.get(early),
        any(map(rules.asks_surrender_first, early))
        and tr("You are asked once, before the dealer checks."),
        _explain_late_surrender(rules, early),
    )


def _explain_late_surrender(rules: Rules, early: tuple[int, ...]) -> str | None:
    is_ever_late = any(rules.surrenders_against(up) and up not in early for up in (10, 1))
    if not is_ever_late or rules.naturals is not Naturals.BOTH:
        return None
    if early:
        return tr("Otherwise it is late surrender: the dealer's blackjack takes the whole bet.")
    if rules.hole_card is HoleCard.PEEK:
        return tr("It is late surrender: it comes only after the dealer's check for blackjack.")
    return tr("It is late surrender: the dealer's blackjack still takes the whole bet.")


def _explain_shoe(rules: Rules) -> str:
    if rules.penetration:
        return trn(
            "The shoe holds {count} deck, shuffled once {share:.0%} of the cards have been dealt.",
            "The shoe holds {count} decks, shuffled once {share:.0%} of the cards have been dealt.",
            rules.decks,
            share=rules.penetration,
        )
    return trn(
        "The shoe holds {count} deck, shuffled before every round.",
        "The shoe holds {count} decks, shuffled before every round.",
        rules.decks,
    )


def _paragraph(*sentences: Message | str | bool | None) -> str:
    return " ".join(texts(*sentences))
