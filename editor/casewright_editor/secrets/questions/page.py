"""The Questions page: the table or the synonyms in the centre, and the form and the try box beside it."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QLineEdit, QMenu, QSplitter, QStackedWidget

from casewright.model.questions import DECISIVE_COUNTS, HalAnswer, Question, QuestionId
from casewright.model.secrets import SecretsCase
from casewright.secrets.hal.progress import decisive_questions
from casewright.secrets.hal.vocabulary import english
from casewright.secrets.play.wording import answer_texts
from casewright.translation import tr, tr_plural
from casewright_editor.editing.case_editor import CaseEditor
from casewright_editor.editing.open_pack import Change
from casewright_editor.editing.option_box import OptionBox
from casewright_editor.secrets.questions import wording
from casewright_editor.secrets.questions.editing import QuestionEditing
from casewright_editor.secrets.questions.form import QuestionForm, Role
from casewright_editor.secrets.questions.missed import MissedList
from casewright_editor.secrets.questions.table import QuestionTable
from casewright_editor.secrets.questions.try_box import TryBox
from casewright_editor.secrets.questions.words import WordsForm
from casewright_ui import theme
from casewright_ui.text import no_mnemonic
from casewright_ui.widgets.actions import action, fill_menu
from casewright_ui.widgets.basic import (
    Banner,
    button,
    column,
    empty_state,
    frame,
    label,
    named,
    row,
    scrolling,
)
from casewright_ui.widgets.icons import icon
from casewright_ui.widgets.narrow import ToolRow

_ANSWER_KEYS: dict[HalAnswer, str] = {"yes": "Y", "no": "N", "not-exactly": "X", "irrelevant": "I"}


class QuestionsPage(QFrame):
    def __init__(self, editor: CaseEditor[SecretsCase], menu: QMenu) -> None:
        super().__init__()
        self.editing = editing = QuestionEditing(editor)
        self._menu = menu
        self._card = editor.case.id
        self._banner = Banner()
        self._table = QuestionTable(editing)
        self._words = WordsForm(editing)
        self._form = QuestionForm(editing)
        self._try_box = TryBox(editing)
        self._missed = MissedList(editing, self._try_box.field.setText)
        self._search = QLineEdit(placeholderText=tr("Find a question"), clearButtonEnabled=True)
        named(self._search, tr("Find a question")).textChanged.connect(self._table.narrow)
        self._element = OptionBox[str | None](tr("Show the questions about"), self.narrow_to)
        self._tally = named(label(role="muted", wrap=True), tr("Decisive questions"))
        self._make_actions()
        self._lay_out()
        editing.selection_changed.connect(self._show_selection)
        editing.added.connect(self._go_to_new_question)
        editing.refused.connect(self._refuse)
        editing.open_pack.missed_questions.changed.connect(self._missed.refresh)
        self._table.itemActivated.connect(self._form.wordings.focus)

    def open(self, *, shows_words: bool) -> None:
        self._pages.setCurrentIndex(int(shows_words))
        self._form_area.setVisible(not shows_words)
        self.setFocusProxy(self._words if shows_words else self._lists)
        self.show_case(Change.IN_SIGHT, self.editing.case)

    def show_case(self, change: Change, before: SecretsCase) -> None:
        self.refresh()
        case = self.editing.case
        if self._card != case.id:
            self._card = case.id
            self._search.clear()
            self._try_box.forget()
            self.editing.select([])
            self.narrow_to(None)
        elif change is Change.OUT_OF_SIGHT and before.questions != case.questions:
            self.editing.select(_changed(before.questions, case.questions))

    def refresh(self) -> None:
        case = self.editing.case
        self._lists.setCurrentIndex(int(bool(case.questions)))
        self._lists.setFocusProxy(self._table if case.questions else self._first_button)
        elements = [(secret.id, wording.element_text(case, secret.id)) for secret in case.secrets]
        self._element.show_options([(None, tr("Every element")), *elements], self.editing.secret_in_view)
        self._tally.setText(_tally(case))
        self._table.show_questions()
        self._words.refresh()
        self._try_box.refresh()
        self._show_selection()

    def narrow_to(self, secret: str | None) -> None:
        self.editing.secret_in_view = secret
        self._table.narrow(self._search.text())
        self.refresh()

    def focus_search(self) -> None:
        self._search.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def go_to(self, steps: Sequence[str | int]) -> None:
        """`steps` lead to a value in the card's file."""
        self._search.clear()
        self.narrow_to(None)
        match steps:
            case ["questions", int(index), *rest]:
                self.editing.select([index])
                control = self._form.control_for(str(rest[0]) if rest else "")
                control.setFocus()
                self._form_area.ensureWidgetVisible(control)
            case _:
                self.setFocus()

    def _make_actions(self) -> None:
        table = self._table
        self._add = action(self, tr("Add a question"), self.editing.add, "Ctrl+Return", icon_name="add")
        self._add.setIconText(tr("Add"))
        self._built_in = QMenu(tr("Built in"), self)
        self._built_in.setIcon(icon("list"))
        self._built_in.setStyleSheet("QMenu { menu-scrollable: 1; }")
        self._built_in.aboutToShow.connect(self._list_built_in)
        self._delete = action(
            table, tr("Delete the questions"), self.editing.delete, "Del", icon_name="delete", local=True
        )
        answers = [
            action(table, text, partial(self._form.set_answer, answer), _ANSWER_KEYS[answer], local=True)
            for answer, text in answer_texts().items()
        ]
        roles: list[tuple[Role, str, str]] = [
            ("plain", tr("Ordinary"), "O"),
            ("lead", tr("Lead"), "L"),
            ("decisive", tr("Decisive"), "D"),
        ]
        givers = [
            action(table, text, partial(self._form.set_role, role), key, local=True)
            for role, text, key in roles
        ]
        self._for_selection: list[QAction] = [*answers, *givers, self._delete]
        go_try = action(self, tr("Try a question"), self._try_box.field.setFocus, "Ctrl+T")
        entries = [self._add, self._built_in, self._form.mark, go_try, None, *answers, None, *givers, None]
        fill_menu(self._menu, [*entries, self._delete])
        table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        table.customContextMenuRequested.connect(
            lambda at: self._menu.popup(table.viewport().mapToGlobal(at))
        )

    def _lay_out(self) -> None:
        tools = ToolRow(tr("Questions"))
        tools.add(self._add, with_text=True)
        tools.add_menu(self._built_in)
        tools.add(self._delete)
        self._first_button = button(tr("Write the first question"), self.editing.add, "primary", "add")
        advice = tr(
            "With questions and answers, the computer can be HAL, and one person can play alone. "
            "Give each secret two or three decisive questions, and answer the wrong theories too."
        )
        self._lists = QStackedWidget()
        self._lists.addWidget(
            scrolling(empty_state("help", tr("No questions yet"), advice, self._first_button))
        )
        self._lists.addWidget(self._table)
        bar = row((tools, 3), (self._search, 2), (self._element, 2), margin=4)
        tally = frame(row(self._tally, margin=theme.GRID), "surface")
        self._pages = QStackedWidget()
        self._pages.addWidget(frame(column(bar, (self._lists, 2), (self._missed, 1), tally, spacing=0)))
        self._pages.addWidget(self._words)
        self.setLayout(column(self._banner, (self._pages, 1), spacing=0))

        self._form_area = scrolling(self._form)
        self.side = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=1)
        self.side.addWidget(self._form_area)
        trials = column(self._try_box, None, margin=theme.GRID)
        self.side.addWidget(scrolling(frame(trials)))
        self.side.setSizes([1000, 1000])

    def _list_built_in(self) -> None:
        self._built_in.clear()
        used = {question.generic for question in self.editing.case.questions}
        unused = [name for name in english().generic_questions if name not in used]
        add_all = self._built_in.addAction(tr("Add them all"), partial(self.editing.add_built_in, unused))
        add_all.setEnabled(bool(unused))
        self._built_in.addSeparator()
        for name in unused:
            text = wording.question_text(Question(QuestionId(name), generic=name), self.editing.language)
            self._built_in.addAction(no_mnemonic(text), partial(self.editing.add_built_in, [name]))

    def _show_selection(self) -> None:
        self._table.show_selection()
        self._form.show_questions()
        self._missed.refresh()
        for each in self._for_selection:
            each.setEnabled(bool(self.editing.selection))

    def _go_to_new_question(self) -> None:
        if self.editing.selected[0].generic:
            self._table.setFocus()
        elif self.editing.selected[0].wordings:
            self._form.control_for("answer").setFocus()
        else:
            self._form.wordings.focus()

    def _refuse(self, message: str) -> None:
        self._banner.show_message(message)
        # The field that was refused is still in the middle of its edit.
        QTimer.singleShot(0, self, self.refresh)


def _changed(before: Sequence[Question], after: Sequence[Question]) -> list[int]:
    """The new and the changed questions or, if some have only gone, the one that took their place."""
    old = set(before)
    fresh = [index for index, question in enumerate(after) if question not in old]
    return fresh or [index for index, (was, now) in enumerate(zip_longest(before, after)) if was != now][:1]


def _tally(case: SecretsCase) -> str:
    """How many questions there are, and what each secret lacks to be won."""
    parts = [tr_plural("{count} question", "{count} questions", len(case.questions))]
    for secret in case.secrets:
        count = len(decisive_questions(case, secret.id))
        element = wording.element_text(case, secret.id)
        if count in DECISIVE_COUNTS:
            parts.append(tr("{element}: {count} decisive", element=element, count=count))
        else:
            parts.append(tr("{element}: {count} decisive, needs 2 or 3", element=element, count=count))
    return "  ·  ".join(parts)
