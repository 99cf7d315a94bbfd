"""Reloading what another program changed, without dropping unsaved edits to anything else."""

from dataclasses import replace

from casewright.pack import Pack
from casewright.storage.codec import encode_manifest


def merged(base: Pack, mine: Pack, theirs: Pack) -> Pack:
    """File by file: theirs where they changed it since `base`, and otherwise mine."""
    before, own = ({case.id: case for case in pack.cases} for pack in (base, mine))
    changed = {case.id: case for case in theirs.cases if case != before.get(case.id)}
    if encode_manifest(theirs) == encode_manifest(base):
        frame, latecomers = mine, [case for case in changed.values() if case.id not in own]
    else:
        listed = {case.id for case in theirs.cases}
        frame, latecomers = (
            theirs,
            [case for case in mine.cases if case.id not in listed and case != before.get(case.id)],
        )
    cases = (changed.get(case.id) or own.get(case.id, case) for case in frame.cases)
    return replace(frame, cases=(*cases, *latecomers))
