"""Builds painter paths from SVG path data, so that shapes can be kept as text."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainterPath


def outline(data: str) -> QPainterPath:
    """Return the path for `data`, which may use the absolute commands M, L, H, V, C and Z.

    Contours may overlap; a hole is a contour that runs the other way round.
    """
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for command, arguments in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
        match command, [float(number) for number in arguments.split()]:
            case "M", [x, y]:
                path.moveTo(x, y)
            case "L", [x, y]:
                path.lineTo(x, y)
            case "H", [x]:
                path.lineTo(x, path.currentPosition().y())
            case "V", [y]:
                path.lineTo(path.currentPosition().x(), y)
            case "C", [x1, y1, x2, y2, x, y]:
                path.cubicTo(x1, y1, x2, y2, x, y)
            case "Z", []:
                path.closeSubpath()
            case _:
                raise ValueError(f"unsupported path data: {command}{arguments}")
    return path
