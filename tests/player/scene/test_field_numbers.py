from itertools import combinations

from PySide6.QtCore import QPointF

from casewright_player.scene import field_picker
from tests.qt_support import find, press


def test_numbers_never_read_as_one_at_the_edge_of_a_zoomed_scene(sit, monkeypatch):
    badges = []
    monkeypatch.setattr(field_picker, "fill_rounded", lambda painter, area, *_: badges.append(area))
    table = sit()
    press(table, "Esc")
    scene = find(table, "Scene", field_picker.FieldPicker)
    scene.zoom_by(2.5)
    for _ in range(120):
        scene.pan_by(QPointF(-4, -3))
        badges.clear()
        scene.grab()
        assert badges
        spaced = [badge.adjusted(-6, 0, 6, 0) for badge in badges]
        assert not any(one.intersects(other) for one, other in combinations(spaced, 2))
