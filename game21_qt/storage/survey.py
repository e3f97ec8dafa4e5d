"""A quick look at damaged databases, for all that play needs before their rounds are salvaged."""

import random
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import Any

from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.players import MAX_SEATS, NEW_BANKROLL, UNNAMED, Player
from game21_qt.blackjack.tables import TableRules
from game21_qt.i18n.message import tr
from game21_qt.storage import codec
from game21_qt.storage.database import side_file
from game21_qt.storage.recording import NONE_RESERVED, ReservedIds
from game21_qt.storage.rows import HandRow, PlayerRow, RoundRow, SittingRow, checked
from game21_qt.storage.schema import DamagedError
from game21_qt.storage.sqlite_pages import PageReader, Values

AnyRow = PlayerRow | SittingRow | RoundRow | HandRow | str
"""A row of the history, or the JSON of the game, the drills or a named table."""

# A page does not name its table. Rows are told apart by their length and their second value's type.
_SHAPES: dict[tuple[int, type], Any] = {
    (len(PlayerRow._fields), str): PlayerRow,
    (len(SittingRow._fields), str): SittingRow,
    (len(RoundRow._fields), int): RoundRow,
    (len(HandRow._fields), int): HandRow,
}


def open_pages(path: Path) -> PageReader:
    return PageReader(path, side_file(path, "-wal"))


def recognised(rows: Iterable[Values]) -> Iterator[AnyRow]:
    """Yield those of a page's rows that are sound rows of the game's."""
    for values in rows:
        if len(values) == 2 and isinstance(values[1], str):
            yield values[1]
        elif values[1:] and (shape := _SHAPES.get((len(values), type(values[1])))):
            with suppress(DamagedError):
                yield checked(values, shape)


def in_sequence(rounds: Sequence[RoundRow]) -> list[RoundRow]:
    """Return the rounds of a page, last first, whose ids follow on from a neighbour's."""
    pairs = [pair for pair in pairwise(rounds) if pair[0].id == pair[1].id + 1]
    return list(dict.fromkeys(chain(*pairs)) if len(rounds) > 1 else rounds)


def unknown_player(player: int, computer: int, bankroll: int = NEW_BANKROLL) -> PlayerRow:
    """Return a player whose name was lost."""
    name = UNNAMED if player == 1 else tr("Player {number}", number=player)
    return PlayerRow(player, name, computer, bankroll)


class Survey:
    """What these damaged files hold besides rounds and hands. A later file outranks an earlier."""

    def __init__(self, files: Sequence[Path]) -> None:
        self.files = files
        self.game: str | None = None
        self.drills: str | None = None
        self.tables: list[TableRules] = []
        self._sittings: dict[int, SittingRow] = {}
        self.reserved = NONE_RESERVED  # The highest ids that the files still show.
        self.is_cut_short = False
        self._players: dict[int, PlayerRow] = {}
        self._last_round: RoundRow | None = None
        self._last_hands: list[HandRow] = []
        self._has_game_row = False
        for file in files:
            earlier_game, self.game = self.game, None
            with open_pages(file) as pages:
                self.is_cut_short |= pages.is_cut_short
                for number in reversed(pages.page_numbers):  # The latest rounds come first.
                    self._read_page(recognised(pages.rows(number)))
            earlier_ids, self.reserved = self.reserved, self._highest_ids()
            if self.reserved == earlier_ids:  # Or the earlier game is out of date.
                self.game = self.game or earlier_game

    @property
    def players(self) -> list[PlayerRow]:
        """Everyone who is known: from their own row, else the saved game, else the last hands."""
        found = {
            hand.player: unknown_player(hand.player, hand.computer, hand.bankroll)
            for hand in reversed(self._last_hands)
            if hand.bankroll is not None
        }
        if self.game:
            game = codec.game_from_text(self.game, random.Random())
            for each in game.players + game.away:
                found[each.id] = PlayerRow(each.id, each.name, each.computer, each.bankroll)
        if self._has_game_row or self.reserved.round:  # Or they could be rows of another program's.
            found |= self._players
        return [row for row in found.values() if 0 <= row.id <= codec.MAX_NUMBER]

    def definition(self, row: RoundRow) -> str:
        """Return the table that a round was played at, as JSON, or "" if that is lost."""
        sitting = self._sittings.get(row.sitting)
        is_its_own = sitting and sitting.first_round <= row.id <= sitting.last_round
        return sitting.definition if sitting and is_its_own else ""

    def rebuilt_game(self) -> str | None:
        """Return a new game at the last table, whose players have what the history left them."""
        known = {row.id: row for row in self.players}
        seats: dict[int, int] = {}
        game = Game21()
        with suppress(DamagedError):
            if last := self._last_round:
                seats = dict(codec.seats_from_text(last.seats)[:MAX_SEATS])
                game = Game21(codec.table_from_text(self.definition(last)))
        if all(seats.values()):  # No seat is known, or none has a person in it.
            seats = {min(known): False} if known else {}
        if not seats:
            return None
        rows = [known.pop(player, unknown_player(player, 0)) for player in seats]
        game.players = [_player(row._replace(computer=seats[row.id])) for row in rows]
        game.away = [_player(row) for row in known.values()]
        return codec.game_to_text(game)

    def _highest_ids(self) -> ReservedIds:
        known = [(self._last_round.id, self._last_round.sitting)] if self._last_round else []
        known += [(each.last_round, each.id) for each in self._sittings.values()]
        known += [(hand.round, 0) for hand in self._last_hands[:1]]
        usable = [ids for ids in known if max(ids) < 2**40]
        return ReservedIds(*(max(column) for column in zip((0, 0), *usable, strict=True)))

    def _read_page(self, rows: Iterator[AnyRow]) -> None:
        first = next(rows, "")
        rows = chain([first], rows)
        if isinstance(first, RoundRow):  # Only the last is needed, and there are many pages.
            known = self._last_round.id if self._last_round else 0
            last_few = islice(rows, 4 if first.id > known else 0)
            for row in in_sequence([row for row in last_few if isinstance(row, RoundRow)])[:1]:
                self._last_round = row if row.id > known else self._last_round
        elif isinstance(first, HandRow):
            if not self._last_hands or first.round > self._last_hands[0].round:
                self._last_hands = [row for row in islice(rows, 20) if isinstance(row, HandRow)]
        else:
            for each in rows:
                self._note(each)

    def _note(self, row: AnyRow) -> None:
        if isinstance(row, PlayerRow):
            self._players[row.id] = row
        elif isinstance(row, SittingRow):
            self._sittings[row.id] = max(self._sittings.get(row.id, row), row, key=_last_round)
        elif isinstance(row, str):
            with suppress(DamagedError):
                if row.startswith('{"runs"'):
                    self.drills = row
                elif row.startswith('{"title"'):
                    self.tables.append(codec.table_from_text(row))
                elif row.startswith('{"table"'):
                    self._has_game_row = True
                    codec.game_from_text(row, random.Random())
                    self.game = row


def _last_round(sitting: SittingRow) -> int:
    return sitting.last_round


def _player(row: PlayerRow) -> Player:
    bankroll = row.bankroll if 0 <= row.bankroll <= codec.MAX_NUMBER else NEW_BANKROLL
    return Player(row.id, row.name, bool(row.computer), bankroll)
