"""The last lessons: insurance, the house edge and a running count."""

from game21_qt.features.course.lesson import FULL_TABLE, Figure, Lesson, Measure, Step
from game21_qt.i18n.message import Message

INSURANCE = Lesson(
    "insurance",
    Message("Insurance"),
    Message("A side bet that is best refused"),
    FULL_TABLE,
    hands=(
        Step(
            "10 9 | A 7",
            "decline stand",
            Message(
                "Insurance is 5 more chips on the dealer having blackjack. It wins 10, but only "
                "{chance:.0%} of the time."
            ),
            Message(
                "To break even, insurance would have to win 1 time in 3. It falls short, so "
                "always decline it."
            ),
            figures={"chance": Figure(Measure.DEALER_BLACKJACK, 0.31)},
        ),
        Step(
            "K Q | A J",
            "decline",
            Message(
                "It is tempting to protect a 20. But insuring still loses {loss:.2f} chips on "
                "average."
            ),
            Message("This time it would have paid. That is luck: over many hands, it loses."),
            figures={"loss": Figure(Measure.LOSS, 0.44, "insure")},
        ),
        Step(
            "A K | A 8",
            "decline",
            Message(
                "With a blackjack, insurance is offered as even money: a sure 10 chips. It is "
                "the same bad bet."
            ),
            Message("Declining wins more in the long run."),
        ),
    ),
    check=(
        Step(
            "7 5 | A 6", "decline", after=Message("Insurance loses on average, whatever your hand.")
        ),
        Step(
            "J 10 | A 5",
            "decline",
            after=Message("A good hand does not make insurance a good bet."),
        ),
    ),
)

EDGE = Lesson(
    "edge",
    Message("The house edge"),
    Message("Why the house wins, and how slowly"),
    FULL_TABLE,
    hands=(
        Step(
            "10 3 | 9 7 | K",
            "hit",
            Message(
                "The casino is called the house. Why does it win in the end? Play this hand, "
                "and see."
            ),
            Message(
                "The dealer had only 16, and might have bust too. But you play first, so your "
                "bust loses anyway."
            ),
        ),
        Step(
            "A Q | 7 10",
            "",
            after=Message(
                "Blackjacks, doubles and splits win most of that back. With the best play, the "
                "house keeps {edge:.2%} of your bets."
            ),
            figures={"edge": Figure(Measure.HOUSE_EDGE, 0.0033, "vegas-strip")},
        ),
        Step(
            "K 9 | 8 9",
            "stand",
            Message(
                "That share is the house edge. An edge of {edge:.0%} takes {chips} chip of "
                "every 100 that you bet, on average."
            ),
            Message(
                "Luck swings far more than that in one evening. But no pattern of bets can "
                "change the edge."
            ),
            figures={
                "edge": Figure(Measure.SUPPOSED_EDGE, 0.01),
                "chips": Figure(Measure.TABLE_TAKE, 1, amount=100),
            },
        ),
        Step(
            "10 8 | 5 10 | 4",
            "stand",
            Message(
                "Rules matter. Where blackjack pays only 6 to 5, as at Single Deck, the edge is "
                "{edge:.2%}."
            ),
            Message(
                "The Lobby shows each table's edge. Mistakes come on top of it, and those you "
                "can avoid."
            ),
            figures={"edge": Figure(Measure.HOUSE_EDGE, 0.0155, "single-deck")},
        ),
    ),
    check=(
        Step(
            "",
            "",
            after=Message("{edge:.0%} of all that you bet is {answer} chips."),
            figures={
                "edge": Figure(Measure.SUPPOSED_EDGE, 0.01),
                "answer": Figure(Measure.TABLE_TAKE, 3, amount=300),
            },
            question=Message(
                "The edge is {edge:.0%}, and you bet 300 in all. What do you lose, on average?"
            ),
        ),
        Step(
            "",
            "",
            after=Message(
                "{edge:.0%} of all that you bet is {answer} chips, however you spread the bets."
            ),
            figures={
                "edge": Figure(Measure.SUPPOSED_EDGE, 0.02),
                "answer": Figure(Measure.TABLE_TAKE, 10, amount=500),
            },
            question=Message(
                "The edge is {edge:.0%}, and you bet 500 in all. What do you lose, on average?"
            ),
        ),
    ),
)

COUNT = Lesson(
    "count",
    Message("A running count"),
    Message("Follow the cards that have gone"),
    FULL_TABLE,
    hands=(
        Step(
            "6 5 | 4 6 | 9 8",
            "double",
            Message(
                "When small cards go, the cards left favour you. From 0, add 1 for each 2 to 6. "
                "Skip 7, 8 and 9."
            ),
            Message("What a card adds is called its tag. The sum so far is the running count."),
            figures={"answer": Figure(Measure.RUNNING_COUNT, 4)},
            question=Message("Count every card, the dealer's too"),
        ),
        Step(
            "K Q | A 9",
            "decline stand",
            Message(
                "10s, picture cards and aces are good for you, so take off 1 for each that "
                "goes. Start from 0."
            ),
            Message("This way of counting is called Hi-Lo."),
            figures={"answer": Figure(Measure.RUNNING_COUNT, -3)},
            question=Message("Count every card, the dealer's too"),
        ),
        Step(
            "10 4 | 6 K | 5",
            "stand",
            Message(
                "The count runs on from hand to hand, until the shuffle. A high and a low card "
                "cancel out."
            ),
            Message(
                "Counters bet more when the count is high. The Drills page trains it at speed."
            ),
            figures={"answer": Figure(Measure.RUNNING_COUNT, -2, amount=-3)},
            question=Message("The count was −3. What is it now?"),
        ),
    ),
    check=(
        Step(
            "9 7 | 5 3 | 2 8",
            "stand",
            after=Message("2 to 6 count +1, and 7, 8 and 9 count 0."),
            figures={"answer": Figure(Measure.RUNNING_COUNT, 3)},
            question=Message("Start from 0. What is the count?"),
        ),
        Step(
            "A 8 | J 4 | Q",
            "stand",
            after=Message("10s, picture cards and aces count −1."),
            figures={"answer": Figure(Measure.RUNNING_COUNT, -2)},
            question=Message("Start from 0. What is the count?"),
        ),
        Step(
            "10 3 | 2 6 | K",
            "stand",
            after=Message("Carry the count on from where it was."),
            figures={"answer": Figure(Measure.RUNNING_COUNT, 3, amount=2)},
            question=Message("Say the count was +2. What is it now?"),
        ),
    ),
)
