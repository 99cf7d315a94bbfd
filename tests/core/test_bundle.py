import json
import os
import shutil
import unicodedata
import zipfile

import pytest

from casewright import limits
from casewright.storage.bundle import write_bundle
from casewright.storage.load import load_pack
from casewright.storage.save import save_pack
from tests.support import editing_json, snapshot


@pytest.fixture
def bundled(run, tmp_path):
    def bundle(pack, name="out.casepack"):
        status, out, err = run("bundle", pack, "-o", tmp_path / name)
        assert (status, out) == (0, ""), err
        return tmp_path / name

    return bundle


def test_a_bundle_opens_as_the_same_pack(example, bundled, run):
    file = bundled(example)
    assert load_pack(file).pack == load_pack(example).pack
    assert run("inspect", file, "gannet-light") == run("inspect", example, "gannet-light")
    assert run("validate", file) == run("validate", example)


def test_a_bundle_holds_only_what_the_pack_uses(example, bundled):
    used = set(snapshot(example))
    shutil.copy(example / "images/safe.png", example / "images/unused.png")
    (example / "cases/unlisted.json").write_text("{}")
    (example / "notes.txt").write_text("The butler did it.")
    with zipfile.ZipFile(bundled(example)) as archive:
        assert sorted(archive.namelist()) == sorted(used)
        assert archive.read("images/safe.png") == (example / "images/safe.png").read_bytes()


def test_the_same_pack_gives_the_same_bytes_however_its_files_were_saved(example, bundled, tmp_path):
    first = bundled(example).read_bytes()
    copy = shutil.copytree(example, tmp_path / "elsewhere")
    for file in copy.rglob("*.json"):
        file.write_text(json.dumps(json.loads(file.read_bytes()), indent=7), "utf-16", newline="\r\n")
    os.utime(copy / "images/safe.png", (1e9, 1e9))
    assert bundled(copy, "second.casepack").read_bytes() == first


def test_unpacking_and_bundling_again_changes_nothing(example, bundled, tmp_path):
    file = bundled(example)
    stored = load_pack(file)
    save_pack(stored.pack, tmp_path / "unpacked", stored.source, stored)
    assert bundled(tmp_path / "unpacked", "again.casepack").read_bytes() == file.read_bytes()
    assert bundled(file, "direct.casepack").read_bytes() == file.read_bytes()


def test_backslashes_and_decomposed_accents_still_find_their_picture(example, bundled, run):
    (example / "images/odile-marsh.png").rename(example / unicodedata.normalize("NFD", "images/été.png"))
    with editing_json(example / "cases/odile-marsh.json") as card:
        card["image"] = "images\\été.png"
    file = bundled(example)
    with zipfile.ZipFile(file) as archive:
        assert "images/été.png" in archive.namelist()
    assert run("validate", file)[0] == 0


def test_errors_block_bundling_and_keep_an_earlier_bundle(example, bundled, run):
    file = bundled(example)
    before = file.read_bytes()
    (example / "images/safe.png").unlink()
    status, _, err = run("bundle", example, "-o", file)
    assert status == 1 and "images/safe.png" in err
    assert file.read_bytes() == before


def test_a_warning_does_not_block_bundling(example, bundled):
    with editing_json(example / "cases/odile-marsh.json") as card:
        card["story"] *= 30
    assert load_pack(bundled(example)).pack == load_pack(example).pack


@pytest.mark.parametrize("target", ["missing/out.casepack", "example", "example/pack.json"])
def test_a_target_that_cannot_be_written_is_named_and_nothing_changes(example, run, tmp_path, target):
    before = snapshot(tmp_path)
    status, _, err = run("bundle", example, "-o", tmp_path / target)
    assert status == 2 and f"{tmp_path / target} cannot be written" in err
    assert snapshot(tmp_path) == before


def test_stopping_halfway_leaves_no_file(example, tmp_path):
    def stop(done, total):
        if done == 4:
            raise KeyboardInterrupt

    stored, before = load_pack(example), snapshot(tmp_path)
    with pytest.raises(KeyboardInterrupt):
        write_bundle(stored.pack, stored.source, tmp_path / "out.casepack", stop)
    assert snapshot(tmp_path) == before


def test_no_bundle_is_written_that_would_be_too_large_to_open(example, run, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 20_000)
    status, _, err = run("bundle", example, "-o", tmp_path / "out.casepack")
    assert status == 1 and "limit" in err
    assert not (tmp_path / "out.casepack").exists()
