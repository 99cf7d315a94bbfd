"""The base of the Scene editor's tabs."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QMenu, QWidget

from casewright.scene.edits.nodes import Steps
from casewright_editor.scene.tab_context import TabContext
from casewright_ui.widgets.basic import with_role

# Where some text starts and ends, in code points.
Stretch = tuple[int, int]


class SceneTab(QFrame):
    """The centre, with its own side panel and menu. Only the tab in sight is kept up to date.

    Places are named by the steps of the same pointers that problems carry.
    """

    side: QWidget
    menu: QMenu | None = None
    # Rows of tools that make way for the search in a low window.
    bars: Sequence[QWidget] = ()

    def __init__(self, context: TabContext) -> None:
        super().__init__()
        with_role(self, "desk")
        self.context = context

    def pointer(self) -> str:
        """What it shows, as the outline knows it."""
        raise NotImplementedError

    def refresh(self) -> None:
        raise NotImplementedError

    def show_problems(self) -> None:
        """The context holds fresh problems."""

    def select(self, steps: Steps) -> None:
        """Chooses the chapter, card or shape. A refresh follows."""

    def focus(self, steps: Steps, stretch: Stretch | None = None) -> None:
        self.setFocus()

    def take_picture(self, path: str) -> bool:
        """False leaves the picture to the scene."""
        return False
