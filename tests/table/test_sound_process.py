"""These play through a private PulseAudio server, and record what it would send to a speaker."""

import multiprocessing
import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from unittest.mock import Mock

import pytest

from game21_qt.table import sounds as sounds_module
from game21_qt.table.sound_process import serve_sounds
from game21_qt.table.sounds import Sounds
from tools.xvfb import running

PATIENCE = 60_000
needs_pulseaudio = pytest.mark.skipif(
    sys.platform != "linux" or not (shutil.which("pulseaudio") and shutil.which("parec")),
    reason="needs the packages pulseaudio and pulseaudio-utils",
)


@pytest.fixture
def folder(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("audio")  # A socket's path must be short.
    for name in ("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "PIPEWIRE_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(folder))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{folder}/pulse/native")
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")
    return folder


@pytest.fixture
def sounds(qapp, folder):
    sounds = Sounds()
    sounds.enabled = True
    yield sounds
    sounds.enabled = False
    sounds.load()


@pytest.fixture
def processes():
    """Give the processes that this test has started, and that are running."""
    others = set(multiprocessing.active_children())
    return lambda: set(multiprocessing.active_children()) - others


@pytest.fixture
def server(qtbot, folder):
    def pactl(*words):
        return subprocess.run(["pactl", *words], capture_output=True).returncode == 0

    @contextmanager
    def server():
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no"]
        command += [f"--load=module-null-sink sink_name={name} norewinds=1" for name in "ab"]
        with running([*command, "--load=module-native-protocol-unix"]):
            qtbot.waitUntil(lambda: pactl("set-default-sink", "a"), timeout=PATIENCE)
            yield pactl

    return server


@pytest.fixture
def play_until(qtbot, sounds):
    def play_until(is_done):
        def play():
            sounds.play("deal")
            sounds.load()  # As the window does, once the cards are still.
            return bool(is_done())

        qtbot.waitUntil(play, timeout=PATIENCE)

    return play_until


@pytest.fixture
def hear(play_until, folder):
    def hear(sink):
        recording = folder / "recording"
        command = ["parec", f"--device={sink}.monitor", "--latency-msec=20"]
        with recording.open("wb") as file, running(command, stdout=file):
            play_until(lambda: any(recording.read_bytes()))

    return hear


@needs_pulseaudio
def test_sound_follows_a_late_server_a_new_output_and_a_restart(
    sounds, server, hear, play_until, processes, capfd
):
    sounds.load()
    play_until(lambda: not processes())
    with server() as pactl:
        hear("a")
        pactl("set-default-sink", "b")
        hear("b")
        [playing] = processes()
    play_until(lambda: not playing.is_alive())
    with server():
        hear("a")
    assert capfd.readouterr().err == ""


@needs_pulseaudio
def test_a_process_that_hangs_holds_nothing_up_and_is_replaced(
    sounds, server, hear, play_until, processes, monkeypatch
):
    with server() as pactl:
        hear("a")
        [hung] = processes()
        os.kill(hung.pid, signal.SIGSTOP)
        for _ in range(2000):  # More than its pipe holds.
            sounds.play("deal")
        with monkeypatch.context() as patch:
            patch.setattr(sounds_module, "REPLY_SECONDS", 0)
            play_until(lambda: not hung.is_alive())
        pactl("set-default-sink", "b")
        hear("b")


def test_without_audio_a_process_is_started_ever_more_seldom(sounds, monkeypatch):
    starts, now = [], 0

    def start():
        starts.append(now)
        raise OSError

    monkeypatch.setattr(sounds_module, "_SoundProcess", start)
    monkeypatch.setattr(sounds_module, "time", Mock(monotonic=lambda: now))
    for now in range(100):  # noqa: B007
        sounds.load()
    assert starts == [0, 1, 3, 7, 15, 31, 61, 91]


def test_without_a_sound_library_the_process_ends_quietly(monkeypatch, capfd):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    monkeypatch.setattr(signal, "signal", Mock())
    monkeypatch.setattr("game21_qt.table.sound_process.QLoggingCategory", Mock())
    serve_sounds(pipe := Mock())
    assert (pipe.mock_calls, capfd.readouterr().err) == ([], "")
