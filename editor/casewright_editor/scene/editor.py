"""The editor of a Scene case: five tabs, of which only the first is built at once."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QStackedWidget, QTabBar

from casewright.model.scene import CardId, SceneCase
from casewright.problems import Problem, pointer_steps
from casewright.scene.edits.nodes import Steps, index_of
from casewright.translation import tr
from casewright_editor.canvas.canvas import Canvas
from casewright_editor.editing.case_editor import CaseEditor, PageEntries, Part, PartCommand, PartCommands
from casewright_editor.editing.open_pack import Change, OpenPack
from casewright_editor.scene.checklist import ChecklistButton
from casewright_editor.scene.commands import SceneCommands
from casewright_editor.scene.tab import SceneTab, Stretch
from casewright_editor.scene.tab_context import TabContext
from casewright_editor.scene.tabs import TABS
from casewright_ui.preferences import Preferences
from casewright_ui.tasks.progress import breathe, busy
from casewright_ui.widgets.actions import action
from casewright_ui.widgets.basic import Banner, column, frame, named, row
from casewright_ui.widgets.narrow import ToolRow

if TYPE_CHECKING:
    from casewright_editor.scene.find_bar import FindBar

# Long enough for a keystroke, or the picture on opening, to be painted first.
_AFTER_PAINT_MS = 25
# A picture that is missing is never painted.
_LONGEST_WAIT_MS = 600
_BUILD_AHEAD_MS = 900
_NARROWEST_TOOLS = 24
_NARROWEST_SIDE = 280
_LOWEST_TAB = 140
# An editor lower than this has no room for both the search and a tab's own bars.
_LOW = 440


class SceneEditor(CaseEditor[SceneCase]):
    tab: SceneTab

    def __init__(self, open_pack: OpenPack, case: SceneCase, preferences: Preferences) -> None:
        super().__init__(open_pack, case, preferences)
        self.context = TabContext(self)
        self.commands = SceneCommands(self.context)
        self.notice = Banner()
        self._find_bar: FindBar | None = None
        self._checklist = ChecklistButton(self.context)
        self._built_tabs: dict[int, SceneTab] = {}
        self._parts: tuple[Part, ...] = ()
        self._shown = case
        self._catch_up = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._next_build = QTimer(self, singleShot=True, interval=_BUILD_AHEAD_MS)
        self._centres = QStackedWidget()
        self._sides = QStackedWidget()
        # A search or a notice takes its room from the tab, and never pushes the window off the screen.
        self._centres.setMinimumHeight(_LOWEST_TAB)
        self._sides.setMinimumWidth(_NARROWEST_SIDE)
        self.side = self._sides
        self._tab_bar = named(
            QTabBar(expanding=False, usesScrollButtons=False, elideMode=Qt.TextElideMode.ElideRight),
            tr("Pages"),
        )
        self._tab_bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._make_actions()
        # In a narrow window these tools give way first, and then the tabs' titles.
        tools = ToolRow(tr("Search and play"), None, self._find, self.commands.play)
        tools.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        tools.setMinimumWidth(_NARROWEST_TOOLS)
        top = frame(
            row(self._tab_bar, (tools, 1), self.commands.clash_button, self._checklist, spacing=4), "bar"
        )
        top.setContentsMargins(4, 0, 8, 0)
        self._layout = column(top, self.notice, (self._centres, 1), spacing=0)
        self.setLayout(self._layout)

        self._tab_bar.currentChanged.connect(lambda index: self.show_place(TABS[index].keys[:1]))
        self._catch_up.timeout.connect(self._refresh)
        self._next_build.timeout.connect(self._build_ahead)
        self.context.place_wanted.connect(self.show_place)
        self.context.noticed.connect(self.notice.show_message)
        self._built_tabs[0] = self._build(0)
        self._turn_to(0)
        for canvas in self.tab.findChildren(Canvas):
            canvas.installEventFilter(self)
        self._catch_up.start(_LONGEST_WAIT_MS)
        self._next_build.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Whatever needs the compiled case waits until the picture shows."""
        if event.type() == QEvent.Type.Paint and isinstance(watched, Canvas) and watched.picture:
            watched.removeEventFilter(self)
            QTimer.singleShot(_AFTER_PAINT_MS, self, self._compile_ahead)
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()

    def show_case(self, change: Change) -> None:
        before = self._shown
        self._shown = self.case
        self.context.memory.follow(before, self.case)
        if change is Change.TYPED:
            self._catch_up_soon()
            return
        self.notice.hide()
        self._refresh()
        if change is Change.OUT_OF_SIGHT:
            self._reveal(before)

    def parts(self) -> tuple[Part, ...]:
        return self._parts

    def select_part(self, key: str) -> None:
        if key:
            self._open(pointer_steps(key))

    def part_commands(self, key: str) -> PartCommands:
        # The compiler waits until the picture shows, and so do the parts.
        if not self._parts:
            return PartCommands()
        from casewright_editor.scene.part_commands import commands_for

        return commands_for(self.context, key)

    def part_move(self, key: str, beside: str, is_after: bool) -> PartCommand | None:
        from casewright_editor.scene.part_commands import move_for

        return move_for(self.context, key, beside, is_after, shows_it=True)

    def noted_part(self, key: str) -> str:
        index = index_of(self.case.cards, self.context.card)
        return f"/cards/{index}" if key == "/map" and index is not None else key

    def show_played_card(self, card: str) -> None:
        index = self.context.compiled.card_indexes.get(CardId(card))
        if index is None or self.tab.pointer() == f"/cards/{index}":
            return
        self.context.card = CardId(card)
        self.show_place(("map",) if self.tab.pointer() == "/map" else ("cards", index))

    def show_problems(self, problems: list[Problem]) -> None:
        if problems != self.context.problems:
            self.context.problems = problems
            self.commands.show_problems()
            self.tab.show_problems()

    def go_to(self, problem: Problem) -> None:
        self.show_place(pointer_steps(problem.pointer))

    def entries(self) -> PageEntries:
        for_case = [self.commands.play, self.commands.renumber]
        return PageEntries(edit=[self._find], case=for_case, go=self._tab_actions)

    def menus(self) -> list[QMenu]:
        return [self.tab.menu] if self.tab.menu else []

    def use_picture(self, path: str) -> None:
        if not self.tab.take_picture(path):
            self.show_place(("image",))
            self.tab.take_picture(path)

    def show_place(self, steps: Steps, stretch: Stretch | None = None) -> None:
        self._open(steps)
        self.tab.focus(steps, stretch)

    def _open(self, steps: Steps) -> None:
        index = next((i for i, entry in enumerate(TABS) if steps and steps[0] in entry.keys), 0)
        # Building the next tab must not add to the wait for this one.
        self._next_build.start()
        if index not in self._built_tabs:
            with busy(self, tr("Opening the page…")):
                self._built_tabs[index] = self._build(index)
                breathe(self)
        self._turn_to(index)
        self.tab.select(steps)
        self._refresh()

    def _turn_to(self, index: int) -> None:
        tab = self._built_tabs[index]
        self.tab = tab
        with QSignalBlocker(self._tab_bar):
            self._tab_bar.setCurrentIndex(index)
        self._centres.setCurrentWidget(tab)
        self._sides.setCurrentWidget(tab.side)
        self.setFocusProxy(tab)
        self._share_height()
        self.menus_changed.emit()

    def _share_height(self) -> None:
        is_searching = self._find_bar is not None and not self._find_bar.isHidden()
        for bar in self.tab.bars:
            bar.setHidden(is_searching and self.height() < _LOW)

    def _build(self, index: int) -> SceneTab:
        tab = TABS[index].build(self.context)
        self._centres.addWidget(tab)
        self._sides.addWidget(tab.side)
        return tab

    def _build_ahead(self) -> None:
        """One at a time, so that the first click on a tab has less to do."""
        if waiting := [index for index in range(len(TABS)) if index not in self._built_tabs]:
            if self.isVisible() and QGuiApplication.mouseButtons() == Qt.MouseButton.NoButton:
                self._built_tabs[waiting[0]] = self._build(waiting[0])
            self._next_build.start()

    def _compile_ahead(self) -> None:
        """The first compiling is slow, so it has a turn of its own."""
        if self.context.compiled:
            self._catch_up_soon()

    def _catch_up_soon(self) -> None:
        if not 0 <= self._catch_up.remainingTime() <= _AFTER_PAINT_MS:
            self._catch_up.start(_AFTER_PAINT_MS)

    def _refresh(self) -> None:
        from casewright_editor.scene.parts import parts_of

        self._catch_up.stop()
        self.tab.refresh()
        self._checklist.refresh()
        if self._find_bar and self._find_bar.isVisible():
            self._find_bar.refresh()
        self._parts = parts_of(self.context.compiled)
        self.parts_changed.emit()
        self.part_selected.emit(self.tab.pointer())

    def _reveal(self, before: SceneCase) -> None:
        """An undo never changes something out of sight. The map shows everything."""
        from casewright_editor.scene.parts import changed_places

        places = changed_places(before, self.case)
        if places and self.tab.pointer() not in (*places, "/map"):
            self._open(pointer_steps(places[0]))

    def _make_actions(self) -> None:
        self._tab_actions = []
        for number, entry in enumerate(TABS, 1):
            title = tr(entry.title)
            turn = action(self, title, partial(self.show_place, entry.keys[:1]), f"Ctrl+{number}")
            self._tab_actions.append(turn)
            self._tab_bar.setTabToolTip(self._tab_bar.addTab(title), turn.toolTip())
        self._find = action(
            self, tr("Find and replace…"), self._open_find_bar, "Ctrl+F", "Ctrl+H", icon_name="search"
        )

    def _open_find_bar(self) -> None:
        from casewright_editor.scene.find_bar import FindBar

        if self._find_bar is None:
            self._find_bar = FindBar(self.context, self.show_place)
            self._layout.insertWidget(1, self._find_bar)
            self._find_bar.closed.connect(self._share_height)
        self._find_bar.open()
        self._share_height()
