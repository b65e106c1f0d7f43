"""From version 1, which knew two scores and kept no table, to version 2."""

from typing import Any

import numpy as np

from .members import Members, a, several

_TABS = ("sigmoid", "landscape", "races")
_SWITCHES = {
    "more": "shows_more",
    "editing": "is_editing",
    "adds_positive": "adds_positive",
    "set_aside": "lists_set_aside",
    "surface": "is_3d",
    "by_evaluations": "by_evaluations",
    "as_gap": "as_gap",
}


def migrated(old: dict[str, Any], members: Members) -> dict[str, Any]:
    settings, names, set_aside = old["settings"], old["names"], a(list, old["set_aside"])
    return {
        "name": old["name"],
        "sample": old["sample"],
        "data": {
            "table": None,
            "variables": [{"name": name, "levels": [], "reference": 0, "percent": 1.0} for name in names["scores"]],
            "outcome": {"name": names["outcome"], "negative": names["negative"], "positive": names["positive"]},
            "scores": old["scores"],
            "labels": "labels.u1",
            "row_names": (old["row_names"] and members.put_texts("names.txt", several(str, old["row_names"]))) or None,
            "set_aside": {
                "figures": members.put_numbers(
                    "set-aside.u4", np.array([several(int, entry[:2]) for entry in set_aside])
                ),
                "texts": members.put_texts("set-aside.txt", (text for entry in set_aside for text in entry[2:])),
            },
            "undecided": _people(old["undecided"], "undecided", names["scores"], members),
        },
        "model": {
            "degree": settings["degree"],
            "interactions": [],
            "lambda": settings["lam"],
            "holdout": settings["holdout"],
            "penalises_scaled": settings["lam"] > 0 and settings["scale"],
        },
        "runs": {
            "current": settings,
            "lanes": [_lane(lane, members) for lane in old["lanes"]],
            "racing": old["is_racing"],
            **{key: old[key] for key in ("cursor", "showing", "own_theta")},
        },
        "what_if": {
            "list": _people(old["applicants"], "list", names["scores"], members),
            **{key: old[key] for key in ("typed", "threshold", "pinned")},
        },
        "display": {
            "axes": [0, 1],
            **{key: old[key] for key in ("frame", "plane", "selected", "lit")},
            **{key: old[name] for key, name in _SWITCHES.items()},
            # Every view had the plot and the readouts beside it, and now only Learn has those.
            "tab": old["view"] if old["view"] in _TABS else "formulas",
            "file_units": old["view"] == "own",
        },
    }


def _lane(old: dict[str, Any], members: Members) -> dict[str, Any]:
    """A path had no gradients and no count of right rows. NaN stands for them, and they are worked out when shown."""
    run = old["run"]
    if run is not None:
        degree = a(int, old["settings"]["degree"])
        path = members.numbers(run["path"]).reshape(-1, 3 + (degree + 1) * (degree + 2) // 2)
        unknown = np.full((len(path), path.shape[1] - 3), np.nan)
        members.put_numbers(run["path"], np.hstack([path[:, :3], unknown[:, :1], path[:, 3:], unknown]))
        run = run | run["terms"]
    return {"settings": old["settings"], "colour": old["colour"], "kept": old["is_kept"], "run": run}


def _people(old: dict[str, Any] | None, name: str, predictors: list[str], members: Members) -> dict[str, Any] | None:
    if old is None:
        return None
    header = several(str, old["header"])
    return old | {
        "decimal": "",
        "shifted": members.put_numbers(f"{name}.u4", np.empty(0)),
        "cells": members.put_texts(f"{name}.txt", (cell for row in old["cells"] for cell in several(str, row))),
        "columns": [header.index(predictor) if predictor in header else None for predictor in predictors],
    }
