"""Synthesises the sounds in `resources/sounds/`. Every run gives the same files.

Paper is band-passed noise; a clay chip is a few inharmonic modes that die in milliseconds.
A result is a note or a few on a marimba.
"""

import argparse
import math
import struct
import wave
from collections.abc import Callable
from pathlib import Path
from random import Random

RATE = 44_100
Sound = list[float]
G3, C4, G4, C5, E5, G5, C6 = 196.0, 261.63, 392.0, 523.25, 659.26, 783.99, 1046.5  # Hertz.


def band_pass(sound: Sound, start_hz: float, end_hz: float, q: float) -> Sound:
    """A state-variable filter whose centre glides from `start_hz` to `end_hz`."""
    band = low = 0.0
    result = []
    for i, sample in enumerate(sound):
        gain = math.tan(math.pi * start_hz * (end_hz / start_hz) ** (i / len(sound)) / RATE)
        output = (band + gain * (sample - low)) / (1 + gain * (gain + 1 / q))
        band = 2 * output - band
        low += 2 * gain * output
        result.append(output)
    return result


def normalised(sound: Sound, peak: float = 1.0) -> Sound:
    scale = peak / max(map(abs, sound))
    return [sample * scale for sample in sound]


def mix(*parts: tuple[float, float, Sound]) -> Sound:
    """Add up sounds, each given with its start in seconds and its peak level."""
    result = [0.0] * max(int(start * RATE) + len(sound) for start, _, sound in parts)
    for start, level, sound in parts:
        for i, sample in enumerate(normalised(sound, level), int(start * RATE)):
            result[i] += sample
    return result


def slide(rng: Random, seconds: float, start_hz: float, end_hz: float) -> Sound:
    """Card on cloth: a quick swell and a longer fall, roughened by the weave."""
    count = int(seconds * RATE)
    noise = [rng.gauss(0, 1) * (3 if rng.random() < 0.02 else 1) for _ in range(count)]
    hiss = band_pass(band_pass(noise, start_hz, end_hz, 0.6), start_hz, end_hz, 0.6)
    return [s * math.sin(math.pi * (i / count) ** 0.65) ** 2 for i, s in enumerate(hiss)]


def tap(rng: Random, hz: float, decay: float) -> Sound:
    """The snap of a card's edge when high, or its pat on the felt when low."""
    times = (i / RATE for i in range(int(decay * 7 * RATE)))
    burst = [rng.gauss(0, 1) * math.exp(-t / decay) * min(1, t / 0.0006) for t in times]
    return band_pass(band_pass(burst, hz, hz * 0.8, 0.9), hz, hz * 0.8, 0.5)


def clack(rng: Random) -> Sound:
    """One clay chip striking another."""
    pitch = rng.uniform(0.93, 1.07)
    modes = ((2350, 0.6, 0.006), (3720, 1.0, 0.007), (5480, 0.6, 0.004), (7900, 0.25, 0.003))
    ring = [
        sum(
            level * math.exp(-t / decay) * math.sin(math.tau * hz * pitch * t)
            for hz, level, decay in modes
        )
        for t in (i / RATE for i in range(int(0.05 * RATE)))
    ]
    return mix((0, 0.8, ring), (0, 0.7, tap(rng, 3800, 0.002)), (0, 0.3, tap(rng, 520, 0.007)))


def note(hz: float, decay: float, brightness: float, attack: float = 0.004) -> Sound:
    """A struck bar. Its overtones die sooner than its pitch, and `brightness` is their level."""
    partials = ((1, 1.0), (2, 0.3 * brightness), (3, 0.1 * brightness), (4, 0.22 * brightness))
    return [
        math.sin(math.pi / 2 * min(1, t / attack)) ** 2
        * sum(
            level * math.exp(-t * multiple**0.8 / decay) * math.sin(math.tau * hz * multiple * t)
            for multiple, level in partials
        )
        for t in (i / RATE for i in range(int(decay * 6.5 * RATE)))
    ]


def deal(rng: Random) -> Sound:
    return mix(
        (0, 0.4, tap(rng, 3000, 0.004)),
        (0.004, 0.8, slide(rng, 0.17, 3900, 1700)),
        (0.125, 0.5, tap(rng, 330, 0.012)),
    )


def flip(rng: Random) -> Sound:
    return mix(
        (0, 0.3, slide(rng, 0.07, 1500, 3400)),
        (0.055, 1.0, tap(rng, 2300, 0.006)),
        (0.06, 0.6, tap(rng, 300, 0.013)),
    )


