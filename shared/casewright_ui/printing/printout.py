"""From sound cases to the pages that are printed, in order."""

import json
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import assert_never

from PySide6.QtGui import QFontMetrics

from casewright.common.resolution import resolution_advice
from casewright.errors import ContentError
from casewright.model.pack import Case
from casewright.model.scene import SceneCase
from casewright.model.secrets import SecretsCase
from casewright.storage.codec import encode_case
from casewright.translation import in_language, tr
from casewright_ui import theme
from casewright_ui.printing.art import PictureSizes
from casewright_ui.printing.options import PrintOptions
from casewright_ui.printing.page import Page, blank_page
from casewright_ui.printing.parts import GameParts, PrintedPicture
from casewright_ui.printing.scene_parts import scene_parts
from casewright_ui.printing.secrets_parts import secrets_parts

_MOST_LETTERS = 12


@dataclass(frozen=True)
class Printout:
    title: str
    pages: Sequence[Page]
    sheets: int
    notices: Sequence[str]


def lay_out(
    title: str,
    cases: Sequence[Case],
    sizes: PictureSizes,
    options: PrintOptions,
    *,
    language: str,
    alone: bool = False,
) -> Printout:
    """The pages are in `language`, the pack's; the notices are for whoever prints.

    A Secrets card that is printed `alone` is for HAL to hold, and comes with no rules.
    """
    if not cases:
        raise ContentError(tr("“{title}” has no cases to print.", title=title))
    is_duplex = options.layout == "duplex"
    with in_language(language):
        games = _games(title, cases, sizes, options, alone=alone)
        pages = _pages(games, is_duplex=is_duplex)
    pictures = [picture for game in games for picture in game.pictures]
    notices = [*_coarse_pictures(pictures, sizes), *_unprintable_letters(cases)]
    sheets = (len(pages) + 1) // 2 if is_duplex else len(pages)
    return Printout(title, pages, sheets, list(dict.fromkeys(notices)))


def _games(
    title: str, cases: Sequence[Case], sizes: PictureSizes, options: PrintOptions, *, alone: bool
) -> list[GameParts]:
    """All the Secrets cards make one deck, which comes first. Each Scene case is a game of its own."""
    cards: list[SecretsCase] = []
    games: list[GameParts] = []
    for case in cases:
        match case:
            case SecretsCase():
                cards.append(case)
            case SceneCase():
                games.append(scene_parts(case, sizes, options))
            case _:
                assert_never(case)
    if cards:
        games.insert(0, secrets_parts(cards, title, sizes, options, with_rules=not alone))
    return games


def _pages(games: Sequence[GameParts], *, is_duplex: bool) -> list[Page]:
    parts = [part for game in games for part in game.parts]
    spoilers = [part for game in games for part in game.spoilers]
    pages: list[Page] = []
    for part in parts + spoilers:
        if is_duplex and len(pages) % 2:
            pages.append(blank_page(pages[-1].size))
        pages += part
    return pages


def _unprintable_letters(cases: Iterable[Case]) -> Iterator[str]:
    metrics = QFontMetrics(theme.font("serif", 16))
    for case in cases:
        # HAL's questions are most of a card, and are not printed.
        printed = replace(case, questions=()) if isinstance(case, SecretsCase) else case
        letters = dict.fromkeys(json.dumps(encode_case(printed), ensure_ascii=False))
        visible = (
            c for c in letters if not c.isascii() and c.isprintable() and unicodedata.category(c) != "Mn"
        )
        if missing := [letter for letter in visible if not metrics.inFontUcs4(ord(letter))]:
            yield tr(
                "“{title}” has characters that no font on this computer can print: {letters}",
                title=case.title,
                letters=" ".join(missing[:_MOST_LETTERS]),
            )


def _coarse_pictures(pictures: Iterable[PrintedPicture], sizes: PictureSizes) -> Iterator[str]:
    for picture in pictures:
        pixels = sizes[picture.path].width(), sizes[picture.path].height()
        room = picture.size.width(), picture.size.height()
        if advice := resolution_advice(picture.path, pixels, room):
            yield advice
