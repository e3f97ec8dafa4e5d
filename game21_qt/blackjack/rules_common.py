"""The rules that differ from one casino to the next, each declared with its descriptor."""

from dataclasses import dataclass
from typing import Annotated

from game21_qt.blackjack.rule_descriptors import (
    Choice,
    Option,
    Premise,
    Requirement,
    RuleGroup,
    Share,
    Switch,
    WholeNumber,
)
from game21_qt.blackjack.rule_values import (
    MAX_BET,
    MAX_DECKS,
    MAX_SPLIT_HANDS,
    ODDS,
    BlackjackPays,
    DoubleOn,
    HoleCard,
    Naturals,
)
from game21_qt.i18n.message import InContext, Message

BETTING = Requirement(
    lambda rules: rules.betting,
    Message("Needs chips"),
    Message("a table without betting cannot have {rules}"),
)
DEALER_HAS_NATURALS = Premise(
    lambda rules: rules.naturals == Naturals.BOTH, Message("Needs blackjack for both sides")
)
CAN_DOUBLE = Premise(lambda rules: rules.double != DoubleOn.NONE, Message("Needs doubling"))
_CAN_SPLIT = Premise(lambda rules: rules.split_hands > 1, Message("Needs splitting"))
_CAN_RESPLIT = Premise(lambda rules: rules.split_hands > 2, Message("Needs splits to 3 hands"))
_HAS_CHIPS = Premise(BETTING.is_met, BETTING.hint)
_HAS_NATURALS = Premise(lambda rules: rules.naturals != Naturals.NONE, Message("It is just 21"))
_NATURAL_TO_PEEK_FOR = Requirement(
    DEALER_HAS_NATURALS.is_met,
    DEALER_HAS_NATURALS.hint,
    Message("a peek needs naturals=both: it is about the dealer's blackjack"),
)
_NATURAL_TO_INSURE_AGAINST = Requirement(
    DEALER_HAS_NATURALS.is_met,
    DEALER_HAS_NATURALS.hint,
    Message("insurance needs naturals=both: it is about the dealer's blackjack"),
)


