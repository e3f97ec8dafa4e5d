import random
import subprocess
import sys
import tempfile
from pathlib import Path

from hypothesis import given

from game21_qt.blackjack.players import SeatChoice
from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.storage.codec import table_to_text
from game21_qt.storage.history import read_history
from game21_qt.storage.store import Store
from tests.storage.playing import command, play_rounds, play_script, stored_game, whole_state
from tests.strategies import any_game, finish_round, quick, seeds


def reopened(store):
    store.close()
    again = Store(store.path.parent)
    game = again.load_game(random.Random(0))
    again.close()
    assert again.take_notices() == []
    return game


def test_a_new_folder_has_no_game_and_no_notices(tmp_path):
    store = Store(tmp_path / "not" / "there")
    assert store.path.is_file()
    assert (store.tables(), store.take_notices(), reopened(store)) == ([], [], None)


@quick(25)
@given(any_game(), seeds())
def test_any_game_comes_back_after_any_command_and_plays_on_the_same(game, seed):
    rng = random.Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder))
        records = play_rounds(store, game, rng.randrange(6), rng)
        with read_history(store.path) as history:
            assert [
                each.record
                for each in history.decode_rounds(history.round_rows(game.players[0].id))
            ] == [record for record in records if record.stakes[0].bet]
        for _ in range(rng.randrange(1, 8)):
            store.save(game, command(game, rng))
        back = reopened(store)
    assert whole_state(back) == whole_state(game)
    game.shoe.rng = random.Random(0)
    back.shoe.rng = random.Random(0)
    assert finish_round(back, random.Random(1)) == finish_round(game, random.Random(1))


def test_a_round_that_emptied_the_shoe_comes_back(tmp_path, make_game):
    game, store = make_game(seats="ABCDE", penetration=0.9), Store(tmp_path)
    game.shoe.top = game.shoe.discards = 46
    store.save(game, game.new_hand())
    assert game.shoe.discards == 0
    assert whole_state(reopened(store)) == whole_state(game)


def test_the_next_table_and_absent_players_come_back(tmp_path, make_game):
    game, store = make_game(table="downtown", seats=["Zoë", "<b>x"]), Store(tmp_path)
    play_rounds(store, game, 3)
    game.set_seats([SeatChoice("Zoë"), SeatChoice("=1+1", computer=True)])
    game.next_table = TABLES["european"]
    store.save(game, [])
    back = reopened(store)
    assert whole_state(back) == whole_state(game)
    assert "<b>x" in [player.name for player in back.away]


def test_quitting_forfeits_no_stake_and_a_settled_round_is_stored_once(tmp_path, make_game):
    game, store = make_game("K 9 Q 9", table="vegas-strip"), Store(tmp_path)
    play_script(store, game)
    game, store = reopened(store), Store(tmp_path)
    store.save(game, game.stand())
    game, store = reopened(store), Store(tmp_path)
    store.save(game, [])
    store.close()
    assert game.snapshot().is_settled and game.players[0].bankroll == 100_500
    with read_history(store.path) as history:
        assert history.hand_count() == 1


def test_named_tables_are_kept_replaced_and_deleted_by_title(tmp_path):
    strip, downtown = TABLES["vegas-strip"].rules, TABLES["downtown"].rules
    store = Store(tmp_path)
    for title, rules in [("My Club", strip), ("Zoë's", strip), ("my-club", downtown), ("X", strip)]:
        store.save_table(TableRules(title, rules))
    store.delete_table(" x ")
    store.delete_table("never saved")
    store.close()
    store = Store(tmp_path)
    store.close()
    assert store.tables() == [TableRules("my-club", downtown), TableRules("Zoë's", strip)]


def test_a_closed_store_writes_no_more(tmp_path, make_game):
    game = stored_game(tmp_path)
    store = Store(tmp_path)
    store.close()
    store.save(make_game(), [])
    assert whole_state(reopened(store)) == whole_state(game)


def test_the_store_imports_nothing_heavy():
    code = "import sys, game21_qt.storage.store; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "sqlite3" in loaded
    assert not {"PySide6", "numpy", "csv", "game21_qt.storage.history"} & set(loaded)


def test_a_tables_text_is_that_of_the_first_release():
    """A sitting is continued only while this text is the same."""
    assert table_to_text(TableRules("Zoë", TABLES["game21"].rules)) == (
        '{"title":"Zo\\u00eb","rules":{"decks":1,"penetration":0.0,"hit_soft_17":false,'
        '"hole_card":"no-peek","naturals":"none","auto_stand_21":false,"betting":false,'
        '"blackjack_pays":"1:1","double":"none","double_after_split":false,"split_hands":1,'
        '"resplit_aces":false,"hit_split_aces":false,"surrender":false,"insurance":false,'
        '"min_bet":5,"max_bet":500}}'
    )
