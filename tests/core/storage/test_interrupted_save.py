"""However a save ends, the pack opens, each file is wholly old or wholly new, and no reference dangles."""

import errno
import os
import random
import shutil
import subprocess
import sys
import time
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

from casewright.errors import AccessError
from casewright.storage.atomic import is_leftover
from casewright.storage.load import load_pack
from casewright.storage.save import save_pack
from casewright.storage.source import FolderSource, LayeredSource
from tests.support import EXAMPLE, snapshot

KILLS = 200


class Revision:
    """One save that edits a case, adds another with a new picture, and deletes a third."""

    def __init__(self, root):
        self.folder, scratch = root / "pack", root / "scratch"
        (scratch / "images").mkdir(parents=True)
        (scratch / "images/new.png").write_bytes((EXAMPLE / "images/safe.png").read_bytes())
        self.reset()
        self.stored = load_pack(self.folder)
        card = self.stored.case("odile-marsh")
        self.pack = self.stored.pack.with_case(replace(card, name="Edited", image="images/new.png"))
        self.pack = self.pack.with_case(replace(card, id="added")).without_case("gannet-light")
        self.pictures = LayeredSource(FolderSource(EXAMPLE), FolderSource(scratch))
        self.old = snapshot(self.folder)
        started = time.monotonic()
        self.save()
        self.seconds, self.new = time.monotonic() - started, snapshot(self.folder)

    def reset(self):
        shutil.rmtree(self.folder, ignore_errors=True)
        shutil.copytree(EXAMPLE, self.folder)

    def save(self):
        save_pack(self.pack, self.folder, self.pictures, self.stored)

    def assert_whole(self):
        files = {name: data for name, data in snapshot(self.folder).items() if not is_leftover(Path(name))}
        assert all(data in (self.old.get(name), self.new.get(name)) for name, data in files.items())
        stored = load_pack(self.folder)
        assert stored.pack.readable_cases == stored.pack.cases
        assert all(map(stored.source.has, stored.pack.pictures))
        return files


@pytest.mark.parametrize(
    ("owner", "step"),
    [(Path, "mkdir"), (Path, "touch"), (Path, "write_bytes"), (os, "fsync"), (Path, "replace")],
)
def test_a_fault_at_every_write_step_loses_nothing(tmp_path, monkeypatch, owner, step):
    revision, real, failures = Revision(tmp_path), getattr(owner, step), 0
    for allowed in count():
        calls = count()

        def failing(*arguments, calls=calls, allowed=allowed, **options):
            if next(calls) < allowed:
                return real(*arguments, **options)
            if step == "write_bytes":
                real(arguments[0], arguments[1][:10])
            raise OSError(errno.ENOSPC, "No space left on device")

        revision.reset()
        with monkeypatch.context() as patch:
            patch.setattr(owner, step, failing)
            try:
                revision.save()
                break
            except AccessError as error:
                assert "No space left on device" in str(error)
                assert str(revision.folder) in str(error)
                failures += 1
        assert revision.assert_whole() == snapshot(revision.folder)
        revision.save()
        assert snapshot(revision.folder) == revision.new
    assert failures >= 4


def test_a_rename_that_a_sync_client_holds_up_is_tried_again(tmp_path, monkeypatch):
    revision, real, calls = Revision(tmp_path), Path.replace, count()

    def busy_at_first(path, target):
        if next(calls) < 2:
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(path, target)

    revision.reset()
    monkeypatch.setattr(Path, "replace", busy_at_first)
    revision.save()
    assert snapshot(revision.folder) == revision.new


def kill_saves(root):
    """Runs in a process with no threads, which can fork. Prints how many saves it caught under way."""
    revision, chance, caught = Revision(root), random.Random(7), 0
    for _ in range(KILLS * 20):
        revision.reset()
        ready, signal_ready = os.pipe()
        if (child := os.fork()) == 0:
            os.write(signal_ready, b".")
            revision.save()
            os._exit(0)
        os.read(ready, 1)
        time.sleep(chance.uniform(0, revision.seconds * 2))
        os.kill(child, 9)
        caught += os.WIFSIGNALED(os.waitpid(child, 0)[1])
        os.close(ready)
        os.close(signal_ready)
        revision.assert_whole()
        revision.save()
        assert snapshot(revision.folder) == revision.new
        if caught == KILLS:
            break
    print(caught)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork to start hundreds of saves quickly")
def test_a_process_killed_at_random_moments_of_a_save_loses_nothing(tmp_path):
    command = [sys.executable, "-m", "tests.core.storage.test_interrupted_save", tmp_path]
    done = subprocess.run(command, cwd=EXAMPLE.parents[2], capture_output=True, text=True)
    assert (done.stderr, done.stdout.strip()) == ("", str(KILLS))


if __name__ == "__main__":
    kill_saves(Path(sys.argv[1]))
