"""Rewrites the tables in `docs/rules.md` from the rule descriptors and the built-in tables."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from pathlib import Path

from game21_qt.blackjack.rule_descriptors import RuleDescriptor, Share, Switch, WholeNumber
from game21_qt.blackjack.rules import COMMON_KEYS, RULES, Rules
from game21_qt.blackjack.side_bets.rule import SideBetList
from game21_qt.blackjack.tables import TABLES

PAGE = Path(__file__).resolve().parent.parent / "docs" / "rules.md"


def with_current_tables(page: str) -> str:
    """Return the page with its three tables made afresh."""
    plain, strip = TABLES["game21"].rules, TABLES["vegas-strip"].rules
    classic = [name for name, table in TABLES.items() if table.rules.variant is plain.variant]
    effects = (row for rule in RULES.values() for row in _effect_rows(rule))
    tables = [
        _values_table(classic, plain, always=COMMON_KEYS),
        _values_table([name for name in TABLES if name not in classic], strip),
        _markdown_table(["rule", "values", "effect"], effects),
    ]
    return re.sub(r"(?m)^\| rule \|.*\n(\|.*\n)*", lambda _: tables.pop(0), page)


def _values_table(names: Sequence[str], base: Rules, always: Container[str] = ()) -> str:
    """Return these tables' values of the rules `always`, and of those where one leaves `base`."""
    values = {key: [getattr(TABLES[name].rules, key) for name in names] for key in RULES}
    rows = (
        [f"`{key}`", *map(_as_typed, row)]
        for key, row in values.items()
        if key in always or set(row) != {getattr(base, key)}
    )
    return _markdown_table(["rule", *(f"`{name}`" for name in names)], rows)


def _effect_rows(rule: RuleDescriptor) -> Iterator[list[str]]:
    name = f"`{rule.key}`"
    if rule.key not in COMMON_KEYS:
        name += f" ({_as_typed(rule.default)})"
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
