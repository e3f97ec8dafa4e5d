"""Casino War's tile in the lobby."""

from typing import TYPE_CHECKING

from game21_qt.games.common.feature import GameFeature
from game21_qt.games.war.game import WarRecord
from game21_qt.games.war.odds import edges
from game21_qt.i18n.message import tr
from game21_qt.shell.tiles import Picture, Tile, card_at, chips_at

if TYPE_CHECKING:
    from game21_qt.games.war.mode import WarMode


class WarFeature(GameFeature):
    def tile(self) -> Tile:
        record, edge, (low, high) = (
            self.progress.get(WarRecord),
            edges().house_edge,
            WarRecord.limits,
        )
        cards = card_at("KH", -0.5, 0.04, -14), card_at("KS", 0.5, 0.04, 14)
        score = tr("You won {wins}, lost {losses}", wins=record.wins, losses=record.losses)
        return self.make_tile(
            Picture(self.look, cards, (chips_at(50, 0, 0.2),), 0.48),
            tr("Bets {low}–{high}", low=low, high=high),
            tr("One card each, and the higher wins"),
            tr("House edge {edge:.2%}", edge=edge),
            tr("Keeps {amount:.2f} of 100 chips bet", amount=100 * edge),
            score=score if record.wins or record.losses else "",
        )

    def create_mode(self) -> "WarMode":
        from game21_qt.games.war.mode import WarMode

        return WarMode(self)


FEATURE = WarFeature
