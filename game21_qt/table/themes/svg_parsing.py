"""Parses SVG within limits, and checks the pictures that it holds or links to."""

import base64
import binascii
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

from game21_qt.errors import GameError
from game21_qt.i18n.message import Message
from game21_qt.table.themes.reading import as_png, decode_image, image_format, read_image

NAMESPACE = "http://www.w3.org/2000/svg"
MAX_DEPTH = 200
MAX_ELEMENTS = 300_000

_BAD_COLOUR = re.compile(r"#(?![0-9a-fA-F]{3,8}\b)")


def parse_svg(source: bytes, name: str) -> Element:
    """Return the root element, with no namespaces: real files often leave them undeclared."""
    builder, parser = TreeBuilder(), expat.ParserCreate()
    open_tags: list[str] = []
    prefixes = {"", "svg"}
    count = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal count
        count += 1
        if count > MAX_ELEMENTS:
            raise too_many_elements(name)
        if len(open_tags) == MAX_DEPTH:
            raise GameError(
                Message("{file} is nested more than {limit} deep", file=name, limit=MAX_DEPTH)
            )
        prefix, _, local = tag.rpartition(":")
        if not open_tags:
            prefixes.add(prefix)
        open_tags.append(local if prefix in prefixes else "metadata")
        builder.start(open_tags[-1], _plain_attributes(attributes))

    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: builder.end(open_tags.pop())
    parser.CharacterDataHandler = builder.data
    try:
        parser.Parse(source, True)
    except GameError:
        raise
    except (expat.ExpatError, LookupError, ValueError):  # The last two are for an encoding.
        pass
    else:
        if (root := builder.close()).tag == "svg":
            return root
    raise GameError(Message("{file} is damaged, or is not an SVG file", file=name))


def too_many_elements(name: str) -> GameError:
    return GameError(
        Message("{file} has more than {limit} elements", file=name, limit=MAX_ELEMENTS)
    )


def embed_picture(element: Element, svg: Path) -> None:
    """Replace an image's link with checked data, or with nothing if it leads to no picture.

    Left to itself, resvg would read any file, and decode a picture of any size.
    """
    link = element.get("href", "").strip()
    if link.startswith("data:"):
        element.set("href", _checked_data(link, svg))
    elif not link.startswith("#") or element.tag == "image":
        element.set("href", _linked_data(link, svg))


def _plain_attributes(attributes: dict[str, str]) -> dict[str, str]:
    plain = {}
    for name, value in attributes.items():
        if name.endswith(":href"):
            plain["href"] = value
        elif name == "fill" and _BAD_COLOUR.match(value):
            continue  # The standard says to ignore it, but resvg fills with black.
        elif name == "xml:space" or not (":" in name or name == "xmlns"):
            plain[name] = value
    return plain


def _checked_data(link: str, svg: Path) -> str:
    kind, _, text = link.partition(",")
    data = unquote_to_bytes(text)
    if kind.endswith("base64"):
        try:
            data = base64.b64decode(data + b"==")
        except binascii.Error:
            return ""
    if format := image_format(data, svg.name):
        if format == "bmp":  # The one that resvg cannot read.
            return _data_link("png", as_png(decode_image(data, svg.name)))
        return _data_link(format, data)
    with suppress(GameError):
        root = parse_svg(data, svg.name)
        for element in (*root.iter("image"), *root.iter("feImage")):
            embed_picture(element, svg)
        root.set("xmlns", NAMESPACE)
        return _data_link("svg+xml", tostring(root))
    return ""


def _linked_data(link: str, svg: Path) -> str:
    """Return a picture file on this computer. An address on a network is never opened."""
    path = unquote(link).replace("\\", "/").removeprefix("file://")
    if not path.startswith("//") and "://" not in link.removeprefix("file:///"):
        with suppress(ValueError):  # A GameError, or a path that no file can have.
            return _data_link("png", as_png(read_image(svg.parent / path)))
    return ""


def _data_link(format: str, data: bytes) -> str:
    return f"data:image/{format};base64,{base64.b64encode(data).decode()}"