@dataclass(frozen=True)
class CommonRules:
    """The first fields of `Rules`. Whatever stores a table's rules writes all of these."""

    decks: Annotated[
        int,
        WholeNumber(
            RuleGroup.SHOE,
            Message("Decks"),
            Message("The size of the shoe."),
            low=1,
            high=MAX_DECKS,
        ),
    ] = 1
    penetration: Annotated[
        float,
        Share(
            RuleGroup.SHOE,
            Message("Shuffle at"),
            Message(
                "Once this fraction of the shoe is out, the next round starts with a shuffle. "
                "At 0, every round does."
            ),
            low=0.25,
            high=0.95,
            zero=Message("Every round"),
        ),
    ] = 0.0
    hit_soft_17: Annotated[
        bool,
        Switch(
            RuleGroup.DEALER,
            Message("Dealer hits soft 17"),
            Message("Whether the dealer, who always draws to 16, also draws on soft 17."),
        ),
    ] = False
    hole_card: Annotated[
        HoleCard,
        Choice(
            RuleGroup.DEALER,
            Message("Second card"),
            options={
                HoleCard.PEEK: Option(
                    Message("Face down, with a peek"),
                    Message(
                        "The dealer's second card is face down. Showing an ace or a ten-valued "
                        "card, the dealer looks at it, and a natural ends the round before "
                        "anyone plays."
                    ),
                    needs=(_NATURAL_TO_PEEK_FOR,),
                ),
                HoleCard.NO_PEEK: Option(
                    Message("Face down, no peek"),
                    Message(
                        "It is face down, and the dealer does not look. A dealer's natural can "
                        "then take doubled and split bets as well."
                    ),
                ),
                HoleCard.NONE: Option(
                    Message("After the players"),
                    Message(
                        "It is not dealt until the players have finished. A dealer's natural can "
                        "then take doubled and split bets as well."
                    ),
                ),
            },
        ),
    ] = HoleCard.NO_PEEK
    naturals: Annotated[
        Naturals,
        Choice(
            RuleGroup.DEALER,
            Message("Blackjack"),
            options={
                Naturals.NONE: Option(
                    Message("Is just 21"), Message("Two-card 21s are ordinary 21s.")
                ),
                Naturals.PLAYER: Option(
                    Message("Beats 21, for players"),
                    Message(
                        "Yours needs no move, and beats anything but the dealer's two-card 21, "
                        "which it pushes. The dealer's only pushes your 21 of three or more cards."
                    ),
                ),
                Naturals.BOTH: Option(
                    Message("Beats 21, for both sides"),
                    Message(
                        "Yours needs no move. A natural, yours or the dealer's, beats every hand "
                        "that is not one."
                    ),
                ),
            },
        ),
    ] = Naturals.NONE
    auto_stand_21: Annotated[
        bool,
        Switch(
            RuleGroup.DEALER,
            Message("Players stand on 21 by themselves"),
            Message("Whether reaching 21 ends the hand without a move."),
        ),
    ] = False
    betting: Annotated[
        bool,
        Switch(
            RuleGroup.CHIPS,
            Message("Play with chips"),
            Message(
                "Whether there are chips. Without them every win and loss has the same weight, "
                "a natural included."
            ),
        ),
    ] = False
    blackjack_pays: Annotated[
        BlackjackPays,
        Choice(
            RuleGroup.CHIPS,
            Message("Blackjack pays"),
            Message("What a natural wins. Every other win pays 1:1."),
            options={
                pays: Option(Message("{win} to {stake}", win=win, stake=stake))
                for pays, (win, stake) in ODDS.items()
            },
            premises=(_HAS_CHIPS, _HAS_NATURALS),
        ),
    ] = BlackjackPays.EVEN
    double: Annotated[
        DoubleOn,
        Choice(
            RuleGroup.MOVES,
            Message("Double"),
            Message(
                "Which hands may double the bet for exactly one more card. "
                "The ranges mean hard totals."
            ),
            options={
                DoubleOn.NONE: Option(Message("Never")),
                DoubleOn.ANY: Option(Message("On any total")),
                DoubleOn.NINE_TO_ELEVEN: Option(Message("On 9 to 11")),
                DoubleOn.TEN_OR_ELEVEN: Option(Message("On 10 or 11")),
            },
            needs=(BETTING,),
        ),
    ] = DoubleOn.NONE
    double_after_split: Annotated[
        bool,
        Switch(
            RuleGroup.MOVES,
            Message("Double after a split"),
            Message("Whether a hand made by a split may be doubled."),
            premises=(_CAN_SPLIT, CAN_DOUBLE),
        ),
    ] = False
    split_hands: Annotated[
        int,
        WholeNumber(
            RuleGroup.MOVES,
            Message("Split"),
            Message(
                "How many hands one seat may reach by splitting, so 1 means no splits. A pair is "
                "two cards of one value, such as K and 10. Each new hand costs another bet, and "
                "cannot make a natural."
            ),
            low=1,
            high=MAX_SPLIT_HANDS,
            options={
                1: Option(Message("Never")),
                2: Option(Message("Once")),
                3: Option(Message("Up to 3 hands")),
                4: Option(Message("Up to 4 hands")),
            },
            needs=(BETTING,),
            short_name="split",
        ),
    ] = 1
    resplit_aces: Annotated[
        bool,
        Switch(
            RuleGroup.MOVES,
            Message("Split aces again"),
            Message("Whether a split ace that draws an ace may split again."),
            premises=(_CAN_RESPLIT,),
        ),
    ] = False
    hit_split_aces: Annotated[
        bool,
        Switch(
            RuleGroup.MOVES,
            Message("Hit split aces"),
            Message(
                "Without this, a split ace can neither hit nor double. It stands on its second "
                "card, unless it can split again."
            ),
            premises=(_CAN_SPLIT,),
        ),
    ] = False
    surrender: Annotated[
        bool,
        Switch(
            RuleGroup.MOVES,
            InContext("a rule", "Surrender"),
            Message(
                "Whether you may give up the first two cards, before any other play, for half the "
                "bet."
            ),
            needs=(BETTING,),
        ),
    ] = False
    insurance: Annotated[
        bool,
        Switch(
            RuleGroup.MOVES,
            Message("Insurance"),
            Message(
                "Whether an ace up brings the offer of a side bet, half your own, that pays 2:1 if "
                "the dealer has a natural. With a natural at a 3:2 table the same bet is called "
                "even money, and you need no spare chips for it."
            ),
            needs=(_NATURAL_TO_INSURE_AGAINST, BETTING),
        ),
    ] = False
    min_bet: Annotated[
        int,
        WholeNumber(
            RuleGroup.CHIPS,
            Message("Lowest bet"),
            Message("The least that a first bet may be, in whole chips."),
            low=1,
            high=MAX_BET,
            premises=(_HAS_CHIPS,),
        ),
    ] = 5
    max_bet: Annotated[
        int,
        WholeNumber(
            RuleGroup.CHIPS,
            Message("Highest bet"),
            Message("The most that a first bet may be, in whole chips."),
            low=1,
            high=MAX_BET,
            premises=(_HAS_CHIPS,),
        ),
    ] = 500
