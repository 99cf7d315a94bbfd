"""The pack's cases, with the open one's parts beneath it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from PySide6.QtCore import QPoint, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QDrag, QDragMoveEvent, QDropEvent, QFont, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTreeWidget, QTreeWidgetItem

from casewright.common.direction import runs_leftwards
from casewright.model.node import moved_to
from casewright.model.pack import BrokenCase, Entry
from casewright.model.secrets import SecretsCase
from casewright.problems import errors_among
from casewright.translation import tr
from casewright_editor.editing.case_editor import Part, PartCommand
from casewright_editor.editing.open_pack import OpenPack
from casewright_editor.workspace.kinds import icon_of
from casewright_editor.workspace.live_check import LiveCheck
from casewright_ui import theme
from casewright_ui.text import plain_tooltip
from casewright_ui.widgets.basic import with_role
from casewright_ui.widgets.icons import icon

_KEY = Qt.ItemDataRole.UserRole
_CASE_ROW = QSize(0, 32)
_DRAG_OFFSET = QPoint(-16, -14)


def title_of(case: Entry) -> str:
    if isinstance(case, BrokenCase):
        return tr("Unreadable: {file}", file=case.id + ".json")
    return " ".join(case.title.split()) or tr("Untitled")


class Outline(QTreeWidget):
    """Row 0 is the pack itself, and row n + 1 is case n."""

    part_chosen = Signal(str)

    def __init__(
        self, open_pack: OpenPack, check: LiveCheck, part_move: Callable[[str, str, bool], PartCommand | None]
    ) -> None:
        """`part_move` is the open page's."""
        super().__init__()
        self._part_move = part_move
        # The height at which a dragged part would land.
        self._drop_line: int | None = None
        self.setAccessibleName(tr("Cases"))
        self._open_pack = open_pack
        self._check = check
        self._shown: list[Entry] = []
        self._marks: dict[str, tuple[int, int]] = {}
        self._parts: tuple[Part, ...] = ()
        self._parts_owner: QTreeWidgetItem | None = None
        self._filter = ""
        self._is_pressed = False
        with_role(self, "reading")
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setIndentation(14)
        self.setIconSize(QSize(18, 18))
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        # As wide as the numbers in sight, which leaves the titles all the rest.
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.header().setResizeContentsPrecision(0)
        self.setDragDropMode(QAbstractItemView.DragDropMode.InternalMove)
        self.addTopLevelItem(_pack_row())
        self.currentItemChanged.connect(self._follow_user)
        check.updated.connect(self._mark_problems)

    def refresh(self, parts: tuple[Part, ...]) -> None:
        open_pack = self._open_pack
        with QSignalBlocker(self):
            ids = [case.id for case in open_pack.pack.cases]
            if ids != [case.id for case in self._shown]:
                self._exchange_rows()
            _set_text(self._row(0), " ".join(open_pack.pack.title.split()) or tr("Untitled pack"))
            for index, case in enumerate(open_pack.pack.cases):
                if self._shown[index] is not case:
                    self._shown[index] = case
                    _describe_case(self._row(index + 1), case)
            self._show_parts(
                self._row(ids.index(open_pack.current) + 1 if open_pack.current in ids else 0), parts
            )

    @property
    def current_part(self) -> str:
        """The selected part's key, or "" on the row of a case or of the pack."""
        return str(self.currentIndex().siblingAtColumn(0).data(_KEY) or "")

    def select_part(self, key: str) -> None:
        owner = self._parts_owner
        if owner is None:
            return
        item = next((each for each in _descendants(owner) if each.data(0, _KEY) == key), owner)
        with QSignalBlocker(self):
            self.setCurrentItem(item)

    def set_filter(self, text: str) -> None:
        self._filter = text.casefold().strip()
        for index, case in enumerate(self._shown):
            self._row(index + 1).setHidden(self._filter not in _row_text(case).casefold())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # Opening a case folds the last one's parts away, which would move the rows under a drag.
        self._is_pressed = event.button() == Qt.MouseButton.LeftButton
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self._end_press()

    def startDrag(self, actions: Qt.DropAction) -> None:
        self.setDropIndicatorShown(not self.current_part)
        drag = QDrag(self)
        drag.setMimeData(self.model().mimeData(self.selectedIndexes()))
        drag.setPixmap(self.viewport().grab(self.visualRect(self.currentIndex().siblingAtColumn(0))))
        # Qt's own picture of the row would cover the line that shows where it lands.
        drag.setHotSpot(_DRAG_OFFSET)
        drag.exec(actions)
        self._show_drop_line(None)
        self._end_press()

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        super().dragMoveEvent(event)
        if self.current_part:
            move, line = self._drop_at(event.position().toPoint())
            event.setAccepted(move is not None)
            self._show_drop_line(line if move else None)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._drop_line is not None:
            with QPainter(self.viewport()) as painter:
                left = 2 * self.indentation()
                painter.fillRect(left, self._drop_line - 1, self.width(), 3, QColor(theme.AMBER))

    def dropEvent(self, event: QDropEvent) -> None:
        """The drop is an edit to the pack, which the rows then follow."""
        event.setDropAction(Qt.DropAction.IgnoreAction)
        pack = self._open_pack.pack
        position = event.position().toPoint()
        if self.current_part:
            if move := self._drop_at(position)[0]:
                move.run()
            return
        target = self.itemAt(position)
        moving = self.currentIndex().row() - 1
        if moving < 0:
            return
        gap = len(pack.cases)
        if target is not None:
            is_below = target.parent() is not None or position.y() > self.visualItemRect(target).center().y()
            target_row = self.indexOfTopLevelItem(_top_of(target))
            gap = target_row if is_below else max(0, target_row - 1)
        if gap > moving:
            gap -= 1
        cases = moved_to(pack.cases, moving, gap)
        self._open_pack.edit(
            tr("Reorder the cases"), replace(pack, cases=cases), select=pack.cases[moving].id
        )

    def _drop_at(self, position: QPoint) -> tuple[PartCommand | None, int]:
        """What dropping the current part there does, and the edge of the row at which it would land."""
        target = self.itemAt(position)
        if target is None or not target.data(0, _KEY):
            return None, 0
        area = self.visualItemRect(target)
        is_after = position.y() > area.center().y()
        # A heading stands for the place before its first row.
        if first := target.child(0):
            return self._sibling_move(first, False), area.bottom()
        return self._sibling_move(target, is_after), area.bottom() if is_after else area.top()

    def _sibling_move(self, target: QTreeWidgetItem, is_after: bool) -> PartCommand | None:
        if self.indexFromItem(target).parent() != self.currentIndex().parent():
            return None
        return self._part_move(self.current_part, target.data(0, _KEY), is_after)

    def _show_drop_line(self, line: int | None) -> None:
        self._drop_line = line
        self.viewport().update()

    def _end_press(self) -> None:
        if self._is_pressed:
            self._is_pressed = False
            self._follow_user(self.currentItem())

    def _row(self, index: int) -> QTreeWidgetItem:
        item = self.topLevelItem(index)
        assert item is not None
        return item

    def _exchange_rows(self) -> None:
        """Only those that differ: making hundreds anew would hold up the window."""
        scrolled = self.verticalScrollBar().value()
        if self._parts_owner is not None:
            self._parts_owner.takeChildren()
        self._parts_owner = None
        cases = self._open_pack.pack.cases
        matcher = SequenceMatcher(None, [case.id for case in self._shown], [case.id for case in cases])
        for change, old_start, old_end, start, end in reversed(matcher.get_opcodes()):
            if change == "equal":
                continue
            for case in self._shown[old_start:old_end]:
                self.takeTopLevelItem(old_start + 1)
                self._marks.pop(case.id, None)
            self.insertTopLevelItems(old_start + 1, [_case_row(case) for case in cases[start:end]])
            self._shown[old_start:old_end] = cases[start:end]
        if self._filter:
            self.set_filter(self._filter)
        self.verticalScrollBar().setValue(scrolled)
        self._mark_problems()

    def _show_parts(self, owner: QTreeWidgetItem, parts: tuple[Part, ...]) -> None:
        if owner is not self._parts_owner:
            if self._parts_owner is not None:
                self._parts_owner.takeChildren()
            self._parts_owner = owner
            self._parts = ()
            self.setCurrentItem(owner)
        if parts != self._parts:
            current = self.current_part
            _update_children(owner, self._parts, parts)
            self._parts = parts
            owner.setExpanded(True)
            if self.current_part != current:
                self.select_part(current)

    def _mark_problems(self) -> None:
        for index, case in enumerate(self._shown):
            problems = self._check.of_case(case.id) or []
            errors = len(errors_among(problems))
            mark = (errors, len(problems))
            if self._marks.get(case.id, (0, 0)) == mark:
                continue
            self._marks[case.id] = mark
            item = self._row(index + 1)
            item.setText(1, str(len(problems) or ""))
            sign = icon("error", theme.DANGER) if errors else icon("warning", theme.AMBER)
            item.setData(1, Qt.ItemDataRole.DecorationRole, sign if problems else None)

    def _follow_user(self, item: QTreeWidgetItem | None) -> None:
        if item is not None and not self._is_pressed:
            key = item.data(0, _KEY) or ""
            index = self.indexOfTopLevelItem(_top_of(item))
            case_id = self._shown[index - 1].id if index else None
            if case_id != self._open_pack.current:
                self._open_pack.select(case_id)
            self.part_chosen.emit(key)


