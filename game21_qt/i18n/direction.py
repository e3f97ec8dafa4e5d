"""Keeps right-to-left text from reordering the words and numbers around it (Unicode's UAX #9)."""

import re
import unicodedata

# Qt's text documents look inside an isolate for a line's direction, so a left-to-right mark leads.
_START = "\N{LEFT-TO-RIGHT MARK}\N{FIRST STRONG ISOLATE}"
_END = "\N{POP DIRECTIONAL ISOLATE}"
_CONTROLS = "\u202a-\u202e\u2066-\u2069"  # Embeddings, overrides and isolates.
_CONTROL = re.compile(f"[{_CONTROLS}]")
_ISOLATED = re.compile(f"{_START}[^{_CONTROLS}]*{_END}")
_PARAGRAPH = re.compile("[^\n\r\x1c-\x1e\x85\u2029]+")  # An isolate ends with its paragraph.
_RIGHT_TO_LEFT = frozenset({"R", "AL", "AN"})


def isolate(text: str) -> str:
    """Return `text` so that it reads in its own direction and moves nothing beside it.

    Every value of a `Message` goes through this. Call it only for a user's text that is joined
    or shown without one, and never for data. Text that is safe already comes back unchanged.

    >>> isolate("Zoë"), isolate(isolate("שרה")) == isolate("שרה")
    ('Zoë', True)
    """
    return text if text.isascii() else _PARAGRAPH.sub(_isolated_paragraph, text)


def _isolated_paragraph(paragraph: re.Match[str]) -> str:
    exposed = _ISOLATED.sub("", paragraph[0])
    if _CONTROL.search(exposed) or _RIGHT_TO_LEFT & set(map(unicodedata.bidirectional, exposed)):
        return _START + _CONTROL.sub("", paragraph[0]) + _END
    return paragraph[0]
