"""The lessons on doubling, soft hands, splitting and surrender."""

from game21_qt.features.course.lesson import (
    DOUBLE_TABLE,
    SPLIT_TABLE,
    SURRENDER_TABLE,
    Figure,
    Lesson,
    Measure,
    Step,
)
from game21_qt.i18n.message import InContext, Message

DOUBLE = Lesson(
    "double",
    Message("Doubling"),
    Message("Twice the bet, for one more card"),
    DOUBLE_TABLE,
    hands=(
        Step(
            "6 5 | 6 10 | 9 7",
            "double",
            Message(
                "To double is to bet as much again, for just one card. Here it gains "
                "{double:.1f} chips on average, and hitting {hit:.1f}."
            ),
            Message("Double 11 against anything but an ace."),
            figures={
                "double": Figure(Measure.GAIN, 6.8, "double"),
                "hit": Figure(Measure.GAIN, 3.4, "hit"),
            },
        ),
        Step(
            "7 3 | 8 10 | 4",
            "double",
            Message("Double 10 against a 2 to 9, where you are likely to finish ahead."),
            Message(
                "A small card, and you may not take another. That is the price of doubling, and "
                "it is worth paying."
            ),
        ),
        Step(
            "5 4 | 5 10 | K 8",
            "double",
            Message("9 is worth doubling only against a 3, 4, 5 or 6."),
            Message("Never double a total of 8 or less: just hit it."),
        ),
    ),
    check=(
        Step("8 3 | 9 7", "double", after=Message("Double 11 against anything but an ace.")),
        Step("6 4 | K 7", "hit", after=Message("Double 10 only against a 2 to 9.")),
        Step("6 3 | 4 10", "double", after=Message("Double 9 against a 3 to 6.")),
        Step("7 2 | 7 10", "hit", after=Message("Double 9 only against a 3 to 6.")),
    ),
)

SOFT = Lesson(
    "soft",
    Message("Soft hands"),
    Message("An ace that counts 11 or 1"),
    DOUBLE_TABLE,
    hands=(
        Step(
            "A 6 | 8 10 | 3",
            "hit stand",
            Message(
                "This 17 is soft: its ace counts 11, and drops to 1 if it must. One card cannot "
                "bust it."
            ),
            Message("Never stand on soft 17 or less."),
        ),
        Step(
            "A 7 | 10 9 | 7 5",
            "hit hit stand",
            Message(
                "Soft 18 looks good, but it is behind a 9, 10 or ace. If the ace drops to 1, "
                "play on as usual."
            ),
            Message(
                "The ace dropped to 1, which left a hard 15. A hand is hard when no ace counts 11."
            ),
        ),
        Step(
            "A 8 | 10 8",
            "stand",
            Message("Soft 19 and 20 are strong enough to keep."),
            Message("Stand on soft 18 too, against a 2, 7 or 8."),
        ),
    ),
    check=(
        Step(
            "A 6 | 7 10", "hit", after=Message("Never stand on soft 17: one card cannot bust it.")
        ),
        Step("A 7 | 8 5", "stand", after=Message("Stand on soft 18 against a 2, 7 or 8.")),
        Step("A 7 | 9 6", "hit", after=Message("Hit soft 18 against a 9, 10 or ace.")),
    ),
)

SOFT_DOUBLE = Lesson(
    "soft-double",
    Message("Soft doubles"),
    Message("Bet more when you cannot bust"),
    DOUBLE_TABLE,
    hands=(
        Step(
            "A 7 | 6 10 | 2 Q",
            "double",
            Message(
                "One card cannot bust a soft hand, and this dealer is weak. Doubling gains "
                "{double:.1f} chips, and standing {stand:.1f}."
            ),
            Message("Double soft 17 and soft 18 against a 3 to 6."),
            figures={
                "double": Figure(Measure.GAIN, 3.8, "double"),
                "stand": Figure(Measure.GAIN, 2.8, "stand"),
            },
        ),
        Step(
            "A 5 | 4 9 | 10 6",
            "double",
            Message(
                "The lower your hand, the weaker the dealer must be. Double soft 15 and soft 16 "
                "against a 4 to 6."
            ),
            Message("Not this time. These doubles gain only a little, over many hands."),
        ),
        Step(
            "A 2 | 6 J | 5 7",
            "double",
            Message("Double soft 13 and soft 14 only against a 5 or 6."),
            Message("Against any other card, hit soft 13 and soft 14."),
        ),
    ),
    check=(
        Step("A 6 | 4 10", "double", after=Message("Double soft 17 and 18 against a 3 to 6.")),
        Step("A 3 | 3 9", "hit", after=Message("Double soft 13 and 14 only against a 5 or 6.")),
        Step("A 4 | 6 8", "double", after=Message("Double soft 15 and 16 against a 4 to 6.")),
    ),
)

