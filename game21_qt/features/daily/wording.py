"""What is said about a challenge and its result."""

from datetime import date

from PySide6.QtCore import QDate, QLocale, Qt

from game21_qt.cards.money import chips_text
from game21_qt.features.daily.record import Attempt
from game21_qt.features.daily.rounds import ROUNDS
from game21_qt.i18n.message import tr
from game21_qt.shell.dates import needs_year


def day_text(code: str, today: date, *, is_short: bool = False) -> str:
    """Return a challenge's date as a player reads it."""
    day = QDate.fromString(code, Qt.DateFormat.ISODate)
    if needs_year(day, QDate(today.year, today.month, today.day)):
        form = tr("d MMM yyyy") if is_short else tr("d MMMM yyyy")
    else:
        form = tr("dddd d MMM") if is_short else tr("dddd d MMMM")
    return QLocale().toString(day, form)


def rounds_text(attempt: Attempt) -> str:
    return tr("{right} of {total} rounds right", right=attempt.right_rounds, total=ROUNDS)


def cost_text(attempt: Attempt) -> str:
    if not attempt.cost:
        return tr("No mistakes")
    return tr("Mistakes cost {chips} chips", chips=chips_text(attempt.cost))


def shared_text(code: str, attempt: Attempt) -> str:
    """Return a result as a few lines to paste. They give no card and no move away."""
    squares = "".join("🟥" if result.mistakes else "🟩" for result in attempt.results)
    command = f"game21 --challenge {code}"
    lines = (
        tr("Game 21 challenge, code {code}", code=code),
        f"{cost_text(attempt)} · {rounds_text(attempt)}",
        squares[: ROUNDS // 2],
        squares[ROUNDS // 2 :],
        tr(
            "Chips won, partly luck: me {own}, the fox {fox}",
            own=chips_text(attempt.net, signed=True),
            fox=chips_text(attempt.fox_net, signed=True),
        ),
        tr("Play it under Learn › Daily, or with: {command}", command=command),
    )
    return "\n".join(lines)
