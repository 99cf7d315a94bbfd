"""A solution in steps, whichever game it is for, and its Markdown."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from casewright.secrets.model import SecretsCase

_MARKUP = re.compile(r"[\\`*_\[\]<>&#|~]|^[-+]|(?<=^\d)[.)](?= )")


@dataclass(frozen=True)
class Section:
    title: str
    steps: tuple[str, ...]


def secrets_walkthrough(case: SecretsCase) -> tuple[Section, ...]:
    secrets = (
        Section(f"Secret {number}: {secret.element}", (f"Clue: {secret.clue}", f"Secret: {secret.secret}"))
        for number, secret in enumerate(case.secrets, 1)
    )
    return *secrets, Section("The whole story", (case.story,))


def as_markdown(title: str, sections: Iterable[Section]) -> str:
    lines = [f"# {_plain(title)}: walkthrough", "", "This page gives everything away."]
    for section in sections:
        lines += ["", f"## {_plain(section.title)}", ""]
        lines += (f"{number}. {_plain(step)}" for number, step in enumerate(section.steps, 1))
    return "\n".join(lines)


def _plain(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
