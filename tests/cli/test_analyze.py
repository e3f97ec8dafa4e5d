import json
import shlex
from pathlib import Path

import pytest

from game21_qt.cli.main import main

STRIP = "--table vegas-strip"
FIFTEEN = shlex.quote(str(Path(__file__).parents[1] / "data" / "fifteen.game"))


@pytest.fixture
def analyze(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(line):
        code = main(["analyze", *shlex.split(line)])
        out, err = capsys.readouterr()
        assert (code, err) == (0, "")
        return json.loads(out) if "--json" in line else " ".join(out.split())

    return run


def test_the_json(analyze):
    values = {"stand": -0.5409, "hit": -0.5346, "double": -1.0693, "surrender": -0.5}
    assert analyze(f"{STRIP} --hand '10 6' --up 10 --json") == {
        "best": "surrender",
        "ev": pytest.approx(values, abs=1e-4),
    }


@pytest.mark.parametrize(
    ("line", "moves"),
    [
        ("--hand '8 8' --up 6", "hit stand"),
        ("--hand 'A K' --up A", "hit stand"),
        ("--hand 'A K 10' --up 5", "hit stand"),
        (f"{STRIP} --hand 'K Q' --up A", "hit stand double split surrender"),
        (f"{STRIP} --hand '2 2 2' --up A", "hit stand"),
        (f"{STRIP} --rule auto_stand_21=false --hand '10 6 5' --up 5", "hit stand"),
        ("--table european --hand 'A 7' --up 5", "hit stand"),
        ("--table european --hand '5 5' --up 5", "hit stand double split"),
    ],
)
def test_only_legal_moves_are_priced(analyze, line, moves):
    assert list(analyze(f"{line} --json")["ev"]) == moves.split()


def test_insurance_is_priced_only_where_it_is_offered(analyze):
    answer = analyze(f"{STRIP} --hand '10 6' --up A --json")
    assert answer["insurance"] == pytest.approx(95 / 309 - 214 / 309 / 2)
    for line in ("--hand '10 6' --up A", f"{STRIP} --hand '10 2 4' --up A"):
        assert "insurance" not in analyze(f"{line} --json")


def test_a_given_shoe_includes_the_hand_and_the_up_card(analyze):
    line = f"{STRIP} --hand '8 8' --up 10 --json"
    assert analyze(f"{line} --shoe 4,4,4,4,4,4,4,4,4,16") == analyze(f"{line} --rule decks=1")
    only_tens_left = analyze(f"{STRIP} --hand '5 6' --up 6 --shoe 0,0,0,0,1,2,0,0,0,9 --json")
    assert only_tens_left["ev"] == {"hit": 1, "stand": 1, "double": 2, "surrender": -0.5}


def test_a_given_shoe_may_be_larger_than_the_tables(analyze):
    shoe = ",".join(["2500"] * 9 + ["10000"])
    assert analyze(f"--hand '2 2 2 2 2' --up 2 --shoe {shoe} --json")["best"] == "hit"


def test_for_people(analyze):
    text = analyze(f"{STRIP} --hand 'A 7' --up A")
    assert text.startswith("Vegas Strip: soft 18 against A Hit −0.0953 best Stand −0.1003")
    assert "given that the dealer has no blackjack" in text
    assert "Insurance, when offered: −0.0340" in text
    assert "Dealer ends on 17 18 19 20 21 Bust" in text
    assert "gain in hands." in analyze("--hand '10 6' --up 10")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("missing.game --up 5", "not both"),
        ("missing.game", "cannot open missing.game"),
        ("--up 5", "required: --hand"),
        ("--hand 10 --up 5", "at least two cards"),
        ("--hand '10 6' --up '5 5'", "exactly one card"),
        ("--hand '10 X' --up 5", "'X' is not a card"),
        ("--hand '10 6 K' --up 5", "10 6 K is bust at 26, so there is no move"),
        ("--hand '10 6 K 2' --up 5", "10 6 K is bust at 26, so it cannot take another"),
        (f"{STRIP} --hand 'A K' --up A", "A K is a blackjack"),
        ("--table european --hand 'A K' --up 10", "A K is a blackjack"),
        ("--table duke-jack --hand 'A K 5' --up 5", "blackjack, so it cannot take another"),
        (f"{STRIP} --hand '7 7 7' --up 5", "stands on 21 by itself"),
        ("--hand 'AS 5' --up AS", "no AS left"),
        ("--hand '2 2 2 2' --up 2", "no 2 left"),
        ("--hand '5 5' --up 5 --shoe 4,4,4,4,2,4,4,4,4,16", "need 3 × 5, but --shoe has 2"),
        ("--hand '5 5' --up 5 --shoe 4,4,4", "give 10 counts"),
        *(
            (f"--hand '5 5' --up 5 --shoe 4,4,4,4,4,4,4,4,4,{count}", "not a whole number")
            for count in ("-1", "1.5", "nan", "10001", "9" * 5000)
        ),
        ("--hand '5 6' --up 7 --shoe 0,0,0,0,1,1,1,0,0,0", "no exact answer"),
        ("--hand '5 6' --up 7 --shoe 0,2,0,0,1,1,1,0,0,0", "no exact answer"),
        (f"{STRIP} --hand '8 8' --up 6 --shoe 0,0,0,0,0,1,0,4,0,4", "no exact answer"),
        (f"{STRIP} --hand '10 6' --up A --shoe 1,0,0,0,0,1,0,0,0,20", "sure to have blackjack"),
    ],
    ids=lambda text: text[:60],
)
def test_bad_input(capsys, line, cause):
    assert main(["analyze", *shlex.split(line)]) == 2
    out, err = capsys.readouterr()
    assert not out and cause in err and err.count("\n") == 1


