"""Draws an SVG file, or one element of it, with resvg.

resvg draws only whole documents, so each element is given a document of its own.
"""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QFont, QFontInfo, QImage

from game21_qt.errors import GameError
from game21_qt.i18n.message import Message
from game21_qt.table.themes.reading import read_svg
from game21_qt.table.themes.svg_parsing import (
    MAX_ELEMENTS,
    NAMESPACE,
    embed_picture,
    parse_svg,
    too_many_elements,
)

_DPI = 96.0
_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_URL = re.compile(r"""url\(\s*["']?#([^)"'\s]+)""")
_FONT_FAMILY = re.compile(r"(font-family\s*:)([^;}!]+)")
_NO_PAGE = QRectF(0, 0, 1000, 1000)
_BILINEAR = "image { image-rendering: smooth }"  # The default, bicubic, takes three times as long.


class SvgFile:
    """A parsed SVG or SVGZ file. `page` is its `viewBox`, or a guess if `has_page` is false."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._root = root = parse_svg(read_svg(path), path.name)
        self._parents = {child: parent for parent in root.iter() for child in parent}
        self._styles = list(root.iter("style"))
        self._prepared: set[Element] = set()
        self.elements = {each.get("id"): each for each in reversed(list(root.iter()))}
        page = _viewport(root)
        self.has_page, self.page = page is not None, page or _NO_PAGE

    @property
    def canvas(self) -> QRectF:
        """What a viewer shows: the page, centred in the shape of the file's width and height."""
        shape = QSizeF(*(_length(self._root.get(name, "")) for name in ("width", "height")))
        canvas = QRectF(self.page)
        if not shape.isEmpty() and self._root.get("preserveAspectRatio") != "none":
            mode = Qt.AspectRatioMode.KeepAspectRatioByExpanding
            canvas.setSize(shape.scaled(self.page.size(), mode))
            canvas.moveCenter(self.page.center())
        return canvas

    def drawing(self, element_id: str | None = None) -> "SvgDrawing":
        """Return the whole file, or one element alone, even if the file only defines it."""
        if element_id is None:
            content = list(self._root)
        else:
            content = [self._with_ancestors(self.elements[element_id])]
        # Inside a viewport that is the page, so that a percentage keeps its meaning.
        x, y, width, height = _view_box(self.page).split()
        page = _copy(self._root, "svg", "overflow:visible")
        page.attrib.update(x=x, y=y, width=width, height=height, viewBox=_view_box(self.page))
        page.extend(content)
        SubElement(page, "defs").extend([] if element_id is None else self._styles)
        page[-1].extend(self._referred_to(page))
        if self._size_when_expanded(page) > MAX_ELEMENTS:
            raise too_many_elements(self._path.name)
        for element in page.iter():
            self._prepare(element)
        return SvgDrawing(tostring(page, encoding="unicode"), self._path.name)

    def _with_ancestors(self, element: Element) -> Element:
        """Return `element` inside empty copies of its ancestors, for their transforms and style."""
        if element.tag == "symbol":
            shown = Element("use", href=f"#{element.get('id')}")
            if box := _viewport(element):
                shown.attrib.update(width=str(box.width()), height=str(box.height()))
        else:
            shown = _copy(element, element.tag, "display:inline")
            shown.text = element.text
            shown.extend(element)
        while (element := self._parents.get(element, self._root)) is not self._root:
            parent = _copy(element, "svg" if element.tag == "svg" else "g", "display:inline")
            parent.append(shown)
            shown = parent
        return shown

    def _referred_to(self, content: Element) -> list[Element]:
        """Return the elements outside `content` that it needs, directly or through others."""
        found: list[Element] = []
        included = set(content.iter())
        waiting = list(content.iter())
        while waiting:
            for name in _references(waiting.pop()):
                target = self.elements.get(name)
                if target is not None and target not in included:
                    found.append(target)
                    waiting += [each for each in target.iter() if each not in included]
                    included.update(target.iter())
        return found

    def _size_when_expanded(self, content: Element) -> int:
        """Count the elements with each `use` replaced by its target. A loop counts once."""
        sizes: dict[Element, int] = {}
        stack = [(content, False)]
        while stack:
            element, is_ready = stack.pop()
            parts = list(element)
            if element.tag == "use" and (name := element.get("href", "")[1:]) in self.elements:
                parts.append(self.elements[name])
            if is_ready:
                sizes[element] = min(1 + sum(sizes[part] for part in parts), MAX_ELEMENTS + 1)
            elif element not in sizes:
                sizes[element] = 0
                stack += [(element, True), *((part, False) for part in parts)]
        return sizes[content]

    def _prepare(self, element: Element) -> None:
        """Give an element its picture and a font that is installed."""
        if element in self._prepared:
            return
        if element.tag in ("image", "feImage"):
            embed_picture(element, self._path)
        if family := element.get("font-family"):
            element.set("font-family", _with_substitute(family))
        if style := element.get("style"):
            element.set("style", _with_substitutes(style))
        if element.tag == "style":
            element.text = _with_substitutes(element.text or "")
        self._prepared.add(element)


