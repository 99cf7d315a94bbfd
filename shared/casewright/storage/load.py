"""Opening a pack from a folder, its `pack.json`, or a zip."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from casewright import limits
from casewright.errors import AccessError, ContentError, cause_of
from casewright.model.ids import CaseId
from casewright.model.pack import MANIFEST, BrokenCase, Case, Entry, Pack, case_file, spoken_in
from casewright.problems import Problem, Reporter
from casewright.storage.codec import decode_pack, parse_case, parse_manifest
from casewright.storage.source import FileFault, FolderSource, MissingFile, Source
from casewright.translation import tr

# The first step fills a screen; each later one reads a single case, to fit between two frames.
_FIRST_STEP = 32

# Cases, by their id and the bytes of their file.
_Parsed = Mapping[tuple[CaseId, bytes | None], Case]
_Parse = Callable[[bytes, CaseId], Case]


@dataclass(frozen=True)
class StoredPack:
    """A pack as it was last read from, or written to, its place on disk."""

    pack: Pack
    location: Path
    source: Source
    # The bytes of each JSON file, so that an untouched file is never rewritten and an outside edit shows.
    files: Mapping[str, bytes] = field(repr=False)
    format: int
    load_problems: tuple[Problem, ...] = ()

    @property
    def is_folder(self) -> bool:
        return isinstance(self.source, FolderSource)

    def case(self, case_id: str) -> Case:
        case = self.pack.find(case_id)
        if case is None:
            raise AccessError(self._no_such_case(case_id))
        if isinstance(case, BrokenCase):
            message = tr('The case "{case}" of {pack} cannot be read.', case=case_id, pack=self.location)
            raise ContentError(message, case.problems)
        return case

    def _no_such_case(self, case_id: str) -> str:
        known = ", ".join(entry.id for entry in self.pack.cases)
        if not known:
            return tr('{pack} has no case "{case}". Its cases: none.', pack=self.location, case=case_id)
        return tr(
            '{pack} has no case "{case}". Its cases: {known}.', pack=self.location, case=case_id, known=known
        )


def load_pack(
    path: str | os.PathLike[str],
    earlier: StoredPack | None = None,
    *,
    with_questions: bool = True,
    keep_going: Callable[[], object] = lambda: None,
) -> StoredPack:
    """A case whose file has not changed since it was read for `earlier` is not parsed again.

    HAL's questions are most of a deck's memory. A pack without them is fit only to be printed, never saved.
    `keep_going` is called before each case, and may raise.
    """
    steps = load_in_steps(path, earlier, with_questions=with_questions, keep_going=keep_going)
    return deque(steps, maxlen=1).pop()


def load_in_steps(
    path: str | os.PathLike[str],
    earlier: StoredPack | None = None,
    *,
    with_questions: bool = True,
    keep_going: Callable[[], object] = lambda: None,
) -> Iterator[StoredPack]:
    """The pack with ever more of its cases. Only the last is whole; the others are fit only to be shown."""
    location, source = _open_source(Path(path))
    try:
        files = {MANIFEST: source.read(MANIFEST, limits.JSON_BYTES)}
        manifest = parse_manifest(files[MANIFEST])
    except MissingFile as fault:
        raise AccessError(tr("{path} is not a pack: {reason}", path=location, reason=fault)) from None
    except (FileFault, ContentError) as error:
        message = tr("{path} cannot be opened.", path=location)
        raise ContentError(message, _problems_of(error, MANIFEST)) from None

    pack_format = int(manifest["format"])
    cases: dict[CaseId, Entry] = {}
    problems: list[Problem] = []
    parse = partial(parse_case, pack_format=pack_format, with_questions=with_questions)
    parsed = _parsed_cases(earlier) if earlier and earlier.format == pack_format else {}

    def so_far() -> StoredPack:
        pack = decode_pack(manifest, tuple(cases.values()))
        return StoredPack(pack, location, source, files, pack_format, tuple(problems))

    for index, case_id in enumerate(manifest["cases"]):
        keep_going()
        if index >= _FIRST_STEP:
            yield so_far()
        if case_id in cases:
            message = tr(
                'The case "{case}" is listed twice. Remove one of them from pack.json.', case=case_id
            )
            problems.append(Reporter(MANIFEST).error("duplicate-id", f"/cases/{index}", message))
        else:
            case = _load_case(source, case_id, index, files, parse, parsed)
            cases[case_id] = spoken_in(case, manifest["language"])
    yield so_far()


def _open_source(path: Path) -> tuple[Path, Source]:
    try:
        path.stat()
        if path.name == MANIFEST and path.is_file():
            path = path.parent
        location = path.resolve()
        if location.is_dir():
            return location, FolderSource(location)
        if not location.is_file():
            raise AccessError(tr("{path} cannot be opened: it is neither a folder nor a file.", path=path))
    except (OSError, ValueError) as error:
        raise AccessError(
            tr("{path} cannot be opened: {cause}.", path=path, cause=cause_of(error))
        ) from error
    from casewright.storage.zip_source import ZipSource

    return location, ZipSource(location)


def _parsed_cases(stored: StoredPack) -> _Parsed:
    return {(case.id, stored.files.get(case_file(case.id))): case for case in stored.pack.readable_cases}


def _load_case(
    source: Source, case_id: CaseId, index: int, files: dict[str, bytes], parse: _Parse, parsed: _Parsed
) -> Entry:
    file = case_file(case_id)
    try:
        files[file] = source.read(file, limits.JSON_BYTES)
        return parsed.get((case_id, files[file])) or parse(files[file], case_id)
    except MissingFile as fault:
        message = tr("{reason} Put the file in place, or remove the case from the pack.", reason=fault)
        problem = Reporter(MANIFEST).error("unknown-reference", f"/cases/{index}", message)
        return BrokenCase(case_id, (problem,))
    except (FileFault, ContentError) as error:
        return BrokenCase(case_id, _problems_of(error, file))


def _problems_of(error: FileFault | ContentError, file: str) -> tuple[Problem, ...]:
    if isinstance(error, ContentError):
        return error.problems
    return (Reporter(file).error("schema", "", str(error)),)
