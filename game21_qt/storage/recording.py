"""Adds finished rounds to the history."""

import operator
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game21_qt.blackjack.players import NEW_BANKROLL, Score
from game21_qt.blackjack.round import Round
from game21_qt.blackjack.spot import Spot, Stake
from game21_qt.blackjack.tables import TableRules
from game21_qt.cards.notation import to_codes
from game21_qt.storage.codec import record_to_text, table_to_text
from game21_qt.storage.rows import HandRow, PlayerRow, RoundRow, SittingRow, TotalsRow
from game21_qt.storage.typed_json import decoding, to_json

SITTING_GAP = 3600  # Seconds without a round, after which a new sitting starts.
_WAGER_COLUMNS = ("insurance",)  # The wagers whose stakes have a column in `hands`.
_HAND_IDS_PER_ROUND = 100  # So that ids follow the order of play, whenever a round is inserted.

Seat = tuple[int, int]
"""The id of a spot's player, and 1 if that is a computer."""


class Occupant(NamedTuple):
    """A player as the history knows them."""

    id: int
    name: str
    computer: bool


class PlayedRound(NamedTuple):
    """A finished round that is to be stored, with one occupant for each player."""

    time: int
    table: TableRules
    occupants: tuple[Occupant, ...]
    round: Round


class RoundRows(NamedTuple):
    """All that one round adds to the history."""

    round: RoundRow
    definition: str  # Of its sitting's table.
    hands: list[HandRow]  # Their ids are given when they are inserted.
    totals: list[TotalsRow]


class ReservedIds(NamedTuple):
    """The highest ids of the rounds and sittings that a salvage has yet to bring back."""

    round: int = 0
    sitting: int = 0


NONE_RESERVED = ReservedIds()


def note_players(connection: sqlite3.Connection, players: Iterable[Occupant]) -> None:
    """Add these players to the history, or update their names."""
    connection.executemany(
        f"INSERT INTO players VALUES (?, ?, ?, {NEW_BANKROLL})"
        " ON CONFLICT (id) DO UPDATE SET name = excluded.name, computer = excluded.computer"
        " WHERE name != excluded.name OR computer != excluded.computer",
        players,
    )


def add_missing_players(connection: sqlite3.Connection, players: Iterable[PlayerRow]) -> None:
    connection.executemany("INSERT OR IGNORE INTO players VALUES (?, ?, ?, ?)", players)


def add_round(
    connection: sqlite3.Connection, played: PlayedRound, reserved: ReservedIds = NONE_RESERVED
) -> None:
    """Store a round that has just been played. Call this inside a transaction."""
    note_players(connection, played.occupants)
    round_id = _next_id(connection, "rounds", reserved.round)
    definition, dealer = table_to_text(played.table), played.round.dealer
    going_on = connection.execute(
        "SELECT id FROM sittings WHERE id = (SELECT max(id) FROM sittings)"
        " AND definition = ? AND abs(? - ended) < ? AND last_round = ?",
        (definition, played.time, SITTING_GAP, round_id - 1),
    ).fetchone()
    sitting = going_on[0] if going_on else _next_id(connection, "sittings", reserved.sitting)
    by_spot = [played.occupants[spot.stake.player] for spot in played.round.spots]
    seats = [(each.id, int(each.computer)) for each in by_spot]
    texts = to_json(seats), record_to_text(played.round.record), to_codes(dealer.cards)
    row = RoundRow(round_id, sitting, played.time, *texts, dealer.total)
    hands = hand_rows(round_id, seats, played.round)
    bankrolls = {each.id: _bankroll(connection, each.id) for each in played.occupants}
    allow_for_changes(bankrolls, stakes_by_player(seats, played.round))
    totals = totals_rows(sitting, hands, count_naturals(seats, played.round), bankrolls)
    insert_round(connection, RoundRows(row, definition, hands, totals))
    connection.executemany("UPDATE players SET bankroll = ?2 WHERE id = ?1", bankrolls.items())


