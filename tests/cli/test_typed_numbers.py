"""Every option that takes a number takes it as people type it."""

import json
import re
import shlex

import pytest

from game21_qt.cli import simulate
from game21_qt.cli.main import main

STRIP = "--table vegas-strip"
REPLAY = f"replay {STRIP} --cards '6 10 5 7' --json"
ANALYZE = "analyze --hand '10 6' --up 9 --json --shoe"
SIMULATE = f"simulate {STRIP} --count hi-lo --rounds 100"


class StartedError(Exception):
    pass


@pytest.fixture
def run(capsys, monkeypatch):
    """Give what a command prints, or for `simulate` the plan and the workers that it starts."""

    def start(plan, _, workers):
        raise StartedError(plan, workers)

    def run(line, code=0):
        try:
            assert main(shlex.split(line)) == code, capsys.readouterr().err
        except StartedError as started:
            assert code == 0
            return started.args
        out, err = capsys.readouterr()
        return err if code else json.loads(out)

    monkeypatch.setattr(simulate, "Simulation", start)
    return run


@pytest.mark.parametrize("thousand", ["1,000", "1.000", "1 000", "1\u202f000", "1’000", "1e3"])
def test_a_thousand_in_every_option(run, thousand):
    n = shlex.quote(thousand)
    limits = f"--rule min_bet=1 --rule max_bet={n}"
    plan, _ = run(f"{SIMULATE} {limits} --rounds {n} --seed {n} --bankroll {n}")
    assert (plan.rounds, plan.seed, plan.bankroll, plan.table.rules.max_bet) == (1000,) * 4
    answer = run(f"{REPLAY} {limits} --bet {n} --bankroll {n} --seed {n}")
    assert answer["hands"][0]["bet"] == "1000.00" and "double" not in answer["legal"]
    if "," not in thousand:  # In a list, it parts the items.
        assert run(f"{SIMULATE} {limits} --ramp=−1:2,3:{n}")[0].ramp == ((-1, 2), (3, 1000))
        assert run(f"{ANALYZE} {n},9,9,9,9,9,9,9,9,{n}") == run(
            f"{ANALYZE} 1000,9,9,9,9,9,9,9,9,1000"
        )


def test_fractions_and_shares(run):
    plan, workers = run(f"{SIMULATE} --bankroll 12,50 --rule penetration=62,5% --workers 2,0")
    assert (plan.bankroll, plan.table.rules.penetration, workers) == (12.5, 0.625, 2)
    assert plan.bankroll_value == 62.5
    assert "the bankroll is 12.50" in run(f"{REPLAY} --bet 13 --bankroll 12,50", code=2)


@pytest.mark.parametrize("between", [",", ", ", " ", "\u00a0", "，", " ,\n"])
def test_a_list_is_parted_by_commas_or_spaces(run, between):
    counts = between.join(["4"] * 9 + ["160"])
    assert run(f"{ANALYZE} '{counts}'") == run(f"{ANALYZE} {'004,' * 9}160")
    assert run(f"{SIMULATE} --ramp '1:2{between}+3:4'")[0].ramp == ((1, 2), (3, 4))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"{ANALYZE} 4,4,4,4,4,4,4,4,1,000", "could be one count or two"),
        (f"{ANALYZE} 4,4,4,4,4,4,4,4,4,4²", "not a whole number from 0 to 10,000"),
        (f"{SIMULATE} --ramp 2:1,000", "a comma always begins another step"),
        (f"{SIMULATE} --rounds 1,000.000", "for thousands or for decimals"),
        (f"{SIMULATE} --bankroll 1e999999999", "too many digits"),
        (f"{SIMULATE} --bankroll 0.125", "two decimals"),
        (f"{SIMULATE} --rule decks=2.000", "from 1 to 8"),
        (f"{SIMULATE} --rule decks=2.0000000000000001", "from 1 to 8"),
        (f"{SIMULATE} --rule decks=200%", "from 1 to 8"),
        (f"{SIMULATE} --rule max_bet=1,00,0", "three digits after each mark"),
        (f"{REPLAY} --seed 18446744073709551616", "to 18,446,744,073,709,551,615"),
    ],
)
def test_what_is_unclear_is_refused_with_the_cause(run, line, cause):
    assert cause in run(line, code=2)


@pytest.mark.parametrize(
    "line",
    [
        f"{REPLAY} --bet",
        f"{REPLAY} --rule min_bet=100 --bet",
        f"{REPLAY} --rule min_bet=2000 --rule max_bet=5000 --bankroll",
        f"{SIMULATE} --rule max_bet=10 --ramp",
    ],
)
def test_an_errors_example_is_legal_in_its_place(run, line):
    example = re.search(r"(?:such as|as in) (.*?)(, not|$)", run(f"{line} lots", code=2))[1]
    assert run(f"{line} '{example}'")
