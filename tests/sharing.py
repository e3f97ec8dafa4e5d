"""Fixtures that let the windows of many tests share slow work."""

from contextlib import closing

import pytest


@pytest.fixture(scope="session")
def shared_worker():
    """One real worker process, which imports NumPy and works out each chart only once."""
    from game21_qt.jobs.worker import Worker

    with closing(Worker()) as worker:
        yield worker


@pytest.fixture
def warm_solver(request, shared_worker, monkeypatch):
    """Lend that process to the solver and video poker, unless the test is marked `cold_solver`."""
    from game21_qt.jobs.queue import JobQueue

    queues = []

    def warm_queue(parent):
        queues.append(queue := JobQueue(parent))
        queue._worker = shared_worker  # A queue ends only a worker that it made.
        return queue

    if not request.node.get_closest_marker("cold_solver"):
        monkeypatch.setattr("game21_qt.jobs.solver.JobQueue", warm_queue)
        monkeypatch.setattr("game21_qt.games.video_poker.feature.JobQueue", warm_queue)
    yield
    for queue in queues:  # Or after the last test, a job would find the process closed.
        queue.stop()


@pytest.fixture(scope="session")
def pictures(qapp):
    pictures = {}
    yield pictures
    pictures.clear()  # While Qt is still there.


@pytest.fixture
def shared_pictures(pictures, monkeypatch):
    """Render our own cards, and the parts of the shoe and tray, once for all windows."""
    from PySide6.QtGui import QPixmap

    from game21_qt.table.art.deck import DrawnDeck
    from game21_qt.table.card_box_item import CardBoxItem
    from game21_qt.table.card_images import CardImages

    render_card, render_part = CardImages._render, CardBoxItem._render

    def once(images, subject, render):
        if type(images.art) is not DrawnDeck:
            return render()
        key = subject, images.ratio, *images.art._suit_colours.values()
        if key not in pictures:
            pictures[key] = render()
        return QPixmap(pictures[key])

    def card(images, card, width):
        return once(images, (card, width), lambda: render_card(images, card, width))

    def part(item, paint):
        if paint == item._paint_whole:  # This alone depends on the count.
            return render_part(item, paint)
        subject = paint.__qualname__, item._box.size().toTuple(), item._capacity
        return once(item._images, subject, lambda: render_part(item, paint))

    monkeypatch.setattr(CardImages, "_render", card)
    monkeypatch.setattr(CardBoxItem, "_render", part)
