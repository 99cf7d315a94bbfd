"""The benchmark's parts. Each is a function that takes the inputs' folder, and yields one run's readings."""

import os
import tempfile
from pkgutil import resolve_name
from typing import NamedTuple


class Part(NamedTuple):
    # By name, so that a run imports only what it measures.
    function: str
    runs: int


PARTS = {
    "start": Part("processes:start_editing", 9),
    "home": Part("processes:start_home", 5),
    "validate": Part("processes:validate", 5),
    "print": Part("processes:print_deck", 2),
    "stalls": Part("stalls:measure", 5),
    "canvas": Part("frames:measure_canvas", 3),
    "composer": Part("frames:measure_composer", 3),
    "typing": Part("frames:measure_typing", 3),
    "shelf": Part("frames:measure_shelf", 5),
    "puzzles": Part("puzzles:measure", 2),
    "outlining": Part("outlining:measure", 2),
    "replies": Part("replies:measure", 3),
    "phone": Part("phone:measure", 3),
    "web": Part("web:measure", 3),
}


def run_once(name, root):
    os.environ["CASEWRIGHT_HOME"] = tempfile.mkdtemp(dir=root)
    return list(resolve_name(f"{__package__}.{PARTS[name].function}")(root))
