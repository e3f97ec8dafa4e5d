"""A table's rules in words: briefly for the felt, and in full for Help."""

from game21_qt.blackjack.rule_values import DOUBLE_TOTALS, DoubleOn, HoleCard, Naturals
from game21_qt.blackjack.rules import RULES, Rules
from game21_qt.i18n.message import Message, tr, trn

_HOLE_CARD = {
    HoleCard.PEEK: Message(
        "Under an ace or a ten, the dealer first checks the face-down card for blackjack."
    ),
    HoleCard.NO_PEEK: Message("The dealer's second card stays face down until then."),
    HoleCard.NONE: Message("The dealer takes no second card until then."),
}


def headline(rules: Rules) -> str:
    """Return the line that is printed largest on the felt."""
    if rules.naturals is Naturals.NONE:
        return tr("Closest to 21 wins")
    if rules.betting:
        return tr("Blackjack pays {odds}", odds=_odds(rules))
    return tr("Blackjack beats 21")


def dealer_rule(rules: Rules) -> str:
    """Return the line that says when the dealer draws."""
    if rules.hit_soft_17:
        return tr("Dealer draws to 16 and hits soft 17")
    return tr("Dealer draws to 16 and stands on all 17s")


def summary(rules: Rules) -> str:
    """Return just enough to tell tables apart in a list."""
    if not rules.betting:
        return headline(rules)
    values = {
        "decks": _decks(rules),
        "odds": rules.blackjack_pays,
        "soft_17": tr("hits soft 17") if rules.hit_soft_17 else tr("stands on soft 17"),
    }
    if rules.hole_card is HoleCard.NONE:
        return tr("{decks}, {odds}, {soft_17}, no hole card", **values)
    return tr("{decks}, {odds}, {soft_17}", **values)


def in_one_line(rules: Rules) -> str:
    """Return all that is printed on the felt."""
    return " · ".join([headline(rules), dealer_rule(rules), *small_print(rules)])


def small_print(rules: Rules) -> list[str]:
    """Return the options of a casino table. A plain table has none."""
    if not rules.betting and rules.decks == 1:
        return []
    totals = DOUBLE_TOTALS.get(rules.double)
    lines = (
        _decks(rules),
        rules.hole_card is HoleCard.NONE and tr("No hole card"),
        rules.hole_card is HoleCard.NO_PEEK and rules.naturals is Naturals.BOTH and tr("No peek"),
        rules.double is DoubleOn.ANY and tr("Double any"),
        tr("Double {low}–{high}", low=totals[0], high=totals[-1]) if totals else "",
        _is_in_force(rules, "double_after_split") and tr("Double after split"),
        rules.split_hands > 1 and tr("Split to {hands}", hands=rules.split_hands),
        _is_in_force(rules, "resplit_aces") and tr("Resplit aces"),
        _is_in_force(rules, "hit_split_aces") and tr("Hit split aces"),
        rules.surrender and (tr("Early surrender") if _is_early(rules) else tr("Surrender")),
        rules.insurance and tr("Insurance pays 2 to 1"),
    )
    return [line for line in lines if line]


def explain(rules: Rules) -> list[str]:
    """Return how to play at this table, a paragraph to a rule."""
    return [
        tr("Get closer to 21 than the dealer without going over. Equal totals push: nobody wins."),
        tr("An ace counts 1 or 11, whichever is better, and a picture card counts 10."),
        _paragraph(
            tr("Hit takes a card and Stand ends your turn. Over 21 is a bust, and loses at once."),
            rules.auto_stand_21 and tr("A hand stands by itself on 21."),
        ),
        _explain_dealer(rules),
        _explain_naturals(rules),
        *(_explain_bets(rules) if rules.betting else ()),
        _explain_shoe(rules),
    ]


def _explain_dealer(rules: Rules) -> str:
    if rules.hit_soft_17:
        drawing = tr(
            "The dealer plays last, draws to 16, also draws on a soft 17 (one with an ace as 11), "
            "and otherwise stands."
        )
    else:
        drawing = tr("The dealer plays last, draws to 16, and stands on every 17.")
    return _paragraph(drawing, str(_HOLE_CARD[rules.hole_card]))


def _explain_naturals(rules: Rules) -> str:
    if rules.naturals is Naturals.NONE:
        return tr("21 in two cards is a 21 like any other.")
    if rules.betting:
        yours = tr("It beats a 21 of three or more cards and pays {odds}.", odds=_odds(rules))
    else:
        yours = tr("It beats a 21 of three or more cards.")
    can_raise_stake = rules.double is not DoubleOn.NONE or rules.split_hands > 1
    if rules.naturals is Naturals.PLAYER:
        dealers = tr("It pushes against the dealer's own two-card 21.")
    elif can_raise_stake and rules.hole_card is not HoleCard.PEEK:
        dealers = tr(
            "The dealer's blackjack pushes against yours, and beats every other hand, "
            "doubled or split."
        )
    else:
        dealers = tr("The dealer's blackjack pushes against yours, and beats every other hand.")
    return _paragraph(tr("21 in your first two cards is blackjack."), yours, dealers)


def _explain_bets(rules: Rules) -> list[str]:
    paragraphs = (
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
    return [paragraph for paragraph in paragraphs if paragraph]


def _explain_doubling(rules: Rules) -> str:
    if totals := DOUBLE_TOTALS.get(rules.double):
        return tr(
            "Double on a hard {low} to {high} in your first two cards: twice the bet, "
            "and one more card.",
            low=totals[0],
            high=totals[-1],
        )
    return tr("Double on any first two cards: twice the bet, and one more card.")


def _explain_splitting(rules: Rules) -> str:
    return _paragraph(
        tr(
            "Split two cards of equal value into two hands, up to {hands} in all.",
            hands=rules.split_hands,
        ),
        _is_in_force(rules, "double_after_split") and tr("A split hand may be doubled."),
        not rules.hit_split_aces and tr("A split ace gets only one card."),
        _is_in_force(rules, "resplit_aces") and tr("Aces may be split again."),
    )


def _explain_surrender(rules: Rules) -> str:
    return _paragraph(
        tr("Surrender, as your first decision, gives up the hand and half the bet."),
        _is_early(rules)
        and tr("It is early surrender: you keep the other half even if the dealer has blackjack."),
        rules.hole_card is HoleCard.PEEK
        and tr("It is late surrender: it comes only after the dealer's check for blackjack."),
    )


def _is_early(rules: Rules) -> bool:
    """Return whether a surrender comes before a blackjack of the dealer's is found."""
    return rules.hole_card is not HoleCard.PEEK and rules.naturals is Naturals.BOTH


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


def _is_in_force(rules: Rules, key: str) -> bool:
    return getattr(rules, key) and RULES[key].applies(rules)


def _decks(rules: Rules) -> str:
    return trn("{count} deck", "{count} decks", rules.decks)


def _odds(rules: Rules) -> Message:
    return RULES["blackjack_pays"].value_text(rules.blackjack_pays)


def _paragraph(*sentences: str | bool) -> str:
    return " ".join(sentence for sentence in sentences if isinstance(sentence, str))
