"""Tables, rounds and whole games as JSON text. Reading anything else raises `DamagedError`."""

import random
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple, NotRequired, TypedDict

from game21_qt.blackjack.composition import count_cards
from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.match import MAX_ROUNDS, Match
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.players import (
    MAX_SEATS,
    NEW_BANKROLL,
    Player,
    Score,
    SpotBets,
    separate_colours,
)
from game21_qt.blackjack.round import RoundRecord
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.side_bets.registry import find_side_bet
from game21_qt.blackjack.spot import Stake
from game21_qt.blackjack.tables import TableRules
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.notation import from_codes, to_codes
from game21_qt.cards.shoe import Shoe
from game21_qt.storage.typed_json import decoding, from_json, to_json

MAX_NUMBER = 2**62  # Of an amount or an id. SQLite's integers end at twice this.

_MOVES = {move.value: move for move in Move}  # Quicker than calling the enum.
_SideBets = Sequence[tuple[str, int]]


class _StoredTable(TypedDict):
    title: str
    rules: dict[str, Any]  # `Rules` checks them.


class _StoredStake(NamedTuple):
    bet: int
    funds: int
    player: int | None = None  # By default, the player with the same number as the spot.
    side_bets: _SideBets = ()
    fresh_bankroll: int = 0
    elsewhere: int = 0


class _StoredSpot(NamedTuple):
    bet: int
    side_bets: _SideBets = ()
    sits_out: bool = False


class _StoredPlayer(TypedDict):
    id: int
    name: str
    computer: bool
    bankroll: int
    spots: NotRequired[list[_StoredSpot]]
    scores: NotRequired[dict[str, Score]]
    colour: NotRequired[int]
    fresh_bankroll: NotRequired[int]
    elsewhere: NotRequired[int]
    wanted_bet: NotRequired[int]  # Release 1.0.0's only spot.
    score: NotRequired[Score]  # Release 1.0.0's, for all tables together.


class _StoredShoe(TypedDict):
    cards: str
    discards: int
    top: int


class _StoredRound(NamedTuple):
    stakes: list[_StoredStake]
    shoe: tuple[int, ...]
    cards: str
    moves: str
    suited: tuple[int, ...] = ()


class _StoredGame(TypedDict):
    table: _StoredTable
    next_table: _StoredTable | None
    players: list[_StoredPlayer]
    away: list[_StoredPlayer]
    shoe: _StoredShoe
    round: _StoredRound | None
    starting_bankroll: NotRequired[int]


class _StoredMatch(_StoredGame):
    rounds: int
    rounds_played: int


class _StoredState(_StoredGame):
    match: NotRequired[_StoredMatch]


def table_to_text(table: TableRules) -> str:
    return to_json(_table_fields(table))


@lru_cache(maxsize=64)  # Thousands of sittings share a few tables.
def table_from_text(text: str) -> TableRules:
    with decoding():
        return _table(from_json(text, _StoredTable))


def record_to_text(record: RoundRecord) -> str:
    """Return a round's text, without the rules, which are kept once for the whole sitting."""
    return to_json(_record_fields(record))


def record_from_text(text: str, rules: Rules) -> RoundRecord:
    with decoding():
        return _record(from_json(text, _StoredRound), rules)


@lru_cache(maxsize=64)  # Round after round has the same.
def seats_from_text(text: str) -> tuple[tuple[int, int], ...]:
    """Return, for each spot of a round, its player's id and 1 if that is a computer."""
    with decoding():
        seats = from_json(text, list[tuple[int, int]])
        _check_numbers(*(number for seat in seats for number in seat))
        return tuple(seats)


def game_to_text(game: Game21) -> str:
    fields = _game_fields(game)
    if match := game.match:
        progress = {"rounds": match.rounds, "rounds_played": match.rounds_played}
        fields["match"] = _game_fields(match) | progress
    return to_json(fields)


def game_from_text(text: str, rng: random.Random) -> Game21:
    with decoding():
        state = from_json(text, _StoredState)
        _restore(game := Game21(rng=rng), state)
        if stored := state.get("match"):
            game.match = match = Match(rng=rng)
            match.rounds, match.rounds_played = stored["rounds"], stored["rounds_played"]
            if not 0 <= match.rounds_played <= match.rounds <= MAX_ROUNDS:
                raise ValueError("the match has an impossible number of rounds")
            _restore(match, stored)
        return game


def _game_fields(game: Game21) -> dict[str, object]:
    shoe = game.shoe
    return {
        "table": _table_fields(game.table),
        "next_table": game.next_table and _table_fields(game.next_table),
        "players": [_player_fields(player) for player in game.players],
        "away": [_player_fields(player) for player in game.away],
        "shoe": {"cards": to_codes(shoe.cards), "discards": shoe.discards, "top": shoe.top},
        "round": game.round and _record_fields(game.round.record),
        "starting_bankroll": game.starting_bankroll,
    }


def _restore(game: Game21, state: _StoredGame) -> None:
    game.table = _table(state["table"])
    game.next_table = _table(state["next_table"]) if state["next_table"] else None
    game.players = [_player(fields, game.table) for fields in state["players"]]
    game.away = [_player(fields, game.table) for fields in state["away"]]
    separate_colours(game.players)
    game.starting_bankroll = state.get("starting_bankroll", NEW_BANKROLL)
    _check_numbers(game.starting_bankroll)
    game.shoe = _shoe(state["shoe"], game.table.rules, game.shoe.rng)
    if state["round"]:
        game.resume(_record(state["round"], game.table.rules))
    _check_consistent(game)


