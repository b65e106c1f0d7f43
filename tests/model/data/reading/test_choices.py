"""What is worked out, what is asked, and what the answers do."""

import json
from argparse import ArgumentParser

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm

from model.cli.reading_options import OPTION_FOR, add_reading_options, choice_from
from model.common.errors import DataError
from model.data.reading import Choice, ChoiceNeededError, Reason, explain, interpret, load, read_tables

RANDOM = np.random.default_rng(5)
A, B = RANDOM.integers(30, 96, (2, 60))
Y = (A + B + RANDOM.normal(0, 20, 60) > 125).astype(int)
FINAL = np.where(Y, 50, 10) + RANDOM.integers(0, 40, 60)
COIN = RANDOM.choice(["Yes", "No"], 60)
WORDS = np.where(Y, "Pass", "Fail")


def text(**columns):
    return pd.DataFrame(columns).rename(columns=lambda name: name.replace("_", " ")).to_csv(index=False)


def read(source, **choices):
    """Also checks that accepting the guess gives the same data, and no question."""
    reading = interpret(tables := read_tables(source), Choice(**choices))
    if reading.dataset is not None:
        again = interpret(tables, Choice.from_json(json.loads(json.dumps(reading.choice.to_json()))))
        assert not isinstance(again.problem, ChoiceNeededError)
        assert (again.choice, again.set_aside) == (reading.choice, reading.set_aside)
        assert (again.dataset.variables, again.dataset.outcome) == (reading.dataset.variables, reading.dataset.outcome)
        assert np.array_equal(again.dataset.scores, reading.dataset.scores)
        assert np.array_equal(again.dataset.labels, reading.dataset.labels)
    return reading


def names(dataset):
    return [each.name for each in dataset.variables]


def replaced(values, code, count=4):
    return [code] * count + list(values[count:])


@pytest.mark.parametrize(
    ("columns", "choices", "predictors"),
    [
        ({"Hours": A, "Pass": WORDS}, {}, ["Hours"]),
        ({"Participant": RANDOM.permutation(900)[:60], "Hours": A, "y": Y}, {}, ["Hours"]),
        ({"y": Y, "a": A, "b": B, "c": A * B, "d": A % 2}, {}, ["a", "b", "c", "d"]),
        ({"Exam": A, "Tutored": COIN, "Passed": Y}, {}, ["Exam", "Tutored"]),
        ({"Sex": np.where(A % 2, "m", "f"), "Tutored": COIN, "Passed": WORDS}, {}, ["Sex", "Tutored"]),
        ({"Year": 2024, "a": A, "Passed": Y}, {}, ["a"]),
        ({"a": A, "b": B, "Research": A % 2, "Mark": FINAL}, {"features": ("a", "b"), "at_least": 50}, ["a", "b"]),
        ({"a": A, "Passed": Y, "Saved": 1777890000 + A % 2, "Availability": COIN}, {}, ["a"]),
        ({"Siblings": replaced(A % 6, 8), "Passed": Y}, {}, ["Siblings"]),
        ({"Mark": replaced(A, 99), "Passed": Y}, {}, ["Mark"]),
        ({"Weight": A, "Passed": Y}, {}, ["Weight"]),
    ],
)
def test_one_sensible_reading_goes_ahead(columns, choices, predictors):
    dataset = read(text(**columns), **choices).settled()
    assert (names(dataset), dataset.labels.tolist()) == (predictors, Y.tolist())


@pytest.mark.parametrize(
    ("columns", "choices", "topic"),
    [
        ({"Availability": COIN, "a": A, "Final": FINAL}, {"features": ("a",)}, "at_least"),
        ({"Scholarship": COIN, "a": A, "Final": FINAL}, {"features": ("a",)}, "label"),
        ({"a": A, "Scholarship": COIN, "Spring": FINAL}, {"features": ("a",)}, "label"),
        ({"a": A, "b": B, "c": FINAL, "d": A + B}, {"features": ("a",), "at_least": 50}, "label"),
        ({"a": A, "y": Y + 1}, {}, "positive"),
        ({"a": A, "Smoker": COIN, "Cured": Y}, {}, "label"),
        ({"Prüfling": RANDOM.permutation(900)[:60], "a": A, "y": Y}, {}, "features"),
        ({"a": A, "b": B, "Tutored": COIN, "Passed": Y}, {}, "features"),
        ({"a": A, "Result": replaced(WORDS, "Deferred", 9)}, {}, "negative"),
        *(({"a": replaced(A, code), "y": Y}, {}, "missing") for code in (9999, 999, 998, -99, -9, -1, 5555)),
        ({"a": replaced(A % 5 + 1, 9), "y": Y}, {}, "missing"),
        ({"a": replaced(A, 999, 1), "y": Y}, {}, "missing"),
        ({"a": A, "Final": replaced(FINAL, 999)}, {"label": 2, "at_least": 50}, "missing"),
        ({"a": [1, 1, 2, 2, 4, 4], "y": [0, 1] * 3, "How_many": [9, 2, 5, 6, 1, 8]}, {}, "count"),
        ({"a": [1, 1, 2, 2, 4, 4], "y": [0, 1] * 3, "n": [9, 2, 5, 6, 1, 8]}, {"features": (1,)}, "count"),
        ({"Dose": [1, 2, 4, 8], "n": [9, 9, 8, 9], "Killed": [1, 3, 6, 8]}, {}, "out_of"),
    ],
)
def test_a_doubt_is_a_question_with_a_guess_and_answers_that_settle_it(columns, choices, topic):
    reading = read(source := text(**columns), **choices)
    assert (reading.problem.topic, topic in OPTION_FOR, len(reading.dataset) > 0) == (topic, True, True)
    for _, answer in reading.problem.answers:
        assert getattr(interpret(read_tables(source), answer).problem, "topic", None) != topic


