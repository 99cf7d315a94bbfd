"""A pack's folder or files vanish while it is open. Windows refuses that for the moment of a read."""

import shutil

import casewright
from casewright.storage.atomic import retry_while_busy
from casewright.storage.load import load_pack
from casewright.storage.save import create_pack
from tests.qt_support import answering, click, press, type_into


def test_a_save_follows_a_moved_folder(card_editor, window, example, choose, tmp_path):
    type_into(window, "Name", "Precious")
    moved = tmp_path / "moved"
    retry_while_busy(lambda: example.rename(moved))
    choose(create_pack(tmp_path / "stranger").location / "pack.json", moved / "pack.json")
    with answering("Find it…", "Close") as asked:
        press(window, "Ctrl+S")
    assert "moved, renamed or deleted" in asked[0]
    assert "is not the folder" in asked[1]
    assert (example.exists(), window.isWindowModified()) == (False, False)
    assert (load_pack(moved).pack.find("odile-marsh").name, casewright.validate(moved)) == ("Precious", [])


def test_a_deleted_folder_is_noticed_and_saving_names_the_lost_pictures(
    card_editor, window, example, choose, tmp_path, qtbot
):
    workspace = window.editor.workspace
    retry_while_busy(lambda: shutil.rmtree(example))
    qtbot.waitUntil(lambda: "moved, renamed or deleted" in workspace.banner.message.text())
    choose(tmp_path / "new")
    click(window, "Save as…")
    assert workspace.banner.isVisible()
    assert "lacks these pictures: images/" in workspace.banner.message.text()
    qtbot.waitUntil(lambda: [problem.code for _, problem in workspace.problems.rows] == ["missing-image"])


def test_a_removed_case_file_is_called_so_and_can_be_kept(card_editor, window, example):
    (example / "cases/odile-marsh.json").unlink()
    with answering("Keep mine") as asked:
        press(window, "Ctrl+S")
    assert asked == ["Another program has removed cases/odile-marsh.json."]
    assert casewright.validate(example) == []
