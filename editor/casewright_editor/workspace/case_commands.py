"""Adding, duplicating, reordering and deleting a pack's cases, or the part that the outline has selected."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from casewright.errors import CasewrightError
from casewright.model.node import moved_to
from casewright.model.pack import BrokenCase
from casewright.translation import tr
from casewright_editor.editing.case_editor import PartCommand, PartCommands
from casewright_editor.editing.open_pack import OpenPack
from casewright_editor.workspace.kinds import GameKind, copy_of_case, holds_cards, kinds
from casewright_editor.workspace.outline import title_of
from casewright_ui.widgets import dialogs
from casewright_ui.widgets.actions import action, rename_action, show_key


class CaseCommands:
    def __init__(self, owner: QWidget, open_pack: OpenPack) -> None:
        self._owner = owner
        self._open_pack = open_pack
        self.adders = [
            action(owner, kind.add_text, partial(self.add, kind), kind.add_key) for kind in kinds()
        ]
        self._commands = PartCommands()
        self.duplicate = action(
            owner, tr("Duplicate"), lambda: _run(self._commands.duplicate), "Ctrl+Shift+D", icon_name="copy"
        )
        self.up = action(owner, tr("Move up"), lambda: _run(self._commands.up), "Ctrl+Alt+Up", icon_name="up")
        self.down = action(
            owner, tr("Move down"), lambda: _run(self._commands.down), "Ctrl+Alt+Down", icon_name="down"
        )
        self.delete = action(owner, tr("Delete"), lambda: _run(self._commands.delete), icon_name="delete")
        self._buttons = (self.duplicate, self.up, self.down, self.delete)
        # The buttons follow the outline's selection, and these always mean the case.
        self.entries = [QAction(owner) for _ in self._buttons]
        for entry, command in zip(self.entries, self._case_commands(), strict=True):
            entry.setText(command.text)
            entry.triggered.connect(partial(_run, command))
        self.turns = [
            action(owner, tr("Next case"), partial(self._step, 1), "Ctrl+PgDown"),
            action(owner, tr("Previous case"), partial(self._step, -1), "Ctrl+PgUp"),
            action(owner, tr("Pack details"), lambda: open_pack.select(None)),
        ]

    def aim_at_case(self) -> None:
        self._commands = PartCommands(*self._case_commands())
        for button, entry, is_possible in zip(self._buttons, self.entries, self._possible(), strict=True):
            _offer(button, entry.iconText(), is_possible)
            entry.setEnabled(is_possible)
            show_key(entry, button.shortcut())

    def aim_at_part(self, commands: PartCommands) -> None:
        self._commands = commands
        for each, command, plain_text in (
            (self.duplicate, commands.duplicate, tr("Duplicate")),
            (self.up, commands.up, tr("Move up")),
            (self.down, commands.down, tr("Move down")),
            (self.delete, commands.delete, tr("Delete")),
        ):
            _offer(each, command.text if command else plain_text, command is not None)
        for entry, is_possible in zip(self.entries, self._possible(), strict=True):
            entry.setEnabled(is_possible)
            show_key(entry, QKeySequence())

    def add(self, kind: GameKind) -> None:
        open_pack = self._open_pack
        try:
            case = kind.new_case(open_pack)
        except CasewrightError as error:
            dialogs.tell(self._owner, tr("The case cannot be added"), error)
        else:
            open_pack.edit(
                kind.add_text, open_pack.pack.with_case(case, after=open_pack.current), select=case.id
            )

    def _case_commands(self) -> tuple[PartCommand, PartCommand, PartCommand, PartCommand]:
        return (
            PartCommand(tr("Duplicate the case"), self._duplicate),
            PartCommand(tr("Move the case up"), partial(self._move, -1)),
            PartCommand(tr("Move the case down"), partial(self._move, 1)),
            PartCommand(tr("Delete the case"), self._delete),
        )

    def _possible(self) -> tuple[bool, bool, bool, bool]:
        """Which of the case's commands can be done."""
        case = self._open_pack.current_case
        index = self._index()
        is_readable = case is not None and not isinstance(case, BrokenCase)
        has_next = 0 <= index < len(self._open_pack.pack.cases) - 1
        return is_readable, index > 0, has_next, case is not None

    def _index(self) -> int:
        return next(
            (i for i, case in enumerate(self._open_pack.pack.cases) if case.id == self._open_pack.current), -1
        )

    def _duplicate(self) -> None:
        open_pack = self._open_pack
        case = self._open_pack.current_case
        if case is None or isinstance(case, BrokenCase):
            return
        copy = copy_of_case(case)
        open_pack.edit(
            tr("Duplicate the case"), open_pack.pack.with_case(copy, after=case.id), select=copy.id
        )

    def _move(self, direction: int) -> None:
        pack = self._open_pack.pack
        index = self._index()
        self._open_pack.edit(
            tr("Reorder the cases"), replace(pack, cases=moved_to(pack.cases, index, index + direction))
        )

    def _delete(self) -> None:
        open_pack = self._open_pack
        index = self._index()
        case = open_pack.pack.cases[index]
        text = tr("“{title}” will go, with all of its cards. Undo brings it back.", title=title_of(case))
        if holds_cards(case) and not dialogs.confirm(
            self._owner, tr("Delete the whole case?"), text, tr("Delete")
        ):
            return
        pack = open_pack.pack.without_case(case.id)
        neighbour = pack.cases[min(index, len(pack.cases) - 1)].id if pack.cases else None
        open_pack.edit(tr("Delete the case"), pack, select=neighbour)

    def _step(self, direction: int) -> None:
        if cases := self._open_pack.pack.cases:
            self._open_pack.select(cases[(self._index() + direction) % len(cases)].id)


def _offer(command: QAction, text: str, is_enabled: bool) -> None:
    rename_action(command, text)
    command.setEnabled(is_enabled)


def _run(command: PartCommand | None) -> None:
    if command is not None:
        command.run()
