"""What a reader must be told about a table's chart."""

from collections.abc import Iterator

from game21_qt.analysis.sheets import DOUBLED, sheets_at
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.i18n.message import tr


def chart_notes(rules: Rules) -> Iterator[str]:
    """Yield a sentence for each way in which the chart is read otherwise than an ordinary one."""
    variant, sheets = variant_of(rules), sheets_at(rules)
    if variant.shows_hole_card:
        yield tr("The columns are the dealer's total. A6 is an ace and a 6, which is soft 17.")
    if any(sheet.cards > 2 and not sheet.is_doubled for sheet in sheets):
        yield tr("The move depends on how many cards you hold, so each number has a sheet.")
    if any(sheet.is_free for sheet in sheets):
        yield tr("A free hand is one that a free split added: only the house's stake is on it.")
    if DOUBLED in sheets:
        yield tr("On a doubled hand, R gives up the first bet and takes the second back.")
    if early := _early_up_cards(rules):
        yield tr(
            "Against {cards}, R means to surrender when you are first asked, and the values count "
            "the dealer's blackjack.",
            cards=early,
        )
    if variant.suited_cards:
        yield tr(
            "The chart goes by totals: only the coach weighs the suits, and the chance of 6-7-8 "
            "or 7-7-7."
        )


def _early_up_cards(rules: Rules) -> str:
    ten, ace = rules.asks_surrender_first(10), rules.asks_surrender_first(1)
    if ten and ace:
        return tr("a 10 or an ace")
    return tr("a 10") if ten else tr("an ace") if ace else ""
