"""Questions, errors and file choosers. Call a chooser as `dialogs.choose_...`, so that tests can answer."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QPushButton, QWidget

from casewright.translation import tr
from casewright_ui import theme
from casewright_ui.widgets.basic import button, column, frame, label, row, scrolling, with_role

Answer = TypeVar("Answer")

_WIDTH = 520
_SCROLLED_WIDTH = 760
_MARGIN = 24
# With its title and buttons, a question then fits a screen 500 pixels high.
_TALLEST_MESSAGE = 280


class QuestionDialog(QDialog):
    """Like a message box, but its text is never read as HTML."""

    def __init__(
        self,
        parent: QWidget | None,
        title: str,
        text: str,
        answers: list[str],
        cancel: str,
        *,
        cautious: bool = False,
    ) -> None:
        super().__init__(parent)
        if parent is None:
            theme.style_window(self)
        self.setWindowTitle(title)
        self.answer: int | None = None
        self.message = label(text, wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        body: QWidget = self.message
        width = _WIDTH
        if self.message.heightForWidth(_WIDTH - 2 * _MARGIN) > _TALLEST_MESSAGE:
            body = scrolling(frame(column(self.message, None)))
            body.setFixedHeight(_TALLEST_MESSAGE)
            width = _SCROLLED_WIDTH
        buttons = [self._answer_button(index, answer) for index, answer in enumerate(answers)]
        buttons.append(button(cancel, self.reject))
        default = with_role(buttons[-1 if cautious else 0], "primary")
        heading = label(title, "title", wrap=True)
        self.setLayout(column(heading, (body, 1), row(None, *reversed(buttons)), margin=_MARGIN, spacing=16))
        # Four answers, or a wordier language, need more room.
        width = max(width, self.minimumSizeHint().width())
        self.setMinimumWidth(width)
        self.resize(width, self.heightForWidth(width))
        default.setDefault(True)
        default.setFocus()
        for each in buttons:
            each.setAutoDefault(True)

    def _answer_button(self, index: int, text: str) -> QPushButton:
        def choose() -> None:
            self.answer = index
            self.accept()

        return button(text, choose)


def pick(
    parent: QWidget | None,
    title: str,
    text: str,
    answers: Mapping[Answer, str],
    *,
    cancel: str = "",
    cautious: bool = False,
) -> Answer | None:
    """The chosen answer, or None for Cancel. The first is the default, unless `cautious`."""
    texts = list(answers.values())
    question = QuestionDialog(parent, title, text, texts, cancel or tr("Cancel"), cautious=cautious)
    question.exec()
    question.deleteLater()
    if question.answer is None:
        return None
    return list(answers)[question.answer]


def confirm(
    parent: QWidget | None, title: str, text: str, yes: str, *, cancel: str = "", cautious: bool = False
) -> bool:
    return pick(parent, title, text, {True: yes}, cancel=cancel, cautious=cautious) is not None


def tell(parent: QWidget | None, title: str, text: object) -> None:
    pick(parent, title, str(text), {}, cancel=tr("Close"))


def choose_file(parent: QWidget, title: str, filters: str, start: Path | None = None) -> Path | None:
    return _path(QFileDialog.getOpenFileName(parent, title, str(start or ""), filters)[0])


def choose_target(parent: QWidget, title: str, filters: str, suggestion: Path) -> Path | None:
    """The caller asks `may_replace`, since Qt's own question reads the file's name as HTML."""
    options = QFileDialog.Option.DontConfirmOverwrite
    return _path(QFileDialog.getSaveFileName(parent, title, str(suggestion), filters, options=options)[0])


def may_replace(parent: QWidget, title: str, target: Path) -> bool:
    text = tr("{file} exists already.", file=target)
    return not os.path.lexists(target) or confirm(parent, title, text, tr("Replace it"))


def choose_pack(parent: QWidget, start: Path | None = None) -> Path | None:
    filters = tr("Packs (pack.json *.casepack *.zip);;All files (*)")
    return choose_file(parent, tr("Open a pack: its pack.json, or a .casepack"), filters, start)


def _path(text: str) -> Path | None:
    return Path(text) if text else None
