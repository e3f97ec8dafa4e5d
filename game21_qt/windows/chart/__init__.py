"""The strategy chart, on the screen and on paper."""
