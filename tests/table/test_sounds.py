import wave

import numpy as np
import pytest

from game21_qt.assets import resource_path
from tools import sounds

RESULTS = ("lose", "push", "win", "blackjack")


def samples(name):
    with wave.open(str(resource_path("sounds") / f"{name}.wav")) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32767


def loudness(name):
    """The root mean square of the loudest tenth of a second."""
    energy, window = np.cumsum(samples(name) ** 2), sounds.RATE // 10
    return np.sqrt((energy[window:] - energy[:-window]).max() / window)


def test_every_sound_has_a_file_that_starts_and_ends_in_silence():
    names = {make.__name__ for make in sounds.SOUNDS}
    assert names == {path.stem for path in resource_path("sounds").iterdir()}
    for sound in map(samples, names):
        assert not sound[:100].any()
        assert not sound[-100:].any()
        assert 0.05 < abs(sound).max() < 0.35


def test_a_better_result_is_louder_and_a_loss_is_softer_than_a_card():
    assert sorted(RESULTS, key=loudness) == list(RESULTS)
    assert loudness("lose") < loudness("deal")
    assert len(samples("blackjack")) > 1.5 * len(samples("win"))


@pytest.mark.parametrize("name", RESULTS)
def test_a_result_has_no_click(name):
    # A click is a step, which has energy far above the highest overtone.
    sound = samples(name)
    spectrum = np.fft.rfft(sound)
    spectrum[np.fft.rfftfreq(len(sound), 1 / sounds.RATE) < 8000] = 0
    assert abs(np.fft.irfft(spectrum)).max() < 1e-4