def _set_text(item: QTreeWidgetItem, text: str) -> None:
    """A list lays every row out rightwards, unless its text is embedded the other way."""
    is_leftwards = runs_leftwards(text)
    side = Qt.AlignmentFlag.AlignRight if is_leftwards else Qt.AlignmentFlag.AlignLeft
    item.setText(0, f"\N{RIGHT-TO-LEFT EMBEDDING}{text}" if is_leftwards else text)
    item.setTextAlignment(0, side | Qt.AlignmentFlag.AlignVCenter)


def _row_text(case: Entry) -> str:
    if isinstance(case, SecretsCase) and (private := " ".join(case.private_title.split())):
        return f"{private} · {title_of(case)}"
    return title_of(case)


def _blank_row() -> QTreeWidgetItem:
    item = QTreeWidgetItem()
    item.setSizeHint(0, _CASE_ROW)
    item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsDropEnabled)
    return item


def _pack_row() -> QTreeWidgetItem:
    item = _blank_row()
    item.setIcon(0, icon("folder", theme.AMBER))
    bold = QFont()
    bold.setBold(True)
    item.setFont(0, bold)
    item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsDragEnabled)
    return item


def _case_row(case: Entry) -> QTreeWidgetItem:
    item = _blank_row()
    _describe_case(item, case)
    return item


