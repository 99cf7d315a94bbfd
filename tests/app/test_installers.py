"""The rules that the downloads are built by. `run.py smoke` tries a real one."""

import plistlib
import shutil
import struct
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import PurePath

import contents
import pytest
from icon_files import LINUX_SIDES, WINDOWS_SIDES, write_icon_files
from icu_data import UNREAD_BY_ICU4PY, UNREAD_BY_QT, blanked
from PIL import Image
from places import HERE
from surroundings import prepare_surroundings
from windows_path import changed_path

FOLDER = r"C:\Users\Zoë\AppData\Local\Programs\Casewright"


def test_every_icon_file_holds_every_size(qapp, tmp_path):
    write_icon_files(tmp_path)
    with Image.open(tmp_path / "casewright.ico") as icon:
        assert icon.info["sizes"] == {(side, side) for side in WINDOWS_SIDES}
    with Image.open(tmp_path / "casewright.icns") as icon:
        assert {side * scale for side, _, scale in icon.info["sizes"]} >= {32, 128, 1024}
    assert len(list(tmp_path.glob("hicolor/*/apps/casewright.png"))) == len(LINUX_SIDES)


def test_a_library_s_modules_and_data_are_found_by_rule():
    assert {"fontTools", "fontTools.ttLib.tables._g_l_y_f"} <= set(
        contents.modules_of(distribution("fonttools"))
    )
    fonts = {file.name for file in contents.data_of(distribution("fontpkg-ibm-plex-mono"))}
    assert "IBMPlexMono-Regular.ttf" in fonts
    assert not [name for name in contents.modules_of(distribution("shapely")) if ".tests" in name]


@pytest.mark.parametrize(
    ("path", "is_unused"),
    [
        ("PySide6/Qt/plugins/platforms/libqxcb.so", False),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", False),
        ("PySide6/plugins/imageformats/qsvg.dll", False),
        ("PySide6/Qt/plugins/platformthemes/libqgtk3.so", True),
        ("PySide6/opengl32sw.dll", True),
        ("PySide6/translations/qt_help_de.qm", True),
        ("spellchecker/resources/de.json.gz", False),
        ("spellchecker/resources/lv.json.gz", True),
    ],
)
def test_only_what_is_unused_is_left_out(path, is_unused):
    assert contents.is_unused(PurePath(path)) == is_unused


def test_a_library_goes_only_with_the_last_binary_that_loads_it():
    links = {"theme": {"gtk", "core"}, "gtk": {"cairo"}, "cairo": set(), "widgets": {"core"}, "core": set()}
    assert contents.orphans(links, ["theme"]) == {"theme", "gtk", "cairo"}


@pytest.mark.parametrize(("unread", "kept"), [(UNREAD_BY_QT, b"CNP"), (UNREAD_BY_ICU4PY, b"BNP")])
def test_blanking_icu_s_data_keeps_what_is_read_in_its_place(unread, kept):
    items = {"brkitr/thaidict.dict": b"B", "coll/sv.res": b"C", "de_AT.res": b"D", "koi8.cnv": b"K"}
    items |= {"nfkc.nrm": b"N", "pool.res": b"P", "zone/en.res": b"Z", "zoneinfo64.res": b"."}
    names = [f"icudt78l/{name}\0".encode() for name in items]
    name_at = 4 + 8 * len(items)
    data_at = name_at + sum(map(len, names))
    table = struct.pack("<I", len(items))
    for index, name in enumerate(names):
        table += struct.pack("<II", name_at, data_at + index)
        name_at += len(name)
    front = b"ELF\x10\0\xda\x27" + bytes(8) + b"CmnD" + table + b"".join(names)
    result = blanked(front + b"".join(items.values()), unread)
    assert result.startswith(front)
    assert len(result) == len(front) + len(items)
    assert result[len(front) :].replace(b"\0", b"") == kept + b"."


@pytest.mark.parametrize("path", ["", r"%USERPROFILE%\bin;", ";".join([r"C:\A long name"] * 500)])
def test_the_windows_path_gains_the_folder_once_and_is_left_as_it_was(path):
    added = changed_path(path, FOLDER, is_wanted=True)
    assert added.split(";")[-1] == FOLDER
    assert changed_path(added, FOLDER.upper(), is_wanted=True).lower() == added.lower()
    assert changed_path(added, FOLDER, is_wanted=False) == path


def test_other_programs_are_not_handed_our_libraries():
    variables = {
        "LD_LIBRARY_PATH": "/ours:/theirs",
        "LD_LIBRARY_PATH_ORIG": "/theirs",
        "QT_PLUGIN_PATH": "/ours",
    }
    prepare_surroundings(variables)
    assert variables == {"LD_LIBRARY_PATH": "/theirs"}


def test_macos_is_told_of_the_file_type():
    keys = plistlib.loads((HERE / "macos" / "Info.plist").read_bytes())
    (declared,) = keys["UTExportedTypeDeclarations"]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == ["casepack"]
    assert keys["CFBundleDocumentTypes"][0]["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]


@pytest.mark.skipif(sys.platform != "linux", reason="The script is for Linux.")
def test_the_desktop_entry_quotes_an_awkward_folder(tmp_path):
    folder = shutil.copytree(HERE / "linux", tmp_path / "my $5 games")
    (folder / "icons" / "hicolor").mkdir(parents=True)
    subprocess.run([folder / "install.sh"], env={"HOME": str(tmp_path)}, check=True)
    entry = (tmp_path / ".local/share/applications/casewright.desktop").read_text(encoding="utf-8")
    assert rf'Exec="{tmp_path}/my \\$5 games/casewright" %f' in entry.splitlines()
