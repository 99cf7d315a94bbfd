"""The one place where pictures are decoded and imported: upright, in sRGB, with no metadata."""

import hashlib
import io
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import BinaryIO

from PIL import Image, ImageFile, ImageOps, UnidentifiedImageError

from casewright import limits
from casewright.errors import AccessError, ContentError, cause_of
from casewright.model.ids import slug
from casewright.pictures.colour_key import mend_colour_key, png_raw_mode
from casewright.resources import IS_BUILT
from casewright.translation import tr

# Pillow refuses at twice this, and only warns below.
Image.MAX_IMAGE_PIXELS = limits.PICTURE_PIXELS // 2
warnings.filterwarnings("ignore", module=r"PIL\.")

# An allow-list: some of Pillow's other readers start outside programs.
_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "GIF", "BMP", "AVIF")
_PHOTO_FORMATS = ("JPEG", "MPO", "WEBP", "AVIF", "HEIF")
_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"hevx", b"heim", b"heis", b"mif1", b"msf1")
_ORIENTATION_TAG = 0x0112
# The orientations that exchange width and height.
_TURNED = (5, 6, 7, 8)
# Damaged tags do not make the pixels unusable.
_DAMAGED_TAGS = (SyntaxError, ValueError, TypeError, OSError, KeyError, struct.error)
_JPEG_QUALITY = 93
_BLOCK = 16 * limits.MEGABYTE

PICTURE_SUFFIXES = ("jpg", "jpeg", "png", "webp", "tif", "tiff", "gif", "bmp", "avif", "heic", "heif")


class BadPicture(ContentError):
    """Its message names the picture."""


@dataclass(frozen=True)
class Decoded:
    """`image` is RGB or RGBA, and may be smaller than `full_size`, the upright size in the file."""

    image: Image.Image
    full_size: tuple[int, int]
    is_photo: bool


@dataclass(frozen=True)
class Imported:
    path: str
    data: bytes
    size: tuple[int, int]
    notice: str | None


