"""Has the fox say what the coach has found."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from game21_qt.analysis.advice import Standard
from game21_qt.blackjack.events import Snapshot
from game21_qt.blackjack.mood import mood_of
from game21_qt.features.coach.coach import Coach
from game21_qt.features.coach.side_bet_coach import SideBetCoach
from game21_qt.i18n.message import Message, tr
from game21_qt.shell.actions import key_name
from game21_qt.shell.mascot.face import Expression
from game21_qt.shell.mascot.layout import Speech
from game21_qt.shell.mode import Coaching
from game21_qt.shell.shell import Shell

if TYPE_CHECKING:
    from game21_qt.analysis.verdict import Verdict

# By `Coach.speaks`: what he says on being turned on, and when there is nothing to advise on.
_NOTES = {
    "before": Message("I will suggest a move whenever it is your turn."),
    "after": Message("Make your move, and I will tell you if it was the best."),
    "review": Message("I will keep quiet until the review, unless you ask."),
    "never": Message("When it is your turn, click my face or press {key} for a hint."),
}
_THINKING_MILLISECONDS = 200  # A quicker answer replaces the last without a flicker between.


class Speaker(QObject):
    """Keeps the fox's face, sentence and tool tip in step with the coach."""

    reading_milliseconds = 6000  # For which praise of the last move stays, if a side bet is placed.

    def __init__(self, coach: Coach, side_bets: SideBetCoach, shell: Shell) -> None:
        super().__init__(shell)
        self._coach, self._shell, self._fox = coach, shell, shell.mascot
        self._hint, self._why = shell.actions["actionHint"], shell.actions["actionWhy"]
        self._side_bets = side_bets
        self._note = ""
        self._preferences = shell.settings.preferences
        self._waiting = QTimer(self, singleShot=True, interval=_THINKING_MILLISECONDS)
        self._waiting.timeout.connect(self._think)
        self._reading = QTimer(self, singleShot=True)
        self._reading.timeout.connect(side_bets.move_on)
        side_bets.changed.connect(self._update)
        self._fox.face.clicked.connect(self._answer_click)
        coach.changed.connect(self._drop_note)
        shell.presenter.event_shown.connect(self._drop_note)
        shell.presenter.changed.connect(self._update)
        self._why.toggled.connect(self._update)
        shell.settings.changed.connect(self._follow_settings)
        self._update()

    def _answer_click(self) -> None:
        view = self._shell.view
        view.setFocus()
        if view.playback.busy:
            view.playback.finish()  # As a click anywhere on the felt does.
        elif self._hint.isEnabled():
            self._hint.trigger()
        elif self._shell.presenter.state.blackjack_coaching is not Coaching.NEVER:
            self._note = note_for(self._coach, self._shell)
            self._update()

    def _follow_settings(self) -> None:
        coach, old, new = self._coach, self._preferences, self._shell.settings.preferences
        self._preferences = new
        if (old.coach, old.coach_speaks) != (new.coach, new.coach_speaks):
            is_silent = coach.speaks != "never" and coach.question is None
            self._note = note_for(coach, self._shell) if is_silent else ""
        self._update()

    def _drop_note(self) -> None:
        self._note = ""
        self._update()

    def _update(self) -> None:
        coach, fox, state = self._coach, self._fox, self._shell.presenter.state
        self._time_reading()
        if state.blackjack_coaching is Coaching.NEVER:
            self._waiting.stop()
            if state.mode.coaching is Coaching.NEVER:
                fox.face.setToolTip("")
            fox.leave()
            return
        fox.face.setToolTip(tr("Ask the fox for a hint ({key})", key=key_name(self._hint)))
        side_bets = self._side_bets
        source = side_bets if side_bets.is_speaking else coach
        note = "" if side_bets.is_speaking else self._note
        if source.question and not (source.advice or source.failure or note):
            if fox.isHidden():
                self._think()
            elif not self._waiting.isActive():
                self._waiting.start()
            return
        self._waiting.stop()
        if note:
            fox.say(Speech(note), Expression.RESTING)
        elif source.failure:
            sentence = tr("Sorry, I could not work this one out.")
            fox.say(Speech(sentence), Expression.WINCING, self._why)
        elif side_bets.is_speaking:
            self._say_side_bets()
        elif coach.question:
            self._say_verdict()
        elif coach.speaks == "never":
            self._look_on(state.snapshot)
        else:
            is_in_play = isinstance(state.snapshot, Snapshot) and state.snapshot.in_play
            is_following = is_in_play and coach.speaks != "review"
            fox.watch(Expression.THINKING if is_following else Expression.RESTING)

    def _look_on(self, snapshot: object) -> None:
        """Cheer a win. Only a fox who is not coaching does, or it would pass for a verdict."""
        if isinstance(snapshot, Snapshot) and snapshot.is_settled and mood_of(snapshot).is_good:
            self._fox.watch(Expression.PLEASED)
        else:
            self._fox.rest()

    def _think(self) -> None:
        self._fox.watch(Expression.THINKING)

    def _time_reading(self) -> None:
        """Let praise give way to a placed side bet's price. A mistake or open figures never do."""
        side_bets = self._side_bets
        is_due = side_bets.stakes and side_bets.advice and not side_bets.is_speaking
        verdict = self._verdict() if is_due and not self._why.isChecked() else None
        if verdict is None or verdict.cost:
            self._reading.stop()
        elif not self._reading.isActive():
            self._reading.start(self.reading_milliseconds)

    def _verdict(self) -> "Verdict | None":
        from game21_qt.analysis.verdict import Verdict  # Kept out of start-up.

        question, advice = self._coach.question, self._coach.advice
        standard = Standard(self._shell.settings.preferences.standard)
        return Verdict(advice, standard, question.played) if question and advice else None

    def _say_side_bets(self) -> None:
        advice = self._side_bets.advice
        assert advice
        # The open panel has the figures, and leaves less room for the bubble.
        sentence = advice.headline if self._why.isChecked() else advice.sentence
        speech = Speech(sentence, advice.headline, advice.caption)
        self._fox.say(speech, Expression.ADVISING, self._why)

    def _say_verdict(self) -> None:
        from game21_qt.analysis.sentences import short_sentence  # Kept out of start-up.

        question, verdict, side_bets = self._coach.question, self._verdict(), self._side_bets.advice
        assert question and verdict
        expression = Expression.ADVISING
        if question.played:
            expression = Expression.WINCING if verdict.cost else Expression.PLEASED
        sentence = f"{short_sentence(verdict)} {side_bets.good_news if side_bets else ''}".strip()
        speech = Speech(sentence, verdict.headline, question.caption)
        self._fox.say(speech, expression, self._why)


def note_for(coach: Coach, shell: Shell) -> str:
    """Return what the coach says of himself while he has no decision to speak about."""
    return str(_NOTES[coach.speaks].with_values(key=key_name(shell.actions["actionHint"])))
