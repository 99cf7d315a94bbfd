"""A pack's files to and from the model."""

from typing import assert_never

from casewright.model.node import JsonObject
from casewright.model.pack import MANIFEST, Case, Entry, Pack, case_file
from casewright.model.scene import SceneCase
from casewright.model.secrets import SecretsCase
from casewright.storage import scene_codec, secrets_codec
from casewright.storage.fingerprints import fingerprint_of
from casewright.storage.formats import (
    declared_format,
    highest_pack_format,
    lowest_format,
    refuse_newer,
    unreadable,
)
from casewright.storage.json_text import parse_json
from casewright.storage.node_codec import encode_node, extras_of
from casewright.storage.schema import require_schema
from casewright.translation import tr


def parse_manifest(raw: bytes) -> JsonObject:
    data = parse_json(raw, MANIFEST)
    refuse_newer(data, MANIFEST, highest_pack_format())
    return require_schema(data, "pack", MANIFEST, declared_format(data))


def decode_pack(manifest: JsonObject, cases: tuple[Entry, ...]) -> Pack:
    authors = manifest.get("authors", ())
    return Pack(
        id=manifest["id"],
        title=manifest["title"],
        language=manifest["language"],
        cases=cases,
        authors=(authors,) if isinstance(authors, str) else tuple(authors),
        licence=manifest.get("licence", ""),
        description=manifest.get("description", ""),
        private_words=tuple(manifest.get("private_words", ())),
        extras=extras_of(manifest),
    )


def encode_manifest(pack: Pack, pack_format: int) -> JsonObject:
    return encode_node(
        pack,
        format=pack_format,
        id=pack.id,
        title=pack.title,
        language=pack.language,
        authors=list(pack.authors) or None,
        licence=pack.licence or None,
        description=pack.description or None,
        cases=[case.id for case in pack.cases],
        private_words=list(pack.private_words) or None,
    )


def parse_case(
    raw: bytes, case_id: str, pack_format: int | None = None, *, with_questions: bool = True
) -> Case:
    """A key of a later format than `pack_format` is refused. With None, every format is read."""
    file = case_file(case_id)
    data = parse_json(raw, file)
    kind = data.get("kind") if isinstance(data, dict) else None
    case: Case
    match kind:
        case SecretsCase.kind:
            card = require_schema(data, "secrets-case", file, pack_format)
            case = secrets_codec.decode(card if with_questions else card | {"questions": []})
        case SceneCase.kind:
            case = scene_codec.decode(require_schema(data, "scene-case", file, pack_format))
        case _:
            pointer = "" if kind is None else "/kind"
            raise unreadable(file, pointer, tr('A case needs a "kind" of "secrets" or "scene".'))
    if case.id != case_id:
        message = tr(
            'The id is "{id}", but the file is named for "{name}". Make them the same.',
            id=case.id,
            name=case_id,
        )
        raise unreadable(file, "/id", message)
    return case


def encode_case(case: Case) -> JsonObject:
    match case:
        case SecretsCase():
            return secrets_codec.encode(case)
        case SceneCase():
            return scene_codec.encode(case)
        case _:
            assert_never(case)


def format_of_case(data: JsonObject) -> int:
    """The lowest format of a pack that may hold this case's file."""
    return lowest_format(data, f"{data['kind']}-case", highest_pack_format())


def fingerprint(case: Case) -> str:
    """Changes with what is played, and not with how the case's file is laid out."""
    return fingerprint_of(encode_case(case))
