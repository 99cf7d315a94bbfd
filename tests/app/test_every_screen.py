"""What must hold on every screen of the application."""

import re
from collections import Counter

import pytest
from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QColor
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLabel,
    QScrollArea,
    QWidget,
)

from casewright_ui import theme
from casewright_ui.widgets.dialogs import QuestionDialog
from tests.app.screens import SCREENS, go_to
from tests.qt_support import click, menu_of, pick_menu

_FULL_SHELF = pytest.param("shelf", marks=pytest.mark.samples_on_the_shelf, id="shelf with the samples")


@pytest.fixture(params=[*SCREENS, _FULL_SHELF])
def screen(request, window, example):
    return go_to(window, example, request.param)


def test_a_team_game_leaves_no_widget_without_a_parent(window, example):
    """Python's collector may destroy such a widget on any thread, which crashes a running animation."""
    before = set(QApplication.topLevelWidgets())
    window.play(example, "odile-marsh")
    for name in ("Two teams", "Brief HAL", "Only HAL is looking", "Hide this and start the clock"):
        click(window, name)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert [widget for widget in {*QApplication.topLevelWidgets()} - before if widget.parent() is None] == []


def visible(window, kind=QWidget):
    return [widget for widget in window.findChildren(kind) if widget.isVisible()]


def live_actions(owner):
    for action in owner.actions():
        if action.isEnabled() and action.isVisible():
            yield from live_actions(menu) if (menu := menu_of(action)) else [action]


def test_controls_have_names_keys_are_unambiguous_and_labels_are_plain(screen):
    def is_control(widget):
        is_part = isinstance(widget.parent(), QAbstractSpinBox | QComboBox) or isinstance(widget, QScrollArea)
        return widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy() and not is_part

    assert [widget for widget in visible(screen) if is_control(widget) and not widget.accessibleName()] == []

    actions = {action for widget in (screen, *visible(screen)) for action in live_actions(widget)}
    everywhere = [
        action for action in actions if action.shortcutContext() == Qt.ShortcutContext.WindowShortcut
    ]
    for owner in {action.parent() for action in actions}:
        reach = {*everywhere, *(action for action in actions if action.parent() is owner)}
        keys = Counter(key.toString() for action in reach for key in action.shortcuts())
        assert [key for key, uses in keys.items() if uses > 1] == []

    assert [
        w.text() for w in visible(screen, QLabel) if w.text() and w.textFormat() != Qt.TextFormat.PlainText
    ] == []


def test_no_shortcut_takes_typed_text(screen):
    """AltGr arrives as Ctrl+Alt on Windows, and Option types characters on macOS."""
    actions = screen.findChildren(QAction)
    keys = {key.toString() for action in actions for key in action.shortcuts()}
    assert [key for key in keys if re.search(r"Alt\+(Shift\+)?.$", key)] == []


def test_it_fits_a_small_screen(screen):
    screen.resize(900, 500)
    QApplication.processEvents()
    QApplication.processEvents()
    assert screen.size() == QSize(900, 500)

    def is_scrolled(widget):
        return any(area.isAncestorOf(widget) for area in visible(screen, QScrollArea))

    buttons = [button for button in visible(screen, QAbstractButton) if not is_scrolled(button)]
    cut_off = [button for button in buttons if button.visibleRegion().boundingRect() != button.rect()]
    assert [button.accessibleName() for button in cut_off] == []


def luminance(colour):
    parts = (
        p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in QColor(colour).getRgbF()[:3]
    )
    return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), parts, strict=True))


@pytest.mark.parametrize(
    ("inks", "grounds"),
    [
        ((theme.TEXT, theme.MUTED, theme.AMBER), (theme.DESK, theme.SURFACE, theme.RAISED, theme.DIM_AMBER)),
        ((theme.DANGER, theme.GOOD), (theme.DESK, theme.SURFACE, theme.RAISED)),
        ((theme.INK, theme.FADED_INK), (theme.PAPER,)),
        ((theme.INK,), (theme.AMBER, theme.MANILA, *theme.DIFFICULTY_COLOURS)),
    ],
)
def test_text_has_a_contrast_of_four_and_a_half(inks, grounds):
    for ink in inks:
        for ground in grounds:
            dark, light = sorted(map(luminance, (ink, ground)))
            assert (light + 0.05) / (dark + 0.05) >= 4.5, (ink, ground)


def test_windows_without_a_parent_are_styled_and_follow_the_text_size(window, example):
    go_to(window, example, "secrets table 3")
    pick_menu(window, "HAL's window")
    alone = [window, window.table.hal_window, QuestionDialog(None, "Title", "Text", ["Yes"], "No")]
    normal = window.styleSheet()
    try:
        theme.set_text_size(150)
        (larger,) = {each.styleSheet() for each in alone}
    finally:
        theme.set_text_size(100)
    assert theme.AMBER in larger
    assert larger != normal
