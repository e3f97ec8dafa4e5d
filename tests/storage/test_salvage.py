"""Damages one stored history in a hundred seeded ways. Also run by `bench`, with more."""

import pytest

from tests.storage.damaging import SoundHistory, damage_and_check


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    return SoundHistory(tmp_path_factory.mktemp("sound"))


@pytest.mark.parametrize("seed", range(100))
def test_every_round_outside_the_damage_survives(sound, tmp_path, seed):
    damage_and_check(sound, tmp_path, seed)
