"""Saving work as a .logit file."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from model.common.atomic import Stamp, stamp_of
from model.common.errors import DataError
from model.common.language import tr
from model.session import storage
from model.session.state import State
from model.session.unused import unused_titles, without_unused

from .controller import Controller
from .file_dialogs import FileDialogs, Then
from .jobs import PATIENCE, Job, Jobs
from .notices import Notice, Notices
from .preferences import Preferences


class _ChangedOnDiskError(DataError):
    """The file is no longer the one that this window opened or saved."""


@dataclass(eq=False)
class _Save:
    """A save that is under way."""

    state: State
    path: Path
    stamp: Stamp | None = None  # once it is written


@dataclass(frozen=True)
class _Agreement:
    """What the user said about the unused columns of some work, for one file."""

    identity: object
    path: Path
    columns: frozenset[str]
    keeps: bool


def _has_new_list(state: State) -> bool:
    return bool(state.what_if.people and state.what_if.people.path)


def _is_same_work(one: State, other: State) -> bool:
    """Whether two states come from one opening of a file. A lesson's page does not, though it may borrow the origin."""
    return one.origin.identity is other.origin.identity and bool(one.lesson) == bool(other.lesson)


def _after(state: State, save: _Save) -> State:
    """The state once a save has ended, which may be of this work, of the work behind its lesson, or of neither."""
    if state.lesson:
        state = replace(state, lesson=replace(state.lesson, home=_after(state.lesson.home, save)))
    if _is_same_work(state, save.state):
        return state.after_saving(save.state, save.path, save.stamp)
    return replace(state, saved=None) if state.origin.path == save.path else state  # other work took its file


class Saving:
    def __init__(
        self, controller: Controller, jobs: Jobs, notices: Notices, preferences: Preferences, dialogs: FileDialogs
    ) -> None:
        self._controller, self._jobs, self._notices = controller, jobs, notices
        self._preferences, self._dialogs = preferences, dialogs
        self._under_way: list[_Save] = []
        self._agreed: _Agreement | None = None

    def save(self, then: Then | None = None) -> None:
        """To the work's own .logit file, or else to one that is asked for. `then` is called once it is written."""
        state, earlier = self._controller.state, self._earlier_saves()
        path = earlier[-1].path if earlier else state.origin.path
        # A lesson borrows the user's file, and must not overwrite it with its own page.
        if path and storage.is_saved_work(path) and not state.lesson:
            self.save_to(path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Then | None = None) -> None:
        name = Path(self._controller.state.origin.name).stem
        if path := self._dialogs.file_to_save(name, {"logit": "Logit Lab"}):
            self.save_to(path, then)

    def save_to(self, path: Path, then: Then | None = None, overrule: bool = False) -> None:
        """Writes the work there. It refuses if another program has changed the file, unless told to `overrule` that."""
        state, earlier = self._controller.state, self._earlier_saves()
        if (keeps_unused := self._keeps_unused(state, path)) is None:
            return
        save = _Save(state, path)

        def work(job: Job[None]) -> None:
            if not storage.is_saved_work(path):
                raise DataError(tr("The name must end in .logit."))
            known = (None, state.origin.stamp, *(other.stamp for other in earlier))
            is_own = path in (state.origin.path, *(other.path for other in earlier if other.stamp))
            if is_own and not overrule and stamp_of(path) not in known:
                raise _ChangedOnDiskError(
                    tr("“{name}” was not saved, because another window or program has changed it.", name=path.name)
                )
            storage.save(state if keeps_unused else without_unused(state), path, job.report)
            save.stamp = stamp_of(path)

        def done(_: None) -> None:
            self._under_way.remove(save)
            self._notices.withdraw("save")
            self._controller.apply(_after, save)
            self._preferences.remember(path, {})
            if then:
                then()

        def failed(error: DataError) -> None:
            self._under_way.remove(save)
            offers: dict[str, Then] = {}
            if isinstance(error, _ChangedOnDiskError) and _is_same_work(self._controller.state, state):
                offers[tr("Save as…")] = partial(self.save_as, then)
                offers[tr("Replace it")] = partial(self.save_to, path, then, overrule=True)
            self._notices.post("save", Notice(str(error), True, offers))

        def cancelled() -> None:
            failed(DataError(tr("“{name}” was not saved, because the saving was stopped.", name=path.name)))

        self._under_way.append(save)
        job = Job(tr("Saving {name}…", name=path.name), work, done, failed, cancelled)
        self._jobs.start(job, PATIENCE, file=path, is_writing=True)

    def _keeps_unused(self, state: State, path: Path) -> bool | None:
        """Whether to save the unused columns too; None to cancel.

        It asks once for each file, and before leaving out more.
        """
        unused, agreed, identity = unused_titles(state), self._agreed, state.origin.identity
        if agreed and (agreed.identity, agreed.path) == (identity, path):
            if agreed.keeps or agreed.columns >= set(unused):
                return agreed.keeps
        elif path == state.origin.path and not (state.origin.sources or state.lesson or _has_new_list(state)):
            return True  # they came out of that very file
        keeps = self._dialogs.keeps_unused(unused) if unused else True
        if keeps is not None and unused:
            self._agreed = _Agreement(identity, path, frozenset(unused), keeps)
        return keeps

    def _earlier_saves(self) -> list[_Save]:
        """The saves of the work on screen that are still under way."""
        return [save for save in self._under_way if _is_same_work(save.state, self._controller.state)]
