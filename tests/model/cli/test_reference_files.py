"""Textbooks' worked examples, and files of the kinds that trip readers up, through `logit-fit`."""

import json

from pytest import approx

from model.cli import main


def entries(folder, name, monkeypatch):
    monkeypatch.chdir(folder)
    found = json.loads((folder / name).read_text(encoding="utf-8"))
    assert found
    return found


def test_every_textbook_table(reference, capsys, monkeypatch):
    for entry in entries(reference / "textbook", "models.json", monkeypatch):
        assert main([entry["file"], *entry["flags"], "--json", "--results"]) == 0
        found = json.loads(capsys.readouterr().out)
        assert found["status"] == entry.get("status", "converged")
        if "theta" in entry:
            results = found["results"]
            assert (found["rows"], found["theta"]) == (entry["rows"], approx(entry["theta"], rel=1e-5))
            for key, column in (("theta", "estimate"), ("standard_errors", "standard_error")):
                assert [each[column] for each in results["coefficients"]] == approx(entry[key], rel=1e-6)
            for key in ("deviance", "null_deviance", "aic", "bic"):
                assert results[key] == approx(entry[key], rel=1e-7)


def test_every_trap(reference, capsys, monkeypatch):
    for case in entries(reference / "traps", "cases.json", monkeypatch):
        arguments = [case["file"], *case["flags"], "--json"]
        has_asked = main(arguments) == 2
        assert case["ask"] in ("may", "must" if has_asked else "never"), case["what"]
        if has_asked:
            assert case.get("names", "") in capsys.readouterr().err
        if "theta" in case:
            assert not has_asked or main([*arguments, *case["answer"]]) == 0
            found = json.loads(capsys.readouterr().out)
            assert (found["rows"], found["theta"]) == (case["rows"], approx(case["theta"], rel=1e-5))
