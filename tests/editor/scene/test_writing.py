"""The text editor: bindings, styles, the clipboard, and find and replace."""

import pytest
from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from casewright.model.scene import MarkedWord, StyledRun, plain_text
from casewright.model.shapes import Polygon, bounds
from tests.qt_support import answering, click, drag


@pytest.fixture
def writer(designer):
    designer.open("Story book")
    yield designer
    QGuiApplication.clipboard().clear()


def mark(writer, word):
    return writer.compiled.story.words[word].mark


def paragraph(writer, index):
    return writer.case.chapters[0].paragraphs[index]


def paste(writer, text, html=None):
    data = QMimeData()
    data.setText(text)
    if html:
        data.setHtml(html)
    QGuiApplication.clipboard().setMimeData(data)
    writer.press("Ctrl+V")


@pytest.mark.parametrize(
    ("place", "typed", "word", "text"),
    [
        ({"before": "rope"}, "🧵 café ", "rope", "the 🧵 café rope is"),
        ({"after": "rope"}, " ladder", "rope", "the rope ladder is"),
        ({"after": "rope"}, ", 🙂,", "rope", "the rope, 🙂, is"),
        ({"after": "rope"}, "s", "ropes", "the ropes is"),
        ({"after": "rope"}, "\u0301", "rope\u0301", "the rope\u0301 is"),
        ({"after": "the ro"}, "🙂é", "ro🙂épe", "the ro🙂épe is"),
    ],
)
def test_a_binding_survives_typing_around_and_inside_it(writer, place, typed, word, text):
    writer.put_cursor(**place)
    writer.type(typed)
    assert mark(writer, "w-rope") == MarkedWord("w-rope", word, "rope")
    assert text in plain_text(paragraph(writer, 1))
    writer.undo_all()
    assert writer.text.paragraphs == writer.original.chapters[0].paragraphs


def test_a_word_that_is_typed_over_or_erased_and_retyped_stays_bound(writer):
    writer.select("rope")
    writer.type("cord")
    assert mark(writer, "w-rope").text == "cord"
    writer.press(*["Backspace"] * 4)
    writer.type("line and hook")
    assert mark(writer, "w-rope").text == "line"


def test_a_word_that_is_cut_and_pasted_into_another_chapter_is_the_same_word(writer):
    writer.put_cursor(before="Her room")
    writer.type("🕯🕯 ")
    writer.select("the rope is coiled")
    writer.press("Ctrl+X")
    assert "w-rope" not in writer.codes()
    writer.press("Alt+PgDown", "Ctrl+V")
    assert writer.codes()["w-rope"] == "4-1-2"
    assert writer.compiled.documents["safe"].rows[3].word.mark.id == "w-rope"
    writer.undo_all()


def test_a_copied_word_becomes_a_second_word_for_the_same_object(writer):
    writer.select("rope")
    writer.press("Ctrl+C", "Ctrl+Home", "Ctrl+V")
    writer.type(" ")
    copy = paragraph(writer, 0)[0]
    assert (copy.text, copy.object) == ("rope", "rope") and copy.id != "w-rope"
    assert writer.codes()["w-rope"] == "2-2-1"
    assert writer.problems() == []


def test_a_paragraph_break_inside_a_word_leaves_one_binding(writer):
    writer.put_cursor(after="log")
    writer.press("Return")
    assert mark(writer, "w-logbook").text == "log"
    assert paragraph(writer, 2)[0].startswith("book lies open")


def test_a_moved_paragraph_takes_its_words_along(writer):
    writer.put_cursor(before="kettle")
    writer.press("Alt+Up")
    assert writer.codes()["w-kettle"] == "1-1-6"
    writer.type("tin ")
    assert writer.codes()["w-kettle"] == "1-1-7"
    writer.undo_all()


def test_a_word_after_emoji_is_bound_by_a_click_on_its_object(writer):
    writer.put_cursor(after="the news.")
    writer.type(" 👩‍🚒 Vérifiez the clock!")
    writer.select(" clock!")
    writer.click_object("clock")
    assert paragraph(writer, 2)[-2:] == (MarkedWord("w-clock-2", "clock", "clock"), "!")


def test_an_object_drawn_on_the_spot_is_named_and_bound_in_one_step(writer):
    writer.select("stairs")
    drag(writer.picture("Scene to pick from"), (0.8, 0.4), (0.9, 0.6))
    assert writer.case.objects[-1].name == "stairs"
    assert writer.compiled.targets.of_words(["w-stairs"]).number == 8
    writer.press("Ctrl+Z")
    assert writer.case == writer.original


