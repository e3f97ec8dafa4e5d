"""Which tables the simulator plays, with which kernel, and what it leaves out."""

from game21_qt.blackjack.count_keeper import deck_size, start_betting_count
from game21_qt.blackjack.counting import Counting
from game21_qt.blackjack.rules import COMMON_KEYS, Rules
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import DECK_SIZE
from game21_qt.errors import GameError
from game21_qt.i18n.message import Message
from game21_qt.i18n.numbers import signed

# Side bets are not placed, and the strategy's pages settle where a surrender is legal.
_COMMON_KERNEL_KEYS = COMMON_KEYS | {"side_bets", "surrender_against_ace"}


def has_rare_rules(rules: Rules) -> bool:
    """Return whether the table needs `rare_kernel`, which is slower than `kernel`."""
    return not rules.as_stored().keys() <= _COMMON_KERNEL_KEYS


def table_refusal(rules: Rules) -> Message | None:
    """Return why the simulator cannot play this table, or None if it can."""
    variant = variant_of(rules)
    if variant.has_free_bets:
        return Message("the simulator cannot play a table with free doubles and splits")
    if variant.shows_hole_card:
        return Message("the simulator cannot play a table where both dealer's cards are face up")
    return None


def check_table(rules: Rules) -> None:
    """Raise a `GameError` with the reason, unless the simulator can play this table."""
    if refusal := table_refusal(rules):
        raise GameError(refusal)


def side_bets_note(rules: Rules) -> Message | None:
    """Return that the table's side bets are left out, if it has any."""
    return Message("Side bets are not simulated.") if rules.offered_side_bets else None


def starting_count_note(rules: Rules, counting: Counting | None) -> Message | None:
    """Return where the count starts, if the decks lack cards that the system expects."""
    if counting is None or deck_size(rules) == DECK_SIZE:
        return None
    return Message(
        "The cards that these decks lack count as seen, so a shoe starts at a {name} of {count}.",
        name=counting.system.count_name,
        count=signed(start_betting_count(counting, rules)),
    )
