"""Redraws the pictures in `docs/pictures/`, by playing in the real window."""

import os
import random
from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from game21_qt.core.game import Game21
from game21_qt.core.notation import parse_cards, pick_cards
from game21_qt.engine import GameEngine
from game21_qt.windows.main_window import MainWindow
from tools.bench.in_window import wait

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"


def sit(table: str, cards: str) -> MainWindow:
    game = Game21(table, random.Random(21))
    game.shoe.stack(pick_cards(parse_cards(cards), game.shoe.cards))
    window = MainWindow(GameEngine(game))
    window.settings.change(speed="none", sound=False)
    window.show()
    wait(window, 50)
    return window


def play(window: MainWindow, actions: str) -> None:
    for name in actions.split():
        getattr(window.ui, f"action{name}").trigger()
        wait(window)


def save(widget: QWidget, name: str) -> None:
    # The felt's grain would make a PNG five times the size.
    if not widget.grab().save(str(PICTURES / name), quality=90 if name.endswith("jpg") else 0):
        raise SystemExit(f"Could not write {PICTURES / name}")


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _application = QApplication([])
    window = sit("game21", "5D KS 4C 8H QH")
    play(window, "Hit Stand")
    save(window, "table.jpg")


if __name__ == "__main__":
    main()
