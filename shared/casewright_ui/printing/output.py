"""Pages into a PDF, or into an image for the screen. Both are safe on any thread."""

from pathlib import Path

from PySide6.QtCore import QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPainter, QPdfWriter

from casewright.common.paper import MM_PER_INCH
from casewright.common.typeface import MM_PER_POINT
from casewright.errors import AccessError
from casewright.storage.atomic import replacing
from casewright.storage.save import Progress
from casewright.translation import tr
from casewright_ui.pictures.cache import Pictures
from casewright_ui.pictures.painting import in_millimetres, saved
from casewright_ui.printing.art import Art
from casewright_ui.printing.page import Page, paint_page
from casewright_ui.printing.pdf_file import PdfFile, PdfPainter
from casewright_ui.printing.printout import Printout

_PICTURE_DPI = 300
_DRAWING_DPI = 1200


def write_pdf(
    printout: Printout, pictures: Pictures, target: Path, progress: Progress = lambda done, total: None
) -> None:
    with replacing(target) as temporary, temporary.open("wb") as file:
        pdf = PdfFile(file)
        writer = QPdfWriter(pdf.buffer)
        writer.setTitle(printout.title)
        writer.setCreator("Casewright")
        writer.setResolution(_DRAWING_DPI)
        writer.setPageLayout(_layout(printout.pages[0].size))
        painter = PdfPainter(pdf)
        if not painter.begin(writer):
            raise AccessError(tr("{file} cannot be written as a PDF.", file=target))
        try:
            art = Art(pictures, _PICTURE_DPI)
            for index, page in enumerate(printout.pages):
                progress(index, len(printout.pages))
                _add_page(painter, writer, page, index + 1, art)
                pdf.flush()
        finally:
            painter.end()
        pdf.finish()


def page_image(page: Page, number: int, pictures: Pictures, dots_per_mm: float) -> QImage:
    image = QImage((page.size * dots_per_mm).toSize(), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter, in_millimetres(painter, page.size, QRectF(image.rect())):
        paint_page(painter, page, number, Art(pictures, dots_per_mm * MM_PER_INCH))
    return image


def _add_page(painter: QPainter, writer: QPdfWriter, page: Page, number: int, art: Art) -> None:
    if number > 1:
        writer.setPageLayout(_layout(page.size))
        writer.newPage()
    with saved(painter):
        painter.scale(_DRAWING_DPI / MM_PER_INCH, _DRAWING_DPI / MM_PER_INCH)
        paint_page(painter, page, number, art)


def _layout(size: QSizeF) -> QPageLayout:
    """With no margins, which would shift the drawing."""
    points = (size / MM_PER_POINT).toSize()
    if size.width() > size.height():
        return QPageLayout(QPageSize(points.transposed()), QPageLayout.Orientation.Landscape, QMarginsF())
    return QPageLayout(QPageSize(points), QPageLayout.Orientation.Portrait, QMarginsF())
