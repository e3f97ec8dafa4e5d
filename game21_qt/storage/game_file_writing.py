"""Writes a deal into a board scene, and leaves the rest of the scene as it was."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import Any

from game21_qt.blackjack.deal import Row, Slot, StagedCard, StagedDeal
from game21_qt.cards.money import CHIP, decimal_text
from game21_qt.storage.game_file_reading import SceneCard, child_object, read_cards
from game21_qt.storage.game_file_schema import OUR_KEY, VERSION, Board
from game21_qt.storage.loose_json import fold, read_struct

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
_TILES_BETWEEN_CARDS = 1.25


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
    layer, scene_changes = _card_layer(scene, sources.values())
    cards = _card_elements(deal, sources, others.values(), layer)

    # A card stays at its old place in the list, which decides between cards at the same x.
    listed = list(others.items())
    for row in (Row.DEALER, Row.PLAYER):
        positions = _positions(row, deal.row(row), before[row], board)
        for place, (staged, position) in enumerate(zip(deal.row(row), positions, strict=True)):
            is_known = staged.origin is not None and staged.origin in sources
            index = (staged.origin or 0) if is_known else len(others) + max(sources, default=0) + 1
            listed.append((index, _updated(cards[Slot(row, place)], position)))
    elements = [element for _, element in sorted(listed, key=lambda pair: pair[0])]

    ours = {
        "version": VERSION,
        "table": deal.table.title,
        "rules": deal.table.rules.as_dict(),
        "bet": decimal_text(deal.bet) if deal.bet % CHIP else deal.bet // CHIP,
        "next": [
            staged.card.code
            if staged.face_up and staged.origin not in sources
            else cards[Slot(Row.NEXT, place)]
            for place, staged in enumerate(deal.next)
        ],
        "note": deal.note,
    }
    ours = _updated(child_object(scene, OUR_KEY), ours)
    return _updated(scene, {"mode": "board", **scene_changes, "elements": elements, OUR_KEY: ours})


def _card_elements(
    deal: StagedDeal, sources: Mapping[int, _Object], others: Iterable[_Object], layer: object
) -> dict[Slot, _Object]:
    """Return an element for each card, with an id of its own, but not yet in its position."""
    taken = {str(_unchecked(element, "id")) for element in others}
    reserved = taken | {str(_unchecked(element, "id")) for element in sources.values()}
    fresh_ids = (name for number in count(1) if (name := f"card{number}") not in reserved)
    elements = {}
    for slot, staged in deal.slots():
        source = None if staged.origin is None else sources.get(staged.origin)
        source = source or {"id": None, "assetId": "card", "layer": layer, "x": 0, "y": 0}
        name = _unchecked(source, "id")
        if name is None or str(name) in taken:
            name = next(fresh_ids)
        taken.add(str(name))
        shown = {
            "rank": staged.card.face,
            "suit": _SUIT_NAMES[staged.card.suit],
            "faceUp": staged.face_up,
        }
        props = _updated(_unchecked(source, "props") or {}, shown)
        elements[slot] = _updated(source, {"id": name, "assetId": "card", "props": props})
    return elements


def _card_layer(scene: _Object, cards: Iterable[_Object]) -> tuple[object, _Object]:
    """Return the layer for new cards, and the change to the scene if it has to be added."""
    layers = _unchecked(scene, "layers")
    names = [_unchecked(card, "layer") for card in cards]
    if isinstance(layers, list):
        names += [
            _unchecked(each, "name")
            for each in layers
            if fold(_unchecked(each, "kind")) == "entity"
        ]
    if name := next(filter(None, names), None):
        return name, {}
    if not isinstance(layers, list | None):
        return _CARD_LAYER["name"], {}
    return _CARD_LAYER["name"], {"layers": [*(layers or []), _CARD_LAYER]}


def _positions(
    row: Row, cards: Sequence[StagedCard], before: Sequence[SceneCard], board: Board
) -> list[_Object]:
    """Return each card's new position: none while the row has its old cards in their order."""
    if not cards or [staged.origin for staged in cards] == [found.origin for found in before]:
        return [{}] * len(cards)
    y = board.height * (0.25 if row is Row.DEALER else 0.75)
    if before and 0 <= before[0].y < board.height:
        y = before[0].y
    step = min(board.tile_size * _TILES_BETWEEN_CARDS, board.width / len(cards))
    left = (board.width - step * (len(cards) - 1)) / 2
    return [
        {"x": _int_if_whole(round(left + step * place, 3)), "y": _int_if_whole(y)}
        for place in range(len(cards))
    ]


def _int_if_whole(number: float) -> float:
    return int(number) if number.is_integer() else number


def _unchecked(fields: object, key: str) -> Any:
    """Look up a value that reading never checked, in a way that cannot stop a save."""
    if not isinstance(fields, dict):
        return None
    return next((value for name, value in fields.items() if fold(name) == fold(key)), None)


def _updated(fields: _Object, changes: Mapping[str, object]) -> _Object:
    """Return `fields` changed. Each key keeps its place, and gets Game Builder's spelling."""
    spellings = {fold(key): key for key in changes}
    return {spellings.get(fold(key), key): value for key, value in fields.items()} | dict(changes)