def decode_picture(data: bytes | BinaryIO, name: str, at_least: int | None = None) -> Decoded:
    """With `at_least`, a large picture is reduced, to no fewer than about that many pixels long."""
    stream = io.BytesIO(data) if isinstance(data, bytes) else data
    with _failures_named(name):
        file = _open(stream, name)
        raw_mode = png_raw_mode(file)
        is_photo = file.format in _PHOTO_FORMATS
        full_short, full_long = sorted(file.size)
        if at_least:
            # A JPEG decodes several times faster at a half, a quarter or an eighth of its size.
            file.draft(
                None,
                (max(1, file.width * at_least // full_long), max(1, file.height * at_least // full_long)),
            )
        # Between blocks a decoding thread waits for Python's lock, which a busy window is slow to give up.
        file.decodermaxblock = _BLOCK
        # Only loading finds that a file is cut short.
        file.load()
        mend_colour_key(file, raw_mode, stream)
        profile = file.info.get("icc_profile")
        image = _eight_bit(_upright(file))
        if at_least and (factor := max(image.size) // at_least) > 1:
            image = image.reduce(factor)
        image = _in_srgb(image, profile)
    wide = image.width >= image.height
    return Decoded(image, (full_long, full_short) if wide else (full_short, full_long), is_photo)


def picture_size(data: bytes, name: str) -> tuple[int, int]:
    """Upright. A JPEG is not decoded for it, and so may yet prove damaged."""
    with _failures_named(name):
        file = _open(io.BytesIO(data), name)
        if file.format not in ("JPEG", "MPO"):
            # Other formats may keep their orientation after their pixels, or apply it as they load.
            file.load()
        width, height = file.size
        return (height, width) if _orientation(file) in _TURNED else (width, height)


def decode_file(file: Path, at_least: int | None = None) -> Decoded:
    with _opened(file) as stream:
        return decode_picture(stream, str(file), at_least)


def import_file(file: Path) -> Imported:
    with _opened(file) as stream:
        return import_picture(stream, str(file))


def import_picture(data: bytes | BinaryIO, name: str) -> Imported:
    side = limits.STORED_PICTURE_SIDE
    decoded = decode_picture(data, name, side)
    image = decoded.image
    notice = None
    if max(decoded.full_size) > side:
        scale = side / max(decoded.full_size)
        width, height = (max(1, round(length * scale)) for length in decoded.full_size)
        image = image.resize((width, height), Image.Resampling.LANCZOS)
        notice = tr(
            "{file} was shrunk from {old_width} × {old_height} to {width} × {height} pixels.",
            file=Path(name).name,
            old_width=decoded.full_size[0],
            old_height=decoded.full_size[1],
            width=width,
            height=height,
        )
    return replace(store_picture(image, name, decoded.is_photo), notice=notice)


def store_picture(image: Image.Image, name: str, is_photo: bool) -> Imported:
    """Pixels as a pack stores them. The path follows from the content, so it never replaces another."""
    if image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    image.info.clear()
    stream = io.BytesIO()
    if is_photo and image.mode == "RGB":
        suffix = "jpg"
        image.save(stream, "JPEG", quality=_JPEG_QUALITY, subsampling=0)
    else:
        suffix = "png"
        # A plain image, because Pillow's writers copy tags from one that was read from a file.
        image.copy().save(stream, "PNG", compress_level=4)
    stored = stream.getvalue()
    path = f"images/{slug(Path(name).stem, 'picture')}-{hashlib.sha256(stored).hexdigest()[:8]}.{suffix}"
    return Imported(path, stored, image.size, None)


@contextmanager
def _opened(file: Path) -> Iterator[BinaryIO]:
    try:
        with file.open("rb") as stream:
            yield stream
    except (OSError, ValueError) as error:
        message = tr("{file} cannot be opened: {cause}.", file=file, cause=cause_of(error))
        raise AccessError(message) from error


@contextmanager
def _failures_named(name: str) -> Iterator[None]:
    try:
        yield
    except BadPicture:
        raise
    except Image.DecompressionBombError:
        limit = limits.PICTURE_PIXELS // 10**6
        raise BadPicture(
            tr("{file} has more than the limit of {limit} megapixels.", file=name, limit=limit)
        ) from None
    except UnidentifiedImageError:
        message = tr(
            "{file} is damaged, or is not a JPEG, PNG, WebP, TIFF, GIF, BMP or AVIF picture.", file=name
        )
        raise BadPicture(message) from None
    except Exception as error:
        # Pillow's readers raise nearly every built-in exception on damaged input.
        cause = cause_of(error)
        if "truncated" in cause.lower():
            raise BadPicture(tr("{file} is damaged or cut short.", file=name)) from error
        raise BadPicture(tr("{file} is damaged or cut short ({cause}).", file=name, cause=cause)) from error


def _open(stream: BinaryIO, name: str) -> ImageFile.ImageFile:
    header = stream.read(64)
    stream.seek(0)
    if header[4:8] != b"ftyp" or header[8:12] not in _HEIC_BRANDS or b"avif" in header:
        return Image.open(stream, formats=_FORMATS)
    try:
        import pillow_heif
    except ImportError:
        raise BadPicture(_heic_refusal(name)) from None
    pillow_heif.register_heif_opener()
    return Image.open(stream, formats=("HEIF",))


def _heic_refusal(name: str) -> str:
    if IS_BUILT:
        return tr(
            "{file} is a HEIC picture. Save it as a JPEG in your photo viewer, and use that.", file=name
        )
    return tr(
        '{file} is a HEIC picture. To open it, install the "heic" extra (pip install pillow-heif), '
        "or save it as a JPEG.",
        file=name,
    )


def _upright(image: Image.Image) -> Image.Image:
    if _orientation(image) != 1:
        with suppress(*_DAMAGED_TAGS):
            ImageOps.exif_transpose(image, in_place=True)
    return image


def _orientation(image: Image.Image) -> object:
    try:
        return image.getexif().get(_ORIENTATION_TAG, 1)
    except _DAMAGED_TAGS:
        return 1


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode == "F":
        scale = 255 if image.getextrema()[1] <= 1 else 1  # type: ignore[operator]
        return image.point(lambda value: value * scale).convert("L")
    if image.mode.startswith("I"):
        # Pillow's own conversion clips, which turns 16-bit mid-grey white.
        wide = image.convert("I")
        clear = image.info.get("transparency")
        grey = wide.point([round(value / 257) for value in range(65536)], "L")
        grey.info.clear()
        if clear is not None:
            grey.putalpha(wide.point([0 if value == clear else 255 for value in range(65536)], "L"))
        return grey
    if image.has_transparency_data:
        wanted = "LA" if image.mode in ("L", "LA") else "RGBA"
    else:
        wanted = image.mode if image.mode in ("L", "CMYK") else "RGB"
    return image if image.mode == wanted else image.convert(wanted)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGBA" if image.mode in ("LA", "RGBA") else "RGB"
    if profile:
        from PIL import ImageCms

        colours = image.convert(image.mode[:-1]) if mode == "RGBA" else image
        try:
            converted = ImageCms.profileToProfile(
                colours, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode="RGB"
            )
        except ImageCms.PyCMSError:
            # A damaged profile, or one for another colour model: the plain values are the best guess.
            converted = None
        if converted is not None:
            if mode == "RGBA":
                converted.putalpha(image.getchannel("A"))
            return converted
    return image if image.mode == mode else image.convert(mode)
