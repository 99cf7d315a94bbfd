"""The checker: every problem of a pack."""

from collections.abc import Iterator

from casewright.checks import PictureProbe
from casewright.pack import MANIFEST, BrokenCase, Entry, Pack
from casewright.problems import Problem, Reporter
from casewright.secrets.check import check_card
from casewright.secrets.model import SecretsCase
from casewright.storage.load import StoredPack


def check_stored(stored: StoredPack) -> list[Problem]:
    probe = PictureProbe(stored.source)
    in_cases = (problem for case in stored.pack.cases for problem in check_case(case, probe))
    return [*stored.load_problems, *check_details(stored.pack), *in_cases]


def check_details(pack: Pack) -> Iterator[Problem]:
    report = Reporter(MANIFEST)
    yield from report.if_empty(pack.title, "/title", "The pack has no title. Give it one.")
    yield from report.if_empty(pack.language, "/language", "The pack has no language. Set one, such as “en”.")


def check_case(case: Entry, probe: PictureProbe) -> list[Problem]:
    if isinstance(case, BrokenCase):
        return list(case.problems)
    if isinstance(case, SecretsCase):
        return list(check_card(case, probe))
    # Slow to import, and a deck of Secrets cards never needs it.
    from casewright.scene.check import check_scene

    return check_scene(case, probe)
