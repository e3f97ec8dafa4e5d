"""Tables that were given a variant's title in release 1.0.0, which had no variants."""

import json
from contextlib import closing

import pytest

from game21_qt.blackjack.deal import StagedDeal
from game21_qt.blackjack.rules import COMMON_KEYS
from game21_qt.blackjack.tables import TABLES, TableRules, find_table
from game21_qt.cli.main import main
from game21_qt.shell.table_looks import table_look
from game21_qt.storage.game_file import parse_game_file
from game21_qt.storage.game_file_writing import scene_with
from game21_qt.storage.store import Store
from game21_qt.table.style import Look
from tests.features.lobby.test_lobby import buttons, choose, open_lobby, said

RULES = TABLES["downtown"].rules
LOOKS = {
    "spanish-21": Look("navy", "brown"),
    "free-bet": Look("navy", "oxblood"),
    "double-exposure": Look("charcoal", "oxblood"),
}


def reopened(deal, original):
    return parse_game_file(json.dumps(scene_with(deal, original)).encode())


@pytest.mark.parametrize("name", LOOKS)
def test_such_a_table_is_still_found_by_its_name_and_keeps_its_look(name):
    own = TableRules(TABLES[name].title, RULES)
    assert find_table(name, [own]) == find_table(own.distinct_title, [own]) == own
    assert find_table(name) == TABLES[name]
    assert table_look(own) == table_look(own.changed({"decks": 4})) == LOOKS[name]


def test_a_classic_table_is_found_without_reading_the_named_ones():
    named = iter([TableRules("Mine", RULES)])
    assert find_table("downtown", named).rules == RULES and len(list(named)) == 1


@pytest.mark.parametrize("name", LOOKS)
def test_its_deals_keep_their_rules_through_an_edit_and_a_save(name):
    own = TableRules(TABLES[name].title, RULES)
    rules = {key: getattr(RULES, key) for key in COMMON_KEYS}
    ours = {"version": 1, "table": own.title, "rules": rules, "bet": 0, "next": [], "note": ""}
    deal, original = parse_game_file(json.dumps({"mode": "board", "game21": ours}).encode())
    assert deal.table == own
    again = reopened(deal._replace(note="Edited"), original)
    assert (again.deal.table, again.original["game21"]) == (own, ours | {"note": "Edited"})
    assert reopened(StagedDeal(table=TABLES[name]), {}).deal.table == TABLES[name]


@pytest.mark.parametrize("name", LOOKS)
def test_a_file_written_by_hand_means_the_variant_only_by_its_name(name):
    def table(title):
        ours = {"table": title, "rules": {"decks": 2}}
        return parse_game_file(json.dumps({"mode": "board", "game21": ours}).encode()).deal.table

    title, plain = TABLES[name].title, TABLES["game21"].rules
    assert table(title) == TableRules(title, plain.changed({"decks": 2}))
    assert table(name) == TABLES[name].changed({"decks": 2})


def test_it_has_its_own_tile_and_score_and_can_be_saved_again(sit, qtbot):
    player, own = sit(table="vegas-strip", saved=True), TableRules("Free Bet", RULES)
    player.engine.store.save_table(own)
    choose(player, "Free Bet (your own)")
    assert (player.game.table, player.view.look) == (own, LOOKS["free-bet"])
    player.press("n")
    while player.game.in_play:
        player.move(min({"stand", "decline"} & {*player.game.legal_moves}))
    open_lobby(player)
    assert said(player, "Free Bet")[-1] == "Not played yet"
    assert said(player, "Free Bet (your own)")[-1].startswith("You won")
    pictures = [buttons(player)[each].tile.picture for each in ("Free Bet", own.distinct_title)]
    assert pictures[0].cards != pictures[1].cards

    choose(player, "A table of your own")
    form = player.dialog().ui
    assert (form.preset.currentText(), form.name.text()) == ("Free Bet (your own)", "Free Bet")
    qtbot.keyClicks(form.rules.controls["blackjack_pays"], "6")
    qtbot.keyClicks(form.name, "\r")
    assert player.engine.named_tables == [("Free Bet", RULES.changed({"blackjack_pays": "6:5"}))]


def test_a_subcommand_plays_at_such_a_table(tmp_path, capsys):
    with closing(Store(tmp_path)) as store:
        store.save_table(TableRules("Spanish 21", RULES))
    line = ["replay", "--table", "spanish-21", "--cards", "A 9 10 7", "--bet", "10", "--json"]
    assert main([*line, "--data-dir", str(tmp_path)]) == 0  # Its decks have 10s.
    assert json.loads(capsys.readouterr().out)["net"] == "15.00"
