"""The deals that come with the game, with their titles and notes in the player's language."""

from pathlib import Path

from game21_qt.assets import resource_path
from game21_qt.i18n.message import Message
from game21_qt.storage.game_file import GameFile, read_game_file

_TEXTS = {  # Each file's title, and its note.
    "1-sixteen-against-a-ten": (
        Message("Sixteen against a ten"),
        Message(
            "Most cards will bust your sixteen, but the dealer shows a ten: do you hit or stand?"
        ),
    ),
    "2-twelve-against-a-four": (
        Message("Twelve against a four"),
        Message(
            "Twelve beats no hand that the dealer can finish with, so is it worth another card "
            "against a four?"
        ),
    ),
    "3-soft-eighteen-against-a-nine": (
        Message("Soft eighteen against a nine"),
        Message("Your ace and seven make eighteen: is that enough against a nine?"),
    ),
    "4-eleven-against-a-six": (
        Message("Eleven against a six"),
        Message("You hold eleven and the dealer shows a six: which move makes the most of it?"),
    ),
    "5-nines-against-a-seven": (
        Message("Nines against a seven"),
        Message(
            "A pair of nines can be one eighteen or two new hands: which is worth more against a "
            "seven?"
        ),
    ),
    "6-insuring-a-twenty": (
        Message("Insuring a twenty"),
        Message("You hold twenty and the dealer shows an ace: is a hand this good worth insuring?"),
    ),
    "7-sixteen-in-three-cards": (
        Message("Sixteen in three cards"),
        Message(
            "This is sixteen against a ten again, now made of three small cards: does that change"
            " the play?"
        ),
    ),
    "8-eleven-with-no-hole-card": (
        Message("Eleven with no hole card"),
        Message(
            "This dealer takes no second card until you have played, so what is eleven's best "
            "move against a ten?"
        ),
    ),
}


def examples() -> list[Path]:
    """Return the files, in teaching order."""
    return sorted(resource_path("examples").glob("*.game"))


def example_title(path: Path) -> str:
    return str(_TEXTS[path.stem][0])


def read_example(path: Path) -> GameFile:
    file = read_game_file(path)
    return file._replace(deal=file.deal._replace(note=str(_TEXTS[path.stem][1])))
