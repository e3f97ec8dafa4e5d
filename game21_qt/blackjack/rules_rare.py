"""The variant, the side bets and the rules that few casinos have, each with its descriptor."""

from dataclasses import dataclass
from typing import Annotated

from game21_qt.blackjack.rule_descriptors import (
    Choice,
    Option,
    Premise,
    Requirement,
    RuleGroup,
    Switch,
)
from game21_qt.blackjack.rule_values import (
    DoubleOn,
    EarlySurrender,
    HoleCard,
    VariantName,
)
from game21_qt.blackjack.rules_common import BETTING, CAN_DOUBLE, DEALER_HAS_NATURALS, CommonRules
from game21_qt.blackjack.side_bets.rule import NO_SIDE_BETS, SideBetList
from game21_qt.i18n.message import Message

_VARIANT = (
    BETTING,
    Requirement(
        DEALER_HAS_NATURALS.is_met,
        DEALER_HAS_NATURALS.hint,
        Message("a variant needs naturals=both, as at --table vegas-strip"),
    ),
)
_BOTH_CARDS_SEEN = (
    Requirement(
        lambda rules: rules.hole_card == HoleCard.PEEK,
        Message("Needs a peek"),
        Message("Double Exposure needs hole_card=peek: the dealer's blackjack is seen at once"),
    ),
    Requirement(
        lambda rules: not rules.insurance,
        Message("Not with insurance"),
        Message("Double Exposure cannot have insurance: both of the dealer's cards are face up"),
    ),
)
_ONE_UP_CARD = Requirement(
    lambda rules: rules.variant != VariantName.DOUBLE_EXPOSURE,
    Message("Fixed in Double Exposure"),
    Message("Double Exposure cannot have {rules}: both of the dealer's cards are face up"),
)
_NATURAL_TAKES_EVERY_HAND = Requirement(
    lambda rules: rules.variant != VariantName.SPANISH_21,
    Message("Not in Spanish 21"),
    Message("Spanish 21 cannot have {rules}: the dealer's blackjack does not beat every hand"),
)
_CAN_SURRENDER = Premise(lambda rules: rules.surrender, Message("Needs surrender"))
_NO_PEEK = Premise(lambda rules: rules.hole_card != HoleCard.PEEK, Message("Not with a peek"))
_CAN_ADD_BETS = Premise(
    lambda rules: rules.double != DoubleOn.NONE or rules.split_hands > 1,
    Message("Needs doubling or splitting"),
)
_EARLY = (
    Requirement(*_CAN_SURRENDER, Message("early_surrender needs surrender=true")),
    _ONE_UP_CARD,
)
_SURRENDER_AGAINST_ACE = Requirement(
    lambda rules: rules.surrender_against_ace,
    Message("Needs surrender against an ace"),
    Message("early_surrender=ace needs surrender_against_ace=true"),
)


@dataclass(frozen=True)
class RareRules(CommonRules):
    """The other fields of `Rules`. One that is not stored has its default."""

    variant: Annotated[
        VariantName,
        Choice(
            RuleGroup.GAME,
            Message("Game"),
            options={
                VariantName.CLASSIC: Option(Message("Classic"), Message("Ordinary blackjack.")),
                VariantName.SPANISH_21: Option(
                    Message("Spanish 21"),
                    Message(
                        "The decks have no 10s. Your 21 always wins, some 21s pay a bonus, and a "
                        "doubled hand may be given up for the first bet."
                    ),
                    needs=_VARIANT,
                ),
                VariantName.FREE_BET: Option(
                    Message("Free Bet"),
                    Message(
                        "The house stakes a double on two-card hard 9, 10 or 11, and the split of "
                        "any pair but tens. In return, a dealer's 22 usually pushes."
                    ),
                    needs=_VARIANT,
                ),
                VariantName.DOUBLE_EXPOSURE: Option(
                    Message("Double Exposure"),
                    Message(
                        "Both of the dealer's cards are face up. The dealer wins ties, except "
                        "against your blackjack."
                    ),
                    needs=(*_VARIANT, *_BOTH_CARDS_SEEN),
                ),
            },
        ),
    ] = VariantName.CLASSIC
    early_surrender: Annotated[
        EarlySurrender,
        Choice(
            RuleGroup.RARE,
            Message("Early surrender"),
            Message(
                "The dealer's up cards against which a surrender keeps half the bet even if the "
                "dealer has blackjack."
            ),
            options={
                EarlySurrender.AUTO: Option(
                    Message("Only without a peek"), Message("None with a peek, and all without.")
                ),
                EarlySurrender.NONE: Option(Message("Never")),
                EarlySurrender.TEN: Option(Message("Against a ten"), needs=_EARLY),
                EarlySurrender.ACE: Option(
                    Message("Against an ace"), needs=(*_EARLY, _SURRENDER_AGAINST_ACE)
                ),
                EarlySurrender.ALL: Option(Message("Against any card"), needs=_EARLY),
            },
            premises=(_CAN_SURRENDER, DEALER_HAS_NATURALS),
        ),
    ] = EarlySurrender.AUTO
    surrender_against_ace: Annotated[
        bool,
        Switch(
            RuleGroup.RARE,
            Message("Surrender against an ace"),
            Message("Whether you may surrender when the dealer shows an ace."),
            needs=(_ONE_UP_CARD,),
            premises=(_CAN_SURRENDER,),
        ),
    ] = True
    original_bets_only: Annotated[
        bool,
        Switch(
            RuleGroup.RARE,
            Message("Original bets only"),
            Message(
                "Without a peek, whether a dealer's blackjack takes only the first bet. All that "
                "doubling and splitting added goes back, even from a hand that bust."
            ),
            needs=(_NATURAL_TAKES_EVERY_HAND,),
            premises=(_NO_PEEK, DEALER_HAS_NATURALS, _CAN_ADD_BETS),
        ),
    ] = False
    charlie: Annotated[
        int,
        Choice(
            RuleGroup.RARE,
            Message("Charlie"),
            Message(
                "A hand of this many cards that has not bust stops, and wins 1:1 against anything "
                "but a blackjack. Split hands do too."
            ),
            options={
                0: Option(Message("None")),
                **{n: Option(Message("{count} cards win", count=n)) for n in (5, 6, 7)},
            },
        ),
    ] = 0
    double_on_any_cards: Annotated[
        bool,
        Switch(
            RuleGroup.RARE,
            Message("Double after a hit"),
            Message("Whether a hand of more than two cards may be doubled."),
            premises=(CAN_DOUBLE,),
        ),
    ] = False
    push_22: Annotated[
        bool,
        Switch(
            RuleGroup.RARE,
            Message("Dealer's 22 pushes"),
            Message(
                "Whether a dealer's 22 pushes every hand that is still standing. A blackjack, and "
                "any other hand that has already won, is paid."
            ),
        ),
    ] = False
    side_bets: Annotated[
        str,
        SideBetList(
            RuleGroup.SIDE_BETS,
            Message("Side bets"),
            Message("The side bets that have a circle on the felt, and what each pays."),
            needs=(BETTING,),
        ),
    ] = NO_SIDE_BETS
