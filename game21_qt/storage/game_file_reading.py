"""The deal that a board scene holds."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from game21_qt.blackjack.deal import MAX_NOTE_LENGTH, MAX_ROW_LENGTH, Row, StagedCard, StagedDeal
from game21_qt.blackjack.rules import MAX_BET, Rules
from game21_qt.blackjack.tables import TABLES, TableRules, find_table
from game21_qt.cards.card import SUITS
from game21_qt.cards.money import CHIP, parse_chips
from game21_qt.cards.notation import NamedCard, card_of, face_named, parse_cards, suit_named
from game21_qt.errors import GameError, quoted
from game21_qt.storage.game_file_json import Fields, folded, number_in

OUR_KEY = "game21"
VERSION = 1
MAX_TITLE_LENGTH = 60

_GRID_DEFAULTS = {"cols": 20, "rows": 12, "tileSize": 32}  # Game Builder's own.
_LARGEST_GRID = 100_000
_RULE_NAMES = {folded(name): name for name in Rules().as_dict()}
_TRUTH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


class Board(NamedTuple):
    """In pixels, with y growing downwards."""

    width: int
    height: int
    tile: int


class Found(NamedTuple):
    """A card as the file has it."""

    card: NamedCard
    face_up: bool = True
    origin: int | None = None  # Counts through `elements`, and on through the next cards.
    element: dict[str, Any] | None = None
    x: float = 0
    y: float = 0


def deal_in(document: object) -> StagedDeal:
    scene = Fields(document)
    ours = scene.child(OUR_KEY)
    if (version := ours.whole("version", VERSION, 1, 10**15)) > VERSION:
        cause = f"{version} is from a newer Game 21; this one reads format version {VERSION}"
        raise ours.refusal("version", cause)
    mode = scene.get("mode")
    has_deal = scene.get("elements") is not None or ours.values
    if folded(mode) != "board" and not (mode is None and has_deal):
        raise scene.must_be("mode", "'board'")
    rows = _with_suits(cards_in(scene))
    return StagedDeal(
        rows[Row.DEALER],
        rows[Row.PLAYER],
        rows[Row.NEXT],
        _table(ours),
        _bet(ours),
        ours.text("note", MAX_NOTE_LENGTH),
    )


def board_of(scene: Fields) -> Board:
    cols, rows, tile = (
        scene.whole(key, default, 1, _LARGEST_GRID) for key, default in _GRID_DEFAULTS.items()
    )
    return Board(cols * tile, rows * tile, tile)


def elements_of(scene: Fields) -> list[Any]:
    elements = scene.get("elements")
    if not isinstance(elements, list | None):
        raise scene.must_be("elements", "a list")
    return elements or []


def cards_in(scene: Fields) -> dict[Row, list[Found]]:
    """Each row, from left to right."""
    rows: dict[Row, list[Found]] = {row: [] for row in Row}
    for row, place, found in _each_card(scene):
        if len(rows[row]) == MAX_ROW_LENGTH:
            raise GameError(f"{place}: a row holds at most {MAX_ROW_LENGTH} cards")
        rows[row].append(found)
    return {row: sorted(cards, key=lambda found: found.x) for row, cards in rows.items()}


def _each_card(scene: Fields) -> Iterator[tuple[Row, str, Found]]:
    middle, elements = board_of(scene).height / 2, elements_of(scene)
    for index, value in enumerate(elements):
        element = _element(value, f"elements[{index}]")
        if _is_card(element):
            # A card with no y would fall to the dealer unnoticed, so that has no default.
            found = _card(element, index)._replace(x=element.number("x", 0), y=element.number("y"))
            yield Row.DEALER if found.y < middle else Row.PLAYER, element.place, found
    ours = scene.child(OUR_KEY)
    queue = ours.get("next")
    for index, value in enumerate(queue if isinstance(queue, list) else [queue]):
        place = f"{OUR_KEY}.next" + (f"[{index}]" if isinstance(queue, list) else "")
        if isinstance(value, dict):
            yield Row.NEXT, place, _card(_element(value, place), len(elements) + index)
        elif queue is not None:
            yield from ((Row.NEXT, place, Found(card)) for card in _typed_cards(value, place))


def _element(value: object, place: str) -> Fields:
    element = Fields(value, place)
    if (name := element.get("id")) is not None:
        element.place += f" (id {quoted(name)})"
    return element


def _is_card(element: Fields) -> bool:
    if (asset := element.get("assetId")) is not None:
        return folded(asset).strip(".,;") == "card"  # A slip here would drop a card unnoticed.
    return isinstance(element.get("props"), dict) and element.child("props").get("rank") is not None


def _card(element: Fields, origin: int) -> Found:
    props = element.child("props")
    face = face_named(_as_typed(props.get("rank")))
    if face is None:
        raise props.must_be("rank", "A, 2 to 10, J, Q or K")
    suit_text = _as_typed(props.get("suit"))
    suit = suit_named(suit_text)
    if suit is None and suit_text:
        raise props.must_be("suit", "Spades, Hearts, Diamonds or Clubs")
    face_up = _TRUTH.get(_as_typed(props.get("faceUp")).lower() or "true")
    if face_up is None:
        raise props.must_be("faceUp", "true or false")
    return Found(NamedCard(face, suit), face_up, origin, element.values)


def _as_typed(value: object) -> str:
    """A value as text, with 10.0 as `10` and null as nothing."""
    if (number := number_in(value)).is_integer():
        return str(int(number))
    return "" if value is None else str(value).strip()


def _typed_cards(value: object, place: str) -> list[NamedCard]:
    try:
        return parse_cards(_as_typed(value))
    except GameError as error:
        raise GameError(f"{place}: {error}") from None


def _with_suits(rows: dict[Row, list[Found]]) -> dict[Row, tuple[StagedCard, ...]]:
    """An open suit takes the least used, which is free in any shoe where one is."""
    used = Counter(found.card for cards in rows.values() for found in cards)

    def laid(found: Found) -> StagedCard:
        face, suit = found.card
        if suit is None:
            suit = min(SUITS, key=lambda each: used[NamedCard(face, each)])
            used[NamedCard(face, suit)] += 1
        return StagedCard(card_of(face, suit), found.face_up, found.origin)

    return {row: tuple(map(laid, cards)) for row, cards in rows.items()}


def _table(ours: Fields) -> TableRules:
    # The title is printed in terminals, which obey control characters.
    title = re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", ours.text("table", MAX_TITLE_LENGTH)).strip()
    rules = ours.child("rules")
    changes = {
        _RULE_NAMES.get(folded(key), key): value
        for key in rules.values
        if (value := rules.get(key)) is not None
    }
    try:
        built_in: TableRules | None = find_table(title or "game21")
    except GameError as error:
        if not changes:
            raise ours.refusal("table", f"{error}, or give its rules") from None
        built_in = None
    try:
        if built_in:
            return built_in.changed(changes)
        return TableRules(title, TABLES["game21"].rules.changed(changes))
    except GameError as error:
        raise ours.refusal("rules", error) from None


def _bet(ours: Fields) -> int:
    try:
        bet = parse_chips(_as_typed(ours.get("bet")) or "0")
        if bet % CHIP == 0 and bet <= MAX_BET * CHIP:
            return bet
    except GameError:
        pass
    raise ours.must_be("bet", f"whole chips, at most {MAX_BET:,}")
