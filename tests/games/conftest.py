import pytest

from tests.games.driver import TITLES, GameDriver
from tests.games.playing import RECORDS


@pytest.fixture
def sit_at(sit):
    """Open the window on a game, whose record has these fields."""

    def sit_at(name, *, rng=None, bankroll=1000, options=None, **fields):
        driver = sit(**options or {})
        own = driver.engine.own_game
        own.players[0].bankroll, own.shoe.rng = 100 * bankroll, rng or own.shoe.rng
        vars(driver.shell.learner.progress.get(RECORDS[name])).update(fields)
        driver.choose(driver.menu("Games"), TITLES[name])
        driver.come_back()
        return GameDriver(driver)

    return sit_at
