"""The felt and the rail of each blackjack table."""

import zlib

from game21_qt.blackjack.rule_values import VariantName
from game21_qt.blackjack.tables import TABLES, TableRules, title_key, without_house_rules
from game21_qt.table.style import RAILS, Look

_BUILT_IN = {
    title_key(TABLES[name].title): (TABLES[name].rules.variant, look)
    for name, look in {
        "game21": Look(),
        "duke-jack": Look("plum", "tan"),
        "vegas-strip": Look("red", "black"),
        "atlantic-city": Look("blue", "walnut"),
        "downtown": Look("tobacco", "oxblood"),
        "single-deck": Look("slate", "tan"),
        "european": Look("teal", "mahogany"),
        "spanish-21": Look("paprika", "walnut"),
        "free-bet": Look("indigo", "black"),
        "double-exposure": Look("moss", "oxblood"),
    }.items()
}
# A change to this list would change the look of the tables that players have named.
_OTHER_LOOKS = [
    Look(felt, rail)
    for felt in ("navy", "olive", "mulberry", "rust", "charcoal", "pine")
    for rail in RAILS
]


def table_look(table: TableRules) -> Look:
    """Return a table's look, which goes by its title. House rules do not change it.

    Any other title picks one that no built-in table has, and the same one every time. So does a
    variant's title at a table that plays another game.
    """
    key = title_key(without_house_rules(table.title))
    if key in _BUILT_IN:
        variant, look = _BUILT_IN[key]
        if variant in (VariantName.CLASSIC, table.rules.variant):
            return look
    return _OTHER_LOOKS[zlib.crc32(key.encode(errors="replace")) % len(_OTHER_LOOKS)]
