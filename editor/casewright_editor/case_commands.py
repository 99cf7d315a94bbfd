"""Adding, duplicating, reordering and deleting a pack's cases."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from casewright.errors import CasewrightError
from casewright.ids import new_case_id
from casewright.node import moved_to
from casewright.pack import BrokenCase
from casewright.scene.model import SceneCase
from casewright.secrets.model import SecretsCase
from casewright_editor.document import Document
from casewright_editor.kinds import Kind, kinds
from casewright_editor.outline import title_of
from casewright_ui import dialogs
from casewright_ui.actions import action
from casewright_ui.text import tr


class CaseCommands:
    def __init__(self, owner: QWidget, document: Document) -> None:
        self._owner, self._document = owner, document
        self.adders = [
            action(owner, kind.add_text, partial(self.add, kind), kind.add_key) for kind in kinds()
        ]
        self.duplicate = action(
            owner, tr("Duplicate the case"), self._duplicate, "Ctrl+Shift+D", icon_name="copy"
        )
        self.up = action(
            owner, tr("Move the case up"), partial(self._move, -1), "Ctrl+Alt+Up", icon_name="up"
        )
        self.down = action(
            owner, tr("Move the case down"), partial(self._move, 1), "Ctrl+Alt+Down", icon_name="down"
        )
        self.delete = action(owner, tr("Delete the case"), self._delete, icon_name="delete")
        self.entries: list[QAction | None] = [
            *self.adders,
            self.duplicate,
            self.up,
            self.down,
            self.delete,
            None,
            action(owner, tr("Next case"), partial(self._step, 1), "Ctrl+PgDown"),
            action(owner, tr("Previous case"), partial(self._step, -1), "Ctrl+PgUp"),
            action(owner, tr("Pack details"), lambda: document.select(None)),
        ]

    def enable(self) -> None:
        case, index = self._document.current_case, self._index()
        self.duplicate.setEnabled(case is not None and not isinstance(case, BrokenCase))
        self.delete.setEnabled(case is not None)
        self.up.setEnabled(index > 0)
        self.down.setEnabled(0 <= index < len(self._document.pack.cases) - 1)

    def add(self, kind: Kind) -> None:
        document = self._document
        try:
            case = kind.new_case(document)
        except CasewrightError as error:
            dialogs.tell(self._owner, tr("The case cannot be added"), error)
        else:
            document.edit(
                kind.add_text, document.pack.with_case(case, after=document.current), select=case.id
            )

    def _index(self) -> int:
        return next(
            (i for i, case in enumerate(self._document.pack.cases) if case.id == self._document.current), -1
        )

    def _duplicate(self) -> None:
        document, case = self._document, self._document.current_case
        if case is None or isinstance(case, BrokenCase):
            return
        case_id, title = new_case_id(case.title), tr("{title} (copy)").format(title=case.title).strip()
        copy = (
            replace(case, id=case_id, name=title)
            if isinstance(case, SecretsCase)
            else replace(case, id=case_id, title=title)
        )
        document.edit(self.duplicate.text(), document.pack.with_case(copy, after=case.id), select=case_id)

    def _move(self, direction: int) -> None:
        pack, index = self._document.pack, self._index()
        self._document.edit(
            tr("Reorder the cases"), replace(pack, cases=moved_to(pack.cases, index, index + direction))
        )

    def _delete(self) -> None:
        document, index = self._document, self._index()
        case = document.pack.cases[index]
        # A Scene case's own cards are listed just above the button, and may be what was meant.
        text = tr("“{title}” will go, with all of its cards. Undo brings it back.").format(
            title=title_of(case)
        )
        if (
            isinstance(case, SceneCase)
            and dialogs.ask(self._owner, tr("Delete the whole case?"), text, tr("Delete")) is None
        ):
            return
        pack = document.pack.without_case(case.id)
        neighbour = pack.cases[min(index, len(pack.cases) - 1)].id if pack.cases else None
        document.edit(self.delete.text(), pack, select=neighbour)

    def _step(self, direction: int) -> None:
        if cases := self._document.pack.cases:
            self._document.select(cases[(self._index() + direction) % len(cases)].id)
