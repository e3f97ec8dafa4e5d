import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor

from game21_qt.cards.card import Card
from game21_qt.jobs.queue import JobQueue
from game21_qt.shell.settings import Settings
from game21_qt.table.themes import jobs, loader
from tests.driver import LEFT
from tests.portable import MARKUP
from tests.table.theme_samples import PAPER, card_image, image_folder, sheet

KING, FIVE = Card(10, "spades", "K"), Card(5, "diamonds", "5")


@pytest.fixture(autouse=True)
def no_installed_decks(monkeypatch, tmp_path):
    for name in ("XDG_DATA_HOME", "XDG_DATA_DIRS"):
        monkeypatch.setenv(name, str(tmp_path / "share"))


def open_picker(player):
    player.choose(player.ui.menuGame, "Preferences")
    player.qtbot.mouseClick(player.dialog().ui.chooseCards, LEFT)
    return player.dialog().ui


def colour(player, card, x=-25, y=-20):
    """On the felt's picture of `card`, this far from its middle."""
    image = player.scene.cards.images.picture(card, 100).toImage()
    return image.pixelColor(image.width() // 2 + x, image.height() // 2 + y)


def until(qtbot, condition):
    qtbot.waitUntil(condition, timeout=20_000)


def test_an_installed_deck_goes_on_the_felt_and_stays_sharp(sit, qtbot, tmp_path, capfd):
    noisy = {"AS": '<use href="#nothing"/>'}  # A renderer may warn of this.
    deck = sheet(tmp_path / "share/aisleriot/cards/pink.svgz", "gnome", noisy)
    player = sit()
    picker = open_picker(player)
    qtbot.keyClick(picker.themes, Qt.Key.Key_Down)
    until(qtbot, lambda: colour(player, KING) == QColor(PAPER))
    assert Settings(tmp_path).preferences.cards == str(deck)
    assert not picker.ourOptions.isVisible()

    def drawn_width():
        return player.scene.cards.images.art.pictures["KS"].width()

    before = drawn_width()
    player.window.resize(1500, 1100)
    until(qtbot, lambda: before < drawn_width() == player.scene.layout.rows.dealer_card_width)
    qtbot.keyClick(picker.themes, Qt.Key.Key_Up)
    assert colour(player, KING) != QColor(PAPER)
    assert capfd.readouterr().err == ""


def test_a_folder_with_a_card_missing_names_it_and_uses_ours(sit, qtbot, tmp_path):
    player = sit()
    ours = colour(player, FIVE)
    picker = open_picker(player)
    qtbot.mouseClick(picker.addFolder, LEFT)
    player.pick_file(image_folder(tmp_path / f"{MARKUP}mine", without={"5D"}))
    until(qtbot, lambda: colour(player, KING) == QColor(PAPER))
    assert colour(player, FIVE) == ours
    assert "5 of Diamonds: missing." in picker.remark.text()
    assert list(picker.preview.flaws) == ["5D"]
    status = player.window.statusBar()
    until(qtbot, lambda: f"5 of Diamonds of “{MARKUP}mine”" in status.currentMessage())


def test_cards_are_shown_before_the_whole_deck_is_drawn(sit, qtbot, tmp_path, monkeypatch):
    run = JobQueue.run

    def run_without_end(queue, job, *arguments, **options):
        if job is jobs.draw_cards:
            orders.append(arguments[-1])
            options["done"] = lambda flaws: None
        run(queue, job, *arguments, **options)

    orders = []
    monkeypatch.setattr(JobQueue, "run", run_without_end)
    Settings(tmp_path).change(cards=str(image_folder(tmp_path / "deck", without={"back"})))
    player = sit("Kd 9c 5c 8h")
    until(qtbot, lambda: "KD" in player.scene.cards.images.art.pictures)
    assert player.face_up <= set(orders[0][:4])
    assert colour(player, Card(10, "diamonds", "K")) == QColor(PAPER)
    preview = open_picker(player).preview

    def has_paper():
        image = preview.grab().toImage()
        across = range(0, image.width(), 4)
        return any(image.pixelColor(x, image.height() // 2) == QColor(PAPER) for x in across)

    until(qtbot, has_paper)


def test_a_damaged_deck_file_is_explained_and_not_used(sit, qtbot, tmp_path):
    (tmp_path / "deck.svg").write_text("<svg")
    player = sit()
    picker = open_picker(player)
    qtbot.mouseClick(picker.addFile, LEFT)
    player.pick_file(tmp_path / "deck.svg")
    until(qtbot, lambda: "deck.svg is damaged" in picker.remark.text())
    assert Settings(tmp_path).preferences.cards == ""


def test_a_theme_that_has_gone_is_mentioned_once_and_can_come_back(sit, qtbot, tmp_path):
    Settings(tmp_path).change(cards=str(tmp_path / "gone"))
    player = sit("K 9 5 8")
    until(qtbot, lambda: "“gone” cannot be used" in player.window.statusBar().currentMessage())
    assert player.dialog() is None
    assert len(player.face_up) == 3
    player.window.statusBar().clearMessage()
    image_folder(tmp_path / "gone")
    open_picker(player)
    until(qtbot, lambda: colour(player, KING) == QColor(PAPER))
    assert player.window.statusBar().currentMessage() == ""


def test_a_theme_that_takes_too_long_is_given_up(sit, qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(loader, "TIME_LIMIT", 0.001)
    sheet(tmp_path / "share/aisleriot/cards/slow.svg", "gnome")
    picker = open_picker(sit())
    qtbot.keyClick(picker.themes, Qt.Key.Key_Down)
    until(qtbot, lambda: picker.remark.text() != "")
    assert "too long" in picker.remark.text()


def test_the_players_picture_outlives_its_file(sit, qtbot, tmp_path):
    photo = tmp_path / "me.jpg"
    card_image(200, 200).save(str(photo), quality=100)
    player = sit()
    mascot = colour(player, None, x=-15, y=0)
    picker = open_picker(player)
    qtbot.mouseClick(picker.choosePicture, LEFT)
    player.pick_file(photo)
    until(qtbot, picker.removePicture.isEnabled)
    pictured = colour(player, None, x=-15, y=0)
    assert pictured.hue() == pytest.approx(QColor(PAPER).hue(), abs=3)
    photo.unlink()
    assert colour(sit(), None, x=-15, y=0) == pictured
    qtbot.mouseClick(picker.removePicture, LEFT)
    assert colour(player, None, x=-15, y=0) == mascot
    assert not (tmp_path / "card-picture.png").exists()


def test_four_colour_suits_belong_to_our_deck(sit, qtbot, tmp_path):
    player = sit()
    box = open_picker(player).fourColour
    qtbot.mouseClick(box, LEFT, pos=QPoint(8, box.height() // 2))
    pip = colour(player, FIVE, x=0, y=0)
    assert pip.blue() > pip.red()
    assert Settings(tmp_path).preferences.four_colour
