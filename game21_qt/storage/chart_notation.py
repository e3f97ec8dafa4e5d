"""Reads the ways in which charts and lists of indices name a hand, an up card and a move."""

import re
from functools import lru_cache
from typing import NamedTuple

from game21_qt.analysis.chart import LETTERS, RowHand, RowKind, pair_row, total_row
from game21_qt.analysis.sheets import FIRST_SHEET, MAX_SHEET_CARDS, Sheet
from game21_qt.blackjack.moves import Move
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message

_LONGEST_LABEL = 40
_NUMBER_WORDS = "one two three four five six seven eight nine ten"
_CARD_WORDS = {word: points for points, word in enumerate(_NUMBER_WORDS.split(), 1)}
_CARDS = {
    **{str(points): points for points in range(1, 11)},
    **_CARD_WORDS,
    **dict.fromkeys(("a", "ace", "11"), 1),
    **dict.fromkeys(("t", "x", "j", "q", "k", "jack", "queen", "king", "face"), 10),
    "deuce": 2,
}
_CARD = "10|11|[2-9atjqkx]"
_KIND_WORDS = {
    **dict.fromkeys(("hard", "h", "n"), RowKind.HARD),
    "soft": RowKind.SOFT,
    **dict.fromkeys(("pair", "pairs", "split", "splits", "splitting", "p"), RowKind.PAIR),
}
_TOTALS = {RowKind.HARD: range(2, 22), RowKind.SOFT: range(12, 22), RowKind.PAIR: range(2, 12)}
_BOUNDS = {  # Which way the range runs from its end, and how far from that it starts.
    r"(.+?) ?(?:\+|(?:or|and|&) (?:more|up|over|above|higher))|(?:>=|≥) ?(.+)": (1, 0),
    r"(.+?) ?(?:-|(?:or|and|&) (?:less|fewer|under|below|lower))|(?:<=|≤|up to) ?(.+)": (-1, 0),
    r"(?:>|over) ?(.+)": (1, 1),
    r"(?:<|under) ?(.+)": (-1, 1),
}
# As spreadsheets shorten them, in English, German, Spanish, French, Italian, Portuguese and Dutch.
_MONTHS = (
    *("jan|ene|gen", "f[eé][bv]", "m[aä]r|mr[zt]", "a[pbv]r", "ma[yig]|mei", "jun|juin|giu"),
    *("jul|juil|lug", "aug|ago|ao[uû]", "se[pt]", "o[cktu]t", "nov", "d[eéi][cz]"),
)
_MONTH = re.compile(rf"\b(?:({')|('.join(_MONTHS)}))[^\W\d]*\.?")  # A group for each month.
_MOVE_WORDS = {
    **dict.fromkeys(("hit", "draw"), "h"),
    **dict.fromkeys(("stand", "stay", "stick", "st"), "s"),
    **dict.fromkeys(("double", "doubledown", "dbl", "db", "dd"), "d"),
    **dict.fromkeys(("split", "spl", "sp"), "p"),
    **dict.fromkeys(("surrender", "surr", "sur", "su", "sr"), "r"),
    **dict.fromkeys(("if", "allowed", "possible", "or", "else", "otherwise", "down"), ""),
}
_MOVES = {letter.lower(): move for move, letter in LETTERS.items()}
_TITLE_FILLERS = re.compile(
    r"\([^()]*\)|\b(totals?|hands?|late|early|player|dealer|your|table|chart|strategy|plays"
    r"|indices|when|to|if|allowed|n?das|s|vs?)\b"
)


class Block(NamedTuple):
    """A part of a file, under a title."""

    kind: RowKind = RowKind.HARD  # Of a hand that is a bare number.
    is_surrender: bool = False  # It says only when to surrender.


def row_key(hand: RowHand) -> str:
    """Return the key of a hand's row."""
    kind, number = hand
    return pair_row(number) if kind is RowKind.PAIR else total_row(number, kind is RowKind.SOFT)


def kind_named(word: str) -> RowKind | None:
    """Return the block of the chart that a whole word names."""
    return _KIND_WORDS.get(word.lower()) if len(word) > 1 else None


