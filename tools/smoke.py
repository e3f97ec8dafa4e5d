"""Runs each command, and plays with real keys, in the executable and in a new install of the wheel.

Linux only. Build the executable first, then: python -m tools.smoke [PROGRAM...]
"""

import json
import subprocess
import sys
import tempfile
import time
import zipfile
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from game21_qt import Game21
from game21_qt.blackjack.players import SeatChoice
from game21_qt.cache_folder import CACHE_VARIABLE
from game21_qt.storage.store import Store
from tools.framebuffer import Picture, read_screen
from tools.package import SIZE_LIMIT_MB, megabytes_in
from tools.weston import WESTON_WINDOW, wayland_display
from tools.xvfb import running, virtual_screen

ROOT = Path(__file__).resolve().parent.parent
PUSH = "K 9 9 Q"  # 19 each, with a queen face down.
MAIN_WINDOW = ".*Game 21"
SCREEN = 1366, 900
PAGES = {
    "History": "ctrl+y",
    "Review": "ctrl+r",
    "Drills": "ctrl+d",
    "My Strategy": "ctrl+u",
    "Simulator": "ctrl+l",
}
TIMEOUT = 60  # Seconds. Generous, because a busy machine is not a failure.


def main(arguments: list[str]) -> None:
    checks = (
        replays_a_push,
        solves_a_chart,
        simulates_and_keeps_its_code,
        simulates_without_qt,
        exports_a_hand,
        explains_a_missing_display,
        plays_a_hand,
        plays_a_hand_on_wayland,
        plays_in_german_on_a_russian_keyboard,
        opens_its_pages,
        plays_the_other_games,
    )
    with tempfile.TemporaryDirectory() as folder:
        programs = [Path(argument).resolve() for argument in arguments]
        for program in programs or [ROOT / "dist/game21/game21", install_wheel(Path(folder))]:
            elsewhere = Path(tempfile.mkdtemp(dir=folder))
            is_packaged = (program.parent / "_internal").is_dir()
            for check in (is_small_enough, *checks) if is_packaged else checks:
                check(program, elsewhere)
                print(f"{program}: {check.__name__.replace('_', ' ')}", flush=True)


def install_wheel(folder: Path) -> Path:
    """Build the wheel by way of the source archive, install it anew, and give its `game21`."""
    venv = folder / "venv"
    build = [sys.executable, "-m", "build", "--outdir", str(folder), str(ROOT)]
    built = subprocess.run(build, cwd=folder, capture_output=True, text=True)
    expect(built.returncode == 0, f"the wheel did not build:\n{built.stdout}{built.stderr}")
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    install = ["install", "--quiet", "--disable-pip-version-check", "--no-compile"]
    subprocess.run([venv / "bin/pip", *install, *folder.glob("*.whl")], check=True)
    return venv / "bin/game21"


def run_without_display(
    command: list[str], folder: Path, **extra: str
) -> subprocess.CompletedProcess[str]:
    env = {"HOME": str(folder), **extra}
    return subprocess.run(
        command, cwd=folder, env=env, capture_output=True, text=True, timeout=TIMEOUT
    )


def replays_a_push(program: Path, folder: Path) -> None:
    command = [str(program), "replay", "--cards", PUSH, "--moves", "stand", "--json"]
    result = run_without_display(command, folder)
    expect(result.returncode == 0 and not result.stderr, f"replay failed: {result}")
    outcomes = [hand["outcome"] for hand in json.loads(result.stdout)["hands"]]
    expect(outcomes == ["push"], f"replay gave {outcomes}, not a push")


def answer_to(program: Path, line: str, folder: Path) -> Any:
    result = run_without_display([str(program), *line.split(), "--json"], folder)
    expect(result.returncode == 0 and "Warning" not in result.stderr, f"{line} failed: {result}")
    return json.loads(result.stdout)


def is_small_enough(program: Path, _: Path) -> None:
    megabytes = megabytes_in(program.parent)
    expect(megabytes < SIZE_LIMIT_MB, f"its folder takes {megabytes:.0f} MB")


def solves_a_chart(program: Path, folder: Path) -> None:
    edge = answer_to(program, "chart --table vegas-strip", folder)["house_edge"]
    expect(round(edge, 4) == 0.0033, f"chart gave a house edge of {edge}")


