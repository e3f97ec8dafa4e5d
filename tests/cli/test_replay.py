import json
import shlex
from pathlib import Path

import pytest

from game21_qt.cli.main import main
from game21_qt.storage.example_deals import examples
from tests.blackjack.scripted import CASES
from tests.blackjack.test_floor_rounds import CASES as FLOOR_CASES

STRIP = "--table vegas-strip"
FIFTEEN = shlex.quote(str(Path(__file__).parents[1] / "data" / "fifteen.game"))


@pytest.fixture
def replay(capsys):
    def run(line):
        code = main(["replay", *shlex.split(line)])
        out, err = capsys.readouterr()
        assert (code, err) == (0, "")
        return (
            json.loads(out)
            if "--json" in line
            else [" ".join(row.split()) for row in out.splitlines()]
        )

    return run


@pytest.fixture(autouse=True)
def plain_terminal(monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.delenv("FORCE_COLOR", raising=False)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_reference_round(replay, case):
    line = f"--json --table {case['table']} --cards '{case['cards']}' --moves '{case['moves']}'"
    line += "".join(f" --rule {key}={value}" for key, value in case["rules"].items())
    answer = replay(line + (f" --bet {case['bet']}" if case["bet"] else ""))
    assert (answer["finished"], answer["legal"], answer["net"]) == (True, [], case["net"])
    assert answer["dealer"]["total"] == case["dealer_total"]
    assert [hand["total"] for hand in answer["hands"]] == case["totals"]
    assert [hand["outcome"] for hand in answer["hands"]] == case["outcomes"]


@pytest.mark.parametrize("case", FLOOR_CASES, ids=lambda case: case["name"])
def test_reference_round_of_the_rarer_games(replay, case):
    line = f"--json --table {case['table']} --cards '{case['cards']}' --moves '{case['moves']}'"
    line += "".join(f" --rule {key}={value}" for key, value in case["rules"].items())
    line += "".join(f" --side {key}={chips}" for key, chips in case["side"].items())
    answer = replay(f"{line} --bet {case['bet']}")
    assert (answer["finished"], answer["net"]) == (True, case["net"])
    assert {each["name"]: float(each["bet"]) for each in answer.get("side_bets", [])} == case[
        "side"
    ]


def test_side_bets_are_paid_apart_and_are_part_of_the_net(replay):
    line = f"{STRIP} --bet 10 --side 21+3=5 --side Buster=2 --cards '10H 9H 4H KS'"
    waiting, settled = replay(f"{line} --json"), replay(f"{line} --moves stand --json")
    assert [each["net"] for each in waiting["side_bets"]] == [None, None]
    assert settled["side_bets"] == [
        {"name": "21+3", "bet": "5.00", "net": "25.00"},
        {"name": "buster", "bet": "2.00", "net": "-2.00"},
    ]
    assert settled["net"] == "13.00"
    assert replay(f"{line} --moves stand")[3:5] == ["21+3 bet 5 +25", "Buster bet 2 −2"]


def test_a_side_bet_has_the_pays_of_a_table_that_offers_it(replay):
    line = f"{STRIP} --rule side_bets=21+3=9/9/9/9/9 --side 21+3=5 --side match-the-dealer=1"
    answer = replay(f"{line} --cards '9H 9H 4H KS' --moves stand --json")
    assert [each["net"] for each in answer["side_bets"]] == ["45.00", "11.00"]


def test_a_side_bet_can_be_placed_on_a_file(replay):
    answer = replay(f"{FIFTEEN} {STRIP} --side lucky-ladies=3 --moves stand --json")
    assert answer["side_bets"] == [{"name": "lucky-ladies", "bet": "3.00", "net": "-3.00"}]


def test_the_houses_stakes_are_shown(replay):
    line = "--table free-bet --cards '8S 8C 8H KD 3S QH AD' --moves 'split double stand'"
    hands = replay(f"{line} --json")["hands"]
    assert [(hand["bet"], hand["free"]) for hand in hands] == [("5.00", "5.00"), ("0.00", "5.00")]
    assert replay(line)[2:4] == [
        "Hand 1 8S 3S QH 21 bet 5, free bet 5 win",
        "Hand 2 8H AD Soft 19 free bet 5 win",
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--side buster=5", "needs a table with betting"),
        (f"{STRIP} --side buster", "takes name=chips"),
        (f"{STRIP} --side insurance=5", "there is no side bet 'insurance'"),
        (f"{STRIP} --side buster=5 --side buster=6", "names buster twice"),
        (f"{STRIP} --side buster=x", "'x' is not an amount"),
        *((f"{STRIP} --side buster={chips}", "whole chips, 1 to 500") for chips in (0, 1.5, 501)),
        (f"{STRIP} --bankroll 12 --side buster=5 --side 21+3=5", "the other bets leave 2"),
    ],
)
def test_a_bad_side_bet_is_refused(capsys, line, cause):
    assert main(["replay", *shlex.split(line)]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1) and cause in err


def test_the_json_of_a_finished_round(replay):
    assert replay(f"{STRIP} --cards 'a♠,9s,KD,7h' --json") == {
        "finished": True,
        "legal": [],
        "net": "7.50",
        "dealer": {"cards": ["9S", "7H"], "total": 16},
        "hands": [{"cards": ["AS", "KD"], "total": 21, "bet": "5.00", "outcome": "blackjack"}],
    }


def test_the_json_of_an_unfinished_round_hides_the_hole_card(replay):
    assert replay("--cards 'TS AH 6C KD' --json") == {
        "finished": False,
        "legal": ["hit", "stand"],
        "net": None,
        "dealer": {"cards": ["AH"], "total": 11},
        "hands": [{"cards": ["10S", "6C"], "total": 16, "bet": None, "outcome": None}],
    }


