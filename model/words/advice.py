"""One person's chance, and what would change it, in full sentences."""

from ..common.language import tr
from ..common.numbers import exact, short_percent, shorten
from ..data.variable import Variable
from ..results.decision import Decision
from ..results.needed import nearest_pair
from .verdicts import interval_text, shorten_class, why_no_interval

MOST_WAYS = 4


def mark_text(variable: Variable, value: float, like: str = "") -> str:
    """A predictor's value as text: as a percentage, if `like`, which it stands beside, is one."""
    if like.strip().endswith(("%", "％")) and not variable.is_category:
        return exact(float(f"{value / variable.percent:.12g}")) + "%"
    return variable.text_of(value)


def of_a_hundred(decision: Decision) -> int | None:
    """How many like this person would be positive. None where there is no best θ, and so no honest frequency."""
    return None if decision.fit.separable else round(100 * decision.probability)


def certainty_in_full(decision: Decision) -> list[str]:
    group, share = shorten_class(decision.fit.problem.dataset.outcome.group(True)), of_a_hundred(decision)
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


def ways_to_reach(decision: Decision, aim: float, typed: tuple[str, ...]) -> tuple[str, list[str]]:
    """A sentence, and the changes of one predictor that it introduces. The smallest, for their range, come first."""
    dataset, own = decision.fit.problem.dataset, decision.values
    marks = {at: mark for at in range(len(own)) if (mark := decision.needed(at, aim)) not in (None, own[at])}
    sizes = {at: abs((mark or 0) - own[at]) / dataset.span[at] for at, mark in marks.items()}
    ways = [
        tr(
            "{name}: {mark} instead of {own}",
            name=shorten(dataset.variables[at].title, 28),
            mark=shorten(mark_text(dataset.variables[at], marks[at] or 0, typed[at]), 24),
            own=shorten(mark_text(dataset.variables[at], own[at], typed[at]), 24),
        )
        for at in sorted(marks, key=lambda at: sizes[at] if dataset.is_number[at] else 1)[:MOST_WAYS]
    ]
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
