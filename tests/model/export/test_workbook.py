from datetime import datetime

import openpyxl
import pytest

from model import DataError, best_fit
from model.data.reading import read_list
from model.export.tables import write_decisions
from model.results.decision import Decisions


@pytest.fixture
def saved(data, tmp_path):
    def save(source, name="out.xlsx"):
        people = read_list(source, data)
        write_decisions(tmp_path / name, {"Decisions": (people, Decisions(best_fit(data), people.scores))}, 0.5)
        return list(openpyxl.load_workbook(tmp_path / name).active.iter_rows(min_row=2))

    return save


def test_a_workbooks_cells_keep_their_kinds(saved, tmp_path):
    others = ["007", "123", 123, 1.234, "1.50", -1e-7, True, "True", datetime(2005, 3, 1), "2005-03-01", "55%"]
    others += ["=1+1", "https://example.org", "<r>x</r>", 110101200503011000.0, "110101200503011234"]
    book = openpyxl.Workbook()
    book.active.append(["x1", "x2", *(f"other {at}" for at in range(len(others)))])
    for _ in range(3):
        book.active.append([45, 85.5, *others])
        book.active.cell(book.active.max_row, 14).data_type = "s"
    book.save(tmp_path / "list.xlsx")
    cells = saved(tmp_path / "list.xlsx")[0][: 2 + len(others)]
    assert [(type(cell.value), cell.value) for cell in cells] == [(type(each), each) for each in [45, 85.5, *others]]
    assert not any(cell.data_type == "f" or cell.hyperlink for cell in cells)


@pytest.mark.parametrize(("separator", "mark"), [(",", "."), (";", ",")])
def test_a_text_files_quantities_become_numbers(saved, separator, mark):
    row = f"45{mark}50|85|007|+4412|1E5|110101200503011234|55%|-3|1.2.2024".replace("|", separator)
    header = separator.join(["x1", "x2", *"abcdefg"])
    cells = saved(f"{header}\n{row}\n{row}\n")[0][:9]
    assert [cell.value for cell in cells] == [
        45.5,
        85,
        "007",
        "+4412",
        "1E5",
        "110101200503011234",
        0.55,
        -3,
        "1.2.2024",
    ]
    assert (cells[0].number_format, cells[6].number_format) == ("0.00", "0%")


def test_a_chance_is_a_percentage_that_never_shows_as_certain(saved, data, statsmodels_fit):
    chance = saved("x1,x2\n45,85\n50,50\n")[0][2]
    assert chance.value == pytest.approx(statsmodels_fit(data).predict([1, 45, 85])[0])
    assert chance.number_format == '[<0.0005]"< 0.1%";[>=0.9995]"> 99.9%";0.0%'


@pytest.mark.parametrize(("cell", "name"), [("x" * 33_000, "out.xlsx"), ("x", "out.xls")], ids=["long", "suffix"])
def test_what_excel_cannot_hold_is_refused(saved, tmp_path, cell, name):
    with pytest.raises(DataError, match=r"(?i)csv"):
        saved(f"x1,x2,Remark\n45,85,{cell}\n50,50,y\n", name)
    assert not list(tmp_path.iterdir())


def test_a_blank_mark_that_cannot_help_differs_from_one_that_is_not_needed(saved):
    hopeless, safe = ([cell.value for cell in row] for row in saved("x1,x2\n-30,\n150,\n60,60\n")[:2])
    assert (hopeless[-2], safe[-2]) == ("none will do", None)
