"""The puzzle run: harder and harder hands, until three mistakes."""
