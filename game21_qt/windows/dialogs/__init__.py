"""The small dialogs."""
