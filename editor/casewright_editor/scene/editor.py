"""The editor of a Scene case: five pages under one row of tabs, of which only the first is built at once."""

from contextlib import nullcontext
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QStackedWidget, QTabBar, QWidget

from casewright.problems import Problem, pointer_steps
from casewright.scene.model import SceneCase
from casewright_editor.canvas.canvas import Canvas
from casewright_editor.case_editor import CaseEditor, Part
from casewright_editor.document import Document
from casewright_editor.scene.checklist import ChecklistButton
from casewright_editor.scene.commands import SceneCommands
from casewright_editor.scene.edits.nodes import Steps
from casewright_editor.scene.session import Session
from casewright_editor.scene.sheet import Sheet, Stretch
from casewright_ui.actions import action, fill_menu
from casewright_ui.preferences import Preferences
from casewright_ui.text import tr
from casewright_ui.widgets import Banner, column, frame, named, row, tool_button
from casewright_ui.work import busy

if TYPE_CHECKING:
    from casewright_editor.scene.find_bar import FindBar

# Long enough for a keystroke, or the picture on opening, to be painted first.
_AFTER_PAINT_MS = 25
# A picture that is missing is never painted.
_LONGEST_WAIT_MS = 600
_BUILD_AHEAD_MS = 900


class _Tab(NamedTuple):
    package: str
    sheet: str
    # The first steps of the pointers that lead to it.
    keys: tuple[str, ...]


_TABS = (
    _Tab("picture", "PictureSheet", ("image", "fields", "objects")),
    _Tab("story", "StorySheet", ("chapters",)),
    _Tab("cards", "CardsSheet", ("cards", "start")),
    _Tab("map", "MapSheet", ("map",)),
    _Tab("details", "DetailsSheet", ("title", "case_file", "line_width", "reputation")),
)