def _table_fields(table: TableRules) -> _StoredTable:
    return {"title": table.title, "rules": table.rules.as_stored()}


def _table(fields: _StoredTable) -> TableRules:
    return TableRules(_encodable(fields["title"]), Rules().changed(fields["rules"]))


def _record_fields(record: RoundRecord) -> list[object]:
    # Most stakes need just their bet and funds.
    stakes = [
        stake[:2] if stake == Stake(stake.bet, stake.funds, spot) else stake
        for spot, stake in enumerate(record.stakes)
    ]
    fields = [stakes, record.shoe, to_codes(record.cards), " ".join(record.moves)]
    return [*fields, record.suited] if record.suited else [*fields]


def _record(fields: _StoredRound, rules: Rules) -> RoundRecord:
    stakes, shoe, cards, moves, suited = fields
    dealt = tuple(from_codes(cards))
    variant, first = variant_of(rules), dealt[: sum(shoe)]
    limits = [
        *zip(count_cards(first), shoe, variant.shoe_counts, strict=True),
        *zip(variant.count_suited(first), suited, [rules.decks] * len(suited), strict=True),
    ]
    if not all(least <= held <= most for least, held, most in limits):
        raise ValueError("the shoe holds impossible numbers of cards")
    if not 1 <= len(stakes) <= MAX_SEATS:
        raise ValueError("the spots do not make a table")
    if any(not stake.bet and (stake.side_bets or not rules.betting) for stake in stakes):
        raise ValueError("a spot has no stake")
    return RoundRecord(
        rules,
        tuple(_stake(spot, stake) for spot, stake in enumerate(stakes)),
        shoe,
        dealt,
        tuple([_MOVES[move] for move in moves.split()]),
        suited,
    )


def _stake(spot: int, stored: _StoredStake) -> Stake:
    player = spot if stored.player is None else stored.player
    _check_numbers(stored.bet, stored.funds, stored.fresh_bankroll, abs(stored.elsewhere))
    side_bets = tuple(_side_bets(stored.side_bets).items())
    return Stake(
        stored.bet, stored.funds, player, side_bets, stored.fresh_bankroll, stored.elsewhere
    )


def _side_bets(stored: _SideBets) -> dict[str, int]:
    _check_numbers(*(amount for _, amount in stored))
    return {find_side_bet(key).key: amount for key, amount in stored}


def _player_fields(player: Player) -> _StoredPlayer:
    return {
        "id": player.id,
        "name": player.name,
        "computer": player.computer,
        "bankroll": player.bankroll,
        "spots": [
            _StoredSpot(spot.bet, list(spot.side_bets.items()), spot.sits_out)
            for spot in player.spots
        ],
        "scores": player.scores,
        "colour": player.colour,
        "fresh_bankroll": player.fresh_bankroll,
        "elsewhere": player.elsewhere,
    }


def _player(fields: _StoredPlayer, table: TableRules) -> Player:
    spots = fields.get("spots") or [_StoredSpot(fields["wanted_bet"])]
    player = Player(
        fields["id"],
        _encodable(fields["name"]),
        fields["computer"],
        fields["bankroll"],
        [SpotBets(spot.bet, _side_bets(spot.side_bets), spot.sits_out) for spot in spots],
        fields.get("scores", {}),
        fields.get("colour", 0) % MAX_SEATS,
        fields.get("fresh_bankroll", 0),
        fields.get("elsewhere", 0),
    )
    if "scores" not in fields:
        player.set_score(table.distinct_title, fields["score"])
    counts = (count for score in player.scores.values() for count in score)
    _check_numbers(player.id, abs(player.elsewhere), *counts)
    _check_numbers(player.bankroll, player.fresh_bankroll, *(spot.bet for spot in spots))
    return player


def _shoe(fields: _StoredShoe, rules: Rules, rng: random.Random) -> Shoe:
    deck = variant_of(rules).deck
    shoe = Shoe(rules.decks, rng, deck)
    shoe.cards = from_codes(fields["cards"])
    shoe.discards, shoe.top = fields["discards"], fields["top"]
    in_order = 0 <= shoe.discards <= shoe.top <= len(shoe.cards)
    if not in_order or Counter(shoe.cards) != Counter(deck * rules.decks):
        raise ValueError("the shoe is not whole")
    return shoe


def _encodable(text: str) -> str:
    """Replace half of a surrogate pair, which JSON can hold and UTF-8 cannot."""
    return text.encode(errors="replace").decode()


def _check_numbers(*numbers: int) -> None:
    if not all(0 <= number <= MAX_NUMBER for number in numbers):
        raise ValueError("a number is out of range")


def _check_consistent(game: Game21) -> None:
    ids = [player.id for player in game.players + game.away]
    if not 1 <= len(game.spots) <= MAX_SEATS or len(set(ids)) < len(ids):
        raise ValueError("the players do not make a table")
    if game.shoe.on_table != (game.round.cards if game.round else []):
        raise ValueError("the cards on the felt are not those that left the shoe")
    if all(player.computer for player in game.players):
        raise ValueError("no person is playing")
    owners = [spot.player for spot in game.snapshot().spots]
    if game.round and owners != [spot.stake.player for spot in game.round.spots]:
        raise ValueError("the round and the players disagree")
