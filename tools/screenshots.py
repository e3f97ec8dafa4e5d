"""Redraws the pictures in `docs/pictures/`, by playing in the real window."""

import os
import random
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from game21_qt.analysis.basic_strategy import chart_for
from game21_qt.analysis.strategy import IndexSet
from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.players import SeatChoice
from game21_qt.blackjack.set_hands import stack_shoe
from game21_qt.cache_folder import CACHE_VARIABLE
from game21_qt.cards.notation import parse_cards
from game21_qt.engine import GameEngine
from game21_qt.games.klondike.advice import hint
from game21_qt.games.video_poker.holds import POSITIONS
from game21_qt.shell.settings import TIPS, Settings
from game21_qt.storage.example_deals import examples
from game21_qt.storage.game_file import read_game_file
from game21_qt.storage.store import Store
from game21_qt.windows.main_window import MainWindow
from tools.bench.in_window import wait, wait_until
from tools.offscreen import use_offscreen

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
FRAME_MILLISECONDS = 40
SLOW_MOTION = 4  # So that taking a frame holds nothing up.


@contextmanager
def open_table(
    table: str, cards: str = "", computers: int = 0, **preferences: object
) -> Iterator[MainWindow]:
    game = Game21(table, random.Random(21))
    if computers:
        others = [SeatChoice(name, True) for name in ("North", "East", "West")[:computers]]
        game.set_seats([others[0], SeatChoice("You", id=1), *others[1:]])
    stack_shoe(game, parse_cards(cards))
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        settings = Settings(Path(folder))
        settings.change(speed="none", sound=False, tips_told=" ".join(TIPS), **preferences)
        window = MainWindow(GameEngine(game, store), settings)
        window.resize(1366, 768)
        window.show()
        wait(window, 50)
        yield window
        window.close()


def play(window: MainWindow, actions: str) -> None:
    for name in actions.split():
        window.shell.actions[f"action{name}"].trigger()
        wait_until(window, lambda: not window.engine.solver.queue.busy)


def picture_of(widget: QWidget) -> Image.Image:
    return Image.fromqpixmap(widget.grab()).convert("RGB")


def save(widget: QWidget, name: str) -> None:
    # The felt's grain would make a PNG five times the size, so those are JPEGs.
    picture_of(widget).save(PICTURES / name, quality=88, subsampling=0, optimize=True)


