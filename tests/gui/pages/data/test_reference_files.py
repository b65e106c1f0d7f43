"""From Open to a verdict and the known θ, by clicks."""

import json

import pytest
from PySide6.QtWidgets import QLabel

CLICKS = {
    "titanic.csv": [("predictors", "Clear"), ("predictors", "Sex"), ("Pclass", "Category"), ("Age", "Number")],
    "UCBadmit.csv": [("dept", "Not used"), ("dept", "Category"), ("reject", "Failures")],
    "binary.dta": [],
    "golf.txt": [],
    "challenger_data.csv": [],
    "Penalty.sav": [("Anxious", "Not used")],
    "outcome-is-a-mark.csv": [("Research", "Not used"), ("passMark", "0.6")],
    "out-of-cells.csv": [("Attendance", "Not used")],
    "grade-book.csv": [("passMark", "50")],
    "download-stamp.csv": [("passMark", "50")],
    "words-russian.csv": [("encoding", "CP1251")],
    "words-taiwanese.csv": [("encoding", "BIG5")],
    "total-beside-its-parts.csv": [("Total", "Not used")],
}


def test_each_file_reaches_its_known_fit(open_page, reference):
    cases = {}
    for listing in (reference / "traps" / "cases.json", reference / "textbook" / "models.json"):
        for case in json.loads(listing.read_text(encoding="utf-8")):
            if "theta" in case and (listing.parent.name == "traps" or case["file"] in CLICKS):
                cases.setdefault(listing.parent / case["file"], case["theta"])
    user, page = open_page()
    first = user.state
    for path, theta in cases.items():
        user.services.controller.set(first)  # or a file with the last one's predictors might be taken for a list
        user.pick("open", path)
        if CLICKS.get(path.name):
            user.click("dataPage")
        for control, text in CLICKS.get(path.name, []):
            act = {"predictors": page.pick, "encoding": page.pick, "passMark": page.enter}.get(control, page.give)
            act(control, text)
        if user.state.display.page == "data":
            user.click("continue")
        assert user.state.fit.hypothesis.theta == pytest.approx(theta, rel=1e-5), path.name
        assert user.find(QLabel, "verdict").isVisible() and user.reads("probability"), path.name
    user.services.documents.open_together([reference / "textbook" / name for name in ("ex4y.dat", "ex4x.dat")])
    user.wait()
    assert user.state.fit.hypothesis.theta == pytest.approx([-16.37874, 0.148341, 0.158908], rel=1e-5)
