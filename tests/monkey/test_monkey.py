import random

from PySide6.QtWidgets import QApplication

from game21_qt.storage.codec import game_to_text
from game21_qt.storage.store import Store
from tests.monkey.monkey import WEIGHTS, Monkey


def test_a_monkey_breaks_nothing_and_moves_no_chip_outside_the_rules(sit, tmp_path):
    player, palette = sit("", "vegas-strip", speed="fast", saved=True), QApplication.palette()
    player.window.settings.change(count_shown="quiz")
    (tmp_path / "files").mkdir()
    monkey = Monkey(player.window, tmp_path / "files", seed=21)
    try:
        monkey.run(700)
        for name in WEIGHTS:  # The rare ones too.
            monkey.tidy()
            monkey.act(name)
            monkey.run(20)
    finally:
        monkey.tidy()
        QApplication.setPalette(palette)
    assert monkey.ledger.rounds > 10

    player.engine.store.close()
    store = Store(tmp_path)
    assert game_to_text(store.load_game(random.Random())) == game_to_text(player.engine.own_game)
    store.close()
