import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

from tests.support import EXAMPLE

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["CASEWRIGHT_PHONE_ADDRESS"] = "127.0.0.1"
MODELS = os.environ.get("CASEWRIGHT_MODELS", "")

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=60,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Settings, saved games and recovery copies never touch the real ones."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CASEWRIGHT_HOME", str(folder))
    # With the model at hand the editor starts with another tool, so only the tests that ask for it get it.
    monkeypatch.delenv("CASEWRIGHT_MODELS", raising=False)
    return folder


@pytest.fixture
def example(tmp_path):
    """A copy of the example pack that a test may change."""
    return shutil.copytree(EXAMPLE, tmp_path / "example")


@pytest.fixture
def run(capsys):
    """Runs the command line; returns its status, standard output and standard error."""
    from casewright_app.cli import main

    def run_command(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as exit_:
            status = exit_.code
        return status, *capsys.readouterr()

    return run_command


@pytest.fixture
def themed(qapp):
    """The application with its real fonts and style, and with movement off."""
    from casewright_ui import theme
    from casewright_ui.widgets import motion

    theme.install(qapp)
    motion.set_enabled(False)
    yield qapp
    # Offscreen, Qt frees the clipboard's contents after Python has ended, and crashes.
    qapp.clipboard().clear()


@pytest.fixture
def open_window(themed, request, monkeypatch):
    """Opens the application's window, as often as a test likes. Unsaved work is dropped afterwards."""
    from PySide6.QtCore import QEvent

    from casewright_app.window import Window
    from casewright_player.shelf import library
    from tests.qt_support import activate

    # Reading the samples and drawing their covers would take longer than most tests.
    if not request.node.get_closest_marker("samples_on_the_shelf"):
        monkeypatch.setattr(library, "sample_packs", list)
    windows = []

    def open_one():
        window = Window()
        windows.append(window)
        window.set_mode("play")
        window.showNormal()
        window.resize(1366, 768)
        activate(window)
        return window

    yield open_one
    for window in windows:
        if window.editor_if_built and window.editor.open_pack:
            # Closing hands over what a field or a trial's notebook holds, and would ask about saving it.
            if window.table:
                window.leave_table()
            window.editor.workspace.settle()
            window.editor.open_pack.undo_stack.setClean()
        window.close()
        window.deleteLater()
    themed.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def window(open_window):
    return open_window()


@pytest.fixture
def choose(monkeypatch):
    """`choose(path, ...)` answers the next file dialogs in turn; None cancels one."""
    from casewright_ui.widgets import dialogs

    answers = []
    for chooser in ("choose_file", "choose_target"):
        monkeypatch.setattr(dialogs, chooser, lambda *arguments: answers.pop(0))
    return lambda *paths: answers.extend(paths)


@pytest.fixture
def card_editor(window, example, qtbot):
    """The editor of the example's Secrets card, once its picture shows."""
    window.edit_path(example, "odile-marsh")
    page = window.editor.workspace.page
    qtbot.waitUntil(lambda: page.canvas.picture is not None)
    return page


@pytest.fixture(scope="session")
def pseudo_locales(tmp_path_factory):
    from tests.pseudo_language import write_catalogue

    folder = tmp_path_factory.mktemp("locales")
    write_catalogue(folder)
    return folder


@pytest.fixture
def pseudo_language(pseudo_locales, monkeypatch):
    """The code of a language that translates every message. The interface speaks it."""
    from casewright import translation
    from tests.pseudo_language import PSEUDO

    monkeypatch.setattr(translation, "LOCALES", pseudo_locales)
    translation.set_interface_language(PSEUDO)
    yield PSEUDO
    translation.set_interface_language(translation.ENGLISH)


@pytest.fixture
def outlining_model(home, monkeypatch):
    """The model's file. CI downloads it, and never skips."""
    from casewright.common.outlining_model import model_file

    monkeypatch.setenv("CASEWRIGHT_MODELS", MODELS)
    file = model_file(home)
    if not file.exists() and not os.environ.get("CASEWRIGHT_REQUIRE_MODEL"):
        pytest.skip("The outlining model is not in the folder that CASEWRIGHT_MODELS names.")
    return file


@pytest.fixture
def painted(monkeypatch):
    """Collects the text that is drawn rather than set on a widget."""
    from PySide6.QtGui import QPainter

    texts = []
    draw = QPainter.drawText

    def record(painter, *arguments):
        texts.extend(argument for argument in arguments if isinstance(argument, str))
        return draw(painter, *arguments)

    monkeypatch.setattr(QPainter, "drawText", record)
    return texts
