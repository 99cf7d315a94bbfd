"""A case's picture and shapes, shown where the canvas will be while the editor is still being loaded."""

from collections.abc import Iterator
from typing import assert_never

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from casewright.model.pack import Case
from casewright.model.scene import SceneCase
from casewright.model.secrets import SecretsCase
from casewright.model.shapes import Shape
from casewright_editor.canvas.look import MOST_BOLD, paint_shapes
from casewright_editor.workspace.columns import FOLD_BELOW, WorkspaceColumns
from casewright_ui import theme
from casewright_ui.pictures.painting import FIT_MARGIN, fitted
from casewright_ui.preferences import Preferences
from casewright_ui.widgets.basic import column, frame
from casewright_ui.widgets.narrow import RAIL_WIDTH

# The heights of what the editor has above and below its canvas.
_TABS_AND_TOOLS = 80
_ADVICE = 36
_PROBLEMS = 99


def first_look(case: Case, picture: QImage, preferences: Preferences, width: int) -> QWidget:
    """`width` is the window's."""
    outline = frame(column(), "surface")
    page = column(
        _blank("bar", _TABS_AND_TOOLS),
        (_StillCanvas(case, picture), 1),
        _blank("desk", _ADVICE),
        _blank("surface", _PROBLEMS),
        spacing=0,
    )
    columns = WorkspaceColumns(outline, frame(page), frame(column(), "surface"), preferences)
    if width < FOLD_BELOW:
        outline.setFixedWidth(RAIL_WIDTH)
        columns.follow_fold(True)
    return columns


def _blank(role: str, height: int) -> QWidget:
    made = frame(column(), role)
    made.setFixedHeight(height)
    return made


class _StillCanvas(QWidget):
    def __init__(self, case: Case, picture: QImage) -> None:
        super().__init__()
        self._picture = picture
        self._shapes = [(shape, colour, is_filled, False) for shape, colour, is_filled in _shapes_of(case)]
        self._drawn = QPixmap()

    def paintEvent(self, event: QPaintEvent) -> None:
        # The notice that is laid over it must not have every shape drawn again.
        if self._drawn.size() != self.size() * self.devicePixelRatioF():
            self._drawn = self._draw()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._drawn)

    def _draw(self) -> QPixmap:
        drawn = QPixmap(self.size() * self.devicePixelRatioF())
        drawn.setDevicePixelRatio(self.devicePixelRatioF())
        drawn.fill(theme.DESK)
        room = QRectF(self.rect()).adjusted(FIT_MARGIN, FIT_MARGIN, -FIT_MARGIN, -FIT_MARGIN)
        area = fitted(QSizeF(self._picture.size()), room)
        with QPainter(drawn) as painter:
            painter.fillRect(area, theme.PAPER)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(area, self._picture)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_shapes(painter, area, self._shapes, bold=len(self._shapes) <= MOST_BOLD)
        return drawn


def _shapes_of(case: Case) -> Iterator[tuple[Shape, str, bool]]:
    """Each with its colour, and whether it is filled."""
    match case:
        case SecretsCase():
            colour = theme.DIFFICULTY_COLOURS[case.difficulty - 1]
            yield from ((shape, colour, True) for secret in case.secrets for shape in secret.shapes)
        case SceneCase():
            yield from ((field.shape, theme.PAPER, False) for field in case.fields)
            yield from ((shape, theme.AMBER, True) for thing in case.objects for shape in thing.shapes)
        case _:
            assert_never(case)