def simulates_and_keeps_its_code(program: Path, folder: Path) -> None:
    line = "simulate --table vegas-strip --rounds 1e7 --seed 1 --count hi-lo --ramp 1:1,2:4,3:8"
    edges, kept = [], []
    for workers in (2, 1):
        edges.append(answer_to(program, f"{line} --workers {workers}", folder)["house_edge"])
        kept.append([path.stat().st_mtime_ns for path in folder.rglob("*.kernel")])
    expect(-0.012 < edges[0] == edges[1] < -0.006, f"simulate gave house edges of {edges}")
    expect(kept[0] == kept[1] != [], "simulate did not keep its compiled code")


def simulates_without_qt(program: Path, folder: Path) -> None:
    command = [str(program), "simulate", "--rounds", "1"]
    loaded = run_without_display(command, folder, LD_DEBUG="files").stderr
    expect("libllvmlite" in loaded and "libQt6" not in loaded, "simulate loaded Qt, or no LLVM")


def exports_a_hand(program: Path, folder: Path) -> None:
    game, store = Game21(), Store(folder / "history")
    game.set_seats([SeatChoice("=Zoë")])
    game.new_hand()
    store.save(game, game.stand())
    store.close()
    command = [str(program), "export", "--data-dir", "history", "--output", "hands.csv"]
    result = run_without_display(command, folder)
    expect(result.returncode == 0, f"export failed: {result}")
    rows = (folder / "hands.csv").read_text("utf-8-sig").splitlines()
    expect(len(rows) == 2 and ",'=Zoë," in rows[1], f"export wrote {rows}")

    store.path.write_bytes(b"damaged" + store.path.read_bytes()[7:])
    result = run_without_display([*command[:-1], "hands.xlsx"], folder)
    is_written = zipfile.is_zipfile(folder / "hands.xlsx")
    expect(is_written and "1 round was recovered" in result.stderr, f"salvage failed: {result}")


def explains_a_missing_display(program: Path, folder: Path) -> None:
    result = run_without_display([str(program)], folder)
    explained = "DISPLAY is not set" in result.stdout + result.stderr
    expect(result.returncode > 0 and explained, f"no advice without a display: {result}")


class RunningGame(NamedTuple):
    """The game, running on a virtual screen."""

    process: subprocess.Popen[str]
    env: dict[str, str]
    folder: Path
    window: str  # The title of the X11 window that takes the game's keys.

    def xdotool(self, *words: str) -> None:
        subprocess.run(["xdotool", *words], env=self.env, check=True, timeout=TIMEOUT)

    def wait_until(self, what: str, is_so: Callable[[], object]) -> None:
        deadline = time.monotonic() + TIMEOUT
        while not is_so():
            if self.process.poll() is not None:
                errors = self.process.communicate()[1]
                expect(False, f"the game ended ({self.process.returncode}): {errors}")
            expect(time.monotonic() < deadline, f"never saw {what}")
            time.sleep(0.25)

    def wait_for(self, what: str, seen: Callable[[Picture], bool] = lambda _: True) -> Picture:
        """Return the screen once it shows `what` and is still: keys do nothing as cards move."""
        recent: deque[Picture] = deque(maxlen=8)

        def is_still() -> bool:
            recent.append(read_screen(self.folder))
            return len(recent) == recent.maxlen and len(set(recent)) == 1 and seen(recent[-1])

        self.wait_until(what, is_still)
        return recent[-1]

    def wait_for_cards(self) -> Picture:
        return self.wait_for("cards on felt", lambda now: now.felt() > 0.15 and now.cards() > 0.01)

    def has_window(self, title: str, *then: str) -> bool:
        """Return whether it was found. A search also fails if any window closes meanwhile."""
        search = ["xdotool", "search", "--onlyvisible", "--name", f"^{title}", *then]
        done = subprocess.run(search, env=self.env, capture_output=True, timeout=TIMEOUT)
        return done.returncode == 0

    def activate(self, title: str) -> None:
        """Wait for a window whose title starts with `title`, and give it the focus."""
        self.wait_until(
            f"the window {title}", lambda: self.has_window(title, "windowactivate", "--sync")
        )

    def press(self, title: str, key: str) -> None:
        self.activate(title)
        self.xdotool("key", key)


