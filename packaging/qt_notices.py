"""Renews the notices of the work by others that Qt holds. Qt's wheels lack them, and its source has them.

Give it the unpacked source of qtbase, and of any other module whose library is in the downloads.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from places import HERE

_TARGET = HERE / "licences" / "Qt, work by others.txt"
# As Qt's documentation names them. The Wayland client's protocols are filed under the compositor.
_MODULES = {"qtcore", "qtgui", "qtwidgets", "qtnetwork", "qtdbus", "qtsvg", "qtwaylandcompositor"}
_RULE = "=" * 70


def qt_notices(sources: list[Path]) -> str:
    """Parts that share a licence's text are listed together, above it."""
    credits_by_licence = defaultdict(list)
    for source in sources:
        for folder, part in _parts(source):
            credits_by_licence[_licence(part, folder, source)].append(_credit(part, folder))
    names = "\n".join(f"    {source.name}" for source in sources)
    sections = [f"Work by others in Qt, on any system, as it is credited in:\n\n{names}"]
    sections += ["\n\n".join([_RULE, *credits, licence]) for licence, credits in credits_by_licence.items()]
    return "\n\n".join(sections) + "\n"


def _parts(source: Path) -> Iterator[tuple[Path, dict[str, Any]]]:
    for file in sorted(source.rglob("qt_attribution.json")):
        # Some have line breaks within strings.
        for part in _listed(json.loads(_read(file), strict=False)):
            if part["QDocModule"] in _MODULES and "libs" in part.get("QtParts", ["libs"]):
                yield file.parent, part


def _credit(part: dict[str, Any], folder: Path) -> str:
    holders = _read(folder / part["CopyrightFile"]) if "CopyrightFile" in part else part["Copyright"]
    return "\n".join([part["Name"], f"Licence: {part['License']}", *_listed(holders)])


def _licence(part: dict[str, Any], folder: Path, source: Path) -> str:
    files = [folder / name for name in _listed(part.get("LicenseFiles") or part.get("LicenseFile", []))]
    files = files or [source / "LICENSES" / f"{part['LicenseId']}.txt"]
    return "\n\n".join(map(_read, files))


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8").strip("\n")


if __name__ == "__main__":
    _TARGET.write_text(qt_notices([Path(folder) for folder in sys.argv[1:]]), encoding="utf-8")
