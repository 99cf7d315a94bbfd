"""The cork of the clue board."""

import random
from functools import cache
from itertools import product

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QPolygonF

_TILE = 256
_BASE = "#8a6239"
_GRAINS = ("#6f4c29", "#7c5631", "#9a7045", "#a87d4f", "#5d3e20", "#946a3f")
_SIZES = (3.2, 2.2, 1.4)
_STRETCH = 1.5


@cache
def cork_tile() -> QImage:
    tile = QImage(_TILE, _TILE, QImage.Format.Format_RGB32)
    tile.fill(QColor(_BASE))
    chance = random.Random(0)
    with QPainter(tile) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(0.55)
        painter.scale(_STRETCH, 1)
        for size, colour in product(_SIZES, _GRAINS):
            painter.setPen(QPen(QColor(colour), size, c=Qt.PenCapStyle.RoundCap))
            spots = [QPointF(chance.random() * _TILE / _STRETCH, chance.random() * _TILE) for _ in range(110)]
            painter.drawPoints(QPolygonF(spots))
    return tile
