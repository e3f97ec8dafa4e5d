"""What a process reports as saved, and what its data folder holds, in one form.

A state is a dict. Its keys are tuples that start with a topic, such as `("war", player)`.
"""

import hashlib
import random
import time
from collections import Counter
from contextlib import closing, contextmanager

import msgspec

from game21_qt.blackjack.events import EventKind
from game21_qt.shell.settings import Settings
from game21_qt.storage.codec import record_to_text
from game21_qt.storage.store import Store
from tests.storage.playing import whole_state
from tests.storage.stored import sql

# The kinds of report.
OPENING, RESUMED, ACTED, FAILED = "opening", "resumed", "acted", "failed"
BEGUN, ENDED = "begun", "ended"  # Of a save.
GAME, MATCH, TABLES, DRILLS = ("game",), ("match",), ("tables",), ("drills",)
PREFERENCES = ("preferences",)


class Reporter:
    """The child's end of the pipe. `saved` is the state that it has reported so far."""

    def __init__(self, pipe, saved):
        self._pipe, self.saved, self._changes = pipe, dict(saved), None

    def say(self, kind, detail=None):
        self._pipe.send((kind, detail))

    def begin(self, changes):
        self._changes = changes
        self.say(BEGUN, changes)

    def end(self):
        self.saved |= self._changes
        self._changes = None
        self.say(ENDED)

    @contextmanager
    def saving(self, changes):
        """Report a save. One inside another is a part of it."""
        if self._changes is not None:
            yield
            return
        self.begin(changes)
        yield
        self.end()


class ReportingStore(Store):
    def __init__(self, folder, reporter):
        self.reporter = reporter
        super().__init__(folder)

    def _connect(self):
        connection = super()._connect()
        connection.set_trace_callback(linger)
        return connection

    def save(self, game, events):
        is_settled = any(event.kind is EventKind.SETTLED for event in events)
        records = [record_to_text(game.round.record)] if is_settled and game.round.dealt_in else []
        rounds = {key: self.reporter.saved.get(key, 0) + 1 for key in round_state(records)}
        with self.reporter.saving(game_state(game) | rounds):
            super().save(game, events)

    def save_progress(self, player, texts, game=None):
        records = {(topic, player): text for topic, text in texts.items()}
        with self.reporter.saving(records | (game_state(game) if game else {})):
            super().save_progress(player, texts, game)

    def save_drills(self, text):
        with self.reporter.saving({DRILLS: text}):
            super().save_drills(text)

    def save_table(self, table):
        with self.reporter.saving({TABLES: self._tables_but(table.title) | {table}}):
            super().save_table(table)

    def delete_table(self, title):
        with self.reporter.saving({TABLES: self._tables_but(title)}):
            super().delete_table(title)

    def add_salvaged(self, batch):
        rounds = round_state(rows.round.record for rows in batch.rounds)
        with self.reporter.saving({("salvage",): None} | rounds):
            return super().add_salvaged(batch)

    def _tables_but(self, title):
        return {each for each in self.tables() if each.title.casefold() != title.casefold()}


def linger(statement):
    """Wait a moment before a transaction's two ends, or a save is over before the kill comes."""
    if statement.startswith(("BEGIN", "COMMIT")):
        time.sleep(0.0002)


def game_state(game):
    """A digest of the game and of its match. It does not go through the code that saves them."""
    match = game.match
    match = match and (whole_state(match), match.rounds, match.rounds_played)
    return {GAME: _digest(whole_state(game)), MATCH: _digest(match)}


def round_state(records):
    return {("round", record): times for record, times in Counter(records).items()}


def reopen(folder):
    """Open a folder as the next launch would. Gives its state, its game and the store's notices."""
    with closing(Store(folder)) as store:
        game = store.load_game(random.Random())
        state = game_state(game) if game else {}
        state |= {TABLES: set(store.tables()), DRILLS: store.load_drills(str)}
        notices = store.take_notices()
    for player, topic, text in sql(store.path, "SELECT player, topic, record FROM progress"):
        state[topic, player] = text
    state |= round_state(record for (record,) in sql(store.path, "SELECT record FROM rounds"))
    return state | {PREFERENCES: Settings(folder).preferences}, game, notices


def _digest(value):
    # A function's `repr` has its address, which differs between processes.
    content = msgspec.json.encode(
        value, enc_hook=lambda each: getattr(each, "__name__", repr(each))
    )
    return hashlib.sha1(content).hexdigest()
