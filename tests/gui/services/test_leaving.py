"""Of several requests to leave what is open, the newest counts, and one question is asked at a time."""

import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLineEdit, QMessageBox

from gui.services import documents
from model.session import lessons, storage


@pytest.fixture
def hold(monkeypatch):
    """`hold(module, name)` makes that function wait, and returns what lets it go on."""
    gates = []

    def hold(module, name):
        gate, function = threading.Event(), getattr(module, name)
        monkeypatch.setattr(module, name, lambda *given: (gate.wait(60), function(*given))[1])
        gates.append(gate)
        return gate.set

    yield hold
    for gate in gates:
        gate.set()


@pytest.fixture
def finish_loading(user, write_data, hold):
    """There are unsaved edits, and class.csv is being opened. This lets its reading end."""
    user.choose("addPoint")
    release = hold(documents, "tables_in")
    user.services.documents.open(write_data(), patience=0)
    return lambda: (release(), user.wait())


def questions(user):
    return [box.text() for box in user.visible(QMessageBox)]


@pytest.mark.parametrize(("answer", "title"), [("Discard", "Ring"), ("Cancel", "Admissions")])
def test_a_sample_takes_the_place_of_a_slow_load(user, finish_loading, answer, title):
    user.start("sample:ring")
    finish_loading()
    assert questions(user) == ["Save your changes first?"]
    user.answer(answer)
    assert user.title.startswith(title) and not user.is_asked
    assert user.title.endswith("•") == (answer == "Cancel")


def test_quitting_takes_the_place_of_a_slow_load(user, finish_loading):
    user.start("quit")
    finish_loading()
    user.answer("Discard")
    assert not user.window.isVisible() and user.title.startswith("Admissions")


def test_a_lesson_takes_the_place_of_a_slow_load(user, finish_loading):
    user.start("lesson:threshold")
    finish_loading()
    assert user.state.lesson.home.has_unsaved_work and not user.is_asked


def test_a_sample_takes_the_place_of_a_slow_lesson(user, root, hold):
    release = hold(lessons, "read")
    user.services.documents.open(root / "resources" / "lessons" / "03-odds.toml", patience=0)
    user.start("sample:ring")
    release()
    user.wait()
    assert user.title.startswith("Ring") and user.state.lesson is None


def test_a_load_waits_for_the_question_about_a_lesson(user, finish_loading):
    user.start("addScreen")
    user.start("newLesson")
    finish_loading()
    assert questions(user) == ["Save the lesson that you are writing first?"]
    user.answer("Discard")
    assert questions(user) == ["Save your changes first?"]
    user.answer("Discard")
    assert user.title == "class.csv"


def test_a_file_that_the_system_hands_over_replaces_the_open_question(user, write_data):
    user.choose("addPoint", "sample:ring")
    user.open(write_data())
    user.answer("Discard")
    assert user.title == "class.csv" and not user.is_asked


def test_a_request_that_waits_for_its_save_gives_way(user, write_data, hold, tmp_path):
    user.pick("saveAs", work := tmp_path / "work.logit")
    user.choose("addPoint", "sample:ring")
    finish_saving, finish_loading = hold(storage, "save"), hold(documents, "tables_in")
    user.visible(QMessageBox)[0].button(QMessageBox.StandardButton.Save).click()
    user.services.documents.open(write_data(), patience=0)
    finish_saving()
    while user.services.jobs.is_writing:
        user.breathe()
    finish_loading()
    user.wait()
    assert user.title == "class.csv" and len(storage.restore(work).dataset) == 101


def test_save_as_saves_the_work_that_it_was_asked_for(user, write_data, hold, tmp_path):
    def reply():
        release()
        user.wait()
        dialog = QApplication.activeModalWidget()
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "work.logit"))
        dialog.accept()

    release = hold(documents, "tables_in")
    user.services.documents.open(write_data(), patience=0)
    QTimer.singleShot(0, reply)
    user.choose("saveAs")
    assert len(storage.restore(tmp_path / "work.logit").dataset) == 100
    assert user.title == "class.csv"


def test_models_kept_for_ones_own_file_are_not_dropped_without_a_question(user, write_data):
    user.choose("assessPage", "keepModel")
    user.open(write_data())
    assert not user.is_asked
    user.choose("assessPage", "keepModel", "sample:ring")
    user.answer("Cancel")
    assert len(user.state.study.kept) == 1