class SceneEditor(CaseEditor[SceneCase]):
    sheet: Sheet

    def __init__(self, document: Document, case: SceneCase, preferences: Preferences) -> None:
        super().__init__(document, case, preferences)
        self.session = Session(self)
        self.commands = SceneCommands(self.session)
        self.notice = Banner()
        self._find_bar: FindBar | None = None
        self._checklist = ChecklistButton(self.session)
        self._sheets: dict[int, Sheet] = {}
        self._parts: tuple[Part, ...] = ()
        self._shown = case
        self._catch_up = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._centres, self._sides = QStackedWidget(), QStackedWidget()
        self.side = self._sides
        self._tabs = named(QTabBar(expanding=False, usesScrollButtons=False), tr("Pages"))
        self._tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._sheet_menus, self._menu = [QMenu(self) for _ in _TABS], self._make_menu()
        tools = map(tool_button, (self._find, self.commands.play))
        top = frame(
            row(self._tabs, None, self.commands.clash_button, self._checklist, *tools, spacing=4), "bar"
        )
        top.setContentsMargins(4, 0, 8, 0)
        self._layout = column(top, self.notice, (self._centres, 1), spacing=0)
        self.setLayout(self._layout)

        self._tabs.currentChanged.connect(lambda index: self.show_place(_TABS[index].keys[:1]))
        self._catch_up.timeout.connect(self._refresh)
        self.session.place_wanted.connect(self.show_place)
        self.session.noticed.connect(self.notice.show_message)
        self._turn_to(0)
        for canvas in self.sheet.findChildren(Canvas):
            canvas.installEventFilter(self)
        self._catch_up.start(_LONGEST_WAIT_MS)
        QTimer.singleShot(_BUILD_AHEAD_MS, self, self._build_ahead)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Whatever needs the compiled case waits until the picture shows."""
        if event.type() == QEvent.Type.Paint and isinstance(watched, Canvas) and watched.picture:
            watched.removeEventFilter(self)
            self._catch_up_soon()
        return False

    def show_case(self, origin: object) -> None:
        before, self._shown = self._shown, self.case
        if isinstance(origin, QWidget):
            self._catch_up_soon()
            return
        self.notice.hide()
        self._refresh()
        if origin is None:
            self._reveal(before)

    def parts(self) -> tuple[Part, ...]:
        return self._parts

    def select_part(self, key: str) -> None:
        if key:
            self._open(pointer_steps(key))

    def show_problems(self, problems: list[Problem]) -> None:
        if problems != self.session.problems:
            self.session.problems = problems
            self.commands.show_problems()
            self.sheet.show_problems()

    def go_to(self, problem: Problem) -> None:
        self.show_place(pointer_steps(problem.pointer))

    def menus(self) -> list[QMenu]:
        return [self._menu, *self._sheet_menus]

    def use_picture(self, path: str) -> None:
        if not self.sheet.take_picture(path):
            self.show_place(("image",))
            self.sheet.take_picture(path)

    def show_place(self, steps: Steps, stretch: Stretch | None = None) -> None:
        self._open(steps)
        self.sheet.focus(steps, stretch)

    def _open(self, steps: Steps) -> None:
        index = next((i for i, tab in enumerate(_TABS) if steps and steps[0] in tab.keys), 0)
        with nullcontext() if index in self._sheets else busy(self, tr("Opening the page…")):
            self._turn_to(index)
            self.sheet.select(steps)
            self._refresh()

    def _turn_to(self, index: int) -> None:
        if index not in self._sheets:
            self._sheets[index] = self._build(index)
        self.sheet = sheet = self._sheets[index]
        with QSignalBlocker(self._tabs):
            self._tabs.setCurrentIndex(index)
        self._centres.setCurrentWidget(sheet)
        self._sides.setCurrentWidget(sheet.side)
        self.setFocusProxy(sheet)
        # An action in the menu bar keeps its key even while its page is hidden, so the menu follows the page.
        for number, menu in enumerate(self._sheet_menus):
            menu.menuAction().setVisible(number == index and not menu.isEmpty())

    def _build(self, index: int) -> Sheet:
        tab, menu = _TABS[index], self._sheet_menus[index]
        sheet: Sheet = getattr(import_module(f"{__package__}.{tab.package}.sheet"), tab.sheet)(self.session)
        menu.setTitle(sheet.menu.title())
        menu.addActions(sheet.menu.actions())
        self._centres.addWidget(sheet)
        self._sides.addWidget(sheet.side)
        return sheet

    def _build_ahead(self) -> None:
        """One page at a time, so that the first click on a tab has less to do."""
        if waiting := [index for index in range(len(_TABS)) if index not in self._sheets]:
            if self.isVisible() and QGuiApplication.mouseButtons() == Qt.MouseButton.NoButton:
                self._sheets[waiting[0]] = self._build(waiting[0])
            QTimer.singleShot(_BUILD_AHEAD_MS, self, self._build_ahead)

    def _catch_up_soon(self) -> None:
        if not 0 <= self._catch_up.remainingTime() <= _AFTER_PAINT_MS:
            self._catch_up.start(_AFTER_PAINT_MS)

    def _refresh(self) -> None:
        from casewright_editor.scene.parts import parts_of

        self._catch_up.stop()
        self.sheet.refresh()
        self._checklist.refresh()
        if self._find_bar and self._find_bar.isVisible():
            self._find_bar.refresh()
        self._parts = parts_of(self.session.compiled)
        self.parts_changed.emit()
        self.part_selected.emit(self.sheet.pointer())

    def _reveal(self, before: SceneCase) -> None:
        """An undo never changes something out of sight. The map shows everything."""
        from casewright_editor.scene.parts import changed_places

        places = changed_places(before, self.case)
        if places and self.sheet.pointer() not in (*places, "/map"):
            self._open(pointer_steps(places[0]))

    def _make_menu(self) -> QMenu:
        titles = (tr("Scene"), tr("Story book"), tr("Cards"), tr("Map"), tr("Details"))
        pages = []
        for number, (title, tab) in enumerate(zip(titles, _TABS, strict=True), 1):
            pages.append(action(self, title, partial(self.show_place, tab.keys[:1]), f"Alt+{number}"))
            self._tabs.setTabToolTip(self._tabs.addTab(title), pages[-1].toolTip())
        self._find = action(
            self, tr("Find and replace…"), self._open_find_bar, "Ctrl+F", "Ctrl+H", icon_name="search"
        )
        entries = [*pages, None, self._find, self.commands.renumber, None, self.commands.play]
        return fill_menu(QMenu(tr("&Investigation"), self), entries)

    def _open_find_bar(self) -> None:
        from casewright_editor.scene.find_bar import FindBar

        if self._find_bar is None:
            self._find_bar = FindBar(self.session, self.show_place)
            self._layout.insertWidget(1, self._find_bar)
        self._find_bar.open()
