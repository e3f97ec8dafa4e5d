"""Plays a hand with real key presses, in the executable and in a fresh install of the wheel.

Linux only. Build the executable first, then: python -m tools.smoke [PROGRAM...]
"""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from game21_qt import Game21
from game21_qt.core.players import SeatChoice
from game21_qt.storage.store import Store
from tools.framebuffer import Picture, read_screen
from tools.xvfb import running, virtual_screen

ROOT = Path(__file__).resolve().parent.parent
PUSH = "K 9 9 Q"  # 19 each, with a queen face down.
PATIENCE = 60  # Seconds. Generous, because a busy machine is not a failure.


def main(arguments: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        programs = [Path(argument).resolve() for argument in arguments]
        for program in programs or [ROOT / "dist/game21/game21", install_wheel(Path(folder))]:
            elsewhere = Path(tempfile.mkdtemp(dir=folder))
            for check in (replays_a_push, exports_a_hand, explains_a_missing_display, plays_a_hand):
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


def run_without_display(command: list[str], folder: Path) -> subprocess.CompletedProcess[str]:
    env = {"HOME": str(folder)}
    return subprocess.run(
        command, cwd=folder, env=env, capture_output=True, text=True, timeout=PATIENCE
    )


def replays_a_push(program: Path, folder: Path) -> None:
    command = [str(program), "replay", "--cards", PUSH, "--moves", "stand", "--json"]
    result = run_without_display(command, folder)
    expect(result.returncode == 0 and not result.stderr, f"replay failed: {result}")
    outcomes = [hand["outcome"] for hand in json.loads(result.stdout)["hands"]]
    expect(outcomes == ["push"], f"replay gave {outcomes}, not a push")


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


def explains_a_missing_display(program: Path, folder: Path) -> None:
    result = run_without_display([str(program)], folder)
    explained = "DISPLAY is not set" in result.stdout + result.stderr
    expect(result.returncode > 0 and explained, f"no advice without a display: {result}")


def plays_a_hand(program: Path, folder: Path) -> None:
    command = [str(program), "--seed", "1", "--cards", PUSH, "--data-dir", str(folder / "data")]
    with (
        virtual_screen(1366, 900, framebuffer=folder) as env,
        running(command, cwd=folder, env=env, stderr=subprocess.PIPE) as game,
    ):

        def xdotool(*words: str) -> None:
            subprocess.run(["xdotool", *words], env=env, check=True, timeout=PATIENCE)

        def wait_for(what: str, seen: Callable[[Picture], bool]) -> Picture:
            """The screen once it shows `what` and is still: keys do nothing while cards move."""
            deadline = time.monotonic() + PATIENCE
            recent: list[Picture] = []
            while len(recent) < 8 or len(set(recent)) > 1 or not seen(recent[-1]):
                if game.poll() is not None:
                    expect(False, f"the game ended ({game.returncode}): {game.communicate()[1]}")
                expect(time.monotonic() < deadline, f"the screen never showed {what}")
                time.sleep(0.25)
                recent = [*recent[-7:], read_screen(folder)]
            return recent[-1]

        dealt = wait_for("cards on felt", lambda now: now.felt() > 0.15 and now.cards() > 0.01)
        xdotool("search", "--onlyvisible", "--name", "Game 21", "windowactivate", "--sync")
        xdotool("key", "s")
        stood = wait_for("the hole card", lambda now: now.cards() > dealt.cards() + 0.001)
        xdotool("key", "n")
        wait_for("a new hand", lambda now: now.difference(stood) > 0.005)
        xdotool("key", "ctrl+q")
        errors = game.communicate(timeout=PATIENCE)[1]
        expect(game.returncode == 0 and not errors, f"unclean exit ({game.returncode}): {errors}")


def expect(condition: bool, failure: str) -> None:
    if not condition:
        raise SystemExit(f"Smoke test failed: {failure}")


if __name__ == "__main__":
    main(sys.argv[1:])
