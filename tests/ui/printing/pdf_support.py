"""Reading a printout back, in millimetres."""

from contextlib import closing
from dataclasses import dataclass

import pdfplumber
import pypdfium2
from pytest import approx

MM = 25.4 / 72
SECRETS_CARD, SCENE_CARD, REPUTATION_CARD = (89, 114), (126, 88), (44, 63)
TRUE_TO = 0.1


@dataclass
class Piece:
    """A rectangle that is to be cut out."""

    page: pdfplumber.page.Page
    x: float
    y: float
    size: tuple[float, float]

    @property
    def content(self):
        right, bottom = self.x + self.size[0], self.y + self.size[1]
        return self.page.within_bbox([length / MM for length in (self.x, self.y, right, bottom)])

    @property
    def text(self):
        return text_of(self.content)


def read_pages(file):
    return pdfplumber.open(file).pages


def text_of(page):
    return page.extract_text(expand_ligatures=False)


def flat(text):
    return " ".join(text.split())


def size_of(thing):
    box = thing if isinstance(thing, dict) else {"width": thing.width, "height": thing.height}
    return float(box["width"]) * MM, float(box["height"]) * MM


def captioned(pages, caption):
    """Found with pdfium, which pdfplumber brings along, and which reads a page many times faster."""
    with closing(pypdfium2.PdfDocument(pages[0].pdf.path)) as document:
        texts = [page.get_textpage().get_text_range() for page in document]
    return [page for page, text in zip(pages, texts, strict=True) if f"· {caption}" in text]


def pieces(page, size):
    """The outlines of this size, in reading order."""
    outlines = (box for box in page.rects if box["stroke"] and size_of(box) == approx(size, abs=TRUE_TO))
    found = (Piece(page, box["x0"] * MM, box["top"] * MM, size) for box in outlines)
    return sorted(found, key=lambda piece: (round(piece.y), piece.x))


def two_sided(pages, deck, size, offset=(0, 0)):
    """Each front, with what lies behind it when the sheet is turned on its long edge."""
    cards = []
    for page in captioned(pages, f"{deck}, fronts"):
        assert page.page_number % 2 == 1
        fronts, backs = pieces(page, size), pieces(pages[page.page_number], size)
        assert len(fronts) == len(backs)
        for front in fronts:
            place = size_of(page)[0] - front.x - size[0] + offset[0], front.y + offset[1]
            (back,) = (back for back in backs if (back.x, back.y) == approx(place, abs=TRUE_TO))
            cards.append((front, back))
    return cards


def folded(pages, deck, size):
    pairs = (pair for page in captioned(pages, deck) for pair in pieces(page, (2 * size[0], size[1])))
    return [tuple(Piece(p.page, p.x + half * size[0], p.y, size) for half in (0, 1)) for p in pairs]
