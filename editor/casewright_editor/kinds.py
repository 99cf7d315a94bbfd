"""The games that the editor knows. A game's editor is imported only when a case of it is opened."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from casewright.ids import new_case_id
from casewright.pack import Case
from casewright.secrets.model import SecretsCase
from casewright_editor.case_editor import CaseEditor
from casewright_editor.document import Document
from casewright_ui.preferences import Preferences
from casewright_ui.text import tr


@dataclass(frozen=True)
class Kind:
    name: str
    add_text: str
    add_key: str
    # May put pictures in the document's scratch folder.
    new_case: Callable[[Document], Case]


def kinds() -> list[Kind]:
    return [
        Kind("secrets", tr("Add a Secrets card"), "Ctrl+Shift+N", lambda _: SecretsCase(new_case_id("card"))),
        Kind("scene", tr("Add a Scene case"), "Ctrl+Alt+N", _new_scene_case),
    ]


def editor_for(document: Document, case: Case, preferences: Preferences) -> CaseEditor[Any]:
    if isinstance(case, SecretsCase):
        from casewright_editor.secrets.editor import SecretsEditor

        return SecretsEditor(document, case, preferences)
    from casewright_editor.scene.editor import SceneEditor

    return SceneEditor(document, case, preferences)


def _new_scene_case(document: Document) -> Case:
    from casewright_editor.scene.placeholder import new_scene_case

    return new_scene_case(document)
