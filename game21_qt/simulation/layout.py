"""The codes and sizes that the kernel shares with the code that fills its tables."""

from game21_qt.simulation.tally import TENTHS

BET, HALF_BET = TENTHS, TENTHS // 2

STAND, HIT, DOUBLE, SURRENDER, SPLIT = range(5)

# A hand is one number: its total with aces as 1, plus ACE if it holds any.
ACE = 32
HANDS = 2 * ACE
NATURAL = ACE + 11  # As a hand of two cards.
CARDS = 11  # Cards are 1 to 10, and 0 is no card.
# Where a suit bears on a bonus, the shoe holds the card as its points plus SUIT times its suit.
SUIT = 16
CARD_CODES = 4 * SUIT
MAX_LENGTH = 7  # No rule tells a hand of more cards from one of this many.
DEALER_ENDS = 27  # The dealer's total, or else `DEALER_NATURAL`.
DEALER_NATURAL = 0
MAX_LEAD = 22  # Of a hand over the dealer, who counts 0 for a bust and 22 for a blackjack.

# Where two cards stand, which settles the moves that they may make.
DEALT, AFTER_SPLIT, AFTER_LAST_SPLIT = SITUATIONS = range(3)

# A strategy is a page for each count and up card. A page holds a move for each hand of three
# or more cards, then one for each situation and two cards, and last whether to insure.
TWO_CARDS = HANDS
INSURES = TWO_CARDS + len(SITUATIONS) * CARDS * CARDS
PAGE = INSURES + 1

# Under rare rules the page goes on. It has a move for each two cards before the peek, and then one
# for each kind, length and hand of three or more cards.
UNSPLIT, FROM_SPLIT, DOUBLED = KINDS = range(3)
LENGTHS = range(3, MAX_LENGTH + 1)
BEFORE_PEEK = PAGE
LONGER = BEFORE_PEEK + CARDS * CARDS
RARE_PAGE = LONGER + len(KINDS) * len(LENGTHS) * HANDS

# In `quick_round` a card weighs its points, plus ACE for an ace, and a hand is the sum in a byte.
SUMS = 256
PLAYER_DRAWS, DEALER_DRAWS = 3, 4  # The most cards that each may take there.
NOT_QUICK = SPLIT  # In place of a first move: the round is left to `kernel`.
# How a hand ends there, if not on a total up to 21. A doubled hand has ENDS added.
BUST, SURRENDERED, HAS_NATURAL, UNFINISHED = range(22, 26)
ENDS = 32

GENERATOR_STEP = 0x9E3779B97F4A7C15  # What SplitMix64 adds to its state for each number.


def with_card(hand: int, card: int) -> int:
    """Return the hand with one more card."""
    return (hand + card) | ACE * (card == 1)


def total_of(hand: int) -> tuple[int, bool]:
    """Return a hand's best total, and whether it is soft."""
    has_ace, hard = divmod(hand, ACE)
    return (hard + 10, True) if has_ace and hard <= 11 else (hard, False)
