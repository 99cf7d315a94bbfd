"""The game in play, as everyone sees it; and HAL's own window."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from casewright.secrets.moves import TEAMS, Move, Team
from casewright.secrets.rules import STARS_TO_WIN
from casewright.secrets.view import HalView, TableView
from casewright_player.secrets.clock import ClockFace, Flash
from casewright_player.secrets.controls import HalControls, answer_texts
from casewright_player.secrets.desk import Desk
from casewright_player.secrets.parts import Stars
from casewright_ui import theme
from casewright_ui.picture_cache import Pictures
from casewright_ui.secrets.card_widgets import FrontWidget
from casewright_ui.text import tr
from casewright_ui.widgets import button, column, frame, label, row, with_role


class _TeamPanel(QFrame):
    def __init__(self, team: Team, name: str) -> None:
        super().__init__()
        self._team = team
        self.setAccessibleName(name)
        self.setFixedWidth(144)
        self._stars = Stars(STARS_TO_WIN, 48)
        self._turn, self._warnings = label(role="accent", centred=True), label(role="danger", centred=True)
        title = label(name, "title", wrap=True, centred=True)
        self.setLayout(
            column(None, title, row(None, self._stars, None), self._turn, self._warnings, None, margin=8)
        )

    def show_view(self, view: TableView) -> None:
        has_turn, warnings = view.turn == self._team, view.warnings.count(self._team)
        with_role(self, "lit-panel" if has_turn else "panel")
        self._stars.show_stars(sum(star.team == self._team for star in view.stars))
        self._turn.setText(tr("Your question") if has_turn else "")
        self._warnings.setText(tr("Warnings: {count}").format(count=warnings) if warnings else "")


class Stage(QWidget):
    """Built from the public view alone."""

    def __init__(self, controls: HalControls, pictures: Pictures) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("The table"))
        self._controls, view = controls, controls.view
        self.card = FrontWidget(pictures)
        self.card.show_front(view.front)
        self._flash, self._clock, self._stars = Flash(self.card), ClockFace(), Stars(len(view.elements), 44)
        self._teams = [_TeamPanel(team, controls.options.name_of(team)) for team in TEAMS if view.turn]
        top = row((self._clock, 1), self._stars, spacing=24)
        if self._teams:
            self._stars.hide()
        side = frame(column((top, 1), (Desk(controls, pictures), 3), spacing=0))
        side.setMinimumWidth(540)
        self.setLayout(
            row(*self._teams[:1], (self.card, 1), (side, 1), *self._teams[1:], margin=16, spacing=16)
        )
        controls.changed.connect(self._refresh)
        self._refresh()

    def announce(self, move: Move) -> None:
        """Shows a move that was just made."""
        view = self._controls.view
        if move.answer:
            colours = {"yes": theme.GOOD, "no": theme.TEXT}
            self._flash.say(answer_texts()[move.answer], colours.get(move.answer, theme.AMBER))
        elif move.do == "warn":
            self._flash.say(tr("Hurry up"), theme.DANGER)
        elif move.secret:
            self._flash.hide()
            self.card.pulse([element.id for element in view.elements].index(move.secret))
            if move.do == "clue" and view.settings.clock == "per-secret":
                self._clock.snap()

    def announce_time_up(self) -> None:
        self._flash.say(tr("Time is up"), theme.DANGER)

    def _refresh(self) -> None:
        view = self._controls.view
        self._clock.show_view(view)
        self._stars.show_stars(len(view.stars))
        for panel in self._teams:
            panel.show_view(view)


class HalWindow(QFrame):
    """For a second screen. It has no parent, so that its text is no part of the table."""

    def __init__(self, back: HalView, controls: HalControls, pictures: Pictures) -> None:
        super().__init__()
        with_role(self, "desk").setWindowTitle(tr("For HAL's eyes only"))
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self._controls, self._clock = controls, ClockFace()
        self._clock.setFixedHeight(88)
        story = frame(column(label(back.story, "ink", wrap=True), margin=16), "paper")
        self._content = frame(
            column(self._clock, story, (Desk(controls, pictures, back.elements), 1), spacing=12)
        )
        warning = label(
            tr("Move this window to a screen that only HAL can see."), "title", wrap=True, centred=True
        )
        self._cover = frame(
            column(
                None,
                warning,
                row(None, button(tr("Only HAL is looking"), self._uncover, "primary"), None),
                None,
                spacing=16,
            )
        )
        self._content.hide()
        self.setLayout(column(self._cover, self._content, margin=16))
        self.addActions(controls.all)
        self.resize(720, 720)
        controls.changed.connect(self._refresh)
        self._refresh()

    def _uncover(self) -> None:
        self._cover.hide()
        self._content.show()

    def _refresh(self) -> None:
        self._clock.show_view(self._controls.view)
