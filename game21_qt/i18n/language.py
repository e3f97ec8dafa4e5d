"""The languages that the game has, and the choice of one for this process.

A language is named by its code, perhaps with a region: `de` or `de_CH`.
"""

import os
import re
import sys
from collections.abc import Iterable
from gettext import GNUTranslations, NullTranslations
from typing import Any

from game21_qt.assets import resource_path
from game21_qt.i18n.message import install_translations
from game21_qt.i18n.numbers import NumberStyle, install_number_style

ENGLISH = "en"

_FOLDER = resource_path("languages")
_LOCALE = re.compile(r"(?P<code>[a-z]{2,3})([-_][A-Z][a-z]{3})?([-_](?P<region>[A-Z0-9]{2,3}))?\b")

_current = ENGLISH


def language_codes() -> list[str]:
    """Return the code of English, and of each language that has a compiled catalogue."""
    return [ENGLISH, *sorted(path.stem for path in _FOLDER.glob("*.mo"))]


def language_name(code: str) -> str:
    """Return what a language calls itself."""
    return "English" if code == ENGLISH else str(_facts(code)["name"])


def current_language() -> str:
    return _current


def set_language(language: str) -> None:
    """Put every message and number into this language from now on."""
    global _current
    if language == _current:
        return
    _current = language
    code, _, region = language.partition("_")
    if code == ENGLISH:
        install_translations(NullTranslations())
        install_number_style(NumberStyle())
        return
    with (_FOLDER / f"{code}.mo").open("rb") as file:
        install_translations(GNUTranslations(file))
    styles = _facts(code)["numbers"]
    install_number_style(NumberStyle(**styles.get(region, styles[""])))


def choose_language(wanted: str | None, system: Iterable[str]) -> str:
    """Return `wanted`, or else the first that we have of the `system`'s locales, or else English.

    The region is the system's for that language, if it has one.

    >>> choose_language(None, ["fr_FR", "es-MX", "en"]), choose_language("de", ["en_GB.UTF-8"])
    ('es_MX', 'de')
    """
    codes = [wanted] if wanted else language_codes()
    for locale in filter(None, map(_LOCALE.match, system)):
        if locale["code"] in codes:
            return "_".join(filter(None, locale.group("code", "region")))
    return wanted or ENGLISH


def terminal_locales() -> list[str]:
    """Return the user's locales, best first, in the order that gettext takes them."""
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    locale = next(filter(None, names), "")
    if locale in ("C", "POSIX"):  # How a script asks for English.
        return []
    if sys.platform == "win32" and not locale:
        from ctypes import windll
        from locale import windows_locale

        locale = windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")
    return [*os.environ.get("LANGUAGE", "").split(":"), locale]


def _facts(code: str) -> Any:
    import json  # English needs none.

    return json.loads((_FOLDER / f"{code}.json").read_bytes())
