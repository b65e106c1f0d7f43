"""The fuzz test's child process: `python -m tests.model.fuzzing FOLDER FIRST COUNT`.

It spoils the files in FOLDER, and prints a line for each case: its file's name before it starts, and then how it ended.
A case's number is its seed. The file of a case that fails stays in FOLDER/cases.
"""

import faulthandler
import os
import random
import signal
import sys
import time
import traceback
import warnings
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from model import DataError, best_fit
from model.data.reading import Choice, explain_with_line, read_list, read_tables
from model.export.report import report
from model.session import comparing, lessons, narration, opening, roles, storage
from model.session.document import Document, Origin
from model.session.lessons.facts import FACTS
from tests.model import mutations

MOST_BYTES, MOST_SECONDS = 1500 << 20, 20  # of address space, and of the processor for each case
home = cache(opening.sample)


def read_out(state):
    """Works out what the window and the report would show."""
    for column in range(len(roles.roles_of(state.document))):
        state.document.title(column)
    with suppress(DataError):
        state = replace(state, fit=state.fit or best_fit(state.dataset, state.settings))
    for words in (narration.status, narration.verdict, narration.whose_theta, narration.held_still):
        words(state)
    if state.fit:
        assert 0 <= state.fit.cost < 0.7  # θ = 0 costs log 2
        assert state.decision is None or 0 <= state.decision.probability <= 1
        comparing.table(state)
        for fact in FACTS.values():
            fact(state)
        report(state, state.fit, lambda *_: (b"", ""))


def use_table(path):
    document = Document.read(read_tables(path), Choice())
    for _ in range(3):  # the user takes the first answer, or else the guess
        if question := document.question:
            document = Document.read(document.sheets, question.answers[0][1] if question.answers else document.choice)
    for entry in document.set_aside[:100]:
        explain_with_line(entry)
    read_out(opening.opened(document, Origin(path.name)))
    if document.problem:
        raise document.problem
    with suppress(DataError):
        read_list(path, document.dataset)


def use_saved_work(path):
    state = storage.restore(path)
    try:
        read_out(state)
        storage.save(state, again := path.with_name(f"again-{os.getpid()}"))
        assert len(storage.restore(again).dataset) == len(state.dataset)
    except DataError as error:
        raise AssertionError("It opened, but cannot be used, saved or opened again.") from error
    read_out(lessons.settled(replace(state, runs=replace(state.runs, lanes=())).with_display(page="assess")))
    Document.read(state.document.sheets, state.document.choice)


def use_lesson(path):
    lesson = lessons.read(path)
    lessons.rehearse(lesson, home())
    for index in range(len(lesson.pages)):
        state = lessons.revealed(lessons.at_page(home(), lesson, index))
        state = replace(state, fit=best_fit(state.dataset, state.settings))
        lessons.words_of(state.lesson, state)
        lessons.changes(state)
        narration.status(state)
    lessons.write(lesson, path.with_name(f"again-{os.getpid()}"))


TABLE, IN_ZIP = (use_table, [mutations.in_bytes]), [mutations.in_bytes, *[mutations.in_member] * 4]
LESSON = use_lesson, [mutations.in_bytes, *[mutations.in_toml_value] * 3]
KINDS = {
    **dict.fromkeys((".csv", ".xls", ".dta", ".sav", ".mat", ".npy", ".arff"), TABLE),
    **dict.fromkeys((".xlsx", ".ods"), (use_table, IN_ZIP)),
    **dict.fromkeys((".toml", ".lesson"), LESSON),
    ".logit": (use_saved_work, IN_ZIP + [mutations.in_json_value] * 8),
}
SHARES = [*KINDS, ".csv", ".csv", ".lesson", *[".logit"] * 4]


def cap():
    """Only Linux enforces both limits."""
    if sys.platform == "linux":
        import resource

        faulthandler.register(signal.SIGXCPU, chain=True)
        seconds = int(time.process_time()) + MOST_SECONDS
        for limit, most in (
            (resource.RLIMIT_AS, MOST_BYTES),
            (resource.RLIMIT_CPU, seconds),
            (resource.RLIMIT_CORE, 0),
        ):
            resource.setrlimit(limit, (most, resource.getrlimit(limit)[1]))


def outcome(path):
    try:
        KINDS[path.suffix][0](path)
    except DataError as error:
        # The cap is no refusal. NumPy and SciPy reserve the size that a file claims, but touch only what it holds.
        if isinstance(error.__context__, MemoryError) and path.suffix not in (".mat", ".npy"):
            raise
        return "refused"
    return "used"


def main(folder, first, count):
    faulthandler.enable()
    warnings.simplefilter("error")
    sources = {suffix: sorted(folder.glob(f"*{suffix}")) for suffix in KINDS}
    (folder / "cases").mkdir(exist_ok=True)
    for number in range(first, first + count):
        dice, suffix = random.Random(number), SHARES[number % len(SHARES)]
        source, mutate = dice.choice(sources[suffix]), dice.choice(KINDS[suffix][1])
        (path := folder / "cases" / f"{number}-{source.name}").write_bytes(mutate(source.read_bytes(), dice))
        print(path.name, end=" ", flush=True)
        cap()
        try:
            print(outcome(path))
            path.unlink()
        except Exception:
            print("failed")
            print(path, traceback.format_exc(), file=sys.stderr)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
