import json

import pytest
from jsonschema import Draft202012Validator

from casewright.storage.schema import load_schema
from tests.support import EXAMPLE, scenarios

NAMES = ["pack", "secrets-case", "scene-case", "saved-game"]


def undescribed(value):
    if isinstance(value, dict):
        yield from (key for key, each in value.get("properties", {}).items() if "description" not in each)
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from undescribed(item)


@pytest.mark.parametrize("name", NAMES)
def test_a_schema_is_valid_and_describes_every_property(name):
    Draft202012Validator.check_schema(load_schema(name))
    assert list(undescribed(load_schema(name))) == []


def test_definitions_that_two_schemas_repeat_are_the_same():
    """Each schema stands alone, so that any editor can use it with no resolver."""
    secrets, scene = (load_schema(name)["$defs"] for name in NAMES[1:3])
    shared = secrets.keys() & scene.keys()
    assert "shape" in shared
    assert all(secrets[key] == scene[key] for key in shared)
    assert load_schema("pack")["$defs"]["id"] == scene["id"]


def test_another_validator_accepts_the_example_and_its_games():
    files = ("pack.json", "cases/odile-marsh.json", "cases/gannet-light.json")
    pairs = [
        (name, json.loads((EXAMPLE / file).read_bytes())) for name, file in zip(NAMES, files, strict=False)
    ]
    games = scenarios("odile-marsh.games.json") + scenarios("gannet-light.games.json")
    for name, data in [*pairs, *(("saved-game", each["game"]) for each in games)]:
        assert Draft202012Validator(load_schema(name)).is_valid(data)
        assert not Draft202012Validator(load_schema(name)).is_valid(data | {"surprise": 1})
