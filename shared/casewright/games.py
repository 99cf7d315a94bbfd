"""From a case and a saved game to the public view, whichever game it is."""

from casewright.check import check_case
from casewright.checks import PictureProbe
from casewright.errors import ContentError
from casewright.node import JsonObject
from casewright.pack import Case
from casewright.problems import errors_among
from casewright.secrets import view as secrets_view
from casewright.secrets.model import SecretsCase
from casewright.storage.load import StoredPack
from casewright.storage.saved_game import SavedGame


def playable_case(stored: StoredPack, case_id: str) -> Case:
    case = stored.case(case_id)
    if errors := errors_among(check_case(case, PictureProbe(stored.source))):
        raise ContentError(f'The case "{case_id}" of {stored.location} has errors.', errors)
    return case


def view_after(case: Case, game: SavedGame) -> JsonObject:
    if isinstance(case, SecretsCase):
        return secrets_view.view_after(case, game.settings, game.moves)
    raise ContentError("This version plays only Secrets cases.")
