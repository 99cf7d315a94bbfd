"""A licence notice for each part of the built program. About lists them."""

import platform
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

from places import HERE, SITE

from casewright_app.about.notices import dependencies, is_licence_file, notice_of, title_of

_TEXTS = HERE / "licences"
_SYSTEM_TEXTS = Path("/usr/share/common-licenses")


def write_notice_files(folder: Path, binaries: Iterable[str]) -> None:
    # The program's starter is PyInstaller's.
    libraries = [*dependencies("casewright"), distribution("pyinstaller")]
    notices = {title_of(library): notice_of(library) for library in libraries}
    notices[f"Python {platform.python_version()}"] = _python_notice()
    notices |= {file.stem: _read(file) for file in _TEXTS.glob("*.txt")}
    for file in SITE.rglob("*"):
        place = file.relative_to(SITE)
        if file.is_file() and is_licence_file(place):
            notices[f"Casewright, {file.parent.name}, {file.stem}"] = _read(file)
    if shutil.which("dpkg-query"):
        notices |= _debian_notices(binaries)
    folder.mkdir(parents=True)
    for name, text in notices.items():
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")


def _python_notice() -> str:
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    return _read(min(Path(folder).glob("LICENSE*.txt")))


def _debian_notices(binaries: Iterable[str]) -> dict[str, str]:
    """For the system's libraries that are taken along. Each notice may refer to a common licence's text."""
    patterns = [
        f"*/{Path(file).resolve().name}" for file in binaries if file.startswith(("/lib", "/usr/lib"))
    ]
    owners = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True).stdout
    packages = {line.partition(":")[0] for line in owners.splitlines()}
    files = {package: Path("/usr/share/doc", package, "copyright") for package in packages}
    notices = {package: _read(file) for package, file in files.items() if file.exists()}
    for name in ("GPL-2", "LGPL-2", "LGPL-2.1"):
        notices[name] = _read(_SYSTEM_TEXTS / name)
    return notices


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace")
