"""Remembering a result without keeping a closed file's rows alive, as `lru_cache` would."""

from collections.abc import Callable
from typing import Any
from weakref import WeakKeyDictionary


def latest_result[T](function: Callable[..., T]) -> Callable[..., T]:
    """Kept while the first argument lives, so the result must not refer to that."""
    latest: WeakKeyDictionary[Any, tuple[tuple[object, ...], T]] = WeakKeyDictionary()

    def remembering(owner: Any, *others: object) -> T:
        known = latest.get(owner)
        if known is None or known[0] != others:
            known = latest[owner] = others, function(owner, *others)
        return known[1]

    return remembering
