"""The list of drills, by the keys under which their results are stored."""

from game21_qt.features.drills import count_drills, hand_drills

KINDS = {
    "strategy": hand_drills.STRATEGY,
    "running": count_drills.RUNNING_COUNT,
    "true": count_drills.TRUE_COUNT,
    "index": hand_drills.INDEX,
}
