"""Card themes: folders of images, and one-file SVG decks. See `docs/cards.md`.

`jobs` and what it imports run in a worker process, because resvg holds Python's lock while it draws
an SVG file, and a thread would stop the window for as long.
"""
