"""Keeps a player's text as text when a spreadsheet opens it from a CSV file."""

import re
import unicodedata
from functools import lru_cache

# Where a formula could start. In some languages a spreadsheet also ends a cell at a semicolon.
_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[\s"]*[-=+@'－＝＋＠])""")
_NUMBER = re.compile(r"[\W\d]*\d[\W\d]*(e[-+]?\d+%?)?")
_DATE = re.compile(r"\d[./-]\d+[./-]\d")  # A weekday may stand before it.
_WORD = re.compile(r"[^\W\d_]+")

# A spreadsheet reads values in its own language. These lists, without accents, are for English,
# German, Spanish, French, Italian, Portuguese and Dutch.
_TRUTH_VALUE = re.compile("true|false|wahr|falsch|verdadei?ro|falso|vrai|faux|vero|(on)?waar")
_CALENDAR_NAMES = """
    january february march april may june july august september october november december
    monday tuesday wednesday thursday friday saturday sunday
    januar janner februar marz mrz mai juni juli oktober dezember
    montag dienstag mittwoch donnerstag freitag samstag sonntag
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
    janvier fevrier mars avril juin juillet aout septembre octobre novembre decembre
    gennaio febbraio aprile maggio giugno luglio settembre ottobre dicembre
    janeiro fevereiro marco maio junho julho setembro outubro novembro dezembro
    januari februari maart mrt mei augustus
"""
_SHORT_WORD = re.compile("[ap]?m|[aprt]|del?|mo|di|mi|do|fr|sa|so|eur|usd|gbp|chf")
_SHORTEST_ABBREVIATION = 3


@lru_cache(maxsize=256)
def as_spreadsheet_text(text: str) -> str:
    """Return `text`, with an apostrophe where a spreadsheet would see a formula or a value.

    >>> as_spreadsheet_text("=1+1"), as_spreadsheet_text("Dec 1"), as_spreadsheet_text("Game 21")
    ("'=1+1", "'Dec 1", 'Game 21')
    """
    guarded = _FORMULA.sub(r"\1'", text)
    return f"'{text}" if guarded == text and _looks_like_a_value(text) else guarded


def _looks_like_a_value(text: str) -> bool:
    letters = unicodedata.normalize("NFKD", text.strip().casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    if _TRUTH_VALUE.fullmatch(plain) or _NUMBER.fullmatch(plain) or _DATE.search(plain):
        return True
    return any(map(str.isdigit, plain)) and all(map(_is_part_of_a_value, _WORD.findall(plain)))


def _is_part_of_a_value(word: str) -> bool:
    """Return whether a word can stand in a date, a time or a sum of money."""
    starts_a_name = len(word) >= _SHORTEST_ABBREVIATION and f" {word}" in _CALENDAR_NAMES
    return starts_a_name or bool(_SHORT_WORD.fullmatch(word))
