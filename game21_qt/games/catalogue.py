"""The list of games. The first frame waits for this module, so it imports none of them."""

from typing import NamedTuple

from game21_qt.i18n.message import Message


class GameEntry(NamedTuple):
    """What is known of a game before it is loaded."""

    title: Message
    folder: str  # Its `feature.py` names a `GameFeature` as `FEATURE`.
    felt: str
    rail: str


GAMES = {  # By the name that `--game` takes and the preferences keep.
    "war": GameEntry(Message("Casino War"), "war", "charcoal", "oxblood"),
    "poker": GameEntry(Message("Jacks or Better"), "video_poker", "navy", "black"),
    "klondike": GameEntry(Message("Klondike"), "klondike", "pine", "walnut"),
}
