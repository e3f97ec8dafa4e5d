"""The felt and the rail of each blackjack table."""

import zlib
from functools import lru_cache

from game21_qt.blackjack.tables import TABLES, title_key, without_house_rules
from game21_qt.table.style import FELTS, RAILS, Look

_BUILT_IN = {
    title_key(TABLES[name].title): look
    for name, look in {
        "game21": Look(),
        "duke-jack": Look("plum", "tan"),
        "vegas-strip": Look("red", "black"),
        "atlantic-city": Look("blue", "walnut"),
        "downtown": Look("tobacco", "oxblood"),
        "single-deck": Look("slate", "tan"),
        "european": Look("teal", "mahogany"),
    }.items()
}


@lru_cache(maxsize=64)
def table_look(title: str) -> Look:
    """Return the look of the table with this title. House rules do not change it.

    Any other title picks one that no built-in table has, and the same one every time.
    """
    key = title_key(without_house_rules(title))
    if key in _BUILT_IN:
        return _BUILT_IN[key]
    taken = {look.felt for look in _BUILT_IN.values()}
    free = [Look(felt, rail) for felt in FELTS if felt not in taken for rail in RAILS]
    return free[zlib.crc32(key.encode(errors="replace")) % len(free)]
