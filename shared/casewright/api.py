"""The public functions. They import what they need when called, since every start-up passes through here."""

import os
from collections.abc import Mapping
from typing import Any

from casewright.errors import ContentError
from casewright.problems import Problem


def validate(pack: str | os.PathLike[str]) -> list[Problem]:
    """Every problem of a pack. Raises `CasewrightError` only if there is no pack to read at that path."""
    from casewright.check import check_stored
    from casewright.storage.load import load_pack

    try:
        return check_stored(load_pack(pack))
    except ContentError as error:
        return list(error.problems)


def replay(pack: str | os.PathLike[str], case: str, game: Mapping[str, Any]) -> dict[str, Any]:
    """The public view after `game`, which is `{"settings": {...}, "moves": [...]}`."""
    from casewright.games import playable_case, view_after
    from casewright.storage.load import load_pack
    from casewright.storage.saved_game import decode_game

    playable = playable_case(load_pack(pack), case)
    return view_after(playable, decode_game(dict(game), playable.kind, "the game"))
