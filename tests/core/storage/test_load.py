"""Packs as people have them."""

import json
import shutil
import struct
import unicodedata
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import casewright
from casewright import limits
from casewright.errors import AccessError, CasewrightError, ContentError
from casewright.model.pack import BrokenCase
from casewright.storage.formats import highest_pack_format
from casewright.storage.load import load_pack
from tests.support import EXAMPLE, editing_json, snapshot

CLEAN = load_pack(EXAMPLE).pack
CARD = "cases/odile-marsh.json"


def zipped(file, members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file


def assert_clean(path):
    assert load_pack(path).pack == CLEAN
    assert casewright.validate(path) == []


def test_the_manifest_stands_for_its_folder():
    assert_clean(EXAMPLE / "pack.json")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_other_encodings_and_line_ends_read_the_same(example, encoding):
    for file in example.rglob("*.json"):
        file.write_bytes(file.read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding))
    assert_clean(example)


@pytest.mark.parametrize("folder", ["", "My pack/", "outer/inner/", "windows\\"])
def test_a_zip_of_any_name_and_nesting_reads_the_same(tmp_path, folder):
    slash = "\\" if "\\" in folder else "/"
    members = {folder + name.replace("/", slash): data for name, data in snapshot(EXAMPLE).items()}
    clutter = {"__MACOSX/pack.json": b"\0", f"{folder}._pack.json": b"\0", ".DS_Store": b"\0"}
    assert_clean(zipped(tmp_path / "download.bin", clutter | members))


@pytest.mark.parametrize(("on_disk", "in_case"), [("NFD", "NFC"), ("NFC", "NFD")])
def test_accents_match_however_they_are_composed(example, tmp_path, on_disk, in_case):
    (example / "images/odile-marsh.png").rename(example / unicodedata.normalize(on_disk, "images/café.png"))
    with editing_json(example / CARD) as card:
        card["image"] = unicodedata.normalize(in_case, "images\\café.png")
    assert casewright.validate(example) == []
    assert casewright.validate(zipped(tmp_path / "p.zip", snapshot(example))) == []


def test_backslashes_in_paths_read_the_same(example):
    for file in example.glob("cases/*.json"):
        file.write_text(file.read_text(encoding="utf-8").replace("images/", "images\\\\"), encoding="utf-8")
    assert_clean(example)


def test_a_zip_that_does_not_declare_its_utf8_names_reads_the_same(example, tmp_path):
    (example / "images/odile-marsh.png").rename(example / "images/cafXX.png")
    with editing_json(example / CARD) as card:
        card["image"] = "images/café.png"
    file = zipped(tmp_path / "mac.zip", snapshot(example))
    file.write_bytes(file.read_bytes().replace(b"cafXX", "café".encode()))
    assert casewright.validate(file) == []


@pytest.mark.parametrize(
    ("old", "new", "pointer", "words"),
    [
        ('"difficulty": 2,', '"difficulty": 2', "", "line 6, column 3"),
        ('"difficulty": 2', '"difficulty": NaN', "/difficulty", "NaN"),
        ("0.5714", "1e999", "/secrets/0/shapes/0/rect/0", "infinity"),
        ('"difficulty": 2', '"difficulty": true', "/difficulty", "whole number, not true"),
        ('"difficulty": 2', '"difficulty": 8', "/difficulty", "at most 7"),
        ('"difficulty": 2', '"difficulty": ' + "9" * 5000, "", "digits"),
        ('"id": "shoe"', '"id": "shoe", "id": "boot"', "/secrets/1", '"id" is repeated'),
        ('"id": "shoe"', '"id": "shoe\\n"', "/secrets/1/id", "lower-case"),
        ("Odile Marsh", "\\ud800", "/name", "surrogate"),
        ('"difficulty"', '"dificulty"', "/dificulty", 'Did you mean "difficulty"?'),
        ('"images/odile-marsh.png"', "null", "/image", "Leave out"),
        ('"images/odile-marsh.png"', '""', "/image", "Leave out"),
        ('"secrets",', '["secrets"],', "/kind", '"scene"'),
        ('{"ellipse"', '{"rect": [0, 0, 1, 1], "ellipse"', "/secrets/1/shapes/0", "exactly one"),
        ('"name"', '"x-deep": ' + "[" * 100_000 + ', "name"', "", "64 levels"),
        ('"name"', '"x-wide": [' + "0," * limits.JSON_VALUES + '0], "name"', "", "1,500,000 values"),
    ],
    ids=lambda value: value[:24],
)
def test_a_broken_case_is_named_with_place_and_cause_and_the_rest_opens(example, old, new, pointer, words):
    (example / CARD).write_text((example / CARD).read_text().replace(old, new))
    broken, other = load_pack(example).pack.cases
    assert isinstance(broken, BrokenCase)
    assert other == CLEAN.cases[1]
    (problem,) = broken.problems
    assert (problem.code, problem.file, problem.pointer) == ("schema", CARD, pointer)
    assert words in problem.message