SPLIT = Lesson(
    "split",
    Message("Splitting"),
    Message("Play a pair as two hands"),
    SPLIT_TABLE,
    hands=(
        Step(
            "8 8 | 7 10 | K 10",
            "split stand stand",
            Message(
                "A pair may be split into two hands, with a bet on each. Two 8s make a poor 16, "
                "but each is a fair start."
            ),
            Message("Always split 8s."),
        ),
        Step(
            "A A | 9 10 | K 9",
            "split",
            Message("Always split aces too. Each gets just one more card."),
            Message("After a split, an ace and a 10 are a plain 21, and not a blackjack."),
        ),
        Step(
            "K 10 | 6 10 | 3",
            "stand",
            Message(
                "Any two cards worth 10 are a pair, but never split them. Standing here gains "
                "{stand:.1f} chips on average."
            ),
            Message("Never split two 5s either. Play them as a total of 10."),
            figures={"stand": Figure(Measure.GAIN, 7.0, "stand")},
        ),
        Step(
            "7 7 | 5 10 | 10 9 8",
            "split stand stand",
            Message(
                "Against a weak dealer, with a 2 to 6, split the other pairs too: 2s, 3s, 6s, "
                "7s and 9s."
            ),
            Message(
                "That covers most pairs. At a table, the Chart button at the left shows the rest."
            ),
        ),
    ),
    check=(
        Step("8 8 | 10 7", "split", after=Message("Always split 8s and aces.")),
        Step(
            "5 5 | 6 10",
            "double",
            after=Message("Never split 5s. They make 10, which you double against a 2 to 9."),
        ),
        Step("6 6 | 4 10", "split", after=Message("Split 6s against a 2 to 6.")),
        Step("Q J | 5 9", "stand", after=Message("Never split 10s: 20 is too good to break up.")),
    ),
)

SURRENDER = Lesson(
    "surrender",
    InContext("a rule", "Surrender"),
    Message("Give up half, on the very worst hands"),
    SURRENDER_TABLE,
    hands=(
        Step(
            "10 6 | K 9",
            "surrender",
            Message(
                "Surrendering gives up the hand, and loses {half:.0f} of your 10 chips. Hitting "
                "here loses {hit:.1f} on average."
            ),
            Message(
                "Surrender hard 16 against a 9, 10 or ace. Never give up a soft hand, or two 8s."
            ),
            figures={
                "half": Figure(Measure.LOSS, 5, "surrender"),
                "hit": Figure(Measure.LOSS, 5.3, "hit"),
            },
        ),
        Step(
            "9 6 | 10 8",
            "surrender",
            Message("Surrender hard 15 too, but only against a 10."),
            Message("You may surrender only as your first move, and not every table allows it."),
        ),
        Step(
            "10 4 | Q 8 | 5",
            "hit stand",
            Message(
                "Every other hand is worth playing. Hitting this one loses {hit:.1f} chips on "
                "average, which is less than half."
            ),
            figures={"hit": Figure(Measure.LOSS, 4.6, "hit")},
        ),
    ),
    check=(
        Step("9 7 | A 6", "surrender", after=Message("Surrender hard 16 against a 9, 10 or ace.")),
        Step("10 6 | 8 5", "hit", after=Message("Against an 8, 16 is still worth a card.")),
        Step("10 5 | K 7", "surrender", after=Message("Surrender hard 15 against a 10.")),
    ),
)