def _describe_case(item: QTreeWidgetItem, case: Entry) -> None:
    text = _row_text(case)
    _set_text(item, text)
    item.setToolTip(0, plain_tooltip(text))
    item.setIcon(0, icon_of(case))


def _update_children(owner: QTreeWidgetItem, old: Sequence[Part], new: Sequence[Part]) -> None:
    """Rows are reused in place, so that typing neither scrolls nor folds the tree."""
    while owner.childCount() > len(new):
        owner.takeChild(owner.childCount() - 1)
    for index, part in enumerate(new):
        before = old[index] if index < len(old) else None
        if part == before:
            continue
        item = owner.child(index) or QTreeWidgetItem(owner)
        item.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable)
        if part.is_movable:
            item.setFlags(item.flags() | Qt.ItemFlag.ItemIsDragEnabled)
        item.setData(0, _KEY, part.key)
        _set_text(item, " ".join(part.text.split()))
        item.setToolTip(0, plain_tooltip(part.text))
        item.setData(0, Qt.ItemDataRole.DecorationRole, icon(part.icon, theme.MUTED) if part.icon else None)
        item.setText(1, part.detail)
        item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        item.setForeground(1, theme.faded(theme.MUTED, 1))
        _update_children(item, before.children if before else (), part.children)


def _descendants(item: QTreeWidgetItem) -> Iterator[QTreeWidgetItem]:
    for index in range(item.childCount()):
        if child := item.child(index):
            yield child
            yield from _descendants(child)


def _top_of(item: QTreeWidgetItem) -> QTreeWidgetItem:
    parent = item.parent()
    return item if parent is None else _top_of(parent)
