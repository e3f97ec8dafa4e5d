"""Finds the one deck in a folder or its subfolders. Two designs are never mixed."""

import os
import re
from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtGui import QImageReader

from game21_qt.errors import GameError
from game21_qt.i18n.message import Message
from game21_qt.table.themes.names import BACK, RANKS, CardName, is_back, number_of, parse_name
from game21_qt.table.themes.numbering import (
    SUFFIXES,
    DeckFiles,
    best_file_first,
    by_number,
    by_rank_and_suit,
)
from game21_qt.table.themes.reading import SVG_SUFFIXES, unreadable

MAX_DEPTH = 4
MAX_ENTRIES = 20_000  # In all the subfolders.

_MIN_FACES = len(RANKS)  # Fewer, in a subfolder, are pictures that happen to have such names.
_MIN_NUMBERED = 32
_MAX_NAMED = 3
_SUIT_FOLDER = re.compile(r"spades?|hearts?|diamonds?|clubs?|[shdc]", re.IGNORECASE)
_BACK_FOLDER = re.compile(r"(card[\W_]?)?backs?", re.IGNORECASE)
_SIZE_OR_FORMAT = re.compile(
    r"(svgz?|png|webp|jpe?g|gif|bmp|vector|bitmap|raster|image|img|thumb(nail)?|card)s?"
    r"|tiny|small|medium|large|big|huge|x*[lmh]dpi|drawable|scale|scalable"
    r"|x?\d+(x\d*|px|dpi)?"
)


@dataclass
class _Group:
    """The files of one folder, with those of its folders for suits and backs."""

    folder: Path
    faces: dict[Path, CardName] = field(default_factory=dict)
    numbers: dict[Path, int] = field(default_factory=dict)
    backs: list[Path] = field(default_factory=list)
    style_files: list[Path] = field(default_factory=list)

    @property
    def named(self) -> int:
        return len({name for name in self.faces.values() if name.suit in "SHDC"})

    @property
    def size(self) -> int:
        """About how many cards it has."""
        numbered = len(set(self.numbers.values()))
        is_numbered = numbered >= _MIN_NUMBERED and self.named < _MIN_FACES
        return min(52, numbered if is_numbered else self.named)

    def deck(self) -> DeckFiles:
        if self.size > self.named:
            return by_number(self.numbers, self.style_files, self.folder.name)
        return by_rank_and_suit(self.faces, self.folder.name)


def find_deck(folder: Path) -> DeckFiles | Path:
    """Return the deck's files, or the folder's only SVG file, which may hold every card."""
    try:
        own = _visible(folder)
    except OSError as error:
        raise unreadable(folder, error) from None
    files = [Path(entry) for entry in own if not _is_folder(entry)]
    try:
        groups = _grouped(folder, [*files, *_files_below(folder, own)])
    except GameError:
        groups = _grouped(folder, files)
        if not groups[folder].named:
            raise
    if group := _choose(groups, folder):
        deck = group.deck()
        places = (group.folder, *group.folder.parents)
        if backs := next((groups[place].backs for place in places if groups[place].backs), None):
            deck.files[BACK] = min(backs, key=lambda file: (len(file.parts), best_file_first(file)))
        return deck
    drawings = [file for file in files if file.suffix.lower() in SVG_SUFFIXES]
    if len(drawings) == 1:
        return drawings[0]
    raise GameError(
        Message(
            "{folder} has no images named like ace_of_spades.png, AS.svg or 01s.gif",
            folder=folder.name,
        )
    )


def _visible(folder: Path) -> list[os.DirEntry[str]]:
    with os.scandir(folder) as entries:
        visible = [entry for entry in entries if not entry.name.startswith(".")]
    return sorted(visible, key=lambda entry: entry.name)


def _is_folder(entry: os.DirEntry[str]) -> bool:
    with suppress(OSError):  # A link may lead to itself.
        return entry.is_dir()
    return False


