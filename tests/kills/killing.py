"""Kills a real process at a random moment of its work, and checks what it leaves.

The process reports each save as it begins and as it ends. The folder must then hold every save
that ended, and all or nothing of one that had begun.
"""

import multiprocessing
import os
import random
import shutil
import sys
import time
import traceback
from collections import Counter
from contextlib import contextmanager, suppress
from typing import NamedTuple

from game21_qt.blackjack.players import NEW_BANKROLL
from game21_qt.storage.database import FILE_NAME
from game21_qt.storage.history import read_history
from tests.kills.reports import BEGUN, ENDED, FAILED, OPENING, RESUMED, Reporter, reopen

_PATIENCE = 300  # Seconds without the awaited report, after which the work has failed.
SAVE_SECONDS = 0.001  # About as long as a save takes here.
# A child that is forked from a server with the game already imported starts in no time.
_PROCESSES = multiprocessing.get_context("forkserver" if sys.platform == "linux" else "spawn")


class Moment(NamedTuple):
    """Some seconds after the `count`th report of a kind, or save of a topic."""

    after: str
    count: int
    seconds: float


class Work:
    """Something to be killed in. `run` is called in the child, and the rest in its parent."""

    topic = "game"  # What it saves.
    most_saves = 30  # Of that topic, before a kill.
    may_change = None  # The topics that it may change, if not all.
    kills_per_folder = 20
    opening_seconds, step_seconds = 0.01, 0.003

    def __init__(self, name):
        self.name = name

    def prepare(self, folder):
        """Fill the folder from which each new one is copied."""

    def run(self, folder, reporter, rng):
        """Work and save for ever."""
        raise NotImplementedError

    def moment(self, rng):
        """One in ten is as the folder is opened. Half of the rest are aimed at a save."""
        if rng.random() < 0.1:
            return Moment(OPENING, 1, rng.uniform(0, self.opening_seconds))
        seconds = rng.choice((SAVE_SECONDS, self.step_seconds))
        return Moment(self.topic, rng.randint(1, self.most_saves), rng.uniform(0, seconds))

    def reopen(self, folder):
        return reopen(folder)

    def check(self, folder, state, game, notices):
        """Check a folder that has been opened again."""
        assert notices == []
        if game:
            check_chips(folder, game)


def preload(*modules):
    """Have these imported once for all the children. Call this before the first kill."""
    _PROCESSES.set_forkserver_preload([__name__, *modules])


def kill_and_check(work, scratch, kills, seed=0):
    """Kill `work` so many times, and raise at any loss. Gives counts of what happened."""
    rng, tally = random.Random(f"{work.name} {seed}"), Counter()
    (first := scratch / "first").mkdir(parents=True)
    work.prepare(first)
    with _copy_of(first) as copy:
        first_state = work.reopen(copy)[0]
    for turn in range(kills):
        if turn % work.kills_per_folder == 0:
            shutil.rmtree(folder := scratch / "data", ignore_errors=True)
            shutil.copytree(first, folder)
            before = first_state
        reports = _run_and_kill(work, folder, before, rng)
        with _copy_of(folder) as copy:  # The next child meets the files as the kill left them.
            found, game, notices = work.reopen(copy)
            tally += _compare(work, before, reports, found)
            work.check(copy, found, game, notices)
        before = found
    return tally


def check_chips(folder, game):
    """The history's totals are the sum of its hands, and lead to each player's bankroll."""
    with read_history(folder / FILE_NAME) as history:
        history.check()
        for player in game.players + game.away:
            hands = [each for each in history.hands(player.id, limit=None) if each.bet is not None]
            sittings = [each.totals for each in history.sittings(player.id) if each.totals.betting]
            assert sum(totals.hands for totals in sittings) == len(hands)
            assert sum(totals.net for totals in sittings) == sum(hand.net for hand in hands)
            if not game.in_play:  # A round in play has taken these two over from the player.
                start = player.fresh_bankroll or (hands[0].bankroll if hands else NEW_BANKROLL)
                bought_in = player.bankroll - player.elsewhere - start
                assert bought_in == 0 or bought_in >= game.starting_bankroll, player


@contextmanager
def _copy_of(folder):
    copy = folder.with_name("copy")
    # A worker of the child's may not have ended yet, so this file can go at any moment.
    shutil.copytree(folder, copy, ignore=shutil.ignore_patterns("*grades*-journal"))
    yield copy
    shutil.rmtree(copy)


def _run_and_kill(work, folder, before, rng):
    """Give the child's reports."""
    (reading, writing), moment = _PROCESSES.Pipe(duplex=False), work.moment(rng)
    child = _PROCESSES.Process(target=_run, args=(work, folder, writing, before, rng.random()))
    child.start()
    writing.close()
    reports = []
    with reading:
        try:
            with suppress(EOFError):
                _wait_for(moment, reading, reports)
        finally:
            child.kill()
            child.join()
        with suppress(EOFError, OSError):  # The last may have been cut short.
            while reading.poll():
                reports.append(reading.recv())
    for kind, detail in reports:
        assert kind != FAILED, f"{work.name}: {detail}"
    assert child.exitcode in (-9, -15), f"{work.name} ended by itself, with {child.exitcode}"
    return reports


def _wait_for(moment, pipe, reports):
    seen, deadline = 0, time.monotonic() + _PATIENCE
    while seen < moment.count:
        assert time.monotonic() < deadline, f"it never came to {moment}"
        if pipe.poll(1):
            reports.append(pipe.recv())
            seen += _is_about(moment.after, *reports[-1])
    end = time.monotonic() + moment.seconds
    while (left := end - time.monotonic()) > 0.002:  # Polling goes by whole milliseconds.
        if pipe.poll(left - 0.002):
            reports.append(pipe.recv())
    time.sleep(max(0, left))


def _run(work, folder, pipe, before, seed):
    reporter = Reporter(pipe, before)

    def fail(*info):
        reporter.say(FAILED, "".join(traceback.format_exception(*info)))
        os._exit(1)

    sys.excepthook = fail  # Qt calls it for an exception in a slot.
    try:
        reporter.say(OPENING)
        work.run(folder, reporter, random.Random(seed))
    except Exception as error:
        fail(error)


def _compare(work, before, reports, found):
    saved, begun, tally = dict(before), None, Counter(kills=1)
    for kind, detail in reports:
        if kind == BEGUN:
            begun = detail
        elif kind == ENDED:
            saved, begun = saved | begun, None
            tally["saves"] += 1
        tally["resumed"] += kind == RESUMED
    lost = _differences(saved, found)
    assert not lost or (begun and not _differences(saved | begun, found)), (
        f"{work.name}: the folder differs from what was reported as saved, in {lost}"
    )
    if work.may_change is not None:
        stray = _differences(before, found) - work.may_change
        assert not stray, f"{work.name} has changed {stray}"
    tally["at work"] += any(_is_about(work.topic, *report) for report in reports)
    tally["in a save"] += begun is not None
    tally["before its commit"] += bool(begun and _differences(saved | begun, found))
    return tally


def _is_about(subject, kind, detail):
    return subject in (_topics(detail) if kind == BEGUN else [kind])


def _differences(one, other):
    return _topics(key for key in one.keys() | other.keys() if one.get(key) != other.get(key))


def _topics(keys):
    return {key[0] for key in keys}
