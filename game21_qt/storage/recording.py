"""Adds finished rounds to the history."""

import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

from game21_qt.blackjack.players import NEW_BANKROLL, Score
from game21_qt.blackjack.round import Round
from game21_qt.blackjack.spot import Seat
from game21_qt.blackjack.tables import TableRules
from game21_qt.cards.notation import to_codes
from game21_qt.storage.codec import compact, record_to_text, table_to_text

SITTING_GAP = 3600  # Seconds without a round, after which a new sitting starts.


class Occupant(NamedTuple):
    id: int
    name: str
    computer: bool


class PlayedRound(NamedTuple):
    time: int
    table: TableRules
    occupants: tuple[Occupant, ...]
    round: Round


def note_players(connection: sqlite3.Connection, players: Iterable[Occupant]) -> None:
    connection.executemany(
        f"INSERT INTO players VALUES (?, ?, ?, {NEW_BANKROLL})"
        " ON CONFLICT (id) DO UPDATE SET name = excluded.name, computer = excluded.computer"
        " WHERE name != excluded.name OR computer != excluded.computer",
        players,
    )


def add_round(connection: sqlite3.Connection, played: PlayedRound) -> None:
    """Call this inside a transaction."""
    note_players(connection, played.occupants)
    (round_id,) = connection.execute("SELECT coalesce(max(id), 0) + 1 FROM rounds").fetchone()
    sitting = _join_sitting(connection, played, round_id)
    seats = compact([(each.id, int(each.computer)) for each in played.occupants])
    record, dealer = record_to_text(played.round.record), played.round.dealer
    connection.execute(
        "INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?)",
        (round_id, sitting, played.time, seats, record, to_codes(dealer.cards), dealer.total),
    )
    for place, (who, seat) in enumerate(zip(played.occupants, played.round.seats, strict=True), 1):
        connection.executemany(
            "INSERT INTO hands VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [(round_id, who.id, who.computer, place, *row) for row in _hand_rows(seat)],
        )
        _add_to_totals(connection, who.id, sitting, seat)


def _join_sitting(connection: sqlite3.Connection, played: PlayedRound, round_id: int) -> int:
    definition, now = table_to_text(played.table), played.time
    going_on = connection.execute(
        "SELECT id FROM sittings"
        " WHERE id = (SELECT max(id) FROM sittings) AND definition = ? AND abs(? - ended) < ?",
        (definition, now, SITTING_GAP),
    ).fetchone()
    if going_on:
        connection.execute(
            "UPDATE sittings SET ended = ?, last_round = ? WHERE id = ?", (now, round_id, *going_on)
        )
        return int(going_on[0])
    begun = connection.execute(
        "INSERT INTO sittings VALUES (NULL, ?, ?, ?, ?, ?, ?)",
        (definition, played.table.rules.betting, now, now, round_id, round_id),
    )
    return begun.lastrowid or 0


def _hand_rows(seat: Seat) -> Iterable[tuple[object, ...]]:
    """The first hand carries the insurance, so that the rows add up to the seat's result."""
    bankroll = seat.stake.funds
    for number, hand in enumerate(seat.hands, 1):
        insurance, net = 0, hand.net
        if number == 1:
            insurance, net = seat.insurance, net + seat.insurance_net
        bankroll += net
        money = (hand.bet, insurance, net, bankroll) if seat.rules.betting else (None,) * 4
        yield number, to_codes(hand.cards), hand.total, str(hand.outcome), *money


def _add_to_totals(connection: sqlite3.Connection, player: int, sitting: int, seat: Seat) -> None:
    score, net, bought_in = Score(), 0, 0
    for hand in seat.hands:
        score = score.after(hand.outcome)
    if seat.rules.betting:
        (before,) = connection.execute(
            "SELECT bankroll FROM players WHERE id = ?", (player,)
        ).fetchone()
        net, bought_in = seat.net, seat.stake.funds - before
        connection.execute(
            "UPDATE players SET bankroll = ? WHERE id = ?", (seat.stake.funds + net, player)
        )
    connection.execute(
        "INSERT INTO totals VALUES (?, ?, 1, ?, ?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (player, sitting) DO UPDATE SET rounds = rounds + 1,"
        " hands = hands + excluded.hands, wins = wins + excluded.wins,"
        " losses = losses + excluded.losses, pushes = pushes + excluded.pushes,"
        " naturals = naturals + excluded.naturals, net = net + excluded.net,"
        " bought_in = bought_in + excluded.bought_in",
        (player, sitting, len(seat.hands), *score, seat.has_natural, net, bought_in),
    )
