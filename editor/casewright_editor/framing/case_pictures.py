"""Frame it, for each picture that a case can have. Each function answers with the edited case, or None."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath

from PySide6.QtWidgets import QWidget

from casewright.common.made_pictures import (
    AnyCase,
    recipe_of,
    with_card_picture,
    with_portrait_picture,
    with_scene_picture,
    with_secrets_picture,
    without_recipe,
)
from casewright.errors import CasewrightError
from casewright.model.affine import centred
from casewright.model.cropping import has_proportion, with_proportion
from casewright.model.framing import Framing, cut_off
from casewright.model.recipe import CARD_PICTURE, Recipe, framed, reframed
from casewright.model.scene import Card, PicturePuzzle, SceneCase, TextPuzzle
from casewright.model.secrets import SecretsCase
from casewright.model.shapes import Ellipse, Shape, bounds
from casewright.model.trimming import Reframing
from casewright.translation import tr
from casewright_editor.editing import picture_intake
from casewright_editor.editing.open_pack import OpenPack
from casewright_editor.framing.crop_view import Outlines
from casewright_editor.framing.dialog import ask_framing
from casewright_ui.pictures.cache import Pictures
from casewright_ui.secrets.card import picture_proportion
from casewright_ui.tasks.progress import run_with_progress
from casewright_ui.widgets import dialogs

_SPOT_SIZE = 0.01
# A tall photograph loses more of its foot than of its top, where heads are.
_TRIMMED_FROM_TOP = 0.2


def frame_secrets_picture(parent: QWidget, open_pack: OpenPack, case: SecretsCase) -> SecretsCase | None:
    proportions = {
        tr("Upright card"): picture_proportion(upright=True),
        tr("Card on its side"): picture_proportion(upright=False),
    }
    drawn = [
        Outlines(secret.element.strip() or tr("Secret {number}", number=number), secret.shapes, secret.id)
        for number, secret in enumerate(case.secrets, 1)
    ]
    return _frame(parent, open_pack, case, case.image, proportions, drawn, with_secrets_picture)


def frame_scene(parent: QWidget, open_pack: OpenPack, case: SceneCase) -> SceneCase | None:
    proportions = {tr("Sheet of paper"): 2**0.5, tr("Wide screen"): 16 / 9}
    drawn = [
        Outlines(thing.name.strip() or tr("An unnamed object"), thing.shapes, thing.id)
        for thing in case.objects
    ]
    # Fields mostly tile the whole scene, so nearly any crop trims some. They come last.
    drawn += (_field_outlines(field.id, field.number, (field.shape,)) for field in case.fields)
    return _frame(parent, open_pack, case, case.image, proportions, drawn, with_scene_picture)


def frame_card_picture(parent: QWidget, open_pack: OpenPack, case: SceneCase, card: Card) -> SceneCase | None:
    proportions = {tr("Clue card"): CARD_PICTURE[0] / CARD_PICTURE[1]}
    strings = card.puzzle.fetch if isinstance(card.puzzle, TextPuzzle | PicturePuzzle) else ()
    drawn = [
        Outlines(tr("A striped string’s pin"), (Ellipse(centred(fetch.at, _SPOT_SIZE, _SPOT_SIZE)),))
        for fetch in strings
        if fetch.at
    ]

    def put(case: SceneCase, path: str, recipe: Recipe) -> SceneCase:
        return with_card_picture(case, card.id, path, recipe)

    return _frame(parent, open_pack, case, card.image, proportions, drawn, put)


def frame_portrait(parent: QWidget, open_pack: OpenPack, case: SceneCase, index: int) -> SceneCase | None:
    def put(case: SceneCase, path: str, recipe: Recipe) -> SceneCase:
        return with_portrait_picture(case, index, path, recipe)

    return _frame(parent, open_pack, case, case.portraits[index].image, {tr("Portrait"): 3 / 4}, (), put)


def filling_upright_card(parent: QWidget, open_pack: OpenPack, case: SecretsCase) -> SecretsCase:
    """For a card whose picture has just arrived. It stays whole if no such crop holds all its shapes."""
    pictures = open_pack.pictures
    whole = run_with_progress(
        parent, tr("Importing the picture…"), lambda _: whole_framing(pictures, case.image)
    )
    proportion = picture_proportion(upright=True)
    if whole is None or has_proportion(whole, proportion):
        return case
    shapes = [shape for secret in case.secrets for shape in secret.shapes]
    framing = with_proportion(whole, proportion, bounds(shapes).centre if shapes else None)
    if not shapes:
        framing = replace(framing, crop=framing.crop._replace(y=(1 - framing.crop.h) * _TRIMMED_FROM_TOP))
    if cut_off(shapes, whole, framing):
        return case
    return _made(parent, open_pack, framed(framing), framing, partial(with_secrets_picture, case)) or case


def _frame(
    parent: QWidget,
    open_pack: OpenPack,
    case: AnyCase,
    path: str | None,
    proportions: Mapping[str, float],
    drawn: Sequence[Outlines],
    put: Callable[[AnyCase, str, Recipe], AnyCase],
) -> AnyCase | None:
    recipe = recipe_of(case, path)
    if path and recipe and (obstacle := _obstacle(open_pack, recipe)):
        text = tr(
            "{cause} The picture stays in use as it is. You can frame it as a flat picture, "
            "but what it was made from can then no longer be changed.",
            cause=obstacle,
        )
        if not dialogs.confirm(
            parent,
            tr("Only the flat picture can be framed"),
            text,
            tr("Frame the flat picture"),
            cautious=True,
        ):
            return None
        case = without_recipe(case, path)
        recipe = None
    start = recipe.ground if recipe else whole_framing(open_pack.pictures, path)
    if not isinstance(start, Framing):
        text = tr("The picture {path} is missing, or cannot be read.", path=path)
        dialogs.tell(parent, tr("The picture cannot be framed"), text)
        return None
    recipe = recipe or framed(start)
    drawn = _on_the_original(drawn, Reframing(start, start.unframed, recipe.trimmed))
    framing = ask_framing(parent, open_pack.pictures, start, proportions, drawn, recipe.layers)
    if framing is None or framing == start:
        return None
    return _made(parent, open_pack, recipe, framing, partial(put, case))


def _field_outlines(field_id: str, number: int | None, shapes: tuple[Shape, ...]) -> Outlines:
    return Outlines(tr("Field {number}", number=number), shapes, field_id, number)


def _on_the_original(drawn: Sequence[Outlines], back: Reframing) -> list[Outlines]:
    """With all that a wider crop would bring back."""
    present = (replace(each, shapes=back.carry(each.id, each.shapes, each.number)) for each in drawn)
    gone = (_field_outlines(each.id, each.number, each.shapes) for each in back.fields_cropped_away())
    return [*present, *gone]


def _obstacle(open_pack: OpenPack, recipe: Recipe) -> str | None:
    """Why the picture cannot be made again in another frame."""
    if not isinstance(recipe.ground, Framing):
        return tr("This picture is made of layers, and has no photograph behind them.")
    for source in recipe.sources:
        if open_pack.pictures.get(source, 1) is None:
            return tr("Its source, {path}, is missing or cannot be read.", path=source)
    return None


def whole_framing(pictures: Pictures, path: str | None) -> Framing | None:
    """None if the picture is missing or cannot be read."""
    picture = pictures.get(path, 1)
    if path is None or picture is None:
        return None
    return Framing(path, (picture.full_size.width(), picture.full_size.height()))


def _made(
    parent: QWidget,
    open_pack: OpenPack,
    recipe: Recipe,
    framing: Framing,
    put: Callable[[str, Recipe], AnyCase],
) -> AnyCase | None:
    recipe = reframed(recipe, framing)
    try:
        if replace(recipe, trimmed=()) == framed(framing.unframed):
            return without_recipe(put(framing.original, recipe), framing.original)
        name = re.sub(r"-[0-9a-f]{8}$", "", PurePosixPath(framing.original).stem)
        path = picture_intake.from_recipe(parent, open_pack, recipe, f"{name}-framed")
        return put(path, recipe) if path else None
    except CasewrightError as error:
        dialogs.tell(parent, tr("The picture cannot be framed"), error)
        return None
