"""A pack's pictures as `QImage`s, each decoded no larger than it is needed."""

import threading
from collections import OrderedDict
from collections.abc import Hashable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSize, Signal
from PySide6.QtGui import QImage

from casewright.errors import CasewrightError
from casewright.limits import MEGABYTE, STORED_PICTURE_SIDE
from casewright.storage.source import Source
from casewright_ui.tasks.background import Background

if TYPE_CHECKING:
    from PIL.Image import Image

    from casewright.pictures.decoding import Decoded

# 1280 serves a Secrets card at 300 dpi, for which a 24 MP JPEG then decodes at a quarter of its size.
_LEVELS = (128, 256, 512, 1024, 1280, 2048, 4096, STORED_PICTURE_SIDE)
# More than the largest stored picture, or each thumbnail would push that out to be decoded again.
_BUDGET = 288 * MEGABYTE
# Larger strips take twice as long, in memory that is fetched anew for each.
_STRIP_PIXELS = 125_000
_MOST_WAITING = 96

_Key = tuple[Hashable, int]


@dataclass(frozen=True)
class Picture:
    image: QImage
    full_size: QSize

    @property
    def is_whole(self) -> bool:
        return self.image.width() >= self.full_size.width()


class PictureCache(QObject):
    """Shared by everything in a window. `loaded` fires on the GUI thread when a background decode ends."""

    loaded = Signal()

    def __init__(self, parent: QObject | None = None, budget: int | None = None) -> None:
        """`budget` is in bytes."""
        super().__init__(parent)
        self._budget = _BUDGET if budget is None else budget
        self._lock = threading.Lock()
        self._held: OrderedDict[_Key, Picture | None] = OrderedDict()
        self._waiting: OrderedDict[_Key, tuple[Source, str]] = OrderedDict()
        self._decoding: _Key | None = None
        self._background = Background(self)

    def fetch(self, source: Source, path: str, at_least: float, *, wait: bool) -> Picture | None:
        try:
            stamp = source.stamp(path)
        except CasewrightError:
            return None
        key = (stamp, next((level for level in _LEVELS if level >= at_least), _LEVELS[-1]))
        with self._lock:
            picture, is_enough = self._best(key)
            if is_enough:
                return picture
            if not wait:
                self._request(key, source, path)
                return picture
        return self._decode(key, source, path)

    def adopt(self, source: Source, path: str, level: int, early: "Future[Decoded]") -> Picture | None:
        """Waits for a decode that began before Qt was loaded, and keeps it."""
        try:
            picture = _picture_of(early.result())
            self._keep((source.stamp(path), level), picture)
        except CasewrightError:
            return None
        return picture

    def has_failed(self, source: Source, path: str) -> bool:
        """Whether the picture is known to be missing or unreadable."""
        try:
            stamp = source.stamp(path)
        except CasewrightError:
            return True
        with self._lock:
            return any((stamp, level) in self._held and self._held[stamp, level] is None for level in _LEVELS)

    def close(self) -> None:
        self._background.close()

    def _best(self, wanted: _Key) -> tuple[Picture | None, bool]:
        """The smallest copy that is large enough, or else the largest that there is."""
        best = None
        for level in _LEVELS:
            if (key := (wanted[0], level)) in self._held:
                self._held.move_to_end(key)
                best = self._held[key]
                if (
                    best is None
                    or best.is_whole
                    or max(level, best.image.width(), best.image.height()) >= wanted[1]
                ):
                    return best, True
        return best, False

    def _request(self, key: _Key, source: Source, path: str) -> None:
        if key == self._decoding:
            return
        if key not in self._waiting:
            self._background.submit(self._decode_newest, lambda _: self.loaded.emit())
        self._waiting[key] = source, path
        self._waiting.move_to_end(key)
        if len(self._waiting) > _MOST_WAITING:
            self._waiting.popitem(last=False)

    def _decode_newest(self) -> None:
        """Newest first, because older requests may have scrolled out of sight."""
        with self._lock:
            if not self._waiting:
                return
            key, (source, path) = self._waiting.popitem()
            self._decoding = key
            is_needless = self._best(key)[1]
        if not is_needless:
            self._decode(key, source, path)
        self._decoding = None

    def _decode(self, key: _Key, source: Source, path: str) -> Picture | None:
        from casewright.pictures.decoding import decode_picture

        try:
            picture = _picture_of(decode_picture(source.read(path), path, key[1]))
        except CasewrightError:
            # The checker names the cause; whoever draws shows a blank.
            picture = None
        self._keep(key, picture)
        return picture

    def _keep(self, key: _Key, picture: Picture | None) -> None:
        with self._lock:
            self._held[key] = picture
            used = sum(held.image.sizeInBytes() for held in self._held.values() if held)
            while used > self._budget + (picture.image.sizeInBytes() if picture else 0):
                oldest = self._held.popitem(last=False)[1]
                used -= oldest.image.sizeInBytes() if oldest else 0


@dataclass(frozen=True)
class Pictures:
    """One pack's pictures. `at_least` is in device pixels on the long side. None: missing or unreadable."""

    source: Source
    cache: PictureCache

    def get(self, path: str | None, at_least: float) -> Picture | None:
        """Decodes now if it must. Safe on any thread."""
        return self.cache.fetch(self.source, path, at_least, wait=True) if path else None

    def peek(self, path: str | None, at_least: float) -> Picture | None:
        """What is at hand, perhaps smaller or nothing yet. `cache.loaded` says when to ask again."""
        return self.cache.fetch(self.source, path, at_least, wait=False) if path else None


def _picture_of(decoded: "Decoded") -> Picture:
    return Picture(to_qimage(decoded.image), QSize(*decoded.full_size))


def to_qimage(image: "Image") -> QImage:
    formats = QImage.Format
    made = QImage(
        *image.size, formats.Format_ARGB32_Premultiplied if image.mode == "RGBA" else formats.Format_RGB32
    )
    pixels = memoryview(made.bits())
    stride = made.bytesPerLine()
    # In strips, so that a large picture is never in memory three times.
    rows = max(1, _STRIP_PIXELS // image.width)
    for top in range(0, image.height, rows):
        bottom = min(top + rows, image.height)
        strip = image.crop((0, top, image.width, bottom))
        if strip.mode == "RGB":
            # Qt reorders opaque pixels several times faster. It keeps neither the bytes nor the image alive.
            packed = strip.tobytes("raw", "RGBX")
            reordered = QImage(packed, *strip.size, formats.Format_RGBX8888).convertToFormat(made.format())
            pixels[top * stride : bottom * stride] = reordered.constBits()
        else:
            pixels[top * stride : bottom * stride] = strip.convert("RGBA").tobytes("raw", "BGRa")
    return made
