"""The keys of `TABLES`, for the command line, which is parsed before the rules are imported."""

TABLE_NAMES = (
    "game21",
    "duke-jack",
    "vegas-strip",
    "atlantic-city",
    "downtown",
    "single-deck",
    "european",
    "spanish-21",
    "free-bet",
    "double-exposure",
)
