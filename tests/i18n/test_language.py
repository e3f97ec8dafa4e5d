"""The choice of a language, and what it does and does not change."""

import random
import shlex
import sqlite3
from contextlib import closing

import openpyxl
import pytest
from PySide6.QtCore import QLocale, Qt, QTranslator
from PySide6.QtWidgets import QDialogButtonBox

from game21_qt import api
from game21_qt.blackjack.counting import SYSTEMS, own_system, shown_tags
from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.side_bets.registry import SIDE_BETS
from game21_qt.cards.money import chips_text, parse_amount
from game21_qt.cards.number_parser import NumberError, read_share, read_whole
from game21_qt.cli.main import main
from game21_qt.engine import GameEngine
from game21_qt.errors import GameError
from game21_qt.i18n.language import choose_language, set_language, terminal_locales
from game21_qt.i18n.message import tr
from game21_qt.i18n.numbers import format_number
from game21_qt.jobs.worker import Worker
from game21_qt.shell.settings import Settings
from game21_qt.storage.example_deals import examples, read_example
from game21_qt.storage.game_file import read_game_file
from game21_qt.storage.store import Store
from game21_qt.windows.language import set_window_language


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")

    def run(line, code=0):
        assert main([*shlex.split(line), "--data-dir", str(tmp_path)]) == code
        printed = capsys.readouterr()
        return printed.err if code else printed.out

    return run


