"""What can be done to a card or a chapter, for the tabs' own tools, the outline and the map."""

from functools import partial

from casewright.model.scene import CardId, Decision, SceneCase
from casewright.problems import pointer_steps
from casewright.scene.edits import card_copies, cards, chapters, uses
from casewright.translation import tr
from casewright_editor.editing.case_editor import PartCommand, PartCommands
from casewright_editor.scene.tab_context import TabContext


def commands_for(context: TabContext, pointer: str) -> PartCommands:
    match pointer_steps(pointer):
        case ["cards", int(index)] if index < len(context.case.cards):
            return _card_commands(context, context.case.cards[index].id)
        case ["chapters", int(index)] if index < len(context.case.chapters):
            return _chapter_commands(context, index)
    return PartCommands()


def move_for(
    context: TabContext, pointer: str, beside: str, is_after: bool, *, shows_it: bool = False
) -> PartCommand | None:
    """What a drop does. A chapter that is dropped on a card is opened by that card."""
    case = context.case
    moved = None
    text = tr("Move the chapter")
    match pointer_steps(pointer), pointer_steps(beside):
        case ["cards", int(index)], ["cards", int(other)] if max(index, other) < len(case.cards):
            text = tr("Move the card")
            moved = cards.with_card_placed(
                case, case.cards[index].id, case.cards[other].id, is_after=is_after
            )
        case ["chapters", int(index)], ["chapters", int(other)] if max(index, other) < len(case.chapters):
            gap = other + 1 if is_after else other
            moved = chapters.with_chapter_moved(case, index, gap - 1 if gap > index else gap)
        case ["chapters", int(index)], ["cards", int(other)] if 0 < index < len(case.chapters):
            text = tr("Open the chapter")
            if other < len(case.cards) and case.cards[other].opens is None:
                moved = chapters.opened_by(case, case.chapters[index].id, case.cards[other].id)
    if moved is None or moved == case:
        return None
    return PartCommand(text, partial(_apply_move, context, text, moved, pointer if shows_it else ""))


def _apply_move(context: TabContext, text: str, moved: SceneCase, pointer: str) -> None:
    """Goes on to the new place of what was at `pointer`."""
    before = context.case
    context.apply(text, moved)
    match pointer_steps(pointer):
        case ["cards", int(index)]:
            context.go_to_card(before.cards[index].id)
        case ["chapters", int(index)]:
            context.go(f"/chapters/{context.compiled.chapter_indexes[before.chapters[index].id]}")


def play_from(context: TabContext, card: CardId | None) -> None:
    """An ending is played from the decision, and a card that no play takes from the start."""
    context.card = card
    if card and context.compiled.chain.roles.get(card) != "extra":
        card = context.chain_card()
    context.editor.play_wanted.emit(card or "")


def duplicate_card(context: TabContext, card: CardId) -> None:
    case, copy = card_copies.with_card_duplicated(context.case, card)
    context.memory.forget(copy)
    context.card = copy
    context.apply(tr("Duplicate the card"), case)
    if copy in context.compiled.chain.order:
        context.noticed.emit(tr("The copy follows the card. Give its puzzle an answer of its own."))


def move_card(context: TabContext, card: CardId, by: int) -> None:
    context.apply(tr("Move the card"), cards.with_card_moved(context.case, card, by))


def delete_card(context: TabContext, card: CardId) -> None:
    if isinstance(context.compiled.card(card).puzzle, Decision):
        outcome = tr("Its options go with it. The endings stay, and will need a new decision.")
    elif card in context.compiled.chain.order:
        outcome = tr("The chain closes up around it.")
    else:
        outcome = tr("Undo brings it back.")
    title = tr("Delete {card}?", card=context.names.card(card))
    if context.confirm(title, uses.of_card(context.compiled, card), outcome):
        context.apply(tr("Delete the card"), cards.without_card(context.case, card))


def move_chapter(context: TabContext, index: int, by: int) -> None:
    context.apply(tr("Move the chapter"), chapters.with_chapter_moved(context.case, index, index + by))


def delete_chapter(context: TabContext, index: int) -> None:
    chapter = context.case.chapters[index].id
    outcome = tr("Rows that point into it will need other words.")
    if context.confirm(tr("Delete this chapter?"), uses.of_chapter(context.compiled, chapter), outcome):
        context.apply(tr("Delete the chapter"), chapters.without_chapter(context.case, chapter))


def _card_commands(context: TabContext, card: CardId) -> PartCommands:
    up = PartCommand(tr("Move the card up"), partial(move_card, context, card, -1))
    down = PartCommand(tr("Move the card down"), partial(move_card, context, card, 1))
    duplicate = PartCommand(tr("Duplicate the card"), partial(duplicate_card, context, card))
    return PartCommands(
        duplicate=duplicate if card_copies.can_duplicate(context.case, card) else None,
        others=(
            PartCommand(tr("Play from here"), partial(play_from, context, card)),
            PartCommand(tr("Private title…"), partial(context.editor.notes_wanted.emit, True)),
            PartCommand(tr("Private notes…"), partial(context.editor.notes_wanted.emit, False)),
        ),
        up=up if cards.can_move(context.case, card, -1) else None,
        down=down if cards.can_move(context.case, card, 1) else None,
        delete=PartCommand(tr("Delete the card"), partial(delete_card, context, card)),
    )


def _chapter_commands(context: TabContext, index: int) -> PartCommands:
    up = PartCommand(tr("Move the chapter up"), partial(move_chapter, context, index, -1))
    down = PartCommand(tr("Move the chapter down"), partial(move_chapter, context, index, 1))
    return PartCommands(
        up=up if index > 0 else None,
        down=down if index < len(context.case.chapters) - 1 else None,
        delete=PartCommand(tr("Delete the chapter"), partial(delete_chapter, context, index)),
        others=(PartCommand(tr("Private notes…"), partial(_open_chapter_notes, context, index)),),
    )


def _open_chapter_notes(context: TabContext, index: int) -> None:
    context.go(f"/chapters/{index}")
    context.editor.notes_wanted.emit(False)
