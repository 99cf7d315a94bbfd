"""`outline`."""

from argparse import Namespace
from pathlib import Path

from casewright.common.outlining_model import download_model, model_file
from casewright.errors import AccessError
from casewright.model.shapes import Box
from casewright.pictures.decoding import decode_file
from casewright.pictures.outlining.network import WeightGroup, load_model
from casewright.pictures.outlining.outliner import DECODED_SIDE, FULL_SIDE, Outliner
from casewright.pictures.outlining.weights import MODEL, SIZE, BadWeights
from casewright.storage.node_codec import encode_shape
from casewright_app.commands.output import notice, print_json
from casewright_ui.preferences import home_folder


def outline(options: Namespace) -> int:
    boxes = [_checked_box(numbers) for numbers in options.boxes]
    picture = decode_file(options.picture, DECODED_SIDE).image
    outliner = Outliner(_model(options.weights, may_download=options.download), picture)
    if not all(map(outliner.is_small, boxes)):
        outliner.prepare(FULL_SIDE)
    outlines = []
    for number, box in enumerate(boxes, 1):
        shapes = outliner.outline(box).shapes
        if not shapes:
            notice(f"Nothing was found in box {number}. Draw it closely round one thing.")
        outlines.append([encode_shape(shape) for shape in shapes])
    print_json({"outlines": outlines})
    return 0


def _checked_box(numbers: list[float]) -> Box:
    """A box drawn a little too large may reach past the picture's edge, and is cut to it."""
    box = Box(*numbers)
    left = max(box.x, 0.0)
    top = max(box.y, 0.0)
    visible = Box(left, top, min(box.right, 1.0) - left, min(box.bottom, 1.0) - top)
    is_in_fractions = all(-0.5 <= number <= 1.5 for number in numbers)
    if not is_in_fractions or visible.w <= 0 or visible.h <= 0:
        given = " ".join(f"{number:g}" for number in numbers)
        raise AccessError(
            f"--box {given} is not a box in the picture. Give its left, top, width and height "
            "as fractions from 0 to 1."
        )
    return visible


def _model(named: Path | None, *, may_download: bool) -> WeightGroup:
    if named:
        return load_model(named)
    file = model_file(home_folder())
    try:
        if file.exists():
            return load_model(file)
    except BadWeights:
        if not may_download:
            raise
    if not may_download:
        raise AccessError(
            f"The outlining model is not at {file}. Add --download to fetch it ({round(SIZE / 10**6)} MB), "
            "or name a copy of it with --weights."
        )
    notice(f"Downloading {MODEL} ({round(SIZE / 10**6)} MB) to {file}.")
    download_model(file, lambda done, total: None)
    return load_model(file)
