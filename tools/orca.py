"""Plays with real keys under the Orca screen reader, prints what it says, and checks that.

Linux only, and no other Orca may be running: python -m tools.orca [--root FOLDER] [--walk]
"""

import argparse
from pathlib import Path

from tools.orca_session import OrcaSession, orca_session

CARDS = "5S 9H 6D 7C 2S 3H"
# Each key, and what must then be said: once each, and in this order.
HAND = (
    ("n", "5 of Spades", "9 of Hearts", "6 of Diamonds", "face-down card"),
    ("c", "Coach: Double"),
    ("h", "2 of Spades", "Double was better", "Coach: Hit"),
    ("d", "first two cards can be doubled"),
    ("d", "first two cards can be doubled"),
    ("F2", "5 of Spades, 6 of Diamonds, 2 of Spades, total 13"),
    ("F3", "Dealer: 9 of Hearts, a face-down card"),
    ("F4", "Bankroll 995"),
    ("s", "7 of Clubs", "3 of Hearts", "Dealer wins", "Bankroll 995", "Hit was better"),
    ("F6", "9 of Hearts", "5 of Spades", "Dealer wins"),
    ("Tab", "Add 1 to the bet"),
    ("F4", "Bankroll 995"),
)
OTHER_GAMES = {
    "war": (("n", "You: ", "Dealer: ", "Bankroll"), ("F3", "Dealer: "), ("g", "tie")),
    "poker": (("n", "1: ", "5: "), ("2", "held"), ("F2", "held"), ("d", "1: ", "Bankroll")),
    "klondike": (("d", "Drew the"), ("F2", "Waste", "Stock"), ("3", "Column 3")),
}
# The keys that lead to each, once a hand has been played and the page before has been left.
PLACES = {
    "the felt and the coach": ("f",),
    "the chart": ("ctrl+k",),
    "Lobby": ("ctrl+g",),
    "History": ("ctrl+y",),
    "Review": ("ctrl+r",),
    "Drills": ("ctrl+d",),
    "My Strategy": ("ctrl+u",),
    "Simulator": ("ctrl+l",),
    "Custom Table": ("ctrl+t",),
    "Players": ("ctrl+shift+p",),
    "Match": ("ctrl+shift+m",),
    "Preferences": ("ctrl+comma",),
    "the editor": ("ctrl+e",),
}
MOST_STOPS = 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--root", type=Path, help="use the Orca in this chroot; needs to be root")
    parser.add_argument("--walk", action="store_true", help="also go through pages by Tab")
    options = parser.parse_args()
    with orca_session(options.root and options.root.resolve()) as orca:
        faults = play(orca, HAND, "--table", "vegas-strip", "--cards", CARDS)
        for game, steps in OTHER_GAMES.items():
            faults += play(orca, steps, "--game", game, "--seed", "1")
        if options.walk:
            faults += walk(orca)
    if faults:
        raise SystemExit("\n".join(faults))
    print("Everything was said once, and in order.")


def play(orca: OrcaSession, steps: tuple[tuple[str, ...], ...], *arguments: str) -> list[str]:
    """Press each step's key in a new game, and return what was wrong."""
    faults = []
    with orca.game(*arguments) as opening:
        show("start", opening)
        for key, *wanted in steps:
            said = show(key, orca.press(key, until=wanted[-1]))
            places = [said.find(phrase) for phrase in wanted]
            if any(said.count(phrase) != 1 for phrase in wanted) or places != sorted(places):
                faults.append(f"{key} should say {wanted} once each, but said: {said}")
    return faults


def walk(orca: OrcaSession) -> list[str]:
    """Go round each page and dialog by Tab, and return the places where Orca said nothing."""
    faults = []
    with orca.game("--table", "vegas-strip", "--seed", "3"):
        orca.press("n", until="face-down")
        orca.press("s", until="Bankroll")
        for place, keys in PLACES.items():
            show(f"\n{place}", orca.press(*keys, quiet=4))
            stops: list[str] = []
            while len(stops) < MOST_STOPS and not _has_come_round(stops):
                stops.append(show("Tab", orca.press("Tab", quiet=0.3)))
            if "" in stops or not _has_come_round(stops):
                faults.append(f"In {place}, Tab came to something silent, or never came round")
            orca.press("Escape")
    return faults


def _has_come_round(stops: list[str]) -> bool:
    """Return whether the last two stops have been passed before."""
    return any(stops[-2:] == stops[n : n + 2] for n in range(len(stops) - 3))


def show(key: str, speech: list[str]) -> str:
    said = " ".join(speech)
    print(f"{key}: {said}", flush=True)
    return said


if __name__ == "__main__":
    main()
