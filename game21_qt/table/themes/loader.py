"""Draws a theme's cards in a worker process, and collects them."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QImage

from game21_qt.i18n.message import as_sentence, tr
from game21_qt.jobs.queue import JobQueue
from game21_qt.table.themes import jobs
from game21_qt.table.themes.names import BACK, CODES, MISSING, Flaws, list_cards

TIME_LIMIT = 20.0  # Seconds for any one card.
_IDLE_MILLISECONDS = 10_000  # The process is kept this long, for a window being resized.
_MAX_REASONS = 3


class DrawnTheme(NamedTuple):
    """A theme's cards at one width."""

    path: str
    width: int
    pictures: dict[str, QImage]
    flaws: Flaws  # Why each of these cards comes from our deck.
    failure: str | None = None  # Why none of it can be used.

    def explain_flaws(self) -> str:
        """Return sentences that say which cards are replaced, and why."""
        cards = defaultdict(list)
        for code, flaw in self.flaws.items():
            cards[flaw].append(code)
        reasons = list(cards)
        named = [
            tr("{cards}: {reason}", cards=list_cards(cards[flaw]), reason=flaw)
            for flaw in reasons[:_MAX_REASONS]
        ]
        if rest := [code for flaw in reasons[_MAX_REASONS:] for code in cards[flaw]]:
            named.append(tr("{cards}: not usable either", cards=list_cards(rest)))
        return " ".join(map(as_sentence, named))


class ThemeLoader(QObject):
    """Draws themes and portraits, one at a time. Only the latest request is answered."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._queue = JobQueue(self)
        self._latest: object = None
        self._is_long_job = False
        self._idle_timer = QTimer(self, singleShot=True, interval=_IDLE_MILLISECONDS)
        self._idle_timer.timeout.connect(self.stop)

    @property
    def busy(self) -> bool:
        return self._latest is not None

    def draw(
        self,
        path: str,
        width: int,
        done: Callable[[DrawnTheme], object],
        codes: Sequence[str] = CODES,
        progress: Callable[[DrawnTheme], object] = lambda drawn: None,
    ) -> None:
        """Draw these cards of the theme at `path`, in order, and give the outcome to `done`.

        After each card, `progress` gets the theme so far. Its `pictures` go on filling.
        """
        is_whole = len(codes) == len(CODES)
        pictures: dict[str, QImage] = {}

        def collect(pixels: jobs.Pixels) -> None:
            pictures[pixels.code] = pixels.image()
            progress(DrawnTheme(path, width, pictures, {}))

        def finish(flaws: Flaws) -> None:
            if pictures.keys() - {BACK} or not is_whole:
                done(DrawnTheme(path, width, pictures, flaws))
            else:
                done(DrawnTheme(path, width, {}, flaws, _why_no_faces(flaws)))

        def fail(reason: str) -> None:
            done(DrawnTheme(path, width, {}, {}, reason))

        self._run(jobs.draw_cards, path, width, codes, done=finish, failed=fail, progress=collect)
        self._is_long_job = is_whole

    def make_portrait(self, path: str, done: Callable[[bytes | str], object]) -> None:
        """Give `done` the picture at `path` as a square PNG file, or the reason for a failure."""
        self._run(jobs.make_portrait, path, done=done, failed=done)

    def stop(self) -> None:
        """Drop every request, and end the process."""
        self._latest = None
        self._idle_timer.stop()
        self._queue.stop()

    def _run(
        self,
        job: Callable[..., Any],
        *arguments: object,
        done: Callable[[Any], object],
        failed: Callable[[str], object],
        progress: Callable[[Any], object] | None = None,
    ) -> None:
        if self.busy and self._is_long_job:  # A new process is quicker than the rest of a deck.
            self._queue.cancel(self)
        self._latest = request = object()
        self._is_long_job = False

        def report(item: object) -> None:
            if self._latest is request and progress:
                progress(item)

        def deliver(callback: Callable[[Any], object], outcome: object) -> None:
            if self._latest is request:
                self._latest = None
                self._idle_timer.start()
                callback(outcome)

        self._idle_timer.stop()
        self._queue.run(
            job,
            *arguments,
            done=partial(deliver, done),
            failed=partial(deliver, failed),
            progress=report,
            topic=self,
            time_limit=TIME_LIMIT,
        )


def _why_no_faces(flaws: Flaws) -> str:
    reason = next((flaw for flaw in flaws.values() if flaw != MISSING), MISSING)
    return tr("none of its cards can be read ({reason})", reason=reason)
