"""Render `samples/art/PACK/NAME.svg` to `samples/packs/PACK/images/NAME.jpg`."""

import argparse
import io
import random
from importlib.resources import files
from pathlib import Path

import resvg_py
from PIL import Image, ImageChops, ImageFilter

ART = Path(__file__).resolve().parent
PACKS = ART.parent / "packs"
GRAIN_STRENGTH = 0.16
JPEG_QUALITY = 84


def render(source: Path) -> Image.Image:
    # resvg drops text whose font is not supplied, and system fonts differ between machines.
    fonts = [str(files(f"fontpkg_ibm_plex_{kind}") / "files") for kind in ("serif", "sans", "mono")]
    png = resvg_py.svg_to_bytes(
        svg_path=str(source),
        resources_dir=str(source.parent),
        skip_system_fonts=True,
        font_dirs=fonts,
        font_family="IBM Plex Serif",
    )
    return Image.open(io.BytesIO(bytes(png))).convert("RGB")


def with_paper_grain(picture: Image.Image) -> Image.Image:
    """One seeded grain over every picture, so that they look printed on the same stock."""
    size = (picture.width // 2, picture.height // 2)
    noise = Image.frombytes("L", size, random.Random(0).randbytes(size[0] * size[1]))
    grain = noise.resize(picture.size).filter(ImageFilter.GaussianBlur(0.6)).convert("RGB")
    return Image.blend(picture, ImageChops.overlay(picture, grain), GRAIN_STRENGTH)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="*", type=Path, help="SVG files; all of them by default")
    for source in parser.parse_args().sources or sorted(ART.glob("*/*.svg")):
        source = source.resolve()
        target = PACKS / source.parent.name / "images" / f"{source.stem}.jpg"
        target.parent.mkdir(parents=True, exist_ok=True)
        picture = with_paper_grain(render(source))
        picture.save(target, quality=JPEG_QUALITY, subsampling=0, optimize=True)
        print(target.relative_to(PACKS), picture.size, f"{target.stat().st_size // 1024} KiB")


if __name__ == "__main__":
    main()
