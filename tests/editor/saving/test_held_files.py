"""Windows lets nobody replace, move or delete an open file, and our own threads read in the background."""

import errno
import os
import stat
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

from casewright.errors import AccessError
from casewright.storage.atomic import write_atomically
from casewright.storage.load import load_pack
from casewright.storage.saved_game import SavedGame
from casewright_editor.saving.recovery import RecoveryFolder, abandoned_copies
from casewright_editor.saving.versions import keep_version, move_versions, versions_of
from casewright_player.slots import GameSlot, set_played
from tests.qt_support import press, type_into
from tests.support import EXAMPLE

STORED = load_pack(EXAMPLE)


@pytest.fixture
def hold(monkeypatch):
    """`hold(file, ...)` keeps files open until somebody waits. Other systems are made to refuse likewise."""
    streams = []

    def refusing(act):
        def act_unless_held(*places, **options):
            held = {name for stream in streams if not stream.closed for name in Path(stream.name).parts}
            if held & {Path(place).name for place in places}:
                raise PermissionError(errno.EACCES, "The file is being used by another process")
            return act(*places, **options)

        return act_unless_held

    if sys.platform != "win32":
        for name in ("unlink", "rename", "replace"):
            monkeypatch.setattr(os, name, refusing(getattr(os, name)))
    with ExitStack() as stack:
        monkeypatch.setattr(time, "sleep", lambda seconds: stack.close())
        yield lambda *files: streams.extend(stack.enter_context(file.open("rb")) for file in files)


def test_a_pack_is_saved_while_all_its_files_are_being_read(card_editor, window, example, hold):
    type_into(window, "Name", "Precious")
    hold(*example.rglob("*.*"))
    press(window, "Ctrl+S")
    assert load_pack(example).case("odile-marsh").name == "Precious"


def test_a_recovery_copy_is_emptied_after_a_save(qapp, hold):
    copy = RecoveryFolder.fresh()
    copy.keep(STORED.pack, STORED)
    hold(copy.path / "base.zip")
    assert copy.keep(None, STORED) is None
    assert list(copy.path.glob("*.zip")) == []
    copy.discard()


def test_dropped_work_is_not_offered_again(qapp, hold):
    copy = RecoveryFolder.fresh()
    copy.keep(STORED.pack, STORED)
    hold(copy.snapshot)
    copy.discard()
    assert abandoned_copies() == []


def test_versions_follow_a_moved_pack(qapp, tmp_path, hold):
    keep_version(tmp_path / "old", STORED.files)
    hold(versions_of(tmp_path / "old")[0].file)
    move_versions(tmp_path / "old", tmp_path / "new")
    assert len(versions_of(tmp_path / "new")) == 1


@pytest.mark.parametrize("empty", [GameSlot.clear, GameSlot.set_aside])
def test_a_saved_game_is_put_away(tmp_path, hold, empty):
    slot = GameSlot(tmp_path, "example", STORED.case("odile-marsh"))
    slot.save(SavedGame({}, ()))
    hold(tmp_path / "odile-marsh.json")
    empty(slot)
    assert slot.load() is None


def test_a_played_mark_is_taken_off(tmp_path, hold):
    set_played(tmp_path, "odile-marsh", True)
    hold(*tmp_path.iterdir())
    set_played(tmp_path, "odile-marsh", False)
    assert list(tmp_path.iterdir()) == []


def test_a_read_only_file_gets_no_temporary_file_beside_it(tmp_path):
    (file := tmp_path / "pack.json").write_bytes(b"old")
    file.chmod(stat.S_IREAD)
    with suppress(AccessError):
        write_atomically(file, b"new")
    assert list(tmp_path.iterdir()) == [file]
