"""One open pack on screen: its outline, the selected case's editor, and the problems."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QPoint, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from casewright.model.ids import CaseId
from casewright.model.pack import BrokenCase, Case
from casewright.problems import Problem, errors_among
from casewright.translation import tr
from casewright_editor.editing.case_editor import CaseEditor, PartCommands, WorkspacePage
from casewright_editor.editing.open_pack import Change, OpenPack
from casewright_editor.editing.part_menu import show_part_menu
from casewright_editor.workspace.case_commands import CaseCommands
from casewright_editor.workspace.columns import FOLD_BELOW, WorkspaceColumns
from casewright_editor.workspace.kinds import editor_for, kinds
from casewright_editor.workspace.live_check import LiveCheck
from casewright_editor.workspace.notes_pane import NotesPane
from casewright_editor.workspace.outline import Outline
from casewright_editor.workspace.pack_pages import BrokenPage, DetailsPage
from casewright_editor.workspace.problem_rows import ProblemRows
from casewright_editor.workspace.problems_panel import ProblemsPanel
from casewright_editor.workspace.trial_notes import TrialNotes
from casewright_editor.workspace.writing_menu import WritingMenu
from casewright_ui.pack_language import set_pack_language
from casewright_ui.preferences import Preferences
from casewright_ui.tasks.first_paint import after_first_paint
from casewright_ui.tasks.progress import Cancelled, run_with_progress
from casewright_ui.text import no_mnemonic
from casewright_ui.widgets import dialogs
from casewright_ui.widgets.actions import action, fill_menu, refill_menu
from casewright_ui.widgets.basic import Banner, button, column, discard, frame, named, row, tool_button
from casewright_ui.widgets.narrow import SidePane

if TYPE_CHECKING:
    from casewright_editor.workspace.clipboard_entries import ClipboardEntries

_LISTED_ERRORS = 6
# Long enough for the picture to be painted first.
_AFTER_PICTURE_MS = 100


class Workspace(QWidget):
    # The case as it stands, and the id of the card to start from ("" for the start).
    play_wanted = Signal(object, str)
    menus_changed = Signal()

    def __init__(self, open_pack: OpenPack, preferences: Preferences, pause: Callable[[], object]) -> None:
        """`pause` is called between the slow steps of building it."""
        super().__init__()
        open_pack.setParent(self)
        self.open_pack = open_pack
        self._preferences = preferences
        self.check = LiveCheck(open_pack)
        self.cases = CaseCommands(self, open_pack)
        self.outline = Outline(open_pack, self.check, lambda *drop: self.page.part_move(*drop))
        self.notes = NotesPane(open_pack, preferences)
        self.problems = ProblemsPanel(open_pack, self.check)
        self.banner = Banner()
        self.page = WorkspacePage(open_pack)
        self._page_shows = self._to_show()
        self._trial_notes: TrialNotes | None = None
        set_pack_language(self, open_pack.pack.language)
        self._make_actions()
        self._lay_out()

        open_pack.changed.connect(self._refresh)
        open_pack.current_changed.connect(self._refresh)
        self.check.updated.connect(self._pass_on_problems)
        self.outline.part_chosen.connect(self._follow_outline)
        self.problems.chosen.connect(self._go_to)
        pause()
        self._rows.start_afresh()
        self._replace_page()
        pause()
        self._show_case()
        after_first_paint(self, _AFTER_PICTURE_MS, self.check.start)

    def menus(self) -> list[QMenu]:
        return [self._edit_menu, self._case_menu, self._go_menu, *self.page.menus()]

    def take_picture(self, data: QMimeData) -> None:
        """A picture with no case to go to starts a new card."""
        if not isinstance(self.page, CaseEditor):
            self.cases.add(kinds()[0])
        if isinstance(self.page, CaseEditor):
            self.page.take_picture(data)

    def settle(self) -> None:
        """A number box hands over what was typed only when it loses the focus."""
        if (field := self.window().focusWidget()) and field.hasFocus():
            field.clearFocus()
            field.setFocus()

    def play(self, start_at: str = "") -> None:
        from casewright.games import check_essentials

        self.settle()
        case = self.open_pack.current_case
        if case is None:
            return
        probe = self.check.thorough_probe()
        try:
            errors = errors_among(
                run_with_progress(self, tr("Checking the case…"), lambda _: check_essentials(case, probe))
            )
        except Cancelled:
            return
        if errors:
            lines = [f"• {problem.message}" for problem in errors[:_LISTED_ERRORS]]
            if len(errors) > len(lines):
                lines.append("…")
            dialogs.tell(self, tr("Mend these before playing"), "\n".join(lines))
            self.page.go_to(errors[0])
        else:
            self.play_wanted.emit(case, start_at)

    def begin_trial(self, case: Case, notebook: str) -> Callable[[str], None]:
        """Returns what takes the trial's notebook whenever it changes."""
        self._trial_notes = TrialNotes(self.open_pack, case, notebook)
        return self._trial_notes.take

    def end_trial(self, played_card: str | None) -> None:
        if played_card:
            self.page.show_played_card(played_card)
        if self._trial_notes and self._trial_notes.has_added:
            self.notes.reveal(of_part=False)
        self._trial_notes = None

    def put_away(self) -> None:
        self.check.close()
        if self._side.isVisibleTo(self) and not self._cases_pane.is_folded:
            self._columns.remember()

    def _make_actions(self) -> None:
        stack = self.open_pack.undo_stack
        keys = QKeySequence.StandardKey
        self.undo = action(self, tr("Undo"), stack.undo, keys.Undo, icon_name="undo")
        self.redo = action(
            self, tr("Redo"), stack.redo, keys.Redo, "Ctrl+Shift+Z", "Ctrl+Y", icon_name="redo"
        )
        self.play_action = action(self, tr("Play the case"), self.play, "F5", icon_name="play")
        self._next_problem = action(self, tr("Next problem"), self.problems.go_to_next, "F8")
        self._find_case = action(self, tr("Find a case"), self._focus_search, "Ctrl+Shift+F")
        self._writing = WritingMenu(self, self.open_pack)
        self._notes_action = action(self, tr("Private notes…"), lambda: self._open_notes(False), "F9")
        self._edit_menu = QMenu(tr("&Edit"), self)
        self._edit_menu.aboutToShow.connect(self._offer_clipboard)
        self._case_menu = QMenu(tr("&Case"), self)
        self._go_menu = QMenu(tr("&Go"), self)
        stack.indexChanged.connect(self._name_history)
        self.undo.setIconText(tr("Undo"))
        self.redo.setIconText(tr("Redo"))
        self._name_history()

    def _fill_menus(self) -> None:
        added = self.page.entries()
        self._fill_edit_menu([self._writing.paste_plain])
        for_case = [self.play_action, *added.case, self._notes_action]
        refill_menu(self._case_menu, [*for_case, None, *self.cases.adders, None, *self.cases.entries])
        refill_menu(self._go_menu, [*added.go, None, *self.cases.turns, None, self._next_problem])

    def _fill_edit_menu(self, clipboard: list[QAction]) -> None:
        finding = [*self.page.entries().edit, self._find_case]
        entries = [self.undo, self.redo, None, *clipboard, None, *finding, None, *self._writing.switches]
        refill_menu(self._edit_menu, entries)

    @cached_property
    def _clipboard(self) -> "ClipboardEntries":
        from casewright_editor.workspace.clipboard_entries import ClipboardEntries

        return ClipboardEntries(self)

    def _offer_clipboard(self) -> None:
        cut, copy, paste, select_all = self._clipboard.current()
        self._fill_edit_menu([cut, copy, paste, self._writing.paste_plain, select_all])

    def _focus_search(self) -> None:
        self._cases_pane.reveal()
        self._search.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def _name_history(self) -> None:
        stack = self.open_pack.undo_stack
        undone = no_mnemonic(stack.undoText())
        self.undo.setEnabled(bool(undone))
        self.undo.setText(tr("Undo: {step}", step=undone) if undone else tr("Undo"))
        redone = no_mnemonic(stack.redoText())
        self.redo.setEnabled(bool(redone))
        self.redo.setText(tr("Redo: {step}", step=redone) if redone else tr("Redo"))

    def _lay_out(self) -> None:
        self._search = search = named(QLineEdit(placeholderText=tr("Find a case")), tr("Find a case"))
        # The button's icon makes Qt load all its picture plugins.
        after_first_paint(search, _AFTER_PICTURE_MS, lambda: search.setClearButtonEnabled(True))
        search.textChanged.connect(self.outline.set_filter)
        add = button(tr("Add"), lambda: None, icon_name="add")
        add.setMenu(fill_menu(QMenu(add), self.cases.adders))
        commands = map(tool_button, (self.cases.duplicate, self.cases.up, self.cases.down, self.cases.delete))
        left = frame(
            column(
                row(search, margin=8),
                (self.outline, 3),
                row(add, None, *commands, margin=8, spacing=0),
                (self.notes, 2),
                spacing=0,
            ),
            "surface",
        )
        left.setFocusProxy(self.outline)
        self._cases_pane = SidePane(left, tr("Cases and parts"), "list", edge="left", fold_below=FOLD_BELOW)
        self.outline.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.outline.customContextMenuRequested.connect(self._show_row_menu)

        self._centre_layout = column(self.page)
        self._side_layout = column()
        self._side = frame(self._side_layout, "surface")
        self._rows = ProblemRows(frame(self._centre_layout), self.problems, self._preferences)
        self._columns = WorkspaceColumns(self._cases_pane, self._rows, self._side, self._preferences)
        self._cases_pane.folded_changed.connect(self._columns.follow_fold)
        self.setLayout(column(self.banner, (self._columns, 1), spacing=0))

    def _refresh(self, change: Change = Change.OUT_OF_SIGHT) -> None:
        set_pack_language(self, self.open_pack.pack.language)
        case = self.open_pack.current_case
        shows = self._to_show()
        if shows == self._page_shows:
            self.page.refresh(change)
        else:
            self._page_shows = shows
            self._rows.start_afresh()
            if not self.page.turn_to(case):
                self._replace_page()
        self._show_case()

    def _to_show(self) -> object:
        case = self.open_pack.current_case
        return case if case is None or isinstance(case, BrokenCase) else (case.id, case.kind)

    def _show_case(self) -> None:
        self._show_parts()
        self.play_action.setEnabled(self.open_pack.current_case is not None)
        self._notes_action.setEnabled(isinstance(self.page, CaseEditor))

    def _show_parts(self) -> None:
        self.outline.refresh(self.page.parts())
        self._aim_commands()

    def _follow_outline(self, key: str) -> None:
        self.page.select_part(key)
        # A page that was just opened may have selected a part of its own.
        self._follow_page(key)

    def _follow_page(self, key: str) -> None:
        self.outline.select_part(key)
        self._aim_commands()

    def _aim_commands(self) -> None:
        if key := self.outline.current_part:
            self.cases.aim_at_part(self.page.part_commands(key))
        else:
            self.cases.aim_at_case()
        self.notes.show_part(self.page.noted_part(key))

    def _open_notes(self, on_title: bool) -> None:
        self._cases_pane.reveal()
        self.notes.focus(on_title=on_title)

    def _replace_page(self) -> None:
        open_pack = self.open_pack
        case = self.open_pack.current_case
        old = self.page
        if case is None:
            self.page = DetailsPage(open_pack, self.cases.adders)
        elif isinstance(case, BrokenCase):
            self.page = BrokenPage(open_pack, case)
        else:
            self.page = editor = editor_for(open_pack, case, self._preferences)
            editor.play_wanted.connect(self.play)
        self.page.part_selected.connect(self._follow_page)
        self.page.parts_changed.connect(self._show_parts)
        self.page.notes_wanted.connect(self._open_notes)
        self.page.menus_changed.connect(self.menus_changed)
        keeps_focus = self.outline.hasFocus()
        for widget in filter(None, (old.side, old)):
            discard(widget)
        self._centre_layout.addWidget(self.page)
        if self.page.side:
            self._side_layout.addWidget(self.page.side)
        self._side.setVisible(self.page.side is not None)
        if not keeps_focus:
            self.page.setFocus()
        self._fill_menus()
        self.menus_changed.emit()

    def _pass_on_problems(self) -> None:
        if self.open_pack.current and (problems := self.check.of_case(self.open_pack.current)) is not None:
            self.page.show_problems(problems)

    def _go_to(self, case_id: CaseId | None, problem: Problem) -> None:
        if case_id is None or self.open_pack.pack.find(case_id):
            self.open_pack.select(case_id)
            self.page.go_to(problem)

    def _show_row_menu(self, position: QPoint) -> None:
        place = self.outline.viewport().mapToGlobal(position)
        key = self.outline.current_part
        if key and (commands := self.page.part_commands(key)) != PartCommands():
            show_part_menu(self.outline, place, commands)
        else:
            self._case_menu.popup(place)
