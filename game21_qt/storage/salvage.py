"""Brings every readable round out of damaged databases.

A round's hands and totals follow from its record, so they are worked out again. Where the record
or its table's rules are lost, the stored hands are kept instead.
"""

import sqlite3
from collections import Counter
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.players import NEW_BANKROLL
from game21_qt.blackjack.spot import Stake
from game21_qt.errors import GameError
from game21_qt.i18n.message import Message, tr, trn
from game21_qt.storage import codec, database, schema
from game21_qt.storage.damaged_files import has_finished_salvage
from game21_qt.storage.history import History
from game21_qt.storage.recording import (
    RoundRows,
    add_missing_players,
    allow_for_changes,
    count_naturals,
    hand_rows,
    insert_round,
    stakes_by_player,
    totals_rows,
)
from game21_qt.storage.rows import HandRow, PlayerRow, RoundRow, SittingRow, checked
from game21_qt.storage.survey import Survey, in_sequence, open_pages, recognised, unknown_player
from game21_qt.storage.typed_json import decoding

_BATCH_ROUNDS = 200  # Few enough to insert between two frames.
_PAGES_PER_REPORT = 200
_READING_SHARE = 0.2  # Of the whole time, about this much goes to reading the pages.
# Of two copies of a sitting, the longer is kept.
_COPY_SITTING = """REPLACE INTO sittings SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7
    WHERE NOT EXISTS (SELECT 1 FROM sittings WHERE id = ?1 AND last_round >= ?7)"""
# A round's table is "" if its sitting is lost, or does not own it.
_ROUNDS_WITH_TABLES = """SELECT rounds.*, coalesce(definition, '') FROM rounds
    LEFT JOIN sittings ON sittings.id = sitting AND rounds.id BETWEEN first_round AND last_round
    WHERE rounds.id BETWEEN 1 AND ? AND sitting BETWEEN 1 AND ? ORDER BY rounds.id"""


class SalvageBatch(NamedTuple):
    """Some rounds to insert, in order, and the share of the work that is done."""

    share: float
    rounds: Sequence[RoundRows] = ()
    players: Sequence[PlayerRow] = ()


class SalvageReport(NamedTuple):
    """How many rounds were recovered and lost."""

    recovered: int
    unplayable: int  # Of those: they have their hands, but not their record or their table.
    lost: int
    is_cut_short: bool  # Later rounds could be gone without a trace.
    follows_another: bool  # Rounds lost to earlier damage cannot be told from the others.

    def __str__(self) -> str:
        found, lost = self.recovered, self.lost
        if not found:
            first = tr("No round could be recovered.")
        elif lost or self.is_cut_short:
            first = trn("{count} round was recovered.", "{count} rounds were recovered.", found)
        else:
            first = trn(
                "{count} round was recovered, and none was lost.",
                "All {count} rounds were recovered, and none was lost.",
                found,
            )
        others = {
            trn("{count} round was lost.", "{count} rounds were lost.", lost): lost,
            tr("That includes any lost to earlier damage."): lost and self.follows_another,
            tr("The file seems cut short, so later ones may be lost too."): (
                found and self.is_cut_short
            ),
            trn(
                "{count} round is listed, but can no longer be replayed or graded.",
                "{count} rounds are listed, but can no longer be replayed or graded.",
                self.unplayable,
            ): self.unplayable,
        }
        return " ".join([first, *(sentence for sentence, applies in others.items() if applies)])


class _FoundHands(NamedTuple):
    """A round's hands, with what its totals need besides, by player."""

    hands: list[HandRow]
    naturals: Counter[int]
    stakes: dict[int, Stake]


def salvage(files: Sequence[Path]) -> Generator[SalvageBatch, None, SalvageReport]:
    """Yield the rounds of these damaged files, the oldest first."""
    survey = Survey(files)
    highest, recovered, unplayable = survey.reserved.round, 0, 0
    players = {row.id: row for row in survey.players}
    with _temporary_database() as found:
        found.execute("CREATE INDEX hands_of_round ON hands (round)")
        for share in _copy_rows(files, found):
            yield SalvageBatch(_READING_SHARE * share)
        batch: list[RoundRows] = []
        for recovered, (rows, is_playable) in enumerate(_rounds(survey, found), 1):
            batch.append(rows)
            unplayable += not is_playable
            if recovered % _BATCH_ROUNDS == 0:
                share = _READING_SHARE + (1 - _READING_SHARE) * rows.round.id / highest
                yield SalvageBatch(share, batch, _players_in(batch, players))
                batch = []
        yield SalvageBatch(1, batch, _players_in(batch, players))
    lost, follows_another = highest - recovered, has_finished_salvage(files[0].parent)
    return SalvageReport(recovered, unplayable, lost, survey.is_cut_short, follows_another)