def sweep(rng: Random) -> Sound:
    edges = [(0.06 + 0.05 * i + rng.uniform(0, 0.02), 0.3, tap(rng, 2600, 0.004)) for i in range(4)]
    return mix((0, 0.8, slide(rng, 0.38, 2600, 1000)), (0.31, 0.45, tap(rng, 380, 0.012)), *edges)


def shuffle(rng: Random) -> Sound:
    """A riffle that gathers speed, the bridge, and two knocks to square the pack."""
    parts = []
    time = 0.0
    for card in range(44):
        level = (0.3 + 0.6 * math.sin(math.pi * card / 44)) * rng.uniform(0.6, 1)
        parts.append((time, level, tap(rng, rng.uniform(1700, 3100), 0.003)))
        time += (0.017 - 0.0002 * card) * rng.uniform(0.7, 1.3)
    parts.append((time + 0.03, 0.35, slide(rng, 0.24, 3200, 1500)))
    parts += [(time + 0.05 + 0.008 * i, 0.25, tap(rng, 1800, 0.002)) for i in range(20)]
    parts += [(time + delay, 0.6, tap(rng, 420, 0.01)) for delay in (0.31, 0.42)]
    return mix(*parts)


def chip(rng: Random) -> Sound:
    return mix((0, 1.0, clack(rng)), (0.042, 0.45, clack(rng)), (0.066, 0.16, clack(rng)))


def payout(rng: Random) -> Sound:
    starts = (0, 0.07, 0.125, 0.19, 0.235, 0.3, 0.335)
    chips = [(start, rng.uniform(0.55, 1), clack(rng)) for start in starts]
    return mix(*chips, (0.36, 0.2, clack(rng)), (0.2, 0.1, slide(rng, 0.28, 1500, 800)))


def win(rng: Random) -> Sound:
    """Two notes that rise to a major chord."""
    return mix(
        (0, 0.7, note(G4, 0.07, 0.8)),
        (0.085, 1.0, note(C5, 0.1, 0.8)),
        (0.091, 0.4, note(E5, 0.1, 0.5)),
        (0.085, 0.3, note(C4, 0.1, 0.4)),
    )


def blackjack(rng: Random) -> Sound:
    """The chord of a win, run up to the octave and left to ring."""
    run = [(0.07 * i, 0.6 + 0.06 * i, note(hz, 0.1, 1)) for i, hz in enumerate((G4, C5, E5, G5))]
    # The top note is doubled a little sharp, so that it shimmers.
    chord = ((C6, 0.7), (C6 + 5, 0.16), (G5, 0.3), (E5, 0.35), (C5, 0.4), (C4, 0.35))
    ring = [(0.3 + 0.005 * i, level, note(hz, 0.19, 0.8)) for i, (hz, level) in enumerate(chord)]
    return mix(*run, *ring)


def push(rng: Random) -> Sound:
    """One damped note twice, which neither rises nor falls."""
    return mix((0, 1.0, note(G4, 0.035, 0.6)), (0.12, 0.85, note(G4, 0.045, 0.6)))


def lose(rng: Random) -> Sound:
    """One low, soft note. A falling tune would mock. The octave is for small loudspeakers."""
    return mix((0, 1.0, note(G3, 0.06, 0.5, 0.014)), (0, 0.35, note(G4, 0.05, 0.1, 0.014)))


# Peaks are well below full scale: these play hundreds of times an hour.
SOUNDS: dict[Callable[[Random], Sound], float] = {
    deal: 0.26,
    flip: 0.32,
    sweep: 0.22,
    shuffle: 0.3,
    chip: 0.34,
    payout: 0.34,
    # A note is much louder than a click with the same peak.
    win: 0.15,
    blackjack: 0.2,
    push: 0.09,
    lose: 0.06,
}


def write(path: Path, sound: Sound) -> None:
    """Save as 16-bit mono, with silence at both ends so that playback cannot click."""
    fade = RATE // 125
    faded = [s * min(1, (len(sound) - 1 - i) / fade) for i, s in enumerate(sound)]
    silence = [0.0] * (RATE // 250)
    samples = [round(sample * 32767) for sample in silence + faded + silence]
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"<{len(samples)}h", *samples))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    default = Path(__file__).resolve().parents[1] / "resources" / "sounds"
    parser.add_argument("folder", nargs="?", type=Path, default=default, help="where to write")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for make, peak in SOUNDS.items():
        name = make.__name__
        write(folder / f"{name}.wav", normalised(make(Random(name)), peak))


if __name__ == "__main__":
    main()
