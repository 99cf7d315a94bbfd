"""Writing by write-then-rename, so that a file is always wholly old or wholly new."""

import os
import shutil
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from casewright.errors import AccessError, cause_of
from casewright.translation import tr

# On Windows a file cannot be replaced, moved or deleted while anything has it open:
# a sync client, a virus scanner, or a thread of our own.
# These are the seconds for which that is waited out: on a thread of its own, and where the window waits too.
PATIENT = 6.0
HURRIED = 0.1
_FIRST_PAUSE = 0.01
_LONGEST_PAUSE = 0.25
_TEMPORARY_SUFFIX = ".casewright-tmp"


@contextmanager
def replacing(target: Path, patience: float = PATIENT) -> Iterator[Path]:
    """Yields a temporary path to fill. It becomes `target` on success, and vanishes on any failure."""
    temporary = target.parent / f".{os.urandom(6).hex()}{_TEMPORARY_SUFFIX}"
    try:
        temporary.touch(exist_ok=False)
        yield temporary
        retry_while_busy(lambda: _sync_file(temporary), patience)
        # Windows would take over only the read-only mark, and then refuse to delete the temporary file.
        if sys.platform != "win32":
            with suppress(OSError):
                temporary.chmod(stat.S_IMODE(target.stat().st_mode))
        retry_while_busy(lambda: temporary.replace(target), patience)
        _sync_folder(target.parent)
    except OSError as error:
        message = tr("{file} cannot be written: {cause}.", file=target, cause=cause_of(error))
        raise AccessError(message) from error
    finally:
        with suppress(OSError):
            temporary.unlink(missing_ok=True)


@contextmanager
def replacing_several(folder: Path) -> Iterator[Path]:
    """Yields an empty folder to fill. Its files move into `folder` on success, and vanish on any failure."""
    is_new = not os.path.lexists(folder)
    make_folder(folder)
    staging = folder / f".{os.urandom(6).hex()}{_TEMPORARY_SUFFIX}"
    try:
        staging.mkdir()
        yield staging
        for file in sorted(staging.iterdir()):
            retry_while_busy(partial(file.replace, folder / file.name))
    except OSError as error:
        message = tr("{file} cannot be written: {cause}.", file=folder, cause=cause_of(error))
        raise AccessError(message) from error
    finally:
        shutil.rmtree(staging, ignore_errors=True)
        if is_new:
            # Only an empty folder can be removed so.
            with suppress(OSError):
                folder.rmdir()


def write_atomically(target: Path, data: bytes, patience: float = HURRIED) -> None:
    make_folder(target.parent)
    with replacing(target, patience) as temporary:
        temporary.write_bytes(data)


def delete_file(file: Path, patience: float = HURRIED) -> None:
    retry_while_busy(partial(file.unlink, missing_ok=True), patience)


def move(place: Path, target: Path) -> None:
    retry_while_busy(partial(place.rename, target), HURRIED)


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError as error:
        message = tr("The folder {folder} cannot be made: a file has that name.", folder=folder)
        raise AccessError(message) from error
    except OSError as error:
        message = tr("The folder {folder} cannot be made: {cause}.", folder=folder, cause=cause_of(error))
        raise AccessError(message) from error


def is_leftover(path: Path) -> bool:
    """True for the temporary file of a write whose process was killed."""
    return path.name.endswith(_TEMPORARY_SUFFIX)


def retry_while_busy(act: Callable[[], object], patience: float = PATIENT) -> None:
    waited = 0.0
    pause = _FIRST_PAUSE
    while True:
        try:
            act()
        except PermissionError:
            if waited + pause > patience:
                raise
        else:
            return
        time.sleep(pause)
        waited += pause
        pause = min(pause * 2, _LONGEST_PAUSE)


def _sync_file(file: Path) -> None:
    with file.open("r+b") as written:
        _sync(written.fileno())


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There `fsync` stops at the drive's cache. Network disks refuse the full flush.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    """Keeps renames in order across a power cut, on the platforms that can open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
