"""The panel that "Why?" opens: the figures behind what the fox has said."""

from game21_qt.features.coach.coach import Coach
from game21_qt.features.coach.side_bet_coach import SideBetCoach
from game21_qt.features.coach.side_bet_view import SideBetView
from game21_qt.features.coach.speaker import note_for
from game21_qt.i18n.message import tr
from game21_qt.shell.shell import Shell
from game21_qt.shell.widgets.advice_view import AdviceView


class CoachPanel(AdviceView):
    """Shows the advice on the decision on the felt or the last verdict, and then any side bets."""

    def __init__(self, coach: Coach, side_bets: SideBetCoach, shell: Shell) -> None:
        super().__init__(shell.settings, shell.window)
        self._coach, self._shell = coach, shell
        self._side_bets, self.side_bet_view = side_bets, SideBetView(self)
        self.ui.advice.insertWidget(self.ui.advice.count() - 1, self.side_bet_view)
        side_bets.changed.connect(self._update)
        coach.changed.connect(self._update)
        shell.settings.changed.connect(self._update)
        shell.modes.switched.connect(self._update)
        for choice in (self.ui.speaks, self.ui.standard):
            choice.activated.connect(shell.view.setFocus)  # Or H and S would go to the list.
        self.show_note(tr("Working it out…"))
        self._update()

    def _update(self) -> None:
        coach, side_bets = self._coach, self._side_bets
        self.side_bet_view.show_advice(side_bets.advice)
        if side_bets.is_speaking:
            self.show_note("" if side_bets.advice else side_bets.failure or tr("Working it out…"))
        elif coach.question is None:
            self.show_note(note_for(coach, self._shell))
        elif coach.advice:
            self.show_advice(coach.advice, coach.question.played)
        elif coach.failure:
            self.show_note(coach.failure)
        elif self.ui.bars.isHidden():  # Otherwise the last answer, which names its hand, stays.
            self.show_note(tr("Working it out…"))
