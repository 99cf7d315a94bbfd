"""The editor of one Secrets card: highlights on the canvas, words beside it."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QMenu

from casewright.model.node import moved_to
from casewright.model.pack import Entry
from casewright.model.secrets import SecretsCase
from casewright.model.shapes import Shape
from casewright.problems import Problem, pointer_steps
from casewright.secrets import edits
from casewright.secrets.edits import ShapeKey
from casewright.translation import tr
from casewright_editor.canvas.panel import CanvasPanel
from casewright_editor.canvas.regions import Region
from casewright_editor.editing.case_editor import CaseEditor, PageEntries, Part, PartCommand, PartCommands
from casewright_editor.editing.open_pack import Change, OpenPack
from casewright_editor.secrets.form import SecretsCardForm
from casewright_editor.secrets.tabs import CARD, QUESTIONS, SecretsTabs
from casewright_ui import theme
from casewright_ui.preferences import Preferences
from casewright_ui.widgets.actions import action, fill_menu
from casewright_ui.widgets.basic import Banner, column, frame

_SECRETS = range(3)


class SecretsEditor(CaseEditor[SecretsCase]):
    def __init__(self, open_pack: OpenPack, case: SecretsCase, preferences: Preferences) -> None:
        super().__init__(open_pack, case, preferences)
        self.active = 0
        # Until the designer asks for a secret by name, each new shape goes to one that has none.
        self._active_was_chosen = False
        self._picture_is_usable = True
        self.panel = CanvasPanel(
            open_pack.pictures,
            self,
            self.choose_picture,
            self.take_picture,
            snaps=False,
            make_picture=self._compose,
        )
        self.canvas = self.panel.canvas
        self.form = SecretsCardForm(self)
        self._banner = Banner()
        self._outline_tool = self.panel.add_outline_tool(open_pack, self._replace_shapes)
        self._outline_tool.requests.outlined.connect(self._ask_for_element)
        self._frame = action(self.panel, tr("Frame it…"), self._frame_picture, "C", icon_name="crop")
        self.panel.add_picture_command(self._frame)
        self.panel.add_picture_command(
            action(self.panel, tr("Compose it…"), self._compose, "K", icon_name="layers")
        )

        choose = [
            action(
                self.panel,
                tr("Work on secret {number}", number=i + 1),
                partial(self.activate, i),
                str(i + 1),
            )
            for i in _SECRETS
        ]
        self._give = [
            action(
                self.panel,
                tr("Give to secret {number}", number=i + 1),
                partial(self._give_to, i),
                f"Ctrl+{i + 1}",
            )
            for i in _SECRETS
        ]
        self.panel.context_entries += self._give
        self._menu = self.panel.menu(
            [
                fill_menu(QMenu(tr("Secret"), self), [*choose, None, *self._give]),
                self.form.enlarge,
                self.form.copy_card,
            ]
        )
        centre = frame(column(self._banner, (self.panel, 1), spacing=0))
        centre.setFocusProxy(self.panel)
        self.tabs = SecretsTabs(self, centre, self.form)
        self.side = self.tabs.side
        self.setLayout(column(self.tabs))
        self.setFocusProxy(self.tabs)
        self.canvas.picked.connect(self._follow_canvas)
        self.canvas.selection_changed.connect(self._show_state)
        self.canvas.tool_changed.connect(self._show_state)
        self.show_case(Change.IN_SIGHT)

    def show_case(self, change: Change) -> None:
        colour = theme.DIFFICULTY_COLOURS[self.case.difficulty - 1]
        if self.case.image != self.canvas.path:
            self._banner.hide()
        self.panel.set_picture(self.case.image, usable=self._picture_is_usable)
        self.canvas.set_regions(
            Region((index, n), shape, colour, f"{index + 1} {secret.element}" if n == 0 else str(index + 1))
            for index, secret in enumerate(self.case.secrets)
            for n, shape in enumerate(secret.shapes)
        )
        self._show_state()
        self.tabs.show_case(change)

    def turn_to(self, case: Entry | None) -> bool:
        if not isinstance(case, SecretsCase):
            return False
        self.case = case
        self.active = 0
        self._active_was_chosen = False
        self._picture_is_usable = True
        self.canvas.cancel()
        self.canvas.select(())
        self.show_case(Change.IN_SIGHT)
        self.form.scroll_to_top()
        return True

    def refresh(self, change: Change) -> None:
        before = self.case
        super().refresh(change)
        changed = [i for i in _SECRETS if before.secrets[i] != self.case.secrets[i]]
        if change is Change.OUT_OF_SIGHT and changed and self.active not in changed:
            # An undo shows the secret that it changed.
            self._set_active(changed[0], chosen=False)

    def activate(self, index: int) -> None:
        self.canvas.select((index, n) for n in range(len(self.case.secrets[index].shapes)))
        self.canvas.show_selection()
        self._set_active(index, chosen=True)

    def parts(self) -> tuple[Part, ...]:
        return tuple(
            Part(
                str(index),
                secret.element.strip() or tr("Secret {number}", number=index + 1),
                str(index + 1),
                "star",
            )
            for index, secret in enumerate(self.case.secrets)
        )

    def select_part(self, key: str) -> None:
        if key:
            self.activate(int(key))
        if self.tabs.current == QUESTIONS:
            self.tabs.questions.narrow_to(self.case.secrets[int(key)].id if key else None)

    def part_commands(self, key: str) -> PartCommands:
        """A card has exactly three secrets, so they can only change places."""
        index = int(key)
        up = PartCommand(tr("Move the secret up"), partial(self._move_secret, index, index - 1))
        down = PartCommand(tr("Move the secret down"), partial(self._move_secret, index, index + 1))
        return PartCommands(
            up=up if index - 1 in _SECRETS else None, down=down if index + 1 in _SECRETS else None
        )

    def show_problems(self, problems: list[Problem]) -> None:
        self._picture_is_usable = not any(p.code in ("missing-image", "bad-image") for p in problems)
        self.panel.set_picture(self.case.image, usable=self._picture_is_usable)

    def go_to(self, problem: Problem) -> None:
        steps = pointer_steps(problem.pointer)
        self.tabs.turn_to(QUESTIONS if "questions" in steps[:1] else CARD)
        match steps:
            case ["questions", *_]:
                self.tabs.questions.go_to(steps)
            case ["secrets", int(index), "shapes", int(number)]:
                self.activate(index)
                self.canvas.select([(index, number)])
                self.panel.setFocus()
            case ["secrets", int(index), "shapes"]:
                self.activate(index)
                if not self.case.secrets[index].shapes:
                    self.panel.start_drawing()
                self.panel.setFocus()
            case ["secrets", int(index), str(key)]:
                self.activate(index)
                self.form.focus_field(key if key in self.form.fields else "element")
            case [str(key)] if key in self.form.fields:
                self.form.focus_field(key)
            case _:
                self.panel.setFocus()

    def entries(self) -> PageEntries:
        return PageEntries(edit=[self.tabs.find_question], go=self.tabs.turns)

    def menus(self) -> list[QMenu]:
        if self.tabs.current == CARD:
            return [self._menu]
        return [self.tabs.questions_menu] if self.tabs.current == QUESTIONS else []

    def use_picture(self, path: str) -> None:
        from casewright.common.made_pictures import without_recipe
        from casewright_editor.framing.case_pictures import filling_upright_card

        self.tabs.turn_to(CARD)
        case = self._aligned_to(path)
        if case is None:
            return
        self._picture_is_usable = True
        case = without_recipe(replace(case, image=path), path)
        self.commit(tr("Set the picture"), filling_upright_card(self, self.open_pack, case))
        if self.case.image != path:
            self._banner.show_message(
                tr("The picture is cropped to fill an upright card."),
                (tr("Frame it differently"), self._frame_picture),
                (tr("Dismiss"), self.panel.setFocus),
            )
        self.panel.setFocus()
        if not any(secret.shapes for secret in self.case.secrets):
            self.panel.start_drawing()

    def add_shapes(
        self, text: str, shapes: Sequence[Shape], copies_of: Sequence[ShapeKey] = ()
    ) -> list[ShapeKey]:
        owners = [key[0] for key in copies_of] or [self._next_owner()] * len(shapes)
        case, keys = edits.with_shapes_added(self.case, zip(owners, shapes, strict=True))
        self.commit(text, case, change=Change.IN_SIGHT)
        return keys

    def change_shapes(self, text: str, shapes: Mapping[ShapeKey, Shape], merge: Hashable = None) -> None:
        self.commit(text, edits.with_shapes_changed(self.case, shapes), change=Change.IN_SIGHT, merge=merge)

    def delete_shapes(self, text: str, keys: Sequence[ShapeKey]) -> None:
        self.commit(text, edits.without_shapes(self.case, set(keys)), change=Change.IN_SIGHT)

    def _replace_shapes(self, text: str, keys: Sequence[ShapeKey], shapes: Sequence[Shape]) -> list[ShapeKey]:
        rest = edits.without_shapes(self.case, set(keys))
        case, added = edits.with_shapes_added(rest, ((keys[0][0], shape) for shape in shapes))
        self.commit(text, case, change=Change.IN_SIGHT)
        return added

    def _ask_for_element(self) -> None:
        if self.window().focusWidget() is self.canvas and not self.case.secrets[self.active].element:
            self.form.focus_field("element")

    def _compose(self) -> None:
        from casewright_editor.composer.composing import compose_secrets_picture

        compose_secrets_picture(self)
        self.panel.setFocus()

    def _frame_picture(self) -> None:
        from casewright_editor.framing.case_pictures import frame_secrets_picture

        if case := frame_secrets_picture(self, self.open_pack, self.case):
            self.commit(tr("Frame the picture"), case, change=Change.IN_SIGHT)
        self.panel.setFocus()

    def _aligned_to(self, path: str) -> SecretsCase | None:
        """The card with its shapes where they belong on another picture. None for Cancel."""
        from casewright_editor.canvas.align_dialog import ask_alignment

        case = self.case
        pictures = self.open_pack.pictures
        shapes = [(region.shape, region.colour) for region in self.canvas.regions.values()]
        if case.image is None or case.image == path or not shapes or not pictures.get(case.image, 1):
            return case
        how = ask_alignment(self, pictures, case.image, path, shapes)
        return None if how is None else edits.aligned(case, how)

    def _move_secret(self, index: int, target: int) -> None:
        secrets = moved_to(self.case.secrets, index, target)
        self.commit(tr("Reorder the secrets"), replace(self.case, secrets=secrets), change=Change.IN_SIGHT)
        self.activate(target)

    def _next_owner(self) -> int:
        if self._active_was_chosen:
            return self.active
        return next((i for i in (self.active, *_SECRETS) if not self.case.secrets[i].shapes), self.active)

    def _give_to(self, index: int) -> None:
        case, keys = edits.with_shapes_given_to(self.case, self.canvas.selection, index)
        self.commit(tr("Give to another secret"), case, change=Change.IN_SIGHT)
        self.canvas.pick(keys)

    def _follow_canvas(self) -> None:
        if self.canvas.selection:
            self._set_active(self.canvas.selection[-1][0], chosen=False)

    def _set_active(self, index: int, *, chosen: bool) -> None:
        self.active = index
        self._active_was_chosen = chosen
        self._show_state()
        self.form.show_secret()
        self.part_selected.emit(str(index))

    def _show_state(self) -> None:
        self.form.show_case()
        for each in self._give:
            each.setEnabled(bool(self.canvas.selection))
        self.panel.note.setText(tr("Next: secret {number}.", number=self._next_owner() + 1))
        self.panel.note.setVisible(self.canvas.tool is not self.canvas.select_tool)
