"""The archive's members other than the JSON, and the checks that reading shares."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...common.arrays import Texts

_KINDS = {"f8": "<f8", "u1": "u1", "u4": "<u4"}


class Members:
    """A member's suffix says what it holds. Writing one returns its name, for the JSON to refer to."""

    def __init__(self, read: Callable[[str], bytes] | None = None) -> None:
        self.written: dict[str, bytes] = {}
        self._read = read

    def read(self, name: str) -> bytes:
        return self._read(name) if self._read and name not in self.written else self.written[name]

    def put_numbers(self, name: str, values: NDArray[Any]) -> str:
        self.written[name] = values.astype(_KINDS[name[-2:]], copy=False).tobytes(order="C")
        return name

    def numbers(self, name: str, suffix: str = "f8") -> NDArray[Any]:
        return np.frombuffer(self.read(name), _KINDS[suffix])

    def put_texts(self, name: str, texts: Iterable[str]) -> str:
        """Stores texts, each ended by a zero byte."""
        self.written[name] = "".join([text.replace("\0", " ") + "\0" for text in texts]).encode(errors="replace")
        return name

    def texts(self, name: str, count: int) -> Texts:
        content = self.read(name)
        require(content.count(b"\0") == count)
        return np.array(content.decode().split("\0")[:-1], dtype=object)


def require(condition: object) -> None:
    """Refuses the file as damaged unless the condition holds."""
    if not condition:
        raise ValueError


def a[T](kind: type[T], value: object) -> T:
    """The value, which must be of exactly that type: `a(int, saved["degree"])`."""
    if type(value) is not kind:
        raise TypeError
    return value


def several[T](kind: type[T], values: object) -> tuple[T, ...]:
    """A list whose values must all be of that type."""
    return tuple(a(kind, value) for value in a(list, values))


def floats(values: object, count: int) -> tuple[float, ...]:
    """A list that must hold so many numbers, none of them absurdly large."""
    found = tuple(float(value) for value in a(list, values))
    require(len(found) == count and all(abs(value) <= 2e100 for value in found))
    return found
