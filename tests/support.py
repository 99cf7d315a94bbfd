"""Helpers for tests that need no Qt."""

import json
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

FIXTURES = Path(__file__).parent / "fixtures"
EXAMPLE = FIXTURES / "example-pack"
ORIENTATION = 0x0112


def scenarios(name):
    return json.loads((FIXTURES / "scenarios" / name).read_text(encoding="utf-8"))


@contextmanager
def editing_json(file):
    """Yields a file's JSON, and writes it back."""
    data = json.loads(file.read_text(encoding="utf-8"))
    yield data
    file.write_text(json.dumps(data), encoding="utf-8")


def snapshot(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def quadrants(size=(120, 80)):
    """Red, green above blue, white: every rotation and mirror of it differs."""
    image = Image.new("RGB", size, "white")
    w, h = size[0] // 2, size[1] // 2
    for colour, x, y in (("#ff0000", 0, 0), ("#00ff00", w, 0), ("#0000ff", 0, h)):
        image.paste(colour, (x, y, x + w, y + h))
    return image


def save_rotated(upright, file, orientation, **options):
    """Stores the picture as a camera would: turned, with a tag that says how to turn it back."""
    turn = Image.Transpose
    undo = {
        2: turn.FLIP_LEFT_RIGHT,
        3: turn.ROTATE_180,
        4: turn.FLIP_TOP_BOTTOM,
        5: turn.TRANSPOSE,
        6: turn.ROTATE_90,
        7: turn.TRANSVERSE,
        8: turn.ROTATE_270,
    }
    exif = Image.Exif()
    exif[ORIENTATION] = orientation
    stored = upright.transpose(undo[orientation]) if orientation in undo else upright
    stored.save(file, exif=exif, **options)
    return file
