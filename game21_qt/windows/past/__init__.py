"""History and Review: the windows that look back on past play."""
