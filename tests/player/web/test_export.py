"""The `web` command and its menu entry. These need no browser."""

import base64
import gzip
import io
import json
import re
import zipfile
from dataclasses import replace

import pytest
from babel.messages.extract import extract
from fontTools.ttLib import TTFont

from casewright.resources import SAMPLES
from casewright.secrets.hal import bank
from casewright.storage.load import load_pack
from casewright.translation import in_language
from casewright_player.web.document import STATIC, page_html
from casewright_player.web.export import write_web_page
from casewright_player.web.messages import translated_messages
from casewright_ui.pictures.cache import PictureCache, Pictures
from casewright_ui.tasks.progress import Cancelled
from tests.pseudo_language import KEYWORDS
from tests.qt_support import answering, pick_menu
from tests.support import EXAMPLE, editing_json


def packed_in(source):
    return json.loads(gzip.decompress(base64.b64decode(re.search('id="data">(.*?)<', source)[1])))


@pytest.fixture
def source(exported):
    return exported(EXAMPLE, "gannet-light").read_text(encoding="utf-8")


def test_a_zip_holds_the_same_page_as_index_html(source, run, tmp_path):
    assert run("web", EXAMPLE, "gannet-light", "-o", tmp_path / "case.ZIP")[:2] == (0, "")
    with zipfile.ZipFile(tmp_path / "case.ZIP") as archive:
        assert archive.namelist() == ["index.html"]
        assert archive.read("index.html").decode() == source


def test_the_source_gives_nothing_away(source):
    case = load_pack(EXAMPLE).case("gannet-light")
    hint = case.cards[1].puzzle.hint
    assert hint in json.dumps(packed_in(source), ensure_ascii=False)
    assert not any(text in source for text in (hint, "Garrick", "arrest-", "tide-left", ".png"))
    assert not any(path in json.dumps(packed_in(source)) for path in case.pictures)


def test_the_cut_down_fonts_keep_their_licence_and_drop_the_reserved_name(source):
    fonts = [
        TTFont(io.BytesIO(base64.b64decode(data))) for data in re.findall(r"woff;base64,(.*?)\)", source)
    ]
    assert len(fonts) == 6
    for names in (font["name"] for font in fonts):
        assert "Open Font License" in names.getDebugName(13)
        assert not any("Plex" in str(record) for record in names.names if record.nameID != 0)


def test_an_error_blocks_the_export_and_keeps_the_earlier_file(example, run, tmp_path):
    (example / "images" / "safe.png").unlink()
    target = tmp_path / "case.html"
    target.write_text("earlier")
    status, _, said = run("web", example, "-o", target)
    assert (status, target.read_text()) == (1, "earlier")
    assert "images/safe.png" in said


def test_an_empty_pack_an_unknown_case_and_a_missing_folder_are_named(run, tmp_path, qapp):
    run("new", tmp_path / "empty")
    for arguments, cause in [
        ((tmp_path / "empty", "-o", tmp_path / "a.html"), "no cases"),
        ((EXAMPLE, "nobody", "-o", tmp_path / "a.html"), "nobody"),
        ((EXAMPLE, "gannet-light", "-o", tmp_path / "gone" / "a.html"), "cannot be written"),
    ]:
        status, _, said = run("web", *arguments)
        assert status != 0
        assert cause in said
    assert [path.name for path in tmp_path.iterdir()] == ["empty"]


def test_a_cancelled_export_leaves_nothing(qapp, tmp_path):
    stored = load_pack(EXAMPLE)
    pictures = Pictures(stored.source, PictureCache())

    def cancel_midway(done, total):
        if done == 2:
            raise Cancelled

    with pytest.raises(Cancelled):
        write_web_page(
            stored.pack, [stored.case("gannet-light")], pictures, tmp_path / "a.html", cancel_midway
        )
    assert list(tmp_path.iterdir()) == []


def test_the_menu_exports_the_open_case_with_its_unsaved_edits(window, example, choose, tmp_path):
    window.edit(load_pack(example), "gannet-light")
    open_pack = window.editor.open_pack
    open_pack.edit_case("Rename", replace(open_pack.current_case, title="Gannet Dark"))
    choose(tmp_path / "for Ann")
    with answering("The open case alone", "As one page (HTML)…"):
        pick_menu(window, "Export for the web")
    cases = packed_in((tmp_path / "for Ann.html").read_text(encoding="utf-8"))["content"]["cases"]
    assert [case["title"] for case in cases] == ["Gannet Dark"]


def test_the_menu_stops_at_an_error(window, example):
    with editing_json(example / "cases" / "odile-marsh.json") as card:
        card["story"] = ""
    window.edit(load_pack(example), "gannet-light")
    with answering("The whole pack", "Close") as asked:
        pick_menu(window, "Export for the web")
    assert "has no story" in asked[1]


@pytest.mark.parametrize(("language", "direction"), [("he", "rtl"), ("ar-EG", "rtl"), ("pt-BR", "ltr")])
def test_the_page_names_its_language_and_direction(language, direction):
    with in_language(language):
        page = page_html("Title", ["shell"], "shell/main.js", {}, [])
    assert f'<html lang="{language}" dir="{direction}">'.encode() in page


def test_the_exporter_finds_every_message_that_translators_are_given():
    script = "".join(file.read_text(encoding="utf-8") for file in STATIC.rglob("*.js"))
    found = translated_messages(script)
    given = set()
    for _, message, _, meaning in extract("javascript", io.BytesIO(script.encode()), KEYWORDS):
        text = message if isinstance(message, str) else message[0]
        given.add(f"{meaning}|{text}" if meaning else text)
    assert given == {*found["texts"], *found["plurals"]}
    assert re.findall(r"(?<!function )\btr(?:Plural|As)?\(\s*[^\s\"].*", script) == []


def test_each_cards_questions_are_indexed_once(run, tmp_path, monkeypatch):
    indexed = []
    index = bank.QuestionBank.__init__

    def counted(self, case, vocabulary):
        indexed.append(case.id)
        index(self, case, vocabulary)

    monkeypatch.setattr(bank.QuestionBank, "__init__", counted)
    # As in a pack that has more cards than the cache holds.
    monkeypatch.setattr(bank, "_question_bank", bank._question_bank.__wrapped__)
    assert run("web", SAMPLES / "night-files", "tito-quispe", "-o", tmp_path / "card.html")[0] == 0
    assert indexed == ["tito-quispe"]
