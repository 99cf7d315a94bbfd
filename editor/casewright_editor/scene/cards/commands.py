"""Adding, moving and deleting cards."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from casewright.model.scene import CardId, Decision, PicturePuzzle, SceneCase, SumPuzzle, TextPuzzle
from casewright.scene.edits import card_copies, cards, puzzles
from casewright.scene.edits.puzzle_kinds import PuzzleKind
from casewright.translation import tr
from casewright_editor.scene.part_commands import delete_card, duplicate_card, move_card
from casewright_editor.scene.tab_context import TabContext
from casewright_ui.widgets.actions import action, fill_menu


def open_maker(context: TabContext, card: CardId) -> None:
    from casewright_editor.scene.maker.making import make_puzzle_on

    # After the click is over, since the card's form and its buttons are replaced meanwhile.
    QTimer.singleShot(0, context.editor, partial(make_puzzle_on, context, card))


class CardCommands:
    def __init__(self, owner: QWidget, context: TabContext) -> None:
        self._context = context
        self._decision = action(owner, tr("Add the decision"), partial(self._add_puzzle, Decision))
        self._extra = action(owner, tr("Add an extra card"), self._add_extra)
        self.adders: list[QAction | None] = [
            action(owner, tr("Add a text puzzle"), partial(self._add_puzzle, TextPuzzle), "Ctrl+Return"),
            action(
                owner,
                tr("Add a picture puzzle"),
                partial(self._add_puzzle, PicturePuzzle),
                "Ctrl+Shift+Return",
            ),
            action(owner, tr("Add a sum puzzle"), partial(self._add_puzzle, SumPuzzle)),
            self._decision,
            None,
            self._extra,
            action(owner, tr("Add a red herring"), lambda: self._add(*cards.with_new_herring(context.case))),
            action(
                owner, tr("Add an ending"), lambda: self._add(*cards.with_new_ending(context.case, "failed"))
            ),
        ]
        self.earlier = action(
            owner,
            tr("Move the card up"),
            partial(self._move, -1),
            "Ctrl+Shift+PgUp",
            icon_name="move-up",
        )
        self.later = action(
            owner,
            tr("Move the card down"),
            partial(self._move, 1),
            "Ctrl+Shift+PgDown",
            icon_name="move-down",
        )
        self.delete = action(owner, tr("Delete the card"), self._delete, icon_name="delete")
        self._duplicate = action(owner, tr("Duplicate the card"), self._duplicate_card)
        self._start = action(owner, tr("Make it the Start card"), self._make_start)
        self._maker = action(owner, tr("Make a puzzle…"), self._make_puzzle, "Ctrl+M", icon_name="wand")
        self.entries: list[QAction | QMenu | None] = [
            fill_menu(QMenu(tr("Add a card"), owner), self.adders),
            self._maker,
            None,
            self._duplicate,
            self.earlier,
            self.later,
            self._start,
            self.delete,
        ]

    def enable(self) -> None:
        compiled = self._context.compiled
        card = self._context.card
        order = compiled.chain.order
        puzzle = compiled.card(card).puzzle if card else None
        self._decision.setEnabled(not order or not isinstance(compiled.card(order[-1]).puzzle, Decision))
        self._extra.setEnabled(isinstance(puzzle, TextPuzzle | PicturePuzzle))
        self._maker.setEnabled(
            card in compiled.documents and card is not None and compiled.chain.shows_puzzle(card)
        )
        self.earlier.setEnabled(card is not None and cards.can_move(compiled.case, card, -1))
        self.later.setEnabled(card is not None and cards.can_move(compiled.case, card, 1))
        self._duplicate.setEnabled(card is not None and card_copies.can_duplicate(compiled.case, card))
        self.delete.setEnabled(card is not None)
        can_lead = card is not None and compiled.chain.roles[card] in ("chain", "loose")
        self._start.setEnabled(
            can_lead and card != compiled.case.start and not (order and isinstance(puzzle, Decision))
        )

    def add_first(self) -> None:
        self._add_puzzle(TextPuzzle)

    def _add(self, case: SceneCase, card: CardId) -> None:
        self._context.memory.forget(card)
        self._context.apply(tr("Add a card"), case)
        self._context.go_to_card(card)

    def _add_puzzle(self, kind: PuzzleKind) -> None:
        context = self._context
        self._add(*puzzles.with_new_puzzle_card(context.case, context.chain_card(), kind, context.dice))

    def _add_extra(self) -> None:
        context = self._context
        card = self._context.card
        if card:
            index = len(context.compiled.chain.links_of(card, "fetch"))
            context.apply(tr("Add an extra card"), puzzles.with_new_string(context.case, card)[0])
            context.go_to_card(card, f"/puzzle/fetch/{index}/object")

    def _make_puzzle(self) -> None:
        if card := self._context.card:
            open_maker(self._context, card)

    def _duplicate_card(self) -> None:
        if card := self._context.card:
            duplicate_card(self._context, card)

    def _move(self, by: int) -> None:
        if card := self._context.card:
            move_card(self._context, card, by)

    def _make_start(self) -> None:
        context = self._context
        if card := context.card:
            context.apply(self._start.text(), cards.as_start(context.case, card))

    def _delete(self) -> None:
        if card := self._context.card:
            delete_card(self._context, card)
