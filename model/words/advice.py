"""One person's chance, and what would change it, in full sentences."""

import numpy as np

from ..common.language import tr
from ..common.numbers import exact, short_percent, shorten
from ..data.variable import Variable
from ..results.decision import Decision
from ..results.needed import nearest_pair
from .assessment import class_name
from .verdicts import interval_text, why_no_interval

MOST_WAYS, MOST_LEVELS = 4, 3
MOST_TRIED = 40  # predictors, for a sentence that is made at each move of a drag


def mark_text(variable: Variable, value: float, like: str = "") -> str:
    """A predictor's value as text: as a percentage, if `like`, which it stands beside, is one."""
    if like.strip().endswith(("%", "％")) and not variable.is_category:
        return exact(float(f"{value / variable.percent:.12g}")) + "%"
    return variable.text_of(value)


def of_a_hundred(decision: Decision) -> int | None:
    """How many like this person would be positive. None where there is no best θ, and so no honest frequency."""
    return None if decision.fit.separable else round(100 * decision.probability)


def certainty_in_full(decision: Decision) -> list[str]:
    group, share = class_name(decision.fit.problem.dataset.outcome, True), of_a_hundred(decision)
    lines = [why_no_interval(decision.fit)]
    if decision.interval:
        lines = [tr("95% interval {interval}.", interval=interval_text(*decision.interval))]
    if decision.is_close_call:
        lines.append(tr("It straddles the threshold, so this is a close call."))
    if decision.is_extrapolation:
        lines.append(tr("These values lie outside the data, so this is extrapolation."))
    elif share not in (None, 0, 100):
        lines.append(tr("Of 100 like this one, about {count} would be “{group}”.", count=share, group=group))
    return lines


def _changes(decision: Decision, aim: float, most_tried: int | None = None) -> dict[int, float]:
    """For each predictor that can take the chance across the aim, its mark. The smallest for its range comes first."""
    dataset, own = decision.fit.problem.dataset, decision.values
    marks = {at: decision.needed(at, aim) for at in range(len(own))[:most_tried]}
    found = {at: mark for at, mark in marks.items() if mark is not None}
    sizes = {at: abs(mark - own[at]) / dataset.span[at] if dataset.is_number[at] else 1 for at, mark in found.items()}
    return {at: found[at] for at in sorted(found, key=sizes.__getitem__)}


def _enough(decision: Decision, predictor: int, mark: float, aim: float, like: str = "") -> str:
    """The mark as text. For a category, the levels that reach the aim, the likeliest first."""
    variable = decision.fit.problem.dataset.variables[predictor]
    if not variable.is_category:
        return shorten(mark_text(variable, mark, like), 24)
    chances = decision.curve(predictor).chances
    levels = [shorten(variable.levels[at], 24) for at in np.argsort(-chances) if at == mark or chances[at] >= aim]
    return tr(" or ").join(levels[:MOST_LEVELS] + ["…"] * (len(levels) > MOST_LEVELS))


def what_it_takes(decision: Decision) -> str:
    """A sentence on the smallest single change that alters the verdict. Of two exams, the second is still to come."""
    dataset, changes = decision.fit.problem.dataset, _changes(decision, decision.threshold, MOST_TRIED)
    if not changes:
        # Levels are only searched for a yes, so one of them may still undo it.
        is_sure = len(dataset.variables) <= MOST_TRIED and (dataset.is_number.all() or not decision.is_positive)
        return tr("No single change within the data’s range alters the verdict.") * bool(is_sure)
    at = max(changes) if dataset.is_number.tolist() == [True, True] else next(iter(changes))
    fields = {
        "name": shorten(dataset.variables[at].title, 24),
        "mark": _enough(decision, at, changes[at], decision.threshold),
    }
    if not dataset.is_number[at]:
        return tr("The verdict changes if {name} is {mark}.", **fields)
    if changes[at] == decision.values[at]:
        return tr("{name} is only just enough for this verdict.", **fields)
    is_lower = changes[at] < decision.values[at]
    if decision.is_positive:
        if is_lower:
            return tr("{name} could drop to {mark} with the same verdict.", **fields)
        return tr("{name} could rise to {mark} with the same verdict.", **fields)
    if is_lower:
        return tr("The verdict changes if {name} drops to {mark}.", **fields)
    return tr("The verdict changes if {name} rises to {mark}.", **fields)


def for_blank(decision: Decision, predictor: int, aim: float) -> str:
    """What a value that is not yet known would have to be. The decision's own value for it is only a stand-in."""
    variable, chances = decision.fit.problem.dataset.variables[predictor], decision.curve(predictor).chances
    fields = {"name": shorten(variable.title, 24), "aim": short_percent(aim)}
    if variable.is_category and not chances.min() < aim <= chances.max():
        if chances.min() >= aim:
            return tr("{aim} is reached, whatever {name} is.", **fields)
        return tr("{aim} is not reached, whatever {name} is.", **fields)
    mark = float(chances.argmax()) if variable.is_category else decision.needed(predictor, aim)
    if mark is None or not chances.min() < aim <= chances.max():
        if chances.min() >= aim:
            return tr("Any {name} in the data’s range reaches {aim}.", **fields)
        return tr("No {name} in the data’s range reaches {aim}.", **fields)
    fields["mark"], reaches = _enough(decision, predictor, mark, aim), chances >= aim
    if variable.is_category:
        return tr("{name} needed for {aim}: {mark}.", **fields)
    if np.count_nonzero(reaches[1:] != reaches[:-1]) > 1:
        return tr("{name} needed for {aim}: {mark}, for example.", **fields)
    if reaches[-1]:
        return tr("{name} needed for {aim}: at least {mark}.", **fields)
    return tr("{name} needed for {aim}: at most {mark}.", **fields)


def ways_to_reach(decision: Decision, aim: float, typed: tuple[str, ...]) -> tuple[str, list[str]]:
    """A sentence, and the changes of one predictor that it introduces."""
    variables, own = decision.fit.problem.dataset.variables, decision.values
    ways = [
        tr(
            "{name}: {mark} instead of {own}",
            name=shorten(variables[at].title, 28),
            mark=_enough(decision, at, mark, aim, typed[at]),
            own=shorten(mark_text(variables[at], own[at], typed[at]), 24),
        )
        for at, mark in _changes(decision, aim).items()
        if mark != own[at]
    ][:MOST_WAYS]
    if decision.reaches(aim):
        if len(ways) > 1:
            return tr("Already reached, with room for any one of these:"), ways
        return tr("Already reached, with room for this:") if ways else tr("Already reached."), ways
    if not ways:
        return tr("No single change within the data’s range will reach {aim}.", aim=short_percent(aim)), ways
    return tr("Any one of these would do:") if len(ways) > 1 else tr("This would do:"), ways


def both_at_once(decision: Decision, aim: float, typed: tuple[str, ...]) -> str:
    """A sentence on the nearest pair of marks that reaches the aim. Empty unless the model is of two numbers."""
    pair = nearest_pair(decision.fit, decision.values, aim)
    if pair is None:
        return ""
    first, second = (
        f"{shorten(variable.title, 28)} = {mark_text(variable, value, like)}"
        for variable, value, like in zip(decision.fit.problem.dataset.variables, pair, typed, strict=True)
    )
    return tr(
        "Changing both, the nearest pair that just reaches it is {first} and {second}.", first=first, second=second
    )
