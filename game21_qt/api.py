"""The subcommands as functions. Each returns what `--json` prints, or raises `GameError`.

Keywords become the command's options, so the two read and refuse the same things.
`docs/interface.md` describes them.
"""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterable, Mapping
from typing import Any

from game21_qt.cards.card import Card
from game21_qt.cli.main import BAD_INPUT, ERROR_PREFIX, parse_command
from game21_qt.errors import GameError
from game21_qt.i18n.language import ENGLISH
from game21_qt.i18n.message import Message

__all__ = ["GameError", "analyze", "chart", "side_bet", "simulate"]

_File = str | os.PathLike[str]
_Number = float | str
_Rules = Mapping[str, object]
_Answer = dict[str, Any]


def analyze(
    file: _File | None = None,
    *,
    hand: str | Iterable[str | int | Card] | None = None,
    up: str | int | Card | Iterable[str | int | Card] | None = None,
    shoe: str | Iterable[int] | None = None,
    table: str | None = None,
    rules: _Rules | None = None,
    data_dir: _File | None = None,
) -> _Answer:
    """Return the exact value of each move on a hand."""
    words = _options(locals() | {"file": None})
    return _answer(["analyze", *words, *([] if file is None else ["--", _text(file)])])


def chart(
    *,
    chart: _File | None = None,
    table: str | None = None,
    rules: _Rules | None = None,
    data_dir: _File | None = None,
) -> _Answer:
    """Return basic strategy and the house edge, and the price of a `chart` if one is given."""
    return _answer(["chart", *_options(locals())])


def side_bet(
    name: str,
    *,
    pays: str | Iterable[int] | None = None,
    table: str | None = None,
    rules: _Rules | None = None,
    data_dir: _File | None = None,
) -> _Answer:
    """Return a side bet's house edge, and the chance of each way to win it."""
    pays = None if pays is None else _text(pays, "/")
    return _answer(["side-bet", *_options(locals() | {"name": None}), "--", _text(name)])


def simulate(
    *,
    rounds: _Number,
    table: str | None = None,
    rules: _Rules | None = None,
    data_dir: _File | None = None,
    strategy: _File | None = None,
    chart: _File | None = None,
    count: str | None = None,
    tags: str | Iterable[float] | None = None,
    indices: _File | None = None,
    rounding: str | None = None,
    estimate: str | None = None,
    ramp: str | Mapping[int, int] | Iterable[tuple[int, int]] | None = None,
    spread: _Number | None = None,
    sit_out_below: _Number | None = None,
    others: _Number | None = None,
    spots: _Number | None = None,
    bankroll: _Number | None = None,
    trip_rounds: _Number | None = None,
    seed: _Number | None = None,
    workers: _Number | None = None,
) -> _Answer:
    """Play many rounds, and return the edge and the risk."""
    words = _options(locals())
    # Workers that were started from here would each run the caller's script again.
    command = [sys.executable, "-P", "-m", "game21_qt", "simulate", "--json", *words]
    command.append(f"--language={ENGLISH}")  # Its errors are English, as the other functions' are.
    paths = os.pathsep.join(os.path.abspath(each) for each in sys.path)  # noqa: PTH100
    environment = os.environ | {"PYTHONPATH": paths, "PYTHONIOENCODING": "utf-8"}
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, env=environment
        )
    except (OSError, ValueError) as error:
        text = Message("a process could not be started: {reason}", reason=str(error))
        raise GameError(text) from error
    if done.returncode:
        raise _failure(done.returncode, done.stderr.decode(errors="replace"))
    return dict(json.loads(done.stdout))


def _answer(words: list[str]) -> _Answer:
    command, args = parse_command(words)
    return dict(json.loads(json.dumps(command.answer(args))))  # Plain types, as a reader gets.


def _failure(code: int, errors: str) -> GameError:
    last_line = errors.strip().rpartition("\n")[2]
    if code == BAD_INPUT or last_line.startswith(ERROR_PREFIX):
        return GameError(Message("{reason}", reason=last_line.removeprefix(ERROR_PREFIX)))
    error = GameError(Message("the simulation stopped with exit code {code}", code=code))
    error.add_note(errors)
    return error


def _options(keywords: Mapping[str, Any]) -> list[str]:
    """Return a function's arguments, from its `locals()`, as options. None is left out."""
    given = {name: value for name, value in keywords.items() if value is not None}
    rules = given.pop("rules", {})
    if not isinstance(rules, Mapping):
        raise GameError(
            Message("rules must be a dictionary, such as {example}", example={"decks": 2})
        )
    return [
        *(f"--{name.replace('_', '-')}={_text(value)}" for name, value in given.items()),
        *(f"--rule={key}={_text(value)}" for key, value in rules.items()),
    ]


def _text(value: object, separator: str = ", ") -> str:
    """Return a value as it would be typed.

    >>> _text({1: 2, 3: 8}), _text(["A", 10]), _text(True), _text(12.345)
    ('1:2, 3:8', 'A, 10', 'true', '12.345e0')
    """
    if isinstance(value, str | bytes | os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, Card):
        return value.code
    if isinstance(value, Iterable):
        items = value.items() if isinstance(value, Mapping) else value
        return separator.join(_text(item, ":") for item in items)
    # Three decimals would be read as thousands.
    return re.sub(r"^(-?[1-9]\d*\.\d{3})$", r"\1e0", str(value).lower())
