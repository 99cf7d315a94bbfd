"""Edits that put a made picture into a case, with its recipe. What is drawn on the picture follows it.

`path` is the flattened picture's, from `make_picture`. Each raises `RecipeRefused` for what cannot be kept.
"""

from collections import Counter
from dataclasses import replace
from typing import TypeVar

from casewright.model.case_recipes import in_use
from casewright.model.framing import Framing
from casewright.model.pack import Case
from casewright.model.recipe import Recipe, layer_shapes, reframed
from casewright.model.scene import (
    Card,
    CardId,
    Field,
    FieldId,
    ObjectId,
    PicturePuzzle,
    SceneCase,
    SceneObject,
    TextPuzzle,
)
from casewright.model.secrets import SecretsCase
from casewright.model.shapes import inside
from casewright.model.trimming import Reframing
from casewright.storage.recipe_codec import require_storable

AnyCase = TypeVar("AnyCase", bound=Case)


def recipe_of(case: Case, path: str | None) -> Recipe | None:
    """None for an ordinary picture, which `framed(Framing(path, size))` turns into a recipe."""
    return next((recipe for made, recipe in case.recipes if made == path), None)


def with_secrets_picture(case: SecretsCase, path: str, recipe: Recipe) -> SecretsCase:
    if reframing := _reframing(case, case.image, recipe):
        secrets = (replace(each, shapes=reframing.carry(each.id, each.shapes)) for each in case.secrets)
        case = replace(case, secrets=tuple(secrets))
        recipe = replace(recipe, trimmed=tuple(reframing.trimmed))
    return _with_recipe(replace(case, image=path), path, recipe)


def with_scene_picture(case: SceneCase, path: str, recipe: Recipe) -> SceneCase:
    """A field that is cropped away is deleted. A new layer that names a new object adds that object."""
    reframing = _reframing(case, case.image, recipe)
    old = recipe_of(case, case.image) or replace(recipe, layers=())
    things = (*case.objects, *_planted(case, old, recipe))
    objects = tuple(_following(thing, old, recipe, reframing) for thing in things)
    if reframing:
        case = replace(case, fields=_carried_fields(case.fields, reframing))
        recipe = replace(recipe, trimmed=tuple(reframing.trimmed))
    return _with_recipe(replace(case, image=path, objects=objects), path, recipe)


def with_card_picture(case: SceneCase, card_id: CardId, path: str, recipe: Recipe) -> SceneCase:
    cards = tuple(
        _with_picture(card, path, _reframing(case, card.image, recipe)) if card.id == card_id else card
        for card in case.cards
    )
    return _with_recipe(replace(case, cards=cards), path, recipe)


def with_portrait_picture(case: SceneCase, index: int, path: str, recipe: Recipe) -> SceneCase:
    portraits = list(case.portraits)
    portraits[index] = replace(portraits[index], image=path)
    return _with_recipe(replace(case, portraits=tuple(portraits)), path, recipe)


def without_recipe(case: AnyCase, path: str) -> AnyCase:
    """The picture stays, as an ordinary one."""
    return replace(case, recipes=tuple((made, recipe) for made, recipe in case.recipes if made != path))


def _with_recipe(case: AnyCase, path: str, recipe: Recipe) -> AnyCase:
    require_storable(recipe)
    recipes = dict(case.recipes) | {path: recipe}
    return replace(case, recipes=in_use(tuple(recipes.items()), case.pictures))


def _reframing(case: Case, shown: str | None, recipe: Recipe) -> Reframing | None:
    """From the picture shown now to the recipe's. None if nothing moves, or if the two are unrelated."""
    new = recipe.ground
    if not isinstance(new, Framing):
        return None
    old = recipe_of(case, shown)
    if new.original == shown:
        ground = Framing(shown, new.original_size)
    elif old and isinstance(old.ground, Framing) and old.ground.original == new.original:
        ground = old.ground
    else:
        return None
    if replace(ground, brightness=new.brightness, contrast=new.contrast) == new:
        return None
    return Reframing(ground, new, old.trimmed if old and old.ground is ground else ())


def _carried_fields(fields: tuple[Field, ...], reframing: Reframing) -> tuple[Field, ...]:
    """A field that an earlier crop deleted comes back, unless another has taken its id or number."""
    kept = [
        replace(field, shape=shape)
        for field in fields
        for shape in reframing.carry(field.id, (field.shape,), field.number)
    ]
    returning = [
        Field(FieldId(gone.id), gone.number, shape)
        for gone in reframing.fields_cropped_away()
        if gone.number and all(gone.id != field.id and gone.number != field.number for field in fields)
        for shape in reframing.carry(gone.id, (), gone.number)[:1]
    ]
    if returning:
        return tuple(sorted(kept + returning, key=lambda field: field.number))
    return tuple(kept)


def _with_picture(card: Card, path: str, reframing: Reframing | None) -> Card:
    puzzle = card.puzzle
    if reframing and isinstance(puzzle, TextPuzzle | PicturePuzzle):
        move = reframing.move
        strings = (replace(fetch, at=inside(move(fetch.at))) if fetch.at else fetch for fetch in puzzle.fetch)
        puzzle = replace(puzzle, fetch=tuple(strings))
    return replace(card, image=path, puzzle=puzzle)


def _planted(case: SceneCase, old: Recipe, new: Recipe) -> list[SceneObject]:
    """An object that the designer has deleted does not come back."""
    known = {thing.id for thing in case.objects} | {layer.object for layer in old.layers}
    names = {layer.object: layer.name for layer in new.layers if layer.object and layer.object not in known}
    return [SceneObject(ObjectId(object_id), name) for object_id, name in names.items()]


def _following(thing: SceneObject, old: Recipe, new: Recipe, reframing: Reframing | None) -> SceneObject:
    """Its layers' shapes are swapped for their new ones. Shapes that the designer drew or changed stay."""
    own = list(thing.shapes)
    redrawn = set()
    for layer in old.layers:
        if layer.object == thing.id:
            shapes = layer_shapes(layer, old.size)
            if not Counter(shapes) <= Counter(own):
                redrawn.add(layer.id)
                continue
            for shape in shapes:
                own.remove(shape)
    unmoved = reframed(old, new.ground) if reframing and isinstance(new.ground, Framing) else old
    shapes = reframing.carry(thing.id, tuple(own)) if reframing else tuple(own)
    for layer in new.layers:
        if layer.object == thing.id:
            placed = layer_shapes(layer, new.size)
            before = unmoved.find(layer.id)
            if layer.id not in redrawn or not before or layer_shapes(before, new.size) != placed:
                shapes += placed
    return replace(thing, shapes=shapes)
