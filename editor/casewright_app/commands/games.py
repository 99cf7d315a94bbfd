"""The commands that run a case's rules."""

from argparse import Namespace

from casewright.games import playable_case, view_after
from casewright.storage.load import load_pack
from casewright.storage.saved_game import read_game
from casewright_app.commands.output import print_json


def replay(options: Namespace) -> int:
    case = playable_case(load_pack(options.pack), options.case)
    print_json(view_after(case, read_game(options.moves, case.kind)))
    return 0
