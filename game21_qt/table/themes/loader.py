"""Has a theme's cards drawn in another process, and collects them."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QImage

from game21_qt.i18n.message import as_sentence
from game21_qt.jobs.queue import JobQueue
from game21_qt.table.themes import jobs
from game21_qt.table.themes.names import BACK, CODES, list_cards
from game21_qt.table.themes.sources import MISDRAWN, MISSING

PATIENCE = 20_000  # Milliseconds for any one card.
_IDLE = 10_000  # The process is kept this long, in case the window is still being resized.
_MAX_REASONS = 3


class DrawnTheme(NamedTuple):
    path: str
    width: int
    pictures: dict[str, QImage]
    flaws: dict[str, str]  # Why each of these cards comes from our deck.
    failure: str | None = None  # Why none of it can be used.

    def explain_flaws(self) -> str:
        cards = defaultdict(list)
        for code, flaw in self.flaws.items():
            cards[flaw].append(code)
        reasons = list(cards)
        named = [f"{list_cards(cards[flaw])}: {flaw}" for flaw in reasons[:_MAX_REASONS]]
        if rest := [code for flaw in reasons[_MAX_REASONS:] for code in cards[flaw]]:
            named.append(f"{list_cards(rest)}: not usable either")
        return " ".join(map(as_sentence, named))


class ThemeLoader(QObject):
    """One job at a time. Of those that have not finished, only the latest is answered."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = JobQueue(self)
        self._answer: Callable[[Any], object] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._time_out)

    @property
    def busy(self) -> bool:
        return self._answer is not None

    def draw(
        self,
        path: str,
        width: int,
        done: Callable[[DrawnTheme], object],
        codes: Sequence[str] = CODES,
    ) -> None:
        pictures: dict[str, QImage] = {}

        def collect(pixels: jobs.Pixels) -> None:
            pictures[pixels.code] = pixels.image()
            self._timer.start(PATIENCE)

        def conclude(flaws: dict[str, str] | str) -> None:
            if isinstance(flaws, str):
                done(DrawnTheme(path, width, {}, {}, flaws))
            elif pictures.keys() - {BACK} or codes != CODES:
                done(DrawnTheme(path, width, pictures, flaws))
            else:
                done(DrawnTheme(path, width, {}, flaws, _why_no_faces(flaws)))

        self._run(conclude, jobs.draw_cards, path, width, codes, progress=collect)

    def make_portrait(self, path: str, done: Callable[[bytes | str], object]) -> None:
        self._run(done, jobs.make_portrait, path)

    def stop(self) -> None:
        self._answer = None
        self._timer.stop()
        self._worker.stop()

    def _run(
        self,
        answer: Callable[[Any], object],
        job: Callable[..., Any],
        *arguments: object,
        progress: Callable[[Any], object] | None = None,
    ) -> None:
        def finish(result: object) -> None:
            if self._answer is answer:
                self._answer = None
                self._timer.start(_IDLE)
                answer(result)

        self._answer = answer
        self._timer.start(PATIENCE)
        self._worker.run(
            job,
            *arguments,
            done=finish,
            progress=progress,
            failed=lambda _: finish("Qt crashed while drawing it"),
            topic=self,
        )

    def _time_out(self) -> None:
        answer = self._answer
        self.stop()
        if answer:
            answer("it takes too long to draw")


def _why_no_faces(flaws: dict[str, str]) -> str:
    reason = next(flaw for flaw in flaws.values() if flaw != MISSING)
    if reason == MISDRAWN:
        return "it uses SVG features that Qt draws wrongly"
    return f"none of its cards can be read ({reason})"
