"""Outlining. The tests that need the model are skipped without it, unless CI requires it."""

import json
import ssl
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import numpy as np
import pytest
import shapely
import shapely.affinity
import trustme
from PIL import Image, ImageDraw

from casewright.common.outlining_model import copy_model, download_model
from casewright.errors import AccessError
from casewright.model.shapes import Box, contains, outline
from casewright.pictures.outlining import weights
from casewright.pictures.outlining.network import load_model
from casewright.pictures.outlining.outliner import Click, Outliner
from casewright.pictures.outlining.polygons import polygons_of
from casewright.resources import SAMPLES
from casewright.storage.load import load_pack

WHOLE = Box(0, 0, 1, 1)
NIGHT_FILES = SAMPLES / "night-files"


def disc(x, y, radius, side=64):
    """Logits that are positive inside it."""
    across, down = np.meshgrid(*[(np.arange(side) + 0.5) / side] * 2)
    return ((radius - np.hypot(across - x, down - y)) * 100).astype(np.float32)


def region(shapes):
    return shapely.union_all([shapely.Polygon(shape.points) for shape in shapes])


def overlap(shapes, expected):
    return region(shapes).intersection(expected).area / region(shapes).union(expected).area


def test_a_mask_becomes_a_smooth_polygon_with_few_corners():
    (shape,) = polygons_of(disc(0.5, 0.5, 0.3), WHOLE)
    assert overlap([shape], shapely.Point(0.5, 0.5).buffer(0.3)) > 0.98
    assert 16 <= len(shape.points) <= 80


def test_a_ring_becomes_simple_polygons_that_leave_its_hole_open():
    shapes = polygons_of(np.minimum(disc(0.5, 0.5, 0.4), -disc(0.5, 0.5, 0.2)), WHOLE)
    assert all(shapely.Polygon(shape.points).is_valid for shape in shapes)
    assert not any(contains(shape, (0.5, 0.5)) for shape in shapes)
    assert region(shapes).area == pytest.approx(np.pi * (0.4**2 - 0.2**2), rel=0.02)


def test_specks_are_dropped_and_parts_are_kept():
    logits = np.maximum.reduce([disc(0.3, 0.3, 0.2), disc(0.8, 0.8, 0.1), disc(0.8, 0.2, 0.02)])
    assert len(polygons_of(logits, WHOLE)) == 2


def test_a_close_up_is_put_back_in_its_place_and_reaches_its_edge():
    (shape,) = polygons_of(np.ones((8, 8), np.float32), Box(0.5, 0.25, 0.5, 0.25))
    assert shape.box == pytest.approx((0.5, 0.25, 0.5, 0.25))


def test_an_empty_mask_has_no_polygons():
    assert polygons_of(disc(0.5, 0.5, -1), WHOLE) == ()


@contextmanager
def serving(folder, tls=None):
    """Yields the port on loopback."""
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


@pytest.fixture
def tiny_model(tmp_path, monkeypatch):
    """A few bytes that pass for the model, served from loopback."""
    (served := tmp_path / "served").mkdir()
    (file := served / "model.safetensors").write_bytes(b"weights")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(weights, "SIZE", 7)
    monkeypatch.setattr(weights, "SHA256", weights.hashlib.sha256(b"weights").hexdigest())
    with serving(served) as port:
        monkeypatch.setattr(weights, "URL", f"http://127.0.0.1:{port}/model.safetensors")
        yield file


def test_the_model_is_downloaded_or_copied(tiny_model, tmp_path):
    download_model(tmp_path / "a" / "model", lambda done, total: None)
    copy_model(tiny_model, tmp_path / "b" / "model", lambda done, total: None)
    assert [(tmp_path / name / "model").read_bytes() for name in "ab"] == [b"weights"] * 2


@pytest.mark.parametrize("served", [b"weighs", b"weightz", b"weights and more", None])
def test_a_bad_download_is_named_and_leaves_nothing(tiny_model, tmp_path, served):
    if served:
        tiny_model.write_bytes(served)
    else:
        tiny_model.unlink()
    with pytest.raises((weights.BadWeights, AccessError), match="safetensors"):
        download_model(tmp_path / "models" / "model", lambda done, total: None)
    assert list((tmp_path / "models").iterdir()) == []


@pytest.mark.skipif(sys.platform != "linux", reason="Only there can a test name the system's authorities.")
def test_a_download_trusts_the_system_s_authorities_and_no_others(tiny_model, tmp_path, monkeypatch):
    authority = trustme.CA()
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    with serving(tiny_model.parent, context) as port:
        monkeypatch.setattr(weights, "URL", f"https://127.0.0.1:{port}/model.safetensors")
        with pytest.raises(AccessError, match=r"downloaded: \[SSL: CERTIFICATE_VERIFY_FAILED"):
            download_model(tmp_path / "model", lambda done, total: None)
        authority.cert_pem.write_to_path(tmp_path / "school.pem")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "school.pem"))
        download_model(tmp_path / "model", lambda done, total: None)
    assert (tmp_path / "model").read_bytes() == b"weights"


