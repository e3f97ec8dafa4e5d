"""The rule that says which side bets a table offers, as in `21+3=9/9/9/9/9 buster`."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from game21_qt.blackjack.rule_descriptors import RuleDescriptor
from game21_qt.blackjack.side_bets.registry import find_side_bet
from game21_qt.blackjack.side_bets.side_bet import Pays, SideBet
from game21_qt.cards.number_parser import parse_whole
from game21_qt.errors import GameError
from game21_qt.i18n.message import InContext, Message, Plural

NO_SIDE_BETS = "none"
MAX_SIDE_BETS = 2
MAX_PAYS = 100_000
_BETWEEN_BETS = re.compile(r";|[\s,](?!\d{3})")  # Before three digits, these group a thousand.


class SideBetList(RuleDescriptor):
    """A rule whose value is the text that `side_bets_text` writes."""

    def value_text(self, value: Any) -> Message:
        names = [str(find_side_bet(key).name) for key in read_side_bets(value)]
        return (
            Message("{names}", names=", ".join(names)) if names else InContext("side bets", "None")
        )

    def _accept(self, value: object) -> str | None:
        return side_bets_text(read_side_bets(value)) if isinstance(value, str) else None

    def _from_text(self, text: str) -> object:
        return text

    def _refusal(self) -> Message:
        return Message("{key} must be text such as 21+3, not {value}")


@lru_cache(maxsize=64)
def read_side_bets(text: str) -> Mapping[str, Pays]:
    """Return the pays of each side bet that is named, by its key, or raise `GameError`.

    >>> read_side_bets("perfect-pairs, match-the-dealer = 9 / 4")
    {'perfect-pairs': (25, 12, 6), 'match-the-dealer': (9, 4)}
    """
    tight = "/".join(part.strip() for part in text.split("/"))
    tight = "=".join(part.strip() for part in tight.split("="))
    words = [word for word in _BETWEEN_BETS.split(tight) if word]
    if words == [NO_SIDE_BETS]:
        return {}
    offered: dict[str, Pays] = {}
    for word in words:
        name, has_pays, pays = word.partition("=")
        side_bet = find_side_bet(name)
        if (key := side_bet.key) in offered:
            raise GameError(Message("a table cannot offer {name} twice", name=side_bet.name))
        offered[key] = read_pays(side_bet, pays) if has_pays else side_bet.default_pays()
    if len(offered) > MAX_SIDE_BETS:
        raise GameError(Message("a table offers at most {most} side bets", most=MAX_SIDE_BETS))
    return offered


def read_pays(side_bet: type[SideBet], text: str) -> Pays:
    """Return the pays in a list such as `25/12/6`, or raise `GameError`."""
    parts = text.split("/")
    if len(parts) != len(side_bet.lines):
        raise GameError(
            Plural(
                "{name} needs {count} pay, as in {example}",
                "{name} needs {count} pays, as in {example}",
                len(side_bet.lines),
                name=side_bet.name,
                example=pays_text(side_bet.default_pays()),
            )
        )
    name = Message("each pay of {name}", name=side_bet.name)
    return tuple(parse_whole(part, name, 1, MAX_PAYS) for part in parts)


def pays_text(pays: Pays) -> str:
    """Return pays as `read_pays` reads them."""
    return "/".join(map(str, pays))


def side_bets_text(offered: Mapping[str, Pays]) -> str:
    """Return side bets as `read_side_bets` reads them, without pays that are the default."""
    words = (
        key if pays == find_side_bet(key).default_pays() else f"{key}={pays_text(pays)}"
        for key, pays in offered.items()
    )
    return " ".join(words) or NO_SIDE_BETS
