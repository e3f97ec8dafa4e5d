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
from game21_qt.storage.rows import HandRow, PlayerRow, ProgressRow, RoundRow, SittingRow, checked
from game21_qt.storage.schema import APPLICATION_ID, DamagedError
from game21_qt.storage.sqlite_pages import PageReader, Values

AnyRow = PlayerRow | SittingRow | RoundRow | HandRow | ProgressRow

# The schema's first step makes these tables first, and a table's first page never moves.
_GAME_PAGE, _DRILLS_PAGE, _TABLES_PAGE = 2, 3, 4
_MAX_ID = 2**40  # A higher one is damage.
# A page does not name its table. Rows are told apart by their length and their second value's type.
_SHAPES: dict[tuple[int, type], Any] = {
    (len(PlayerRow._fields), str): PlayerRow,
    (len(SittingRow._fields), str): SittingRow,
    (len(RoundRow._fields), int): RoundRow,
    (len(HandRow._fields), int): HandRow,
    (len(ProgressRow._fields), int): ProgressRow,
}


def open_pages(path: Path) -> PageReader:
    return PageReader(path, side_file(path, "-wal"))


def recognised(rows: Iterable[Values]) -> Iterator[AnyRow]:
    """Yield those of a page's rows that are sound rows of the history or of progress."""
    for values in rows:
        if values[1:] and (shape := _SHAPES.get((len(values), type(values[1])))):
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
        self._is_ours = False  # And not another program's, or damaged beyond recognition.
        self.game: str | None = None
        self.drills: str | None = None
        self.tables: list[TableRules] = []
        self.progress: dict[tuple[int, str], str] = {}  # By player and topic.
        # Whether any could have been lost.
        self.lacks_drills = self.lacks_tables = self.lacks_progress = False
        self.reserved = NONE_RESERVED  # The highest ids that the files still show.
        self.is_cut_short = False
        self._sittings: dict[int, SittingRow] = {}  # Those that reach the last round, at least.
        self._highest_sitting = 0
        self._players: dict[int, PlayerRow] = {}
        self._last_round: RoundRow | None = None
        self._last_hands: list[HandRow] = []
        for file in files:
            with open_pages(file) as pages:
                self._read_file(pages)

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
        found |= self._players if self._is_ours else {}
        return [row for row in found.values() if 0 <= row.id <= codec.MAX_NUMBER]

    def _definition(self, row: RoundRow) -> str:
        """Return the table of the last round, as JSON, or "" if that is lost."""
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
                game = Game21(codec.table_from_text(self._definition(last)))
        if all(seats.values()):  # No seat is known, or none has a person in it.
            seats = {min(known): False} if known else {}
        if not seats:
            return None
        rows = [known.pop(player, unknown_player(player, 0)) for player in seats]
        game.players = [_player(row._replace(computer=seats[row.id])) for row in rows]
        game.away = [_player(row) for row in known.values()]
        return codec.game_to_text(game)

    def _read_file(self, pages: PageReader) -> None:
        self.is_cut_short |= pages.is_cut_short
        earlier_tables, earlier_ids = len(self.tables), self.reserved
        earlier_progress, self.progress = self.progress, {}
        for number in reversed(pages.page_numbers):  # The latest rounds come first.
            self._read_page(pages.rows(number))
        self.reserved = self._highest_ids()
        game = next(filter(_is_game, _texts(pages.rows(_GAME_PAGE))), None)
        if game or self.reserved != earlier_ids:  # An earlier file's game is then out of date.
            self.game = game
        self._is_ours |= bool(game or self.reserved.round) or pages.application_id == APPLICATION_ID
        if self._is_ours:
            self.drills = next(_texts(pages.rows(_DRILLS_PAGE)), self.drills)
            self.lacks_drills = not self.drills and pages.count_rows(_DRILLS_PAGE) != 0
            stored = pages.count_rows(_TABLES_PAGE)
            self.lacks_tables = stored is None or len(self.tables) - earlier_tables < stored
            stored = pages.count_table_rows("progress")
            self.lacks_progress = stored is None or len(self.progress) < stored
        self.progress = earlier_progress | (self.progress if self._is_ours else {})

    def _read_page(self, values: Iterator[Values]) -> None:
        first = next(values, ())
        values = chain([first], values)
        if len(first) == 2:
            for text in _texts(values):
                with suppress(DamagedError):
                    self.tables.append(codec.table_from_text(text))
            return
        rows = recognised(values)
        for row in rows:
            if isinstance(row, PlayerRow):
                self._players[row.id] = row
            elif isinstance(row, SittingRow):
                self._note_sitting(row)
            elif isinstance(row, ProgressRow):
                self.progress[row.player, row.topic] = row.record
            else:  # Only the last few are needed, and there are many pages.
                self._note_if_latest(row, rows)
                return

    def _note_sitting(self, row: SittingRow) -> None:
        if row.id < _MAX_ID:
            self._highest_sitting = max(self._highest_sitting, row.id)
        if not self._last_round or row.last_round >= self._last_round.id:
            self._sittings[row.id] = max(self._sittings.get(row.id, row), row, key=_last_round)

    def _note_if_latest(self, row: RoundRow | HandRow, earlier: Iterator[AnyRow]) -> None:
        if isinstance(row, HandRow):
            if not self._last_hands or row.round > self._last_hands[0].round:
                others = (each for each in islice(earlier, 20) if isinstance(each, HandRow))
                self._last_hands = [row, *others]
        elif row.id > (known := self._last_round.id if self._last_round else 0):
            rounds = [row, *(each for each in islice(earlier, 3) if isinstance(each, RoundRow))]
            for last in in_sequence(rounds)[:1]:
                self._last_round = last if last.id > known else self._last_round

    def _highest_ids(self) -> ReservedIds:
        last = self._last_round
        rounds = [last.id if last else 0, *(hand.round for hand in self._last_hands[:1])]
        # A sitting knows of rounds that are gone. But if it ended with the last one, none is.
        is_whole = last and len(set(rounds)) == 1 and not self.is_cut_short
        rounds += [
            each.last_round
            for each in self._sittings.values()
            if not (last and is_whole and each.ended <= last.time)
        ]
        sittings = [last.sitting if last else 0, self._highest_sitting]
        return ReservedIds(
            *(max(n for n in (0, *ids) if n < _MAX_ID) for ids in (rounds, sittings))
        )


def _texts(rows: Iterable[Values]) -> Iterator[str]:
    return (row[1] for row in rows if len(row) == 2 and isinstance(row[1], str))


def _is_game(text: str) -> bool:
    with suppress(DamagedError):
        return bool(codec.game_from_text(text, random.Random()))
    return False


def _last_round(sitting: SittingRow) -> int:
    return sitting.last_round


def _player(row: PlayerRow) -> Player:
    bankroll = row.bankroll if 0 <= row.bankroll <= codec.MAX_NUMBER else NEW_BANKROLL
    return Player(row.id, row.name, bool(row.computer), bankroll)
