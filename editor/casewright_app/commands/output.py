"""Standard output carries only the result; everything else goes to standard error."""

import json
import sys


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2, ensure_ascii=False))


def notice(text: str) -> None:
    print(text, file=sys.stderr)
