import pytest


@pytest.fixture
def open_designer(window, qtbot):
    from tests.editor.scene.driver import Designer

    def open_pack(folder, case="gannet-light"):
        window.edit_path(folder, case)
        return Designer(window, qtbot)

    return open_pack


@pytest.fixture
def designer(open_designer, example):
    """The example's Scene case, open in the real window."""
    return open_designer(example)
