"""The controls of a layer's properties: a number, a colour, and a grid of words."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QSignalBlocker, Qt
from PySide6.QtGui import QColor, QFocusEvent, QIcon, QPixmap, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QColorDialog,
    QDoubleSpinBox,
    QHeaderView,
    QLineEdit,
    QMenu,
    QPushButton,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from casewright.model.layers import CREAM
from casewright.model.marks import INK
from casewright.pictures.composing.stationery import palettes
from casewright.translation import tr, translatable
from casewright_editor.editing.text_field import TextField, passes_undo_on
from casewright_ui import theme
from casewright_ui.widgets.icons import icon

_COLOURS = {
    INK: translatable("Black"),
    palettes.NIGHT: translatable("Blue ink"),
    palettes.SLATE: translatable("Slate"),
    palettes.DEEP_TEAL: translatable("Teal"),
    palettes.SAGE: translatable("Sage"),
    palettes.WALNUT: translatable("Walnut"),
    palettes.WINE: translatable("Wine"),
    palettes.RED: translatable("Red"),
    palettes.AMBER: translatable("Amber"),
    palettes.STRAW: translatable("Straw"),
    palettes.KHAKI: translatable("Khaki"),
    CREAM: translatable("Cream"),
    "#ffffff": translatable("White"),
}
_MOST_ROWS_IN_SIGHT = 8
_NARROWEST_COLUMN = 56

Cells = tuple[tuple[str, ...], ...]


class AmountBox(QDoubleSpinBox):
    """`on_set` runs on Enter or a step, never for the digits on the way to a number."""

    def __init__(self, name: str, least: float, most: float, on_set: Callable[[float], object]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setDecimals(0)
        self.setRange(least, most)
        self.setKeyboardTracking(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(72)
        self.valueChanged.connect(on_set)

    def show_amount(self, amount: float) -> None:
        with QSignalBlocker(self):
            self.setValue(amount)

    def event(self, event: QEvent) -> bool:
        return not passes_undo_on(event) and super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class ColourButton(QPushButton):
    """It offers the papers' colours, and any other. With `without`, it also offers none, by that name."""

    def __init__(self, name: str, on_pick: Callable[[str | None], object], without: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setAutoDefault(False)
        self._on_pick = on_pick
        self._without = without
        self._colour: str | None = None
        menu = QMenu(self)
        if without:
            menu.addAction(without, partial(on_pick, None))
        for colour, colour_name in _COLOURS.items():
            entry = menu.addAction(_swatch(colour), tr(colour_name), partial(on_pick, colour))
            entry.setIconVisibleInMenu(True)
        menu.addAction(tr("Another colour…"), self._ask)
        self.setMenu(menu)

    def show_colour(self, colour: str | None) -> None:
        self._colour = colour
        if colour is None:
            self.setIcon(icon("close"))
            self.setText(self._without)
        else:
            self.setIcon(_swatch(colour))
            self.setText(tr(_COLOURS[colour]) if colour in _COLOURS else colour)

    def _ask(self) -> None:
        chosen = QColorDialog.getColor(QColor((self._colour or INK)[:7]), self, self.accessibleName())
        if chosen.isValid():
            self._on_pick(chosen.name())


class OvertypedField(TextField):
    """Arriving by Tab selects its words, so that typing replaces them."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.selectAll()


class _CellField(QLineEdit):
    def event(self, event: QEvent) -> bool:
        return not passes_undo_on(event) and super().event(event)


class _TypingDelegate(QStyledItemDelegate):
    """Passes on each keystroke, so that the picture follows the typing."""

    def createEditor(
        self, parent: QWidget, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QWidget:
        field = _CellField(parent)
        field.setAccessibleName(tr("Cell"))
        field.setStyleSheet("padding: 0 2px; border-radius: 0;")
        field.textEdited.connect(lambda: self.commitData.emit(field))
        return field

    def setEditorData(self, editor: QWidget, index: QModelIndex | QPersistentModelIndex) -> None:
        # Setting the same text again would select it, and the next key would replace it.
        if isinstance(editor, QLineEdit) and editor.text() != index.data():
            editor.setText(index.data())


class CellGrid(QTableWidget):
    """Typing replaces a cell, and Tab goes on to the next, and out of the last."""

    def __init__(self, name: str, on_edit: Callable[[int, int, str], object]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setItemDelegate(_TypingDelegate(self))
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 12)
        self.horizontalHeader().hide()
        self.horizontalHeader().setMinimumSectionSize(_NARROWEST_COLUMN)
        self.itemChanged.connect(lambda item: on_edit(item.row(), item.column(), item.text()))

    def show_cells(self, cells: Sequence[Sequence[str]]) -> None:
        columns = max(map(len, cells), default=0)
        with QSignalBlocker(self):
            self.setRowCount(len(cells))
            self.setColumnCount(columns)
            for row, texts in enumerate(cells):
                for column in range(columns):
                    text = texts[column] if column < len(texts) else ""
                    item = self.item(row, column)
                    if item is None:
                        self.setItem(row, column, QTableWidgetItem(text))
                    elif item.text() != text:
                        item.setText(text)
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        if columns:
            header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        height = min(len(cells), _MOST_ROWS_IN_SIGHT) * self.verticalHeader().defaultSectionSize() + 4
        if columns > 4:
            height += theme.SCROLL_BAR
        self.setFixedHeight(height)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self.currentRow() >= 0:
            self.setCurrentCell(self.currentRow(), self.currentColumn())

    def focusNextPrevChild(self, next: bool) -> bool:
        if self._is_at_end(forwards=next):
            self.clearSelection()
            return self.parentWidget().focusNextPrevChild(next)  # type: ignore[union-attr]
        return super().focusNextPrevChild(next)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        hints = QAbstractItemDelegate.EndEditHint
        super().closeEditor(editor, hints.NoHint)
        if hint in (hints.EditNextItem, hints.EditPreviousItem):
            self.focusNextPrevChild(hint == hints.EditNextItem)

    def _is_at_end(self, *, forwards: bool) -> bool:
        end = (self.rowCount() - 1, self.columnCount() - 1) if forwards else (0, 0)
        return (self.currentRow(), self.currentColumn()) == end


def _swatch(colour: str) -> QIcon:
    pixmap = QPixmap(16, 16)
    pixmap.fill(QColor(colour[:7]))
    return QIcon(pixmap)
