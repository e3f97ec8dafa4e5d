"""The headline, the reason and the bars agree. The coach, the editor and Retry share this view."""

import random
import re
from collections import Counter

import pytest

from game21_qt.analysis.advice import Advice, Prices, Standard
from game21_qt.analysis.coaching import advise
from game21_qt.analysis.sentences import short_sentence
from game21_qt.analysis.strategy import Strategy
from game21_qt.analysis.verdict import Verdict
from game21_qt.blackjack.composition import full_counts, without
from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.position import Position
from game21_qt.blackjack.tables import TABLES
from game21_qt.shell.settings import Settings
from game21_qt.shell.widgets.advice_view import AdviceView
from game21_qt.shell.widgets.move_colours import bar_colour
from tests.shell.test_mascot import LONGEST

STRIP = TABLES["vegas-strip"].rules
OFFER, LATER = (Move.INSURE, Move.DECLINE), (Move.HIT, Move.STAND)
FIRST = (*LATER, Move.DOUBLE, Move.SURRENDER)
SHOE = full_counts(6)

# What each argument from the prices claims, given the values and the headline's move.
CLAIMS = {
    "more than the 1 in 3": lambda v, m: m == "insure" and v[m] > 0,
    "less than the 1 in 3": lambda v, m: m == "decline" and v["insure"] < 0,
    "cannot cover": lambda v, m: list(v) == ["decline"],
    "worth the same": lambda v, m: sorted(v.values())[-2] == pytest.approx(v[m]),
    "more than the half": lambda v, m: m == "surrender",
    "less than the half": lambda v, m: -0.5 < v[m] < 0,
    "does not lose": lambda v, m: v[m] >= 0,
    "Two hands": lambda v, m: m == "split",
    "One hand of": lambda v, m: v[m] > v["split"] and m != "surrender",
    "leaves you ahead": lambda v, m: m == "double" and v[m] > 0,
    "lose more often": lambda v, m: m in LATER and v["double"] < 0,
    "free to draw again": lambda v, m: m == "hit" and v["double"] >= 0,
    "cannot take you over|worth the risk": lambda v, m: m == "hit",
    "take the risk|wins or ties": lambda v, m: m == "stand" and "hit" in v,
}
OTHER_GROUNDS = {"chart's move": "chart", "at a true count": "count", "at least as much": "yours"}


@pytest.fixture
def show(qtbot, tmp_path):
    settings = Settings(tmp_path)
    view = AdviceView(settings, None)
    qtbot.addWidget(view)
    view.resize(290, 600)

    def show(advice, standard="chart", played=None):
        if standard != settings.preferences.standard:
            settings.change(standard=str(standard))
        view.show_advice(advice, played)
        return view.ui

    return show


def position_of(cards, up, legal, shoe=SHOE):
    return Position(STRIP, cards, up, without(shoe, (*cards, up)), legal, 1000, spare_hands=1)


