"""HAL's own window, for a second screen."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QWidget

from casewright.secrets.play.session import SecretsSession
from casewright.translation import tr
from casewright_player.secrets.actions import TableActions
from casewright_player.secrets.briefing import CoverPage
from casewright_player.secrets.clock import ClockFace
from casewright_player.secrets.hal_panel import HalPanel
from casewright_ui import theme
from casewright_ui.pictures.cache import Pictures
from casewright_ui.widgets.basic import column, discard, frame, label, with_role

_SIZE = QSize(840, 700)


class HalWindow(QFrame):
    """It has no parent, so that its text is no part of the table."""

    def __init__(self, session: SecretsSession, actions: TableActions, pictures: Pictures) -> None:
        super().__init__()
        theme.style_window(with_role(self, "desk"))
        self.setWindowTitle(tr("For HAL's eyes only"))
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self._session = session
        self._actions = actions
        self._pictures = pictures
        self._cover = CoverPage(tr("Move this window to a screen that only HAL can see."), self._uncover)
        self._layout = column(self._cover, margin=12, spacing=0)
        self.setLayout(self._layout)
        self._cover.setFocus()
        self.addActions(actions.all)
        self.resize(_SIZE.boundedTo(self.screen().availableSize() * 0.9))

    def _uncover(self) -> None:
        discard(self._cover)
        self._layout.addWidget(_HalPage(self._session, self._actions, self._pictures))


class _HalPage(QWidget):
    def __init__(self, session: SecretsSession, actions: TableActions, pictures: Pictures) -> None:
        super().__init__()
        self._session = session
        self._clock = ClockFace()
        self._clock.setFixedHeight(80)
        self._panel = HalPanel(actions, pictures)
        self._panel.set_scale(0.9)
        story = label(session.view_for_hal.story or "", "ink", wrap=True)
        self._panel.elements.insertWidget(0, frame(column(story, margin=12), "paper"))
        self.setLayout(column(self._clock, (self._panel, 1), spacing=0))
        actions.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        view = self._session.view_for_hal
        self._clock.show_view(view)
        self._panel.show_view(view)