@pytest.mark.parametrize(
    ("wanted", "environment", "language"),
    [
        (None, {"LANG": "de_DE.UTF-8"}, "de_DE"),
        (None, {"LANG": "de_DE@euro", "LC_MESSAGES": "es_MX"}, "es_MX"),
        (None, {"LANG": "fr_FR.UTF-8", "LANGUAGE": "fr:es:en"}, "es"),
        (None, {"LANG": "fr_FR.UTF-8"}, "en"),
        (None, {"LANG": "dev"}, "en"),
        (None, {"LC_ALL": "C", "LANG": "de_DE", "LANGUAGE": "de"}, "en"),
        ("de", {"LANG": "de_CH.UTF-8"}, "de_CH"),
        ("es", {"LANG": "de_CH.UTF-8"}, "es"),
    ],
)
def test_the_language_follows_the_system(monkeypatch, wanted, environment, language):
    for name in ("LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.setenv(name, environment.get(name, ""))
    assert choose_language(wanted, terminal_locales()) == language


@pytest.mark.parametrize(
    ("language", "chips", "share"),
    [
        ("en_DE", "12,345.50", "0.43%"),
        ("de", "12.345,50", "0,43\xa0%"),
        ("de_CH", "12'345.50", "0.43%"),
        ("es", "12.345,50", "0,43\xa0%"),
        ("es_MX", "12,345.50", "0.43%"),
        ("es_CR", "12\xa0345,50", "0,43%"),
    ],
)
def test_numbers_are_the_regions_and_can_be_typed_back(language, chips, share):
    set_language(language)
    assert (chips_text(1234550), format_number(0.0043, ".2%")) == (chips, share)
    assert (parse_amount(chips, 5), read_share(share)) == (1234550, 0.0043)


def test_a_digit_added_to_a_grouped_number_is_not_read_as_a_decimal():
    assert read_whole("5.0000") == 5
    set_language("de")
    with pytest.raises(NumberError):
        read_whole("5.0000")
    assert read_share("0.7525") == 0.7525


def test_tags_are_shown_with_the_decimal_mark_and_can_be_typed_back():
    set_language("es")
    assert (text := shown_tags(SYSTEMS["halves"])) == "0,5 1 1 1,5 1 0,5 0 -0,5 -1 -1"
    assert own_system(text).tags == SYSTEMS["halves"].tags


def test_the_option_may_come_before_the_subcommand(run):
    assert run("--language de war") == run("--language=de war") == run("war --language de")
    assert run("war --language de") != run("war")


def test_a_broken_file_is_explained_in_the_language(run, tmp_path):
    (path := tmp_path / "broken.game").write_text("{bad")
    assert "Anführungszeichen" in run(f"analyze '{path}' --language de", 2)


def test_the_terminal_speaks_it_in_answers_errors_and_help(run):
    assert "Aufgeben  −0,5000" in run(
        'analyze --table vegas-strip --hand "10 6" --up 10 --language DE'
    )
    assert "Rendirse" in run('analyze --language=es --table vegas-strip --hand "10 6" --up 10')
    assert "unrecognized" not in run("war --language de --odds", 2)
    assert "usage" not in run("war --language es --help")
    assert "invalid choice: 'fr'" in run("war --language fr", 2)


@pytest.mark.parametrize(
    "line",
    [
        'analyze --table downtown --rule decks=1 --hand "10 6" --up A --json',
        'replay --table vegas-strip --cards "A 9 K 7" --bet 1.000 --rule max_bet=1000 --json',
        "chart --json",
        "chart --csv",
        *(f"side-bet {side_bet.key} --json" for side_bet in SIDE_BETS),
        "war --json",
        'poker --hand "AS KS QS JS 9S" --json',
    ],
)
def test_json_and_csv_are_the_same_in_every_language(run, line):
    assert run(f"{line} --language de") == run(f"{line} --language es") == run(line)


def test_an_export_is_the_same_in_every_language(run, tmp_path):
    game = Game21("vegas-strip", random.Random(1))
    with closing(Store(tmp_path)) as store:
        store.save(game, game.new_hand() + game.stand())
    assert run("export --language de") == run("export") != ""
    assert run("export --json --language es") == run("export --json")
    run(f"export --language de --output '{tmp_path / 'hands.xlsx'}'")
    assert openpyxl.load_workbook(tmp_path / "hands.xlsx").sheetnames == ["Hands"]


def test_the_python_api_is_english_on_a_german_system(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    with pytest.raises(GameError, match="there is no table"):
        api.simulate(rounds=1, table="nowhere")


def test_what_is_stored_is_the_same_in_every_language(sit, make_game, tmp_path):
    dumps = []
    for language in ("en", "de"):
        set_language(language)
        store = Store(tmp_path / language, lambda: 1_800_000_000)
        player = sit(engine=GameEngine(make_game("K 6 Q 9 5", "downtown", decks=4), store))
        player.press("n", "s")
        player.shell.strategies.change(unit=10)
        player.window.close()
        with closing(sqlite3.connect(store.path)) as database:
            dumps.append(list(database.iterdump()))
    assert dumps[0] == dumps[1] and "Downtown (house rules)" in str(dumps[0])


def test_a_worker_answers_in_the_language_of_each_job():
    with closing(Worker()) as worker:
        for language, word in (("de", "Ziehen"), ("en", "Hit")):
            set_language(language)
            assert worker.call(tr, "Hit") == word


def test_a_warning_from_before_the_language_was_known_is_in_it(tmp_path):
    with closing(Store(tmp_path)), closing(Store(tmp_path)) as second:
        set_language("de")
        assert "Fenster" in second.take_notices()[0]


@pytest.mark.parametrize("example", examples(), ids=lambda path: path.stem)
def test_an_examples_note_is_translated(example):
    assert read_example(example) == read_game_file(example)
    set_language("es")
    assert read_example(example).deal.note not in ("", read_game_file(example).deal.note)


def test_the_preference_is_kept_for_the_next_window(sit, qapp, qtbot, tmp_path):
    player = sit()
    player.action("Preferences").trigger()
    box = player.dialog().ui.language
    assert list(map(box.itemText, range(4))) == [
        "Follow the system",
        "English",
        "Deutsch",
        "Español",
    ]
    qtbot.keyClick(box, Qt.Key.Key_D)
    player.dialog().reject()

    before = QLocale()
    try:
        set_window_language(qapp, Settings(tmp_path).preferences.chosen_language)
        assert sit().action("Hit").iconText() == "Ziehen"
        assert QLocale().monthName(10) == "Oktober"
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        assert buttons.buttons()[0].text() == "Abbrechen"
    finally:
        QLocale.setDefault(before)
        for translator in qapp.findChildren(QTranslator):
            qapp.removeTranslator(translator)
