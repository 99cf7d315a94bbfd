"""Commands that work on every page: playing from a card, and renumbering."""

from PySide6.QtCore import Qt

from casewright.scene.model import SceneCase
from casewright_editor.scene.session import Session
from casewright_ui import dialogs
from casewright_ui.actions import action
from casewright_ui.text import tr
from casewright_ui.widgets import button
from casewright_ui.work import Cancelled, run_with_progress

_CLASHES = ("card-number-clash", "duplicate-field-number")


class SceneCommands:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.play = action(session.editor, tr("Play from here"), self._play, "Shift+F5", icon_name="play")
        self.renumber = action(session.editor, tr("Renumber to clear clashes"), self._renumber)
        self.clash_button = button(tr("Clear the clash"), self._renumber, "primary")
        self.clash_button.setToolTip(tr("Find the renumbering that changes the fewest fields"))
        self.clash_button.setStyleSheet("padding: 3px 10px")
        self.clash_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clash_button.hide()

    def show_problems(self) -> None:
        self.clash_button.setVisible(any(problem.code in _CLASHES for problem in self._session.problems))

    def _play(self) -> None:
        """An ending is played from the decision, and a card that no play takes from the start."""
        session, card = self._session, self._session.card
        if card and session.compiled.chain.roles.get(card) != "extra":
            card = session.chain_card()
        session.editor.play_wanted.emit(card or "")

    def _renumber(self) -> None:
        from casewright_editor.scene.edits.renumber import NoRenumbering, renumbered

        session, before = self._session, self._session.case
        try:
            after = run_with_progress(session.editor, tr("Trying numbers…"), lambda _: renumbered(before))
        except Cancelled:
            return
        except NoRenumbering as reason:
            dialogs.tell(session.editor, tr("No renumbering can clear it"), reason)
            return
        if after != before:
            session.apply(tr("Renumber"), after)
            session.noticed.emit(
                tr("Renumbered: {changes}.").format(changes=", ".join(_changes(before, after)))
            )
        elif clashes := [problem.message for problem in session.problems if problem.code in _CLASHES]:
            text = tr("The fields' numbers are not the cause. {problem}").format(problem=clashes[0])
            dialogs.tell(session.editor, tr("No renumbering can clear it"), text)
        else:
            session.noticed.emit(tr("No numbers clash."))


def _changes(before: SceneCase, after: SceneCase) -> list[str]:
    fields = (
        (tr("field {old} is now {new}"), a.number, b.number)
        for a, b in zip(before.fields, after.fields, strict=True)
    )
    cards = (
        (tr("card {old} is now {new}"), a.number, b.number)
        for a, b in zip(before.cards, after.cards, strict=True)
    )
    return [text.format(old=old, new=new) for text, old, new in (*fields, *cards) if old != new]
