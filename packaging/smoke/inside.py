"""The part of the smoke test that runs on the built program's own modules, through the probe.

Its argument is a JSON file: the import statements of the source, and what the source makes of some texts.
"""

import json
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from PySide6.QtCore import QCollator, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFontDatabase, QImageReader
from PySide6.QtWidgets import QApplication

from casewright.model.secrets import SecretsCase
from casewright.resources import IS_BUILT, sample_packs
from casewright.storage.load import load_pack
from casewright.translation import ENGLISH, interface_languages
from casewright_app.about.notices import notices
from casewright_app.window import Window
from casewright_player.phone.page import phone_page
from casewright_player.phone.server import PhoneServer
from casewright_ui import theme
from casewright_ui.pictures.cache import PictureCache, Pictures


def library_results() -> dict[str, Any]:
    """Each library that reads data of its own, at work. The source must give the same."""
    import snowballstemmer
    from icu4py.breakers import CharacterBreaker, LineBreaker

    from casewright.common import spelling

    texts = ["กาลครั้งหนึ่งนานมาแล้ว", "灯台の鍵は、どこですか。", "ភាសាខ្មែរ ພາສາລາວ", "well-lit שלום 👩‍🚀"]
    collator = QCollator(QLocale("sv"))
    return {
        "lines": [list(LineBreaker(text, "")) for text in texts],
        "letters": [list(CharacterBreaker(text, "")) for text in texts],
        "order": [collator.compare(*pair) < 0 for pair in (("a", "B"), ("ä", "z"))],
        "stems": [snowballstemmer.stemmer(name).stemWord("lampen") for name in snowballstemmer.algorithms()],
        "spelling": [spelling.load_dictionary(name).suggestions("hotell") for name in spelling.LANGUAGES],
        "languages": interface_languages(),
    }


def check_imports(statements: list[str]) -> None:
    """Late imports too, which would otherwise fail only when their feature is first used."""
    for statement in statements:
        exec(statement, {})


def check_qt() -> None:
    assert {"IBM Plex Serif", "IBM Plex Sans", "IBM Plex Mono"} <= set(QFontDatabase.families())
    formats = {name.toStdString() for name in QImageReader.supportedImageFormats()}
    assert {"svg", "jpeg", "png"} <= formats, formats
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for language in set(interface_languages()) - {ENGLISH}:
        assert QTranslator().load(QLocale(language), "qtbase", "_", folder), language


def check_notices() -> None:
    texts = "".join(notices().values())
    for words in ("GNU LESSER GENERAL PUBLIC", "PYTHON SOFTWARE FOUNDATION", "SIL OPEN FONT", "NumPy"):
        assert words in texts, words
    # What Qt.txt says is where.
    for name, words in (("Qt,", "HarfBuzz"), ("icu4py", "ICU"), ("pillow", "libtiff"), ("pillow", "libwebp")):
        (text,) = (text for title, text in notices().items() if title.startswith(name))
        assert words.lower() in text.lower(), words


def check_phone(app: QApplication) -> None:
    stored = load_pack(Path("night-files"))
    card = stored.pack.cases[0]
    assert isinstance(card, SecretsCase)
    server = PhoneServer(app, phone_page(card, Pictures(stored.source, PictureCache(app))))
    server.listen("127.0.0.1")
    link = urlsplit(server.url)

    def fetch() -> bytes:
        phone = HTTPConnection(link.netloc, timeout=60)
        phone.request("GET", link.path)
        return phone.getresponse().read()

    page = ThreadPoolExecutor(1).submit(fetch)
    while wait([page], 0.01).not_done:
        app.processEvents()
    server.stop()
    assert card.name.encode() in page.result()


def play_and_edit_samples(app: QApplication) -> None:
    failures = []
    sys.excepthook = lambda kind, error, traceback: failures.append(error)
    window = Window()
    window.show()
    for location in sample_packs():
        stored = load_pack(location)
        window.play(location, stored.pack.cases[0].id)
        app.processEvents()
        assert window.table is not None, location
    for location in (Path("first-case"), Path("night-files")):
        window.edit_path(location.resolve())
        app.processEvents()
        assert window.editor.workspace is not None, location
    window.close()
    sys.excepthook = sys.__excepthook__
    assert not failures, failures


def main() -> None:
    expected = json.loads(Path(sys.argv[1]).read_bytes())
    assert IS_BUILT
    app = QApplication([])
    theme.install(app)
    check_imports(expected["imports"])
    check_qt()
    check_notices()
    assert library_results() == expected["results"], library_results()
    check_phone(app)
    play_and_edit_samples(app)


if __name__ == "__main__":
    main()
