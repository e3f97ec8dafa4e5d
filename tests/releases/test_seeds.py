"""A seed deals the cards that it dealt in release 1.0.0, which wrote `seeds.json`."""

import json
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


@pytest.mark.parametrize("arguments", dealt.WINDOWS)
def test_the_window(arguments):
    assert dealt.window_cards(arguments) == PINNED["window"][arguments]
