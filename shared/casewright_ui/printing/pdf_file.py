"""Qt's PDF on its way to a file, with Pillow's JPEGs in place of Qt's, which take four times as long.

Qt is given a one-pixel placeholder for a picture. A PDF stretches an image over its place whatever its
pixels, so only that object is exchanged, and the table of the objects' offsets mended.
"""

import io
import re
from bisect import bisect_left
from typing import BinaryIO

from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QImage, QPainter

# As Qt's own, which keeps colour at full resolution too.
_JPEG_QUALITY = 94
_IMAGE = re.compile(rb"<<\n/Type /XObject\n/Subtype /Image\n.*?endstream", re.DOTALL)
_OFFSET = re.compile(rb"\d{10}(?= 00000 n)|(?<=startxref\n)\d+")
_CHARACTER_MAP = re.compile(rb"beginbfrange\n[][<>0-9A-F \n]+endbfrange")


class PdfFile:
    """Qt does not report a full disk, so it writes to `buffer`, and Python moves that to the file."""

    def __init__(self, file: BinaryIO) -> None:
        self.buffer = QBuffer()
        self.buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        self._file = file
        self._taken = 0
        # Where Qt believes each placeholder to lie, and how much later things lie after so many of them.
        self._exchanged: list[int] = []
        self._shifts = [0]

    def flush(self) -> None:
        self._file.write(self._take())

    def exchange_placeholder(self, image: QImage) -> None:
        """For the one that was drawn since the last `flush`."""
        start = self._taken
        written = self._take()
        (placeholder,) = _IMAGE.finditer(written)
        picture = _image_object(image)
        self._file.write(written[: placeholder.start()] + picture + written[placeholder.end() :])
        self._exchanged.append(start + placeholder.start())
        self._shifts.append(self._shifts[-1] + len(picture) - len(placeholder[0]))

    def finish(self) -> None:
        """The fonts and the offsets come last, when the painter has ended."""
        objects, keyword, table = self._take().rpartition(b"\nxref\n")
        self._file.write(_with_true_spaces(objects) + keyword + _OFFSET.sub(self._shifted, table))

    def _take(self) -> bytes:
        """What was written since the last call. The PDF writer counts its own offsets."""
        written = self.buffer.data().left(self.buffer.pos())
        self.buffer.seek(0)
        self._taken += written.size()
        return bytes(written.data())

    def _shifted(self, found: re.Match[bytes]) -> bytes:
        offset = int(found[0])
        shift = self._shifts[bisect_left(self._exchanged, offset)]
        return b"%0*d" % (len(found[0]), offset + shift)


class PdfPainter(QPainter):
    """Draws a picture only whole, into a rectangle."""

    def __init__(self, pdf: PdfFile) -> None:
        super().__init__()
        self._pdf = pdf
        # Qt embeds an image once however often it is drawn, as a tiled scene is.
        self._placeholders: dict[int, QImage] = {}

    def drawImage(self, place: QRectF, image: QImage) -> None:  # type: ignore[override]
        if image.format() != QImage.Format.Format_RGB32:
            # Transparency needs a mask beside the JPEG, which is left to Qt.
            super().drawImage(place, image)
        elif image.cacheKey() in self._placeholders:
            super().drawImage(place, self._placeholders[image.cacheKey()])
        else:
            placeholder = QImage(1, 1, image.format())
            placeholder.fill(0)
            self._placeholders[image.cacheKey()] = placeholder
            self._pdf.flush()
            super().drawImage(place, placeholder)
            self._pdf.exchange_placeholder(image)


def _image_object(image: QImage) -> bytes:
    from PIL.Image import frombuffer

    size = image.width(), image.height()
    jpeg = io.BytesIO()
    pixels = frombuffer("RGB", size, image.constBits(), "raw", "BGRX", 0, 1)  # type: ignore[arg-type]
    pixels.save(jpeg, "JPEG", quality=_JPEG_QUALITY, subsampling=0)
    return (
        b"<<\n/Type /XObject\n/Subtype /Image\n/Width %d\n/Height %d\n/BitsPerComponent 8\n"
        b"/ColorSpace /DeviceRGB\n/Length %d\n/Filter /DCTDecode\n>>\nstream\n%b\nendstream"
    ) % (*size, jpeg.tell(), jpeg.getvalue())


def _with_true_spaces(pdf: bytes) -> bytes:
    """Qt tells readers that a font's space is a tab, which spoils search and copying. No length changes."""
    return _CHARACTER_MAP.sub(lambda found: re.sub(rb"(?<=\[)[^]]+", _untab, found[0]), pdf)


def _untab(characters: re.Match[bytes]) -> bytes:
    return characters[0].replace(b"<0009>", b"<0020>")
