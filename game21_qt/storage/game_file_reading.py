"""Reads the deal that a board scene holds."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from game21_qt.blackjack.deal import MAX_ROW_LENGTH, Row, StagedCard, StagedDeal
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.tables import TABLES, TableRules, find_table
from game21_qt.cards.card import SUITS
from game21_qt.cards.notation import NamedCard, card_of, parse_cards
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message, Plural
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
    path_error,
    read_struct,
    select,
    value_error,
)

_RULE_NAMES = {fold(name): name for name in Rules().as_dict()}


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
    ours = child_object(scene, OUR_KEY)
    if (version := read_struct(ours, FormatVersion, OUR_KEY).version) > VERSION:
        reason = Message(
            "{version} is from a newer Game 21; this one reads format version {known}",
            version=str(version),
            known=str(VERSION),
        )
        raise path_error(f"{OUR_KEY}.version", reason)
    mode = lookup(scene, "mode")
    has_deal = lookup(scene, "elements") is not None or ours
    if fold(mode) != "board" and not (mode is None and has_deal):
        raise value_error("mode", quoted("board"), mode)
    rows = _with_suits(read_cards(scene))
    options = read_struct(ours, DealOptions, OUR_KEY)
    return StagedDeal(
        rows[Row.DEALER],
        rows[Row.PLAYER],
        rows[Row.NEXT],
        _table(options),
        options.bet,
        options.note,
    )


def child_object(parent: object, key: str, path: str = "") -> Any:
    """Return the value of `key`, or an empty object if it is left out."""
    value = lookup(parent, key, path)
    return {} if value is None else value


def read_cards(scene: object) -> dict[Row, list[SceneCard]]:
    """Return the cards of each row, from left to right."""
    rows: dict[Row, list[SceneCard]] = {row: [] for row in Row}
    for row, path, card in _each_card(scene):
        if len(rows[row]) == MAX_ROW_LENGTH:
            reason = Plural(
                "a row holds at most {count} card",
                "a row holds at most {count} cards",
                MAX_ROW_LENGTH,
            )
            raise path_error(path, reason)
        rows[row].append(card)
    return {row: sorted(cards, key=lambda card: card.x) for row, cards in rows.items()}


def _each_card(scene: object) -> Iterator[tuple[Row, str, SceneCard]]:
    board = read_struct(scene, Board)
    for index, element in enumerate(board.elements):
        path = _with_id(f"elements[{index}]", element)
        if _is_card(element, path):
            card, at = _card(element, index, path), read_struct(element, Position, path)
            row = Row.DEALER if at.y < board.height / 2 else Row.PLAYER
            yield row, path, card._replace(x=at.x, y=at.y)
    queue = lookup(child_object(scene, OUR_KEY), "next", OUR_KEY)
    for index, value in enumerate(queue if isinstance(queue, list) else [queue]):
        path = f"{OUR_KEY}.next" + (f"[{index}]" if isinstance(queue, list) else "")
        if isinstance(value, dict):
            yield Row.NEXT, path, _card(value, len(board.elements) + index, _with_id(path, value))
        elif queue is not None:
            yield from ((Row.NEXT, path, SceneCard(card)) for card in _typed_cards(value, path))


def _with_id(path: str, element: object) -> str:
    name = lookup(element, "id", path)
    return path if name is None else f"{path} (id {quoted(name)})"


def _is_card(element: object, path: str) -> bool:
    if (asset := lookup(element, "assetId", path)) is not None:
        return fold(asset).strip(".,;") == "card"  # A slip here would drop a card unnoticed.
    props = lookup(element, "props", path)
    return isinstance(props, dict) and lookup(props, "rank", f"{path}.props") is not None


def _card(element: dict[str, Any], origin: int, path: str) -> SceneCard:
    props = read_struct(child_object(element, "props", path), CardProps, f"{path}.props")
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


def _table(options: DealOptions) -> TableRules:
    # The title is printed in terminals, which act on control characters.
    title = re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", options.table).strip()
    given = select(options.rules, options.rules, f"{OUR_KEY}.rules")
    changes = {_RULE_NAMES.get(fold(key), key): value for key, value in given.items()}
    try:
        built_in: TableRules | None = find_table(title or "game21")
    except GameError as error:
        if not changes:
            reason = Message("{reason}, or give its rules", reason=error.message)
            raise path_error(f"{OUR_KEY}.table", reason) from None
        built_in = None
    try:
        if built_in:
            return built_in.changed(changes)
        return TableRules(title, TABLES["game21"].rules.changed(changes))
    except GameError as error:
        raise path_error(f"{OUR_KEY}.rules", error.message) from None
