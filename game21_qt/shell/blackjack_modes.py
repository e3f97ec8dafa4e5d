"""The modes in which the engine plays blackjack on the felt."""

from collections.abc import Iterable

from game21_qt.blackjack import commentary, spoken
from game21_qt.blackjack.events import Event, EventKind, Snapshot
from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.moves import Move
from game21_qt.cards.money import chips_text
from game21_qt.engine import GameEngine
from game21_qt.i18n.message import Message, tr
from game21_qt.shell.mode import Banner, Coaching, Mode, Status, marked
from game21_qt.shell.scope import BLACKJACK
from game21_qt.shell.table_looks import table_look
from game21_qt.table.announcer import sentences
from game21_qt.table.style import Look


class BlackjackMode(Mode):
    """Plays `game`, which holds the card source. The Deal and move actions go through here."""

    scope = BLACKJACK
    saves_rounds = False
    announces_bankroll = True  # Not where the chips are beside the point.

    def __init__(self, engine: GameEngine, game: Game21) -> None:
        super().__init__()
        self.engine, self.game = engine, game
        self.coaching = Coaching.AS_PREFERRED
        self.allows_quiz = True  # Whether another feature may put a question on the felt.
        self.allows_chart = True
        self.hides_totals = False  # During a round, whatever the player prefers.
        self.labels_hands = False  # Whether the totals say whose they are.

    def activate(self) -> None:
        self.engine.happened.connect(self.show_events)
        self.engine.set_game(self.game, saves=self.saves_rounds)
        self.engine.start(self.opening)

    def deactivate(self) -> None:
        self.engine.happened.disconnect(self.show_events)
        self.engine.set_game(self.engine.own_game, saves=True)

    def opening(self) -> list[Event]:
        """Make the first moves. With nothing at stake, an empty table is dealt at once."""
        is_empty = self.game.round is None and not self.game.table.rules.betting
        return self.game.new_hand() if is_empty else []

    def deal(self) -> None:
        self.engine.new_hand()

    def play(self, move: Move) -> None:
        self.engine.play(move)

    def deal_refusal(self) -> Message | None:
        """Return why a hand cannot be dealt now, or None if it can."""
        return self.game.deal_refusal()

    def move_refusal(self, move: Move) -> Message | None:
        """Return why `move` cannot be made now, or None if it can."""
        return self.engine.refusal(move)

    def change_refusal(self) -> Message | None:
        """Return why the table, players and bets cannot be changed now, or None if they can."""
        return self.game.change_refusal()

    def title(self) -> str:
        return self.game.table.shown_title

    def status(self, snapshot: Snapshot | None) -> Status:
        if snapshot is None:
            return Status()
        bankroll = ""
        if snapshot.rules.betting and len(snapshot.players) == 1:
            bankroll = tr("Bankroll {chips}", chips=chips_text(snapshot.players[0].bankroll))
        players = tuple(each._replace(name=marked(each.name)) for each in snapshot.players)
        snapshot = snapshot._replace(players=players)
        prompt = commentary.prompt_text(snapshot)
        if snapshot.next_table:
            waiting = tr("Moving to {table} after this hand", table=snapshot.next_table.shown_title)
            if not snapshot.in_play:
                waiting = tr(
                    "Moving to {table} at the next deal", table=snapshot.next_table.shown_title
                )
            prompt = " · ".join(filter(None, (prompt, waiting)))
        return Status(_scores_text(snapshot), prompt, bankroll, snapshot.table.shown_title)

    def look(self, snapshot: Snapshot | None) -> Look:
        return table_look((snapshot or self.game).table)

    def key_help(self) -> list[tuple[str, str]]:
        keys = [(tr("Space"), tr("Skip the animation, or deal"))]
        if (rules := self.game.table.rules).betting:
            keys += [
                ("0–9", tr("Type a bet")),
                ("↑ ↓", tr("Raise or lower it")),
                ("← →", tr("Main or side bet") if rules.offered_side_bets else tr("Whose bet")),
            ]
        return keys

    def description(self, snapshot: Snapshot | None) -> str:
        return spoken.describe_table(snapshot) if snapshot else ""

    def hand_text(self, snapshot: Snapshot | None) -> str:
        return spoken.describe_own_hands(snapshot) if snapshot else ""

    def dealer_text(self, snapshot: Snapshot | None) -> str:
        return spoken.describe_dealer(snapshot) if snapshot else ""

    def bankroll_text(self, snapshot: Snapshot | None) -> str:
        return spoken.describe_bankrolls(snapshot) if snapshot else ""

    def announcement(self, event: Event) -> str:
        text = spoken.announcement(event)
        may_be_buy_in = event.kind is EventKind.CHANGED and event.spot is None
        is_due = may_be_buy_in or event.kind in (EventKind.SEATED, EventKind.SETTLED)
        if is_due and self.announces_bankroll and (bankrolls := self.bankroll_text(event.snapshot)):
            return sentences([text, bankrolls])
        return text

    def show_events(self, events: list[Event]) -> None:
        """Pass the engine's events on to the felt."""
        self.happened.emit(events)


class PracticeMode(BlackjackMode):
    """Plays a game other than the player's own, and saves nothing."""

    def __init__(self, engine: GameEngine, game: Game21) -> None:
        super().__init__(engine, game)
        self.banner = Banner(_practice_text(), tr("Back to My Game"))


class StagedMode(BlackjackMode):
    """Deals one prepared hand and makes `moves` in it. Later hands are ordinary practice."""

    def __init__(
        self,
        engine: GameEngine,
        game: Game21,
        banner: Banner,
        moves: Iterable[Move] = (),
        coaching: Coaching = Coaching.AS_PREFERRED,
    ) -> None:
        super().__init__(engine, game)
        self.banner, self.coaching, self.allows_quiz = banner, coaching, False
        self._moves = moves

    def opening(self) -> list[Event]:
        events = self.game.new_hand()
        for move in self._moves:
            events += self.game.play(move)
        return events

    def deal(self) -> None:
        if self.banner and not self.deal_refusal():
            self.banner = self.banner._replace(text=_practice_text())
            self.coaching, self.allows_quiz = Coaching.AS_PREFERRED, True
        super().deal()


def action_name(move: Move) -> str:
    """Return the object name of the action that makes `move`."""
    return f"action{move.name.title()}"


def _scores_text(snapshot: Snapshot) -> str:
    if len(snapshot.players) == 1:
        return commentary.score_text(snapshot.players[0].name, snapshot.players[0].score)
    scores = (
        tr("{name} {wins}–{losses}–{pushes}", name=player.name, **player.score._asdict())
        for player in snapshot.players
    )
    return tr("Won–lost–pushed:  {scores}", scores=" · ".join(scores))


def _practice_text() -> str:
    return tr("Practice: nothing here counts toward your own game.")
