import io
import os
import struct
import sys
import zlib
from pathlib import Path

import pillow_heif
import pytest
from PIL import Image, ImageChops, ImageCms, ImageStat, PngImagePlugin

from casewright import limits
from casewright.pictures.decoding import BadPicture, decode_picture, import_file, import_picture, picture_size
from tests.support import quadrants, save_rotated

PUBLIC = os.environ.get("CASEWRIGHT_TEST_PICTURES")
CORNERS = [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)]


def encoded(image, kind, **options):
    stream = io.BytesIO()
    image.save(stream, kind, **options)
    return stream.getvalue()


def stored(data):
    return Image.open(io.BytesIO(import_picture(data, "picture").data))


def assert_upright(image):
    assert image.size == (120, 80)
    found = [image.convert("RGB").getpixel((x, y)) for y in (20, 60) for x in (30, 90)]
    assert found == [pytest.approx(colour, abs=12) for colour in CORNERS]


def swapped_profile():
    """sRGB with its red and blue primaries exchanged, so that ignoring it is plain to see."""
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tiff", "avif"])
def test_every_rotation_comes_out_upright(tmp_path, suffix, orientation):
    file = save_rotated(quadrants(), tmp_path / f"photo.{suffix}", orientation)
    assert_upright(Image.open(io.BytesIO(import_file(file).data)))
    reduced = decode_picture(file.read_bytes(), file.name, 30)
    assert (reduced.full_size, reduced.image.size) == ((120, 80), (30, 20))
    assert picture_size(file.read_bytes(), file.name) == (120, 80)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "GIF", "BMP", "AVIF"])
def test_a_format_is_known_by_its_content_under_any_name(tmp_path, kind):
    file = tmp_path / "Ünï & côde #1 (写真).txt"
    file.write_bytes(original := encoded(quadrants(), kind))
    picture = import_file(file)
    assert_upright(Image.open(io.BytesIO(picture.data)))
    assert picture.path.startswith("images/uni-code-1-")
    assert file.read_bytes() == original


@pytest.mark.parametrize(
    ("mode", "kind"), [("CMYK", "JPEG"), ("CMYK", "TIFF"), ("P", "PNG"), ("RGBA", "PNG")]
)
def test_colour_models_keep_their_colours(mode, kind):
    assert_upright(stored(encoded(quadrants().convert(mode), kind)))


@pytest.mark.parametrize(("mode", "kind"), [("I;16", "PNG"), ("I;16", "TIFF"), ("I;16B", "TIFF")])
def test_sixteen_bit_grey_stays_grey(mode, kind):
    grey = Image.frombytes(mode, (4, 4), b"\x80\x80" * 16)
    assert stored(encoded(grey, kind)).getpixel((0, 0)) == (128, 128, 128)


@pytest.mark.parametrize(("mode", "kind"), [("RGB", "JPEG"), ("RGBA", "PNG"), ("P", "PNG"), ("RGB", "TIFF")])
def test_a_colour_profile_is_applied_and_dropped(mode, kind):
    image = stored(
        encoded(Image.new("RGB", (8, 8), "red").convert(mode), kind, icc_profile=swapped_profile())
    )
    assert image.getpixel((4, 4)) == pytest.approx((0, 0, 255), abs=6)
    assert "icc_profile" not in image.info


def test_a_damaged_profile_or_tag_does_not_stop_the_picture():
    assert_upright(stored(encoded(quadrants(), "JPEG", icc_profile=b"nonsense", exif=b"Exif\0\0nonsense")))


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "GIF"])
def test_transparency_is_kept(kind):
    image = Image.new("RGBA", (8, 8), (255, 0, 0, 0))
    image.paste((0, 0, 255, 255), (0, 0, 4, 8))
    assert [stored(encoded(image, kind)).getpixel((x, 0))[3] for x in (0, 7)] == [255, 0]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "WEBP"])
def test_metadata_is_removed(kind):
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif[0x013B] = "private"
    exif.get_ifd(0x8825)[0x12] = "private"
    text.add_text("Author", "private")
    source = encoded(quadrants(), kind, exif=exif.tobytes(), comment="private", xmp=b"private", pnginfo=text)
    assert b"private" in source
    assert b"private" not in import_picture(source, "photo").data


def test_a_long_picture_is_shrunk_with_a_notice():
    picture = import_picture(encoded(Image.new("RGB", (10_000, 100)), "PNG"), "wide.png")
    assert picture.size == (8192, 82)
    assert "wide.png was shrunk from 10000 × 100" in picture.notice
    assert import_picture(encoded(Image.new("RGB", (8192, 10)), "PNG"), "exact.png").notice is None


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "GIF", "BMP", "AVIF"])
def test_a_truncated_file_is_refused_by_name(kind):
    whole = encoded(Image.effect_noise((200, 200), 60).convert("RGB"), kind)
    with pytest.raises(BadPicture, match=r"^half\.pic is damaged"):
        import_picture(whole[: len(whole) // 2], "half.pic")


def test_too_many_pixels_are_refused_from_the_header_alone():
    png = bytearray(encoded(Image.new("1", (8, 8)), "PNG"))
    png[16:24] = struct.pack(">II", 20_000, limits.PICTURE_PIXELS // 20_000 + 1)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    with pytest.raises(BadPicture, match="250 megapixels"):
        import_picture(bytes(png), "vast.png")


def test_heic_opens_with_its_extra_and_otherwise_says_how_to_get_it(monkeypatch):
    stream = io.BytesIO()
    pillow_heif.from_pillow(quadrants()).save(stream, quality=95)
    assert_upright(stored(stream.getvalue()))
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    with pytest.raises(BadPicture, match=r"phone\.heic is a HEIC picture.*pillow-heif"):
        import_picture(stream.getvalue(), "phone.heic")


def test_two_pictures_with_one_name_get_two_paths():
    first, second = (encoded(Image.new("RGB", (4, 4), colour), "PNG") for colour in ("red", "blue"))
    assert (
        import_picture(first, "a.png").path
        == import_picture(first, "a.png").path
        != import_picture(second, "a.png").path
    )


@pytest.mark.skipif(not PUBLIC, reason="CASEWRIGHT_TEST_PICTURES names no folder of public test images")
def test_public_test_images():
    def opened(file):
        return Image.open(io.BytesIO(import_file(file).data))

    upright, *turned = (opened(Path(PUBLIC) / f"Landscape_{n}.jpg") for n in range(1, 9))
    assert all(max(ImageStat.Stat(ImageChops.difference(upright, other)).mean) < 8 for other in turned)
    suite = {file.stem: opened(file) for file in Path(PUBLIC).glob("basn*.png")}
    assert 100 < ImageStat.Stat(suite["basn0g16"]).mean[0] < 180
    assert all(suite[name].mode == "RGBA" for name in ("basn4a08", "basn4a16", "basn6a08", "basn6a16"))
