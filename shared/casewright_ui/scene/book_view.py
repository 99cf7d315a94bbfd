"""The story book on screen: paper that scrolls and zooms, with a marker to count by."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from casewright.scene.faces.content import ChapterFace, line_text
from casewright.translation import tr
from casewright_ui import theme
from casewright_ui.pack_language import in_pack_language
from casewright_ui.pictures.browsing import ZOOM_KEYS
from casewright_ui.pictures.painting import draw_text, fill_rounded
from casewright_ui.pictures.view import ZOOM_STEP
from casewright_ui.scene.any_card import paragraph_text
from casewright_ui.scene.book import BookFlow, BookRow
from casewright_ui.scene.stock import outline

_MARGIN = 4.0
# In millimetres. A saved place is rounded.
_NEAR = 0.1
_ZOOMS = (0.5, 4.0)
# In pixels for each millimetre: fitting the width never makes the type absurdly large or small.
_SCALES = (2.3, 4.3)
# Type may be smaller on a sharper screen, up to a point.
_SHARPEST = 1.5
_MARKER_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class BookView(QAbstractScrollArea):
    """`marker` is a paragraph and a line. At zoom 1 the lines fit the width."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Story book"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        # A bar that came and went would change the width, and with it the height that called for it.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.flow = BookFlow(())
        self.marker: tuple[int, int] | None = None
        self.zoom = 1.0
        self._chapters: tuple[ChapterFace, ...] = ()
        self._scale = 1.0
        self._top = 0.0
        self.verticalScrollBar().actionTriggered.connect(self._follow_scroll_bar)

    @property
    def top(self) -> float:
        """How far down the flow the view starts, in millimetres."""
        return self._top

    @property
    def chapter(self) -> int | None:
        """The one that was turned to, or else the one in the middle of the view. At the end, the last."""
        rows = self.flow.rows
        if not rows:
            return None
        first = next((row for row in rows if row.bottom > self._top + _NEAR), rows[-1])
        start = next(row for row in rows if row.chapter == first.chapter)
        if abs(start.top - self._top) < _NEAR:
            return first.chapter
        bar = self.verticalScrollBar()
        if bar.value() == bar.maximum():
            return rows[-1].chapter
        middle = self._top + self.viewport().height() / self._scale / 2
        return next((row for row in rows if row.bottom > middle), rows[-1]).chapter

    @property
    def readable_width(self) -> int:
        """The least width in which whole lines show."""
        return round((self.flow.width + 2 * _MARGIN) * _SCALES[0]) + theme.SCROLL_BAR

    def show_chapters(self, chapters: Sequence[ChapterFace]) -> None:
        if tuple(chapters) != self._chapters:
            self._chapters = tuple(chapters)
            with in_pack_language(self):
                self.flow = BookFlow(chapters)
            texts = (text for c in chapters for text in (c.title, *map(paragraph_text, c.paragraphs)))
            self.viewport().setAccessibleDescription("\n".join(texts))
            self._lay_out()

    def scroll_to(self, top: float) -> None:
        self._top = max(0.0, min(top, self.flow.height))
        self._lay_out()

    def go_to_chapter(self, number: int) -> None:
        self.scroll_to(next((row.top for row in self.flow.rows if row.chapter == number), self._top))

    def set_zoom(self, zoom: float) -> None:
        self.zoom = max(_ZOOMS[0], min(_ZOOMS[1], zoom))
        self._lay_out()
        self.changed.emit()

    def set_marker(self, marker: tuple[int, int] | None) -> None:
        self.marker = marker
        row = self._marked_row()
        description = ""
        if row:
            description = tr(
                "Paragraph {paragraph}, line {line}: {text}",
                paragraph=row.paragraph,
                line=row.line,
                text=line_text(row.text),
            )
        self.setAccessibleDescription(description)
        self.viewport().update()
        self.changed.emit()

    def row_area(self, row: BookRow) -> QRectF:
        """Where a row lies in the viewport."""
        corner = self._origin() + QPointF(0, row.top * self._scale)
        return QRectF(corner.x(), corner.y(), self.flow.width * self._scale, row.height * self._scale)

    def paintEvent(self, event: QPaintEvent) -> None:
        paper = QRectF(self.viewport().rect())
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(paper, QColor(theme.DESK))
            fill_rounded(painter, paper, 6, theme.PAPER)
            if self.hasFocus():
                outline(painter, paper.adjusted(1, 1, -1, -1), 6, theme.AMBER, 2)
            if marked := self._marked_row():
                fill_rounded(
                    painter, self.row_area(marked).adjusted(-4, 0, 6, 0), 3, theme.faded(theme.AMBER, 0.4)
                )
            painter.translate(self._origin())
            painter.scale(self._scale, self._scale)
            if not self.flow.rows:
                draw_text(
                    painter, 0, 8, tr("This case has no story book."), 12, theme.FADED_INK, face="Italic"
                )
            self.flow.paint(painter, (row for row in self.flow.rows if self.row_area(row).intersects(paper)))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        line = self._line_at(event.position().y())
        self.set_marker(None if line == self.marker else line)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.marker and (line := self._line_at(event.position().y())):
            self.set_marker(line)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.set_zoom(self.zoom * ZOOM_STEP ** (event.angleDelta().y() / 240))
        else:
            super().wheelEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _MARKER_STEPS:
            self._move_marker(_MARKER_STEPS[event.key()])
        elif event.key() in ZOOM_KEYS:
            self.set_zoom(self.zoom * ZOOM_KEYS[event.key()])
        elif event.key() == Qt.Key.Key_Home:
            self.set_zoom(1.0)
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        room = self.viewport().size()
        width = self.flow.width + 2 * _MARGIN
        smallest = _SCALES[0] / min(self.devicePixelRatioF(), _SHARPEST)
        largest = _SCALES[1] * theme.reading_size(100) / 100
        self._scale = self.zoom * max(smallest, min(largest, room.width() / width))
        for bar, whole, shown in (
            (self.horizontalScrollBar(), width, room.width()),
            (self.verticalScrollBar(), self.flow.height + 2 * _MARGIN, room.height()),
        ):
            bar.setRange(0, max(0, int(whole * self._scale) - shown))
            bar.setPageStep(shown)
            bar.setSingleStep(round(6 * self._scale))
        self.verticalScrollBar().setValue(round(self._top * self._scale))
        self.viewport().update()

    def _follow_scroll_bar(self) -> None:
        self._top = self.verticalScrollBar().sliderPosition() / self._scale
        self.changed.emit()

    def _origin(self) -> QPointF:
        left = max(_MARGIN * self._scale, (self.viewport().width() - self.flow.width * self._scale) / 2)
        scrolled = QPointF(self.horizontalScrollBar().value(), self.verticalScrollBar().value())
        return QPointF(left, _MARGIN * self._scale) - scrolled

    def _marked_row(self) -> BookRow | None:
        return next(
            (row for row in self.flow.rows if row.line and (row.paragraph, row.line) == self.marker), None
        )

    def _line_at(self, y: float) -> tuple[int, int] | None:
        at = (y - self._origin().y()) / self._scale
        rows = (row for row in self.flow.rows if row.line and row.top <= at < row.bottom)
        return next(((row.paragraph, row.line) for row in rows), None)

    def _move_marker(self, step: int) -> None:
        lines = [row for row in self.flow.rows if row.line]
        if not lines:
            return
        if marked := self._marked_row():
            row = lines[max(0, min(len(lines) - 1, lines.index(marked) + step))]
        else:
            row = next((row for row in lines if self.row_area(row).top() >= 0), lines[-1])
        shown = self.viewport().height() / self._scale
        top = self.verticalScrollBar().value() / self._scale
        self.scroll_to(max(min(top, row.top - 4 * _MARGIN), row.bottom + 2 * _MARGIN - shown))
        self.set_marker((row.paragraph, row.line))
