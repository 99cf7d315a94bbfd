"""`python3 run.py smoke`: each check uses the built program, and compares it with the source where it can."""

import ast
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PIL import Image
from places import PROBE, ROOT, VERSION, WORK
from smoke import inside
from smoke.program import BuiltProgram

from casewright.common.outlining_model import model_file
from casewright.resources import SAMPLES, sample_packs

# Each is absent on purpose: from another system, or from the built program.
_ABSENT = {"winsound", "winreg", "msvcrt", "fcntl", "pillow_heif"}


def every_file_of_the_wheel_is_there(program: BuiltProgram) -> None:
    (wheel,) = WORK.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if ".dist-info/" not in name]
    data = [name for name in names if not name.endswith((".py", "py.typed"))]
    assert data
    assert not (missing := [name for name in data if not (program.data / name).is_file()]), missing


def its_modules_and_libraries_work(program: BuiltProgram) -> None:
    expected = program.folder / "expected.json"
    expected.write_text(json.dumps({"imports": _import_statements(), "results": inside.library_results()}))
    program.probe(Path(inside.__file__), expected)


def _import_statements() -> list[str]:
    statements = set()
    for file in (file for folder in ("shared", "player", "editor") for file in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                statements.add(ast.unparse(node))
    return sorted(statement for statement in statements if statement.split()[1] not in _ABSENT)


def it_knows_its_version_and_its_samples(program: BuiltProgram) -> None:
    assert program.run("--version") == f"casewright {VERSION}\n"
    samples = program.data / "casewright" / "data" / "samples" / "packs"
    program.run("validate", "--strict", *(samples / pack.name for pack in sample_packs()))


def every_export_is_written(program: BuiltProgram) -> None:
    card = ("night-files", "tito-quispe")
    exports = {
        "case.casepack": ["bundle", "first-case"],
        "case.pdf": ["print", "first-case"],
        "case.html": ["web", "first-case"],
        "card.zip": ["web", *card],
        "text.xlsx": ["export-text", "first-case"],
        "cards.xlsx": ["export-cards", "night-files"],
    }
    starts = {".pdf": b"%PDF", ".html": b"<!"}
    for name, command in exports.items():
        program.run(*command, "-o", name)
        file = program.folder / name
        assert file.read_bytes().startswith(starts.get(file.suffix, b"PK")), name
    assert b"IBMPlex" in (program.folder / "case.pdf").read_bytes()
    program.run("export-images", *card, "-o", "faces", "--dpi", "100")
    assert len(list((program.folder / "faces").rglob("*.png"))) == 2
    assert program.run("walkthrough", "case.casepack", "first-case").startswith("#")


def files_are_imported(program: BuiltProgram) -> None:
    shutil.copytree(SAMPLES / "night-files", program.folder / "importing")
    program.run("export-cards", "importing", "-o", "cards.csv")
    text = (program.folder / "cards.csv").read_text(encoding="utf-8-sig").replace("Tito", "Tít\u00f3")
    (program.folder / "cards.csv").write_bytes(text.encode("cp1252", errors="replace"))
    program.run("import-cards", "importing", "cards.csv", "--dry-run")
    for name in ("picture.avif", "picture.webp", "picture.tiff"):
        Image.linear_gradient("L").convert("RGB").save(program.folder / name)
        assert program.run("add-image", "importing", name).startswith("images/")


def a_puzzle_is_made(program: BuiltProgram) -> None:
    assert "cipher" in program.run("puzzle", "--list").split()
    assert json.loads(program.run("puzzle", "cipher", "-o", "puzzle.png"))
    assert (program.folder / "puzzle.png").read_bytes().startswith(b"\x89PNG")


def an_object_is_outlined(program: BuiltProgram) -> None:
    model = model_file(program.folder)
    if not model.exists() and not os.environ.get("CASEWRIGHT_REQUIRE_MODEL"):
        print("Outlining is not tried: the model is not in the folder that CASEWRIGHT_MODELS names.")
        return
    picture = Path("night-files", "images", "tito-quispe.jpg")
    found = program.run("outline", picture, "--box", "0.4", "0.4", "0.05", "0.05", "--weights", model)
    assert json.loads(found)["outlines"][0]


def it_joins_a_linux_desktop(program: BuiltProgram) -> None:
    program.call(program.programs / "install.sh")
    local = program.folder / "home" / ".local"
    assert f'Exec="{program.command}" %f' in (local / "share/applications/casewright.desktop").read_text()
    assert "*.casepack" in (local / "share/mime/packages/casewright.xml").read_text()
    assert VERSION in program.call(local / "bin/casewright", "--version")
    program.call(program.programs / "install.sh", "--remove")
    assert not list(local.rglob("casewright*"))


def its_window_opens(program: BuiltProgram) -> None:
    """With the system's own platform plugin, which the offscreen checks never load."""
    variables = {name: value for name, value in program.variables.items() if name != "QT_QPA_PLATFORM"}
    probe = shutil.copy(PROBE, program.programs / f"window{PROBE.suffix}")
    script = program.folder / "window.py"
    script.write_text(_OPEN_AND_CLOSE)
    display = ["xvfb-run", "--auto-servernum"] if sys.platform == "linux" else []
    subprocess.run([*display, probe, script], env=variables, check=True, timeout=120)


_OPEN_AND_CLOSE = """
from PySide6.QtCore import QTimer
from casewright_app.application import run_application

def start(window):
    window.set_mode("play")
    QTimer.singleShot(1500, window, window.close)

raise SystemExit(run_application(start))
"""

CHECKS = (
    its_modules_and_libraries_work,
    every_export_is_written,
    every_file_of_the_wheel_is_there,
    it_knows_its_version_and_its_samples,
    files_are_imported,
    a_puzzle_is_made,
    an_object_is_outlined,
    *([it_joins_a_linux_desktop] if sys.platform == "linux" else []),
    its_window_opens,
)


def main() -> int:
    started = time.monotonic()
    with tempfile.TemporaryDirectory(prefix="casewright smöke ") as folder:
        program = BuiltProgram(Path(folder).resolve())
        for name in ("first-case", "night-files"):
            shutil.copytree(SAMPLES / name, program.folder / name)
        with ThreadPoolExecutor(2) as pool:
            running = {check.__name__: pool.submit(check, program) for check in CHECKS}
        failures = {name: future.exception() for name, future in running.items()}
    for name, failure in failures.items():
        # Standard error escapes what a Windows console's encoding lacks.
        print(f"FAILED {name}: {failure}" if failure else f"passed {name}", file=sys.stderr)
    print(f"{time.monotonic() - started:.0f} seconds")
    return 1 if any(failures.values()) else 0


if __name__ == "__main__":
    sys.exit(main())
