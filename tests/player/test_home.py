import shutil
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from casewright.model.secrets import SecretsCase
from casewright.storage.load import load_pack
from casewright.storage.save import save_pack
from casewright_player.shelf.tiles import TILE
from casewright_ui import theme
from tests.benchmarks.inputs import deck
from tests.qt_support import LEFT, all_text, answering, click, drop_file, find, press, type_into
from tests.support import editing_json

pytestmark = pytest.mark.samples_on_the_shelf


def titles(window):
    return [item.summary.title for item in window.home.model.items]


def click_tile(window, title):
    grid = window.home.grid
    index = window.home.model.index(titles(window).index(title))
    grid.scrollTo(index)
    QTest.mouseClick(grid.viewport(), LEFT, pos=grid.visualRect(index).center())


def pick(window, name, text):
    box = find(window, name)
    box.setFocus()
    QTest.keyClick(box, Qt.Key.Key_Home)
    for _ in range(box.findText(text)):
        QTest.keyClick(box, Qt.Key.Key_Down)


def begin(window):
    click(window, "A player")
    click(window, "Brief HAL")
    for key in ("Ctrl+U", "Return"):
        press(window, key)


def test_only_the_first_launch_offers_the_tutorial(open_window):
    window = open_window()
    assert len(titles(window)) == 18
    click(window, "Play the tutorial")
    assert type(window.table).__name__ == "SceneTable"
    window.close()
    assert open_window().home.banner.isHidden()


def test_typing_finds_names_but_never_secrets(window, example):
    drop_file(window, example)
    type_into(window, "Find", "MARSH odi")
    assert titles(window) == ["Odile Marsh"]
    type_into(window, "Find", "smuggling")
    assert titles(window) == []
    click(window, "Show everything")
    assert len(titles(window)) == 20


def test_filters_by_game_difficulty_and_played(window):
    pick(window, "Game", "Scene")
    assert len(titles(window)) == 4
    pick(window, "Game", "Secrets")
    pick(window, "Difficulty", "Difficulty 3")
    first, second = titles(window)
    click_tile(window, first)
    begin(window)
    for key in "123":
        press(window, key)
        press(window, "Ctrl+Return")
    click(window, "Shelf")
    pick(window, "Played", "Played")
    assert titles(window) == [first]
    pick(window, "Played", "Played or not")
    click(window, "Random card")
    assert find(window, "Front of the card").accessibleDescription() == second


def test_a_dropped_zip_plays_and_stays_on_the_shelf(open_window, example, tmp_path):
    window = open_window()
    drop_file(window, shutil.make_archive(tmp_path / "shared", "zip", example))
    click_tile(window, "Odile Marsh")
    assert find(window, "Brief HAL")
    window.close()
    assert titles(open_window())[0] == "Odile Marsh"


def test_a_second_pack_with_the_same_id_replaces_nothing(window, example, tmp_path):
    drop_file(window, example)
    click_tile(window, "Odile Marsh")
    begin(window)
    drop_file(window, shutil.copytree(example, tmp_path / "twin"))
    assert "same id" in window.home.banner.message.text()
    cards = [item for item in window.home.model.items if item.case.id == "odile-marsh"]
    assert [(item.stored.location.name, bool(item.saved_at)) for item in cards] == [
        ("twin", False),
        ("example", True),
    ]


def test_a_moved_pack_keeps_its_games_and_the_old_place_can_be_forgotten(open_window, example, tmp_path):
    window = open_window()
    window.play(example, "odile-marsh")
    begin(window)
    window.close()
    moved = shutil.move(example, tmp_path / "moved")
    window = open_window()
    assert str(example) in window.home.banner.message.text()
    window.open_path(moved)
    click(window, "Take it off the shelf")
    assert example not in window.library.locations
    assert window.home.model.items[0].saved_at


def test_a_broken_case_says_why_and_its_neighbour_plays(window, example):
    (example / "cases/gannet-light.json").write_text("{\n  oops")
    drop_file(window, example)
    with answering("Close") as asked:
        click_tile(window, "gannet-light.json")
    assert "cases/gannet-light.json: Not JSON at line 2, column 3" in asked[0]
    click_tile(window, "Odile Marsh")
    assert window.table is not None


