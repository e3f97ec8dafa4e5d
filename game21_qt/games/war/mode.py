"""The mode in which Casino War is played."""

from collections.abc import Iterator

from game21_qt.games.common.betting import BettingEvent, EventKind
from game21_qt.games.common.betting_mode import BettingMode
from game21_qt.games.common.feature import GameFeature
from game21_qt.games.common.figures import Figures
from game21_qt.games.common.mode import ButtonPlace
from game21_qt.games.common.wallet import Wallet
from game21_qt.games.war import wording
from game21_qt.games.war.game import TIE, Outcome, WarGame, WarRecord, WarSnapshot
from game21_qt.games.war.scene import WarScene
from game21_qt.i18n.message import Message, tr
from game21_qt.shell.actions import Action, Bar
from game21_qt.shell.mascot.face import Expression
from game21_qt.shell.mascot.layout import Speech
from game21_qt.shell.mascot.widget import Remark
from game21_qt.shell.mode import RulesText
from game21_qt.table.felt_button import GREEN, GREY
from game21_qt.table.rail_layout import RailLayout


class WarMode(BettingMode[WarGame]):
    scope = "war"
    button_colours = (("Surrender", GREY), ("GoToWar", GREEN), *BettingMode.button_colours)
    bet_names = (Message("Bet {chips}."), Message("Tie bet {chips}."), Message("War bet {chips}."))
    advises_unasked = True

    def __init__(self, feature: GameFeature) -> None:
        self.scene = WarScene()
        super().__init__(feature, self.scene)

    def load_game(self) -> WarGame:
        own = self.feature.engine.own_game
        return WarGame(self.feature.progress.get(WarRecord), Wallet(own), own.shoe.rng)

    def actions(self) -> Iterator[Action]:
        yield from super().actions()
        yield Action(
            "GoToWar",
            Message("&Go to War"),
            lambda: self.run(self.game.go_to_war),
            ("menuMove", 0),
            "G",
            Bar.TOOLBAR,
            icon="hit",
            tip=Message("Bet as much again, for one more card each"),
            state=self.enabled_unless(lambda: self.game.war_refusal()),
        )
        yield Action(
            "Surrender",
            Message("Su&rrender"),
            lambda: self.run(self.game.surrender),
            ("menuMove", 0),
            "R",
            Bar.TOOLBAR,
            icon="stand",
            tip=Message("Give up the hand and get half the bet back"),
            state=self.enabled_unless(lambda: self.game.surrender_refusal()),
        )

    def move_places(self, rail: RailLayout) -> dict[str, ButtonPlace]:
        return {"Surrender": ButtonPlace(rail.slot(1)), "GoToWar": ButtonPlace(rail.slot(2, 2))}

    def score_text(self, snapshot: WarSnapshot) -> str:
        return tr("You {wins} · Dealer {losses}", wins=snapshot.wins, losses=snapshot.losses)

    def cards_text(self, snapshot: WarSnapshot) -> str:
        return wording.cards_text(snapshot, slice(None))

    def hand_text(self, snapshot: WarSnapshot | None) -> str:
        return wording.cards_text(snapshot, slice(0, None, 2)) if snapshot else ""

    def dealer_text(self, snapshot: WarSnapshot | None) -> str:
        return wording.cards_text(snapshot, slice(1, None, 2)) if snapshot else ""

    def announcement(self, event: BettingEvent) -> str:
        seen: WarSnapshot = event.snapshot
        if event.kind is EventKind.DEALT:
            card = wording.card_text(seen, len(seen.cards) - 1)
            is_asked = seen.asks_war and not seen.money.stakes[TIE]  # Or the tie bet comes first.
            return f"{card} {self.notice_text(seen)}" if is_asked else card
        if event.kind is EventKind.SIDE_BET_PAID:
            return self.notice_text(seen)
        return super().announcement(event)

    def rules_text(self) -> RulesText:
        return RulesText(self.title(), wording.rules())

    def key_help(self) -> list[tuple[str, str]]:
        return [*super().key_help(), ("← →", tr("Main or tie bet"))]

    def advice(self, snapshot: WarSnapshot) -> Remark:
        if snapshot.asks_war:
            return Remark(Expression.ADVISING, Speech(*wording.tie_advice(snapshot)))
        return Remark(Expression.ADVISING, Speech(wording.tie_bet_advice(snapshot)))

    def verdict(self, snapshot: WarSnapshot) -> Remark | None:
        if not (snapshot.is_tied and snapshot.has_choice):
            return None
        if snapshot.outcome is Outcome.SURRENDERED:
            return Remark(Expression.WINCING, Speech(wording.surrender_verdict(snapshot)))
        return Remark(Expression.PLEASED, Speech(tr("Going to war was right, win or lose.")))

    def figures(self, snapshot: WarSnapshot) -> Figures:
        return wording.figures(snapshot)
