"""The story book: a chapter on paper, beside the scene and the page as players will see it."""

from functools import partial

from PySide6.QtWidgets import QMenu, QStackedLayout, QWidget

from casewright.model.scene import CardId, ChapterId
from casewright.scene.edits import chapters
from casewright.scene.edits.nodes import Steps, index_of
from casewright.scene.edits.words import Holder
from casewright.scene.faces.content import chapter_face
from casewright.translation import tr
from casewright_editor.editing.option_box import OptionBox
from casewright_editor.scene import wording
from casewright_editor.scene.controls import bar, on_paper, stacked
from casewright_editor.scene.form import Form
from casewright_editor.scene.part_commands import delete_chapter, move_chapter
from casewright_editor.scene.story.preview import ChapterPreview
from casewright_editor.scene.tab import SceneTab, Stretch
from casewright_editor.scene.tab_context import TabContext
from casewright_editor.scene.writing.manuscript import Manuscript
from casewright_editor.scene.writing.margins import GUTTER
from casewright_editor.scene.writing.picker import ScenePicker
from casewright_editor.scene.writing.word_bar import WordBar
from casewright_ui.widgets.actions import action, fill_menu
from casewright_ui.widgets.basic import button, column, empty_state, frame, row, tool_button, with_role

_WIDEST_PAPER = 820


class _Paper(Form):
    def __init__(self, context: TabContext) -> None:
        super().__init__(context)
        with_role(self, "paper")
        self.index = 0
        self.manuscript = Manuscript(context, tr("Chapter text"))
        self.manuscript.invitation = tr("Write here. Enter starts a new paragraph.")
        title = self.text(tr("Chapter title"), ["title"], tr("The chapter's title"))
        on_paper(title, is_title=True)
        heading = row(title)
        heading.setContentsMargins(GUTTER - 4, 12, 16, 0)
        self.setLayout(column(heading, (self.manuscript, 1), spacing=0))
        self.setMaximumWidth(_WIDEST_PAPER)

    def base(self) -> Steps:
        return "chapters", self.index


