"""Options that several commands share. The window waits for this module: keep it light."""

import argparse
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from game21_qt.blackjack.table_names import TABLE_NAMES
from game21_qt.cli.data_folder import add_data_option, data_folder
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message, tr

if TYPE_CHECKING:
    from game21_qt.blackjack.tables import TableRules
    from game21_qt.storage.game_file import GameFile


def add_table_options(parser: argparse.ArgumentParser) -> None:
    """Add `--table`, `--rule`, and the `--data-dir` in which tables have been named."""
    parser.add_argument(
        "--table",
        metavar="NAME",
        help=tr("one of {names}, or one that you have named", names=", ".join(TABLE_NAMES)),
    )
    parser.add_argument(
        "--rule",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help=tr("change one rule of the table, as in decks=2; may be repeated"),
    )
    add_data_option(parser)


def chosen_table(
    args: argparse.Namespace,
    others: "Iterable[TableRules] | None" = None,
    default: "TableRules | None" = None,
) -> "TableRules":
    """Return the table that `--table` and `--rule` ask for.

    It is a built-in one or one of `others`, which are by default those named in the data folder.
    """
    from game21_qt.blackjack.tables import TABLES, find_table

    if args.data_dir is not None:
        data_folder(args)  # A bad one is refused, even if it is not needed.
    others = _named_tables(args) if others is None else others
    table = (default or TABLES["game21"]) if args.table is None else find_table(args.table, others)
    changes: dict[str, str] = {}
    for rule in args.rule:
        key, equals, value = rule.partition("=")
        if not equals:
            raise GameError(
                Message("--rule takes key=value, as in decks=2, not {given}", given=quoted(rule))
            )
        changes[key] = value
    # All at once, as some rules are allowed only together.
    return table.changed(changes)


def _named_tables(args: argparse.Namespace) -> Iterator["TableRules"]:
    """Yield the named tables. The folder is read only if a built-in one will not do."""
    from game21_qt.storage.named_tables import named_tables

    yield from named_tables(data_folder(args))


def file_name(text: str) -> Path:
    """Parse the name of a file, as an argparse type."""
    if not text.strip():
        raise argparse.ArgumentTypeError(tr("it needs the name of a file"))
    return Path(os.path.expanduser(text))  # noqa: PTH111 (it never raises)


def add_file_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE.game",
        help=tr("a deal; options outrank its rules"),
    )


def deal_from(
    args: argparse.Namespace, path: Path, others: "Iterable[TableRules] | None" = None
) -> "GameFile":
    """Read a `.game` file, with `--table` in place of its table and `--rule` applied."""
    from game21_qt.storage.game_file import read_game_file  # Most launches name no file.

    file = read_game_file(path)
    table = chosen_table(args, others, default=file.deal.table)
    return file._replace(deal=file.deal._replace(table=table))


def add_json_option(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument("--json", action="store_true", help=tr("print one JSON object"))


def print_json(obj: object) -> None:
    import json

    print(json.dumps(obj, allow_nan=False))


def whole_number(text: str, low: int, high: int) -> int:
    """Parse a whole number from `low` to `high`, for an argparse type."""
    from game21_qt.cards.number_parser import NumberError, read_whole

    try:
        if low <= (number := read_whole(text)) <= high:
            return number
        raise NumberError
    except NumberError as error:
        refusal = Message(
            "{text} is not a whole number from {low} to {high}",
            text=quoted(text),
            low=low,
            high=high,
        )
        raise argparse.ArgumentTypeError(str(error.explaining(refusal))) from None


def seed(text: str) -> int:
    """Parse the value of `--seed`, as an argparse type."""
    from game21_qt.cards.shoe import MAX_SEED

    return whole_number(text, 0, MAX_SEED)