def test_a_code_is_missing_or_real_as_told_and_only_where_it_is_suspect():
    source = text(Age=replaced(A // 2, 99), Mark=[*B[:-1], 99], y=Y)
    assert read(source).choice.missing == ("1=99",)
    assert [len(read(source, missing=(code,)).settled()) for code in ("age=99", "99.0")] == [56, 55]
    assert read(source, real=("99",)).settled().high[0] == 99
    assert read(source.replace("Age,Mark", "Age,1"), header=1).choice.missing == ("1=99",)
    assert len(read(source.replace("Mark", ""), missing=("99",)).settled()) == 55
    assert "stands for a missing value" in explain(read(source).set_aside[0])


def test_a_third_class_is_left_out_or_joins_a_side():
    source = text(a=A, Result=replaced(WORDS, "Withdrawn", 9))
    left, no, yes = (interpret(read_tables(source), answer) for _, answer in read(source).problem.answers)
    assert [each.settled().labels.tolist() for each in (left, no, yes)] == [
        [*Y[9:]],
        replaced(Y, 0, 9),
        replaced(Y, 1, 9),
    ]
    assert {entry[1] for entry in left.set_aside} == {Reason.NEITHER}
    assert [no.dataset.outcome.group(side) for side in (False, True)] == ["Result ≠ Pass", "Result = Pass"]


def test_levels_are_sorted_merged_and_only_those_in_use():
    group = ["west", " East", "EAST", "None", "10", "9"] * 10
    source = text(Group=[*group[:-1], "lost"], Tutored=["Y", "yes", "No"] * 20, y=[*Y[:-1], ""])
    dataset = read(source, features=(1, 2), label=3, reference=(("group", "WEST"),)).settled()
    assert [each.levels for each in dataset.variables] == [("9", "10", "East", "None", "west"), ("No", "yes")]
    assert (dataset.variables[0].reference, dataset.scores[:3].tolist()) == (4, [[4, 1], [2, 1], [2, 0]])
    assert "never has “north”" in str(read(source, features=(1,), label=3, reference=((1, "north"),)).problem)


@pytest.mark.parametrize("way", ["out_of", "failures", "count"])
def test_groups_become_people(way):
    dose, yes, no = np.array([[1, 2, 4, 8], [1, 3, 6, 9], [8, 6, 2, 0]])
    columns = {"Dose": dose, "Killed": yes, "Other": yes + no if way == "out_of" else no}
    if way == "count":
        columns = {"Dose": [*dose, *dose], "Killed": [1] * 4 + [0] * 4, "Other": [*yes, *no]}
    reading = read(text(**columns) + "16,1,-2\n", label="Killed", **{way: "Other"})
    dataset = reading.settled()
    ours = sm.Logit(dataset.labels * 1, sm.add_constant(dataset.scores)).fit(disp=0)
    peer = sm.GLM(np.column_stack([yes, no]), sm.add_constant(dose), sm.families.Binomial()).fit()
    assert ours.params == pytest.approx(peer.params)
    assert [reading.table.cell(row, 0) for row in reading.rows] == [f"{x:g}" for x in dataset.scores[:, 0]]
    assert [entry[1] for entry in reading.set_aside] == [Reason.NOT_A_COUNT]


def test_too_many_people_are_refused_before_they_are_made():
    assert "5,000,000 rows" in str(read("a,y,n\n1,0,1e15\n2,1,3\n", features=(1,), label=2, count=3).problem)


def test_only_two_columns_of_marks_are_called_exams():
    for columns, expected in (([A, B], ["Exam 1", "Exam 2"]), ([A / 99, B / 99], ["Column 1", "Column 2"])):
        assert names(read(pd.DataFrame([*columns, Y]).T.to_csv(header=False, index=False)).settled()) == expected
    assert names(read(text(a=A, b=B, y=Y).replace("b", "A")).settled()) == ["a (1)", "A (2)"]


@pytest.mark.parametrize(
    "top",
    [
        "Q1,Q2,Q3\nWhat was your first mark?,And your second?,Did you get in?\n",
        'Q1,Q2,Q3\nFirst mark,Second mark,Admitted\n"{""ImportId"":1}","{""ImportId"":2}","{""ImportId"":3}"\n',
        "Collected in May, by the office, for the dean, and checked\nQ1,Q2,Q3\n",
    ],
)
def test_the_names_are_found_among_other_rows_at_the_top(top):
    reading = read(top + text(a=A, b=B, y=Y).partition("\n")[2])
    assert (names(reading.settled()), len(reading.dataset), reading.set_aside) == (["Q1", "Q2"], 60, [])


def test_outcomes_in_a_second_file_go_in_order_or_by_a_shared_column(tmp_path):
    scores, outcomes = tmp_path / "x.csv", tmp_path / "y.csv"
    scores.write_text(text(ID=np.arange(60), a=A, Tutored=COIN))
    for content in ("\n".join(WORDS), text(Cured=Y), text(id=np.arange(60)[::-1], Cured=Y[::-1])):
        outcomes.write_text(content)
        dataset = load(scores, outcomes=outcomes)
        assert (names(dataset), dataset.labels.tolist()) == (["a", "Tutored"], Y.tolist())
    outcomes.write_text("\n".join(WORDS[1:]))
    with pytest.raises(DataError, match="60 rows, but 59 outcomes"):
        load(scores, outcomes=outcomes)


@pytest.mark.parametrize(
    "choices",
    [
        *({name: "nothing"} for name in ("label", "sheet", "count", "decimal")),
        *({"features": ()}, {"features": (1, 1)}, {"header": 999}, {"positive": ("7",)}, {"reference": ((1, "3"),)}),
        {"positive": ("1",), "at_least": 3},
    ],
)
def test_an_unusable_choice_is_a_problem_and_not_a_crash(choices):
    assert type(read(text(a=A, y=Y), **choices).problem) is DataError


@pytest.mark.parametrize(
    "junk", [[], {"label": [1]}, {"features": "a"}, {"odd": 1}, {"at_least": float("nan")}, {"reference": [[1]]}]
)
def test_junk_is_no_choice(junk):
    with pytest.raises((KeyError, TypeError, ValueError)):
        Choice.from_json(junk)


def parsed(flags):
    add_reading_options(parser := ArgumentParser())
    options = parser.parse_known_args(flags)[0]
    return choice_from(options), options.outcomes


def reference_reading(folder, file, flags):
    choice, outcomes = parsed(flags)
    return interpret(read_tables(folder / file, choice, outcomes=outcomes and folder / outcomes), choice)


def assert_fits(reading, case):
    dataset, terms = reading.settled(), []
    for each, values in zip(dataset.variables, dataset.scores.T, strict=True):
        terms += [values == at for at in range(len(each.levels)) if at != each.reference] or [values]
    terms += [terms[0] * terms[-1]] * ("--interaction" in case["flags"]) if len(terms) == 2 else []
    fit = sm.Logit(dataset.labels * 1, sm.add_constant(np.array(terms, float).T)).fit(disp=0)
    assert (len(dataset), fit.params) == (case["rows"], pytest.approx(case["theta"], rel=1e-6)), case["file"]


def test_the_traps(reference):
    for case in json.loads((reference / "traps" / "cases.json").read_text(encoding="utf-8")):
        if "names" not in case:  # those are for the fit and for lists to refuse
            first = reference_reading(reference / "traps", case["file"], case["flags"])
            assert case["ask"] != ("never" if first.problem else "must"), case["file"]
            answered = reference_reading(reference / "traps", case["file"], case["flags"] + case["answer"])
            assert_fits(answered if first.problem else first, case)
            assert_fits(answered, case)


def test_the_textbook_examples(reference):
    for case in json.loads((reference / "textbook" / "models.json").read_text(encoding="utf-8")):
        if "theta" in case:
            assert_fits(reference_reading(reference / "textbook", case["file"], case["flags"]), case)
    titanic = read(reference / "textbook" / "titanic.csv")
    assert names(titanic.dataset) == ["Pclass", "Sex", "Age", "SibSp", "Parch", "Fare", "Embarked"]
    assert (titanic.problem.topic, titanic.choice.categorical, titanic.choice.names) == ("features", (3, 5, 12), 4)


def test_a_year_in_every_row_is_no_total():
    assert len(read(text(a=A, b=B, year=[2024] * len(A))).dataset or ()) <= len(A)
