"""Secrets cards on paper."""

from collections.abc import Sequence

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPainter

from casewright.model.secrets import SecretsCase
from casewright.secrets.play.view import hal_view
from casewright.translation import tr
from casewright_ui import theme
from casewright_ui.printing.art import Art, PictureSizes, stand_in
from casewright_ui.printing.imposition import PrintedCard, PrintedDeck, deck_pages
from casewright_ui.printing.options import PrintOptions
from casewright_ui.printing.page import paper_size
from casewright_ui.printing.parts import GameParts, PrintedPicture, long_side
from casewright_ui.printing.prose import prose_pages
from casewright_ui.printing.rules_text import secrets_rules
from casewright_ui.secrets.card import BACK_SIZE, front_size, paint_back, paint_front, picture_place


def secrets_parts(
    cases: Sequence[SecretsCase], title: str, sizes: PictureSizes, options: PrintOptions, *, with_rules: bool
) -> GameParts:
    parts = [deck_pages(secrets_deck(cases, sizes, options), title, options)]
    if with_rules:
        caption = tr("Rules · {title}", title=title)
        paper = paper_size(options.paper)
        parts.insert(0, prose_pages(secrets_rules(title, options), caption, paper, has_ruler=True))
    pictures = [PrintedPicture(case.image, _picture_size(case, sizes)) for case in cases if case.image]
    return GameParts(parts, pictures)


def secrets_deck(cases: Sequence[SecretsCase], sizes: PictureSizes, options: PrintOptions) -> PrintedDeck:
    cards = [_card(case, _picture_size(case, sizes), options) for case in cases]
    return PrintedDeck(tr("Cards"), BACK_SIZE, cards, theme.PAPER, theme.PAPER)


def _picture_size(case: SecretsCase, sizes: PictureSizes) -> QSizeF:
    return picture_place(stand_in(sizes[case.image]) if case.image else None).size()


def _card(case: SecretsCase, picture: QSizeF, options: PrintOptions) -> PrintedCard:
    view = hal_view(case)
    paper = None if options.ink_saving else theme.PAPER

    def front(painter: QPainter, art: Art) -> None:
        image = art.tinted_front(view.front, long_side(picture))
        if front_size(image) != BACK_SIZE:
            painter.translate(0, BACK_SIZE.height())
            painter.rotate(-90)
        paint_front(painter, view.front, image, paper)

    def back(painter: QPainter, art: Art) -> None:
        paint_back(painter, view, art.tinted_front(view.front, long_side(picture)), paper)

    return PrintedCard(front, back, case.id)
