import random

from PySide6.QtWidgets import QApplication

from game21_qt.blackjack.side_bets.registry import SIDE_BETS
from game21_qt.blackjack.tables import TABLES
from game21_qt.games.catalogue import GAMES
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


def test_a_monkey_bets_on_the_side_at_each_variant_and_every_chip_is_accounted_for(sit, tmp_path):
    player = sit("", "vegas-strip")
    monkey = Monkey(player.window, tmp_path, seed=3)
    for name in ("spanish-21", "free-bet", "double-exposure"):
        player.engine.ask_for_table(TABLES[name])
        for _ in range(6):
            for action in ("bet_on_the_side", "bet_on_the_side", "play", "play"):
                player.wait()
                monkey.act(action)
            while player.game.in_play:
                player.wait()
                monkey.act("play")
    assert set(monkey.ledger.played) >= {
        *(each.key for each in SIDE_BETS),
        "spanish-21",
        "free-bet",
        "double-exposure",
    }


def test_a_monkey_plays_each_of_the_other_games(sit, tmp_path):
    player = sit("", "vegas-strip", saved=True)
    monkey = Monkey(player.window, tmp_path, seed=5)
    for name in GAMES:
        player.shell.start_mode("game", name)
        for _ in range(20):
            for action in ("play", "press_key", "play", "click_felt"):
                monkey.tidy()
                player.wait()
                monkey.act(action)
    assert min(monkey.ledger.played[name] for name in GAMES) >= 3