def test_a_cancelled_download_leaves_nothing(tiny_model, tmp_path):
    def cancel(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        download_model(tmp_path / "models" / "model", cancel)
    assert list((tmp_path / "models").iterdir()) == []


def still_life(size=(900, 600)):
    """A red ball and a blue box on a grained table, and a pea."""
    noise = np.random.default_rng(0).normal(0, 6, (size[1], size[0], 1))
    picture = Image.fromarray((noise + np.array([200, 185, 150])).astype(np.uint8))
    draw = ImageDraw.Draw(picture)
    draw.ellipse((90, 120, 360, 420), "#b02020")
    draw.rectangle((450, 240, 720, 480), "#203080")
    draw.ellipse((810, 60, 828, 78), "#107020")
    return picture


@pytest.fixture
def picture_file(tmp_path):
    still_life().save(file := tmp_path / "still life.png")
    return file


def test_the_command_says_how_to_get_a_missing_model(run, picture_file, monkeypatch):
    monkeypatch.delenv("CASEWRIGHT_MODELS", raising=False)
    status, out, err = run("outline", picture_file, "--box", 0, 0, 1, 1)
    assert (status, out) == (2, "")
    assert "--download" in err


def test_the_command_names_damaged_weights(run, picture_file):
    status, _, err = run("outline", picture_file, "--box", 0, 0, 1, 1, "--weights", picture_file)
    assert status == 1
    assert "still life.png is damaged, or is not the outlining model" in err


@pytest.mark.parametrize(
    "box", ["10 20 300 400", "0.2 0.2 0 0.5", "0.5 0.5 -0.2 0.2", "nan 0 1 1", "1 1 0.2 0.2"]
)
def test_the_command_refuses_what_is_no_box(run, picture_file, box):
    status, _, err = run("outline", picture_file, "--box", *box.split())
    assert status == 2
    assert "fractions" in err


def test_a_box_finds_its_thing_and_clicks_add_and_take_away(outlining_model):
    ball = shapely.affinity.scale(shapely.Point(0.25, 0.45).buffer(1), 0.15, 0.25)
    outliner = Outliner(load_model(outlining_model), still_life())
    found = outliner.outline(Box(0.08, 0.17, 0.34, 0.56))
    assert overlap(found.shapes, ball) > 0.95

    both = outliner.refine(found, Click((0.65, 0.6), is_inside=True))
    assert region(both.shapes).contains(shapely.MultiPoint([(0.25, 0.45), (0.65, 0.6)]))
    only_the_box = outliner.refine(both, Click((0.25, 0.45), is_inside=False))
    assert not region(only_the_box.shapes).contains(shapely.Point(0.25, 0.45))


def test_a_loose_box_finds_its_thing_and_not_what_lies_around_it(outlining_model):
    (card,) = (case for case in load_pack(NIGHT_FILES).pack.cases if case.id == "hedwig-zeller")
    pram = shapely.union_all([shapely.Polygon(outline(shape)) for shape in card.secrets[1].shapes])
    outliner = Outliner(load_model(outlining_model), Image.open(NIGHT_FILES / card.image))
    assert overlap(outliner.outline(Box(0.504, 0.629, 0.487, 0.371)).shapes, pram) > 0.85


def test_a_click_beyond_a_close_up_gets_a_wider_close_up(outlining_model):
    picture = still_life()
    ImageDraw.Draw(picture).ellipse((850, 60, 868, 78), "#107020")
    outliner = Outliner(load_model(outlining_model), picture)
    pea = outliner.outline(Box(0.898, 0.097, 0.024, 0.036))
    both = outliner.refine(pea, Click((0.954, 0.115), is_inside=True))
    assert region(both.shapes).contains(shapely.MultiPoint([(0.91, 0.115), (0.954, 0.115)]))
    assert pea.view.box.w < both.view.box.w < 0.2


def test_the_command_outlines_a_small_thing_at_its_own_scale(run, outlining_model, picture_file):
    status, out, _ = run("outline", picture_file, "--box", 0.898, 0.097, 0.024, 0.036)
    ((shape,),) = json.loads(out)["outlines"]
    pea = shapely.affinity.scale(shapely.Point(819.5 / 900, 69.5 / 600).buffer(9.5), 1 / 900, 1 / 600)
    found = shapely.Polygon(shape["polygon"])
    assert status == 0
    assert found.intersection(pea).area / found.union(pea).area > 0.88
