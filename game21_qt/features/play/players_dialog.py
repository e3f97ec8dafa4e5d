"""The dialog that chooses who sits at the table."""

from PySide6.QtWidgets import QCheckBox, QDialog, QLineEdit, QWidget

from game21_qt.blackjack.players import (
    MAX_NAME_LENGTH,
    SeatChoice,
    check_players,
    shown_name,
)
from game21_qt.engine import GameEngine
from game21_qt.errors import GameError
from game21_qt.features.play.ui_players_dialog import Ui_PlayersDialog
from game21_qt.i18n.message import tr


class PlayersDialog(QDialog):
    """A name and a Computer box for each seat."""

    def __init__(self, engine: GameEngine, parent: QWidget) -> None:
        super().__init__(parent)
        self._engine = engine
        self.ui = Ui_PlayersDialog()
        self.ui.setupUi(self)
        seats = range(1, 6)
        self.names: list[QLineEdit] = [getattr(self.ui, f"name{seat}") for seat in seats]
        for name in self.names:
            name.setMaxLength(MAX_NAME_LENGTH)
            name.textEdited.connect(self.ui.problem.clear)
        self.computers: list[QCheckBox] = [getattr(self.ui, f"computer{seat}") for seat in seats]
        for seat, player in enumerate(engine.game.players):
            self.names[seat].setText(shown_name(player.name))
            self.computers[seat].setChecked(player.computer)
        for box in self.computers:
            box.clicked.connect(self._name_computers)

    def accept(self) -> None:
        try:
            choices = check_players(self._choices())
        except GameError as error:
            self.ui.problem.show_problem(str(error))
            return
        self._engine.set_seats(choices)
        super().accept()

    def _name_computers(self) -> None:
        """Give a nameless computer a default name, and clear that name when it is unticked."""
        for seat, (name, box) in enumerate(zip(self.names, self.computers, strict=True), 1):
            default_name = tr("Computer {seat}", seat=seat)
            if box.isChecked() and not name.text().strip():
                name.setText(default_name)
            elif not box.isChecked() and name.text() == default_name:
                name.clear()

    def _choices(self) -> list[SeatChoice]:
        """Return who is to be seated. A new name typed over a player's renames that player."""
        typed = [name.text().strip() for name in self.names]
        staying = {name.casefold() for name in typed}
        renamed = {
            seat: player.id
            for seat, player in enumerate(self._engine.game.players)
            if shown_name(player.name).casefold() not in staying
            and player.computer == self.computers[seat].isChecked()
        }
        return [
            SeatChoice(name, self.computers[seat].isChecked(), renamed.get(seat))
            for seat, name in enumerate(typed)
            if name
        ]
