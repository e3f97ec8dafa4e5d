"""A seed deals the cards that it dealt in release 1.0.0, which wrote `seeds.json`."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.releases import dealt

PINNED = json.loads((Path(__file__).parent / "seeds.json").read_text("utf-8"))


@pytest.mark.parametrize("table", dealt.TABLES)
def test_game21(table):
    assert dealt.game_cards(table) == PINNED["game"][table]


@pytest.mark.parametrize("arguments", dealt.REPLAYS)
def test_replay(arguments):
    assert dealt.replay_cards(arguments) == PINNED["replay"][arguments]


@pytest.fixture(scope="module")
def windows():
    """All are opened at once, since each spends most of its time waiting for cards to land."""
    with ThreadPoolExecutor(len(dealt.WINDOWS)) as pool:
        return {each: pool.submit(dealt.window_cards, each) for each in dealt.WINDOWS}


@pytest.mark.parametrize("arguments", dealt.WINDOWS)
def test_the_window(windows, arguments):
    assert windows[arguments].result() == PINNED["window"][arguments]
