"""Writes a deal into a board scene, and leaves the rest of the scene as it was."""

from collections.abc import Iterable, Mapping
from itertools import chain, count
from typing import Any

from game21_qt.blackjack.deal import Row, Slot, StagedDeal
from game21_qt.cards.money import CHIP, decimal_text
from game21_qt.storage.game_file_board import Layers, Point, are_cells, rows_at, spread
from game21_qt.storage.game_file_reading import SceneCard, our_object, read_cards
from game21_qt.storage.game_file_schema import OUR_KEY, VERSION, Board
from game21_qt.storage.loose_json import as_number, fold, lookup_unchecked, read_struct

_Object = dict[str, Any]

_CARD_LAYER = {"name": "Pieces", "kind": "entity"}
_NEW_SCENE: _Object = {
    "mode": "board",
    "cols": 8,
    "rows": 5,
    "tileSize": 64,
    "layers": [{"name": "Board", "kind": "tile", "tiles": {}}, _CARD_LAYER],
}
_SUIT_NAMES = {"spades": "Spades", "hearts": "Hearts", "diamonds": "Diamonds", "clubs": "Clubs"}
_MAX_EXACT = 2**53  # As an int, 1e308 would have more digits than a file may.
_ROWS_ON_BOARD = (Row.DEALER, Row.PLAYER)


def scene_with(deal: StagedDeal, original: _Object) -> _Object:
    """Return a new scene, which shares its unchanged parts with `original` and alters none."""
    scene = original or _NEW_SCENE
    board = read_struct(scene, Board)
    before = read_cards(scene)
    sources = {
        found.origin: found.element
        for cards in before.values()
        for found in cards
        if found.origin is not None and found.element is not None
    }
    others = {
        index: element for index, element in enumerate(board.elements) if index not in sources
    }
    layers = Layers(scene)
    layer, scene_changes = _card_layer(scene, layers, sources.values())
    sources = {
        origin: _updated(element, {"layer": layer}) if layers.hides(element) else element
        for origin, element in sources.items()
    }
    cards = _card_elements(deal, sources, others.values(), layer)

    # A card stays at its old place in the list, which decides between cards at the same x.
    listed = list(others.items())
    for row, points in _positions(deal, before, board).items():
        for place, (staged, (x, y)) in enumerate(zip(deal.row(row), points, strict=True)):
            position = {"x": _int_if_whole(x), "y": _int_if_whole(y)}
            is_known = staged.origin is not None and staged.origin in sources
            index = (staged.origin or 0) if is_known else len(others) + max(sources, default=0) + 1
            listed.append((index, _updated(cards[Slot(row, place)], position)))
    elements = [element for _, element in sorted(listed, key=lambda pair: pair[0])]

    ours = {
        "version": VERSION,
        "table": deal.table.title,
        "rules": deal.table.rules.as_stored(),
        "bet": decimal_text(deal.bet) if deal.bet % CHIP else deal.bet // CHIP,
        "next": [
            staged.card.code
            if staged.face_up and staged.origin not in sources
            else cards[Slot(Row.NEXT, place)]
            for place, staged in enumerate(deal.next)
        ],
        "note": deal.note,
    }
    scene = _updated(scene, {"mode": "board", **scene_changes, "elements": elements})
    return _with_our_key(scene, ours)


def _card_elements(
    deal: StagedDeal, sources: Mapping[int, _Object], others: Iterable[_Object], layer: object
) -> dict[Slot, _Object]:
    """Return an element for each card, with an id of its own, but not yet in its position."""
    taken = {str(lookup_unchecked(element, "id")) for element in others}
    reserved = taken | {str(lookup_unchecked(element, "id")) for element in sources.values()}
    fresh_ids = (name for number in count(1) if (name := f"card{number}") not in reserved)
    elements = {}
    for slot, staged in deal.slots():
        source = None if staged.origin is None else sources.get(staged.origin)
        source = source or {"id": None, "assetId": "card", "layer": layer, "x": 0, "y": 0}
        name = lookup_unchecked(source, "id")
        if name in (None, "") or str(name) in taken:
            name = next(fresh_ids)
        taken.add(str(name))
        shown = {
            "rank": staged.card.face,
            "suit": _SUIT_NAMES[staged.card.suit],
            "faceUp": staged.face_up,
        }
        props = _updated(lookup_unchecked(source, "props") or {}, shown)
        elements[slot] = _updated(source, {"id": name, "assetId": "card", "props": props})
    return elements


def _card_layer(scene: _Object, layers: Layers, cards: Iterable[_Object]) -> tuple[object, _Object]:
    """Return a visible layer for new cards, and the change to the scene if it has to be added."""
    in_use = [lookup_unchecked(card, "layer") for card in cards if not layers.hides(card)]
    if name := next(filter(None, in_use + layers.open_to_cards()), None):
        return name, {}
    names = chain([_CARD_LAYER["name"]], (f"{_CARD_LAYER['name']} {number}" for number in count(2)))
    name = next(name for name in names if name not in layers)
    listed = lookup_unchecked(scene, "layers")
    if not isinstance(listed, list | None):
        return name, {}
    return name, {"layers": [*(listed or []), _CARD_LAYER | {"name": name}]}


def _positions(
    deal: StagedDeal, before: Mapping[Row, list[SceneCard]], board: Board
) -> dict[Row, list[Point]]:
    """Return where each card goes, moving as few as will let the file be read as this deal."""
    old = {row: [(card.x, card.y) for card in before[row]] for row in _ROWS_ON_BOARD}
    in_cells = are_cells(board, [*chain(*old.values())] or _points_of(board.elements))

    def spread_row(row: Row, in_cells: bool, y: float | None = None) -> list[Point]:
        return spread(board, row, len(deal.row(row)), in_cells=in_cells, y=y)

    def is_read_back(positions: dict[Row, list[Point]]) -> bool:
        points = [*chain(*positions.values())]
        rows = [row for row, each in positions.items() for _ in each]
        return rows_at(board, points, in_cells=are_cells(board, points)) == rows

    least_moved = {
        row: old[row]
        if [staged.origin for staged in deal.row(row)] == [card.origin for card in before[row]]
        else spread_row(row, in_cells, before[row][0].y if before[row] else None)
        for row in old
    }
    afresh = [{row: spread_row(row, unit) for row in old} for unit in (in_cells, not in_cells)]
    return next(filter(is_read_back, [least_moved, *afresh]))


def _points_of(elements: Iterable[object]) -> list[Point]:
    return [
        (as_number(lookup_unchecked(each, "x")) or 0, as_number(lookup_unchecked(each, "y")) or 0)
        for each in elements
    ]


def _int_if_whole(number: float) -> float:
    return int(number) if number == int(number) and abs(number) < _MAX_EXACT else number


def _with_our_key(scene: _Object, changes: _Object) -> _Object:
    """Set our key in `props`, which Game Builder keeps, and at the top, for release 1.0.0."""
    ours = _updated(our_object(scene)[0], changes)
    props = lookup_unchecked(scene, "props")
    if not isinstance(props, dict):
        props = {} if props is None else {"value": props}
    return _updated(scene, {"props": _updated(props, {OUR_KEY: ours}), OUR_KEY: ours})


def _updated(fields: _Object, changes: Mapping[str, object]) -> _Object:
    """Return `fields` changed. Each key keeps its place, and gets Game Builder's spelling."""
    spellings = {fold(key): key for key in changes}
    return {spellings.get(fold(key), key): value for key, value in fields.items()} | dict(changes)
