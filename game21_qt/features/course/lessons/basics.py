"""The first lessons: the goal, standing, hitting and what a win pays."""

from game21_qt.features.course.lesson import CHIPS_TABLE, PLAIN_TABLE, Figure, Lesson, Measure, Step
from game21_qt.i18n.message import Message

GOAL = Lesson(
    "goal",
    Message("Beat the dealer"),
    Message("The goal, and your two choices"),
    PLAIN_TABLE,
    hands=(
        Step(
            "K Q | 8 10",
            "stand",
            Message(
                "Get closer to 21 than the dealer, without going over. Picture cards count 10, "
                "so keep your 20."
            ),
            Message(
                "The dealer turned over the hidden card, which is called the hole card. Your 20 "
                "beats 18."
            ),
        ),
        Step(
            "5 3 | 10 7 | K",
            "hit stand",
            Message(
                "To hit is to take a card. Keep hitting while your total is low, and stand at "
                "17 or more."
            ),
            Message("You may take as many cards as you like, until you stand or go over 21."),
        ),
        Step(
            "10 8 | 6 J | 9",
            "stand",
            Message(
                "The dealer has no choice, and must take cards until reaching 17. Stand, and watch."
            ),
            Message("Going over 21 is a bust, and it loses. That goes for you too."),
        ),
        Step(
            "10 9 | Q 9",
            "stand",
            Message("19 is a strong hand, even against a picture card."),
            Message("A tie is called a push. Nobody wins."),
        ),
    ),
    check=(
        Step(
            "Q 9 | 7 10", "stand", after=Message("With 19, nearly any card would take you over 21.")
        ),
        Step(
            "6 2 | 9 7",
            "hit",
            after=Message("With 11 or less, no card can take you over 21, so never stand."),
        ),
        Step("10 7 | 8 5", "stand", after=Message("Stand at 17 or more.")),
    ),
)

STAND = Lesson(
    "stand",
    Message("When to stand"),
    Message("Let a weak dealer go over 21"),
    PLAIN_TABLE,
    hands=(
        Step(
            "10 3 | 6 K | 8",
            "stand",
            Message(
                "Look at the dealer's card. With a 6 showing, the dealer busts {chance:.0%} of "
                "the time."
            ),
            Message(
                "A 2 to 6 is a weak card. Against those, stand on 13 or more, and let the "
                "dealer take the risk."
            ),
            figures={"chance": Figure(Measure.DEALER_BUSTS, 0.42)},
        ),
        Step(
            "9 6 | 4 10 | 5",
            "stand",
            Message("The dealer's 4 is weak, and a card would bust you {chance:.0%} of the time."),
            Message(
                "You lost, and standing was still right. A good move can lose: judge the move, "
                "not the result."
            ),
            figures={"chance": Figure(Measure.PLAYER_BUSTS, 0.54)},
        ),
        Step(
            "8 4 | 3 10 | 7 5",
            "hit stand",
            Message("12 is the exception. Few cards bust it, so hit against a 2 or a 3."),
            Message("Against a 4, 5 or 6, stand on 12 as well."),
        ),
    ),
    check=(
        Step("10 4 | 5 9", "stand", after=Message("Against a 2 to 6, stand on 13 or more.")),
        Step("9 3 | 2 8", "hit", after=Message("Hit 12 against a 2 or a 3.")),
        Step("7 5 | 6 10", "stand", after=Message("Stand on 12 against a 4, 5 or 6.")),
    ),
)

HIT = Lesson(
    "hit",
    Message("When to hit"),
    Message("Against a strong dealer, reach 17"),
    PLAIN_TABLE,
    hands=(
        Step(
            "10 4 | K 8 | 6",
            "hit stand",
            Message(
                "A 7 or higher is strong. Here the dealer busts only {chance:.0%} of the time, "
                "so 14 is not enough."
            ),
            Message("Against a 7, 8, 9, 10 or ace, keep hitting until you have 17."),
            figures={"chance": Figure(Measure.DEALER_BUSTS, 0.21)},
        ),
        Step(
            "10 6 | 7 10 | 9",
            "hit",
            Message(
                "16 is a poor hand. But standing wins only {chance:.0%} of the time, so take "
                "the risk."
            ),
            Message(
                "That hurts, but standing would lose even more often. Some hands are bad "
                "whatever you do."
            ),
            figures={"chance": Figure(Measure.DEALER_BUSTS, 0.26)},
        ),
        Step(
            "10 7 | 9 5 | Q",
            "stand",
            Message(
                "Stop at 17, whatever the dealer shows. A card would bust it {chance:.0%} of "
                "the time."
            ),
            Message(
                "That is the heart of the game: stand early against a weak card, and reach 17 "
                "against a strong one."
            ),
            figures={"chance": Figure(Measure.PLAYER_BUSTS, 0.69)},
        ),
    ),
    check=(
        Step("9 6 | 8 4", "hit", after=Message("Against a 7 or higher, hit until you have 17.")),
        Step("9 8 | 10 6", "stand", after=Message("Stand on 17, whatever the dealer shows.")),
        Step(
            "10 3 | A 7",
            "hit",
            after=Message("An ace is the dealer's strongest card, so hit until you have 17."),
        ),
    ),
)

CHIPS = Lesson(
    "chips",
    Message("Chips and blackjack"),
    Message("What a win pays, and the best hand"),
    CHIPS_TABLE,
    hands=(
        Step(
            "10 Q | 9 10",
            "stand",
            Message("Now there is a bet: 10 chips, in the circle. A win pays as much as you bet."),
            Message(
                "You keep your 10 chips and win {chips} more. A loss takes the bet, and a push "
                "gives it back."
            ),
            figures={"chips": Figure(Measure.WINNINGS, 10, "10 Q | 9 10", 10)},
        ),
        Step(
            "A K | 9 7",
            "",
            after=Message(
                "An ace counts 11 or 1. With a card worth 10 it is a blackjack, which pays 3 to "
                "2: here, {chips} chips."
            ),
            figures={"chips": Figure(Measure.WINNINGS, 15, "A K | 9 7", 10)},
        ),
        Step(
            "10 9 | A Q",
            "",
            after=Message(
                "With an ace or a 10 showing, the dealer checks for blackjack first. Only a "
                "blackjack can tie with it."
            ),
        ),
    ),
    check=(
        Step(
            "",
            "",
            after=Message("An ordinary win pays as much as you bet."),
            figures={"answer": Figure(Measure.WINNINGS, 20, "10 Q | 9 10", 20)},
            question=Message("Say you bet 20 and win. How many chips do you gain?"),
        ),
        Step(
            "",
            "",
            after=Message("Blackjack pays 3 to 2: the bet, and half as much again."),
            figures={"answer": Figure(Measure.WINNINGS, 30, "A K | 9 7", 20)},
            question=Message("Say you bet 20 and get blackjack. What do you gain?"),
        ),
        Step(
            "",
            "",
            after=Message("A push is a tie, so you only get your bet back."),
            figures={"answer": Figure(Measure.WINNINGS, 0, "10 9 | Q 9", 20)},
            question=Message("Say you bet 20 and push. What do you gain?"),
        ),
    ),
)
