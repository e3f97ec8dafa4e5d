"""The parts of the executable's build that can be tried without building it."""

import plistlib
import re
import shutil
import subprocess
import sys
from configparser import ConfigParser
from importlib import metadata
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

from game21_qt import __version__
from game21_qt.cli import system_libraries
from game21_qt.cli.main import SUBCOMMANDS, main
from tools.bundle import debian, elf, macos, notices, packed_llvm, trim
from tools.bundle.product import ROOT

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="for the Linux executable")


@pytest.fixture
def small_library():
    """Any shared library will do for LLVM."""
    return Path(pytest.importorskip("msgspec._core").__file__)


@pytest.fixture
def archive(tmp_path, small_library):
    (tmp_path / packed_llvm.LIBRARY).parent.mkdir(parents=True)
    shutil.copy(small_library, tmp_path / packed_llvm.LIBRARY)
    packed_llvm.pack(tmp_path)
    assert not (tmp_path / packed_llvm.LIBRARY).exists()
    return tmp_path / packed_llvm.ARCHIVE


@linux_only
def test_llvm_is_unpacked_once_and_replaces_an_older_one(archive, small_library, tmp_path):
    cache = tmp_path / "cache"
    cache.mkdir()
    (cache / "libllvmlite-00000000.so").touch()
    first = packed_llvm.load(archive, cache)
    written = first.stat().st_mtime_ns
    assert first.read_bytes() == small_library.read_bytes()
    assert packed_llvm.load(archive, cache).stat().st_mtime_ns == written
    assert list(cache.glob("*.so")) == [first]


@linux_only
@pytest.mark.parametrize("damage", [lambda data: data[:9000], lambda data: data[:-1] + b"?"])
def test_a_damaged_llvm_is_unpacked_again(archive, small_library, tmp_path, damage):
    copy = packed_llvm.load(archive, tmp_path / "cache")
    copy.unlink()  # This process has it mapped.
    copy.write_bytes(damage(small_library.read_bytes()))
    assert packed_llvm.load(archive, tmp_path / "cache").read_bytes() == small_library.read_bytes()


@linux_only
def test_llvm_is_unpacked_in_memory_without_a_cache(archive, small_library):
    assert packed_llvm.load(archive, archive / "cache").read_bytes() == small_library.read_bytes()


@linux_only
def test_llvm_does_not_fill_a_disk(archive, small_library, tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    assert packed_llvm.load(archive, tmp_path / "cache").read_bytes() == small_library.read_bytes()
    assert not list(tmp_path.glob("cache/*.so"))


@linux_only
def test_llvmlite_loads_the_library_that_it_is_given(tmp_path):
    link = tmp_path / "unpacked.so"
    link.symlink_to(metadata.distribution("llvmlite").locate_file(packed_llvm.LIBRARY))
    source = (
        "from pathlib import Path; from tools.bundle import packed_llvm\n"
        f"packed_llvm.load = lambda *_: {str(link)!r}\n"
        "packed_llvm.unpack_on_demand(Path())\n"
        "import llvmlite.binding; print(llvmlite.binding.ffi.lib._name)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", source], cwd=ROOT, text=True)
    assert loaded.strip() == str(link)


@linux_only
@pytest.mark.skipif(not shutil.which("patchelf"), reason="needs patchelf")
@pytest.mark.parametrize(
    ("built", "kept"), [("/home/builder/lib", []), ("/opt:$ORIGIN/..::lib", ["$ORIGIN/.."])]
)
def test_the_builders_folders_leave_the_runpath(small_library, tmp_path, built, kept):
    library = Path(shutil.copy(small_library, tmp_path))
    subprocess.run(["patchelf", "--set-rpath", built, library], check=True)
    assert elf.libraries_in(tmp_path) == [library]
    elf.remove_foreign_folders(library)
    assert elf.search_path(library) == kept


