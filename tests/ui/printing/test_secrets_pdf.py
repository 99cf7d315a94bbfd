import json

import pytest
from PIL import Image
from pytest import approx

from tests.support import editing_json
from tests.ui.printing.pdf_support import (
    MM,
    SECRETS_CARD,
    TRUE_TO,
    captioned,
    flat,
    folded,
    pieces,
    size_of,
    text_of,
    two_sided,
)

NAMES = ["Ada", "Bo", "Cy", "Di", "<img src=x> & <b>"]
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}


@pytest.fixture
def deck(example):
    """Five cards, so that the last sheet is part-filled."""
    card = json.loads((example / "cases/odile-marsh.json").read_text())
    for index, name in enumerate(NAMES):
        own = card | {"id": f"c{index}", "name": name, "story": f"The fine story of {name} is brief."}
        (example / f"cases/c{index}.json").write_text(json.dumps(own))
    with editing_json(example / "pack.json") as pack:
        pack["cases"] = [f"c{index}" for index in range(len(NAMES))]
    return example


def assert_backs_match_fronts(cards):
    assert len(cards) == len(NAMES)
    for name, (front, back) in zip(NAMES, cards, strict=True):
        assert flat(front.text) == f"{name} 2"
        assert f"The fine story of {name} is brief." in flat(back.text)


@pytest.mark.parametrize("paper", PAPERS)
def test_each_back_lies_behind_its_front_also_on_a_part_filled_sheet(deck, printed, paper):
    pages = printed(deck, "--paper", paper)
    assert all(size_of(page) == approx(PAPERS[paper], abs=0.15) for page in pages)
    assert_backs_match_fronts(two_sided(pages, "Cards", SECRETS_CARD))


def test_an_offset_moves_the_backs_alone(deck, printed):
    moved = two_sided(printed(deck, "--offset", "-1.5", "2"), "Cards", SECRETS_CARD, (-1.5, 2))
    assert_backs_match_fronts(moved)
    assert moved[0][0].x == approx((210 - 2 * 89) / 2, abs=TRUE_TO)


@pytest.mark.parametrize("paper", PAPERS)
def test_fold_over_puts_each_back_beside_its_front(deck, printed, paper):
    pages = printed(deck, "--layout", "fold-over", "--paper", paper)
    assert_backs_match_fronts(folded(pages, "Cards", SECRETS_CARD))
    assert len(pages) == 4


def test_a_sheet_has_a_true_ruler_and_a_cut_mark_for_every_edge(deck, printed):
    page = captioned(printed(deck), "Cards, fronts")[0]
    assert "50 mm" in text_of(page)
    assert any(size_of(line) == approx((50, 0), abs=0.05) for line in page.lines)
    cards = pieces(page, SECRETS_CARD)
    above = sorted(line["x0"] * MM for line in page.lines if line["bottom"] * MM < cards[0].y - 1)
    beside = sorted(line["top"] * MM for line in page.lines if line["x1"] * MM < cards[0].x - 1)
    assert above == approx([cards[0].x + 89 * n for n in range(3)], abs=TRUE_TO)
    assert beside == approx([cards[0].y + 114 * n for n in range(3)], abs=TRUE_TO)


@pytest.mark.parametrize("paper", PAPERS)
def test_one_page_of_rules_tells_how_to_play_with_a_timer(deck, printed, paper):
    (rules,) = captioned(printed(deck, "--paper", paper), "Rules")
    assert all(
        words in flat(text_of(rules)) for words in ("10 minutes", "12 minutes", "3, 6 and 9", "long edge")
    )


def test_one_card_prints_alone_with_all_of_its_text(example, printed):
    pages = printed(example, "odile-marsh")
    ((_, back),) = two_sided(pages, "Cards", SECRETS_CARD)
    card = json.loads((example / "cases/odile-marsh.json").read_text())
    texts = [card["story"], *(s[key] for s in card["secrets"] for key in ("element", "clue", "secret"))]
    assert len(pages) == 2 and all(text in flat(back.text) for text in texts)


def test_a_wide_picture_turns_its_front_within_the_same_card(example, printed):
    Image.new("RGB", (1500, 1000), "grey").save(example / "images/odile-marsh.png")
    ((front, _),) = two_sided(printed(example, "odile-marsh"), "Cards", SECRETS_CARD)
    (picture,) = front.content.images
    assert size_of(picture) == approx((70.7, 106), abs=0.3)
    assert "".join(char["text"] for char in front.content.chars if not char["upright"]) == "Odile Marsh2"


def test_ink_saving_keeps_the_text_and_leaves_the_paper_white(example, printed):
    def white_share(page):
        tones = page.to_image(resolution=30).original.convert("L").histogram()
        return tones[255] / sum(tones)

    colour, saving = (printed(example, "odile-marsh", *flags)[1] for flags in ((), ("--ink-saving",)))
    assert text_of(saving) == text_of(colour)
    assert white_share(saving) > white_share(colour) + 0.08


def test_a_large_picture_is_embedded_at_no_more_than_300_dpi(example, printed):
    Image.new("RGB", (3000, 3600), "grey").save(example / "images/odile-marsh.png")
    (picture,) = printed(example, "odile-marsh")[0].images
    assert picture["srcsize"][0] / (picture["width"] / 72) == approx(300, abs=2)


def test_a_close_up_of_a_large_element_keeps_twice_the_resolution_of_the_front(example, printed):
    Image.new("RGB", (3000, 3600), "grey").save(example / "images/odile-marsh.png")
    with editing_json(example / "cases/odile-marsh.json") as card:
        card["secrets"][0]["shapes"] = [{"rect": [0.1, 0.1, 0.8, 0.8]}]
    close_up = printed(example, "odile-marsh")[1].images[0]
    assert 600 < close_up["srcsize"][0] / (close_up["width"] / 72) < 750
