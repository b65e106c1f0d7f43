"""Being in a lesson: turning to a page, revealing its answer, and noticing when the controls have left it."""

from dataclasses import replace

from ...common.errors import DataError
from ...common.language import phrase, tr
from ...common.progress import Progress, unwatched
from ...fitting.best import solve
from ...fitting.problem import Problem
from ...fitting.training import record_run
from .. import assessing, timeline
from ..lesson import Lesson, Page
from ..runs import Showing
from ..state import LessonPlace, State
from .facts import OF_THE_THETA_ON_SCREEN, fields_in
from .keys import WORDS, blaming, page_name
from .screens import screen_of

_OF_THE_PERSON = {"scores", "score", "probability", "odds", "log_odds", "verdict", "line_probability"}
_NAMES = {
    "data": phrase("the data"),
    "method": phrase("the method"),
    "alpha": "α",
    "steps": phrase("the step limit"),
    "scale": phrase("the scaling"),
    "start": phrase("the start"),
    "degree": phrase("the terms"),
    "lam": "λ",
    "holdout": phrase("the hold-out"),
    "threshold": phrase("the threshold"),
    "theta": "θ",
}


def asks(page: Page) -> bool:
    """Whether a page holds something back until that is asked for."""
    return any(page.get(key) for key in ("answer", "guess", "draw", "reveal"))


def is_asking(place: LessonPlace | None) -> bool:
    return place is not None and asks(place.lesson.pages[place.page]) and not place.is_revealed


def current_page(place: LessonPlace) -> Page:
    return _keys(place.lesson.pages[place.page], place.is_revealed)


def _keys(page: Page, is_revealed: bool) -> Page:
    later = page.get("reveal", {}) if is_revealed else {}
    return {key: value for key, value in page.items() if not (key == "theta" and "step" in later)} | later


def _fields(page: Page) -> set[str]:
    return {name for key in WORDS for name in fields_in(page.get(key, ""))}


def at_page(state: State, lesson: Lesson, index: int, is_revealed: bool = False) -> State:
    """With that page of the lesson set up. The user's own work waits behind it."""
    home, page = left(state), _keys(lesson.pages[index], is_revealed)
    with blaming(page_name(index)):
        state = screen_of(lesson, page, home)
    has_person = "person" in page or _fields(page) & _OF_THE_PERSON or state.display.spotlight in ("", "whatIf")
    state = state.with_display(hides_star=not has_person, names=home.display.names)
    if page.get("draw"):
        state = timeline.showing_best(state) if is_revealed else state.with_display(is_drawing=True, hides_best=True)
    return replace(state, lesson=LessonPlace(lesson, index, home, state, is_revealed))


def rehearse(lesson: Lesson, state: State, progress: Progress = unwatched) -> None:
    """Sets every page up once, so that a mistake shows when the file is opened and not in front of the class."""
    for index, page in enumerate(lesson.pages):
        progress(index / len(lesson.pages))
        for is_revealed in {False, "reveal" in page}:
            at_page(state, lesson, index, is_revealed)


def revealed(state: State) -> State:
    """Shows the page's answer, beside the line that was drawn or the number that was guessed."""
    if (old := state.lesson) is None:
        return state
    new = at_page(state, old.lesson, old.page, is_revealed=True)
    is_drawn = current_page(old).get("draw") and state.runs.showing is Showing.OWN
    is_drawn = is_drawn and state.runs.own_theta != old.start.runs.own_theta
    if is_drawn and (state.dataset.variables, state.model) == (new.dataset.variables, new.model):
        new = new.with_runs(own_theta=state.runs.own_theta, showing=Showing.OWN)
    return with_guess(new, old.guess)


def with_guess(state: State, guess: str) -> State:
    return replace(state, lesson=state.lesson and replace(state.lesson, guess=guess))


def finished(state: State, is_finished: bool = True) -> State:
    return replace(state, lesson=state.lesson and replace(state.lesson, is_finished=is_finished))


def left(state: State) -> State:
    """Back at the user's own work. Names that were hidden during the lesson stay hidden."""
    if state.lesson is None:
        return state
    home = state.lesson.home
    return home if home.display.names == state.display.names else home.with_display(names=state.display.names)


def changes(state: State) -> list[str]:
    """Names what the user has changed since the page was set up, leaving out what the page invites one to change."""
    if state.lesson is None or state.lesson.is_finished:
        return []
    page, start = current_page(state.lesson), state.lesson.start
    free = {*page.get("free", []), *["data"] * start.display.is_editing}
    if page.get("play") or page.get("draw") or not _fields(page) & OF_THE_THETA_ON_SCREEN:
        free.add("theta")
    if state.runs.is_racing and state.runs.spec in [lane.spec for lane in start.runs.lanes]:
        state = state.with_runs(spec=start.runs.spec)  # following another racer changes nothing
    before, now = _controls(start), _controls(state)
    changed = [key for key in before if before[key] != now[key] and key not in free]
    if before["method"] != now["method"]:
        changed = [key for key in changed if key != "alpha"]  # it came with the method
    return [tr(_NAMES[key]) for key in changed]


def _controls(state: State) -> dict[str, object]:
    spec, model, runs = state.runs.spec, state.model, state.runs
    return {
        "data": state.dataset,
        **{key: getattr(spec, key) for key in ("method", "alpha", "steps", "scale", "start")},
        "degree": (model.degree, model.interactions),
        "lam": model.lam,
        "holdout": model.holdout,
        "threshold": state.threshold,
        "theta": {Showing.RUN: runs.cursor, Showing.OWN: runs.own_theta}.get(runs.showing),
    }


def settled(state: State, progress: Progress = unwatched) -> State:
    """The page as a handout shows it: with everything computed, and any run that it plays at its end."""
    state = replace(state, fit=(fit := solve(Problem(state.dataset, state.model), progress)))
    for lane in state.runs.lanes:
        state = timeline.with_run(state, record_run(fit, lane.spec, lambda _: None, progress))
    while task := assessing.next_task(state):
        try:
            state = replace(state, study=state.study.having(task, task.work(progress)))
        except DataError as error:
            state = replace(state, study=state.study.having(task, None, str(error)))
    return timeline.at_step(state, timeline.END) if state.lesson and current_page(state.lesson).get("play") else state
