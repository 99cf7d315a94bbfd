"""Help > Manual: the pages of `docs/`, read in a window of their own."""

import re
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt
from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtGui import (
    QCursor,
    QDesktopServices,
    QGuiApplication,
    QImage,
    QKeySequence,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtWidgets import QLineEdit, QTextBrowser, QToolTip, QWidget

from casewright.resources import MANUAL
from casewright.translation import tr
from casewright_ui import theme
from casewright_ui.widgets.actions import action
from casewright_ui.widgets.basic import column, named, row, tool_button

_SEARCH_WIDTH = 240
CONTENTS = "README.md"

_MARGIN = 28
_WIDEST_PICTURE = 860
_STYLE = f"""
body {{ font-size: 15px; }}
h1, h2, h3 {{ font-family: "IBM Plex Serif"; margin-top: 24px; }}
a {{ color: #1d4f8c; }}
code, pre {{ font-family: "IBM Plex Mono"; font-size: 13px; }}
table {{ border-collapse: collapse; margin: 12px 0; }}
th {{ text-align: left; }}
th, td {{ padding: 6px 12px 6px 0; border-bottom: 1px solid {theme.PAPER_SHADE}; }}
"""


class ManualWindow(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(tr("Manual"))
        self.reader = named(PageReader(), tr("Page of the manual"))
        keys = QKeySequence.StandardKey
        back = action(self, tr("Back"), self.reader.backward, keys.Back, icon_name="back")
        contents = action(self, tr("Contents"), lambda: self.open_page(CONTENTS), icon_name="list")
        self.reader.backwardAvailable.connect(back.setEnabled)
        self._wanted = named(QLineEdit(), tr("Find on this page"))
        self._wanted.setPlaceholderText(tr("Find on this page"))
        self._wanted.setMinimumWidth(_SEARCH_WIDTH)
        self._wanted.returnPressed.connect(self._find_next)
        action(self, tr("Find on this page"), self._wanted.setFocus, keys.Find)
        action(self, tr("Close"), self.close, keys.Close, "Esc")
        bar = row(tool_button(back), tool_button(contents), None, self._wanted, margin=theme.GRID)
        self.setLayout(column(bar, (self.reader, 1), spacing=0))
        room = self.screen().availableSize()
        self.resize(min(960, room.width()), round(room.height() * 0.85))

    def open_page(self, name: str) -> None:
        self.show()
        self.reader.show_link(QUrl.fromLocalFile(MANUAL / name))
        self.raise_()
        self.activateWindow()
        self.reader.setFocus()

    def _find_next(self) -> None:
        if not self.reader.find(self._wanted.text()):
            self.reader.moveCursor(QTextCursor.MoveOperation.Start)
            self.reader.find(self._wanted.text())


class PageReader(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setOpenLinks(False)
        self.setStyleSheet(f"QTextBrowser {{ background: {theme.PAPER}; color: {theme.INK}; border: none; }}")
        self.document().setDefaultStyleSheet(_STYLE)
        self.document().setDocumentMargin(_MARGIN)
        self.anchorClicked.connect(self.show_link)

    def show_link(self, link: QUrl) -> None:
        target = self.source().resolved(link)
        if not target.isLocalFile():
            QDesktopServices.openUrl(target)
        elif target.fileName().endswith(".md"):
            self.setSource(target, QTextDocument.ResourceType.HtmlResource)
        else:
            self._copy_picture(target)

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        if kind == QTextDocument.ResourceType.ImageResource.value:
            return self._picture(MANUAL / QUrl(name).path())
        return page_html((MANUAL / QUrl(name).fileName()).read_text(encoding="utf-8"))

    def _copy_picture(self, file: QUrl) -> None:
        """An installed program's samples lie where no designer would look for them."""
        data = QMimeData()
        data.setUrls([file])
        QGuiApplication.clipboard().setMimeData(data)
        QToolTip.showText(QCursor.pos(), tr("The picture is on the clipboard."))

    def _picture(self, file: Path) -> QImage:
        """Scaled here, since the document would scale it roughly."""
        picture = QImage(file)
        room = min(_WIDEST_PICTURE, self.viewport().width() - 3 * _MARGIN)
        scale = self.devicePixelRatioF()
        width = round(min(room, picture.width()) * scale)
        picture = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(scale)
        return picture


def page_html(markdown: str) -> str:
    """Qt reads Markdown too, but cannot style it, and gives its headings no anchors."""
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = parser.parse(markdown)
    for opening, content in pairwise(tokens):
        if opening.type == "heading_open":
            opening.attrSet("id", re.sub(r"[^\w\- ]", "", content.content.lower()).replace(" ", "-"))
    return f"<body>{parser.renderer.render(tokens, parser.options, {})}</body>"