def _files_below(top: Path, entries: list[os.DirEntry[str]]) -> Iterator[Path]:
    """Yield the files in the subfolders among `entries`. Links are followed, to a folder once."""
    waiting = deque((Path(entry), 1) for entry in entries if _is_folder(entry))
    seen, count = {os.path.realpath(top)}, 0
    while waiting:
        folder, depth = waiting.popleft()
        real = os.path.realpath(folder)
        if real in seen or Path(os.path.realpath(top)).is_relative_to(real):
            continue
        seen.add(real)
        with suppress(OSError):
            inside = _visible(folder)
            count += len(inside)
            if count > MAX_ENTRIES:
                raise GameError(
                    Message(
                        "{folder} has more than {limit} files, so choose the deck’s own folder",
                        folder=top.name,
                        limit=MAX_ENTRIES,
                    )
                )
            for entry in inside:
                if not _is_folder(entry):
                    yield Path(entry)
                elif depth < MAX_DEPTH:
                    waiting.append((Path(entry), depth + 1))


def _grouped(top: Path, files: list[Path]) -> dict[Path, _Group]:
    groups: dict[Path, _Group] = _Groups()
    files = [file for file in files if file.suffix.lower() in (*SUFFIXES, ".xml")]
    mixed = _letters_of_no_suit(top, files)
    for file in files:
        parts = file.relative_to(top).parent.parts
        suits = [part for part in parts if _SUIT_FOLDER.fullmatch(part) and part not in mixed]
        backs = [part for part in parts if _BACK_FOLDER.fullmatch(part)]
        group = groups[top.joinpath(*(part for part in parts if part not in suits + backs))]
        if file.suffix.lower() == ".xml":
            group.style_files.append(file)
        elif backs or is_back(file.stem):
            group.backs.append(file)
        elif name := parse_name(file.stem, *suits[-1:]):
            group.faces[file] = name
        elif (number := number_of(file.stem)) is not None:
            group.numbers[file] = number
    return groups


def _letters_of_no_suit(top: Path, files: list[Path]) -> set[str]:
    """Return the names of folders, such as `c`, that hold cards of another suit."""
    return {
        part
        for file in files
        if (name := parse_name(file.stem)) and name.suit in "SHDC"
        for part in file.relative_to(top).parent.parts
        if len(part) == 1 and part.upper() != name.suit
    }


class _Groups(dict[Path, _Group]):
    def __missing__(self, folder: Path) -> _Group:
        return self.setdefault(folder, _Group(folder))


def _choose(groups: dict[Path, _Group], top: Path) -> _Group | None:
    """Return the folder's own deck, or else the best size and format of the one below it."""
    own = groups[top]
    decks = [group for group in groups.values() if group.size >= _MIN_FACES]
    if own.named >= _MIN_FACES or not decks:
        return own if own.size else None
    # Numbered pictures are often no cards at all.
    decks = [group for group in decks if group.named >= _MIN_FACES or group.style_files] or decks
    designs = defaultdict(list)
    for group in decks:
        words = re.split(r"[\W_]+", str(group.folder.relative_to(top)).lower())
        design = tuple(word for word in words if word and not _SIZE_OR_FORMAT.fullmatch(word))
        designs[design].append(str(group.folder.relative_to(top)))
    if len(designs) > 1:
        examples = sorted(map(min, designs.values()))[:_MAX_NAMED]
        raise GameError(
            Message(
                "{folder} holds {count} decks, so choose the folder of one, such as {examples}",
                folder=top.name,
                count=len(designs),
                examples=", ".join(examples),
            )
        )
    return max(decks, key=_quality)


def _quality(group: _Group) -> tuple[int, bool, int]:
    """Return a sort key: the most cards, then drawings, then the most pixels."""
    sample = min(group.faces or group.numbers, key=best_file_first)
    if sample.suffix.lower() in SVG_SUFFIXES:
        return group.size, True, 0
    return group.size, False, QImageReader(str(sample)).size().width() if sample.is_file() else 0
