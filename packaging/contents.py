"""What goes into the program. Code and data are taken by rule, so a new file or library needs no entry."""

import re
from collections.abc import Iterable, Iterator
from importlib.machinery import all_suffixes
from importlib.metadata import Distribution, distribution
from pathlib import Path, PurePath

from casewright.common import spelling
from casewright.translation import interface_languages
from casewright_app.about.notices import dependencies

# PyInstaller's own hooks know these better, and take only the parts that are imported.
_HOOKED = {"pyside6_essentials", "shiboken6", "numpy", "pillow"}
# Parts of libraries that only their developers use.
_DEVELOPERS_FOLDERS = {"..", "__pycache__", "tests", "benchmarks", "__pyinstaller"}
_DEVELOPERS_SUFFIXES = {".pyi", ".pyx", ".pxd", ".c", ".cpp", ".h", ".hpp", ".lib", ".typed", ".pth"}
_BINARY = re.compile(r"\.(so(\.[\d.]+)?|dll|dylib)$")

# Libraries import these if they are there, as they are in a developer's environment. Nothing here needs them.
# pillow-heif's wheels are under the GPL.
LEFT_OUT_MODULES = [
    *("pillow_heif", "tkinter", "setuptools", "pkg_resources", "distutils", "pytest", "_pytest"),
    *("hypothesis", "mypy", "rich", "pygments", "click", "cffi", "brotli", "cryptography", "lxml"),
    *("matplotlib", "scipy", "pandas", "torch", "readline", "curses", "sqlite3", "pydoc_data"),
    *("numpy.f2py", "numpy.testing", "PySide6.QtOpenGL", "PySide6.QtDBus"),
]

# Nothing is drawn with OpenGL, on a bare framebuffer, on a dashboard or in another style than Fusion.
_UNUSED_QT = re.compile(
    r"/plugins/(generic|styles|tls|networkinformation|egldeviceintegrations|xcbglintegrations"
    r"|wayland-graphics-integration-client)/"
    r"|/plugins/.*(gtk3|pdf|virtualkeyboard|eglfs|linuxfb|vnc|vkkhr|minimal|direct2d|wayland-egl)"
    r"|/plugins/.*(ivi|qt)-shell"
    r"|/opengl32sw\.dll"
)
_QT_CATALOGUE = re.compile(r"PySide6/.*translations/(?P<name>\w+)\.qm")
_DICTIONARY = re.compile(r"spellchecker/resources/(?P<language>\w+)\.json\.gz")


def libraries() -> list[Distribution]:
    """Those that are taken whole, since they may import their parts by name. The project is the first."""
    needed = [
        each for each in dependencies("casewright") if each.name.lower().replace("-", "_") not in _HOOKED
    ]
    return [distribution("casewright"), *needed]


def modules_of(library: Distribution) -> Iterator[str]:
    for file in _runtime_files(library):
        name, dot, suffix = file.name.partition(".")
        if dot + suffix in all_suffixes() and name != "__main__" and "." not in str(file.parent).strip("."):
            yield ".".join([*file.parent.parts, name]).removesuffix(".__init__")


def data_of(library: Distribution) -> Iterator[PurePath]:
    for file in _runtime_files(library):
        is_code = file.name.endswith(tuple(all_suffixes())) or _BINARY.search(file.name)
        if not is_code and not is_unused(file):
            yield file


def metadata_of(library: Distribution) -> PurePath:
    """Some libraries look up their own version, and so does `--version`."""
    return next(file for file in library.files or [] if file.match("*.dist-info/METADATA"))


def _runtime_files(library: Distribution) -> Iterator[PurePath]:
    for file in library.files or []:
        is_for_developers = _DEVELOPERS_FOLDERS & set(file.parts) or file.suffix in _DEVELOPERS_SUFFIXES
        if not is_for_developers and not file.parts[0].endswith(".dist-info"):
            yield file


def is_unused(file: PurePath) -> bool:
    """Takes a path within the program."""
    path = file.as_posix()
    if catalogue := _QT_CATALOGUE.fullmatch(path):
        return catalogue["name"] not in {f"qtbase_{language}" for language in interface_languages()}
    if dictionary := _DICTIONARY.fullmatch(path):
        return dictionary["language"] not in spelling.LANGUAGES
    return path.startswith("PySide6/") and _UNUSED_QT.search(path) is not None


def orphans(links: dict[str, set[str]], unused: Iterable[str]) -> set[str]:
    """The unused binaries, and those that only they load. `links` has the names that each binary loads."""
    doubtful = _reached(links, unused)
    return doubtful - _reached(links, links.keys() - doubtful)


def _reached(links: dict[str, set[str]], starts: Iterable[str]) -> set[str]:
    reached = set(starts)
    waiting = list(reached)
    while waiting:
        found = links.get(waiting.pop(), set()) - reached
        reached |= found
        waiting += found
    return reached


def place_of(library: Distribution, file: PurePath) -> tuple[str, str]:
    """As PyInstaller lists data: the file, and its folder within the program."""
    return str(library.locate_file(file.as_posix())), str(Path(file).parent)
