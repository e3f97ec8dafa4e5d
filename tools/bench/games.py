"""Video poker's prices, and Klondike's moves and frames."""

import random
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game21_qt.cards.card import PACK
from game21_qt.games.klondike import advice
from game21_qt.games.klondike.position import DRAWS, dealt, deck_of
from game21_qt.games.video_poker.hands import FULL_PAY, PAY_TABLES
from game21_qt.games.video_poker.holds import price_holds
from tools.bench.figure import Figure
from tools.bench.frames import Frame, frame_figures, time_frames
from tools.bench.in_window import in_window, open_window, wait
from tools.bench.solver import milliseconds

HANDS, DEALS = 2000, 1000
WINNABLE = 13


def klondike_times(folder: Path) -> tuple[list[float], list[Frame]]:
    """Win a deal, and return the milliseconds of each move, saving included, and of each frame."""
    window = open_window(folder, game="klondike")
    window.showFullScreen()
    wait(window, 500)
    mode, moves, frames = window.shell.modes.top, [], time_frames(window)
    mode.run(partial(mode.game.deal, WINNABLE))
    while not mode.shown.can_finish:
        wait(window, 200)
        move = advice.hint(mode.game.position)
        moves.append(milliseconds(partial(mode.scene.moved.emit, move)))
    mode.action("Finish").trigger()
    wait(window)
    return moves, frames


def hints_win(number: int, draw: int) -> bool:
    position = dealt(deck_of(number), draw)
    while move := advice.hint(position):
        position = position.after(move)
    return position.is_won


def measure() -> Iterator[Figure]:
    rng, pays = random.Random(1), PAY_TABLES[FULL_PAY]
    hands = (tuple(rng.sample(PACK, 5)) for _ in range(HANDS))
    times = [milliseconds(partial(price_holds, hand, pays)) for hand in hands]
    yield Figure("poker: all 32 holds, median", statistics.median(times), "ms")
    yield Figure(f"the slowest of {HANDS:,} hands", max(times), "ms", at_most=50)
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "game21_qt", "poker"], check=True, capture_output=True)
    yield Figure("a pay table's return, as a command", time.perf_counter() - start, "s", at_most=10)
    moves, frames = in_window(klondike_times)
    yield Figure("Klondike: a move in the window, median", statistics.median(moves), "ms")
    yield Figure("the slowest move", max(moves), "ms", at_most=16)
    yield from frame_figures("Klondike", frames, target=8)
    for draw in DRAWS:
        wins = sum(hints_win(number, draw) for number in range(1, DEALS + 1))
        yield Figure(f"deals in {DEALS:,} that the hints win, drawing {draw}", wins)
