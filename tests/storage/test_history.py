import os
from itertools import accumulate

import pytest

from game21_qt.blackjack.players import LOSSES, WINS, SeatChoice
from game21_qt.blackjack.tables import TABLES
from game21_qt.games.common.wallet import Wallet
from game21_qt.storage.history import DamagedHistoryError, History, HistoryError, read_history
from game21_qt.storage.series import Cause, Series, read_series
from game21_qt.storage.store import Store
from game21_qt.storage.stored import Totals
from tests.storage.playing import Clock, play_rounds, play_script


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def store(tmp_path, clock):
    name = "a #% folder" if os.name == "nt" else "a ?#% folder"  # Signs that a URI must quote.
    store = Store(tmp_path / name, clock)
    yield store
    store.close()


def test_a_missing_file_is_an_empty_history_and_stays_missing(tmp_path):
    with read_history(tmp_path / "absent") as history:
        assert history.players() == history.sittings(1) == history.hands(1) == []
        assert (history.totals(1), read_series(history, tmp_path, 1)) == (
            Totals(),
            Series(False, [], [], [], {}),
        )
        with pytest.raises(HistoryError, match="no longer"):
            history.round(1)
    assert list(tmp_path.iterdir()) == []


def test_a_damaged_file_is_reported_and_left_alone(tmp_path):
    (path := tmp_path / "bad").write_bytes(b"bad" * 99)
    with pytest.raises(DamagedHistoryError, match="is damaged"), read_history(path):
        pass
    assert path.read_bytes() == b"bad" * 99


def test_a_sitting_ends_with_an_hours_gap_or_a_change_of_rules(store, clock, make_game):
    game = make_game()
    for gap in (0, 3599, 3599, 3600):
        clock.now += gap
        play_rounds(store, game, 1)
    for table in (game.table.changed({"decks": 2}), TABLES["downtown"]):
        store.save(game, game.set_table(table))
        last = play_rounds(store, game, 2)
    with read_history(store.path) as history:
        sittings = history.sittings(1)
        assert [each.totals.rounds for each in sittings] == [2, 2, 1, 3]
        assert sittings[-1].ended - sittings[-1].started == 2 * 3599
        assert sittings[0].table == TABLES["downtown"]
        assert [
            each.record for each in history.decode_rounds(history.round_rows(1, sittings[0].id))
        ] == last
        assert history.totals(1, sittings[1].id) == sittings[1].totals
        assert history.totals(1).net == sittings[0].totals.net


def test_split_hands_and_insurance_add_up(store, make_game):
    game = make_game("8 A 8 7 K 9 A 9 K 7", table="vegas-strip")
    play_script(store, game, "insure split stand stand")
    play_script(store, game)
    with read_history(store.path) as history:
        hands = history.hands(1)[::-1]
        assert history.totals(1) == Totals(2, 3, 1, 1, 1, 1, 0, 0, betting=True)
    assert [(h.number, h.outcome, h.insurance, h.net, h.bankroll) for h in hands] == [
        (1, "push", 250, -250, 99_750),
        (2, "lose", 0, -500, 99_250),
        (1, "blackjack", 0, 750, 100_000),
    ]


def test_a_buy_in_is_not_winnings(store, make_game):
    game = make_game("K K 7 K " * 3, table="vegas-strip")
    game.set_bet(0, 50_000)
    for _ in range(3):
        if game.deal_refusal():
            store.save(game, game.buy_in())
        play_script(store, game, "stand")
    with read_history(store.path) as history:
        assert (history.totals(1).net, history.totals(1).bought_in) == (-100_500, 100_000)
        series = read_series(history, store.path.parent, 1)
    assert series[:3] == (True, [0, 1, 2, 3], [100_000, 50_000, 0, 99_500])
    assert (series.jumps, series.causes) == ([(2, 0, 100_000)], {Cause.BUY_IN: 100_000})


def test_a_rename_follows_and_computers_are_flagged(store, make_game):
    robot = SeatChoice("Robot", computer=True)
    game = make_game(seats=[robot, "Ann"])
    (record,) = play_rounds(store, game, 1)
    ids = tuple(player.id for player in game.players)
    store.save(game, game.set_seats([SeatChoice("=1+1", id=ids[1])]))
    with read_history(store.path) as history:
        assert history.players() == [(ids[1], "=1+1", False), (ids[0], "Robot", True)]
        stored = history.round(1)
    assert stored[3:] == (ids, ("Robot", "=1+1"), (True, False), record)


def test_pages_cover_every_hand_once(store, make_game):
    play_rounds(store, make_game(table="vegas-strip", seats="AB"), 40)
    with read_history(store.path) as history:
        player = history.players()[1].id
        paged = history.hands(player, limit=1)
        while page := history.hands(player, before=paged[-1], limit=3):
            paged += page
        assert paged[::-1] == [hand for hand in history.every_hand() if hand.player_id == player]
    assert len(paged) > 40


@pytest.mark.parametrize("at_once", [45, 20_000])
def test_a_thinned_series_keeps_its_ends_and_extremes(store, make_game, monkeypatch, at_once):
    monkeypatch.setattr("game21_qt.storage.history._RESULTS_AT_ONCE", at_once)
    play_rounds(store, make_game(), 90)
    with read_history(store.path) as history:
        steps = [(hand.outcome in WINS) - (hand.outcome in LOSSES) for hand in history.every_hand()]
        whole, thin = (
            read_series(history, store.path.parent, 1),
            read_series(history, store.path.parent, 1, most=10),
        )
    leads = list(accumulate(steps, initial=0))
    assert whole == Series(False, list(range(91)), leads, [], {})
    assert len(thin.hands) <= 15 and (thin.hands[0], thin.hands[-1]) == (0, 90)
    assert thin.values == [leads[hand] for hand in thin.hands]
    assert (min(thin.values), max(thin.values)) == (min(leads), max(leads))


@pytest.mark.parametrize("table", ["game21", "vegas-strip"])
def test_a_kept_series_is_only_added_to(store, make_game, monkeypatch, tmp_path, table):
    monkeypatch.setattr("game21_qt.storage.series._QUICK_HANDS", 0)
    game, results, read = make_game(table=table), History.results, []

    def watched(*given, **options):
        read.append(each := list(results(*given, **options)))
        return each

    monkeypatch.setattr(History, "results", watched)
    for _ in range(2):
        Wallet(game).add(-300)
        play_rounds(store, game, 5)
        with read_history(store.path) as history:
            grown = read_series(history, store.path.parent, 1)
    with read_history(store.path) as history:
        assert read_series(history, tmp_path, 1) == grown
    assert [(rounds[0], rounds[-1]) for ((rounds, *_),) in read] == [(1, 5), (6, 10), (1, 10)]
    assert grown.causes == ({Cause.OTHER_GAMES: -300} if grown.betting else {})


def test_a_reader_sees_one_moment_and_does_not_hold_up_the_game(store, make_game):
    game = make_game()
    play_rounds(store, game, 2)
    with read_history(store.path) as history:
        assert history.hand_count() == 2
        play_rounds(store, game, 2)
        assert len(history.hands(1)) == 2
    assert store.take_notices() == []