def film() -> None:
    with open_table("vegas-strip", "8S 6D 8H KC 3C QD AD 9S") as window:
        window.resize(900, 560)
        window.engine.set_bet(0, 2500)
        window.ui.tableView.playback.forced_pace = SLOW_MOTION
        wait(window, 50)
        frames: list[Image.Image] = []
        camera = QTimer(timerType=Qt.TimerType.PreciseTimer)
        camera.timeout.connect(lambda: frames.append(picture_of(window)))
        camera.start(FRAME_MILLISECONDS * SLOW_MOTION)
        for name in ("NewHand", "Split", "Double", "Stand"):
            wait(window, 400 * SLOW_MOTION)
            window.shell.actions[f"action{name}"].trigger()
            wait(window)
        wait(window, 2000 * SLOW_MOTION)
        camera.stop()
    # One palette for all, so that a frame need hold only what has moved.
    sample = Image.new("RGB", (frames[0].width, 2 * frames[0].height))
    sample.paste(frames[len(frames) // 3])
    sample.paste(frames[-1], (0, frames[0].height))
    palette = sample.quantize(255, Image.Quantize.MEDIANCUT, kmeans=3)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
    first.save(
        PICTURES / "play.gif",
        save_all=True,
        append_images=rest,
        duration=FRAME_MILLISECONDS,
        loop=0,
    )


def coach_and_chart() -> None:
    with open_table("vegas-strip", "KH AS 9C 9D 9S 7H 8D 7C", computers=2) as window:
        play(window, "NewHand Coach Why")
        save(window, "coach.jpg")
        play(window, "Coach Chart")
        save(window, "chart.jpg")


def lobby() -> None:
    with open_table("vegas-strip") as window:
        play(window, "Lobby")
        wait_until(
            window,
            lambda: all("…" not in each.highlight for each in window.shell.tiles() if each.sign),
        )
        save(window, "lobby.jpg")


def side_bets() -> None:
    with open_table("spanish-21", "6S 5S 7S KD 8S 9C") as window:
        for key in ("21+3", "buster"):
            window.engine.set_side_bet(0, key, 500)
        play(window, "NewHand Hit")
        save(window, "side-bets.jpg")


def review() -> None:
    """Of a player who knows the chart, but never hits a stiff hand against a 7 or an 8."""
    with open_table("vegas-strip") as window:
        game, chart = window.engine.game, chart_for(window.engine.game.table.rules)
        window.engine.set_bet(0, 1000)
        for _ in range(150):
            window.engine.new_hand()
            while game.round and (position := game.round.position):
                move = chart.move(position)
                is_timid = move == "hit" and game.player_total > 13 and position.up in (7, 8)
                window.engine.play(Move.STAND if is_timid else move)
        play(window, "Review")
        shown = window.shell.pages.widget("review")
        wait_until(window, lambda: shown.review and shown.ui.plot.canvas.shapes)
        wait(window, 100)
        save(window, "review.png")


def course() -> None:
    with open_table("game21") as window:
        play(window, "Course")
        wait(window, 1000)
        save(window, "course.jpg")


def progress() -> None:
    """Of a player who learns the chart over 900 rounds."""
    with open_table("vegas-strip") as window:
        game, rng = window.engine.game, random.Random(1)
        chart = chart_for(game.table.rules)
        for number in range(900):
            window.engine.new_hand()
            while game.round and (position := game.round.position):
                is_guess = rng.random() < 0.4 * (1 - number / 900) ** 2 + 0.01
                guess = position.legal[rng.randrange(min(2, len(position.legal)))]
                window.engine.play(guess if is_guess else chart.move(position))
        window.resize(1366, 900)
        play(window, "Progress")
        shown = window.shell.pages.widget("progress")
        wait_until(window, lambda: shown.ui.chart.runs and not shown.loader.queue.busy)
        wait(window, 500)
        save(window, "progress.png")


def quiz() -> None:
    random.seed(2)  # For when the quiz comes.
    with open_table("vegas-strip", computers=1, count_shown="quiz") as window:
        view = window.ui.tableView
        while not view.table.prompt:
            play(window, "NewHand Decline Stand")
        QTest.keyClicks(view, "3")
        QTest.keyClick(view, Qt.Key.Key_Return)
        wait(window, 50)
        save(window, "quiz.jpg")


def strategy() -> None:
    with open_table("vegas-strip") as window:
        window.shell.strategies.change(index_set=IndexSet.I18_FAB4)
        play(window, "Counting")
        shown = window.shell.pages.widget("counting")
        shown.tabs.setCurrentWidget(shown.index_tab)
        wait_until(window, lambda: shown.index_tab.plays.rows)
        save(window, "strategy.png")


def simulator() -> None:
    with open_table("vegas-strip") as window:
        play(window, "Simulator")
        shown = window.shell.pages.widget("simulator")
        shown.ui.seed.setText("21")
        QTest.keyClick(shown.ui.mode, Qt.Key.Key_End)  # The best bets for a bankroll.
        shown.ui.runButton.click()
        wait_until(window, lambda: shown.runs and not shown.live.busy)
        wait(window, 1000)
        save(window, "simulator.png")


def editor() -> None:
    with open_table("vegas-strip") as window:
        window.shell.start_mode("editor", read_game_file(examples()[0]).deal)
        wait_until(window, lambda: not window.engine.solver.queue.busy)
        save(window, "editor.jpg")


def other_games() -> None:
    with open_table("vegas-strip") as window:
        window.shell.start_mode("game", "war")
        window.shell.modes.top.game.set_bet(0, 2500)
        while not window.shell.modes.top.game.in_play:
            play(window, "WarDeal")
        save(window, "war.jpg")
    with open_table("vegas-strip", coach=True) as window:
        window.shell.start_mode("game", "poker")
        wait_until(window, lambda: window.shell.modes.top.feature.returns)
        play(window, "PokerDeal PokerHold1 PokerDraw " * 6 + "PokerDeal PokerWhy")
        for position in POSITIONS[window.shell.modes.top.shown.holds[0].hold]:
            play(window, f"PokerHold{position + 1}")
        save(window, "poker.jpg")
    with open_table("vegas-strip") as window:
        window.shell.start_mode("game", "klondike")
        mode = window.shell.modes.top
        mode.run(lambda: mode.game.deal(115, 3))
        while (move := hint(mode.game.position)).turns_stock or mode.game.record.made < 24:
            mode.scene.moved.emit(move)
        wait(window)
        play(window, "KlondikeHint")
        save(window, "klondike.jpg")


SUBJECTS = (
    film,
    lobby,
    coach_and_chart,
    side_bets,
    review,
    course,
    progress,
    quiz,
    strategy,
    simulator,
    editor,
    other_games,
)


def main() -> None:
    use_offscreen()
    _application = QApplication(["game21", "-style", "fusion"])
    with tempfile.TemporaryDirectory() as cache:
        os.environ[CACHE_VARIABLE] = cache
        for draw in SUBJECTS:
            draw()


if __name__ == "__main__":
    main()
