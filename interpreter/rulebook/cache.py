"""Results that are kept for as long as what they were made from stays the same."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock
from typing import Generic, TypeVar

_Result = TypeVar("_Result")


class Cache(Generic[_Result]):
    """Holds one result for each subject, such as a path, with the content that it was made from.

    New content takes the place of the old, so editing never makes the cache grow. Past `size` subjects,
    the one that was asked for longest ago is dropped.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._kept: OrderedDict[Hashable, tuple[object, _Result]] = OrderedDict()
        self._lock = Lock()

    def get(self, subject: Hashable, content: object, make: Callable[[], _Result]) -> _Result:
        """`make` runs outside the lock, so that a slow book holds up no other thread."""
        kept = self._kept.get(subject)
        result = kept[1] if kept and kept[0] == content else make()
        self.put(subject, content, result)
        return result

    def put(self, subject: Hashable, content: object, result: _Result) -> None:
        with self._lock:
            self._kept[subject] = content, result
            self._kept.move_to_end(subject)
            if len(self._kept) > self._size:
                self._kept.popitem(last=False)

    def drop(self, is_outdated: Callable[[_Result], bool]) -> None:
        with self._lock:
            for subject in [subject for subject, (_, result) in self._kept.items() if is_outdated(result)]:
                del self._kept[subject]

    def latest(self, subject: Hashable) -> _Result | None:
        """The last result, whatever it was made from."""
        kept = self._kept.get(subject)
        return kept[1] if kept else None
