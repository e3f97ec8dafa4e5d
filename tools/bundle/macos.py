"""The macOS app's `Info.plist`, and its disk image."""

import platform
import re
import subprocess
import sysconfig
import tempfile
from collections.abc import Iterable
from importlib.metadata import Distribution
from pathlib import Path

from game21_qt.i18n.language import language_codes
from tools.bundle.product import DIST, NAME, VERSION, copyright_line

APP = DIST / f"{NAME}.app"
IDENTIFIER = "game21"
_FILE_TYPE = f"{IDENTIFIER}.deal"


def lowest_macos(wheels: Iterable[Distribution]) -> str:
    """Return the oldest macOS that this Python and all of these wheels were built for."""
    needs = [(11, 0)]  # PyInstaller's bootloader asks for no more.
    if target := sysconfig.get_config_var("MACOSX_DEPLOYMENT_TARGET"):
        major, minor, *_ = f"{target}.0".split(".")
        needs.append((int(major), int(minor)))
    for wheel in wheels:
        # A wheel with several tags runs on any of them.
        if tags := re.findall(r"macosx_(\d+)_(\d+)_", wheel.read_text("WHEEL") or ""):
            needs.append(min((int(major), int(minor)) for major, minor in tags))
    return "{}.{}".format(*max(needs))


def info_plist(wheels: Iterable[Distribution]) -> dict[str, object]:
    """Return the keys to add to PyInstaller's own."""
    return {
        "CFBundleShortVersionString": VERSION,
        "CFBundleVersion": VERSION,
        "NSHumanReadableCopyright": copyright_line(),
        "LSMinimumSystemVersion": lowest_macos(wheels),
        "LSApplicationCategoryType": "public.app-category.card-games",
        # macOS gives an app, and its file dialogs, only a language that is listed here.
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": language_codes(),
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": f"{NAME} deal",
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Default",
                "LSItemContentTypes": [_FILE_TYPE],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": _FILE_TYPE,
                "UTTypeDescription": f"{NAME} deal",
                "UTTypeConformsTo": ["public.json"],
                "UTTypeTagSpecification": {"public.filename-extension": ["game"]},
            }
        ],
    }


def build_disk_image() -> Path:
    """Make an image that holds the app and a link to drag it onto."""
    image = DIST / f"game21-{VERSION}-{platform.machine()}.dmg"
    with tempfile.TemporaryDirectory() as contents:
        # ditto keeps the links and attributes that the app's signature covers.
        subprocess.run(["ditto", APP, Path(contents, APP.name)], check=True)
        Path(contents, "Applications").symlink_to("/Applications")
        options = ["-volname", NAME, "-fs", "HFS+", "-format", "UDZO", "-ov"]
        subprocess.run(["hdiutil", "create", "-srcfolder", contents, *options, image], check=True)
    return image
