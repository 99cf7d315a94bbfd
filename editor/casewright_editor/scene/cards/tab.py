"""One card: its text on paper and its form, beside the real card and the scene."""

from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QMenu, QStackedLayout, QWidget

from casewright.model.scene import CardId, SceneCase
from casewright.scene.edits.nodes import Steps
from casewright.scene.edits.words import Holder
from casewright.translation import tr
from casewright_editor.editing.option_box import OptionBox
from casewright_editor.scene import wording
from casewright_editor.scene.cards.base import ObjectBox, SceneCardForm
from casewright_editor.scene.cards.commands import CardCommands
from casewright_editor.scene.cards.form import form_for, shape_of_form
from casewright_editor.scene.cards.preview import SceneCardPreview
from casewright_editor.scene.controls import bar, stacked
from casewright_editor.scene.tab import SceneTab, Stretch
from casewright_editor.scene.tab_context import TabContext
from casewright_editor.scene.writing.manuscript import GrowingManuscript
from casewright_editor.scene.writing.picker import ScenePicker
from casewright_editor.scene.writing.word_bar import WordBar
from casewright_ui.widgets.actions import action, fill_menu
from casewright_ui.widgets.basic import (
    button,
    column,
    empty_state,
    follow_in_tab_order,
    frame,
    row,
    scrolling,
    tool_button,
)
from casewright_ui.widgets.icons import icon

_WIDEST_FORM = 900


class CardsTab(SceneTab):
    def __init__(self, context: TabContext) -> None:
        super().__init__(context)
        self._form: SceneCardForm | None = None
        self._form_shape: object = None
        # Where the card stood in the list, for when it is deleted.
        self._place = 0
        # The focus can arrive before the controls have caught up with the case.
        self._shown: SceneCase | None = None
        self.text = GrowingManuscript(context, tr("Card text"))
        self.text.invitation = tr("What do players read on this card?")
        self.picker = ScenePicker(context)
        self.preview = SceneCardPreview(context)
        self.text.picture_pasted.connect(context.editor.take_picture)
        self._words = WordBar(self.text, self.picker)
        self._commands = CardCommands(self, context)
        self._cards = OptionBox[CardId](tr("Card"), context.go_to_card)
        self._cards.icon_of = lambda card: icon(wording.card_icon(context.compiled, card))
        turns = (
            action(self, tr("Next card"), partial(self._turn, 1), "Alt+PgDown"),
            action(self, tr("Previous card"), partial(self._turn, -1), "Alt+PgUp"),
        )
        copy = action(self, tr("Copy the card as a picture"), self.preview.card.copy)
        entries = [*self._words.entries, None, *self._commands.entries, copy, None, *turns]
        self.menu = fill_menu(QMenu(tr("&Write"), self), entries)
        self.side = stacked([(self.picker, 340), (self.preview, 340)])
        self._lay_out()
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def pointer(self) -> str:
        index = self.context.compiled.card_indexes.get(self.context.card) if self.context.card else None
        return "/cards" if index is None else f"/cards/{index}"

    def select(self, steps: Steps) -> None:
        match steps:
            case ["cards", int(index), *_] if index < len(self.context.case.cards):
                self.context.card = self.context.case.cards[index].id

    def focus(self, steps: Steps, stretch: Stretch | None = None) -> None:
        target = self._form.focus(steps[2:], stretch) if self._form and steps[2:] != ["puzzle"] else None
        if target is None:
            self.text.go_to(steps[3:] if list(steps[2:3]) == ["paragraphs"] else (), stretch)
        # A form that was just built has no places yet.
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self._scroller.ensureWidgetVisible(target or self.text, 0, 56)

    def refresh(self) -> None:
        context = self.context
        compiled = self.context.compiled
        listed = wording.cards_in_order(compiled)
        if context.card in listed:
            self._place = listed.index(context.card)
        else:
            self._place = max(0, min(self._place, len(listed) - 1))
        card = listed[self._place] if listed else None
        context.card = card
        self._pages.setCurrentIndex(0 if card else 1)
        self._commands.enable()
        links = compiled.chain.links[card] if card else ()
        self.picker.resting = [thing for link in links for thing in link.target.objects]
        self.picker.refresh()
        self.preview.refresh()
        self._show_form(card)
        if card is None:
            self.text.holder = None
            return
        self._cards.show_options(((each, self._describe(each)) for each in listed), card)
        self.text.show_holder(Holder("cards", card))
        self._words.refresh()
        self._shown = context.case
        self._ask_scene()

    def take_picture(self, path: str) -> bool:
        if self._form:
            self.context.apply(tr("Set the card's picture"), self._form.with_value(["image"], path))
        return self._form is not None

    def _lay_out(self) -> None:
        commands = self._commands
        add = button(tr("Add a card"), lambda: None, icon_name="add")
        add.setMenu(fill_menu(QMenu(add), commands.adders))
        tools = map(tool_button, (commands.earlier, commands.later, commands.delete))
        self._column = column(frame(column(self.text, margin=4), "paper"), None, spacing=12)
        content = frame(self._column)
        content.setMaximumWidth(_WIDEST_FORM)
        self._scroller = scrolling(frame(row(None, (content, 100), None, margin=12, spacing=0)))
        self.bars = bar((self._cards, 1), add, *tools), bar((self._words, 1))
        first = button(tr("Add the Start card"), commands.add_first, "primary")
        self._pages = QStackedLayout(self)
        self._pages.addWidget(frame(column(*self.bars, (self._scroller, 1), spacing=0)))
        self._pages.addWidget(
            empty_state("card", tr("There are no cards"), tr("Play begins with the Start card."), first)
        )
        self.setFocusProxy(self.text)

    def _describe(self, card: CardId) -> str:
        compiled = self.context.compiled
        kind = wording.card_kind(compiled, card)
        summary = wording.card_summary(compiled.card(card))
        return f"{wording.card_heading(compiled, card)} · {kind} · {summary}"

    def _show_form(self, card: CardId | None) -> None:
        shape = card and shape_of_form(self.context.compiled, card)
        if shape != self._form_shape:
            old = self._form
            self._form_shape = shape
            self._form = form_for(self.context, card) if card else None
            if self._form:
                self._column.insertWidget(1, self._form)
                self._form.show()
                follow_in_tab_order(self._form, self.text)
            if old:
                if old.card_id != card:
                    self._scroller.verticalScrollBar().setValue(0)
                if old.isAncestorOf(self.window().focusWidget()):
                    self.text.setFocus()
                old.hide()
                old.deleteLater()
        if self._form:
            self._form.refresh()

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new and self.isAncestorOf(new) and self._shown is self.context.case:
            self._ask_scene()
            match self._form.steps_of(new) if self._form else ():
                case ["puzzle", "rows", *_]:
                    self.preview.turn_to("document")
                case ["puzzle", "hint"]:
                    self.preview.turn_to("hint")
                case _ if new is self.text:
                    self.preview.turn_to("front")

    def _ask_scene(self) -> None:
        asking = self.window().focusWidget()
        if isinstance(asking, ObjectBox):
            self.picker.ask(asking.request)
        else:
            self._words.ask_scene()

    def _turn(self, by: int) -> None:
        if listed := wording.cards_in_order(self.context.compiled):
            self.context.go_to_card(listed[(self._place + by) % len(listed)])
