"""What the Assess page keeps: models to compare, what mistakes cost, and the results of its longer work."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ..common.progress import Progress
from .candidates import Candidate

MOST_KEPT = 20


@dataclass(frozen=True)
class Task[T]:
    """Work that is too long for a redraw. Tasks with the same name and inputs have the same result."""

    name: str
    inputs: tuple[object, ...]
    title: str = field(compare=False)
    work: Callable[[Progress], T] = field(compare=False)


@dataclass(frozen=True, eq=False)
class Finding:
    """What came of a task."""

    inputs: tuple[object, ...]
    result: Any = None
    failure: str = ""  # why there is no result


@dataclass(frozen=True, eq=False)
class Study:
    kept: tuple[Candidate, ...] = ()
    prices: tuple[float, float] = (1.0, 1.0)  # of a false alarm, and of a miss
    findings: Mapping[str, Finding] = field(default_factory=dict)  # the latest under each task's name

    def finding(self, task: Task[Any] | None) -> Finding | None:
        """What came of that task. None if it has not been done for these inputs."""
        found = self.findings.get(task.name) if task else None
        return found if task and found and found.inputs == task.inputs else None

    def result[T](self, task: Task[T] | None) -> T | None:
        found = self.finding(task)
        return found.result if found else None

    def failure(self, task: Task[Any] | None) -> str:
        found = self.finding(task)
        return found.failure if found else ""

    def having[T](self, task: Task[T], result: T | None = None, failure: str = "") -> Study:
        """With a task's result, or with why there is none."""
        return replace(self, findings={**self.findings, task.name: Finding(task.inputs, result, failure)})

    def retrying(self) -> Study:
        """Without the failures, so that those tasks are wanted again."""
        return replace(self, findings={name: each for name, each in self.findings.items() if not each.failure})
