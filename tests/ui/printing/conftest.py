import pytest

from tests.ui.printing.pdf_support import read_pages


@pytest.fixture
def printed(run, qapp, tmp_path):
    """Runs `print`; returns the pages."""
    opened = []

    def print_pack(*arguments):
        file = tmp_path / f"out-{len(opened)}.pdf"
        status, out, err = run("print", *arguments, "-o", file)
        assert (status, out) == (0, ""), err
        opened.append(read_pages(file))
        return opened[-1]

    yield print_pack
    for pages in opened:
        pages[0].pdf.close()