def test_a_doubled_hand_shows_its_whole_bet(replay):
    answer = replay(f"{STRIP} --cards '6 10 5 7 9' --moves DOUBLE --bet 25 --json")
    assert (answer["hands"][0]["bet"], answer["net"]) == ("50.00", "50.00")


@pytest.mark.parametrize(("bankroll", "can_insure"), [("7.5", True), ("7.49", False)])
def test_the_bankroll_limits_the_moves(replay, bankroll, can_insure):
    answer = replay(f"{STRIP} --cards '10 A 6 5' --bankroll {bankroll} --json")
    assert ("insure" in answer["legal"]) == can_insure


def test_rules_are_changed_together_in_any_order(replay):
    rules = "--rule double=any --rule betting=true --rule min_bet=600 --rule max_bet=900"
    answer = replay(f"{rules} --bankroll 1200 --cards '6 10 5 7 9' --moves double --json")
    assert answer["net"] == "1200.00"


def test_the_seed_decides_the_cards_that_are_not_given(replay):
    first, again, other = (replay(f"--cards AS --seed {seed} --json") for seed in (0, 0, 1))
    assert first == again != other
    assert first["hands"][0]["cards"][0] == other["hands"][0]["cards"][0] == "AS"


def test_a_split_for_people(replay):
    assert replay(f"{STRIP} --cards '8S 9S 8H TS 6S TH AS' --moves 'split hit stand'") == [
        "Vegas Strip",
        "Dealer 9S 10S 19",
        "Hand 1 8S 6S 10H Bust 24 bet 5 bust",
        "Hand 2 8H AS Soft 19 bet 5 push",
        "Dealer has 19: 1 lost, 1 pushed (−5)",
    ]


def test_an_unfinished_round_for_people(replay):
    assert replay(f"{STRIP} --cards 'TS AH 6C KD'")[1:] == [
        "Dealer AH ?? 11",
        "You 10S 6C 16 bet 5",
        "Insurance for 2.50? Moves on offer: insure, decline",
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("missing.game", "cannot open missing.game"),
        (f"{FIFTEEN} --cards QS", "no QS left"),
        ("--cards 'A 1'", "'1' is not a card"),
        ("--cards '[/bold]'", "'[/BOLD]' is not a card"),
        ("--cards 'AS AS'", "no AS left"),
        ("--cards=--", "needs a value"),
        ("--moves fold", "'fold' is not a move"),
        ("--cards '8 9 8 9' --moves split", "move 1: cannot split: this table has no split"),
        ("--cards '10 9 9 9' --moves 'stand hit'", "move 2: hit is left over"),
        ("--table duke-jack --cards 'A 9 K 9' --moves stand", "move 1: stand is left over"),
        ("--table moon", "no table 'moon'"),
        ("--table ''", "no table ''"),
        ("--rule decks", "key=value"),
        ("--rule decks=9", "decks must be"),
        ("--rule surrender=true", "without betting"),
        ("--bet 10", "--bet needs a table with betting"),
        ("--bankroll 10", "--bankroll needs a table with betting"),
        (f"{STRIP} --bet 0", "5 to 500"),
        (f"{STRIP} --bet 7.5", "whole chips"),
        (f"{STRIP} --bet -5", "'-5' is not an amount"),
        (f"{STRIP} --bet nan", "'nan' is not an amount"),
        (f"{STRIP} --bankroll 0", "the bankroll is 0"),
        ("--seed x", "--seed: 'x' is not a whole number"),
        ("--seed -1", "--seed: '-1' is not a whole number"),
        ("--seed", "expected one argument"),
        ("--tab game21", "--tab"),
        ("'--two\nlines'", "--two lines"),
        pytest.param("--" + "x" * 10_000, "unrecognized", id="very long"),
    ],
)
def test_bad_input_exits_2_with_one_line_that_names_the_cause(capsys, line, cause):
    assert main(["replay", *shlex.split(line)]) == 2
    out, err = capsys.readouterr()
    assert out == ""
    assert cause in err
    assert err.count("\n") == 1 and len(err) < 500


def test_a_file_is_played_and_cards_fill_its_gaps(replay):
    answer = replay(f"{FIFTEEN} --cards 5C --moves 'hit stand' --json")
    assert answer["dealer"]["cards"] == ["9C", "10D"]
    assert answer["hands"] == [
        {"cards": ["QS", "5H", "5C"], "total": 20, "bet": None, "outcome": "win"}
    ]


@pytest.mark.parametrize(
    ("flags", "bet", "legal"),
    [
        ("", "10.00", "hit stand double"),
        ("--bet 25 --rule surrender=true", "25.00", "hit stand double surrender"),
        ("--rule min_bet=50", "50.00", "hit stand double"),
        ("--bankroll 10", "10.00", "hit stand"),
        ("--table game21", None, "hit stand"),
    ],
)
def test_flags_outrank_the_file(replay, flags, bet, legal):
    answer = replay(f"{shlex.quote(str(examples()[0]))} {flags} --json")
    assert (answer["hands"][0]["bet"], answer["legal"]) == (bet, legal.split())


def test_an_impossible_file_is_refused_unless_a_flag_makes_it_possible(replay, capsys, tmp_path):
    path = tmp_path / "twins.game"
    path.write_text('{"game21": {"next": "AS AS"}}')
    assert main(["replay", str(path)]) == 2
    assert "twins.game: card 2 of the next cards is impossible" in capsys.readouterr().err
    answer = replay(f"{shlex.quote(str(path))} --rule decks=2 --cards '2 3 4 5' --moves hit --json")
    assert answer["hands"][0]["cards"][2] == "AS"