def test_with_the_model_a_box_drawn_on_the_spot_becomes_an_outline(outlining_model, writer, qtbot):
    box = bounds(next(thing for thing in writer.case.objects if thing.name == "clock").shapes)
    writer.select("stairs")
    drag(writer.picture("Scene to pick from"), (box.x, box.y), (box.x + box.w, box.y + box.h))
    boxed = writer.case
    qtbot.waitUntil(lambda: writer.case != boxed, timeout=60_000)
    thing = writer.case.objects[-1]
    assert (thing.name, {type(shape) for shape in thing.shapes}) == ("stairs", {Polygon})
    assert mark(writer, "w-stairs").object == thing.id
    writer.press("Ctrl+Z")
    assert writer.case == boxed


def test_a_word_is_bound_from_the_keyboard_and_unbound_after_a_warning(writer):
    writer.select("Three")
    writer.press("Ctrl+L")
    writer.type("3")
    writer.press("Return")
    assert mark(writer, "w-three").number == 3
    writer.pick("Stands for the object", "oar")
    assert mark(writer, "w-three") == MarkedWord("w-three", "Three", "oar")
    writer.select("logbook")
    with answering("Unbind") as asked:
        writer.press("Ctrl+Shift+K")
    assert "row C) of document A" in asked[0]
    assert writer.compiled.card("tide-slip").puzzle.rows[2].word is None


def test_deleting_a_word_in_use_first_says_what_depends_on_it(writer):
    writer.select("the logbook lies")
    with answering("Cancel") as asked:
        writer.press("Del")
    assert "document A" in asked[0]
    assert writer.case == writer.original


def test_italic_and_bold_have_their_usual_keys(writer):
    writer.select("cold, the rope is")
    writer.press("Ctrl+B")
    assert paragraph(writer, 1)[3:6] == (
        StyledRun("cold, the ", "bold"),
        mark(writer, "w-rope"),
        StyledRun(" is", "bold"),
    )
    writer.press("Ctrl+B")
    assert writer.case == writer.original
    writer.press("Ctrl+End", "Ctrl+I")
    writer.type(" Or so")
    writer.press("Ctrl+I")
    writer.type(" he says.")
    assert paragraph(writer, 2)[1:] == (StyledRun(" Or so", "italic"), " he says.")


def test_text_from_a_word_processor_keeps_only_italic_bold_and_paragraphs(writer):
    html = (
        '<p style="color:red;font-size:40pt">One <i>two</i> <span style="font-weight:700">three</span></p>'
        '<p>&nbsp;</p><table><tr><td><u>Four</u><img src="/none.png"> '
        '<a href="x">&lt;five&gt;</a></td></tr></table>'
    )
    writer.press("Ctrl+End", "Return")
    paste(writer, "unused", html)
    assert writer.case.chapters[0].paragraphs[3:] == (
        ("One ", StyledRun("two", "italic"), " ", StyledRun("three", "bold")),
        ("Four <five>",),
    )


def test_plain_lines_paste_as_paragraphs_and_a_line_break_is_kept(writer):
    writer.press("Ctrl+End", "Return")
    paste(writer, "One\r\n\r\nTwo\u00a0three")
    writer.press("Shift+Return")
    writer.type("four")
    assert writer.case.chapters[0].paragraphs[3:] == (("One",), ("Two\u00a0three\nfour",))


def test_find_walks_from_the_story_book_to_the_cards(writer):
    writer.press("Ctrl+F")
    writer.type("petrel")
    writer.press("Return")
    assert writer.text.textCursor().selectedText() == "Petrel"
    writer.press("Return")
    assert (writer.card.id, writer.text.textCursor().selectedText()) == ("wire", "PETREL")


def test_replace_works_across_the_case_and_keeps_bindings(writer):
    writer.press("Ctrl+F")
    writer.type("rope")
    writer.fill("Replace with", "tow rope")
    click(writer.window, "Replace")
    click(writer.window, "Replace")
    assert mark(writer, "w-rope").text == "tow rope"
    assert writer.card.id == "coil"
    writer.fill("Find", "Garrick")
    writer.fill("Replace with", "Moss")
    click(writer.window, "Replace all")
    assert "Garrick" not in repr(writer.case)
    writer.undo_all()


def test_chapters_are_moved_and_deleted_with_a_warning(writer):
    writer.pick("Chapter", "Witnesses")
    click(writer.page, "Move the chapter down")
    assert writer.codes()["w-eight"].startswith("5-")
    writer.pick("Opened by", "Opened by 5")
    assert [card.id for card in writer.case.cards if card.opens == "witnesses"] == ["oil-tally"]
    with answering("Delete") as asked:
        click(writer.page, "Delete the chapter")
    assert "Card 5 opens it" in asked[0] and "document D" in asked[0]
    assert {problem.code for problem in writer.problems()} == {"incomplete"}
    writer.undo_all()
