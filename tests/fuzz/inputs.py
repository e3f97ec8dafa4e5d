"""Makes inputs from a parser's samples: by small random changes, and by growing them too large."""

import json
import re
from contextlib import suppress

ACCENTS = "\u0301\u0316"  # In the wrong order, which Unicode's normalization is slow to mend.
# Characters and words that have caught out other parsers.
ODD = (
    *"\0\t\n\r\x1a\x1b\x1f\x7f\x85\xa0\xad\u200b\u200f\u2028\u202e\u202f\ufeff\ufffd\ud800",
    *"!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~ 0129aeEx²½٣９①−–’€İſßﷺ\N{KELVIN SIGN}\N{FOX FACE}",
    *("\r\n", "nan", "inf", "-0", "1e3", "1e400", "1e-400", "1e99999999", "0x10", "1_0", "000"),
    *("2147483648", "18446744073709551616", "9" * 30, "true", "null", "{0}", "%s", "\\u0000"),
    ACCENTS,
)
ODD_JSON = (
    *(None, True, False, 0, -1, 1, 2, 7, 21, 0.5, -0.0, 1.125, 2**31, 2**63, 10**30, 1e308, 1e-320),
    *("", " ", "x", "1", "1e400", "nan", "\0", "\ud800", "9" * 5000, [], {}, [[]], [None], {"": 0}),
    *(float("nan"), float("inf")),
)
_TOKEN = re.compile(r"\w+|\W")


def mutated(samples, words, rng):
    """One of the samples, with a few changes."""
    text = rng.choice(samples)
    if text.startswith("{") and rng.random() < 0.7:
        return _mutated_json(text, words, rng)
    for _ in range(rng.choice((1, 1, 1, 2, 3, 6))):
        parts = rng.choice((list, _TOKEN.findall, _TOKEN.findall, _lines))(text) or [""]
        at, other = rng.randrange(len(parts)), rng.choice(_TOKEN.findall(rng.choice(samples)))
        new = rng.choice((rng.choice(ODD), rng.choice(words or ODD), other, rng.choice(parts)))
        match rng.randrange(8):
            case 0 | 1:
                parts.insert(at + rng.randrange(2), new)
            case 2 | 3 | 4:
                parts[at] = new
            case 5:
                del parts[at]
            case 6:
                del parts[at : at + rng.choice((3, len(parts)))]
            case 7:
                parts[at] *= rng.choice((2, 3, 50))
        text = "".join(parts)
    return text


def grown(samples, words, sizes, rng):
    """A sample with something repeated up to one of the sizes, which may make a regex backtrack."""
    text, size = rng.choice(samples), rng.choice(sizes)
    parts = rng.choice((_TOKEN.findall, _TOKEN.findall, _lines))(text)
    at = rng.randrange(len(parts) + 1)
    own = "".join(parts[at : at + rng.choice((1, 2, 4))]) or " "
    piece = rng.choice(rng.choice(([own], [own], words or ODD, ODD, " \r\n0[(")))
    times = max(1, size - len(text.encode()) - 4) // len(piece.encode(errors="replace"))
    ending = rng.choice(("", "", "!", "x"))
    return "".join((*parts[:at], piece * times, ending, *parts[at:]))


def _lines(text):
    return text.splitlines(keepends=True)


def _mutated_json(text, words, rng):
    document = json.loads(text)
    for _ in range(rng.choice((1, 1, 2, 4))):
        if not (places := list(_places(document))):
            break
        (parent, key), (donor, donors_key) = rng.choice(places), rng.choice(places)
        value = parent[key]
        match rng.randrange(7):
            case 0:
                del parent[key]
            case 1:
                parent[key] = json.loads(json.dumps(donor[donors_key]))
            case 2 if isinstance(parent, list):
                parent.insert(key, json.loads(json.dumps(value)))
            case 2:
                parent[rng.choice((key.upper(), f" {key}", *words))] = json.loads(json.dumps(value))
            case 3 | 4 if isinstance(value, str) and value.strip() and value[0] != "{":
                parent[key] = mutated([value], words, rng)
            case 3 | 4 if isinstance(value, int | float):
                with suppress(OverflowError):
                    parent[key] = rng.choice((value + 1, value - 1, -value, value * 100, value / 2))
            case _:
                parent[key] = json.loads(json.dumps(rng.choice(ODD_JSON)))
    return json.dumps(document)


def _places(value):
    """Each list or object within a value, with each of its keys."""
    if isinstance(value, list | dict):
        for key in range(len(value)) if isinstance(value, list) else value:
            yield value, key
            yield from _places(value[key])
