import pytest

from gui.services.printing import save_page
from model import DataError
from model.export.pages import Page


@pytest.fixture
def page():
    page = Page("R&D <b>")
    page.paragraph("<script>alert(1)</script>")
    page.table([["<i>", "n"], *([f"row {at}", str(at)] for at in range(80))])
    return page


def test_users_text_stays_text(page, tmp_path):
    save_page(tmp_path / "page.html", page)
    html = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert "R&amp;D &lt;b&gt;" in html
    assert not any(tag in html for tag in ("<script>", "<i>", "<b>"))


def test_a_long_page_takes_several_sheets(qapp, page, tmp_path):
    save_page(tmp_path / "page.PDF", page)
    pdf = (tmp_path / "page.PDF").read_bytes()
    assert pdf.startswith(b"%PDF")
    assert pdf.count(b"/Type /Page\n") in (2, 3)


def test_another_suffix_is_refused(page, tmp_path):
    with pytest.raises(DataError, match="html or"):
        save_page(tmp_path / "page.docx", page)
    assert not list(tmp_path.iterdir())