class StoryTab(SceneTab):
    def __init__(self, context: TabContext) -> None:
        super().__init__(context)
        self._chapter: ChapterId | None = None
        self._paper = _Paper(context)
        self.picker = ScenePicker(context)
        self.preview = ChapterPreview()
        self.text = self._paper.manuscript
        self._words = WordBar(self.text, self.picker)
        self._chapters = OptionBox[int](tr("Chapter"), self._turn_to)
        self._opener = OptionBox[tuple[CardId, ...]](
            tr("Opened by"), self._set_opener, tr("No card opens it yet")
        )
        self._add = action(self, tr("Add a chapter"), self._add_chapter, "Ctrl+Return", icon_name="add")
        self._earlier = action(
            self,
            tr("Move the chapter up"),
            partial(self._move, -1),
            "Ctrl+Shift+PgUp",
            icon_name="move-up",
        )
        self._later = action(
            self,
            tr("Move the chapter down"),
            partial(self._move, 1),
            "Ctrl+Shift+PgDown",
            icon_name="move-down",
        )
        self._delete = action(self, tr("Delete the chapter"), self._delete_chapter, icon_name="delete")
        commands = self._add, self._earlier, self._later, self._delete
        turns = (
            action(self, tr("Next chapter"), lambda: self._turn_to(self._paper.index + 1), "Alt+PgDown"),
            action(self, tr("Previous chapter"), lambda: self._turn_to(self._paper.index - 1), "Alt+PgUp"),
        )
        self.menu = fill_menu(
            QMenu(tr("&Write"), self), [*self._words.entries, None, *commands, None, *turns]
        )
        self.side = stacked([(self.picker, 290), (self.preview, 400)])
        self._lay_out(bar((self._chapters, 3), (self._opener, 3), *map(tool_button, commands)))
        self.text.cursorPositionChanged.connect(self._follow_cursor)

    def pointer(self) -> str:
        return f"/chapters/{self._paper.index}" if self._chapter else "/chapters"

    def select(self, steps: Steps) -> None:
        match steps:
            case ["chapters", int(index), *_] if index < len(self.context.case.chapters):
                self._chapter = self.context.case.chapters[index].id

    def focus(self, steps: Steps, stretch: Stretch | None = None) -> None:
        if not self._paper.focus(steps[2:], stretch):
            self.text.go_to(steps[3:], stretch)

    def refresh(self) -> None:
        compiled = self.context.compiled
        listed = self.context.case.chapters
        index = index_of(listed, self._chapter)
        if index is None:
            index = max(0, min(self._paper.index, len(listed) - 1))
        self._paper.index = index
        self._chapter = listed[index].id if listed else None
        self._pages.setCurrentIndex(0 if listed else 1)
        self._earlier.setEnabled(index > 0)
        self._later.setEnabled(index < len(listed) - 1)
        self._delete.setEnabled(bool(listed))
        self.picker.resting = [self.context.object]
        self.picker.refresh()
        self.preview.show_chapters([chapter_face(compiled, self._chapter)] if self._chapter else [])
        if self._chapter is None:
            self.text.holder = None
            return
        names = (f"{number} · {wording.chapter_name(each)}" for number, each in enumerate(listed, 1))
        self._chapters.show_options(enumerate(names), index)
        self._show_opener(index)
        self._paper.refresh()
        self.text.show_holder(Holder("chapters", self._chapter))
        self._words.refresh()
        self._mark_preview()

    def _lay_out(self, chapter_bar: QWidget) -> None:
        desk = row(None, (self._paper, 100), None, margin=12, spacing=0)
        self.bars = chapter_bar, bar((self._words, 1))
        writing = frame(column(*self.bars, (desk, 1), spacing=0))
        advice = tr("The first chapter is open from the start; cards open the others.")
        add = button(self._add.text(), self._add_chapter, "primary")
        self._pages = QStackedLayout(self)
        self._pages.addWidget(writing)
        self._pages.addWidget(empty_state("book", tr("The story book is empty"), advice, add))
        self.setFocusProxy(self.text)

    def _show_opener(self, index: int) -> None:
        compiled = self.context.compiled
        cards = compiled.case.cards
        options: dict[tuple[CardId, ...], str] = {
            (): tr("No card opens it yet") if index else tr("Open from the start")
        }
        endings = tuple(card.id for card in cards if compiled.chain.roles[card.id] == "ending")
        if len(endings) > 1:
            options[endings] = tr("Epilogue: opened by every ending")
        for card in wording.cards_in_order(compiled):
            options[(card,)] = tr("Opened by {card}", card=wording.card_line(compiled, card))
        openers = tuple(card.id for card in cards if card.opens == self._chapter)
        options.setdefault(openers, tr("Opened by several cards"))
        self._opener.show_options(options.items(), openers)
        self._opener.setEnabled(index > 0)

    def _follow_cursor(self) -> None:
        if not self.text.is_busy:
            self._mark_preview()

    def _mark_preview(self) -> None:
        block, at, _ = self.text.selected_stretches()[0]
        index = self.text.places.index(block) if block in self.text.places else None
        numbers = self.text.margins.numbers
        if index is not None and index < len(numbers):
            self.preview.follow(numbers[index] or 0, self.text.paragraphs[index], at)

    def _turn_to(self, index: int) -> None:
        if 0 <= index < len(self.context.case.chapters):
            self.context.go(f"/chapters/{index}")

    def _set_opener(self, openers: tuple[CardId, ...]) -> None:
        if self._chapter:
            self.context.apply(
                tr("Open the chapter"), chapters.opened_by(self.context.case, self._chapter, *openers)
            )

    def _add_chapter(self) -> None:
        index = self._paper.index + 1 if self._chapter else 0
        self.context.apply(self._add.text(), chapters.with_new_chapter(self.context.case, index))
        self.context.go(f"/chapters/{index}/title")

    def _move(self, by: int) -> None:
        move_chapter(self.context, self._paper.index, by)

    def _delete_chapter(self) -> None:
        if self._chapter:
            delete_chapter(self.context, self._paper.index)