def random_position(rng):
    """A hand against a shoe that may be far from fresh, or nearly out."""
    first, second, up = (rng.choice([*range(1, 11), 10, 10]) for _ in range(3))
    second = 9 if {first, second} == {1, 10} else second
    cards, up, legal = rng.choice(
        [
            ((first, second), up, FIRST),
            ((first, first), up, (*FIRST, Move.SPLIT)),
            ((first, second), up, LATER),
            ((first, second), 1, OFFER),
            rng.choice([((1, 1), up, (Move.STAND, Move.SPLIT)), ((9, 9), 1, OFFER[1:])]),
        ]
    )
    most = rng.choice([1, 6, 6, 20, 20, 20])
    unseen = (*(rng.randint(most // 3, most) for _ in range(9)), rng.randint(most, 4 * most))
    return position_of(cards, up, legal)._replace(unseen=unseen)


def check_sentence(verdict, headline, is_mistake):
    """The fox's sentence agrees with the panel, has no jargon, and fits in the smallest boxes."""
    sentence, values = short_sentence(verdict), verdict.advice.prices.values
    assert sentence.startswith(f"{headline}: ") and ". " not in sentence
    assert not re.search("bust|soft|hard|index|shoe|chart|value", sentence)
    assert len(sentence) <= len(LONGEST)
    if chips := re.search(r"costs ([\d.]+) chips", sentence):
        loss = values[verdict.move] - values[verdict.played]
        assert float(chips[1]) == pytest.approx(10 * loss, abs=0.005)
    if verdict.advice.is_exact:
        assert ("costs" in sentence) == is_mistake
    else:
        assert not re.search(r"\d", sentence)


def ground_of(ui, advice, standard, played):
    """Check all that is shown against the prices, and return the ground that the reason gives."""
    values, wanted = advice.prices.values, advice.wanted[standard]
    is_mistake = played is not None and values[played] < values[wanted] - 1e-9
    move = played if played and not is_mistake else wanted
    ending = " was better" if is_mistake else " was right" if played else ""
    reason, caveat = ui.reason.text(), ui.disagreement.text()
    assert ui.headline.text() == move.title() + ending
    assert ("costs" in reason) == is_mistake
    check_sentence(Verdict(advice, standard, played), ui.headline.text(), is_mistake)

    if values[move] > max(values.values()) - 1e-9:
        (ground,) = [words for words in CLAIMS if re.search(words, reason)]
        assert CLAIMS[ground](values, move), reason
        assert ui.bars.bars[0][:2] == (move, move.title())
    else:
        assert not any(re.search(words, reason) for words in CLAIMS), reason
        (ground,) = [tag for words, tag in OTHER_GROUNDS.items() if words in reason]
        assert ground == ("yours" if move != wanted else "count" if advice.strategy else "chart")
        assert f"{move.title()} ({ground})" in [bar.name for bar in ui.bars.bars[1:]]
        assert re.search(rf"{advice.prices.best[:5]}\w*ing is worth more", caveat)
    assert ui.bars.chosen is move
    for bar in ui.bars.bars:
        assert 0 < bar.length <= 1
        assert (bar.length > ui.bars.break_even + 1e-9) == (values[bar.move] > 1e-9)
    return ground


def test_every_verdict_agrees_with_itself(show):
    rng, grounds = random.Random(4), Counter()
    positions = [random_position(rng) for _ in range(50)]
    positions.append(position_of((9, 9), 1, OFFER)._replace(unseen=(2,) * 9 + (9,)))  # A tie.
    positions += [position_of((6, 5), up, FIRST) for up in (6, 1)]  # Doubles that gain.
    for cards, up, legal in (((4, 4, 4, 4), 10, LATER), ((9, 9), 1, OFFER)):  # The last cards.
        positions.append(position_of(cards, up, legal)._replace(unseen=(0,) * 10))
    for standard in Standard:
        for position in positions:
            advice = advise(position, Strategy() if standard is Standard.INDEX else None)
            for played in (None, *position.legal):
                grounds[ground_of(show(advice, standard, played), advice, standard, played)] += 1
                grounds["inexact"] += not advice.is_exact
    assert set(+grounds) == {*CLAIMS, *OTHER_GROUNDS.values(), "inexact"}


@pytest.mark.parametrize(
    ("standard", "shoe", "headline", "reason", "caveat"),
    [
        ("chart", (*SHOE[:9], 120), "Decline", "Decline is the chart's move", "insuring"),
        ("index", (24, *[12] * 5, 40, 40, 40, 96), "Insure", "Insure is your play at", "declining"),
    ],
)
def test_insurance_where_the_standard_and_the_cards_left_disagree(
    show, standard, shoe, headline, reason, caveat
):
    advice = advise(
        position_of((9, 9), 1, OFFER, shoe), Strategy() if standard == "index" else None
    )
    ui = show(advice, standard)
    assert (ui.headline.text(), ui.reason.text()[: len(reason)]) == (headline, reason)
    chance = advice.prices.dealer[Outcome.BLACKJACK]
    assert ui.disagreement.text().endswith(
        f"{caveat} is worth more. The dealer has blackjack {chance:.1%} of the time."
    )


@pytest.mark.parametrize(
    ("betting", "cost", "words"),
    [
        (True, 0.14, "costs 1.40 chips on this bet, on average"),
        (True, 0.0004, "costs under 0.01 chips on average"),
        (False, 0.14, "is like losing 14 extra hands in every 100"),
        (False, 0.012, "is like losing 1 extra hand in every 100"),
        (False, 0.006, "is like losing 6 extra hands in every 1,000"),
        (False, 0.0004, "costs less than losing one hand in 1,000"),
        (False, 1.5, "is worse than losing an extra hand every time"),
    ],
)
def test_a_mistake_is_priced_in_chips_or_in_whole_hands(betting, cost, words):
    rules = STRIP if betting else TABLES["game21"].rules
    position = position_of((10, 4), 8, LATER)._replace(rules=rules)
    prices = Prices({Move.HIT: 0.6, Move.STAND: 0.6 - cost}, 0.5, {Outcome.BUST: 1})
    advice = Advice(position, prices, True, {Standard.CHART: Move.HIT})
    verdict = Verdict(advice, Standard.CHART, Move.STAND)
    assert short_sentence(verdict) == f"Hit was better: standing {words}."
    assert verdict.reason.startswith(f"Standing {words}. ")


def painted_lengths(widget):
    """The pixels in each bar, from the top down."""
    widget.resize(260, widget.height())
    image = widget.grab().toImage()
    fills = {
        bar_colour(bar.move, widget.palette(), is_faded=bar.move is not widget.chosen).rgb()
        for bar in widget.bars
    }
    lengths = [0]
    for y in range(image.height()):
        length = sum(image.pixel(x, y) in fills for x in range(image.width()))
        if length > 15:
            lengths[-1] = max(lengths[-1], length)
        elif lengths[-1]:
            lengths.append(0)
    return lengths[:-1]


@pytest.mark.parametrize(
    ("cards", "up", "legal"),
    [((10, 4), 8, FIRST[:3]), ((1, 7), 6, FIRST[:3]), ((10, 10), 6, FIRST)],
    ids=["all lose", "all gain", "mixed"],
)
def test_a_better_move_has_a_longer_bar(show, cards, up, legal):
    lengths = painted_lengths(show(advise(position_of(cards, up, legal))).bars)
    assert len(lengths) == len(legal)
    assert lengths == sorted(set(lengths), reverse=True)
