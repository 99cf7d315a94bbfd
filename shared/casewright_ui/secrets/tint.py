"""The picture on a card's front: black and white, with the highlighted elements in colour."""

from functools import cache

from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QPixmapCache

from casewright.secrets.play.view import CardFront
from casewright_ui import theme
from casewright_ui.pictures.painting import resized
from casewright_ui.secrets.soft_edge import SoftMask

_SAMPLE_SIDE = 64
# A flat picture is stretched no more than this, or its noise would become the picture.
_NARROWEST_RANGE = 150
# An element's median level is raised to this, where its colour is clear.
_DARKEST_MEDIAN = 115
# Its contrast grows no more than this, or a black coat would show only its noise.
_MOST_GAIN = 1.8


def tinted(image: QImage, front: CardFront) -> QImage:
    """Safe on any thread."""
    grey = _grey(image)
    levels = _levels(grey)
    result = _recoloured(grey, [0xFF000000 | level * 0x010101 for level in levels])
    shades = _shades(front.difficulty)
    with QPainter(result) as painter:
        for shapes in filter(None, front.highlights):
            mask = SoftMask(grey.size(), shapes)
            part = grey.copy(mask.place)
            lifted = _lifted(levels, mask.median_tone(part))
            coloured = _recoloured(part, [shades[level] for level in lifted])
            painter.drawImage(mask.place.topLeft(), mask.cut_from(coloured))
    return result


def tinted_for_screen(image: QImage, front: CardFront, long_side: int) -> QImage:
    """Scaled before it is drawn, since a painter's own scaling skips pixels; kept for the next frame."""
    key = f"front-{image.cacheKey()}-{long_side}-{hash((front.highlights, front.difficulty))}"
    kept = QPixmap()
    if not QPixmapCache.find(key, kept):
        kept = QPixmap.fromImage(tinted(resized(image, long_side), front))
        QPixmapCache.insert(key, kept)
    return kept.toImage()


def _grey(image: QImage) -> QImage:
    if image.hasAlphaChannel():
        flat = QImage(image.size(), QImage.Format.Format_RGB32)
        flat.fill(QColor(theme.PAPER))
        with QPainter(flat) as painter:
            painter.drawImage(0, 0, image)
        image = flat
    return image.convertToFormat(QImage.Format.Format_Grayscale8)


def _levels(grey: QImage) -> list[int]:
    """Spreads the picture's tones from black to white, so that a dull photograph still makes a crisp card."""
    # The sample needs a name, since `constBits` does not keep its image alive.
    sample = grey.scaled(_SAMPLE_SIDE, _SAMPLE_SIDE)
    tones = sorted(bytes(sample.constBits()))
    dark = tones[len(tones) // 400]
    light = tones[-1 - len(tones) // 400]
    if light - dark < _NARROWEST_RANGE:
        spare = 255 - (light - dark)
        dark -= round((_NARROWEST_RANGE - (light - dark)) * dark / spare)
        light = dark + _NARROWEST_RANGE
    return [max(0, min(255, round((tone - dark) * 255 / (light - dark)))) for tone in range(256)]


def _lifted(levels: list[int], median_tone: int) -> list[int]:
    """Brightens a dark element as a whole, and keeps the differences that show its form."""
    median = levels[median_tone]
    if median >= _DARKEST_MEDIAN:
        return levels
    gain = min(_MOST_GAIN, _DARKEST_MEDIAN / max(median, 1))
    return [min(255, round(_DARKEST_MEDIAN + (level - median) * gain)) for level in levels]


@cache
def _shades(difficulty: int) -> list[int]:
    return [_shade(theme.difficulty_colour(difficulty), tone / 255) for tone in range(256)]


def _shade(colour: QColor, tone: float) -> int:
    """Stops short of black and of white, so that the colour shows on a dark coat and on a white shoe."""
    depth = min(1.0, 0.3 + tone * 1.15)
    wash = max(0.0, tone - 0.6) * 0.95
    red, green, blue = (
        round(part * depth * (1 - wash) + 255 * wash)
        for part in (colour.red(), colour.green(), colour.blue())
    )
    return 0xFF000000 | red << 16 | green << 8 | blue


def _recoloured(grey: QImage, table: list[int]) -> QImage:
    indexed = grey.copy()
    indexed.reinterpretAsFormat(QImage.Format.Format_Indexed8)
    indexed.setColorTable(table)
    return indexed.convertToFormat(QImage.Format.Format_RGB32)
