"""The environment variables of the built program, and of the programs that it starts."""

from collections.abc import MutableMapping


def prepare_surroundings(variables: MutableMapping[str, str]) -> None:
    # PyInstaller points these at our libraries. The browser, the file manager and the bell's player must
    # load their own, and this process has no more need of them.
    for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        variables.pop(name, None)
    if original := variables.pop("LD_LIBRARY_PATH_ORIG", ""):
        variables["LD_LIBRARY_PATH"] = original