def insert_round(connection: sqlite3.Connection, rows: RoundRows) -> None:
    """Insert a round and its hands, and add it to its sitting and its players' totals."""
    row, is_betting = rows.round, rows.hands[0].bet is not None
    connection.execute("INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?)", row)
    connection.execute(
        "INSERT INTO sittings VALUES (?, ?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (id) DO UPDATE SET ended = excluded.ended, last_round = excluded.last_round",
        SittingRow(row.sitting, rows.definition, is_betting, row.time, row.time, row.id, row.id),
    )
    connection.executemany(
        "INSERT INTO hands VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [(id_, *hand[1:]) for id_, hand in enumerate(rows.hands, row.id * _HAND_IDS_PER_ROUND)],
    )
    connection.executemany(
        "INSERT INTO totals VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (player, sitting) DO UPDATE SET rounds = rounds + 1,"
        " hands = hands + excluded.hands, wins = wins + excluded.wins,"
        " losses = losses + excluded.losses, pushes = pushes + excluded.pushes,"
        " naturals = naturals + excluded.naturals, net = net + excluded.net,"
        " bought_in = bought_in + excluded.bought_in",
        rows.totals,
    )


def hand_rows(round_id: int, seats: Sequence[Seat], finished: Round) -> list[HandRow]:
    """Return a row for each hand of a round, in the order of play."""
    chips = {player: bankroll.funds for player, bankroll in finished.bankrolls.items()}
    rows: list[HandRow] = []
    for place, (seat, spot) in enumerate(zip(seats, finished.spots, strict=True), 1):
        columns = _hand_columns(spot, chips[spot.stake.player])
        rows += (HandRow._make((0, round_id, *seat, place, *each)) for each in columns)
        chips[spot.stake.player] += spot.net
    return rows


def count_naturals(seats: Sequence[Seat], finished: Round) -> Counter[int]:
    """Return how many naturals each player had in a round."""
    spots = zip(seats, finished.spots, strict=True)
    return Counter(player for (player, _), spot in spots if spot.has_natural)


def stakes_by_player(seats: Sequence[Seat], finished: Round) -> dict[int, Stake]:
    """Return one stake of each player who was dealt in."""
    return {seats[number][0]: spot.stake for number, spot in finished.dealt_in.items()}


def allow_for_changes(bankrolls: dict[int, int], stakes: dict[int, Stake]) -> None:
    """Update `bankrolls` for what is no buy-in: a fresh start, and chips from other games."""
    for player, stake in stakes.items():
        if stake.fresh_bankroll or player in bankrolls:
            bankrolls[player] = (stake.fresh_bankroll or bankrolls[player]) + stake.elsewhere


def totals_rows(
    sitting: int, hands: Sequence[HandRow], naturals: Counter[int], bankrolls: dict[int, int]
) -> list[TotalsRow]:
    """Return what a round's hands add to each player's totals, and update `bankrolls`.

    A player who begins the round with more than they have in `bankrolls` has bought in.
    """
    rows = []
    for player in dict.fromkeys(hand.player for hand in hands):
        own = [hand for hand in hands if hand.player == player]
        score, net, bought_in = Score(), sum(hand.net or 0 for hand in own), 0
        for hand in own:
            score = score.after(hand.outcome)
        if (after := own[-1].bankroll) is not None:
            bought_in = max(0, after - net - bankrolls.get(player, after - net))
            bankrolls[player] = after
        rows.append(
            TotalsRow(player, sitting, 1, len(own), *score, naturals[player], net, bought_in)
        )
    return rows


def _next_id(connection: sqlite3.Connection, table: str, reserved: int) -> int:
    (highest,) = connection.execute(f"SELECT max(id) FROM {table}").fetchone()
    return max(highest or 0, reserved) + 1


def _bankroll(connection: sqlite3.Connection, player: int) -> int:
    row = connection.execute("SELECT bankroll FROM players WHERE id = ?", (player,)).fetchone()
    with decoding():
        return operator.index(row[0])


def _hand_columns(spot: Spot, bankroll: int) -> Iterator[tuple[object, ...]]:
    """Yield a row for each hand. The first has the wagers, so the rows add up to the result."""
    for number, hand in enumerate(spot.hands, 1):
        wagers = spot.wagers if number == 1 else []
        stakes = {wager.key: wager.stake for wager in wagers}
        net = hand.net + sum(wager.net for wager in wagers)
        bankroll += net
        money = (hand.bet, *(stakes.get(key, 0) for key in _WAGER_COLUMNS), net, bankroll)
        row = number, to_codes(hand.cards), hand.total, hand.outcome
        yield *row, *(money if spot.rules.betting else [None] * len(money))
