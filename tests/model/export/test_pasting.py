import csv
import io
from xml.etree import ElementTree

from model.export.pasting import as_html, as_latex, as_tabbed

NAMES = ["=1+1", '"=2+2"', "<b>R&D</b>", "two\tcells\nor lines"]
ROWS = [["Term", "95% interval"], *([name, "−1.5"] for name in NAMES)]
PASTED = [ROWS[0], *([name, "-1.5"] for name in ("'=1+1", '"=2+2"', "<b>R&D</b>", "two cells or lines"))]


def test_a_spreadsheet_gets_numbers_and_text_but_no_formula():
    assert list(csv.reader(io.StringIO(as_tabbed(ROWS)), delimiter="\t")) == PASTED
    table = ElementTree.fromstring(as_html(ROWS).split("<body>")[1].split("</body>")[0])
    assert [[cell.text for cell in row] for row in table] == PASTED


def test_latex_is_escaped():
    lines = as_latex([["Term", "95% interval"], [r"[a]_b\input{c} × x¹²", "< 0.001"], ["$5 & #", "−1"]]).splitlines()
    assert lines == [
        r"\begin{tabular}{lr}",
        r"\hline",
        r"Term & 95\% interval \\",
        r"\hline",
        r"{[}a{]}\_b\textbackslash{}input\{c\} $\times$ x$^{12}$ & $<$ 0.001 \\",
        r"\$5 \& \# & $-$1 \\",
        r"\hline",
        r"\end{tabular}",
    ]
