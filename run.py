#!/usr/bin/env python3
"""Runs Casewright from a checkout, in an environment of its own that it creates in `.venv`.

python3 run.py            open the application
python3 run.py test       run the tests, with no display; further arguments go to pytest
python3 run.py lint       run ruff, mypy and import-linter, and Biome and tsc on the web page
python3 run.py oldest     run a smoke test on the oldest versions that pyproject.toml allows
python3 run.py messages   update and compile the translations; a further argument, such as fr, starts one
python3 run.py bench      measure the speed targets
python3 run.py art        render the samples' pictures
python3 run.py package    build this system's download, into dist/
python3 run.py smoke      try what `package` has built, outside the checkout
python3 run.py ...        anything else goes to the `casewright` command
"""

from __future__ import annotations

import ctypes
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / ("python.exe" if os.name == "nt" else "python"))
OLDEST_PYTHON = (3, 11)
# pip compiles an ordinary install, but not an editable one, and Python may be told not to.
COMPILE = [PYTHON, "-m", "compileall", "-q", *(str(ROOT / name) for name in ("shared", "player", "editor"))]
PIP_INSTALL = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
MESSAGE_TEMPLATE = ROOT / "dist" / "casewright.pot"
CATALOGUES = ROOT / "shared" / "casewright" / "locales"
# The functions of `casewright.translation`, and which of their arguments are messages.
MESSAGE_KEYWORDS = "tr translatable tr_plural:1,2 tr_as:1c,2 trPlural:1,2 trAs:1c,2"
# Where messages are: the web page has some of its own.
MESSAGE_SOURCES = ROOT / "babel.toml"
# The browser tests take the first of these that is installed.
BROWSERS = ("chromium", "chromium-browser", "google-chrome")

