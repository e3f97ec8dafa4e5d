"""Rewrites the two tables in `docs/rules.md` from the rule descriptors and the built-in tables."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from game21_qt.blackjack.rule_descriptors import RuleDescriptor, Share, Switch, WholeNumber
from game21_qt.blackjack.rules import RULES
from game21_qt.blackjack.side_bets.rule import SideBetList
from game21_qt.blackjack.tables import TABLES

PAGE = Path(__file__).resolve().parent.parent / "docs" / "rules.md"


def with_current_tables(page: str) -> str:
    """Return the page with its two tables made afresh."""
    values = (
        [f"`{key}`", *(_as_typed(getattr(table.rules, key)) for table in TABLES.values())]
        for key in RULES
    )
    effects = (row for rule in RULES.values() for row in _effect_rows(rule))
    tables = [
        _markdown_table(["rule", *(f"`{name}`" for name in TABLES)], values),
        _markdown_table(["rule", "values", "effect"], effects),
    ]
    return re.sub(r"(?m)^\| rule \|.*\n(\|.*\n)*", lambda _: tables.pop(0), page)


def _effect_rows(rule: RuleDescriptor) -> Iterator[list[str]]:
    name = f"`{rule.key}`"
    if rule.help:
        yield [name, _allowed_values(rule), str(rule.help)]
        name = ""
    for value, option in rule.options.items():
        if option.help:
            yield [name, f"`{value}`", str(option.help)]
            name = ""


def _allowed_values(rule: RuleDescriptor) -> str:
    match rule:
        case Switch():
            return "true, false"
        case WholeNumber():
            return f"{rule.low:,} to {rule.high:,}"
        case SideBetList():
            return "`none`, or [up to two](side-bets.md)"
        case Share():
            return f"0, or {rule.low} to {rule.high}"
    return ", ".join(f"`{value}`" for value in rule.options)


def _as_typed(value: object) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value).lower()


def _markdown_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    head, *body = (f"| {' | '.join(row)} |\n".replace("|  |", "| |") for row in (headings, *rows))
    return "".join([head, "|---" * len(headings), "|\n", *body])


if __name__ == "__main__":
    PAGE.write_text(with_current_tables(PAGE.read_text("utf-8")), "utf-8", newline="\n")