@contextmanager
def salvaged_history(
    files: Sequence[Path], report_share: Callable[[float], object]
) -> Iterator[tuple[History, SalvageReport]]:
    """Open a temporary history of all that these files hold, leaving them as they are."""
    with _temporary_database() as connection:
        batches = salvage(files)
        try:
            while True:
                insert_batch(connection, batch := next(batches))
                report_share(batch.share)
        except StopIteration as end:
            report = end.value
        yield History(connection), report


def insert_batch(connection: sqlite3.Connection, batch: SalvageBatch) -> None:
    """Insert those of the rounds that an earlier try has not. Call this inside a transaction."""
    add_missing_players(connection, batch.players)
    for rows in batch.rounds:
        if not connection.execute("SELECT 1 FROM rounds WHERE id = ?", (rows.round.id,)).fetchone():
            insert_round(connection, rows)


@contextmanager
def _temporary_database() -> Iterator[sqlite3.Connection]:
    try:
        with closing(database.connect("")) as connection:
            schema.migrate(connection)
            connection.execute("BEGIN")
            yield connection
    except sqlite3.OperationalError as error:
        message = Message("a temporary file could not be written ({reason})", reason=str(error))
        raise GameError(message) from error


def _copy_rows(files: Sequence[Path], found: sqlite3.Connection) -> Iterator[float]:
    """Copy the readable rows of the history into `found`, yielding the share that is done."""
    into_rounds = f"INTO rounds VALUES ({', '.join('?' * len(RoundRow._fields))})"
    into_hands = f"INTO hands VALUES ({', '.join('?' * len(HandRow._fields))})"
    for files_done, file in enumerate(files):
        with open_pages(file) as pages:
            numbers = pages.page_numbers
            for done, number in enumerate(numbers):
                if done % _PAGES_PER_REPORT == 0:
                    yield (files_done + done / len(numbers)) / len(files)
                rows = list(recognised(pages.rows(number)))
                rounds = [row for row in rows if isinstance(row, RoundRow)]
                # A round whose id is damaged must not take the place of another.
                found.executemany(f"INSERT OR IGNORE {into_rounds}", rounds)
                found.executemany(f"REPLACE {into_rounds}", in_sequence(rounds))
                hands = [row for row in rows if isinstance(row, HandRow)]
                found.executemany(f"INSERT OR IGNORE {into_hands}", hands)
                sittings = [row for row in rows if isinstance(row, SittingRow)]
                found.executemany(_COPY_SITTING, sittings)


def _rounds(survey: Survey, found: sqlite3.Connection) -> Iterator[tuple[RoundRows, bool]]:
    """Yield each round that has any hand to show, and whether it can be played again."""
    bankrolls = {row.id: NEW_BANKROLL for row in survey.players}
    previous, reserved = 0, survey.reserved
    for *columns, definition in found.execute(_ROUNDS_WITH_TABLES, reserved):
        row = RoundRow._make(columns)
        # The record comes first: damage to its text is far likelier to show than to a number.
        replayed = _replayed_hands(row, definition)
        hands, naturals, stakes = replayed or _stored_hands(row, found)
        if hands:
            if row.id != previous + 1:
                bankrolls.clear()  # What lost rounds won is no buy-in.
            previous = row.id
            allow_for_changes(bankrolls, stakes)
            totals = totals_rows(row.sitting, hands, naturals, bankrolls)
            yield RoundRows(row, definition, hands, totals), bool(replayed)


def _replayed_hands(row: RoundRow, definition: str) -> _FoundHands | None:
    with suppress(schema.DamagedError), decoding():
        rules = codec.table_from_text(definition).rules
        played = codec.record_from_text(row.record, rules).replay()
        if played.finished:
            seats = codec.seats_from_text(row.seats)
            hands = hand_rows(row.id, seats, played)
            return _FoundHands(
                hands, count_naturals(seats, played), stakes_by_player(seats, played)
            )
    return None


def _stored_hands(row: RoundRow, found: sqlite3.Connection) -> _FoundHands:
    # A file and the one salvaged from it can both hold a hand, under different ids.
    query = "SELECT * FROM hands WHERE round = ? GROUP BY seat, number LIMIT 99"
    hands = [checked(values, HandRow) for values in found.execute(query, (row.id,))]
    naturals = Counter(hand.player for hand in hands if hand.outcome is Outcome.BLACKJACK)
    return _FoundHands(hands, naturals, {})


def _players_in(batch: Sequence[RoundRows], known: dict[int, PlayerRow]) -> list[PlayerRow]:
    seats: dict[int, int] = {}
    for rows in batch:
        with suppress(
            schema.DamagedError
        ):  # Those who sat out have no hands, but a replay has them.
            seats.update(codec.seats_from_text(rows.round.seats))
        seats |= {hand.player: hand.computer for hand in rows.hands}
    return [known.get(each) or unknown_player(each, computer) for each, computer in seats.items()]
