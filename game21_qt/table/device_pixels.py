"""Draws pictures one to one on the screen's pixels, at any display scale."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPixmap


def draw_aligned(painter: QPainter, top_left: QPointF, picture: QPixmap) -> None:
    """Draw `picture` with its corner on the device pixel that is nearest to `top_left`.

    At a scale such as 1.25, a whole logical pixel is not a whole device pixel, and Qt blurs a
    sideways picture there. Only the painter knows where in the window it is, so it is rounded here.
    """
    to_device = painter.deviceTransform()
    corner = QPointF(to_device.map(top_left).toPoint())
    smooth = QPainter.RenderHint.SmoothPixmapTransform
    was_smooth = painter.testRenderHint(smooth)
    # Smoothing a quarter turn only costs time, and changes the colours by its rounding.
    if abs(to_device.m12()) == abs(to_device.m21()) == picture.devicePixelRatio():
        painter.setRenderHint(smooth, on=False)
    painter.drawPixmap(to_device.inverted()[0].map(corner), picture)
    painter.setRenderHint(smooth, was_smooth)
