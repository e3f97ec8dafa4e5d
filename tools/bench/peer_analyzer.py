"""Runs the `strategy` program of Eric Farmer's blackjack analyzer 7.6."""

import os
import re
import resource
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from game21_qt.blackjack.rule_values import DoubleOn
from game21_qt.blackjack.rules import Rules

VARIABLE = "GAME21_PEER_ANALYZER"
HOW_TO_SUPPLY = (
    "Build the `strategy` program of https://github.com/possibly-wrong/blackjack "
    f"with g++ -O3, and give its path in {VARIABLE}."
)


def peer_program() -> Path | None:
    """Return the program that the environment names, if it names one."""
    return Path(name).resolve(strict=True) if (name := os.environ.get(VARIABLE)) else None


def peer_chart(program: Path, rules: Rules) -> tuple[float, float]:
    """Return the processor time of a whole run in ms, and the house edge that it finds.

    The rules must allow any double and four split hands, and the dealer must peek.
    """
    assert rules.double is DoubleOn.ANY and rules.split_hands == 4
    answers = (
        rules.hit_soft_17,
        True,  # Double on any total,
        True,  # and on soft hands.
        rules.double_on_any_cards,
        rules.double_after_split,
        True,  # Resplit.
        rules.resplit_aces,
        True,  # Splits by CDZ.
        rules.surrender,
    )
    win, stake = rules.natural_odds
    typed = [rules.decks, *("ny"[each] for each in answers), win / stake, "chart.txt", "0 0"]
    with TemporaryDirectory() as folder:
        start, text = _children_time(), "\n".join(map(str, typed))
        subprocess.run(
            [program], input=text.encode(), cwd=folder, capture_output=True, check=True, timeout=60
        )
        seconds, chart = _children_time() - start, Path(folder, "chart.txt").read_text("ascii")
    return 1000 * seconds, -float(re.findall(r"Total \| +(\S+)", chart)[0]) / 100


def _children_time() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime
