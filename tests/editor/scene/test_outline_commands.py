"""The outline's buttons act on the selected card or chapter, and never on the case around it."""

import pytest

from tests.qt_support import answering, click


def outline_pane(designer):
    return designer.workspace.outline.parentWidget()


def outline_commands(designer):
    cases = designer.workspace.cases
    return [each.isEnabled() for each in (cases.duplicate, cases.up, cases.down, cases.delete)]


def test_a_selected_card_is_moved_and_deleted(designer):
    case_ids = [case.id for case in designer.workspace.open_pack.pack.cases]
    order = list(designer.compiled.chain.order)
    designer.page.context.go_to_card(order[1])
    click(outline_pane(designer), "Move the card down")
    assert list(designer.compiled.chain.order[:3]) == [order[0], order[2], order[1]]
    with answering("Delete"):
        click(outline_pane(designer), "Delete the card")
    assert order[1] not in designer.compiled.card_indexes
    assert [case.id for case in designer.workspace.open_pack.pack.cases] == case_ids
    designer.undo_all()


def test_a_selected_chapter_is_moved_and_deleted(designer):
    first, second, *others = designer.case.chapters
    designer.open("Story book")
    assert outline_commands(designer) == [False, False, True, True]
    click(outline_pane(designer), "Move the chapter down")
    assert designer.case.chapters == (second, first, *others)
    with answering("Delete"):
        click(outline_pane(designer), "Delete the chapter")
    assert designer.case.chapters == (second, *others)


@pytest.mark.parametrize("tab", ["Map", "Details"])
def test_a_part_that_cannot_go_disables_all_four(designer, tab):
    designer.open(tab)
    assert outline_commands(designer) == [False] * 4