@pytest.mark.parametrize("flags", ["", STRIP, "--rule decks=2", "--shoe 9,9,9,9,9,9,9,9,9,9"])
def test_a_file_is_priced_as_its_face_up_cards(analyze, flags):
    assert analyze(f"{FIFTEEN} {flags} --json") == analyze(f"--hand 'Q 5' --up 9 {flags} --json")


def test_a_file_without_a_hand_has_no_price(capsys, tmp_path):
    path = tmp_path / "bare.game"
    path.write_text('{"mode": "board"}')
    assert main(["analyze", str(path)]) == 2
    assert "bare.game: advice needs two cards" in capsys.readouterr().err


def test_double_exposure_takes_both_of_the_dealers_cards(analyze, capsys):
    answer = analyze("--table double-exposure --hand '10 8' --up '10 8' --json")
    assert (answer["best"], answer["ev"]["stand"]) == ("hit", -1)
    assert main(["analyze", "--table=double-exposure", "--hand=10 8", "--up=10"]) == 2
    assert "needs two cards" in capsys.readouterr().err


def test_suits_count_in_spanish_21_and_are_mixed_unless_they_are_given(analyze):
    def hit(hand):
        return analyze(f"--table spanish-21 --hand '{hand}' --up 10 --json")["ev"]["hit"]

    assert hit("6 7") == hit("6H 7D") < hit("6H 7H") < hit("6S 7S")
    assert {hit(f"6 7{suit}") for suit in "SHDC"} == {hit(f"6{suit} 7") for suit in "SHDC"}
    assert hit("6 7S") == hit("6 7")


@pytest.mark.parametrize(
    "line", ["analyze --hand=10H,6 --up=9 --shoe=4,4,4,4,4,4,4,4,4,12", "replay --cards=10,6,5"]
)
def test_a_pip_ten_at_spanish_21_is_refused_with_the_reason(line, capsys):
    assert main([*line.split(), "--table=spanish-21"]) == 2
    assert "Spanish 21 has no 10s" in capsys.readouterr().err


@pytest.mark.parametrize("hand", ["8,8", "10,10", "10,6", "9,7"])
def test_a_late_surrender_is_worth_exactly_half_the_bet(analyze, hand):
    assert analyze(f"--table vegas-strip --hand {hand} --up A --json")["ev"]["surrender"] == -0.5


def test_an_early_surrender_is_priced_before_the_peek(analyze):
    late = analyze(f"{STRIP} --hand '10 4' --up 10 --json")["ev"]
    early = analyze(f"{STRIP} --rule early_surrender=ten --hand '10 4' --up 10 --json")
    natural = 24 / 309
    assert (early["best"], early["ev"]["surrender"]) == ("surrender", pytest.approx(-0.5))
    assert early["ev"]["hit"] == pytest.approx((1 - natural) * late["hit"] - natural)
