"""Decides which card each of a deck's files shows. A number that could mean two is not used."""

import filecmp
import re
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game21_qt.errors import GameError
from game21_qt.i18n.message import Message
from game21_qt.table.themes.names import RANKS, CardName, Flaws, scale_of
from game21_qt.table.themes.reading import IMAGE_SUFFIXES, SVG_SUFFIXES

SUFFIXES = (*SVG_SUFFIXES, *IMAGE_SUFFIXES)  # The sharpest first.

_ACE_LOW = dict(enumerate(RANKS, start=1))
_PIPS = {number: rank for number, rank in _ACE_LOW.items() if number <= 10}
_TAROCK = _PIPS | {11: "J", 13: "Q", 14: "K"}  # 12 is the cavalier.
_POKERTH = [rank + suit for suit in "DHSC" for rank in (*RANKS[1:], "A")]
_MIN_FILES_IN_SUIT = 4
_STYLE_FILE_HEAD = 4096  # Bytes.


class DeckFiles(NamedTuple):
    """A deck's files by card, and why any cards that seem to be there are not used."""

    files: dict[str, Path]
    doubts: Flaws


def best_file_first(file: Path) -> tuple[int, float, int, Path]:
    """Return a sort key that puts the best of several files for one card first."""
    return SUFFIXES.index(file.suffix.lower()), -scale_of(file.stem), len(file.name), file


def by_rank_and_suit(names: dict[Path, CardName], folder: str) -> DeckFiles:
    """Return the faces among files that are named with a rank and a suit."""
    suits = Counter(name.suit for name in names.values())
    others = [suit for suit in suits if suit not in "SHDC" and suits[suit] >= _MIN_FILES_IN_SUIT]
    if others and not suits.keys() >= set("SHDC"):  # C may then be cups, or cœurs.
        raise GameError(
            Message(
                "{folder} has the suits {suits}, which are not S, H, D and C",
                folder=folder,
                suits=", ".join(sorted(suits)),
            )
        )
    names = {file: name for file, name in names.items() if name.suit in "SHDC"}
    ranks, doubt = _numbered_ranks(names, folder)
    deck = DeckFiles({}, {})
    # A word or a letter says more surely than a number which court card it is.
    for file in sorted(
        names, key=lambda file: (_is_court_number(names[file]), best_file_first(file))
    ):
        rank, suit = names[file]
        if meant := ranks.get(rank) if isinstance(rank, int) else rank:
            deck.files.setdefault(meant + suit, file)
    if doubt:
        deck.doubts.update({r + s: doubt for r in RANKS if r not in ranks.values() for s in "SHDC"})
    return deck


def by_number(numbers: dict[Path, int], style_files: list[Path], folder: str) -> DeckFiles:
    """Return the faces among files that are named with one number, if their order is known."""
    if not any(map(_is_pokerth_style, style_files)):
        raise GameError(
            Message(
                "the cards in {folder} are numbered {first} to {last}, with no sign of their order",
                folder=folder,
                first=min(numbers.values()),
                last=max(numbers.values()),
            )
        )
    deck = DeckFiles({}, {})
    for file in sorted(numbers, key=best_file_first):
        if numbers[file] < len(_POKERTH):
            deck.files.setdefault(_POKERTH[numbers[file]], file)
    return deck


def _numbered_ranks(
    names: dict[Path, CardName], folder: str
) -> tuple[dict[int, str], Message | None]:
    """Return the rank that each number stands for, and the reason if some are left out."""
    numbers = {name.rank for name in names.values() if isinstance(name.rank, int)}
    first, last = min(numbers, default=1), max(numbers, default=1)
    has_aces = any(name.rank in (1, "A") for name in names.values())
    if last <= 10 and any(name.rank == "K" for name in names.values()):
        if 10 in numbers:
            return _PIPS, None
        if 1 not in numbers:
            return _PIPS | {0: "10"}, None
    if first == 0 and last != 13:  # 0 may be the ace or the two.
        raise GameError(
            Message(
                "the ranks in {folder} are numbered 0 to {last}, with no sign of their order",
                folder=folder,
                last=last,
            )
        )
    if last <= 10 or last == 13:
        return _ACE_LOW, None
    if last == 14 and (not has_aces or _repeats_aces(names)):
        return _ACE_LOW | {14: "A"}, None
    if last == 14 and all(map(_is_pysol_name, names)):
        return _TAROCK, None
    doubt = Message(
        "the ranks are numbered {first} to {last}, with no sign of which are the court cards",
        first=first,
        last=last,
    )
    # In a suit of twelve, 10 is often the jack.
    return {n: rank for n, rank in _PIPS.items() if (n, last) != (10, 12)}, doubt


def _is_court_number(name: CardName) -> bool:
    return isinstance(name.rank, int) and name.rank > 10


def _is_pysol_name(file: Path) -> bool:
    return bool(re.match(r"\d\d[shdc](?![a-z])", file.stem.lower()))


def _repeats_aces(names: dict[Path, CardName]) -> bool:
    """Return whether 14 is a copy of the ace."""
    aces = [file for file, name in names.items() if name.rank in (1, "A")]
    high = [file for file, name in names.items() if name.rank == 14]
    with suppress(OSError):
        return any(filecmp.cmp(ace, file, shallow=False) for ace in aces for file in high)
    return False


def _is_pokerth_style(file: Path) -> bool:
    with suppress(OSError):
        if file.is_file():
            with file.open("rb") as style:
                return b"<PokerTH" in style.read(_STYLE_FILE_HEAD)
    return False
