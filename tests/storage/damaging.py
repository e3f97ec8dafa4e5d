"""Damages a stored history at random, and checks that only the damaged rounds are lost."""

import random
import re
from contextlib import closing

from game21_qt import Game21
from game21_qt.blackjack.players import SeatChoice
from game21_qt.blackjack.tables import TABLES
from game21_qt.storage.database import FILE_NAME
from game21_qt.storage.history import DamagedHistoryError, read_history
from game21_qt.storage.series import read_series
from game21_qt.storage.store import Store
from tests.storage.playing import Clock, play_rounds
from tests.storage.stored import load, run_salvage, sql, whole_history

PAGE = 4096
MARGIN = 24  # More than the bytes of a row's header and numbers, before its first text.


class SoundHistory:
    """Rounds at four tables, and the bytes of the file that each depends on."""

    def __init__(self, folder, rounds=30):
        clock, game = Clock(), Game21(rng=random.Random(1))
        game.set_seats([SeatChoice("Ann"), SeatChoice("Bo", computer=True)])
        with closing(Store(folder, clock)) as store:
            for name in ("vegas-strip", "game21", "european", "downtown"):
                game.set_table(TABLES[name])
                for _ in range(rounds):
                    clock.now += 7
                    play_rounds(store, game, 1, game.shoe.rng)
        path = folder / FILE_NAME
        self.content, (self.hands, _) = path.read_bytes(), whole_history(path)
        rows = sql(path, "SELECT id, seats || record || dealer_cards FROM rounds")
        self.round_bytes = {number: self._bytes_of(text) for number, text in rows}
        rows = sql(path, "SELECT id, definition FROM sittings")
        self.sitting_bytes = {number: self._bytes_of(text) for number, text in rows}
        self.sitting_of = dict(sql(path, "SELECT id, sitting FROM rounds"))

    def _bytes_of(self, text):
        """The offsets of the row that holds this text, and of its page's header."""
        offsets = set()
        for found in re.finditer(re.escape(text.encode()), self.content):
            page = found.start() // PAGE * PAGE
            rows_on_page = int.from_bytes(self.content[page + 3 : page + 5])
            offsets |= {*range(page, page + 8 + 2 * rows_on_page)}
            offsets |= {*range(found.start() - MARGIN, min(found.end() + MARGIN, page + PAGE))}
        assert offsets
        return offsets


def damaged(content, rng):
    """The file with one kind of damage, and the offsets that it touches."""
    kind = rng.choice(["page", "pages", "sector", "byte", "word", "cut"])
    size = {"page": PAGE, "pages": 3 * PAGE, "sector": 512}.get(kind, 1)
    start = rng.randrange(0, len(content), min(size, PAGE))
    if kind == "cut":
        start = rng.choice([start + 1, start // PAGE * PAGE or PAGE])
        return content[:start], range(start, len(content))
    if kind == "word":
        words = re.finditer(rb"stand|win|lose|hit|Strip|decks|bankroll|Ann|10H", content)
        start = rng.choice(list(words)).end() - 1
    size = min(size, len(content) - start)
    rubbish = rng.choice([bytes(size), b"\xff" * size, rng.randbytes(size)])
    return content[:start] + rubbish + content[start + size :], range(start, start + size)


def read_everything(path):
    with read_history(path) as history:
        history.check()
        for player in history.players():
            read_series(history, path.parent, player.id)
            history.hands(player.id, limit=None)
            list(history.decode_rounds(history.round_rows(player.id)))


def damage_and_check(sound, folder, seed):
    rng = random.Random(seed)
    content, touched = damaged(sound.content, rng)
    (path := folder / FILE_NAME).write_bytes(content)
    with closing(Store(folder, Clock(2_000_000_000))) as store:
        game = load(store) or Game21()
        try:
            read_everything(path)
        except DamagedHistoryError:
            store.report_damage()
        play_rounds(store, game, 1)
        if not store.salvage_files:  # Only a row is hurt. A later salvage must cope with that too.
            assert len(whole_history(path)[0]) >= len(sound.hands) + 1 - 2 * (
                1 + len(touched) // 30
            )
            store.report_damage()
        _, notice = run_salvage(store)
    read_everything(path)
    found, _ = whole_history(path)
    assert found.pop(max(found))[0][13] == 2_000_000_000  # The time of the round played since.

    touched = set(touched)  # Each comparison would go through the whole of a range.
    whole = {number for number, own in sound.round_bytes.items() if own.isdisjoint(touched)}
    for number in whole:
        # Without its table's rules, a round has only its stored hands, which could be hurt too.
        has_rules = sound.sitting_bytes[sound.sitting_of[number]].isdisjoint(touched)
        if has_rules or len(touched) <= PAGE:
            kept = [hand[:-2] for hand in found[number]]  # All but the player's name and the table.
            assert kept == [hand[:-2] for hand in sound.hands[number]]
        if has_rules:
            assert found[number][0][-1] == sound.hands[number][0][-1]
    lost = len(sound.hands) - len(found)
    if found and "later ones may be lost" not in notice:
        assert (f" {lost} round" if lost else "none was lost") in notice
    return lost
