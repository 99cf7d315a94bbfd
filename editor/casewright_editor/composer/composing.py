"""Compose it, for each picture that a case can have. Each function runs the composer, and edits the case."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from PySide6.QtWidgets import QWidget

from casewright.common.made_pictures import (
    AnyCase,
    recipe_of,
    with_card_picture,
    with_secrets_picture,
    without_recipe,
)
from casewright.errors import CasewrightError
from casewright.model.recipe import Recipe, framed
from casewright.model.recipe_limits import excess
from casewright.model.scene import CardId, SceneCase
from casewright.model.secrets import SecretsCase
from casewright.scene.edits.nodes import get
from casewright.translation import tr
from casewright_editor.composer.dialog import Commission, ComposerDialog
from casewright_editor.composer.gallery import ask_clue_paper, ask_secrets_paper
from casewright_editor.composer.planting import with_planted_scene, without_lost_objects
from casewright_editor.editing import picture_intake
from casewright_editor.editing.case_editor import CaseEditor
from casewright_editor.editing.open_pack import Change
from casewright_editor.framing.case_pictures import whole_framing
from casewright_ui.widgets import dialogs

PaperQuestion = Callable[[QWidget], Recipe | None]


def compose_card_picture(editor: CaseEditor[SceneCase], card_id: CardId, start: Recipe | None = None) -> None:
    """From `start`, or else from the card's picture, or else from a paper."""

    def put(case: SceneCase, path: str, recipe: Recipe) -> SceneCase:
        return with_card_picture(case, card_id, path, recipe)

    paper = partial(ask_clue_paper, open_pack=editor.open_pack)
    _Sitting(editor, "card", put).run(get(editor.case.cards, card_id).image, paper, start)


def compose_scene(editor: CaseEditor[SceneCase]) -> None:
    _Sitting(editor, "scene", with_planted_scene).run(editor.case.image)


def compose_secrets_picture(editor: CaseEditor[SecretsCase]) -> None:
    paper = partial(ask_secrets_paper, open_pack=editor.open_pack)
    _Sitting(editor, "card", with_secrets_picture).run(editor.case.image, paper)


class _Sitting(Generic[AnyCase]):
    """One use of the composer. The flat picture's file name starts with `name`."""

    def __init__(
        self, editor: CaseEditor[AnyCase], name: str, put: Callable[[AnyCase, str, Recipe], AnyCase]
    ) -> None:
        self._editor: CaseEditor[AnyCase] = editor
        self._name = name
        self._put: Callable[[AnyCase, str, Recipe], AnyCase] = put
        # A picture whose recipe the designer has agreed to give up.
        self._flattened = ""

    def run(self, path: str | None, paper: PaperQuestion | None = None, start: Recipe | None = None) -> None:
        editor = self._editor
        is_new = start is not None or path is None
        if start is None and path is not None:
            start = self._reopened(path)
        elif start is None and paper:
            start = paper(editor)
        if start is None:
            return
        object_ids = None
        if paper is None and isinstance(editor.case, SceneCase):
            planted = {layer.object for layer in start.layers if layer.object}
            object_ids = planted | {thing.id for thing in editor.case.objects}
            start = without_lost_objects(start, editor.case)
        commission = Commission(editor.case, start, self._keep, self._case_with, is_new, object_ids, paper)
        dialog = ComposerDialog(editor, editor.open_pack, editor.preferences, commission)
        dialog.exec()
        dialog.deleteLater()

    def _reopened(self, path: str) -> Recipe | None:
        recipe = recipe_of(self._editor.case, path)
        obstacle = self._obstacle(recipe) if recipe else None
        if recipe and not obstacle:
            return recipe
        whole = whole_framing(self._editor.open_pack.pictures, path)
        if whole is None:
            text = tr("The picture {path} is missing, or cannot be read.", path=path)
            dialogs.tell(self._editor, tr("The picture cannot be composed"), text)
            return None
        if obstacle:
            text = tr(
                "{cause} The picture stays in use as it is. You can add layers to it as a flat picture, "
                "but what it was made from can then no longer be changed.",
                cause=obstacle,
            )
            title = tr("The picture’s layers cannot be opened")
            if not dialogs.confirm(self._editor, title, text, tr("Use the flat picture"), cautious=True):
                return None
            self._flattened = path
        return framed(whole)

    def _obstacle(self, recipe: Recipe) -> str | None:
        for source in recipe.sources:
            if self._editor.open_pack.pictures.get(source, 1) is None:
                return tr("Its source, {path}, is missing or cannot be read.", path=source)
        return excess(recipe)

    def _case_with(self, path: str, recipe: Recipe) -> AnyCase:
        return self._put(without_recipe(self._editor.case, self._flattened), path, recipe)

    def _keep(self, parent: QWidget, recipe: Recipe) -> bool:
        path = picture_intake.from_recipe(parent, self._editor.open_pack, recipe, self._name)
        if path is None:
            return False
        try:
            case = self._case_with(path, recipe)
        except CasewrightError as error:
            dialogs.tell(parent, tr("The picture cannot be used"), error)
            return False
        self._editor.commit(tr("Compose the picture"), case, change=Change.IN_SIGHT)
        return True
