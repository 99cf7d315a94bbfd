"""HAL's desk: the three elements with their buttons, and the answers."""

from PySide6.QtWidgets import QFrame, QWidget

from casewright.secrets.view import ElementView
from casewright_player.secrets.controls import HalControls
from casewright_player.secrets.parts import KeyButton
from casewright_ui.picture_cache import Pictures
from casewright_ui.secrets.card_widgets import CropWidget
from casewright_ui.text import tr
from casewright_ui.widgets import column, frame, label, row, scrolling, with_role


class _ElementRow(QFrame):
    def __init__(self, controls: HalControls, index: int, pictures: Pictures) -> None:
        super().__init__()
        with_role(self, "panel")
        self._name = label(controls.view.elements[index].name, "story", wrap=True)
        self._name.setStyleSheet("font-weight: 700")
        self._clue, self._secret = label(role="accent", wrap=True), label(role="story", wrap=True)
        self._clue.setStyleSheet("font: italic 17px 'IBM Plex Serif'")
        self._outcome = label(role="muted")
        buttons = (KeyButton(each[index]) for each in (controls.clues, controls.reveals, controls.stars))
        texts = column(
            None,
            row((self._name, 1), self._outcome, *buttons, spacing=6),
            self._clue,
            self._secret,
            None,
            spacing=2,
        )
        self.setLayout(
            row(CropWidget(pictures, controls.view.front, index, 64), (texts, 1), margin=8, spacing=12)
        )

    def show_element(self, element: ElementView, outcome: str) -> None:
        clue = tr("Clue: {text}").format(text=element.clue) if element.clue else ""
        for shown, text in (
            (self._clue, clue),
            (self._secret, element.secret or ""),
            (self._outcome, outcome),
        ):
            shown.setText(text)
            shown.setVisible(bool(text))


class Desk(QWidget):
    """`known` is the card's back, in HAL's own window. Without it, only what is public shows."""

    def __init__(
        self, controls: HalControls, pictures: Pictures, known: tuple[ElementView, ...] = ()
    ) -> None:
        super().__init__()
        self._controls, self._known = controls, known
        self._rows = [_ElementRow(controls, index, pictures) for index in range(len(controls.view.elements))]
        self._guidance = label(wrap=True, centred=True)
        self._guidance.setStyleSheet("font-size: 16px")
        self._guidance.setMinimumHeight(28)
        tall = 52
        answers = [KeyButton(each, height=tall) for each in controls.answers.values()]
        prompts = [KeyButton(each, "primary", tall) for each in (controls.confirm, *controls.teams)]
        others = [KeyButton(each, "quiet") for each in (controls.warn, controls.pass_turn, controls.pause)]
        self._pause = others[-1]
        last_row = frame(row(None, *others, None))
        last_row.setFixedHeight(36)
        elements = scrolling(frame(column(*((each, 1) for each in self._rows))))
        elements.setAccessibleName(tr("The three elements"))
        self.setLayout(
            column(
                (elements, 1),
                self._guidance,
                row(*answers, *prompts, KeyButton(controls.cancel, height=tall)),
                last_row,
            )
        )
        controls.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        controls, view = self._controls, self._controls.view
        starred = {star.secret for star in view.stars}
        for shown, element in zip(self._rows, self._known or view.elements, strict=True):
            outcome = (
                tr("Guessed")
                if element.id in starred
                else tr("Read out")
                if element.id in view.revealed
                else ""
            )
            shown.show_element(element, outcome)
        self._guidance.setText(controls.guidance())
        with_role(self._guidance, "accent" if controls.pending or view.phase != "playing" else "muted")
        with_role(self._pause, "primary" if view.phase == "paused" else "quiet")
