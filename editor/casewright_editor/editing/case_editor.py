"""What the workspace expects of each game's editor."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from casewright.model.pack import Case, Entry
from casewright.problems import Problem
from casewright_editor.editing import picture_intake
from casewright_editor.editing.open_pack import Change, OpenPack
from casewright_ui.preferences import Preferences
from casewright_ui.widgets.basic import with_role

C = TypeVar("C", bound=Case)


@dataclass(frozen=True)
class Part:
    """A row under the open case in the outline. Keys are unique within the case."""

    key: str
    text: str
    detail: str = ""
    icon: str = ""
    children: tuple["Part", ...] = ()
    is_movable: bool = False


@dataclass(frozen=True)
class PartCommand:
    text: str
    run: Callable[[], object]


@dataclass(frozen=True)
class PartCommands:
    """What the outline's four buttons do to its selected row. None disables a button.

    The row's context menu also has the `others`.
    """

    duplicate: PartCommand | None = None
    up: PartCommand | None = None
    down: PartCommand | None = None
    delete: PartCommand | None = None
    others: tuple[PartCommand, ...] = ()


@dataclass(frozen=True)
class PageEntries:
    """What a page adds to the workspace's Edit, Case and Go menus."""

    edit: Sequence[QAction] = ()
    case: Sequence[QAction] = ()
    go: Sequence[QAction] = ()


class WorkspacePage(QFrame):
    """The centre of the workspace, with an optional panel on its right."""

    # The key of the part that the user selected here, for the outline to follow.
    part_selected = Signal(str)
    # For a page whose parts change later than the pack does.
    parts_changed = Signal()
    # For the selected part: True for its private title, and False for its notes.
    notes_wanted = Signal(bool)
    menus_changed = Signal()

    def __init__(self, open_pack: OpenPack) -> None:
        super().__init__()
        with_role(self, "desk")
        self.open_pack = open_pack
        self.side: QWidget | None = None

    def refresh(self, change: Change) -> None:
        """The pack changed."""

    def turn_to(self, case: Entry | None) -> bool:
        """Shows another case in the same widgets, if it can. Otherwise the page is replaced."""
        return False

    def parts(self) -> tuple[Part, ...]:
        return ()

    def select_part(self, key: str) -> None:
        """The user chose a part in the outline; "" is the case's own row."""

    def part_commands(self, key: str) -> PartCommands:
        """Asked again after every edit and every change of selection. `key` is never empty."""
        return PartCommands()

    def part_move(self, key: str, beside: str, is_after: bool) -> PartCommand | None:
        """What dropping one part beside another does. None refuses the drop."""
        return None

    def noted_part(self, key: str) -> str:
        """The part whose notes go with this row of the outline."""
        return key

    def show_played_card(self, card: str) -> None:
        """A trial game was left at this card."""

    def show_problems(self, problems: list[Problem]) -> None:
        """The checker has fresh results for this page."""

    def go_to(self, problem: Problem) -> None:
        """Selects and focuses the very thing that a problem is about."""

    def entries(self) -> PageEntries:
        return PageEntries()

    def menus(self) -> list[QMenu]:
        """Only those of the tab in sight: a menu on the bar keeps its keys, even while it is hidden."""
        return []


class CaseEditor(WorkspacePage, Generic[C]):
    """Edits the selected case."""

    # Asks for a trial game from the card with this id, or from the start for "". F5 needs no signal.
    play_wanted = Signal(str)

    def __init__(self, open_pack: OpenPack, case: C, preferences: Preferences) -> None:
        super().__init__(open_pack)
        self.case = case
        self.preferences = preferences

    def refresh(self, change: Change) -> None:
        case = self.open_pack.pack.find(self.case.id)
        if case is not self.case and isinstance(case, type(self.case)):
            self.case = case
            self.show_case(change)

    def show_case(self, change: Change) -> None:
        """Brings the widgets up to date with `self.case`."""
        raise NotImplementedError

    def use_picture(self, path: str) -> None:
        """A picture was chosen, dropped or pasted, and is now in the pack at `path`."""
        raise NotImplementedError

    def commit(
        self, text: str, case: C, *, change: Change = Change.OUT_OF_SIGHT, merge: Hashable = None
    ) -> None:
        self.open_pack.edit_case(text, case, change=change, merge=merge)

    def choose_picture(self) -> None:
        if path := picture_intake.from_dialog(self, self.open_pack, self.preferences):
            self.use_picture(path)

    def take_picture(self, data: QMimeData) -> None:
        if path := picture_intake.from_mime(self, self.open_pack, data):
            self.use_picture(path)
