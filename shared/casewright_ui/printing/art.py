"""A pack's pictures, each no larger than its place on the page needs."""

import math
from collections import deque
from collections.abc import Iterable, Mapping

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from casewright.common.paper import MM_PER_INCH
from casewright.errors import ContentError
from casewright.model.pack import Case
from casewright.secrets.play.view import CardFront
from casewright.storage.save import Progress
from casewright.translation import current_language, in_language, tr
from casewright_ui.pictures.cache import Pictures
from casewright_ui.pictures.painting import resized
from casewright_ui.secrets.tint import tinted

PictureSizes = Mapping[str, QSize]

# More than a sheet holds.
_KEPT_FRONTS = 10


class Art:
    """For one thread at a time."""

    def __init__(self, pictures: Pictures, dots_per_inch: float) -> None:
        self._pictures = pictures
        self._dots_per_mm = dots_per_inch / MM_PER_INCH
        # A failure is told to whoever prints, whatever the language of the page.
        self._error_language = current_language()
        # A PDF holds one copy of a picture that is drawn again, as a tiled scene is.
        self._latest: tuple[tuple[str, int], QImage] | None = None
        self._fronts: deque[tuple[CardFront, QImage]] = deque(maxlen=_KEPT_FRONTS)

    def picture(self, path: str, long_side: float) -> QImage:
        """For printing `long_side` millimetres long."""
        pixels = math.ceil(long_side * self._dots_per_mm)
        if self._latest is None or self._latest[0] != (path, pixels):
            image = self._decoded(path, pixels)
            if max(image.width(), image.height()) > pixels:
                image = resized(image, pixels)
            self._latest = (path, pixels), image
        return self._latest[1]

    def tinted_front(self, front: CardFront, long_side: float) -> QImage | None:
        """Kept for the close-ups on its back, a page later."""
        if not front.image:
            return None
        for printed, image in self._fronts:
            if printed == front:
                return image
        image = tinted(self.picture(front.image, long_side), front)
        self._fronts.append((front, image))
        return image

    def _decoded(self, path: str, pixels: int) -> QImage:
        picture = self._pictures.get(path, pixels)
        if picture is None:
            with in_language(self._error_language):
                raise ContentError(tr("The picture {path} is missing, or cannot be read.", path=path))
        return picture.image


def measure_pictures(cases: Iterable[Case], pictures: Pictures, progress: Progress) -> PictureSizes:
    from casewright.pictures.decoding import picture_size

    paths = dict.fromkeys(path for case in cases for path in case.pictures)
    sizes = {}
    for done, path in enumerate(paths):
        progress(done, len(paths))
        sizes[path] = QSize(*picture_size(pictures.source.read(path), path))
    return sizes


def stand_in(size: QSize) -> QImage:
    """An image with no content, to ask a card's painter where a picture of this size would lie."""
    return QImage(size, QImage.Format.Format_Mono)
