import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor

from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.engine import GameEngine
from game21_qt.shell.settings import Settings
from game21_qt.shell.table_looks import table_look
from game21_qt.shell.widgets.colours import contrast
from game21_qt.table.felt import paint_table
from game21_qt.table.style import CREAM, FELTS, GOLD, RAILS, Look
from game21_qt.windows.main_window import MainWindow


@pytest.mark.parametrize("felt", FELTS)
def test_lettering_shows_on_every_felt(felt):
    centre = QColor(FELTS[felt][0])
    assert contrast(CREAM, centre) >= 4.5
    assert contrast(GOLD, centre) >= (3 if felt == "emerald" else 4.5)


@pytest.mark.parametrize("rail", RAILS)
@pytest.mark.parametrize(("depth", "ratio"), [(30, 1), (56, 1.25), (180, 1)])
def test_the_armrest_carries_cream_text_at_any_depth(qapp, rail, depth, ratio):
    size = QSize(301, 100 + depth)
    image = paint_table(size, Look("blue", rail), ratio, 100, lambda x: 0).toImage()
    rows = range(round((100 + 0.25 * depth) * ratio), image.height())
    for x in (0, image.width() // 2, image.width() - 1):
        assert min(contrast(CREAM, image.pixelColor(x, y)) for y in rows) >= 4.5
        cloth = image.pixelColor(x, round(60 * ratio))
        assert cloth.blue() > 2 * cloth.red()


def look_of(title):
    return table_look(TableRules(title, TABLES["downtown"].rules))


def test_each_table_has_a_look_of_its_own_that_never_changes():
    felts = {table_look(table).felt for table in TABLES.values()}
    assert len(felts) == len(TABLES) and table_look(TABLES["game21"]) == Look("emerald", "brown")
    assert table_look(TABLES["downtown"].changed({"decks": 4})) == table_look(TABLES["downtown"])
    assert look_of("Friday night") == Look("rust", "walnut")
    assert not felts & {look_of(f"Table {number}").felt for number in range(50)}


@pytest.mark.parametrize(
    ("stored", "felt"),
    [("", "red"), ("felt=green", "red"), ("felt=blue", "blue"), ("felt=emerald", "emerald")],
)
def test_the_first_frame_has_the_tables_felt_or_one_that_was_really_chosen(
    qtbot, make_game, tmp_path, stored, felt
):
    (tmp_path / "preferences.ini").write_text(f"[General]\nsound=false\n{stored}\n")
    engine = GameEngine(make_game(table="vegas-strip"))
    window = MainWindow(settings=Settings(tmp_path), empty_look=table_look(engine.game.table))
    qtbot.addWidget(window)
    assert window.ui.tableView.look == Look(felt, "black")
    window.start(engine)
    assert window.ui.tableView.look == Look(felt, "black")