def test_qts_texts_are_kept_for_the_games_languages_alone():
    names = ["qtbase_de", "qtbase_es", "qtbase_xx", "qt_help_de"]
    kept = [name for name in names if not trim.is_unused_file(f"Qt/translations/{name}.qm")]
    assert kept == ["qtbase_de", "qtbase_es"]


def test_the_notices_hold_the_text_of_every_licence_that_they_name():
    crates = Path(pytest.importorskip("resvg_py").__file__)
    names = ("libQt6Core.so.6", "libllvmlite.so", "libquadmath.so.0", "resvg_py.abi3.so")
    text = notices.for_files([crates, *map(Path, names)])
    assert all(name in text for name in ("tiny-skia", "HarfBuzz", "Mersenne", "libquadmath"))
    shipped = set(re.findall(r"(?m)^Licence text: (\S+)\n=+\n\n.", text))
    for licence in re.findall(r"(?m)^Licence: (.*)", text):
        for choice in licence.split(" AND "):
            assert shipped & set(re.findall(r"[\w.-]+", choice)), licence


def test_a_licence_without_its_text_stops_the_build():
    with pytest.raises(SystemExit, match="add the text of Unheard-Of"):
        notices.licences_of(notices.Component("crate 1.0", "(Other OR MIT) AND Unheard-Of", ""))


def test_the_app_needs_the_macos_of_its_most_demanding_wheel():
    def wheel(*tags):
        return SimpleNamespace(read_text=lambda _: "".join(f"Tag: cp3-{tag}\n" for tag in tags))

    wheels = [wheel("any"), wheel("macosx_97_0_arm64"), wheel("macosx_99_0_x", "macosx_98_2_x")]
    plist = plistlib.loads(plistlib.dumps(macos.info_plist(wheels)))
    assert plist["LSMinimumSystemVersion"] == "98.2"
    assert plist["CFBundleVersion"] == plist["CFBundleShortVersionString"] == __version__
    assert {"en", "de", "es"} <= set(plist["CFBundleLocalizations"])
    [document], [declared] = plist["CFBundleDocumentTypes"], plist["UTExportedTypeDeclarations"]
    assert document["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"] == {"public.filename-extension": ["game"]}


def test_the_deb_depends_on_all_that_the_game_looks_for_but_sound():
    linked = ["libc6 (>= 2.38)", "libglib2.0-0t64 (>= 2.26)", "libpulse0 (>= 5.0)"]
    depends, recommends = debian.relations(linked)
    assert {*linked[:2], *system_libraries.X11.values(), "libwayland-client0"} <= set(depends)
    assert "libglib2.0-0" not in depends
    assert linked[2] in recommends and not any("pulse" in each for each in depends)


def test_the_desktop_files_agree_and_are_translated(qapp, tmp_path):
    debian.add_desktop_files(tmp_path)
    share = tmp_path / "usr/share"
    desktop = ConfigParser(interpolation=None)
    desktop.read(share / "applications/game21.desktop", "utf-8")
    entry = desktop["Desktop Entry"]
    [mime] = ElementTree.parse(share / "mime/packages/game21.xml").getroot()
    metainfo = ElementTree.parse(next(share.glob("metainfo/*")))
    assert entry["Exec"] == "/usr/games/game21 %f"
    assert entry["MimeType"] == f"{mime.get('type')};" == f"{metainfo.findtext('*/mediatype')};"
    assert (share / f"icons/hicolor/48x48/apps/{entry['Icon']}.png").is_file()
    for language in ("de", "es"):
        assert f"Comment[{language}]" in entry
        for texts in (mime.findall("{*}comment"), metainfo.findall("summary")):
            assert any(language in each.attrib.values() for each in texts)


def test_the_man_page_has_every_option_and_subcommand(capsys):
    main(["--help"])
    names = {*re.findall(r"--[a-z-]+", capsys.readouterr().out), *SUBCOMMANDS}
    page = (debian.FILES / "game21.6").read_text("utf-8").replace("\\-", "-")
    assert set(re.findall(r"\.TP\n\.BI? (\S+)", page)) == names
