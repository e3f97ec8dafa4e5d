import json

import pytest

from game21_qt.analysis.illustrious import PUBLISHED
from game21_qt.analysis.strategy import IndexSet, Strategy
from game21_qt.blackjack.counting import SYSTEMS, Counting, own_system
from game21_qt.blackjack.moves import Move
from game21_qt.errors import GameError
from game21_qt.storage.strategy_file import MAX_FILE_BYTES, read_strategy, strategy_text

FULL = Strategy(
    "Très “bien” 赌",
    Counting(own_system("1 1 1 1.5 1 .5 0 0 -1 -1"), "nearest", "half"),
    ((("soft 18", 2), (Move.DOUBLE, Move.STAND)), (("pair A", 1), (Move.HIT,))),
    IndexSet.OWN,
    PUBLISHED,
    ((-2, 2), (3, 12)),
    -4,
    25,
)
PLAY = {"hand": "hard 16", "up": "10", "index": 0, "at_or_above": "stand", "below": "hit"}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "strategy.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_strategy_comes_back_whole(path, encoding):
    for strategy in (FULL, *(Strategy(counting=Counting(each)) for each in SYSTEMS.values())):
        path.write_text(strategy_text(strategy), encoding, newline="\r\n")
        assert read_strategy(path) == strategy


def test_only_the_version_is_required(path):
    path.write_text('{"game21_strategy": 1}')
    assert read_strategy(path) == Strategy()


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"game21_strategy": 2}, "not a Game 21 strategy"),
        ({"count": "lo-hi"}, "there is no count"),
        ({"tags": "1 2 3"}, "ten tags"),
        ({"rounding": "up"}, "not one of floor"),
        ({"unit": -1}, "the unit"),
        ({"sit_out_below": 99}, "sit out"),
        ({"ramp": "2:4, 2:5"}, "two bets"),
        ({"chart": {"hard 30": {"2": "H"}}}, "no cell"),
        ({"chart": {"hard 12": {"2": "X"}}}, "letters"),
        ({"chart": {"hard 12": {"2": "P"}}}, "no pair"),
        ({"chart": {"hard 11": {"2": "D"}}}, "a move to fall back on"),
        ({"own_indices": [PLAY, PLAY | {"index": 1}]}, "two indices"),
        ({"ramps": "2:4"}, "unknown key, 'ramps'"),
        ({"indices": "9" * 5000}, r"Invalid enum value …\)$"),
        ({"name": " " * MAX_FILE_BYTES}, "larger than"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(path, fields, cause):
    path.write_text(json.dumps({"game21_strategy": 1} | fields))
    with pytest.raises(GameError, match=f"cannot open .*{cause}"):
        read_strategy(path)
