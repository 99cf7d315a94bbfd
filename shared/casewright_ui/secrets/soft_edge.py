"""The part of a picture that some shapes cover, with an edge that fades out."""

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter

from casewright.model.shapes import Shape, bounds
from casewright_ui.pictures.painting import onto, paths_on

if TYPE_CHECKING:
    from PIL.Image import Image

# The blur's radius, as a share of the picture's longer side.
_SOFTNESS = 1 / 450
# Strengthens the blurred mask, so that the fade lies mostly outside and a thin thing keeps its colour.
_STRENGTHENED = [min(255, round(level * 1.4)) for level in range(256)]
_COVERED = [level // 255 for level in range(256)]


class SoftMask:
    """`place` is the part of the picture that it reaches. Safe on any thread."""

    def __init__(self, picture: QSize, shapes: Sequence[Shape]) -> None:
        from PIL import ImageFilter

        whole = QRectF(0, 0, picture.width(), picture.height())
        radius = _SOFTNESS * max(picture.width(), picture.height())
        reach = math.ceil(3 * radius)
        box = onto(whole).mapRect(QRectF(*bounds(shapes)))
        reached = box.adjusted(-reach, -reach, reach, reach) & whole
        # A shape that lies beside the picture covers none of its first pixel.
        self.place = QRect(0, 0, 1, 1) if reached.isEmpty() else reached.toAlignedRect()
        sharp = QImage(self.place.size(), QImage.Format.Format_Alpha8)
        sharp.fill(0)
        with QPainter(sharp) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            # Added together, two shapes that share a side leave no seam.
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Plus)
            painter.translate(-self.place.topLeft())
            for path in paths_on(shapes, whole):
                painter.fillPath(path, Qt.GlobalColor.black)
        self._mask = _one_band(sharp).filter(ImageFilter.GaussianBlur(radius)).point(_STRENGTHENED)

    def median_tone(self, grey: QImage) -> int:
        """`grey` is the size of `place`."""
        counts = _one_band(grey).histogram(self._mask.point(_COVERED))
        half = sum(counts) / 2
        return next(tone for tone, total in enumerate(accumulate(counts)) if total >= half)

    def cut_from(self, image: QImage) -> QImage:
        """`image` is the size of `place`."""
        pixels = self._mask.tobytes()
        width, height = self._mask.size
        cut = image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
        with QPainter(cut) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
            painter.drawImage(0, 0, QImage(pixels, width, height, width, QImage.Format.Format_Alpha8))
        return cut


def _one_band(image: QImage) -> "Image":
    from PIL.Image import frombytes

    size = image.width(), image.height()
    return frombytes("L", size, bytes(image.constBits()), "raw", "L", image.bytesPerLine())
