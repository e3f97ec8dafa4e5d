"""What a seed deals, found through the public interface alone, so that any release can run it.

`python dealt.py` prints the contents of `seeds.json`. With arguments, it prints one window's table.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from runpy import run_module
from unittest.mock import patch

from game21_qt import Game21

ROOT = Path(__file__).resolve().parents[2]
DEAL = "tests/data/fifteen.game"
TABLES = ["game21", "duke-jack", "vegas-strip", "single-deck", "european"]
REPLAYS = [
    "--seed 7 --moves stand",
    "--seed 7 --table vegas-strip --cards 8,6,8 --moves split,stand,stand",
    "--seed 8 --table european --cards 2,5,3 --moves hit,hit,stand",
    f"{DEAL} --seed 7 --moves hit",
    f"{DEAL} --seed 9 --table vegas-strip --cards 2 --moves hit,hit",
    "resources/examples/7-sixteen-in-three-cards.game --seed 3 --moves hit",
]
WINDOWS = [
    "--seed 7",
    "--seed 7 --table downtown",
    "--seed 7 --cards 2,5",
    f"{DEAL} --seed 7 --table vegas-strip",
]


def game_cards(table):
    """The cards of every tenth round, through several shuffles."""
    game, rounds = Game21(table, random.Random(21)), []
    for _ in range(100):
        game.new_hand()
        while game.in_play:
            move = "hit" if game.player_total < 17 else "stand"
            game.play("decline" if "decline" in game.legal_moves else move)
        hands = game.player_cards, game.dealer_cards
        rounds.append(" / ".join(" ".join(c.face + c.suit[0] for c in hand) for hand in hands))
    return rounds[::10]


def replay_cards(arguments):
    played = json.loads(_run_game21(["replay", *arguments.split(), "--json"]))
    return " / ".join(" ".join(hand["cards"]) for hand in [*played["hands"], played["dealer"]])


def window_cards(arguments):
    """The cards on the felt after one hit, in a process of its own."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, __file__, *arguments.split(), "--data-dir", folder]
        environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
        return subprocess.check_output(command, env=environment, text=True, timeout=100).strip()


def _run_game21(arguments):
    arguments = [str(ROOT / each) if each.endswith(".game") else each for each in arguments]
    with patch.object(sys, "argv", ["game21", *arguments]), redirect_stdout(StringIO()) as output:
        try:
            run_module("game21_qt", run_name="__main__")
        except SystemExit as end:
            assert not end.code
    return output.getvalue()


def _hit_once(*_):
    """Stands in for the event loop."""
    import re

    from PySide6.QtCore import QEventLoop
    from PySide6.QtGui import QAction
    from PySide6.QtWidgets import QApplication, QWidget

    (window,) = (each for each in QApplication.topLevelWidgets() if each.isVisible())
    hit, deal = (window.findChild(QAction, name) for name in ("actionHit", "actionNewHand"))

    def wait():
        while not (hit.isEnabled() or deal.isEnabled()):
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

    wait()
    deal.trigger()  # Where the first hand is already dealt, this is disabled.
    wait()
    hit.trigger()
    wait()
    table = window.findChild(QWidget, "tableView").accessibleDescription()
    print(", ".join(re.findall(r"\w+ of [SHDC]\w+", table)))
    window.close()
    return 0


if __name__ == "__main__":
    if sys.argv[1:]:
        with patch("PySide6.QtWidgets.QApplication.exec", _hit_once):
            print(_run_game21(sys.argv[1:]))
    else:
        found = {
            "game": {table: game_cards(table) for table in TABLES},
            "replay": {arguments: replay_cards(arguments) for arguments in REPLAYS},
            "window": {arguments: window_cards(arguments) for arguments in WINDOWS},
        }
        print(json.dumps(found, indent=2))
