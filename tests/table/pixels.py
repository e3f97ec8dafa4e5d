"""Grabs a scene's pixels as a screen of any scale would show them."""

import numpy as np
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

_FORMAT = QImage.Format.Format_ARGB32_Premultiplied


def screen_pixels(scene, ratio=1, offset=None):
    """The scene on a clear ground, in a view that lies at `offset` in its window."""
    window = QWidget()
    window.setStyleSheet("background: transparent")
    view = QGraphicsView(scene, window)
    view.setFrameShape(QFrame.Shape.NoFrame)
    view.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.setGeometry(scene.sceneRect().toRect().translated(offset or QPoint()))
    window.resize(view.geometry().right() + 1, view.geometry().bottom() + 1)
    image = QImage(window.size() * ratio, _FORMAT)
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    window.render(image)
    return image


def drawn_rect(image):
    """The bounds, in device pixels, of all that is not quite clear."""
    alpha = np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1) >> 24
    rows, columns = np.nonzero(alpha)
    return QRect(QPoint(columns.min(), rows.min()), QPoint(columns.max(), rows.max()))


def drawn(image):
    """The image without its clear margins."""
    image = image.convertToFormat(_FORMAT)
    cropped = image.copy(drawn_rect(image))
    cropped.setDevicePixelRatio(1)
    return cropped
