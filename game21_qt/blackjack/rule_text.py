"""A table's rules in a few words, for the felt and for lists. `rule_help.py` has them in full."""

from game21_qt.blackjack.rule_values import DOUBLE_TOTALS, DoubleOn, HoleCard, Naturals
from game21_qt.blackjack.rules import RULES, Rules
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.i18n.message import InContext, Message, tr, trn

_EARLY_SURRENDER = {
    (10,): Message("Early surrender against a ten"),
    (1,): Message("Early surrender against an ace"),
    (10, 1): Message("Early surrender"),
}


def felt_lines(rules: Rules) -> list[str]:
    """Return all that is printed on the felt. The first line matters most, and is the largest."""
    variant = variant_of(rules)
    return texts(
        variant.headline,
        rules.push_22 and tr("Dealer pushes on 22"),
        _natural_rule(rules),
        bool(rules.charlie) and tr("{count} cards win", count=rules.charlie),
        dealer_rule(rules),
        *variant.small_print(),
        *small_print(rules),
    )


def dealer_rule(rules: Rules) -> str:
    """Return the line that says when the dealer draws."""
    if rules.hit_soft_17:
        return tr("Dealer draws to 16 and hits soft 17")
    return tr("Dealer draws to 16 and stands on all 17s")


def in_one_line(rules: Rules) -> str:
    """Return the `felt_lines` as one line."""
    return " · ".join(felt_lines(rules))


def summary(rules: Rules) -> str:
    """Return just enough to tell tables apart in a list."""
    if not rules.betting:
        return ", ".join([_natural_rule(rules), *_unusual_rules(rules)])
    clauses = texts(
        _decks(rules),
        rules.blackjack_pays,
        tr("hits soft 17") if rules.hit_soft_17 else tr("stands on soft 17"),
        rules.hole_card is HoleCard.NONE and tr("no hole card"),
    )
    return ", ".join([*clauses, *_unusual_rules(rules)])


def plain_summary(rules: Rules) -> str:
    """Return what stands out about a table, for someone who knows none of the terms."""
    decks, unusual = _decks(rules), ", ".join(_unusual_rules(rules))
    if not rules.betting:
        return tr("{decks}. {rule}", rule=summary(rules), decks=decks)
    if variant_of(rules).in_brief:
        return tr("{decks}, {rules}", decks=decks, rules=unusual)
    values = {"decks": decks, "odds": natural_odds_text(rules)}
    if unusual:
        return tr("{decks}, blackjack pays {odds}, {rules}", rules=unusual, **values)
    if rules.hole_card is HoleCard.NONE:
        return tr("{decks}, blackjack pays {odds}, no hidden card", **values)
    if rules.hit_soft_17:
        return tr("{decks}, blackjack pays {odds}, dealer hits soft 17", **values)
    return tr("{decks}, blackjack pays {odds}, dealer stands on 17", **values)


def small_print(rules: Rules) -> list[str]:
    """Return the options of a casino table. A plain table has none."""
    if not rules.betting and rules.decks == 1:
        return []
    totals = DOUBLE_TOTALS.get(rules.double)
    return texts(
        _decks(rules),
        rules.hole_card is HoleCard.NONE and tr("No hole card"),
        rules.hole_card is HoleCard.NO_PEEK and rules.naturals is Naturals.BOTH and tr("No peek"),
        is_in_force(rules, "original_bets_only") and tr("Original bets only"),
        rules.double is DoubleOn.ANY and tr("Double any"),
        tr("Double {low}–{high}", low=totals[0], high=totals[-1]) if totals else None,
        is_in_force(rules, "double_on_any_cards") and tr("Double after hit"),
        is_in_force(rules, "double_after_split") and tr("Double after split"),
        rules.split_hands > 1 and tr("Split to {hands}", hands=rules.split_hands),
        is_in_force(rules, "resplit_aces") and tr("Resplit aces"),
        is_in_force(rules, "hit_split_aces") and tr("Hit split aces"),
        rules.surrender and _surrender_rule(rules),
        rules.insurance and tr("Insurance pays 2 to 1"),
    )


def early_surrender_cards(rules: Rules) -> tuple[int, ...]:
    """Return the up cards against which a surrender keeps half the bet from a blackjack."""
    is_at_risk = rules.naturals is Naturals.BOTH
    return tuple(up for up in (10, 1) if is_at_risk and rules.is_surrender_early(up))


def is_in_force(rules: Rules, key: str) -> bool:
    """Return whether a switch is on, and has any effect."""
    return getattr(rules, key) and RULES[key].applies(rules)


def natural_odds_text(rules: Rules) -> Message:
    """Return what a blackjack pays, such as "3 to 2"."""
    return RULES["blackjack_pays"].value_text(rules.blackjack_pays)


def texts(*items: Message | str | bool | None) -> list[str]:
    """Return the items that are text, and drop each false condition that stands for one."""
    return [str(item) for item in items if item]


def _natural_rule(rules: Rules) -> str:
    if rules.naturals is Naturals.NONE:
        return tr("Closest to 21 wins")
    if rules.betting:
        return tr("Blackjack pays {odds}", odds=natural_odds_text(rules))
    return tr("Blackjack beats 21")


def _surrender_rule(rules: Rules) -> Message:
    early = early_surrender_cards(rules)
    if rules.surrender_against_ace:
        return _EARLY_SURRENDER.get(early, InContext("a rule", "Surrender"))
    if early:
        return Message("Early surrender except against an ace")
    return Message("Surrender except against an ace")


def _unusual_rules(rules: Rules) -> list[str]:
    """Return a clause for each rule that changes who wins."""
    return texts(
        variant_of(rules).in_brief,
        rules.push_22 and tr("dealer's 22 is a tie"),
        bool(rules.charlie) and tr("{count} cards win", count=rules.charlie),
    )


def _decks(rules: Rules) -> str:
    return trn("{count} deck", "{count} decks", rules.decks)
