"""Any view as JSON, so that a test can search all that it holds."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any


def to_json(value: Any) -> Any:
    """A dataclass becomes an object that names its class as `type`, which tells a union's members apart.

    A field that is left out of the `repr` is left out here too.
    """
    if is_dataclass(value):
        shown = {field.name: getattr(value, field.name) for field in fields(value) if field.repr}
        return to_json({"type": type(value).__name__} | shown)
    if hasattr(value, "_asdict"):
        return to_json(value._asdict())
    if isinstance(value, Mapping):
        return {str(key): to_json(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [to_json(item) for item in value]
    return value
