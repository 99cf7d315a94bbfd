import json
from dataclasses import MISSING, fields, replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from casewright.errors import ContentError
from casewright.model.layers import Shadow, TextLayer
from casewright.model.marks import Hatch, Lettering, Stroke
from casewright.model.recipe import PuzzleRecord, Recipe
from casewright.model.recipe_limits import RecipeRefused
from casewright.model.shapes import Box
from casewright.model.trimming import Trimmed
from casewright.pictures.composing.renderer import Renderer
from casewright.pictures.composing.stationery.papers import PAPERS
from casewright.storage.json_text import format_json
from casewright.storage.recipe_codec import (
    TYPES,
    decode_recipes,
    default_of,
    encode_recipes,
    require_storable,
)
from casewright.storage.schema import load_schema
from tests.support import EXAMPLE

DEFINITIONS = load_schema("recipes")["$defs"]
CLASSES = {Recipe: "recipe", PuzzleRecord: "puzzle-record", Lettering: "lettering", Stroke: "stroke"}
CLASSES |= {Hatch: "hatch", Shadow: "shadow", Trimmed: "trimmed"}
for kind, tag in TYPES.items():
    CLASSES[kind] = next(name for name in (f"{tag}-layer", f"{tag}-mark", tag) if name in DEFINITIONS)

SPECIAL = {
    "id": st.from_regex(r"[a-z0-9-]{1,8}", fullmatch=True),
    "path": st.just("images/tally.png"),
    "colour": st.from_regex(r"#([0-9a-f]{6}|[0-9A-F]{8})", fullmatch=True),
    "shape": st.sampled_from(
        [
            {"rect": [0, 0, 1, 1]},
            {"ellipse": [0.9, 0.2, 0.1, 1e-5]},
            {"polygon": [[0, 0], [1, 1], [0.5, 0.5]]},
        ]
    ),
    "box": st.sampled_from([[0, 0, 1, 1], [0.25, 0.5, 0.5, 0.125], [0.9, 0.9, 1, 1], [1, 1, 1e-9, 1e-9]]),
}


def allowed_by(schema):
    """Any JSON that a part of the schema allows, its extremes included."""
    if "$ref" in schema:
        name = schema["$ref"].split("/")[-1]
        return SPECIAL[name] if name in SPECIAL else allowed_by(DEFINITIONS[name])
    if "allOf" in schema:
        return st.one_of([allowed_by(branch["then"]) for branch in schema["allOf"]])
    if "const" in schema or "enum" in schema:
        return st.sampled_from(schema.get("enum") or [schema["const"]])
    if "prefixItems" in schema:
        return st.tuples(*map(allowed_by, schema["prefixItems"])).map(list)
    match schema["type"]:
        case "object":
            keys = {key: allowed_by(part) for key, part in schema["properties"].items()}
            required = {key: keys.pop(key) for key in schema.get("required", ())}
            return st.fixed_dictionaries(required, optional=keys | {"x-note": st.just({"a": [1]})})
        case "array":
            most = min(4, schema.get("maxItems", 4))
            return st.lists(allowed_by(schema["items"]), min_size=schema.get("minItems", 0), max_size=most)
        case "integer":
            return st.integers(schema["minimum"], schema["maximum"])
        case "number":
            low = schema["minimum"]
            high = schema["maximum"]
            return st.floats(max(low, -20), min(high, 300)) | st.floats(low, high)
        case "boolean":
            return st.booleans()
        case "string":
            return st.text(max_size=12)


def decoded(data):
    ((_, recipe),) = decode_recipes({"id": "case", "recipes": {"images/made.jpg": data}})
    return recipe


def through_a_file(recipe):
    return decoded(json.loads(format_json(encode_recipes((("made", recipe),))))["made"])


any_recipe = st.tuples(allowed_by(DEFINITIONS["recipe"]), allowed_by(DEFINITIONS["layer"])).map(
    lambda parts: parts[0] | {"layers": [*parts[0].get("layers", ()), parts[1]]}
)


@settings(max_examples=80)
@given(any_recipe)
def test_any_recipe_survives_a_file(data):
    recipe = decoded(data)
    assert hash(through_a_file(recipe)) == hash(recipe)
    assert through_a_file(recipe) == recipe
    assert json.dumps(encode_recipes((("made", recipe),))).count('"x-note"') == json.dumps(data).count(
        '"x-note"'
    )


@settings(max_examples=80)
@given(any_recipe)
def test_any_recipe_is_drawn_or_refused_for_a_limit(data):
    recipe = decoded(data)
    scale = min(1.0, 60 / max(recipe.size))
    try:
        picture = Renderer(lambda path: (EXAMPLE / path).read_bytes(), draft=True).flatten(recipe, scale)
    except RecipeRefused as refusal:
        assert "same id" in str(refusal) or "pixels wide" in str(refusal)
    else:
        assert max(picture.size) == min(60, max(recipe.size))


@pytest.mark.parametrize("name", PAPERS)
def test_a_paper_survives_a_file(name):
    assert through_a_file(PAPERS[name].make()) == PAPERS[name].make()


@pytest.mark.parametrize("kind", CLASSES)
def test_the_schema_has_each_field_with_its_default(kind):
    schema = DEFINITIONS[CLASSES[kind]]
    stored = [field for field in fields(kind) if field.name != "extras"]
    assert {field.name for field in stored} == schema["properties"].keys() - {"type"}
    for field in stored:
        default = default_of(field)
        assert (default is MISSING) == (field.name in schema.get("required", ()))
        if default not in (MISSING, None, Lettering()):
            assert schema["properties"][field.name]["default"] == json.loads(json.dumps(default))


def test_the_schema_is_valid_and_repeats_the_cases_definitions():
    Draft202012Validator.check_schema(load_schema("recipes"))
    case = load_schema("scene-case")["$defs"]
    for name in ("id", "path", "fraction", "point", "box", "shape"):
        assert DEFINITIONS[name] == case[name]


@pytest.mark.parametrize(
    ("layers", "pointer", "words"),
    [
        ([{"type": "txt", "id": "a", "box": [0, 0, 9, 9]}], "/layers/0/type", "Use one of"),
        ([{"type": "text", "id": "a", "box": [0, 0, 9, 9], "txet": ""}], "/layers/0/txet", 'mean "text"'),
        ([{"type": "paper", "id": "a", "box": [0, 0, 9, 9], "colour": "red"}], "/layers/0/colour", "#rrggbb"),
        ([{"type": "text", "id": "a", "box": [0, 0, 9, 9]}] * 201, "/layers", "at most 200"),
    ],
)
def test_a_bad_recipe_is_refused_with_its_place(layers, pointer, words):
    with pytest.raises(ContentError, match=r"cases/case\.json") as refusal:
        decoded({"size": [9, 9], "ground": {"type": "backdrop"}, "layers": layers})
    (problem,) = refusal.value.problems
    assert problem.pointer == f"/recipes/images~1made.jpg{pointer}"
    assert words in problem.message


def test_what_could_not_be_saved_is_refused_at_once():
    layer = TextLayer("text", Box(0, 0, 9, 9))
    require_storable(PAPERS["blank"].make().with_layer(layer))
    with pytest.raises(RecipeRefused, match='"opacity" must be at most 1'):
        require_storable(PAPERS["blank"].make().with_layer(replace(layer, opacity=2)))