@contextmanager
def running_game(
    program: Path, folder: Path, *options: str, wayland: bool = False
) -> Iterator[RunningGame]:
    """Start the game on a virtual screen. On leaving, it must quit with no error printed."""
    command = [str(program), "--seed", "1", "--data-dir", str(folder / "data"), *options]
    with ExitStack() as stack:
        x11_env = env = stack.enter_context(virtual_screen(*SCREEN, framebuffer=folder))
        if wayland:
            env = stack.enter_context(wayland_display(x11_env, *SCREEN))
        env = env | {CACHE_VARIABLE: str(folder / "cache")}
        process = stack.enter_context(running(command, cwd=folder, env=env, stderr=subprocess.PIPE))
        game = RunningGame(process, x11_env, folder, WESTON_WINDOW if wayland else MAIN_WINDOW)
        yield game
        game.press(game.window, "ctrl+q")
        errors = process.communicate(timeout=TIMEOUT)[1]
        expect(
            process.returncode == 0 and not errors, f"unclean exit ({process.returncode}): {errors}"
        )


def plays_a_hand(program: Path, folder: Path, *, wayland: bool = False) -> None:
    with running_game(program, folder, "--cards", PUSH, wayland=wayland) as game:
        dealt = game.wait_for_cards()
        game.press(game.window, "s")
        stood = game.wait_for("the hole card", lambda now: now.cards() > dealt.cards() + 0.001)
        game.xdotool("key", "n")
        game.wait_for("a new hand", lambda now: now.difference(stood) > 0.005)


def plays_a_hand_on_wayland(program: Path, folder: Path) -> None:
    plays_a_hand(program, folder, wayland=True)


def plays_in_german_on_a_russian_keyboard(program: Path, folder: Path) -> None:
    with running_game(program, folder, "--cards", PUSH, "--language", "de") as game:
        dealt = game.wait_for_cards()
        subprocess.run(["setxkbmap", "ru"], env=game.env, check=True)
        game.press(MAIN_WINDOW, "39")  # X11's code for the place of S.
        game.wait_for("the hole card", lambda now: now.cards() > dealt.cards() + 0.001)
        game.xdotool("key", "37+29")  # Ctrl+Y, for History.
        game.activate("Verlauf")
        subprocess.run(["setxkbmap", "us"], env=game.env, check=True)


def opens_its_pages(program: Path, folder: Path) -> None:
    """Open the pages, which need what the first frame does not: the solver and a PDF writer."""
    pdf = folder / "chart.pdf"
    with running_game(program, folder) as game:
        game.wait_for_cards()
        game.press(MAIN_WINDOW, "s")
        game.wait_for("the end of the hand")
        for title, key in PAGES.items():
            game.press(MAIN_WINDOW, key)
            game.press(f"{title}.*Game 21", "Escape")
        game.press(MAIN_WINDOW, "ctrl+k")

        def offers_to_save() -> bool:  # Its button does nothing until the chart is solved.
            if not (is_offered := game.has_window("Save Chart")):
                game.xdotool("key", "alt+p")
            return is_offered

        game.wait_until("a chart to save", offers_to_save)
        game.press("Save Chart", "ctrl+a")
        game.xdotool("type", str(pdf))
        game.xdotool("key", "Return")
        game.wait_until("the chart's PDF", pdf.exists)
    expect(pdf.read_bytes().startswith(b"%PDF"), "the chart was not saved as a PDF")


def plays_the_other_games(program: Path, folder: Path) -> None:
    """Deal in each other game. They are imported by name, so a bundle could lack them."""
    paid = answer_to(program, "poker", folder)["return"]
    expect(round(paid, 6) == 0.995439, f"poker gave a return of {paid}")
    for name, title in (
        ("war", "Casino War"),
        ("poker", "Jacks or Better"),
        ("klondike", "Klondike"),
    ):
        with running_game(program, folder, "--game", name) as game:
            game.press(f"{title}.*Game 21", "n")
            game.wait_for("a deal", lambda now: now.cards() > 0.005)


def expect(condition: bool, failure: str) -> None:
    if not condition:
        raise SystemExit(f"Smoke test failed: {failure}")


if __name__ == "__main__":
    main(sys.argv[1:])
