"""Checks that both games need: pictures, shapes and ids."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass

from casewright.model.shapes import Shape, bounds, is_flat
from casewright.problems import Fix, Problem, Reporter
from casewright.storage.source import FileFault, MissingFile, Source
from casewright.translation import current_language, tr

_TINY = 0.01
# Fractions such as 0.6667 + 0.3334 overshoot by rounding alone.
_OVERSHOOT = 0.002
_PROBE_SIDE = 64


@dataclass(frozen=True)
class PictureFault:
    code: str
    message: str
    found_as: str | None = None


class PictureProbe:
    """Finds what is wrong with a pack's pictures, decoding each version of a file once."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.verdicts: dict[Hashable, PictureFault | None] = {}

    def fault(self, path: str) -> PictureFault | None:
        try:
            # A verdict holds a sentence, so it is kept for each language.
            stamp = self.source.stamp(path), current_language()
        except MissingFile as missing:
            return PictureFault("missing-image", str(missing), missing.found_as)
        except FileFault as fault:
            return PictureFault("bad-image", str(fault))
        return self.verdicts[stamp] if stamp in self.verdicts else self.examine(path, stamp)

    def examine(self, path: str, stamp: Hashable) -> PictureFault | None:
        from casewright.pictures.decoding import BadPicture, decode_picture

        try:
            decode_picture(self.source.read(path), path, _PROBE_SIDE)
            self.verdicts[stamp] = None
        except (BadPicture, FileFault) as fault:
            self.verdicts[stamp] = PictureFault("bad-image", str(fault))
        return self.verdicts[stamp]


class TrustingProbe(PictureProbe):
    """Decodes nothing: for trying out edits that bear on no picture, or before work that reads them all."""

    def fault(self, path: str) -> PictureFault | None:
        return None


def check_picture(
    report: Reporter, probe: PictureProbe, path: str, pointer: str, use: Callable[[str], Fix]
) -> Iterator[Problem]:
    """`use` makes the fix that switches to another path."""
    if fault := probe.fault(path):
        fix = use(fault.found_as) if fault.found_as else None
        remedy = tr("Choose the picture again.")
        yield report.error(fault.code, pointer, f"{fault.message} {remedy}", fix)


def check_shape(report: Reporter, shape: Shape, pointer: str, owner: str) -> Iterator[Problem]:
    if max(shape.box.right, shape.box.bottom) > 1 + _OVERSHOOT:
        message = tr("A shape of {owner} reaches outside the picture. Move or resize it.", owner=owner)
        yield report.error("schema", pointer, message)
    elif is_flat(shape):
        message = tr("A shape of {owner} is only a line. Redraw or delete it.", owner=owner)
        yield report.error("incomplete", pointer, message)


def is_tiny(shapes: Sequence[Shape]) -> bool:
    if not shapes:
        return False
    box = bounds(shapes)
    # Rounded, since 0.11 - 0.1 is a hair under 0.01.
    return round(max(box.w, box.h), 9) < _TINY


def repeats(values: Sequence[Hashable]) -> Iterator[tuple[int, int]]:
    """For each value that was seen before: its index, and the index of its first appearance."""
    first: dict[Hashable, int] = {}
    for index, value in enumerate(values):
        if first.setdefault(value, index) != index:
            yield index, first[value]
