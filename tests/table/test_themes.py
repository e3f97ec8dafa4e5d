import gzip
import re
import struct
import zlib

import pytest
from PySide6.QtGui import QColor, QImage

from game21_qt.errors import GameError
from game21_qt.table.themes import catalogue, jobs, reading
from game21_qt.table.themes.names import BACK, BLANK, CODES, FACE_CODES, MISSING, list_cards
from tests.table.theme_samples import PAPER, card_image, draw, image_folder, sheet

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("AS", ["ace_of_spades", "AS", "01s", "1_spade", "spade_1", "cardSpadesA", "S01"]),
        ("10H", ["10h", "TH", "Ten of Hearts", "10_OF_HEARTS", "hearts-10"]),
        ("KD", ["kd", "13d", "King_Of_Diamonds", "diamond_king"]),
        (BACK, ["back", "Red_Back", "b"]),
        (None, ["joker", "15s", "background", "spades", ""]),
    ],
)
def test_the_usual_namings(tmp_path, code, names):
    for number, name in enumerate(names):
        (folder := tmp_path / str(number)).mkdir()
        for stem in (name, "5c"):
            card_image().save(str(folder / f"{stem}.png"), "PNG")
        assert draw(folder)[0].keys() - {"5C"} == {code} - {None}, name


def test_a_long_list_of_cards_is_cut_short():
    assert list_cards({BACK, "2H"}) == "2 of Hearts and the back"
    assert list_cards(FACE_CODES).endswith("4 of Spades and 48 more")


@pytest.mark.parametrize(("style", "name"), [("kde", "deck.svg"), ("gnome", "DECK.SVGZ")])
def test_a_sheet_gives_every_card_in_our_outline(tmp_path, style, name):
    pictures, flaws = draw(sheet(tmp_path / name, style))
    assert (tuple(pictures), flaws) == (CODES, {})
    card = pictures["7D"]
    assert (card.width(), card.height(), card.pixelColor(0, 0).alpha()) == (50, 70, 0)
    assert card.pixelColor(25, 10) == QColor(PAPER)


def test_cards_that_are_absent_overgrown_or_blank_are_flaws(tmp_path):
    extras = {
        "2S": None,
        "3S": '<rect width="900" height="900"/>',
        "4S": '<rect width="50" height="70"/>',
        "5S": '<rect x="40" y="30" width="30" height="9"/>',  # It only spills, and is trimmed.
    }
    pictures, flaws = draw(sheet(tmp_path / "deck.svg", "gnome", extras))
    assert flaws == {"2S": MISSING, "3S": BLANK, "4S": BLANK}
    assert pictures["5S"].pixelColor(46, 10) == QColor(PAPER)


def test_a_folder_mixes_formats_and_names_what_it_cannot_read(tmp_path):
    folder = image_folder(tmp_path / "deck", without={"AS", "2S", "3S", "4S", "5S", BACK})
    card_image().save(str(folder / "Ace_of_Spades.JPG"))
    card_image().save(str(folder / "02s.webp"))
    (folder / "3s.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 7"><circle r="3"/></svg>'
    )
    (folder / "4s.png").write_text("not a picture")
    pictures, flaws = draw(folder)
    assert len(pictures) == 50
    assert str(flaws.pop("4S")) == "4s.png is not a PNG, JPEG, GIF, WebP or BMP image"
    assert flaws == {"5S": MISSING}


@pytest.mark.parametrize("size", [(40, 100), (140, 70), (100, 100)])
def test_a_card_of_another_shape_is_set_on_its_own_paper_and_hardly_stretched(tmp_path, size):
    card_image(*size).save(str(tmp_path / "AS.png"))
    card = draw(tmp_path, ["AS"], 200)[0]["AS"]
    across = sum(card.pixelColor(x, 140).lightness() < 60 for x in range(200))
    down = sum(card.pixelColor(100, y).lightness() < 60 for y in range(280))
    assert across / down == pytest.approx(1, abs=0.2)  # 13%, and a soft edge.
    assert card.pixelColor(5, 140) == card.pixelColor(100, 5) == QColor(PAPER)


def test_a_huge_image_is_refused_from_its_header(tmp_path):
    path = tmp_path / "huge.png"
    card_image().save(str(path))
    png = path.read_bytes()
    header = b"IHDR" + struct.pack(">II", 9000, 9000) + png[24:29]
    path.write_bytes(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])
    with pytest.raises(GameError, match="9,000 × 9,000 pixels"):
        reading.read_image(path)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b" " * 2000, "is over the limit"),
        (gzip.compress(b" " * 2000), "unpacks to more"),
        (gzip.compress(b" " * 2000) + gzip.compress(b" "), "unpacks to more"),
        (gzip.compress(gzip.compress(b" " * 2000)), "damaged"),
        (gzip.compress(b"<svg/>")[:-9], "cut short|damaged"),
    ],
    ids=["large", "inflates", "two members", "packed twice", "cut short"],
)
def test_a_huge_or_damaged_deck_file_is_refused(tmp_path, monkeypatch, content, reason):
    monkeypatch.setattr(reading, "MAX_BYTES", 1000)
    (tmp_path / "deck.svgz").write_bytes(content)
    assert re.search(reason, draw(tmp_path / "deck.svgz")[1])


def test_a_16_bit_png_of_35_megapixels_is_read(tmp_path):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    packer, row = zlib.compressobj(1), bytes(1 + 4 * 5000)
    rows = b"".join(packer.compress(row) for _ in range(7000)) + packer.flush()
    header = b"IHDR" + struct.pack(">IIBBBBB", 5000, 7000, 16, 4, 0, 0, 0)  # Grey and alpha.
    chunks = map(chunk, (header, b"IDAT" + rows, b"IEND"))
    (tmp_path / "deep.png").write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(chunks))
    assert reading.read_image(tmp_path / "deep.png").size().toTuple() == (5000, 7000)


def test_what_is_not_a_deck_says_why(tmp_path):
    assert "has no images named like" in draw(tmp_path)[1]
    assert "no longer there" in draw(tmp_path / "gone.svgz")[1]
    assert "has no cards" in draw(sheet(tmp_path / "a.svg", "kde", dict.fromkeys(FACE_CODES)))[1]


def test_a_portrait_is_turned_as_its_exif_says(tmp_path):
    photo = QImage(80, 40, QImage.Format.Format_RGB32)
    photo.fill("blue")
    for x in range(40):
        for y in range(40):
            photo.setPixelColor(x, y, "red")
    photo.save(str(tmp_path / "photo.jpg"))
    jpeg = (tmp_path / "photo.jpg").read_bytes()
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)
    segment = b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif
    (tmp_path / "photo.jpg").write_bytes(jpeg[:2] + segment + jpeg[2:])
    portrait = QImage.fromData(jobs.make_portrait(str(tmp_path / "photo.jpg")))
    assert portrait.width() == portrait.height() == jobs.PORTRAIT_SIZE
    assert portrait.pixelColor(450, 50).red() > 200 > portrait.pixelColor(50, 450).red()


def test_installed_decks_are_found_and_named(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_DATA_DIRS", str(tmp_path / "shared"))
    kde = sheet(tmp_path / "home/carddecks/svg-x/x.svgz", "kde")
    kde.with_name("index.desktop").write_text("[KDE Backdeck]\nName[fr]=Bleu\nName=Blue\n")
    sheet(tmp_path / "shared/aisleriot/cards/anglo_test.svgz", "gnome")
    found = [(theme.title, theme.origin) for theme in catalogue.installed_themes()]
    assert found == [("Anglo Test", "GNOME"), ("Blue", "KDE")]
