"""Reads the deal that a board scene holds."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import Any, NamedTuple

from game21_qt.blackjack.deal import MAX_ROW_LENGTH, Row, StagedCard, StagedDeal
from game21_qt.blackjack.rule_values import VariantName
from game21_qt.blackjack.rules import COMMON_KEYS, Rules
from game21_qt.blackjack.tables import TABLES, TableRules, find_table
from game21_qt.cards.card import SUITS
from game21_qt.cards.notation import MAX_CARDS, NamedCard, card_of, parse_cards
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message, Plural
from game21_qt.storage.game_file_board import Layers, are_cells, rows_at
from game21_qt.storage.game_file_schema import (
    OUR_KEY,
    VERSION,
    Board,
    CardProps,
    DealOptions,
    FormatVersion,
    Position,
)
from game21_qt.storage.loose_json import (
    as_text,
    fold,
    lookup,
    lookup_unchecked,
    path_error,
    read_struct,
    select,
    value_error,
)

_RULE_NAMES = {fold(name): name for name in Rules().as_dict()}
_KEYS_OF_1_0 = {"version", "table", "rules", "bet", "next", "note"}
_ROW_TOO_LONG = Plural(
    "a row holds at most {count} card", "a row holds at most {count} cards", MAX_ROW_LENGTH
)


class SceneCard(NamedTuple):
    """A card as the file has it."""

    card: NamedCard
    face_up: bool = True
    origin: int | None = None  # Counts through `elements`, and on through the next cards.
    element: dict[str, Any] | None = None
    x: float = 0
    y: float = 0


def read_deal(scene: object) -> StagedDeal:
    """Return the deal in a parsed `.game` file, or raise `GameError` with the path at fault."""
    ours, our_path = our_object(scene)
    if (version := read_struct(ours, FormatVersion, our_path).version) > VERSION:
        reason = Message(
            "{version} is from a newer Game 21; this one reads format version {known}",
            version=str(version),
            known=str(VERSION),
        )
        raise path_error(f"{our_path}.version", reason)
    mode = lookup(scene, "mode")
    has_deal = lookup(scene, "elements") is not None or ours
    if fold(mode) != "board" and not (mode is None and has_deal):
        raise value_error("mode", quoted("board"), mode)
    rows = _with_suits(read_cards(scene))
    options = read_struct(ours, DealOptions, our_path)
    return StagedDeal(
        rows[Row.DEALER],
        rows[Row.PLAYER],
        rows[Row.NEXT],
        _table(options, our_path, may_be_for_1_0=_in_props(scene) is None),
        options.bet,
        options.note,
    )


def our_object(scene: object) -> tuple[Any, str]:
    """Return the value of our key, and its path.

    Game Builder keeps only the copy in `props`. Release 1.0.0 updates only the one at the top
    level, which is therefore never the older.
    """
    if lookup(scene, OUR_KEY) is None and (kept := _in_props(scene)) is not None:
        return kept, f"props.{OUR_KEY}"
    return _child_object(scene, OUR_KEY), OUR_KEY


def read_cards(scene: object) -> dict[Row, list[SceneCard]]:
    """Return the cards of each row, from left to right."""
    rows: dict[Row, list[SceneCard]] = {row: [] for row in Row}
    for row, path, card in chain(_cards_on_board(scene), _next_cards(scene)):
        if len(rows[row]) == MAX_ROW_LENGTH:
            raise path_error(path, _ROW_TOO_LONG)
        rows[row].append(card)
    return {row: sorted(cards, key=lambda card: card.x) for row, cards in rows.items()}


def _cards_on_board(scene: object) -> Iterator[tuple[Row, str, SceneCard]]:
    board, is_from_1_0 = read_struct(scene, Board), _was_saved_by_1_0(scene)
    layers = Layers(scene)
    found: dict[str, SceneCard] = {}
    for index, element in enumerate(board.elements):
        path = _with_id(f"elements[{index}]", element)
        if _is_card(element, path) and (is_from_1_0 or not layers.hides(element)):
            card, at = _card(element, index, path), read_struct(element, Position, path)
            found[path] = card._replace(x=at.x, y=at.y)
        if len(found) > 2 * MAX_ROW_LENGTH:  # Enough to be refused.
            break
    points = [(card.x, card.y) for card in found.values()]
    rows = rows_at(board, points, in_cells=are_cells(board, points) and not is_from_1_0)
    return zip(rows, found, found.values(), strict=True)


def _next_cards(scene: object) -> Iterator[tuple[Row, str, SceneCard]]:
    ours, our_path = our_object(scene)
    queue, first = lookup(ours, "next", our_path), len(read_struct(scene, Board).elements)
    for index, value in enumerate(queue if isinstance(queue, list) else [queue]):
        path = f"{our_path}.next" + (f"[{index}]" if isinstance(queue, list) else "")
        if index == MAX_CARDS:  # Even if most are blank.
            raise path_error(path, _ROW_TOO_LONG)
        if isinstance(value, dict):
            yield Row.NEXT, path, _card(value, first + index, _with_id(path, value))
        elif queue is not None:
            yield from ((Row.NEXT, path, SceneCard(card)) for card in _typed_cards(value, path))


def _was_saved_by_1_0(scene: object) -> bool:
    """Tell a save of release 1.0.0, which dealt from every layer and read every board as pixels."""
    ours = lookup(scene, OUR_KEY)
    return isinstance(ours, dict) and ours.keys() >= _KEYS_OF_1_0 and _in_props(scene) is None


def _in_props(scene: object) -> object:
    return lookup_unchecked(lookup_unchecked(scene, "props"), OUR_KEY)


def _child_object(parent: object, key: str, path: str = "") -> Any:
    """Return the value of `key`, or an empty object if it is left out."""
    value = lookup(parent, key, path)
    return {} if value is None else value


def _with_id(path: str, element: object) -> str:
    name = lookup(element, "id", path)
    return path if name is None else f"{path} (id {quoted(name)})"


def _is_card(element: object, path: str) -> bool:
    # Game Builder saves a missing asset as an empty one.
    if (asset := lookup(element, "assetId", path)) not in (None, ""):
        return fold(asset).strip(".,;") == "card"  # A slip here would drop a card unnoticed.
    props = lookup(element, "props", path)
    return isinstance(props, dict) and lookup(props, "rank", f"{path}.props") is not None


def _card(element: dict[str, Any], origin: int, path: str) -> SceneCard:
    props = read_struct(_child_object(element, "props", path), CardProps, f"{path}.props")
    return SceneCard(NamedCard(props.rank, props.suit or None), props.face_up, origin, element)


def _typed_cards(value: object, path: str) -> list[NamedCard]:
    try:
        return parse_cards(as_text(value))
    except GameError as error:
        raise path_error(path, error.message) from None


def _with_suits(rows: dict[Row, list[SceneCard]]) -> dict[Row, tuple[StagedCard, ...]]:
    """Give each card without a suit the least used, which is free in any shoe where one is."""
    used = Counter(each.card for cards in rows.values() for each in cards)

    def staged(each: SceneCard) -> StagedCard:
        face, suit = each.card
        if suit is None:
            suit = min(SUITS, key=lambda candidate: used[NamedCard(face, candidate)])
            used[NamedCard(face, suit)] += 1
        return StagedCard(card_of(face, suit), each.face_up, each.origin)

    return {row: tuple(map(staged, cards)) for row, cards in rows.items()}


def _table(options: DealOptions, path: str, *, may_be_for_1_0: bool) -> TableRules:
    # The title is printed in terminals, which act on control characters.
    title = re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", options.table).strip()
    given = select(options.rules, options.rules, f"{path}.rules")
    changes = {_RULE_NAMES.get(fold(key), key): value for key, value in given.items()}
    try:
        built_in: TableRules | None = find_table(title or "game21")
    except GameError as error:
        if not changes:
            reason = Message("{reason}, or give its rules", reason=error.message)
            raise path_error(f"{path}.table", reason) from None
        built_in = None
    is_variant = built_in and built_in.rules.variant is not VariantName.CLASSIC
    has_only_old_rules = changes and changes.keys() <= COMMON_KEYS
    if is_variant and may_be_for_1_0 and has_only_old_rules and title not in TABLES:
        built_in = None  # To release 1.0.0, Spanish 21 was a title like any other.
    try:
        if built_in and not changes.keys() >= COMMON_KEYS:
            return built_in.changed(changes)
        # The game wrote these, and left out only what has its default.
        rules = Rules().changed(changes)
        if built_in and built_in.rules.variant is rules.variant:
            return built_in.changed(rules.as_dict())
        return TableRules(title, rules)
    except GameError as error:
        raise path_error(f"{path}.rules", error.message) from None
