"""Pictures that arrive by dialog, drop or paste. Each function returns the path in the pack, or None."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QMimeData
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from casewright.errors import CasewrightError
from casewright.storage.save import Progress, write_inside
from casewright_editor.document import Document
from casewright_ui import dialogs
from casewright_ui.drops import local_files
from casewright_ui.preferences import Preferences, documents_folder
from casewright_ui.text import tr
from casewright_ui.work import Cancelled, run_with_progress

if TYPE_CHECKING:
    from casewright.pictures import Imported

_LAST_FOLDER = "editor/picture-folder"


def from_dialog(parent: QWidget, document: Document, preferences: Preferences) -> str | None:
    from casewright.pictures import PICTURE_SUFFIXES

    patterns = " ".join(f"*.{suffix} *.{suffix.upper()}" for suffix in PICTURE_SUFFIXES)
    filters = tr("Pictures ({patterns});;All files (*)").format(patterns=patterns)
    start = Path(preferences.get(_LAST_FOLDER, str(documents_folder())))
    file = dialogs.choose_file(parent, tr("Choose a picture"), filters, start)
    if file is None:
        return None
    preferences.set(_LAST_FOLDER, str(file.parent))
    return from_file(parent, document, file)


def from_file(parent: QWidget, document: Document, file: Path) -> str | None:
    from casewright.pictures import import_file

    return _take(parent, document, lambda: import_file(file))


def from_mime(parent: QWidget, document: Document, data: QMimeData) -> str | None:
    from casewright.pictures import import_picture

    if files := local_files(data):
        return from_file(parent, document, files[0])
    image = data.imageData()
    if not isinstance(image, QImage) or image.isNull():
        return None

    def convert() -> "Imported":
        buffer = QBuffer()
        image.save(buffer, "PNG", 90)  # type: ignore[call-overload]
        return import_picture(bytes(buffer.data().data()), "pasted")

    return _take(parent, document, convert)


def _take(parent: QWidget, document: Document, convert: Callable[[], "Imported"]) -> str | None:
    def work(progress: Progress) -> "Imported":
        picture = convert()
        progress(0, 0)
        write_inside(document.scratch, picture.path, picture.data)
        return picture

    try:
        picture = run_with_progress(parent, tr("Importing the picture…"), work)
    except Cancelled:
        return None
    except CasewrightError as error:
        dialogs.tell(parent, tr("The picture cannot be used"), error)
        return None
    if picture.notice:
        dialogs.tell(parent, tr("The picture was shrunk"), picture.notice)
    document.pictures_changed.emit()
    return picture.path
