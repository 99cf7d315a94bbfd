import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QGuiApplication
from PySide6.QtWidgets import QApplication

from casewright.storage.load import load_pack
from casewright_ui.printing import card_images
from casewright_ui.tasks.progress import Cancelled
from tests.qt_support import answering, click, find, pick_menu, press, type_into
from tests.support import snapshot


def pixels(*millimetres, dpi):
    return tuple(round(length / 25.4 * dpi) for length in millimetres)


def test_every_card_gets_a_front_and_a_back(run, themed, example, tmp_path):
    assert run("export-images", example, "-o", tmp_path / "cards", "--dpi", 40)[:2] == (0, "")
    names = {file.name for file in (tmp_path / "cards").iterdir()}
    fronts = {name for name in names if name.endswith("-front.png")}
    assert names - fronts == {name.replace("-front.png", "-back.png") for name in fronts}
    clues = [name for name in fronts if name.startswith("gannet-light-clue-")]
    assert len(clues) == len(load_pack(example).case("gannet-light").cards)
    assert "odile-marsh-front.png" in fronts


def test_the_bleed_surrounds_the_card_in_its_colour(run, themed, example, tmp_path):
    run("export-images", example, "odile-marsh", "-o", tmp_path / "plain")
    run("export-images", example, "odile-marsh", "-o", tmp_path / "bled", "--bleed", 3)
    plain = Image.open(tmp_path / "plain/odile-marsh-back.png")
    bled = Image.open(tmp_path / "bled/odile-marsh-back.png")
    assert plain.size == pixels(89, 114, dpi=300)
    assert bled.size == pixels(95, 120, dpi=300)
    assert round(bled.info["dpi"][0]) == 300
    middle = bled.height // 2
    assert bled.getpixel((0, middle)) == plain.getpixel((2, middle))


@pytest.mark.parametrize("flag", ["--dpi=0", "--dpi=100000", "--dpi=nan", "--bleed=-1", "--bleed=wide"])
def test_a_size_past_its_limit_is_refused(run, example, tmp_path, flag):
    status, _, errors = run("export-images", example, "-o", tmp_path / "cards", flag)
    assert status == 2
    assert "is not a number from" in errors


def test_an_error_blocks_the_export_of_its_case_only(run, themed, example, tmp_path):
    (example / "images/safe.png").unlink()
    status, _, errors = run("export-images", example, "-o", tmp_path / "cards")
    assert status == 1
    assert "images/safe.png" in errors
    assert not (tmp_path / "cards").exists()
    assert run("export-images", example, "odile-marsh", "-o", tmp_path / "cards", "--dpi", 40)[0] == 0


def test_a_file_is_no_folder(run, themed, example, tmp_path):
    (tmp_path / "cards").write_text("mine")
    status, _, errors = run("export-images", example, "-o", tmp_path / "cards")
    assert status == 2
    assert "Name a folder" in errors
    assert (tmp_path / "cards").read_text() == "mine"


def test_the_menu_exports_the_open_case(window, example, choose, tmp_path):
    def set_up(dialog):
        click(dialog, "This case")
        type_into(dialog, "Resolution", "100")
        type_into(dialog, "Bleed", "2")
        click(dialog, "Export…")

    window.edit_path(example, "odile-marsh")
    choose(tmp_path / "cards")
    with answering(set_up):
        pick_menu(window, "Export cards as pictures")
    assert len(list((tmp_path / "cards").iterdir())) == 2
    assert Image.open(tmp_path / "cards/odile-marsh-back.png").size == pixels(93, 118, dpi=100)


def test_a_cancelled_export_leaves_the_folder_as_it_was(window, example, choose, tmp_path, monkeypatch):
    pictures = iter([b"first", b"second"])

    def two_then_cancelled(image):
        for picture in pictures:
            return picture
        raise Cancelled

    monkeypatch.setattr(card_images, "_as_png", two_then_cancelled)
    (tmp_path / "cards").mkdir()
    (tmp_path / "cards/odile-marsh-front.png").write_text("earlier")
    before = snapshot(tmp_path / "cards")
    window.edit_path(example, "odile-marsh")
    choose(tmp_path / "cards")
    with answering("Export…"):
        pick_menu(window, "Export cards as pictures")
    assert next(pictures, None) is None
    assert snapshot(tmp_path / "cards") == before
    assert len(list((tmp_path / "cards").iterdir())) == 1


@pytest.fixture
def clipboard(themed):
    QGuiApplication.clipboard().clear()
    yield QGuiApplication.clipboard()
    QGuiApplication.clipboard().clear()


def test_the_editor_copies_a_scene_card_from_its_menu(window, example, clipboard):
    window.edit_path(example, "gannet-light")
    press(window, "Ctrl+3")
    pick_menu(window, "Copy the card as a picture")
    assert clipboard.image().size().toTuple() == (1400, 978)


def test_a_right_click_copies_a_secrets_card(window, example, clipboard, qtbot):
    window.edit_path(example, "odile-marsh")
    back = find(window, "Back of the card")
    qtbot.waitUntil(lambda: bool(find(window, "Front of the card").accessibleDescription()))
    QApplication.sendEvent(
        back, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, QPoint(5, 5), QPoint(5, 5))
    )
    menu = QApplication.activePopupWidget()
    qtbot.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(menu.actions()[0]).center())
    assert clipboard.image().size().toTuple() == (1093, 1400)
