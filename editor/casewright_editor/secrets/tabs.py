"""The tabs of a Secrets card: its picture and words, its questions, and their synonyms."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QMenu, QStackedWidget, QTabBar, QWidget

from casewright.model.secrets import SecretsCase
from casewright.translation import tr, tr_plural
from casewright_editor.editing.case_editor import CaseEditor
from casewright_editor.editing.open_pack import Change
from casewright_ui.text import no_mnemonic
from casewright_ui.widgets.actions import action
from casewright_ui.widgets.basic import column, frame, named, row

if TYPE_CHECKING:
    from casewright_editor.secrets.questions.page import QuestionsPage

CARD, QUESTIONS, SYNONYMS = range(3)
_KEYS = ("F2", "F6", "F7")


class SecretsTabs(QFrame):
    """The Questions page loads the matcher, so it is built when it is first wanted."""

    def __init__(self, editor: CaseEditor[SecretsCase], centre: QWidget, side: QWidget) -> None:
        """The last two belong to the first tab."""
        super().__init__()
        self._editor = editor
        self._card_centre = centre
        self.questions_menu = QMenu(tr("&Questions"), self)
        self._questions: QuestionsPage | None = None
        self._centres = QStackedWidget()
        self._centres.addWidget(centre)
        self.side = QStackedWidget()
        self.side.addWidget(side)
        self._bar = named(QTabBar(expanding=False, elideMode=Qt.TextElideMode.ElideRight), tr("Pages"))
        self._bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.find_question = action(self, tr("Find a question"), self._find_question, "Ctrl+F")
        self.turns = []
        for tab, title in enumerate((tr("Card"), tr("Questions"), tr("Synonyms"))):
            self._bar.addTab(no_mnemonic(title))
            turn = action(self, title, partial(self.turn_to, tab), _KEYS[tab])
            self.turns.append(turn)
            self._bar.setTabToolTip(tab, turn.toolTip())
        self._bar.currentChanged.connect(self._show_tab)
        top = frame(row(self._bar, None), "bar")
        self.setLayout(column(top, (self._centres, 1), spacing=0))
        self.setFocusProxy(centre)
        editor.open_pack.missed_questions.changed.connect(self._count_missed)
        self._shown = editor.case

    @property
    def current(self) -> int:
        return self._bar.currentIndex()

    @property
    def questions(self) -> "QuestionsPage":
        from casewright_editor.secrets.questions.page import QuestionsPage

        if self._questions is None:
            self._questions = QuestionsPage(self._editor, self.questions_menu)
            self._centres.addWidget(self._questions)
            self.side.addWidget(self._questions.side)
        return self._questions

    def turn_to(self, tab: int) -> None:
        self._bar.setCurrentIndex(tab)

    def show_case(self, change: Change) -> None:
        before = self._shown
        case = self._shown = self._editor.case
        self._count_missed()
        if change is Change.OUT_OF_SIGHT and before.id == case.id and before != case:
            self.turn_to(_tab_that_differs(before, case))
        if self.current != CARD:
            self.questions.show_case(change, before)

    def _find_question(self) -> None:
        self.turn_to(QUESTIONS)
        self.questions.focus_search()

    def _show_tab(self, tab: int) -> None:
        if tab != CARD:
            self.questions.open(shows_words=tab == SYNONYMS)
        had_focus = self._bar.hasFocus()
        for stack in (self._centres, self.side):
            stack.setCurrentIndex(0 if tab == CARD else 1)
        self.setFocusProxy(self._card_centre if tab == CARD else self.questions)
        if not had_focus:
            self.setFocus()
        self._editor.menus_changed.emit()

    def _count_missed(self) -> None:
        title = tr("Questions")
        if missed := len(self._editor.open_pack.missed_questions.of(self._editor.case)):
            title = tr_plural("Questions ({count} unanswered)", "Questions ({count} unanswered)", missed)
        self._bar.setTabText(QUESTIONS, no_mnemonic(title))


def _tab_that_differs(before: SecretsCase, after: SecretsCase) -> int:
    if before.questions != after.questions:
        return QUESTIONS
    if (before.synonyms, before.in_sight) != (after.synonyms, after.in_sight):
        return SYNONYMS
    return CARD