def block_titled(cells: list[str]) -> Block | None:
    """Return the block that these cells are the title of, if they are one.

    >>> block_titled(["When to split pairs (DAS)"]).kind is RowKind.PAIR, block_titled(["Notes"])
    (True, None)
    """
    words = re.findall(r"\w+", _TITLE_FILLERS.sub("", " ".join(cells).lower()))
    if words in (["surrender"], ["surrenders"]):
        return Block(RowKind.HARD, is_surrender=True)
    kinds = {kind_named(word) for word in words}
    return Block(kind) if len(kinds) == 1 and (kind := kinds.pop()) else None


@lru_cache(maxsize=256)
def read_up_card(text: str) -> int | None:
    """Return the points of a dealer's card, or None.

    >>> [read_up_card(text) for text in ("A", "11", "Seven", "vs 9", "10/J/Q/K", "2.0", "Hand")]
    [1, 1, 7, 9, 10, 2, None]
    """
    text = re.sub(r"^(dealer|up|vs?\.?|d(?=\d|[at]$))[ _]?|[.,]0+$", "", text.lower())
    points = {_card(name) for name in re.split("[-/, ]+", text)}
    return points.pop() if len(points) == 1 else None


@lru_cache(maxsize=256)
def read_moves(text: str) -> tuple[Move, ...] | None:
    """Return the moves that a cell names, in its order, or None.

    >>> [" ".join(read_moves(text)) for text in ("Ds", "SP", "Sr", "uh", "double/hit")]
    ['double stand', 'split', 'surrender', 'surrender hit', 'double hit']
    """
    words = re.split(r"[-/,._ ()]+", text.lower())
    letters = "".join(_MOVE_WORDS.get(word, word) for word in words).replace("u", "r")
    if not letters or len(set(letters)) < len(letters) or not set(letters) <= _MOVES.keys():
        return None
    return tuple(_MOVES[letter] for letter in letters)


def read_hands(text: str, kind: RowKind = RowKind.HARD) -> list[RowHand]:
    """Return the hands that a label names, if any. A bare number is of this `kind`.

    >>> [row_key(hand) for text in ("A,7", "88", "19+", "06-May") for hand in read_hands(text)]
    ['soft 18', 'pair 8', 'hard 19', 'hard 20', 'hard 21', 'hard 5', 'hard 6']
    """
    if len(text) > _LONGEST_LABEL:
        return []
    text = re.sub(r"[()\[\]]|:$|\b(of|totals?|hands?)\b", " ", text.lower().replace("_", " "))
    text = _before_it_was_a_date(" ".join(text.replace("—", "-").split()))
    if named := re.fullmatch(r"(hard|soft|pairs?|splits?)[-, ]*(.+)", text):
        kind, text = _KIND_WORDS[named[1]], named[2]
    elif named := re.fullmatch(r"(.+?)[-, ]*(hard|soft|pairs?)", text):
        kind, text = _KIND_WORDS[named[2]], named[1]
    return _several(text, kind)


def read_sheet(label: str) -> tuple[Sheet, str]:
    """Return the sheet that a label starts with, and the rest of the label.

    >>> [(sheet.cards, rest) for sheet, rest in map(read_sheet, ("3-card hard 16", "hard 16"))]
    [(3, 'hard 16'), (2, 'hard 16')]
    """
    named = re.fullmatch(rf"([3-{MAX_SHEET_CARDS}])[- ]cards? ((?:hard|soft) .+)", label.lower())
    return (Sheet(int(named[1])), named[2]) if named else (FIRST_SHEET, label)


def check_short_label(label: str) -> None:
    """Refuse a label such as `s7`, for a hand that is never split."""
    if is_short_label(label):
        text = Message("{text} could be a soft hand or a pair: write soft 18, A7 or pair 7")
        raise GameError(text.with_values(text=quoted(label)))


def is_short_label(label: str) -> bool:
    return bool(re.fullmatch("[sS] ?[2-9]", label))


