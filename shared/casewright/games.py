"""From a case and a saved game to the public view, whichever game it is."""

from casewright.check import check_case
from casewright.checks import PictureProbe
from casewright.errors import ContentError
from casewright.node import JsonObject
from casewright.pack import Case
from casewright.problems import errors_among
from casewright.scene import view as scene_view
from casewright.scene.compile import compile_case
from casewright.scene.moves import decode_move
from casewright.scene.resume import carry_over
from casewright.scene.walkthrough import walkthrough
from casewright.secrets import view as secrets_view
from casewright.secrets.model import SecretsCase
from casewright.storage.codec import fingerprint
from casewright.storage.load import StoredPack
from casewright.storage.saved_game import SavedGame
from casewright.walkthrough import as_markdown, secrets_walkthrough


def playable_case(stored: StoredPack, case_id: str) -> Case:
    case = stored.case(case_id)
    if errors := errors_among(check_case(case, PictureProbe(stored.source))):
        raise ContentError(f'The case "{case_id}" of {stored.location} has errors.', errors)
    return case


def view_after(case: Case, game: SavedGame) -> JsonObject:
    if isinstance(case, SecretsCase):
        return secrets_view.view_after(case, game.settings, game.moves)
    compiled, moves = compile_case(case), tuple(map(decode_move, game.moves))
    if game.fingerprint and game.fingerprint != fingerprint(case):
        carried = carry_over(compiled, moves)
        return scene_view.view_after(compiled, carried.moves) | {"progress_kept": carried.is_whole}
    return scene_view.view_after(compiled, moves)


def walkthrough_markdown(case: Case) -> str:
    if isinstance(case, SecretsCase):
        return as_markdown(case.name, secrets_walkthrough(case))
    return as_markdown(case.title, walkthrough(compile_case(case)))
