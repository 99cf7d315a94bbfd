"""The story book with its controls, and the notebook. `PaneColumns` says where they lie."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QTextCursor
from PySide6.QtWidgets import QComboBox, QVBoxLayout

from casewright.model.node import JsonObject
from casewright.scene.faces.content import ChapterFace
from casewright.translation import tr
from casewright_player.scene.notebook import Notebook
from casewright_ui.pictures.view import ZOOM_STEP
from casewright_ui.scene.book_view import BookView
from casewright_ui.widgets.actions import action
from casewright_ui.widgets.basic import column, heading, named, row, tool_button


class BookAndNotes(QObject):
    changed = Signal()

    def __init__(self, owner: QObject, tall_book: QAction) -> None:
        super().__init__(owner)
        self.book = BookView()
        self.notebook = Notebook()
        self._chapters = named(QComboBox(), tr("Chapter"))
        self._chapters.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._chapters.activated.connect(lambda: self.book.go_to_chapter(self._chapters.currentData()))
        self.notes_pane = column(heading(tr("Notebook")), (self.notebook, 1), spacing=4)
        self.book_pane = column(self.book, margin=4)
        self.book_tools = self._book_tools(tall_book)
        self.book.changed.connect(self.changed)
        self.book.verticalScrollBar().valueChanged.connect(self._name_chapter_in_view)
        self.book.verticalScrollBar().rangeChanged.connect(self._name_chapter_in_view)
        self.notebook.textChanged.connect(self.changed)

    def show_chapters(self, chapters: tuple[ChapterFace, ...]) -> None:
        self.book.show_chapters(chapters)
        self._chapters.clear()
        for chapter in chapters:
            self._chapters.addItem(f"{chapter.number}. {' '.join(chapter.title.split())}", chapter.number)
        self._name_chapter_in_view()

    def lay_in(self, book_place: QVBoxLayout, notes_place: QVBoxLayout) -> None:
        """There is one book and one notebook, wherever they lie. Their own places are the two panes."""
        if book_place.indexOf(self.book) < 0:
            book_place.addWidget(self.book, 1)
            notes_place.addWidget(self.notebook, 1)
            self.book.show()
            self.notebook.show()

    def go_to_chapter(self, number: int) -> None:
        self.book.go_to_chapter(number)
        self._name_chapter_in_view()

    def layout_to_save(self) -> JsonObject:
        book = self.book
        return {"book_top": round(book.top, 2), "book_zoom": book.zoom, "marker": list(book.marker or ())}

    def restore(self, notes: str, table: JsonObject) -> None:
        """What is missing or damaged in `table` keeps its default."""
        self.notebook.setPlainText(notes)
        self.notebook.moveCursor(QTextCursor.MoveOperation.End)
        self.book.set_zoom(_number(table.get("book_zoom"), 1.0))
        self.book.scroll_to(_number(table.get("book_top"), 0.0))
        match table.get("marker"):
            case [int(paragraph), int(line)]:
                self.book.set_marker((paragraph, line))
            case _:
                self.book.set_marker(None)

    def _book_tools(self, tall_book: QAction) -> QVBoxLayout:
        book = self.book
        smaller = action(book, tr("Smaller type"), lambda: self._zoom(1 / ZOOM_STEP), icon_name="zoom-out")
        larger = action(book, tr("Larger type"), lambda: self._zoom(ZOOM_STEP), icon_name="zoom-in")
        tall = tool_button(tall_book)
        tall.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        buttons = row(tall, None, tool_button(smaller), tool_button(larger), spacing=0)
        return column(heading(tr("Story book")), self._chapters, buttons, spacing=4)

    def _zoom(self, factor: float) -> None:
        self.book.set_zoom(self.book.zoom * factor)

    def _name_chapter_in_view(self) -> None:
        self._chapters.setCurrentIndex(max(0, self._chapters.findData(self.book.chapter)))


def _number(value: object, default: float) -> float:
    return value if isinstance(value, int | float) else default
