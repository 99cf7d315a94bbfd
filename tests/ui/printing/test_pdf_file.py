"""The pictures that are put into Qt's PDF, and the file that holds them."""

import re

import pypdfium2
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPdfWriter

from casewright_ui.printing.pdf_file import PdfFile, PdfPainter


def filled(colour, width, image_format=QImage.Format.Format_RGB32):
    image = QImage(width, 9, image_format)
    image.fill(QColor(colour))
    return image


@pytest.fixture
def written(qapp, tmp_path):
    """A page each: red, see-through blue, green, and the same red again."""
    red = filled("#ff0000", 31)
    images = [red, filled("#800000ff", 7, QImage.Format.Format_ARGB32), filled("#00ff00", 300), red]
    with (tmp_path / "out.pdf").open("wb") as file:
        pdf = PdfFile(file)
        writer = QPdfWriter(pdf.buffer)
        painter = PdfPainter(pdf)
        painter.begin(writer)
        for index, image in enumerate(images):
            if index:
                writer.newPage()
            painter.drawImage(QRectF(painter.viewport()), image)
            painter.drawText(0, 0, "xref")
        painter.end()
        pdf.finish()
    return (tmp_path / "out.pdf").read_bytes()


def test_each_picture_shows_in_its_place_and_is_embedded_once(written):
    pages = [page.render(scale=0.1).to_pil() for page in pypdfium2.PdfDocument(written)]
    expected = [(255, 0, 0), (127, 127, 255), (0, 255, 0), (255, 0, 0)]
    assert [page.getpixel((30, 40)) for page in pages] == [pytest.approx(each, abs=4) for each in expected]
    assert re.findall(rb"/Width (\d+)", written) == [b"31", b"7", b"7", b"300"]


def test_every_offset_leads_to_its_object(written):
    """Readers mend a wrong table in silence, but a print shop's tools may not."""
    table = written[int(written.split()[-2]) :]
    assert table.startswith(b"xref\n")
    offsets = [int(offset) for offset in re.findall(rb"(\d{10}) 00000 n", table)]
    assert len(offsets) == written.count(b"\nendobj")
    for number, offset in enumerate(offsets, 1):
        assert written.startswith(b"%d 0 obj" % number, offset)
