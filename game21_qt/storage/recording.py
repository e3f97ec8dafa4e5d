"""Adds finished rounds to the history."""

import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

from game21_qt.blackjack.players import NEW_BANKROLL, Score
from game21_qt.blackjack.round import Round
from game21_qt.blackjack.spot import Bankroll, Spot
from game21_qt.blackjack.tables import TableRules
from game21_qt.cards.notation import to_codes
from game21_qt.storage.codec import record_to_text, table_to_text
from game21_qt.storage.typed_json import to_json

SITTING_GAP = 3600  # Seconds without a round, after which a new sitting starts.
_WAGER_COLUMNS = ("insurance",)  # The wagers whose stakes have a column in `hands`.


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


def note_players(connection: sqlite3.Connection, players: Iterable[Occupant]) -> None:
    """Add these players to the history, or update their names."""
    connection.executemany(
        f"INSERT INTO players VALUES (?, ?, ?, {NEW_BANKROLL})"
        " ON CONFLICT (id) DO UPDATE SET name = excluded.name, computer = excluded.computer"
        " WHERE name != excluded.name OR computer != excluded.computer",
        players,
    )


def add_round(connection: sqlite3.Connection, played: PlayedRound) -> None:
    """Store a round, its hands and its totals. Call this inside a transaction."""
    note_players(connection, played.occupants)
    (round_id,) = connection.execute("SELECT coalesce(max(id), 0) + 1 FROM rounds").fetchone()
    sitting = _join_sitting(connection, played, round_id)
    by_spot = [played.occupants[spot.stake.player] for spot in played.round.spots]
    seats = to_json([(each.id, int(each.computer)) for each in by_spot])
    record, dealer = record_to_text(played.round.record), played.round.dealer
    connection.execute(
        "INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?)",
        (round_id, sitting, played.time, seats, record, to_codes(dealer.cards), dealer.total),
    )
    for player, bankroll in played.round.bankrolls.items():
        who, chips = played.occupants[player], bankroll.funds
        for spot in bankroll.spots:
            place = played.round.spots.index(spot) + 1
            connection.executemany(
                "INSERT INTO hands VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                [(round_id, who.id, who.computer, place, *row) for row in _hand_rows(spot, chips)],
            )
            chips += spot.net
        _add_to_totals(connection, who.id, sitting, bankroll)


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


def _hand_rows(spot: Spot, bankroll: int) -> Iterable[tuple[object, ...]]:
    """Yield a row for each hand. The first has the wagers, so the rows add up to the result."""
    for number, hand in enumerate(spot.hands, 1):
        wagers = spot.wagers if number == 1 else []
        stakes = {wager.key: wager.stake for wager in wagers}
        net = hand.net + sum(wager.net for wager in wagers)
        bankroll += net
        money = (hand.bet, *(stakes.get(key, 0) for key in _WAGER_COLUMNS), net, bankroll)
        row = number, to_codes(hand.cards), hand.total, str(hand.outcome)
        yield *row, *(money if spot.rules.betting else [None] * len(money))


def _add_to_totals(
    connection: sqlite3.Connection, player: int, sitting: int, bankroll: Bankroll
) -> None:
    spots = bankroll.spots
    hands = [hand for spot in spots for hand in spot.hands]
    score, net, bought_in = Score(), 0, 0
    for hand in hands:
        score = score.after(hand.outcome)
    if spots[0].rules.betting:
        (before,) = connection.execute(
            "SELECT bankroll FROM players WHERE id = ?", (player,)
        ).fetchone()
        net, bought_in = sum(spot.net for spot in spots), bankroll.funds - before
        connection.execute(
            "UPDATE players SET bankroll = ? WHERE id = ?", (bankroll.funds + net, player)
        )
    connection.execute(
        "INSERT INTO totals VALUES (?, ?, 1, ?, ?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (player, sitting) DO UPDATE SET rounds = rounds + 1,"
        " hands = hands + excluded.hands, wins = wins + excluded.wins,"
        " losses = losses + excluded.losses, pushes = pushes + excluded.pushes,"
        " naturals = naturals + excluded.naturals, net = net + excluded.net,"
        " bought_in = bought_in + excluded.bought_in",
        (player, sitting, len(hands), *score, sum(s.has_natural for s in spots), net, bought_in),
    )
