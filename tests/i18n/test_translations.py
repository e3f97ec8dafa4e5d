"""Each language has every message, with the values that it is given, and has been compiled."""

import io
import json
import re
from functools import cache
from gettext import GNUTranslations
from string import Formatter

import pytest

from game21_qt.i18n.language import ENGLISH, language_codes
from tools import translations

pytestmark = pytest.mark.parametrize("language", [c for c in language_codes() if c != ENGLISH])
extracted, read_catalogue = cache(translations.extracted), cache(translations.read_catalogue)
UPDATE = "run: python tools/dev.py translations"


def forms(message):
    """Return each (English, translation) of a message."""
    if message.pluralizable:
        return [(message.id[min(n, 1)], text) for n, text in enumerate(message.string)]
    return [(message.id, message.string)]


def all_forms(language):
    return [form for each in read_catalogue(language) if each.id for form in forms(each)]


def marks(text):
    """Return what a translation must keep: fields with their formats, tags and a mnemonic."""
    fields = {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}
    tags = sorted(re.findall(r"</?\w+|%\(\w+\)\w|%[sr]\b", text))
    return fields, tags, len(re.findall(r"&(?!\w+;)\w", text))


def test_no_message_is_missing_or_left_over(language):
    def keys(catalogue):
        return {(each.context, each.id) for each in catalogue if each.id}

    assert keys(read_catalogue(language)) == keys(extracted()), UPDATE
    assert [english for english, text in all_forms(language) if not text] == []
    assert [each.id for each in read_catalogue(language) if each.id and each.fuzzy] == []


def test_a_translation_keeps_its_fields_and_marks(language):
    assert [text for english, text in all_forms(language) if marks(text) != marks(english)] == []


def test_option_names_are_not_translated(language):
    def options(text):
        return set(re.findall(r"--[a-z][a-z-]*[a-z]", text))

    assert [text for source, text in all_forms(language) if options(text) != options(source)] == []


def test_what_the_game_reads_is_up_to_date(language):
    (messages, fresh), (facts, _) = translations.compiled_files(read_catalogue(language)).items()
    kept, made = (
        GNUTranslations(io.BytesIO(each))._catalog for each in (messages.read_bytes(), fresh)
    )
    assert kept | {"": ""} == made | {"": ""}, UPDATE  # The header names Babel's version.
    assert "" in json.loads(facts.read_bytes())["numbers"]
