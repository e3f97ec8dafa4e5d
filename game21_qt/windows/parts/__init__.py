"""The parts of the main window. Each looks after some of its controls."""