def test_errors_that_would_spoil_a_case_wait_behind_a_warning(window, example):
    with editing_json(example / "cases/gannet-light.json") as case:
        case["objects"][0]["shapes"] = []
    drop_file(window, example)
    with answering("Show them, spoilers and all", "Close") as asked:
        click_tile(window, "The Dark Hour at Gannet Light")
    assert ["key" in text.replace(str(example), "") for text in asked] == [False, True]
    assert window.table is None


def test_nothing_on_the_shelf_spoils_a_card(window):
    model = window.home.model
    roles = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole)
    text = all_text(window) + "".join(
        model.index(row).data(role) for row in range(model.rowCount()) for role in roles
    )
    cards = [item.case for item in model.items if isinstance(item.case, SecretsCase)]
    assert all(card.name in text for card in cards)
    assert not any(
        s.secret in text or s.clue in text or card.story in text for card in cards for s in card.secrets
    )


@pytest.mark.parametrize(
    "damage",
    [
        b"\0\xff\xfe[[[=",
        b"[shelf]\npacks=@Variant(\\0\\0\\0\\x7f)\n[window]\ngeometry=7\n[secrets]\nperiod-seconds=-3e99\nmode=1,2\n",
        b"[shelf]\npacks=a\\0b, /absent\n[editor]\ncolumns=@ByteArray(xx)\nrecent=@Size(1 2)\n",
    ],
)
def test_a_damaged_settings_file_stops_nothing(home, open_window, example, damage):
    (home / "settings.ini").write_bytes(damage)
    window = open_window()
    window.edit_path(example, "odile-marsh")
    press(window, "F5")
    begin(window)
    assert window.table.game.settings.seconds == 300


def test_a_large_pack_shows_at_once_and_is_soon_whole(window, example, qtbot):
    stored = load_pack(example)
    cards = tuple(replace(stored.case("odile-marsh"), id=f"c{n}", name=f"Suspect {n}") for n in range(80))
    save_pack(replace(stored.pack, cases=cards), example, stored.source, stored)
    window.open_path(example)
    assert titles(window)[0] == "Suspect 0"
    type_into(window, "Find", "suspect 79")
    qtbot.waitUntil(lambda: titles(window) == ["Suspect 79"])


def test_enter_never_spoils_a_case_with_errors(window, example):
    (example / "images/signal.png").unlink()
    with editing_json(example / "cases/gannet-light.json") as case:
        case["objects"][0]["shapes"] = []
    with answering(lambda dialog: press(dialog, "Return")) as asked:
        window.play(example, "gannet-light")
    assert "signal.png" in asked[0]
    assert (window.mode, window.table) == ("play", None)


def test_the_shelf_fits_a_small_screen_with_a_game_to_continue(window, example):
    window.resize(910, 512)
    window.play(example, "gannet-light")
    type_into(window, "Notebook", "Begun.")
    window.leave_table()
    assert find(window, "Continue").isVisible()
    assert (window.width(), find(window, "Find").width() > 120) == (910, True)


def test_the_shelf_says_who_can_play_a_case_and_for_how_long(window, example):
    stored = load_pack(example)
    scene = replace(stored.case("gannet-light"), minutes=45, players=(1, 4))
    save_pack(stored.pack.with_case(scene), example, stored.source, stored)
    window.open_path(example)
    tiles = {window.home.model.index(row).data() for row in range(2)}
    assert tiles == {"Odile Marsh, Needs a group", f"{scene.title}, Solo, 1–4 players, 45 min"}
    pick(window, "Game", "Plays solo")
    assert (scene.title in titles(window), "Odile Marsh" in titles(window)) == (True, False)


def test_a_large_pack_is_read_and_drawn_without_moving_the_shelf(window, tmp_path, qtbot):
    window.shelve(deck(tmp_path / "deck", 40))
    home = window.home
    assert len(home.model.items) < 18 + 40
    home.grid.doItemsLayout()
    home.grid.verticalScrollBar().setValue(2 * TILE.height())
    qtbot.waitUntil(lambda: len(home.model.items) == 18 + 40)
    assert home.grid.verticalScrollBar().value() == 2 * TILE.height()

    def all_in_sight_are_drawn():
        shot = home.grid.viewport().grab().toImage()
        tiles = (home.grid.visualRect(home.model.index(row)) for row in range(40))
        centres = [tile.center() for tile in tiles if shot.rect().contains(tile.center())]
        assert len(centres) >= 6
        assert QColor(theme.RAISED) not in [shot.pixelColor(centre) for centre in centres]

    qtbot.waitUntil(all_in_sight_are_drawn)