def test_text_in_a_legacy_encoding_is_refused_with_its_line(example):
    (example / CARD).write_bytes((example / CARD).read_text().replace("Odile Marsh", "Zoë").encode("cp1252"))
    assert "not UTF-8 at line 4" in casewright.validate(example)[0].message


def test_a_newer_pack_says_so(example):
    with editing_json(example / "pack.json") as pack:
        pack.update(format=highest_pack_format() + 1, novelty=True)
    with pytest.raises(ContentError, match=f"format {highest_pack_format() + 1}, newer") as raised:
        load_pack(example)
    assert len(raised.value.problems) == 1


@pytest.mark.parametrize("name", ["images/odile-marsh.png", "images", CARD])
def test_a_link_that_leaves_the_pack_is_refused(example, tmp_path, name):
    outside = shutil.move(example / name, tmp_path / "outside")
    with suppress(OSError):
        (example / name).symlink_to(outside)
    if not (example / name).is_symlink():
        pytest.skip("this account cannot make links")
    assert "link that leads outside the pack" in casewright.validate(example)[0].message


@pytest.mark.parametrize(
    ("extra", "words"),
    [({"../evil": b""}, "outside the pack"), ({"cases\\odile-marsh.json": b"{}"}, "two different files")],
)
def test_an_ambiguous_zip_is_refused(tmp_path, extra, words):
    with pytest.raises(ContentError, match=words):
        load_pack(zipped(tmp_path / "p.zip", snapshot(EXAMPLE) | extra))


def test_what_is_no_pack_cannot_be_opened(tmp_path):
    for path in (tmp_path / "absent", tmp_path, EXAMPLE / CARD, zipped(tmp_path / "z.zip", {"a": b""})):
        with pytest.raises(AccessError, match=path.name):
            load_pack(path)


def test_a_json_file_past_the_limit_is_refused(example, tmp_path):
    (example / CARD).write_bytes(b" " * (limits.JSON_BYTES + 1))
    for pack in (example, zipped(tmp_path / "p.zip", snapshot(example))):
        assert "limit of 16 MB" in casewright.validate(pack)[0].message


def test_a_zip_that_claims_too_much_is_refused_unread(tmp_path):
    file = zipped(tmp_path / "p.zip", snapshot(EXAMPLE))
    data = bytearray(file.read_bytes())
    struct.pack_into("<I", data, data.index(b"PK\x01\x02") + 24, limits.UNPACKED_BYTES)
    file.write_bytes(data)
    assert "limit of 2 GB" in casewright.validate(file)[0].message


def test_a_zip_that_lists_too_many_files_is_refused_unread(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "ZIP_DIRECTORY_BYTES", 100)
    assert "far more files" in casewright.validate(zipped(tmp_path / "p.zip", snapshot(EXAMPLE)))[0].message


def assert_pack_or_clear_error(path):
    try:
        assert all(problem.file and problem.message for problem in casewright.validate(path))
    except CasewrightError as error:
        assert path.name in str(error)


splices = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 6), st.binary(max_size=6)), min_size=1, max_size=4
)


def spliced(data, cuts):
    for share, length, insert in cuts:
        at = int(share * len(data))
        data = data[:at] + insert + data[at + length :]
    return data


@given(name=st.sampled_from(sorted(snapshot(EXAMPLE))), cuts=splices)
def test_mutated_files_give_a_pack_or_a_clear_error(tmp_path, name, cuts):
    members = snapshot(EXAMPLE)
    assert_pack_or_clear_error(zipped(tmp_path / "p.zip", members | {name: spliced(members[name], cuts)}))


@settings(max_examples=150)
@given(at=st.integers(1, 900), value=st.integers(0, 255))
def test_a_mutated_zip_directory_gives_a_pack_or_a_clear_error(tmp_path, at, value):
    file = zipped(tmp_path / "p.zip", snapshot(EXAMPLE))
    data = bytearray(file.read_bytes())
    data[-at] = value
    file.write_bytes(data)
    assert_pack_or_clear_error(file)


def slots_of(value):
    for key in (
        list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    ):
        yield value, key
        yield from slots_of(value[key])


@settings(max_examples=200)
@given(
    name=st.sampled_from(["pack.json", CARD, "cases/gannet-light.json"]),
    random=st.randoms(use_true_random=True),
)
def test_mutated_values_give_a_pack_or_a_clear_error(example, name, random):
    data = json.loads((EXAMPLE / name).read_bytes())
    shutil.copytree(EXAMPLE, example, dirs_exist_ok=True)
    slots = list(slots_of(data))
    owner, key = random.choice(slots)
    lookalikes = [json.dumps(o[k]) for o, k in slots if type(o[k]) is type(owner[key])]
    oddities = ["null", "true", "0", "-1", "1.5", "1" + "0" * 400, '""', '"\\u0000"', "[]", "{}"]
    if random.random() < 0.2:
        del owner[key]
    else:
        owner[key] = json.loads(random.choice(random.choice([lookalikes, oddities])))
    (example / name).write_text(json.dumps(data))
    assert_pack_or_clear_error(example)
