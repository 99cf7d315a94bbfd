"""The File menu's entries for sharing a pack."""

from PySide6.QtGui import QAction

from casewright_editor.workspace import Workspace
from casewright_ui.preferences import Preferences


def sharing_actions(workspace: Workspace, preferences: Preferences) -> list[QAction | None]:
    return []
