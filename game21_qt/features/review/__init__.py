"""The review, which splits a result into the table's edge, mistakes and luck."""
