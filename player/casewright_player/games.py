"""The table for each game, and the check that a case must pass to reach it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from casewright.check import check_case
from casewright.checks import PictureProbe
from casewright.errors import ContentError
from casewright.pack import BrokenCase, Case, Entry, case_file
from casewright.problems import errors_among
from casewright.secrets.model import SecretsCase
from casewright.storage.load import StoredPack
from casewright_player.table import Table, TableContext
from casewright_ui import dialogs
from casewright_ui.text import tr
from casewright_ui.work import Cancelled, run_with_progress

# The other problems name cards, words and objects.
_SPOIL_NOTHING = ("missing-image", "bad-image")


def table_for(case: Case, context: TableContext) -> Table:
    if isinstance(case, SecretsCase):
        from casewright_player.secrets.table import SecretsTable

        return SecretsTable(case, context)
    from casewright_player.scene.table import SceneTable

    return SceneTable(case, context)


def admit(parent: QWidget, stored: StoredPack, case: Entry, edit: Callable[[], object]) -> Case | None:
    """The case if it can be played. Otherwise the players are told why not."""
    try:
        errors = errors_among(
            run_with_progress(
                parent, tr("Opening the case…"), lambda _: check_case(case, PictureProbe(stored.source))
            )
        )
    except Cancelled:
        return None
    if not errors and not isinstance(case, BrokenCase):
        return case
    title = tr("This case cannot be played")
    summary = tr("{file} in {pack} has errors.").format(file=case_file(case.id), pack=stored.location)
    ask = partial(dialogs.ask, parent, title, cancel=tr("Close"), cautious=True)
    harmless = [error for error in errors if error.code in _SPOIL_NOTHING]
    if harmless != errors and not isinstance(case, BrokenCase | SecretsCase):
        text = str(ContentError(summary, harmless))
        if harmless:
            text += "\n\n" + tr("The rest of them name cards, words or objects.")
        if ask(text, tr("Show them, spoilers and all")) is None:
            return None
    if ask(str(ContentError(summary, errors)), tr("Open it in the editor, spoilers and all")) == 0:
        edit()
    return None
