"""Striped strings: for each, the object that it leads to and the extra card found there."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from casewright.scene.chain import fetches
from casewright.scene.model import ObjectId, SceneCase, TextPuzzle
from casewright.shapes import Point
from casewright_editor.scene.cards.base import CardForm, ObjectBox
from casewright_editor.scene.controls import object_options
from casewright_editor.scene.edits import cards, puzzles, uses
from casewright_editor.scene.edits.nodes import find
from casewright_editor.scene.edits.objects import with_object
from casewright_ui.actions import action
from casewright_ui.text import tr
from casewright_ui.widgets import column, label, row, tool_button


def string_rows(form: CardForm) -> QVBoxLayout:
    return column(*(_string_row(form, index) for index in range(len(fetches(form.card.puzzle)))), spacing=4)


def add_string(form: CardForm, at: Point | None) -> None:
    session, card, index = form.session, form.card_id, len(fetches(form.card.puzzle))
    session.apply(tr("Add a striped string"), puzzles.with_new_string(session.case, card, at)[0])
    session.go_to_card(card, f"/puzzle/fetch/{index}/object")


def _string_row(form: CardForm, index: int) -> QHBoxLayout:
    session, at, number = form.session, ("puzzle", "fetch", index), index + 1

    def take(case: SceneCase, thing: ObjectId) -> None:
        session.apply(
            tr("Lead a striped string"), form.with_value((*at, "object"), thing, _named(form, case, thing))
        )

    def show() -> None:
        current = form.value(*at, "object")
        box.show_options(object_options(session.compiled), current)
        box.request = replace(box.request, current=[current])

    def open_card() -> None:
        if (card := form.value(*at, "card")) in session.compiled.card_indexes:
            session.go_to_card(card)

    prompt = tr("Click the object for string {number}, or drag round it.").format(number=number)
    box = ObjectBox(session, tr("Object of string {number}").format(number=number), prompt, take)
    form.on_refresh(show)
    extra = form.card_box(
        tr("Card of string {number}").format(number=number), (*at, "card"), ("extra", "loose")
    )
    write = action(
        form, tr("Write the card of string {number}").format(number=number), open_card, icon_name="edit"
    )
    remove = action(
        form,
        tr("Remove string {number}").format(number=number),
        partial(_remove, form, index),
        icon_name="delete",
    )
    return row(
        label(str(number), "code"),
        (form.target((*at, "object"), box), 2),
        label(tr("fetches"), "muted"),
        (extra, 3),
        tool_button(write),
        tool_button(remove),
    )


def _named(form: CardForm, case: SceneCase, thing_id: ObjectId) -> SceneCase:
    """An appearance that was drawn on the spot is called what the underlined word is."""
    puzzle, thing = form.card.puzzle, find(case.objects, thing_id)
    if thing is None or thing.name:
        return case
    word = (
        form.session.compiled.story.words.get(puzzle.word)
        if isinstance(puzzle, TextPuzzle) and puzzle.word
        else None
    )
    return with_object(case, replace(thing, name=word.mark.text if word else tr("trace")))


def _remove(form: CardForm, index: int) -> None:
    session, extra = form.session, fetches(form.card.puzzle)[index].card
    if extra is None or extra not in cards.leaving_with(session.case, form.card_id):
        session.apply(
            tr("Remove a striped string"), puzzles.without_string(session.case, form.card_id, index)
        )
        return
    card = session.compiled.card(extra)
    depending = uses.of_card(session.compiled, extra) if card.paragraphs or card.image else []
    if session.confirm(
        tr("Delete the string's extra card?"), depending, tr("The card goes with the string.")
    ):
        session.apply(tr("Remove a striped string"), cards.without_card(session.case, extra))
