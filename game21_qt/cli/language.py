"""The `--language` option, and the language of argparse's own words."""

import argparse
from collections.abc import Sequence
from itertools import pairwise

from game21_qt.i18n.language import choose_language, language_codes, set_language, terminal_locales
from game21_qt.i18n.message import Message, tr

_OPTION = "--language"
_ARGPARSE_MESSAGES = {
    message.text: message
    for message in (
        Message("usage: "),
        Message("options"),
        Message("positional arguments"),
        Message("show this help message and exit"),
        Message("argument %(argument_name)s: %(message)s"),
        Message("expected one argument"),
        Message("ignored explicit argument %r"),
        Message("invalid choice: %(value)r (choose from %(choices)s)"),
        Message("not allowed with argument %s"),
        Message("the following arguments are required: %s"),
        Message("unrecognized arguments: %s"),
    )
}


def add_language_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        _OPTION, type=_code, choices=language_codes(), help=tr("the language, for this run")
    )


def language_option_length(words: Sequence[str]) -> int:
    """Return how many of the first words are `--language` and its value."""
    option, equals, _ = next(iter(words), "").partition("=")
    return 0 if option != _OPTION else 1 if equals else 2


def set_terminal_language(words: Sequence[str]) -> None:
    """Use the language that these arguments ask for, or else the system's.

    This comes before the parser, whose help and errors are in that language.
    """
    parts = (part for word in words for part in word.split("=", 1))
    asked = [_code(value) for option, value in pairwise(parts) if option == _OPTION]
    wanted = next((code for code in reversed(asked) if code in language_codes()), None)
    set_language(choose_language(wanted, terminal_locales()))
    # This is argparse's gettext, and Python ships no catalogue for it.
    vars(argparse)["_"] = lambda text: text and str(_ARGPARSE_MESSAGES.get(text, text))


def _code(text: str) -> str:
    return text.strip().lower()
