import random
import subprocess
import sys

import pytest

from game21_qt.blackjack.ramp import parse_ramp
from game21_qt.blackjack.rules import RULES, Rules
from game21_qt.cards.money import chips_text, decimal_text, parse_amount, parse_chips
from game21_qt.cards.number_parser import NumberError, parse_whole, read_share, read_whole
from game21_qt.errors import GameError
from game21_qt.i18n.numbers import format_number
from game21_qt.simulation.plan import parse_bankroll

NO_BREAK, NARROW, THIN = "\u00a0", "\u202f", "\u2009"
GROUP_MARKS = ("", ",", ".", " ", NO_BREAK, NARROW, THIN, "'", "’", "_")
HUNDREDTHS = {
    1000_00: [
        *(f"1{mark}000" for mark in GROUP_MARKS),
        *("1e3", "1E+3", "1.e3", "1.000e3", "1,000e3", "10000e-1", "+1,000", " 1000\n", "01000"),
        *("1000.", "1000.0", "1000.000000", "1,000.00", "1.000,00", "1 000,0", "1'000.00"),
        *("１，０００", "١٠٠٠", "\u200e1000\u200f", "\ufeff1000"),
    ],
    1_000_000_00: ["1,000,000", "1.000.000", "1 000 000", "1000,000", "1000 000", "1 000e3"],
    12_50: ["12.50", "12,50", "12.5", "12,5", "1,25e1", "1.250e1", "12.5000"],
    12_500_00: ["12.500", "12,500"],
    75: ["0.75", "0,75", ".75", ",75", "0.750", "0,750", ".750", "00.750", "75e−2"],
    -5_00: ["-5", "−5", "–5"],
    0: ["0", "−0", "0,00", "0.000"],
    (2**64 - 1) * 100: ["18446744073709551615", "18.446.744.073.709.551.615"],
    (2**53 + 1) * 100: ["9.007199254740993e15"],
}
REFUSED = {
    "": [
        *("", " ", "x", "nan", "inf", "-", ".", "e3", "1e", "--5", "5-", "0x10", "1/2", "$5"),
        *("10²", "½", "5k", "100%", "0.125", "1e-3", "1e1.5", "1\0", "\ud800"),
    ],
    "three digits after each mark": [
        *("1,00,000", "1.2.3", "1 00", "1 0000", "1'5", "1,,000", "5,", "0 750", "0,750,000"),
        *("1 000'000", "1,000 000", "1, 000", "1,00.5", "1.000.5", "5'"),
    ],
    "for thousands or for decimals": ["1,000.000", "1.000,000", "1 000,000", "1000.000", "1,0000"],
    "too many digits": ["1e999999999", "1e-999999999", "9" * 10**6, "1e" + "9" * 150],
}


def test_each_way_to_write_a_number():
    for value, texts in HUNDREDTHS.items():
        assert {text: read_whole(text, scale=100) for text in texts} == dict.fromkeys(texts, value)


@pytest.mark.parametrize("cause", REFUSED)
def test_what_is_unclear_is_refused_with_its_cause(cause):
    for text in REFUSED[cause]:
        with pytest.raises(NumberError) as refusal:
            read_whole(text, scale=100)
        assert cause in str(refusal.value.cause) if cause else not refusal.value.cause, text


@pytest.mark.parametrize(
    ("share", "texts"),
    [
        (0.75, ["0.75", "0,75", ".75", "0.750", "75%", "75 %", f"75{NARROW}%", "7.5e-1", "75,0%"]),
        (0.62125, ["62.125%", "62,125 %", "0,62125"]),
        (0.29, ["29%", "0.29"]),
        (2 / 3, [repr(2 / 3)]),
        (0, ["0", "0%", "Every round"]),
    ],
)
def test_a_share(share, texts):
    assert {RULES["penetration"].parse(text) for text in texts} == {share}


def test_a_refusal_gives_the_limits_and_the_cause():
    with pytest.raises(GameError) as refusal:
        parse_whole("1.000,000", "--rounds", 1, 5000)
    assert str(refusal.value) == (
        "--rounds must be a whole number from 1 to 5,000, not '1.000,000':"
        " its last mark could be for thousands or for decimals"
    )
    with pytest.raises(GameError, match="too many digits"):
        RULES["penetration"].parse("1e400")


def test_chips_may_have_a_currency_sign_but_units_may_not():
    for text in ("$20,000", "$ 20000.00", f"20.000{NO_BREAK}€", " £20 000", "20,000$"):
        assert parse_amount(text, example=5) == 20_000_00
        assert RULES["max_bet"].parse(text) == 20_000
    for text in ("$", "$$5", "$5€", "5$5", "50¢", "-$5"):
        with pytest.raises(GameError, match="not an amount"):
            parse_amount(text, example=5)
    with pytest.raises(GameError, match="units"):
        parse_bankroll("$20,000", "--bankroll")
    with pytest.raises(GameError, match="units"):
        parse_ramp("2:$50")


def test_a_number_in_a_file_never_has_a_thousands_point():
    assert Rules().changed({"max_bet": 1000.0}).max_bet == 1000
    with pytest.raises(GameError, match="whole number"):
        Rules().changed({"max_bet": 1.125})
    with pytest.raises(GameError, match="decimals"):
        parse_chips(str(5.125))


def test_any_amount_reads_back_however_it_is_written():
    rng = random.Random(21)
    for _ in range(2000):
        chips, cents = rng.randrange(10 ** rng.randint(1, 15)), rng.choice((0, rng.randrange(100)))
        amount, group = 100 * chips + cents, rng.choice(GROUP_MARKS)
        point = rng.choice([mark for mark in ".," if mark != group])
        typed = f"{chips:,}".replace(",", group)
        if cents or rng.random() < 0.3:
            typed += f"{point}{cents:02}"
        for text in (typed, f"{amount}e-2", chips_text(amount, signed=True), decimal_text(amount)):
            assert parse_amount(text, example=5) == amount, text
        whole = rng.randrange(-(2**64), 2**64)
        assert read_whole(format_number(whole, "+")) == whole
        share = rng.randrange(10**6) / 10**6
        assert read_share(format_number(share, ".4%")) == read_share(repr(share)) == share


def test_any_text_is_refused_or_keeps_its_digits():
    rng, accepted = random.Random(21), 0
    for _ in range(5000):
        text = "".join(rng.choices("00000125.,' _-+%", k=rng.randint(1, 9)))
        try:
            value = read_whole(text, scale=10**9)
        except NumberError:
            continue
        accepted += 1
        assert str(abs(value)).strip("0") == "".join(filter(str.isdigit, text)).strip("0"), text
        if not any(mark in text for mark in ".,' "):
            assert value == int(text) * 10**9
    assert accepted > 500


def test_the_parser_adds_nothing_heavy_to_the_start():
    code = "import sys, game21_qt.cli.options; print({'decimal', 'fractions'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
