import numpy as np
import openpyxl
import pytest
import statsmodels.api as sm
from PySide6.QtWidgets import QTableView

CLASS = [
    ["ID", "Name", "Midterm", "Attendance", "Email"],
    ["007", "Zelda Quill", 48, 0.72, "zelda@example.org"],
    ["008", "Amos Vane", 85, 0.9, "amos@example.org"],
    ["009", "Bea Orrin", 650, 0.8, "bea@example.org"],
    ["010", "Cy Tarn", "see Cy Tarn", 0.8, "cy@example.org"],
    ["011", "Di Wexler", 30, 0.55, "di@example.org"],
]


@pytest.fixture
def write_book(tmp_path):
    def write(name, **sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            for row in rows:
                sheet.append(row)
                sheet.cell(sheet.max_row, rows[0].index("Attendance") + 1).number_format = "0%"
        book.save(tmp_path / name)
        return tmp_path / name

    return write


@pytest.fixture
def last_year():
    random = np.random.default_rng(2)
    scores = np.column_stack([random.integers(20, 100, 200), random.integers(40, 101, 200) / 100])
    return scores, scores @ (0.11, 5) - 10 > random.logistic(size=200)


@pytest.fixture
def peer(last_year):
    """statsmodels' chance and interval for one person."""
    fit = sm.GLM(last_year[1] * 1.0, sm.add_constant(last_year[0]), sm.families.Binomial()).fit(tol=1e-12)

    def ask(*values):
        found = fit.get_prediction([[1, *values]])
        return found.predicted_mean[0], *found.conf_int()[0]

    return ask


@pytest.fixture
def adviser(launch, write_book, last_year):
    """On Decide, with last year's marks and this year's list."""
    rows = [[f"Old {at}", *row, "Pass" if y else "Fail"] for at, (row, y) in enumerate(zip(*last_year, strict=True))]
    rows += [["Eve Yarrow", "ask Eve Yarrow", 0.5, "Fail"], ["Fay Zorn", 44, 0.6, None]]
    user = launch(write_book("last.xlsx", Marks=[["Name", "Midterm", "Attendance", "Result"], *rows]))
    user.click("decidePage")
    user.pick("openList", write_book("this.xlsx", Class=CLASS))

    def cells(name="list"):
        model = user.find(QTableView, name).model()
        rows = ([model.index(row, at).data() for at in range(model.columnCount())] for row in range(model.rowCount()))
        return [dict(zip((title.rstrip(" ▲▼") for title in model.header), row, strict=True)) for row in rows]

    user.cells = cells
    return user
