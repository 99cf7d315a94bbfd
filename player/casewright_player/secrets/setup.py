"""Before the game: the card's front, and how the table wants to play it."""

import random
import re
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout, QLineEdit, QPushButton, QSpinBox, QWidget

from casewright.secrets.play.moves import TEAMS, Clock, Hal, Mode, SecretsSettings, Team
from casewright.secrets.play.view import CardFront
from casewright.secrets.play.wording import clock_text, team_name
from casewright.translation import tr
from casewright_player.secrets import options
from casewright_player.secrets.options import SetupChoices
from casewright_player.secrets.parts import beside_card, go_on_button
from casewright_player.table import TableContext
from casewright_ui import theme
from casewright_ui.text import no_mnemonic
from casewright_ui.widgets.basic import (
    Choice,
    ElidedLabel,
    column,
    frame,
    heading,
    label,
    named,
    row,
    scrolling,
)

_LONGEST_LARGE_NAME = 40
_CHOICE_HEIGHT = 35
_TALLEST_BODY = 400
_DURATION = re.compile(r"\s*([0-9]{1,2})(?:[:.]([0-5]?[0-9])?)?\s*")


class _DurationBox(QSpinBox):
    """Holds seconds, and reads "7" or "7:30"."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Minutes and seconds"))
        self.setRange(options.SHORTEST_SECONDS, options.LONGEST_SECONDS)
        self.setSingleStep(30)
        self.setKeyboardTracking(False)
        self.setFixedWidth(92)

    def textFromValue(self, seconds: int) -> str:
        return clock_text(seconds * 1000)

    def valueFromText(self, text: str) -> int:
        match = _DURATION.fullmatch(text)
        return int(match[1]) * 60 + int(match[2] or 0) if match else self.value()

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        states = QValidator.State
        return states.Acceptable if _DURATION.fullmatch(text) else states.Intermediate, text, position


class SetupPage(QWidget):
    def __init__(
        self,
        front: CardFront,
        context: TableContext,
        on_done: Callable[[SetupChoices], object],
        *,
        has_questions: bool,
    ) -> None:
        super().__init__()
        self._preferences = context.preferences
        self._is_trial = context.is_trial
        self._has_questions = has_questions
        hals: list[tuple[Hal, str]] = [("computer", tr("The computer")), ("player", tr("A player"))]
        modes: list[tuple[Mode, str]] = [("cooperative", tr("All together")), ("teams", tr("Two teams"))]
        clocks: list[tuple[Clock, str]] = [
            ("per-secret", tr("One for each secret")),
            ("single", tr("One for all three")),
        ]
        self.hal = Choice(tr("Who is HAL"), hals, lambda _: self._follow_hal())
        self._mode = Choice(tr("Who plays"), modes, lambda _: self._follow_choices())
        self._clock = Choice(tr("Clock"), clocks, lambda _: self._follow_choices())
        self._time = _DurationBox()
        self._hal_rule = label(role="muted", wrap=True)
        self._clock_rule = label(role="muted", wrap=True)
        self._yes_no = named(QCheckBox(tr("Harder: HAL answers only yes or no")), tr("Yes or no only"))
        self._names = {team: _team_name_box(team) for team in TEAMS}
        self._teams = frame(row(*self._names.values(), spacing=4))
        self._go_on = go_on_button(self, tr("Brief HAL"), lambda: on_done(self._chosen()))

        is_short = len(front.name) <= _LONGEST_LARGE_NAME
        name = label(front.name, "display", wrap=True) if is_short else ElidedLabel(front.name, "title")
        goal = label(tr("Each coloured element hides a secret."), "story", wrap=True)
        body = named(scrolling(frame(column(None, name, goal, self._choices_panel()))), tr("Options"))
        body.setMaximumHeight(_TALLEST_BODY)
        go_on = row(self._go_on)
        go_on.setContentsMargins(0, 0, theme.SCROLL_BAR, 0)
        # The body takes all the room that it may, and the stretches centre it in the rest.
        side = column(None, (body, 1000), go_on, None)
        self.setLayout(beside_card(front, context.pictures, side, 600))
        self._recall_choices()

    def choose_player_as_hal(self) -> None:
        self.hal.set_value("player")
        self._follow_hal()

    def _choices_panel(self) -> QFrame:
        grid = QGridLayout()
        grid.setContentsMargins(12, 12, 12, 12)
        grid.setHorizontalSpacing(12)
        grid.setVerticalSpacing(10)
        grid.setColumnStretch(1, 1)
        lines = (
            (tr("HAL"), column(self.hal, self._hal_rule, spacing=2)),
            (tr("Players"), column(self._mode, self._teams, spacing=4)),
            (tr("Clock"), column(row((self._clock, 1), self._time, spacing=4), self._clock_rule, spacing=2)),
        )
        for line, (title, controls) in enumerate(lines):
            caption = heading(title)
            caption.setFixedHeight(_CHOICE_HEIGHT)
            grid.addWidget(caption, line, 0, Qt.AlignmentFlag.AlignTop)
            grid.addLayout(controls, line, 1)
        grid.addWidget(self._yes_no, len(lines), 1)
        return frame(grid, "panel")

    def _recall_choices(self) -> None:
        last = options.remembered(self._preferences)
        self.hal.buttons["computer"].setEnabled(self._has_questions)
        self.hal.set_value(last.settings.hal if self._has_questions else "player")
        self._mode.set_value(last.settings.mode)
        self._clock.set_value(last.settings.clock)
        self._yes_no.setChecked(last.settings.yes_no_only)
        for team, field in self._names.items():
            field.setText(last.team_names[team])
        self._follow_hal()
        self._follow_choices()

    def _follow_hal(self) -> None:
        together = self._mode.buttons["cooperative"]
        if self.hal.value() == "computer":
            self._hal_rule.setText(tr("You type your questions, and nobody sees the story."))
            _rename(together, tr("Alone or together"))
            _rename(self._go_on, tr("Start the clock"))
            return
        if self._has_questions:
            self._hal_rule.setText(tr("One of you reads the story, and answers the others."))
        else:
            self._hal_rule.setText(tr("This card has no questions for the computer."))
        _rename(together, tr("All together"))
        _rename(self._go_on, tr("Brief HAL"))

    def _follow_choices(self) -> None:
        mode = self._mode.value()
        clock = self._clock.value()
        self._teams.setVisible(mode == "teams")
        self._time.setValue(options.remembered_seconds(self._preferences, mode, clock))
        per_secret = tr("It restarts for each secret. A clue halves the time left.")
        single = tr("It never restarts. A clue is earned every three minutes.")
        self._clock_rule.setText(single if clock == "single" else per_secret)

    def _chosen(self) -> SetupChoices:
        self._time.interpretText()
        settings = SecretsSettings(
            mode=self._mode.value(),
            clock=self._clock.value(),
            seconds=self._time.value(),
            yes_no_only=self._yes_no.isChecked(),
            first_team=random.choice(TEAMS),
            hal=self.hal.value(),
        )
        chosen = SetupChoices(settings, {team: field.text() for team, field in self._names.items()})
        if not self._is_trial:
            options.remember(self._preferences, chosen)
            if self._has_questions:
                options.remember_hal(self._preferences, settings.hal)
        return chosen


def _team_name_box(team: Team) -> QLineEdit:
    usual_name = team_name(team, {})
    return named(QLineEdit(placeholderText=usual_name, maxLength=24), usual_name)


def _rename(shown: QPushButton, text: str) -> None:
    shown.setText(no_mnemonic(text))
    shown.setAccessibleName(text)
