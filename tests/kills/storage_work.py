"""Work without a window, in which a far larger share of the time goes to saving."""

import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from game21_qt import Game21
from game21_qt.analysis.advice import Standard
from game21_qt.blackjack.players import NEW_BANKROLL, SeatChoice
from game21_qt.storage import database, schema
from game21_qt.storage.database import FILE_NAME
from game21_qt.storage.history import read_history
from game21_qt.storage.progress import PlayerProgress
from game21_qt.storage.review import kept_review, review_history
from game21_qt.storage.review_sums import ReviewRequest
from game21_qt.storage.salvage import salvage
from game21_qt.storage.store import Store
from tests.games import playing as games
from tests.kills.killing import SAVE_SECONDS, Moment, Work, check_chips
from tests.kills.reports import (
    ACTED,
    OPENING,
    RESUMED,
    ReportingStore,
    game_state,
    linger,
    reopen,
)
from tests.storage.playing import command, stored_game
from tests.storage.stored import finished, run_salvage, sql, whole_history

RELEASE = Path(__file__).parents[1] / "releases" / "1.0.0"


def resume(store, reporter, rng):
    """Load the game, which must be the one that was last saved."""
    if game := store.load_game(rng):
        assert game_state(game).items() <= reporter.saved.items()
    return game


class Blackjack(Work):
    def run(self, folder, reporter, rng):
        game = resume(store := ReportingStore(folder, reporter), reporter, rng)
        if game is None:
            game = Game21("downtown", rng)
            game.set_seats([SeatChoice("Ann"), SeatChoice("Bo")])
            game.players[1].spots[0].bet = 20_000  # So that buy-ins happen too.
        elif game.in_play:
            reporter.say(RESUMED)
        while True:
            store.save(game, command(game, rng))

    def check(self, folder, state, game, notices):
        super().check(folder, state, game, notices)
        with read_history(folder / FILE_NAME) as history:
            for player in game.players if game else ():
                totals, hands = history.totals(player.id), history.hands(player.id, limit=1)
                score = totals.wins, totals.losses, totals.pushes
                assert score == player.score_at(game.table.title)
                last = hands[0].bankroll if hands else NEW_BANKROLL
                assert last == NEW_BANKROLL + totals.bought_in + totals.net
                # A buy-in reaches the history with the next round.
                bought_in = NEW_BANKROLL if last < 500 and player.bankroll != last else 0
                assert player.bankroll == last + bought_in


class OtherGames(Work):
    """Each command moves a record and the bankroll, which must be saved together."""

    may_change = frozenset({"game", "match", *(each.topic for each in games.RECORDS.values())})

    def run(self, folder, reporter, rng):
        store = ReportingStore(folder, reporter)
        own, progress = resume(store, reporter, rng) or Game21(rng=rng), PlayerProgress(store, 1)
        records = games.RECORDS.items()
        opened = [games.open_game(name, progress.get(shape), own, rng) for name, shape in records]
        while True:
            games.command(game := rng.choice(opened), rng)
            progress.save(game.record, game=own)


class Migration(Work):
    """Opens the folder of release 1.0.0, with its history repeated `2**doublings` times."""

    topic, kills_per_folder = "migration", 1

    def __init__(self, name, doublings=0):
        super().__init__(name)
        self.doublings = doublings

    def prepare(self, folder):
        shutil.copytree(RELEASE, folder, dirs_exist_ok=True)
        with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
            for _ in range(self.doublings):
                _double_history(connection)
        shutil.copytree(folder, whole := folder.with_name("migrated"))
        with closing(database.connect(whole / FILE_NAME)) as connection:
            statements = []
            connection.set_trace_callback(statements.append)
            schema.migrate(connection)
            self.statements = len(statements)
        Store(whole).close()
        self.rows = _digest_of_rows(whole)
        for query in ("SELECT count(*) FROM rounds", "SELECT count(*), sum(net) FROM hands"):
            assert sql(whole / FILE_NAME, query) == sql(folder / FILE_NAME, query)

    def moment(self, rng):
        if rng.random() < 0.1:
            return Moment(OPENING, 1, rng.uniform(0, self.opening_seconds))
        if rng.random() < 0.5:  # The last is the commit, which waits for the disk.
            return Moment(ACTED, self.statements, rng.uniform(0, 0.01))
        return Moment(ACTED, rng.randint(1, self.statements), rng.uniform(0, SAVE_SECONDS))

    def run(self, folder, reporter, rng):
        migrate = schema.migrate

        def report_statement(statement):
            reporter.say(ACTED)
            linger(statement)

        def reported(connection):
            connection.set_trace_callback(report_statement)
            with reporter.saving({(self.topic,): len(schema.MIGRATIONS)}):
                migrate(connection)

        with patch.object(schema, "migrate", reported), closing(Store(folder)):
            time.sleep(3600)

    def reopen(self, folder):
        """The state has the version that the kill left: the old one, or the latest."""
        shutil.copytree(folder, untouched := folder.with_name("untouched"))
        ((version,),) = sql(untouched / FILE_NAME, "PRAGMA user_version")
        shutil.rmtree(untouched)
        state, game, notices = reopen(folder)
        return state | {(self.topic,): version}, game, notices

    def check(self, folder, state, game, notices):
        assert notices == [] and game.in_play
        assert _digest_of_rows(folder) == self.rows


