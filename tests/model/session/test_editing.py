"""What survives a change to the data."""

from dataclasses import replace

from model.data.reading import Choice, read_tables, rescored
from model.session import editing, opening, person, timeline
from model.session.document import Document, Origin
from model.session.runs import Showing


def test_people_and_units_follow_a_renamed_predictor_through_undo_and_redo():
    state = person.pinned(opening.sample()).with_display(units=(("Exam 1", 10.0),), lever="Exam 1")
    renamed = editing.with_names(state, ["Maths", "Exam 2", "Admitted"])
    undone = editing.undone(renamed)
    for each, name in ((renamed, "Maths"), (undone, "Exam 1"), (editing.redone(undone), "Maths")):
        assert (each.what_if.typed, each.what_if.pinned) == (("45", "85"), ((45, 85),))
        assert (each.display.units, each.display.lever) == (((name, 10),), name)


def test_an_undo_that_brings_back_other_interactions_drops_the_runs():
    state = editing.with_names(opening.sample("tutoring"), ["Mark", "Tutored", "Class", "Result"])
    state = timeline.at_step(timeline.with_settings(state, interactions=[("Mark", "Class")]), 0)
    state = replace(state, runs=replace(state.runs, own_theta=(0.0,) * 7))
    undone = editing.undone(state)
    assert undone.model.interactions == (("Midterm", "Tutored"),)
    assert (undone.runs.lanes, undone.runs.showing, undone.runs.own_theta) == ((), Showing.BEST, None)


def test_rows_with_no_outcome_keep_their_marks_through_a_rename():
    text = "a,b,passed\n" + "".join(f"{40 + at},{at % 7},{at % 3 % 2}\n" for at in range(30)) + "60,5,\n"
    state = opening.opened(Document.read(read_tables(text), Choice()), Origin("class"))
    state = editing.with_names(state, ["Test", "Days", "passed"])
    assert rescored(state.document.undecided, state.dataset.select(["Test"])).scores.tolist() == [[60]]
