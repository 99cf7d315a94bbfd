"""The cork of the clue board."""

import random
from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

_TILE = 256
_BASE = "#8a6239"
_GRAINS = ("#6f4c29", "#7c5631", "#9a7045", "#a87d4f", "#5d3e20", "#946a3f")
# How many grains lie across and down the tile, from the coarsest layer to the finest.
_LAYERS = ((53, 79), (83, 127), (149, 211))


@cache
def cork_tile() -> QImage:
    """Layers of stretched noise, since drawing each grain stalls the first paint."""
    tile = QImage(_TILE, _TILE, QImage.Format.Format_RGB32)
    tile.fill(QColor(_BASE))
    chance = random.Random(0)
    # A random byte picks a grain about a third of the time, and is otherwise clear.
    colours = [QColor(grain).rgb() for grain in _GRAINS] * 15
    colours += [0] * (256 - len(colours))
    with QPainter(tile) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setOpacity(0.55)
        for across, down in _LAYERS:
            grains = chance.randbytes(across * down)
            layer = QImage(grains, across, down, across, QImage.Format.Format_Indexed8).copy()
            layer.setColorTable(colours)
            painter.drawImage(QRectF(tile.rect()), layer)
    return tile
