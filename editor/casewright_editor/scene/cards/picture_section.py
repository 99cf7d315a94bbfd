"""A card's picture, and the form of a picture puzzle."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from casewright.scene.chain import fetches
from casewright.shapes import Point
from casewright_editor.scene.cards.art_view import ArtView
from casewright_editor.scene.cards.base import CardForm
from casewright_editor.scene.cards.document_section import document_section
from casewright_editor.scene.cards.strings_section import add_string, strings_section
from casewright_ui.text import tr
from casewright_ui.widgets import button, column, heading, label, row


def picture_section(form: CardForm) -> QVBoxLayout:
    hint = form.text(tr("Hint"), ("puzzle", "hint"), tr("Point the way, without the solution"), lines=2)
    art = [heading(tr("Picture and striped strings"))]
    return column(*art, *_art(form), strings_section(form), document_section(form), hint.with_heading())


def picture_buttons(form: CardForm) -> QHBoxLayout:
    session = form.session
    text = tr("Replace the card's picture") if form.card.image else tr("Add a picture to the card")
    choose = form.target(["image"], button(text, session.editor.choose_picture, icon_name="picture"))
    if not form.card.image:
        return row(choose, label(tr("Or drop one here."), "muted"), None)
    remove = tr("Remove the picture")
    return row(
        choose, button(remove, lambda: session.apply(remove, form.with_value(["image"], None)), "quiet"), None
    )


def _art(form: CardForm) -> list[ArtView | QHBoxLayout]:
    def drop(index: int, at: Point) -> None:
        if index < len(fetches(form.card.puzzle)):
            moved = form.with_value(("puzzle", "fetch", index, "at"), at)
            form.session.apply(tr("Move a striped string"), moved)
        else:
            add_string(form, at)

    def show() -> None:
        view.set_picture(form.card.image)
        view.show_strings([fetch.at for fetch in fetches(form.card.puzzle)])

    buttons = picture_buttons(form)
    if not form.card.image:
        return [buttons]
    view = ArtView(form.session.pictures, drop)
    form.on_refresh(show)
    buttons.addWidget(label(tr("Drag onto a trace to lay a string."), "muted"))
    return [view, buttons]
