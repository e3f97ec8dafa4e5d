"""Brings `translations/*.po` up to date with the source, and compiles them into `resources/`.

An argument such as `fr` starts that language's catalogue, or updates only that one.
"""

import io
import json
import sys
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from babel import Locale, localedata, numbers
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ROOT / "translations"
COMPILED = ROOT / "resources" / "languages"
KEYWORDS = {
    "tr": (1,),
    "Message": (1,),
    "trn": (1, 2),
    "Plural": (1, 2),
    "trc": ((1, "c"), 2),
    "InContext": ((1, "c"), 2),
}


def extracted() -> Catalog:
    """Return every message in the source, with its files. Line numbers would change too often."""
    catalogue = Catalog()
    for file, _, text, comments, context in extract_from_dir(
        ROOT / "game21_qt",
        keywords=KEYWORDS,
        comment_tags=["Translators:"],
        strip_comment_tags=True,
    ):
        place = (Path(file).as_posix(), None)
        catalogue.add(text, locations=[place], auto_comments=comments, context=context)
    return catalogue


def read_catalogue(language: str) -> Catalog:
    with (SOURCES / f"{language}.po").open("rb") as file:
        return read_po(file, language, abort_invalid=True)


def update(language: str, template: Catalog) -> Catalog:
    """Add the new messages to a language's `.po` file, and drop those that have gone."""
    source = SOURCES / f"{language}.po"
    catalogue = read_catalogue(language) if source.exists() else Catalog(language, fuzzy=False)
    catalogue.update(template, no_fuzzy_matching=True)
    for message in catalogue:
        message.flags.discard("python-format")  # Babel takes "75% of" for a format.
    with source.open("wb") as file:
        file.write(_header(catalogue).encode())
        write_po(file, catalogue, width=100, omit_header=True, ignore_obsolete=True)
    return catalogue


def _header(catalogue: Catalog) -> str:
    """Return the `.po` file's header. Babel's own has dates and blanks for people's names."""
    comment = catalogue.header_comment.partition("\n")[0]
    if "PROJECT" in comment:
        comment = f"# Game 21 in {catalogue.locale.english_name}."
    fields = {
        "Project-Id-Version": "Game 21",
        "Language": catalogue.locale,
        "Plural-Forms": catalogue.plural_forms,
        "Content-Type": "text/plain; charset=utf-8",
    }
    lines = "".join(f'"{name}: {value}\\n"\n' for name, value in fields.items())
    return f'{comment}\nmsgid ""\nmsgstr ""\n{lines}\n'


def compiled_files(catalogue: Catalog) -> dict[Path, bytes]:
    """Return what the game reads for a language: its messages, and its name and numbers."""
    language = str(catalogue.locale)
    catalogue.creation_date = catalogue.revision_date = datetime(2000, 1, 1)  # Repeatable.
    write_mo(messages := io.BytesIO(), catalogue)
    facts = {
        "name": catalogue.locale.get_language_name().capitalize(),
        "numbers": dict(_number_styles(language)),
    }
    return {
        COMPILED / f"{language}.mo": messages.getvalue(),
        COMPILED / f"{language}.json": f"{json.dumps(facts, indent=1)}\n".encode(),
    }


def _number_styles(language: str) -> Iterator[tuple[str, dict[str, str]]]:
    """Yield the language's number symbols, then each region's that differ, from Unicode's CLDR."""
    yield "", (usual := _number_style(Locale.parse(language)))
    for name in sorted(localedata.locale_identifiers()):
        if (
            name.startswith(f"{language}_")
            and (style := _number_style(Locale.parse(name))) != usual
        ):
            yield name.removeprefix(f"{language}_"), style


def _number_style(locale: Locale) -> dict[str, str]:
    return {
        "decimal": numbers.get_decimal_symbol(locale),
        "group": numbers.get_group_symbol(locale),
        "percent": locale.percent_formats[None].suffix[0] or "%",
    }


def main(languages: list[str]) -> None:
    template = extracted()
    for folder in (SOURCES, COMPILED):
        folder.mkdir(exist_ok=True)
    for language in languages or sorted(path.stem for path in SOURCES.glob("*.po")):
        update(language, template)
        catalogue = read_catalogue(language)
        for path, content in compiled_files(catalogue).items():
            path.write_bytes(content)
        missing = sum(not all(m.string if m.pluralizable else [m.string]) for m in catalogue)
        print(f"{language}: {len(catalogue)} messages, {missing} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