class Salvage(Work):
    """Plays on as a damaged history is salvaged. Each folder's second kill is as that resumes."""

    topic, kills_per_folder = "salvage", 2

    def __init__(self, name, rounds=1000):
        super().__init__(name)
        self.rounds = rounds

    def prepare(self, folder):
        stored_game(folder, self.rounds)
        sound = whole_history(path := folder / FILE_NAME)[0]
        ((record,),) = sql(path, "SELECT record FROM rounds WHERE id = ?", self.rounds // 2)
        page = path.read_bytes().index(record.encode()) // schema.PAGE_SIZE
        with path.open("r+b") as file:
            file.write(bytes(100))  # The header, so that the damage is met on opening.
            file.seek(page * schema.PAGE_SIZE)
            file.write(bytes(schema.PAGE_SIZE))
        shutil.copytree(folder, whole := folder.with_name("salvaged"))
        with closing(Store(whole)) as store:
            self.batches = len(list(salvage(store.salvage_files)))
            run_salvage(store)
        self.history = whole_history(whole / FILE_NAME)[0]
        assert self.history.items() <= sound.items()
        assert 0 < self.rounds - len(self.history) < 50  # About a page of them.

    def moment(self, rng):
        if rng.random() < 0.2:  # As the file is set aside, or surveyed.
            return Moment(OPENING, 1, rng.uniform(0, 0.03))
        return Moment(self.topic, rng.randint(1, self.batches), rng.uniform(0, 0.005))

    def run(self, folder, reporter, rng):
        game = resume(store := ReportingStore(folder, reporter), reporter, rng)
        if any(key[0] == "round" for key in reporter.saved) and store.salvage_files:
            reporter.say(RESUMED)

        def add(batch):
            assert store.add_salvaged(batch)
            if batch.share < 1:  # After the last, a kill should meet the end of the salvage.
                store.save(game, command(game, rng))

        if files := store.salvage_files:
            store.finish_salvage(finished(salvage(files), add))
        while True:
            reporter.say(self.topic)  # For a kill that waits for a later batch.
            store.save(game, command(game, rng))

    def check(self, folder, state, game, notices):
        assert notices == []
        with closing(Store(folder)) as store:
            if store.salvage_files:
                run_salvage(store)
        assert reopen(folder)[0].items() >= state.items()
        found = whole_history(folder / FILE_NAME)[0]
        assert {n: hands for n, hands in found.items() if n <= self.rounds} == self.history
        check_chips(folder, game)


class Grading(Work):
    """Grades a history. Whatever grades a kill leaves, the review must come out the same."""

    topic, kills_per_folder = "grading", 2
    may_change = frozenset()
    request = ReviewRequest(1, None, Standard.CHART)

    def prepare(self, folder):
        stored_game(folder, 600, "single-deck")
        shutil.copytree(folder, whole := folder.with_name("graded"))
        start = time.process_time()
        self.review = finished(review_history(whole / FILE_NAME, self.request))
        self.seconds = time.process_time() - start
        assert self.review.review.rounds == 600

    def moment(self, rng):
        return Moment(self.topic, 1, rng.uniform(0, self.seconds))

    def run(self, folder, reporter, rng):
        with reporter.saving({(self.topic,): None}):
            finished(review_history(folder / FILE_NAME, self.request))
        assert kept_review(folder / FILE_NAME, self.request) == self.review
        time.sleep(3600)

    def check(self, folder, state, game, notices):
        assert notices == []
        kept = kept_review(folder / FILE_NAME, self.request)
        assert kept in (None, self.review) or kept.review.rounds + kept.newer == 600 > kept.graded
        assert finished(review_history(folder / FILE_NAME, self.request)) == self.review


def _double_history(connection):
    """Add a copy of every row of schema 1's history, under new ids."""
    query = "SELECT max(id) FROM {}"
    rounds, sittings, hands = (
        connection.execute(query.format(table)).fetchone()[0]
        for table in ("rounds", "sittings", "hands")
    )
    steps = {
        "sittings": {"id": sittings, "first_round": rounds, "last_round": rounds},
        "totals": {"sitting": sittings},
        "rounds": {"id": rounds, "sitting": sittings},
        "hands": {"id": hands + 100 * rounds, "round": rounds},
    }
    for table, added in steps.items():
        names = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
        columns = (f"{name} + {added[name]}" if name in added else name for name in names)
        connection.execute(f"INSERT INTO {table} SELECT {', '.join(columns)} FROM {table}")


def _digest_of_rows(folder):
    path = folder / FILE_NAME
    tables = sql(path, "SELECT name, sql FROM sqlite_master WHERE type = 'table'")
    rows = [tuple(sql(path, f"SELECT * FROM {name}")) for name, _ in tables]
    return sql(path, "PRAGMA user_version"), tables, hash(tuple(rows))
