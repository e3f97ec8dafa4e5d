"""Kills a real process as it plays and saves, and checks what it leaves. Also run by `bench`.

Run as a module, this is that process. It prints a dot for each command that has been saved.
"""

import random
import subprocess
import sys
import time
from pathlib import Path

from game21_qt import Game21
from game21_qt.blackjack.players import NEW_BANKROLL, SeatChoice
from game21_qt.storage import codec
from game21_qt.storage.database import FILE_NAME
from game21_qt.storage.history import read_history
from game21_qt.storage.store import Store
from tests.storage.playing import command, whole_state

ROOT = Path(__file__).parents[2]


def seat_game(game, seed):
    """The saved game or a new one, set to play on in the same way for the same seed."""
    if game is None:
        game = Game21("downtown", random.Random(0))
        game.set_seats([SeatChoice("Ann"), SeatChoice("Bo")])
        game.players[1].spots[0].bet = 20_000  # So that buy-ins happen too.
    game.shoe.rng = random.Random(seed)
    return game


def play_for_ever(folder, seed):
    print(end="!", flush=True)
    store = Store(folder)
    game = seat_game(store.load_game(random.Random()), seed)
    while True:
        store.save(game, command(game, game.shoe.rng))
        if notices := store.take_notices():
            raise SystemExit(notices)
        print(end=".", flush=True)


def kill_and_check(folder, kills, seed=0):
    """Kill one game so many times. Gives the number of commands that were saved in all."""
    rng, state, commands = random.Random(seed), None, 0
    for turn in range(kills):
        acknowledged = run_and_kill(__name__, folder, turn, rng)
        commands += acknowledged
        state = _check(folder, state, turn, acknowledged)
    return commands


def run_and_kill(module, folder, turn, rng):
    """Run a module that plays for ever, kill it, and give the number of its dots."""
    line = [sys.executable, "-m", module, str(folder), str(turn)]
    with subprocess.Popen(line, cwd=ROOT, stdout=subprocess.PIPE) as child:
        try:
            # Some kills land as the store is opened or made, and the rest during play.
            output = child.stdout.read(1 if turn % 4 == 0 else 2)
            time.sleep(rng.uniform(0, 0.004 if turn % 4 == 0 else 0.04))
            assert child.poll() is None, "the game ended by itself"
        finally:
            child.kill()
        return (output + child.stdout.read()).count(b".")


def _check(folder, before, seed, acknowledged):
    store = Store(folder)
    found = store.load_game(random.Random())
    assert store.take_notices() == []
    store.close()
    if found is None:
        assert (before, acknowledged) == (None, 0)
        return None
    twin = seat_game(before and codec.game_from_text(before, random.Random()), seed)
    for _ in range(acknowledged):
        command(twin, twin.shoe.rng)
    if whole_state(found) != whole_state(twin):  # Killed between the commit and the dot?
        command(twin, twin.shoe.rng)
        assert whole_state(found) == whole_state(twin)
    _check_history(folder / FILE_NAME, found)
    return codec.game_to_text(found)


def _check_history(path, game):
    with read_history(path) as history:
        history.check()
        for player in game.players:
            totals, hands = history.totals(player.id), history.hands(player.id, limit=None)
            assert (totals.wins, totals.losses, totals.pushes) == player.score_at(game.table.title)
            assert (totals.hands, totals.net) == (len(hands), sum(hand.net for hand in hands))
            last = hands[0].bankroll if hands else NEW_BANKROLL
            assert last == NEW_BANKROLL + totals.bought_in + totals.net
            # A buy-in reaches the history with the next round.
            bought_in = NEW_BANKROLL if last < 500 and player.bankroll != last else 0
            assert player.bankroll == last + bought_in


if __name__ == "__main__":
    play_for_ever(Path(sys.argv[1]), int(sys.argv[2]))