def _before_it_was_a_date(text: str) -> str:
    """Undo a spreadsheet's reading of `5-8` or `2-2`. Which is the month makes no difference."""
    date = re.sub(r"[ t]0?0:00(:00)?$| 12:00(:00)? am$", "", text)
    date = _MONTH.sub(lambda month: str(month.lastindex), date)
    if date == text and not re.fullmatch(r"\d+([-/.])\d+\1\d+|0\d[-/.]\d+|\d+[-/.]0\d", text):
        return text
    parts = re.fullmatch(r"(?:\d{4}[-/.])?(\d\d?)[-/. ]+(\d\d?)(?:[-/., ]+(?:\d\d){1,2})?", date)
    return f"{int(parts[1])}-{int(parts[2])}" if parts else text


def _several(text: str, kind: RowKind) -> list[RowHand]:
    if hand := _one(text, kind):
        return [hand]
    for pattern, (step, gap) in _BOUNDS.items():
        if (bound := re.fullmatch(pattern, text)) and (
            end := _one(bound[bound.lastindex or 0], kind)
        ):
            numbers = (n for n in _TOTALS[end.kind] if (n - _rank(end)) * step >= gap)
            return [_hand(end.kind, number) for number in numbers]
    for mark in re.finditer(r" ?(-|to|\.\.) ?|( ?[,/&] ?| and | or | )", text):
        first = _one(text[: mark.start()], kind)
        last = first and _one(text[mark.end() :], first.kind)
        if first and last and first.kind is last.kind:
            low, high = sorted((_rank(first), _rank(last)))
            # `10,6` is two cards and no list, so a list of hard totals must start above 10.
            if mark[1]:
                return [_hand(first.kind, number) for number in range(low, high + 1)]
            if first.kind is not RowKind.HARD or low > 10:
                return [first, last]
    return []


def _one(text: str, kind: RowKind) -> RowHand | None:
    if re.fullmatch("10[.,]1", text):  # A spreadsheet took `10,10` for a decimal.
        return RowHand(RowKind.PAIR, 10)
    if text in ("bj", "blackjack"):
        return RowHand(RowKind.SOFT, 21)
    text = re.sub(r"\bace\b", "a", text)
    if cards := re.fullmatch(rf"(?:[ps] ?)?({_CARD}) ?[-,/.+& ]? ?({_CARD})", text):
        low, high = sorted((_CARDS[cards[1]], _CARDS[cards[2]]))
        if low == high:
            return RowHand(RowKind.PAIR, low)
        if "a" in cards.groups():
            return RowHand(RowKind.SOFT, 11 + high)
    if total := re.fullmatch(r"(hard|soft|[hnsa]|)[- ]?(\d\d?)(?:[.,]0+)?", text):
        prefix, number = total[1], int(total[2])
        if prefix in ("a", "s"):  # Some charts have `s` for soft, and others for split.
            kind = RowKind.PAIR if prefix == "s" and number < 12 else RowKind.SOFT
        kind = _KIND_WORDS.get(prefix, kind)
        if kind is RowKind.SOFT and number <= 10:  # The card that goes with the ace.
            number += 11
        if number in _TOTALS[kind] or (kind, number) == (RowKind.PAIR, 1):
            return _hand(kind, number)
        return None
    pair = re.fullmatch(r"(?:p|s|pair)[- ]?(\w+)", text)
    card = (pair and _card(pair[1])) or _card(text)
    is_plural = text.endswith("s")
    return (
        RowHand(RowKind.PAIR, card)
        if card and (pair or is_plural or kind is RowKind.PAIR)
        else None
    )


def _card(name: str) -> int | None:
    return _CARDS.get(name) or _CARDS.get(re.sub("('|(?<=x)e)?s$", "", name))


def _rank(hand: RowHand) -> int:
    """Return a hand's place in its block, where aces come after tens."""
    return 11 if hand == (RowKind.PAIR, 1) else hand.number


def _hand(kind: RowKind, rank: int) -> RowHand:
    return RowHand(kind, 1 if (kind, rank) == (RowKind.PAIR, 11) else rank)
