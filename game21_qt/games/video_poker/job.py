"""The job behind the pay tables' labels. Only its worker imports NumPy."""

from functools import cache

from game21_qt.games.video_poker.hands import PAY_TABLES


@cache
def table_returns() -> dict[str, float]:
    """Return the exact return of each pay table, by name."""
    from game21_qt.games.video_poker.returns import exact_returns

    return dict(zip(PAY_TABLES, exact_returns(PAY_TABLES.values()), strict=True))
