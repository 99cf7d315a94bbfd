"""Driving widgets as a user does: by what they are called, with real mouse and key events."""

from contextlib import contextmanager

from PySide6.QtCore import QEvent, QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QAccessible, QAction, QDragEnterEvent, QDropEvent, QKeySequence, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu, QWidget

from casewright_ui import theme
from casewright_ui.widgets.dialogs import QuestionDialog

LEFT = Qt.MouseButton.LeftButton
NO_KEYS = Qt.KeyboardModifier.NoModifier


def show(qtbot, widget, size=(1366, 768)):
    """Shows a widget as the active window, so that shortcuts reach it."""
    qtbot.addWidget(widget)
    theme.style_window(widget)
    widget.resize(*size)
    widget.show()
    activate(widget)
    return widget


def activate(widget):
    widget.window().activateWindow()
    # Until this is delivered, a closed progress dialog may be active, and the wait would count that.
    QApplication.processEvents()
    assert QTest.qWaitForWindowActive(widget.window())


def find_all(root, name, kind=QWidget):
    QApplication.processEvents()
    return [w for w in root.findChildren(kind) if w.isVisible() and w.accessibleName() == name]


def find(root, name, kind=QWidget):
    """The one visible widget with this accessible name."""
    found = find_all(root, name, kind)
    visible = sorted({w.accessibleName() for w in root.findChildren(kind) if w.isVisible()})
    assert len(found) == 1, f"{len(found)} widgets are called {name!r}; visible: {visible}"
    return found[0]


def click(root, name):
    target = find(root, name, QAbstractButton)
    assert target.isEnabled(), f"{name} is disabled"
    QTest.mouseClick(target, LEFT)
    QApplication.processEvents()


def press(widget, keys):
    """Sends a key such as "Ctrl+Z" to wherever the focus is in the widget's window."""
    if not widget.window().isActiveWindow():
        activate(widget)
    QTest.keySequence(widget.window().focusWidget() or widget, QKeySequence(keys))
    QApplication.processEvents()


def type_into(root, name, text):
    """Replaces a field's text. ASCII only, as QTest has no other keys."""
    field = find(root, name)
    field.setFocus()
    QTest.keySequence(field, QKeySequence.StandardKey.SelectAll)
    QTest.keyClicks(field, text)
    return field


def pick_menu(window, text):
    actions = [
        a for menu in window.menuBar().actions() for a in _leaves(menu) if a.iconText().rstrip("…") == text
    ]
    assert len(actions) == 1, f"{len(actions)} menu entries are called {text!r}"
    assert actions[0].isEnabled(), f"{text} is disabled"
    actions[0].trigger()
    QApplication.processEvents()


def menu_of(action):
    """In PySide6 6.8, `QAction.menu` hands the menu to Python, which deletes it."""
    menus = (widget for widget in QApplication.allWidgets() if isinstance(widget, QMenu))
    return next((menu for menu in menus if menu.menuAction() is action), None)


def _leaves(action):
    if not action.isVisible():
        return []
    menu = menu_of(action)
    if menu is None:
        return [action]
    menu.aboutToShow.emit()
    return [leaf for child in menu.actions() for leaf in _leaves(child)]


def mouse(view, kind, point, keys=NO_KEYS, button=LEFT, held=True):
    """One mouse event on a PictureView, at a point given in fractions of its picture."""
    position = view.to_widget(point)
    is_move = kind == QEvent.Type.MouseMove
    down = button if held and kind != QEvent.Type.MouseButtonRelease else Qt.MouseButton.NoButton
    changed = Qt.MouseButton.NoButton if is_move else button
    QApplication.sendEvent(view, QMouseEvent(kind, position, view.mapToGlobal(position), changed, down, keys))


def drag(view, *points, keys=NO_KEYS, button=LEFT, release=True):
    view.setFocus()
    mouse(view, QEvent.Type.MouseButtonPress, points[0], keys, button)
    for point in points[1:]:
        mouse(view, QEvent.Type.MouseMove, point, keys, button)
    if release:
        mouse(view, QEvent.Type.MouseButtonRelease, points[-1], keys, button)
    QApplication.processEvents()


def click_at(view, point, keys=NO_KEYS):
    mouse(view, QEvent.Type.MouseMove, point, keys, held=False)
    drag(view, point, keys=keys)


def double_click_at(view, point):
    click_at(view, point)
    mouse(view, QEvent.Type.MouseButtonDblClick, point)
    mouse(view, QEvent.Type.MouseButtonRelease, point)


def drop_file(widget, file):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(file))])
    centre, copy = widget.rect().center(), Qt.DropAction.CopyAction
    QApplication.sendEvent(widget, QDragEnterEvent(centre, copy, data, LEFT, NO_KEYS))
    QApplication.sendEvent(widget, QDropEvent(QPointF(centre), copy, data, LEFT, NO_KEYS))
    QApplication.processEvents()
    QApplication.processEvents()


@contextmanager
def answering(*answers):
    """Answers the next modal dialogs, each with a button's name or a function of the dialog.

    Yields the texts of the questions that were asked. Fails if one does not come, or if another does.
    """
    waiting, asked, failures, seen = list(answers), [], [], []

    def look():
        dialog = QApplication.activeModalWidget()
        if dialog is None or dialog in seen or type(dialog).__name__ == "_ProgressDialog":
            return
        seen.append(dialog)
        asked.append(dialog.message.text() if isinstance(dialog, QuestionDialog) else dialog.windowTitle())
        # From a timer of its own, so that this one still fires if the answer opens another dialog.
        QTimer.singleShot(0, lambda: answer(dialog))

    def answer(dialog):
        try:
            assert waiting, f"unexpected dialog: {asked[-1]}"
            reply = waiting.pop(0)
            reply(dialog) if callable(reply) else click(dialog, reply)
        except Exception as failure:
            failures.append(failure)
            dialog.reject()

    timer = QTimer(interval=5)
    timer.timeout.connect(look)
    timer.start()
    try:
        yield asked
    finally:
        timer.stop()
    if failures:
        raise failures[0]
    assert not waiting, f"never asked: {waiting}"


def all_text(root):
    """Every text in a widget tree, hidden widgets, tooltips and the accessibility tree included."""
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    keys = ("text", "plainText", "toolTip", "statusTip", "whatsThis", "windowTitle", "placeholderText")
    owners = [root, *root.findChildren(QWidget), *root.findChildren(QAction)]
    texts = [str(owner.property(key) or "") for owner in owners for key in keys]
    for widget in (owner for owner in owners if isinstance(owner, QWidget)):
        texts += [widget.accessibleName(), widget.accessibleDescription()]
        if face := QAccessible.queryAccessibleInterface(widget):
            texts += [face.text(kind) for kind in (QAccessible.Text.Name, QAccessible.Text.Value)]
    return "\n".join(filter(None, texts))
