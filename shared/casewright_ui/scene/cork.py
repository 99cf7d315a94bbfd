"""The cork of the clue board."""

import random
from functools import cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

_TILE = 256
_BASE = "#8a6239"
_GRAINS = ("#6f4c29", "#7c5631", "#9a7045", "#a87d4f", "#5d3e20", "#946a3f")


@cache
def cork_tile() -> QImage:
    tile = QImage(_TILE, _TILE, QImage.Format.Format_RGB32)
    tile.fill(QColor(_BASE))
    chance = random.Random(0)
    with QPainter(tile) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setOpacity(0.55)
        for colour in _GRAINS:
            painter.setBrush(QColor(colour))
            for _ in range(520):
                centre = QPointF(chance.uniform(0, _TILE), chance.uniform(0, _TILE))
                painter.drawEllipse(centre, chance.uniform(0.6, 2.6), chance.uniform(0.5, 1.6))
    return tile
