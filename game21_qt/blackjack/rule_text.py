"""A table's rules in words: briefly for the felt, and in full for Help."""

from game21_qt.blackjack.commentary import plural
from game21_qt.blackjack.rules import Rules


def headline(rules: Rules) -> str:
    if rules.naturals == "none":
        return "Closest to 21 wins"
    if rules.betting:
        return f"Blackjack pays {rules.blackjack_pays.replace(':', ' to ')}"
    return "Blackjack beats 21"


def dealer_rule(rules: Rules) -> str:
    if rules.hit_soft_17:
        return "Dealer draws to 16 and hits soft 17"
    return "Dealer draws to 16 and stands on all 17s"


def summary(rules: Rules) -> str:
    """Enough to tell tables apart in a list."""
    if not rules.betting:
        return headline(rules)
    soft_17 = "hits" if rules.hit_soft_17 else "stands on"
    hole = ", no hole card" if rules.hole_card == "none" else ""
    return f"{plural(rules.decks, 'deck')}, {rules.blackjack_pays}, {soft_17} soft 17{hole}"


def in_one_line(rules: Rules) -> str:
    return " · ".join([headline(rules), dealer_rule(rules), *small_print(rules)])


def small_print(rules: Rules) -> list[str]:
    """The options of a casino table. A plain table has none."""
    if not rules.betting and rules.decks == 1:
        return []
    splits = rules.split_hands > 1
    lines = {
        plural(rules.decks, "deck"): True,
        "No hole card": rules.hole_card == "none",
        "No peek": rules.hole_card == "no-peek" and rules.naturals == "both",
        f"Double {rules.double.replace('-', '–')}": rules.double != "none",
        "Double after split": rules.double != "none" and splits and rules.double_after_split,
        f"Split to {rules.split_hands}": splits,
        "Resplit aces": rules.split_hands > 2 and rules.resplit_aces,
        "Hit split aces": splits and rules.hit_split_aces,
        "Surrender": rules.surrender,
        "Insurance pays 2 to 1": rules.insurance,
    }
    return [line for line, applies in lines.items() if applies]


def explain(rules: Rules) -> list[str]:
    """How to play at this table, a paragraph to a rule."""
    soft_17 = (
        "also draws on a soft 17 (one with an ace as 11), and otherwise stands"
        if rules.hit_soft_17
        else "and stands on every 17"
    )
    shuffled = (
        f"shuffled once {rules.penetration:.0%} of the cards have been dealt"
        if rules.penetration
        else "shuffled before every round"
    )
    return [
        "Get closer to 21 than the dealer without going over. Equal totals push: nobody wins.",
        "An ace counts 1 or 11, whichever is better, and a picture card counts 10.",
        "Hit takes a card and Stand ends your turn. Over 21 is a bust, and loses at once."
        + (" A hand stands by itself on 21." if rules.auto_stand_21 else ""),
        f"The dealer plays last, draws to 16, {soft_17}. {_HOLE_CARD[rules.hole_card]}",
        _naturals(rules),
        *(_wagers(rules) if rules.betting else ()),
        f"The shoe holds {plural(rules.decks, 'deck')}, {shuffled}.",
    ]


_HOLE_CARD = {
    "peek": "Under an ace or a ten, the dealer first checks the face-down card for blackjack.",
    "no-peek": "The dealer's second card stays face down until then.",
    "none": "The dealer takes no second card until then.",
}


def _naturals(rules: Rules) -> str:
    if rules.naturals == "none":
        return "21 in two cards is a 21 like any other."
    text = "21 in your first two cards is blackjack. It beats a 21 of three or more cards"
    text += f" and pays {rules.blackjack_pays.replace(':', ' to ')}." if rules.betting else "."
    if rules.naturals == "player":
        return f"{text} It pushes against the dealer's own two-card 21."
    text += " The dealer's blackjack pushes against yours, and beats every other hand"
    takes_all = rules.hole_card != "peek" and (rules.double != "none" or rules.split_hands > 1)
    return text + (", doubled or split." if takes_all else ".")


def _wagers(rules: Rules) -> list[str]:
    paragraphs = [f"Bet {rules.min_bet:,} to {rules.max_bet:,} chips. A win pays the bet again."]
    if rules.double != "none":
        on = (
            "any"
            if rules.double == "any"
            else f"a hard {rules.double.replace('-', ' to ')} in your"
        )
        paragraphs.append(f"Double on {on} first two cards: twice the bet, and one more card.")
    if rules.split_hands > 1:
        doubles = rules.double_after_split and rules.double != "none"
        resplits = rules.resplit_aces and rules.split_hands > 2
        paragraphs.append(
            f"Split two cards of equal value into two hands, up to {rules.split_hands} in all."
            + (" A split hand may be doubled." if doubles else "")
            + ("" if rules.hit_split_aces else " A split ace gets only one card.")
            + (" Aces may be split again." if resplits else "")
        )
    if rules.surrender:
        paragraphs.append("Surrender, as your first decision, gives up the hand and half the bet.")
    if rules.insurance:
        paragraphs.append(
            "When the dealer shows an ace, Insure stakes half your bet on the dealer's having "
            "blackjack, at 2 to 1."
        )
    return paragraphs
