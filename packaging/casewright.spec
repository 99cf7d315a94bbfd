"""PyInstaller's recipe. package.py runs it, with the unpacked wheel and this folder on the path."""

import sys
from pathlib import PurePath

import binaries
import contents
from icon_files import write_icon_files
from notice_files import write_notice_files
from places import HERE, ICONS, NOTICES, PROGRAM_FOLDER, SITE, VERSION
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

modules = []
data = []
for library in contents.libraries():
    modules += contents.modules_of(library)
    files = [contents.metadata_of(library), *contents.data_of(library)]
    data += [contents.place_of(library, file) for file in files]

found = Analysis(
    [str(HERE / "start.py"), str(HERE / "smoke" / "probe.py")],
    pathex=[str(SITE), str(HERE)],
    hiddenimports=modules,
    datas=data,
    excludes=contents.LEFT_OUT_MODULES,
)
unneeded = binaries.unneeded_names(found.binaries)
kept_binaries = [entry for entry in found.binaries if not binaries.is_among(entry[0], unneeded)]
kept_data = [
    entry
    for entry in found.datas
    if not binaries.is_among(entry[0], unneeded) and not contents.is_unused(PurePath(entry[0]))
]

write_icon_files(ICONS)
write_notice_files(NOTICES, [source for _, source, _ in kept_binaries])
kept_data += [(f"casewright_app/about/licences/{file.name}", str(file), "DATA") for file in NOTICES.iterdir()]

archive = PYZ(found.pure)


def program(name, script, **options):
    scripts = [entry for entry in found.scripts if entry[0] == script or entry[0].startswith("pyi")]
    return EXE(archive, scripts, name=name, exclude_binaries=True, upx=False, **options)


program("probe", "probe")
if sys.platform == "win32":
    from windows_details import version_details

    looks = {"icon": str(ICONS / "casewright.ico"), "version": version_details(VERSION)}
    programs = [
        program("casewright", "start", **looks),
        program("casewright-window", "start", console=False, **looks),
    ]
else:
    programs = [program("casewright", "start", console=sys.platform == "linux")]

folder = COLLECT(
    *programs, list(map(binaries.slimmed, kept_binaries)), kept_data, name="Casewright", upx=False
)

if sys.platform == "darwin":
    import plistlib

    BUNDLE(
        folder,
        name=PROGRAM_FOLDER.name,
        icon=str(ICONS / "casewright.icns"),
        bundle_identifier="app.casewright",
        version=VERSION,
        info_plist=plistlib.loads((HERE / "macos" / "Info.plist").read_bytes()),
    )
