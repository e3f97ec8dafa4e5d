"""Lays a deal into a board scene, and leaves the rest of the scene as it was."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import Any

from game21_qt.blackjack.deal import Row, Slot, StagedCard, StagedDeal
from game21_qt.cards.money import CHIP, decimal_text
from game21_qt.storage.game_file_json import Fields, folded
from game21_qt.storage.game_file_reading import (
    OUR_KEY,
    VERSION,
    Board,
    Found,
    board_of,
    cards_in,
    elements_of,
)

_Object = dict[str, Any]

_CARD_LAYER = {"name": "Pieces", "kind": "entity"}
_NEW_SCENE = {
    "mode": "board",
    "cols": 8,
    "rows": 5,
    "tileSize": 64,
    "layers": [{"name": "Board", "kind": "tile", "tiles": {}}, _CARD_LAYER],
}
_TILES_BETWEEN_CARDS = 1.25


def scene_with(deal: StagedDeal, original: _Object) -> _Object:
    """A new document, which shares its unchanged parts with `original` and alters none."""
    scene = Fields(original or _NEW_SCENE)
    before = cards_in(scene)
    sources = {
        found.origin: found.element
        for cards in before.values()
        for found in cards
        if found.origin is not None and found.element is not None
    }
    others = {
        index: element for index, element in enumerate(elements_of(scene)) if index not in sources
    }
    layer, scene_changes = _card_layer(scene.values, sources.values())
    cards = _card_elements(deal, sources, others.values(), layer)

    # A card stays at its old place in the list, which decides between cards at the same x.
    listed = list(others.items())
    for row in (Row.DEALER, Row.PLAYER):
        spots = _spots(row, deal.row(row), before[row], board_of(scene))
        for place, (laid, spot) in enumerate(zip(deal.row(row), spots, strict=True)):
            is_known = laid.origin is not None and laid.origin in sources
            index = (laid.origin or 0) if is_known else len(others) + max(sources, default=0) + 1
            listed.append((index, _updated(cards[Slot(row, place)], spot)))
    elements = [element for _, element in sorted(listed, key=lambda pair: pair[0])]

    ours = {
        "version": VERSION,
        "table": deal.table.title,
        "rules": deal.table.rules.as_dict(),
        "bet": decimal_text(deal.bet) if deal.bet % CHIP else deal.bet // CHIP,
        "next": [
            laid.card.code
            if laid.face_up and laid.origin not in sources
            else cards[Slot(Row.NEXT, place)]
            for place, laid in enumerate(deal.next)
        ],
        "note": deal.note,
    }
    ours = _updated(scene.child(OUR_KEY).values, ours)
    return _updated(
        scene.values, {"mode": "board", **scene_changes, "elements": elements, OUR_KEY: ours}
    )


def _card_elements(
    deal: StagedDeal, sources: Mapping[int, _Object], others: Iterable[_Object], layer: object
) -> dict[Slot, _Object]:
    """An element for each card, with an id of its own, but not yet in its position."""
    taken = {str(_peek(element, "id")) for element in others}
    reserved = taken | {str(_peek(element, "id")) for element in sources.values()}
    fresh_ids = (name for number in count(1) if (name := f"card{number}") not in reserved)
    elements = {}
    for slot, laid in deal.slots():
        source = None if laid.origin is None else sources.get(laid.origin)
        source = source or {"id": None, "assetId": "card", "layer": layer, "x": 0, "y": 0}
        name = _peek(source, "id")
        if name is None or str(name) in taken:
            name = next(fresh_ids)
        taken.add(str(name))
        shown = {"rank": laid.card.face, "suit": laid.card.suit.title(), "faceUp": laid.face_up}
        props = _updated(_peek(source, "props") or {}, shown)
        elements[slot] = _updated(source, {"id": name, "assetId": "card", "props": props})
    return elements


def _card_layer(scene: _Object, cards: Iterable[_Object]) -> tuple[object, _Object]:
    """The layer for new cards, and the change to the scene if it has to be added."""
    layers = _peek(scene, "layers")
    names = [_peek(card, "layer") for card in cards]
    if isinstance(layers, list):
        names += [_peek(each, "name") for each in layers if folded(_peek(each, "kind")) == "entity"]
    if name := next(filter(None, names), None):
        return name, {}
    if not isinstance(layers, list | None):
        return _CARD_LAYER["name"], {}
    return _CARD_LAYER["name"], {"layers": [*(layers or []), _CARD_LAYER]}


def _spots(
    row: Row, cards: Sequence[StagedCard], before: Sequence[Found], board: Board
) -> list[_Object]:
    """The change in each card's position: none while the row has its old cards in their order."""
    if not cards or [laid.origin for laid in cards] == [found.origin for found in before]:
        return [{}] * len(cards)
    y = board.height * (0.25 if row is Row.DEALER else 0.75)
    if before and 0 <= before[0].y < board.height:
        y = before[0].y
    step = min(board.tile * _TILES_BETWEEN_CARDS, board.width / len(cards))
    left = (board.width - step * (len(cards) - 1)) / 2
    return [
        {"x": _plain(round(left + step * place, 3)), "y": _plain(y)} for place in range(len(cards))
    ]


def _plain(number: float) -> float:
    return int(number) if number.is_integer() else number


def _peek(fields: object, key: str) -> Any:
    """A value from content that reading never checked, so that it cannot stop a save."""
    if not isinstance(fields, dict):
        return None
    return next((value for name, value in fields.items() if folded(name) == folded(key)), None)


def _updated(fields: _Object, changes: Mapping[str, object]) -> _Object:
    """Each changed key keeps its place, and gets the spelling that Game Builder needs."""
    spellings = {folded(key): key for key in changes}
    return {spellings.get(folded(key), key): value for key, value in fields.items()} | dict(changes)
