"""Deleting fields and objects, after saying what depends on them."""

from collections.abc import Collection, Sequence

from casewright.scene.model import ObjectId, SceneCase
from casewright_editor.scene.edits import uses
from casewright_editor.scene.edits.fields import without_fields
from casewright_editor.scene.edits.object_removal import without_objects
from casewright_editor.scene.session import Session
from casewright_ui.text import tr


def delete_fields(session: Session, text: str, indexes: Collection[int]) -> None:
    fields = (session.case.fields[index] for index in sorted(indexes))
    depending = [use for field in fields for use in uses.of_field(session.compiled, field)]
    if session.confirm(
        tr("Delete a field that is in use?"), depending, tr("An object in no field leads to no card.")
    ):
        session.apply(text, without_fields(session.case, indexes))


def delete_objects(session: Session, text: str, ids: Sequence[ObjectId], case: SceneCase) -> None:
    depending = [use for thing in ids for use in uses.of_object(session.compiled, thing)]
    if session.confirm(
        tr("Delete an object that is in use?"),
        depending,
        tr("Each will need another object, and a sum is emptied."),
    ):
        session.apply(text, without_objects(case, ids))
