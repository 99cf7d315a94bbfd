import json
from dataclasses import replace

import pytest

from casewright.common.made_pictures import (
    recipe_of,
    with_card_picture,
    with_scene_picture,
    with_secrets_picture,
)
from casewright.model.framing import Framing, flipped_across
from casewright.model.layers import PaperLayer, drawing
from casewright.model.marks import RectMark, Stroke
from casewright.model.recipe import framed, reframed, resized
from casewright.model.recipe_limits import RecipeRefused
from casewright.model.scene import Card, Fetch, Field, SceneCase, SceneObject, TextPuzzle
from casewright.model.secrets import SecretsCase
from casewright.model.shapes import Box, Ellipse, Rect
from casewright.storage.recipe_codec import decode_recipes, encode_recipes

WHOLE = Framing("room.png", (1000, 500))
LEFT_HALF = replace(WHOLE, crop=Box(0, 0, 0.5, 1))
LEFT = Rect(Box(0.1, 0.2, 0.2, 0.2))
RIGHT = Rect(Box(0.7, 0.2, 0.2, 0.2))
CARD = SecretsCase("card", image="room.png").with_secret(0, shapes=(LEFT,)).with_secret(1, shapes=(RIGHT,))
SCENE = SceneCase(
    "scene",
    image="room.png",
    fields=(Field("left", 1, LEFT), Field("right", 2, RIGHT)),
    objects=(SceneObject("lamp", "lamp", (LEFT,)),),
    cards=(Card("clue", image="room.png", puzzle=TextPuzzle(fetch=(Fetch(at=(0.25, 0.5)), Fetch()))),),
)
PROP = PaperLayer("prop", Box(100, 300, 100, 100), object="note", name="a note")
PLANTED = with_scene_picture(SCENE, "planted.png", framed(WHOLE).with_layer(PROP))


def shapes_of(case):
    return {thing.id: thing.shapes for thing in case.objects}


def test_elements_follow_a_crop_and_follow_it_back():
    cropped = with_secrets_picture(CARD, "cropped.png", framed(LEFT_HALF))
    assert [secret.shapes for secret in cropped.secrets] == [(Rect(Box(0.2, 0.2, 0.4, 0.2)),), (), ()]
    widened = with_secrets_picture(cropped, "widened.png", framed(WHOLE))
    assert widened.secrets == CARD.secrets
    assert widened.recipes == (("widened.png", framed(WHOLE)),)


def framed_in_turn(case, *framings):
    for number, framing in enumerate(framings):
        put = with_scene_picture if isinstance(case, SceneCase) else with_secrets_picture
        recipe = reframed(recipe_of(case, case.image) or framed(WHOLE), framing)
        case = put(case, f"{number}.png", recipe)
        saved = json.loads(json.dumps({"id": case.id, "recipes": encode_recipes(case.recipes)}))
        case = replace(case, recipes=decode_recipes(saved))
    return case


def test_widening_restores_what_any_earlier_crop_cut():
    narrow = replace(WHOLE, crop=Box(0, 0, 0.2, 1))
    tilted = replace(narrow, angle=7, turns=1, brightness=0.5)
    scene = replace(SCENE, objects=(SceneObject("left", "lamps", (Ellipse(LEFT.box), RIGHT)),))
    assert [field.id for field in framed_in_turn(scene, narrow, LEFT_HALF).fields] == ["left"]
    widened = framed_in_turn(scene, narrow, replace(narrow, contrast=0.2), tilted, WHOLE)
    assert (widened.fields, widened.objects) == (scene.fields, scene.objects)


def test_widening_leaves_alone_what_was_drawn_since():
    redrawn = framed_in_turn(CARD, LEFT_HALF).with_secret(1, shapes=(LEFT,))
    assert framed_in_turn(redrawn, WHOLE).secrets[1].shapes == (Rect(Box(0.05, 0.2, 0.1, 0.2)),)
    cropped = framed_in_turn(SCENE, LEFT_HALF)
    renumbered = replace(cropped, fields=(replace(cropped.fields[0], number=2),))
    assert framed_in_turn(renumbered, WHOLE).fields == (Field("left", 2, LEFT),)


def test_an_unrelated_picture_leaves_shapes_alone():
    other = framed(replace(LEFT_HALF, original="other.png"))
    assert with_secrets_picture(CARD, "made.png", other).secrets == CARD.secrets


def test_fields_and_objects_follow_the_scene():
    flipped = with_scene_picture(SCENE, "flipped.png", framed(flipped_across(WHOLE)))
    assert [field.shape for field in flipped.fields] == [RIGHT, LEFT]
    assert shapes_of(flipped) == {"lamp": (RIGHT,)}


def test_a_striped_string_follows_its_cards_picture():
    case = with_card_picture(SCENE, "clue", "cropped.png", framed(LEFT_HALF))
    assert case.cards[0].puzzle.fetch == (Fetch(at=(0.5, 0.5)), Fetch())
    assert (case.image, case.cards[0].image) == ("room.png", "cropped.png")
    assert recipe_of(case, "cropped.png") == framed(LEFT_HALF)


def test_a_planted_prop_is_an_object_that_follows_its_layer():
    assert PLANTED.objects[1] == SceneObject("note", "a note", (Rect(Box(0.1, 0.6, 0.1, 0.2)),))
    recipe = framed(WHOLE).with_layer(replace(PROP, box=Box(300, 300, 100, 100)))
    moved = with_scene_picture(PLANTED, "moved.png", recipe)
    assert shapes_of(moved)["note"] == (Rect(Box(0.3, 0.6, 0.1, 0.2)),)
    cropped = with_scene_picture(moved, "cropped.png", reframed(recipe, LEFT_HALF))
    assert shapes_of(cropped)["note"] == (Rect(Box(0.6, 0.6, 0.2, 0.2)),)
    assert shapes_of(with_scene_picture(moved, "bare.png", framed(WHOLE))) == {"lamp": (LEFT,), "note": ()}


def test_a_layer_may_add_to_an_object_and_takes_only_its_own_shape_away():
    over_the_lamp = replace(PROP, object="lamp", box=Box(100, 100, 200, 100))
    case = with_scene_picture(SCENE, "twice.png", framed(WHOLE).with_layer(over_the_lamp))
    assert shapes_of(case) == {"lamp": (LEFT, LEFT)}
    assert shapes_of(with_scene_picture(case, "once.png", framed(WHOLE))) == {"lamp": (LEFT,)}


def test_an_object_that_was_redrawn_or_deleted_stays_so():
    brighter = replace(recipe_of(PLANTED, "planted.png"), ground=replace(WHOLE, brightness=0.2))
    redrawn = replace(PLANTED, objects=(SceneObject("note", shapes=(RIGHT,)),))
    assert shapes_of(with_scene_picture(redrawn, "bright.png", brighter)) == {"note": (RIGHT,)}
    assert with_scene_picture(replace(PLANTED, objects=()), "bright.png", brighter).objects == ()


def test_a_recipe_that_could_not_be_saved_is_refused():
    with pytest.raises(RecipeRefused, match="at most 45"):
        with_secrets_picture(CARD, "made.png", framed(replace(WHOLE, angle=60)))


def test_a_resized_shape_keeps_its_stroke():
    mark = RectMark(Box(5, 5, 90, 90), stroke=Stroke(width=10))
    wider = resized(drawing("frame", [mark]), Box(0, 0, 200, 100))
    assert wider.view == wider.box
    assert wider.marks == (replace(mark, box=Box(10, 5, 180, 90)),)
