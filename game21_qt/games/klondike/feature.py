"""Klondike's tile in the lobby."""

from typing import TYPE_CHECKING

from game21_qt.games.common.feature import GameFeature
from game21_qt.games.klondike.game import KlondikeRecord
from game21_qt.i18n.message import tr
from game21_qt.shell.tiles import Picture, PlacedCard, Tile, card_at

if TYPE_CHECKING:
    from game21_qt.games.klondike.mode import KlondikeMode

_CARDS = (
    card_at("AH", -0.63, -0.12),
    PlacedCard(None, -0.21, -0.12),
    card_at("8C", -0.21, -0.06),
    card_at("7D", -0.21, 0.08),
    *(PlacedCard(None, 0.21, y) for y in (-0.12, -0.06)),
    card_at("QS", 0.21, 0),
    card_at("KD", 0.63, -0.12),
    card_at("QC", 0.63, 0.02),
    card_at("JH", 0.63, 0.16),
)


class KlondikeFeature(GameFeature):
    def tile(self) -> Tile:
        record = self.progress.get(KlondikeRecord)
        score = tr("You won {wins} of {played}", wins=record.wins, played=record.played)
        return self.make_tile(
            Picture(self.look, _CARDS, (), 0.36),
            tr("No betting"),
            tr("The classic solitaire: build each suit up from its ace"),
            tr("Draw one or three"),
            tr("With hints and undo"),
            score=score if record.played else "",
        )

    def create_mode(self) -> "KlondikeMode":
        from game21_qt.games.klondike.mode import KlondikeMode

        return KlondikeMode(self)


FEATURE = KlondikeFeature
