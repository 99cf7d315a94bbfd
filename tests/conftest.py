import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

from tests.support import EXAMPLE

os.environ["QT_QPA_PLATFORM"] = "offscreen"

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
    from casewright_ui import motion, theme

    theme.install(qapp)
    motion.set_enabled(False)
    return qapp
