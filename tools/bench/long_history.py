"""Makes a long history quickly: a few rounds are played, and SQL repeats them."""

import random
import sqlite3
import time
from contextlib import closing
from functools import cache
from pathlib import Path

from game21_qt.analysis.advice import Standard
from game21_qt.analysis.basic_strategy import chart_for
from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.round import Round
from game21_qt.blackjack.tables import TABLES
from game21_qt.storage.database import FILE_NAME
from game21_qt.storage.grade_file import GRADES_NAME
from game21_qt.storage.play_log import grade_play
from game21_qt.storage.recording import Occupant, PlayedRound, add_round
from game21_qt.storage.review import review_history
from game21_qt.storage.review_sums import ReviewRequest
from game21_qt.storage.store import Store
from tests.storage.playing import command, play_rounds, stored_game
from tests.storage.stored import finished

TABLE = "vegas-strip"
ROUNDS = 100_000
_PLAYED = 2000
_MISTAKES = 0.1  # The share of moves that are made at random, and not by the chart.
_REPEAT = """
    CREATE TEMP TABLE played AS SELECT * FROM rounds WHERE id > 1;
    CREATE TEMP TABLE played_hands AS SELECT * FROM hands WHERE round > 1;
    CREATE TEMP TABLE stored_table AS SELECT definition FROM sittings LIMIT 1;
    CREATE TEMP TABLE shifts AS WITH RECURSIVE each (shift) AS (
        SELECT -1 UNION ALL SELECT shift + {played} FROM each WHERE shift + {played} < {rounds} - 1
    ) SELECT shift FROM each;
    DELETE FROM totals; DELETE FROM hands; DELETE FROM rounds; DELETE FROM sittings;

    INSERT INTO rounds
        SELECT id + shift, min((id + shift - 1) / {per_sitting} + 1, {sittings}),
            {start} + 20 * (id + shift) + 3600 * min((id + shift - 1) / {per_sitting}, {sittings}),
            seats, record, dealer_cards, dealer_total
        FROM shifts CROSS JOIN played WHERE id + shift <= {rounds};
    INSERT INTO hands
        SELECT id + 100 * shift, round + shift, player, computer, seat, number, cards, total,
            outcome, bet, insurance, net, bankroll
        FROM shifts CROSS JOIN played_hands WHERE round + shift <= {rounds};
    INSERT INTO sittings
        SELECT sitting, definition, 1, min(time), max(time), min(id), max(id)
        FROM rounds, stored_table GROUP BY sitting;
    INSERT INTO totals
        SELECT 1, sitting, count(DISTINCT round), count(*),
            sum(outcome IN ('win', 'blackjack')), sum(outcome IN ('lose', 'bust', 'surrender')),
            sum(outcome = 'push'), sum(outcome = 'blackjack'), sum(net), 0
        FROM hands JOIN rounds ON rounds.id = round GROUP BY sitting;
"""


def fill(folder: Path, rounds: int = ROUNDS, sittings: int = 1000, per_sitting: int = 100) -> Path:
    """Leave a saved game in `folder`, and return its database. The last sitting has the rest."""
    table, you = stored_game(folder, 1, TABLE).table, (Occupant(1, "You", computer=False),)
    start = int(time.time()) - 20 * rounds - 3600 * (sittings + 2)
    sizes = {"played": _PLAYED, "rounds": rounds, "sittings": sittings, "per_sitting": per_sitting}
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        for played in _played_rounds():
            add_round(connection, PlayedRound(start, table, you, played))
        connection.executescript(f"BEGIN; {_REPEAT.format(start=start, **sizes)} COMMIT;")
    return folder / FILE_NAME


def grade_for_review(database: Path) -> None:
    report = finished(review_history(database, ReviewRequest(1, None, Standard.CHART)))
    assert report.review.rounds >= ROUNDS and not (report.newer or report.damaged)


def grade_for_progress(database: Path) -> None:
    assert finished(grade_play(database, 1, TABLES[TABLE].rules)).is_whole


GRADINGS = {"Review": grade_for_review, "Progress": grade_for_progress}


def forget_grades(folder: Path) -> None:
    (folder / GRADES_NAME).unlink(missing_ok=True)


def play_more(folder: Path, rounds: int = 10) -> None:
    with closing(Store(folder)) as store:
        play_rounds(store, store.load_game(random.Random(3)), rounds)


@cache
def _played_rounds() -> list[Round]:
    game, rng, played = Game21(TABLE, random.Random(1)), random.Random(1), []
    while len(played) < _PLAYED:
        if game.in_play and rng.random() > _MISTAKES:
            game.play(chart_for(game.table.rules).move(game.round.position))
        else:
            command(game, rng)
        if game.round and game.round.finished and game.round not in played[-1:]:
            played.append(game.round)
    return played