# Qt's wheels leave these to the system on Linux. Each comes with the Debian package that holds it.
OFFSCREEN_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
}
WINDOW_LIBRARIES = {
    **OFFSCREEN_LIBRARIES,
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
LINUX_PROGRAMS = {"package": {"objdump": "binutils"}, "smoke": {"xvfb-run": "xvfb", "xauth": "xauth"}}
OFFSCREEN_COMMANDS = {"test", "oldest", "print", "web", "export-images", "outline", "puzzle"}
COMMANDS_WITHOUT_QT = {
    *(
        "lint",
        "messages",
        "art",
        "validate",
        "inspect",
        "replay",
        "new",
        "add-image",
        "bundle",
        "walkthrough",
    ),
    *("import-cards", "export-cards", "-h", "--help", "--version"),
}


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def fail(text: str) -> None:
    say(text)
    sys.exit(2)


def set_up(*command: str) -> None:
    """Its output goes to standard error, which leaves standard output to the command's result."""
    if subprocess.call(command, stdout=sys.stderr, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"}):
        fail(f"Setting up failed at: {' '.join(command)}")


def can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_libraries(command: str) -> dict[str, str]:
    if not sys.platform.startswith("linux") or command in COMMANDS_WITHOUT_QT:
        return {}
    is_offscreen = command in OFFSCREEN_COMMANDS or os.environ.get("QT_QPA_PLATFORM") == "offscreen"
    # A package takes the window's libraries along.
    needed = OFFSCREEN_LIBRARIES if is_offscreen and command != "package" else WINDOW_LIBRARIES
    return {library: package for library, package in needed.items() if not can_load(library)}


def missing_programs(command: str) -> dict[str, str]:
    if command == "lint" and not shutil.which("npm"):
        return {"npm": "npm"}
    if command == "test" and os.environ.get("CASEWRIGHT_REQUIRE_BROWSER") and not installed_browser():
        return {"chromium": "chromium"}
    if sys.platform == "linux":
        needed = LINUX_PROGRAMS.get(command, {})
        return {program: package for program, package in needed.items() if not shutil.which(program)}
    return {}


def installed_browser() -> str | None:
    return next(filter(None, map(shutil.which, BROWSERS)), None)


def install_system_packages(missing: dict[str, str]) -> None:
    packages = list(missing.values())
    say(f"These system packages are missing: {' '.join(packages)}")
    if not shutil.which("apt-get"):
        fail(f"Those are Debian's names. Install your system's packages for: {' '.join(missing)}")
    is_root = sys.platform == "linux" and os.geteuid() == 0
    apt = ["apt-get"] if is_root else ["sudo", "apt-get"]
    if not shutil.which(apt[0]) or not (os.environ.get("CI") == "true" or agrees("Install them now?")):
        fail(f"Install them with: {' '.join(apt)} install {' '.join(packages)}")
    set_up(*apt, "update", "-qq")
    set_up(*apt, "install", "-y", "-qq", "--no-install-recommends", *packages)


def agrees(question: str) -> bool:
    if not sys.stdin or not sys.stdin.isatty():
        return False
    say(f"{question} [y/N]")
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def prepare_environment(*, for_development: bool) -> None:
    """Installs again only when the project's requirements, its place or the Python have changed."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + f"{ROOT!a}{sys.version}".encode()
    digest = hashlib.sha256(recipe).hexdigest()
    stamp = VENV / "installed"
    installed = stamp.read_text() if stamp.exists() and Path(PYTHON).exists() else ""
    wanted = digest + ("[dev]" if for_development else "")
    if installed.startswith(wanted):
        return
    say("Installing Casewright into .venv. This happens once, and takes a minute.")
    if not installed.startswith(digest):
        if find_spec("ensurepip") is None:
            install_system_packages({"ensurepip": "python{}.{}-venv".format(*sys.version_info)})
        is_running_from_it = Path(sys.prefix).resolve() == VENV
        if not is_running_from_it:
            set_up(sys.executable, "-m", "venv", "--clear", str(VENV))
    target = f"{ROOT}[dev]" if for_development else str(ROOT)
    set_up(PYTHON, *PIP_INSTALL, "--editable", target)
    set_up(*COMPILE)
    stamp.write_text(wanted)


def oldest_requirements() -> list[str]:
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    requirements = project["dependencies"] + project["optional-dependencies"]["heic"]
    return [requirement.replace(">=", "==") for requirement in requirements]


def test_oldest_versions() -> int:
    with tempfile.TemporaryDirectory() as folder:
        set_up(sys.executable, "-m", "venv", folder)
        python = str(Path(folder) / Path(PYTHON).relative_to(VENV))
        tools = ["pytest", "pytest-qt", "pytest-timeout", "hypothesis", "trustme"]
        set_up(python, *PIP_INSTALL, "--no-compile", "--editable", str(ROOT), *oldest_requirements(), *tools)
        smoke_tests = [
            "tests/app/test_process.py",
            "tests/app/test_libraries.py",
            "tests/app/test_whole_job.py",
            "tests/core/test_outlining.py",
            "tests/core/secrets/test_hal_replies.py",
        ]
        return subprocess.call([python, "-m", "pytest", *smoke_tests], cwd=ROOT)


def run_steps(steps: list[list[str]]) -> int:
    for step in steps:
        if status := subprocess.call(step, cwd=ROOT):
            return status
    return 0


def message_steps(new_languages: list[str]) -> list[list[str]]:
    pybabel = [str(PROGRAMS / "pybabel"), "--quiet"]
    extract = [*pybabel, "extract", "--no-default-keywords", "--keywords", MESSAGE_KEYWORDS, "--no-location"]
    extract += ["--mapping-file", str(MESSAGE_SOURCES), "--add-comments", "Translators:"]
    extract += ["--project", "Casewright", "--output", str(MESSAGE_TEMPLATE), "shared", "player", "editor"]
    update = [*pybabel, "update", "--domain", "casewright", "--input-file", str(MESSAGE_TEMPLATE)]
    update += ["--output-dir", str(CATALOGUES), "--width", "110"]
    update += ["--no-fuzzy-matching", "--ignore-obsolete", "--ignore-pot-creation-date"]
    starts = [[*update, "--init-missing", "--locale", language] for language in new_languages]
    compile_all = [*pybabel, "compile", "--domain", "casewright", "--directory", str(CATALOGUES)]
    return [extract, *starts, update, compile_all]


def development_steps(command: str, rest: list[str]) -> list[list[str]]:
    npm = shutil.which("npm") or "npm"
    return {
        "test": [
            [PYTHON, "-m", "pytest", *(rest or ["-n", "auto", "--maxprocesses", "4", "--dist", "worksteal"])]
        ],
        "lint": [
            [PYTHON, "-m", "ruff", "check"],
            [PYTHON, "-m", "ruff", "format", "--check"],
            [PYTHON, "-m", "mypy"],
            [str(PROGRAMS / "lint-imports")],
            [npm, "install", "--no-package-lock", "--no-audit", "--no-fund", "--loglevel=error"],
            [npm, "run", "--silent", "lint"],
        ],
        "messages": message_steps(rest),
        "bench": [COMPILE, [PYTHON, "-m", "tests.benchmarks", *rest]],
        "package": [[PYTHON, "packaging/package.py"]],
        "smoke": [[PYTHON, "packaging/smoke_test.py"]],
        "art": [[PYTHON, "samples/art/render.py", *(str(Path(name).resolve()) for name in rest)]],
    }.get(command, [])


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        fail("Casewright needs Python 3.11 or later.")
    command = arguments[0] if arguments else ""
    steps = development_steps(command, arguments[1:])
    if missing := missing_libraries(command) | missing_programs(command):
        install_system_packages(missing)
    if command == "oldest":
        return test_oldest_versions()
    prepare_environment(for_development=bool(steps))
    if command == "messages":
        MESSAGE_TEMPLATE.parent.mkdir(exist_ok=True)
    if steps:
        return run_steps(steps)
    application = [PYTHON, "-P", "-m", "casewright_app", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, application)
    return subprocess.call(application)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
