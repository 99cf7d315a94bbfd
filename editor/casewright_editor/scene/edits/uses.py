"""What depends on each part of a case, in the designer's terms."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from casewright.scene.chain import fetches
from casewright.scene.compile import Compiled, compile_case
from casewright.scene.model import CardId, ChapterId, Field, ObjectId, SceneCase, WordId
from casewright.scene.naming import Names, capitalised, quoted
from casewright.scene.targets import underlined_words
from casewright_editor.scene.edits.cards import leaving_with
from casewright_editor.scene.edits.words import marks_of

_VERBS = {
    "next": "leads to it",
    "fetch": "fetches it by a striped string",
    "option": "offers it as an ending",
}


class Use(NamedTuple):
    text: str
    pointer: str


def of_words(compiled: Compiled, words: Collection[WordId], ignoring: Collection[CardId] = ()) -> list[Use]:
    names, found = Names(compiled), []
    for card, index in compiled.card_indexes.items():
        if card in ignoring:
            continue
        at = f"/cards/{index}/puzzle"
        for word in underlined_words(compiled.card(card).puzzle):
            if word in words and word in compiled.story.words:
                text = quoted(compiled.story.words[word].mark.text)
                found.append(Use(f"The puzzle on {names.card(card)} underlines {text}", at))
        document = compiled.documents.get(card)
        for number, row in enumerate(document.rows if document else ()):
            if document and row.word and row.word.mark.id in words:
                name = (
                    f"{'The right row' if row.correct else 'Row'} {row.label} of document {document.letter}"
                )
                found.append(
                    Use(f"{name} points at {quoted(row.word.mark.text)}", f"{at}/rows/{number}/word")
                )
    return found


def of_object(compiled: Compiled, thing: ObjectId) -> list[Use]:
    names = Names(compiled)
    words = [word for word in compiled.story.marks if word.mark.object == thing]
    return [
        *(Use(f"The word {quoted(w.mark.text)} {names.holder(w.passage)}", w.pointer) for w in words),
        *of_words(compiled, {word.mark.id for word in words}),
        *_direct_uses(compiled, thing),
    ]


def objects_in(compiled: Compiled, field: Field) -> list[ObjectId]:
    return [thing for thing, placement in compiled.placements.items() if placement.field == field]


def of_field(compiled: Compiled, field: Field) -> list[Use]:
    names = Names(compiled)
    return [
        Use(
            f"{capitalised(names.object(thing))} is in use, and lies in field {field.number}",
            f"/objects/{compiled.object_indexes[thing]}",
        )
        for thing in objects_in(compiled, field)
        if of_object(compiled, thing)
    ]


def of_chapter(compiled: Compiled, chapter: ChapterId) -> list[Use]:
    names, case = Names(compiled), compiled.case
    words = {mark.id for mark in marks_of(case.chapters[compiled.chapter_indexes[chapter]].paragraphs)}
    openers = (
        Use(f"{capitalised(names.card(card.id))} opens it", f"/cards/{index}/opens")
        for index, card in enumerate(case.cards)
        if card.opens == chapter
    )
    return [*openers, *of_words(compiled, words)]


def of_card(compiled: Compiled, card: CardId) -> list[Use]:
    names, at = Names(compiled), f"/cards/{compiled.card_indexes[card]}"
    extras, opens = leaving_with(compiled.case, card), compiled.card(card).opens
    found = [Use("Play starts with it", at)] if card == compiled.case.start else []
    found += links_to(compiled, card)
    if opens and opens in compiled.chapter_indexes:
        found.append(Use(f"It opens {names.chapter(opens)}", f"{at}/opens"))
    found += (Use(f"Only it fetches {names.card(extra)}, which goes with it", at) for extra in extras)
    words = {mark.id for each in (card, *extras) for mark in marks_of(compiled.card(each).paragraphs)}
    return [*found, *of_words(compiled, words, [card]), *wrong_rows_to(compiled, card)]


def lost_between(compiled: Compiled, card: CardId, after: SceneCase) -> list[Use]:
    """What a change to the card's puzzle would drop."""
    names, kept = Names(compiled), {link.card for link in compile_case(after).chain.links[card]}
    found = [
        Use(f"Nothing will lead to {names.card(link.card)} any more", link.pointer)
        for link in compiled.chain.links[card]
        if link.card and link.card in compiled.card_indexes and link.card not in kept
    ]
    document = compiled.documents.get(card)
    is_written = document and (document.hint or any(row.value or row.word for row in document.rows))
    if document and is_written and card not in compile_case(after).documents:
        at = f"/cards/{compiled.card_indexes[card]}/puzzle"
        found.append(Use(f"Document {document.letter} and its hint will go", at))
    return found


def links_to(compiled: Compiled, card: CardId) -> list[Use]:
    names = Names(compiled)
    links = (link for own in compiled.chain.links.values() for link in own if link.card == card)
    return [
        Use(f"{capitalised(names.card(link.source))} {_VERBS[link.kind]}", link.pointer) for link in links
    ]


def wrong_rows_to(compiled: Compiled, card: CardId) -> list[Use]:
    return [
        Use(
            f"Row {row.label} of document {document.letter}, a wrong one, leads to it",
            f"/cards/{compiled.card_indexes[document.card]}/puzzle/rows/{number}/word",
        )
        for document in compiled.documents.values()
        for number, row in enumerate(document.rows)
        if not row.correct and compiled.card_numbered(row.target.number) == card
    ]


def _direct_uses(compiled: Compiled, thing: ObjectId) -> Iterator[Use]:
    names = Names(compiled)
    for card, index in compiled.card_indexes.items():
        at = f"/cards/{index}/puzzle"
        for number, fetch in enumerate(fetches(compiled.card(card).puzzle)):
            if fetch.object == thing:
                yield Use(f"A striped string on {names.card(card)}", f"{at}/fetch/{number}/object")
        document = compiled.documents.get(card)
        for number, row in enumerate(document.rows if document else ()):
            if document and row.summed and thing in row.summed.objects:
                yield Use(
                    f"The sum in row {row.label} of document {document.letter}", f"{at}/rows/{number}/value"
                )