class SvgDrawing:
    """SVG markup that can be drawn at any size."""

    def __init__(self, markup: str, file_name: str) -> None:
        self._markup, self._file_name = markup, file_name

    def draw(self, area: QRectF, size: QSize) -> QImage:
        """Return `area` of the page, stretched to `size`."""
        from resvg_py import svg_to_bytes  # Only the worker process loads it.

        document = (
            f'<svg xmlns="{NAMESPACE}" width="{size.width()}" height="{size.height()}" '
            f'viewBox="{_view_box(area)}" preserveAspectRatio="none">{self._markup}</svg>'
        )
        try:
            png = svg_to_bytes(
                document,
                dpi=_DPI,
                style_sheet=_BILINEAR,
                font_family=_installed_font("sans-serif"),
                serif_family=_installed_font("serif"),
                sans_serif_family=_installed_font("sans-serif"),
                monospace_family=_installed_font("monospace"),
            )
        except BaseException as error:  # A panic in Rust is not an Exception.
            raise GameError(Message("{file} cannot be drawn", file=self._file_name)) from error
        return QImage.fromData(png).convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _copy(element: Element, tag: str, style: str) -> Element:
    """Return an empty element with the attributes of `element`, and more style."""
    own = element.get("style", "").strip("; \t\r\n")
    return Element(tag, element.attrib, style=f"{own};{style}" if own else style)


def _references(element: Element) -> Iterator[str]:
    if (link := element.get("href", "")).startswith("#"):
        yield link[1:]
    for value in (*element.attrib.values(), element.text or ""):
        yield from _URL.findall(value)


def _viewport(element: Element) -> QRectF | None:
    """Return an element's `viewBox`, or else its width and height."""
    box = [float(number) for number in re.findall(_NUMBER, element.get("viewBox", ""))]
    if len(box) != 4:
        box = [0, 0, _length(element.get("width", "")), _length(element.get("height", ""))]
    is_usable = all(abs(number) < 1e9 for number in box) and min(box[2:]) > 1e-6
    return QRectF(*box) if is_usable else None


def _length(text: str) -> float:
    found = re.fullmatch(f"({_NUMBER})([a-z]*)", text.strip())
    return float(found[1]) * _PIXELS_IN.get(found[2], 0) if found else 0


def _view_box(rect: QRectF) -> str:
    return f"{rect.x()} {rect.y()} {rect.width()} {rect.height()}"


def _with_substitutes(css: str) -> str:
    return _FONT_FAMILY.sub(lambda found: found[1] + _with_substitute(found[2]), css)


def _with_substitute(families: str) -> str:
    """Add the system's substitute to a list of fonts. resvg knows none, and would use a serif."""
    first = families.split(",")[0].strip("'\" ")
    substitute = first != "inherit" and _installed_font(first)
    return f"{families}, '{substitute}'" if substitute else families


@cache
def _installed_font(family: str) -> str | None:
    return QFontInfo(QFont(family)).family() or None
